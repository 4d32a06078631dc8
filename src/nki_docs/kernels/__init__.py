"""Judges kernels against the documented rules."""
