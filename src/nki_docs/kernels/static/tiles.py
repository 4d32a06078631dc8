"""The buffer, type and shape of a tensor, through allocation and slicing."""

import ast
from collections.abc import Mapping

from nki_docs.kernels.static.values import NEW, OPAQUE, Const, Items, Ref, Span, Tile, Value, integer

_BUFFERS = frozenset({"sbuf", "psum", "hbm", "private_hbm", "shared_hbm"})
_DTYPE_MODULES = frozenset({"nki.language", "numpy", "ml_dtypes"})


def allocated(node: ast.Call, arguments: Mapping[str, Value], complete: bool) -> Tile:
    """`complete` says that no `*` or `**` can hold the buffer."""
    buffer = arguments.get("buffer", Const(None) if complete else None)
    shape, ranked = _shape(arguments.get("shape"))
    place = "sbuf" if buffer == Const(None) else _buffer(buffer)
    return Tile(place, _dtype(arguments.get("dtype")), shape, ranked, node)


def allocated_like(node: ast.Call, model: Value, arguments: Mapping[str, Value]) -> Tile:
    like = _retyped(model, arguments)
    return like._replace(buffer=_buffer(arguments.get("buffer")), allocation=node)


def loaded(node: ast.Call, arguments: Mapping[str, Value]) -> Tile:
    return _retyped(arguments.get("src"), arguments)._replace(buffer="sbuf", allocation=node)


def _retyped(model: Value, arguments: Mapping[str, Value]) -> Tile:
    tile = model if isinstance(model, Tile) else Tile()
    return tile._replace(dtype=_dtype(arguments["dtype"])) if "dtype" in arguments else tile


def _buffer(value: Value) -> str | None:
    name = value.name.rpartition(".")[2] if isinstance(value, Ref) and value.package else None
    return name if name in _BUFFERS else None


def _dtype(value: Value) -> str | None:
    module, _, name = value.name.rpartition(".") if isinstance(value, Ref) else ("", "", "")
    return name if module in _DTYPE_MODULES else None


def _shape(value: Value) -> tuple[tuple[int | None, ...], bool]:
    # Beta 1 marks the partition axis with `par_dim`, and it need not be the first.
    if not isinstance(value, Items) or value.values is None or OPAQUE in value.values:
        return (), False
    return tuple(size if size and size > 0 else None for size in map(integer, value.values)), True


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
