"""What the child process is asked to run, and the limits on it."""

from typing import Any, NamedTuple

FIRST_SDK = "2.29"
DEFAULT_CHIP = "trn2"
DEFAULT_TIMEOUT = 120.0  # seconds
DEFAULT_MAX_MEMORY = 4.0  # GiB of tensor data


class Typed(NamedTuple):
    """An argument as it was written on the command line."""

    text: str


class Request(NamedTuple):
    """With no `kernel`, the file runs as a script. `expected` is the result of a reference that the caller ran."""

    sdk: str
    target: str
    path: str
    kernel: str | None
    positional: tuple[Any, ...] = ()
    keywords: tuple[tuple[str, Any], ...] = ()
    lnc: int | None = None
    reference: tuple[str, str] | None = None  # a file and a function
    expected: Any = None
    tolerance: float | None = None
    shapes_only: bool = False
    timeout: float = DEFAULT_TIMEOUT
    max_memory: float = DEFAULT_MAX_MEMORY
    ignore: frozenset[str] = frozenset()
    seed: int = 0
    wants_values: bool = False
    search_path: tuple[str, ...] = ()  # where the caller finds the classes of its arguments
