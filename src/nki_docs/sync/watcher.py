"""How a sync tells what it is doing, and what it did."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple, Protocol, TypeVar

T = TypeVar("T")


class Indexed(NamedTuple):
    """The store that a sync wrote. `embedded` and `reused` count texts."""

    path: Path
    entries: int
    semantic: bool
    embedded: int
    reused: int


class Watcher(Protocol):
    """`track` is a stage whose steps are counted."""

    def notify(self, text: str) -> None: ...

    def stage(self, name: str) -> None: ...

    def track(self, name: str, steps: Sequence[T]) -> Iterable[T]: ...
