"""Finds API mistakes in kernels from their source alone. docs/check.md describes it."""
