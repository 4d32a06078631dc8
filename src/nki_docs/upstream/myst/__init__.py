"""Converts the official pages that are MyST Markdown or notebooks to plain Markdown."""
