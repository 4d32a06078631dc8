"""What the child process is asked to run, and the limits on it."""

from typing import Any, NamedTuple

FIRST_SDK = "2.29"
DEFAULT_CHIP = "trn2"


class Typed(NamedTuple):
    """An argument as it was written on the command line."""

    text: str


class Options(NamedTuple):
    """Those of the command, in seconds and GiB."""

    lnc: int | None
    tolerance: float | None
    shapes_only: bool
    seed: int
    ignore: frozenset[str]
    timeout: float
    max_memory: float


class Request(NamedTuple):
    """With no `kernel`, the file runs as a script. `expected` is the result of a reference that the caller ran."""

    sdk: str
    target: str
    path: str
    kernel: str | None
    options: Options
    positional: tuple[Any, ...] = ()
    keywords: tuple[tuple[str, Any], ...] = ()
    reference: tuple[str, str] | None = None  # a file and a function
    expected: Any = None
