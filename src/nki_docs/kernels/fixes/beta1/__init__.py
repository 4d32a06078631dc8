"""Ports a Beta 1 function by following its indices, shapes and types symbolically."""
