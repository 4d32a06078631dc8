"""Runs kernels on a model of the documentation. docs/dry-run.md maps the subpackages."""
