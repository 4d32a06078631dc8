"""Values that a kernel knows only while it runs: registers and scalars."""

from typing import Any

from nki_docs.kernels.dry_run.stops import Unsupported


class RunTimeValue:
    """`held` is None in a run without data, when it was loaded from a tensor."""

    def __init__(self, held: int | None = None) -> None:
        self.held = held

    def __str__(self) -> str:
        return str(self.held)


def value_of(item: Any, use: str) -> int:
    """The number that an integer, a register or a scalar holds."""
    if not isinstance(item, RunTimeValue):
        return int(item)
    if item.held is None:
        raise Unsupported(use, "it depends on data, which a run with --shapes-only does not have")
    return item.held
