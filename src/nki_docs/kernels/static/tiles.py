"""The buffer, type and shape of a tensor, through slicing."""

from nki_docs.kernels.rules.operands import NEW, Const, Items, Ref, Tile, integer
from nki_docs.kernels.static.values import Span, Value


def attribute(tile: Tile, name: str) -> Value:
    if name == "shape" and tile.ranked:
        return Items(tuple(Const(size) if size else None for size in tile.shape))
    if name in ("dtype", "buffer") and (known := getattr(tile, name)):
        return Ref(f"nki.language.{known}", NEW)
    return None


def sliced(base: Value, indices: list[Value]) -> Tile | None:
    """`indices` holds a `Span` for `nl.ds`, `Items` of the bounds for a slice, and anything else for the rest."""
    tile = base if isinstance(base, Tile) else Tile()
    shape: list[int | None] = []
    for index in indices:
        whole = tile.shape[len(shape)] if len(shape) < len(tile.shape) and (tile.ranked or not shape) else None
        if isinstance(index, Span):
            size = index.size
        elif isinstance(index, Items) and index.values and len(index.values) == 3 and not index.is_list:
            size = _length(index.values, whole)
        else:
            # Any other index may drop or add an axis, so the later ones cannot be told apart.
            return tile._replace(shape=tuple(shape), ranked=False) if shape or tile is base else None
        shape.append(size if size and 0 < size <= (whole or size) else None)
    return tile._replace(shape=(*shape, *(tile.shape[len(shape) :] if tile.ranked else ())))


def _length(bounds: tuple[Value, ...], whole: int | None) -> int | None:
    start, stop, step = (
        default if bound == Const(None) else integer(bound)
        for bound, default in zip(bounds, (0, whole, 1), strict=True)
    )
    if start is None or stop is None or step is None or start < 0 or step < 1 or stop > (whole or stop):
        return None
    return -((start - stop) // step)
