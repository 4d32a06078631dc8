"""Hardware figures.

This is part of the store's format, as `stored` is. It stands apart because a lookup does not need it.
"""

from typing import NamedTuple

from nki_docs.records.stored import Source


class Figure(NamedTuple):
    """One hardware figure of one chip."""

    key: str
    chip: str
    label: str
    value: int | float | str
    source: Source
    unit: str = ""
    lacking: tuple[str, ...] = ()  # the chips that have no such thing, as against no stated figure for it

    @property
    def text(self) -> str:
        return f"{self.value} {self.unit}".strip()


class Claim(NamedTuple):
    text: str
    source: Source


class Conflict(NamedTuple):
    """A place where official pages disagree, with the better-supported claim first."""

    topic: str
    chips: tuple[str, ...]
    claims: tuple[Claim, ...]
    note: str = ""
