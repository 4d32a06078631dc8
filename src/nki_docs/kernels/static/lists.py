"""Follows what a list holds, as code fills and reads it."""

from collections.abc import Iterator
from functools import reduce

from nki_docs.kernels.rules.operands import NONE, Items, Tile, integer
from nki_docs.kernels.static.unknowns import Unknown
from nki_docs.kernels.static.values import Counting, DeviceIndex, ListValue, Span, Value, members, merge, storage_of

_STATEFUL = (Tile, Items, ListValue)


def new_list(values: list[Value]) -> ListValue:
    made = ListValue(None, is_empty=True)
    # `[None, None]` only makes room.
    for value in (value for value in values if value != NONE):
        put(made, value)
    made.exact = tuple(values)
    return made


def put(target: ListValue, value: Value) -> None:
    target.member = value if target.is_empty else merge(target.member, value)
    target.exact, target.is_empty = None, False


def item_of(container: Items | ListValue, index: Value) -> Value:
    known, place = members(container), integer(index)
    if isinstance(index, Span):
        return None
    if known is not None and place is not None:
        return known[place] if -len(known) <= place < len(known) else None
    # An index that is not known may be a slice, but code that means a tile by it would then fail at once.
    return any_member(container)


def any_member(iterable: Value) -> Value:
    """What a loop over it binds."""
    if isinstance(iterable, Counting):
        return Unknown(is_integer=True, span=iterable.span)
    if isinstance(iterable, DeviceIndex):
        return iterable
    if known := members(iterable):
        return reduce(merge, known)
    return iterable.member if isinstance(iterable, ListValue) else None


def may_change(*values: Value) -> None:
    """For lists that code may change in a way that is not followed, as through a second name."""
    for value in values:
        if isinstance(value, ListValue):
            value.exact = None


def let_go(value: Value) -> None:
    """Code that is not followed now has the value, and may change its lists and write to its tiles."""
    if type(value) not in _STATEFUL:
        return
    for part in list(parts_of(value)):
        if isinstance(part, ListValue):
            part.exact, part.member, part.is_empty = None, None, False
        elif storage := storage_of(part):
            storage.maybe_started = True


def parts_of(value: Value, depth: int = 3) -> Iterator[Value]:
    """The value, and what it holds."""
    yield value
    if depth and isinstance(value, (Items, ListValue)):
        for member in members(value) or [any_member(value)]:
            yield from parts_of(member, depth - 1)
