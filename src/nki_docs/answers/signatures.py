"""How a signature differs between two releases."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from nki_docs.records.changes import ChangeKind
from nki_docs.records.stored import Lifecycle, Param


class Difference(NamedTuple):
    kind: ChangeKind
    param: str
    text: str
    breaking: bool


def differences(old: Sequence[Param], new: Sequence[Param], lifecycle: Sequence[Lifecycle]) -> Iterator[Difference]:
    """A keyword-only marker is ignored: the stubs gained and lost theirs with no change in the package."""
    before, after = ({param.name: param for param in params if param.name[0] != "*"} for params in (old, new))
    renames = {
        row.param: row.rename
        for row in lifecycle
        if row.param in before.keys() - after.keys() and row.rename in after.keys() - before.keys()
    }
    kept = [renames.get(name) or name for name in before if name in after or name in renames]
    positional = {name for name, param in before.items() if not param.keyword_only}
    for place, (name, param) in enumerate(after.items()):
        if name in kept:
            continue
        shifted = next((later for later in list(after)[place:] if later in positional), None)
        where = f" before `{shifted}`, which shifts positional arguments" if shifted else ""
        required = param.default is None
        yield Difference(
            "added", name, f"{'required ' if required else ''}`{name}` added{where}", required or bool(shifted)
        )
    for name, param in before.items():
        if name in renames:
            yield Difference("renamed", name, f"`{name}` renamed to `{renames[name]}`", True)
        elif name not in after:
            yield Difference("removed", name, f"`{name}` removed", True)
        elif not _same_default(param.default, after[name].default):
            was, now = (f"`{item}`" if item else "none (required)" for item in (param.default, after[name].default))
            yield Difference(
                "default", name, f"default of `{name}` changed from {was} to {now}", param.default is not None
            )
    order = [name for name in after if name in kept]
    if moved := [name for name, other in zip(order, kept, strict=True) if name != other]:
        listing = ", ".join(f"`{name}`" for name in moved)
        yield Difference(
            "reordered", moved[0], f"parameters reordered to {listing}", bool(positional.intersection(moved))
        )


def _same_default(old: str | None, new: str | None) -> bool:
    """Releases respell defaults: `nl.maximum` as `maximum`, `0` as `engine.unknown`, a float as `...`."""
    if old is None or new is None:
        return old == new

    def value(text: str) -> object:
        try:
            return float(text)
        except ValueError:
            return text.strip("'\"").rpartition(".")[2]

    number, name = sorted((old, new))
    became_enum = number.isdecimal() and "." in name and name[0].isalpha()
    return became_enum or "..." in (old, new) or value(old) == value(new)
