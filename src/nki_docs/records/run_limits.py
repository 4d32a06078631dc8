"""The default limits of a dry run."""

DEFAULT_TIMEOUT = 120.0  # seconds
DEFAULT_MAX_MEMORY = 4.0  # GiB of tensor data
