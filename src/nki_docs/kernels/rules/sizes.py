"""Compares sizes of which some may be unknown."""

from math import prod

from nki_docs.kernels.rules.call import Call
from nki_docs.kernels.rules.operands import Tile


def differ(size: int | None, other: int | None) -> bool:
    return bool(size and other and size != other)


def cannot_match(count: int | None, axes: tuple[int | None, ...], exact: int | None) -> bool:
    """Whether `count` elements cannot fill `axes`. Axes of unknown size only multiply those that are known."""
    if not count:
        return False
    return count != exact if exact else count % prod(filter(None, axes)) != 0


def both_shapes(call: Call, name: str, tile: Tile, other_name: str, other: Tile) -> str:
    """The start of a message."""
    return f"{call.name} has `{name}` of shape {tile.shape_text} and `{other_name}` of shape {other.shape_text}"
