"""Subscripts of tensors by integers and slices, which stay as they are written, and of block dimensions."""

from dataclasses import replace
from typing import NamedTuple

from nki_docs.kernels.fixes.beta1.indices import as_index, span
from nki_docs.kernels.fixes.beta1.sizes import ONE, ZERO, Size
from nki_docs.kernels.fixes.beta1.state import State
from nki_docs.kernels.fixes.beta1.values import Access, Axis, Blocks, Index, Lost, Mask, Obstacle, Plain, Tile, Value
from nki_docs.kernels.fixes.beta1.views import indexed, viewed
from nki_docs.kernels.fixes.layout import as_operand

RANGE = "nki.language.ds"  # marks a `Plain` whose items are a start and a length


class Slice(NamedTuple):
    text: str
    start: Size | None = None
    stop: Size | None = None
    step: Size | None = None


Part = Value | Slice


def of_blocks(state: State, blocks: Blocks, parts: list[Part]) -> Value:
    chosen, rest = parts[: blocks.depth], parts[blocks.depth :]
    if not all(isinstance(part, Plain) and not part.items and part.text != "..." for part in chosen):
        raise Obstacle(f"`{blocks.text}` has block dimensions, and each must be indexed by one integer.", "blocks")
    text = blocks.text + "".join(f"[{_text(part)}]" for part in chosen)
    if len(chosen) < blocks.depth:
        return replace(blocks, text=text, depth=blocks.depth - len(chosen))
    stamps = blocks.tile.stamps.union(*(part.size.stamps for part in chosen if isinstance(part, Plain)))
    tile = replace(blocks.tile, text=text, stamps=stamps)
    return of_tile(state, tile, rest) if rest else tile


def _text(part: Part) -> str:
    assert isinstance(part, Plain | Slice)
    return part.text


def of_tile(state: State, tile: Tile, parts: list[Part], text: str | None = None) -> Tile:
    """`text` is the subscript in the user's layout."""
    for part in parts:
        if isinstance(part, Lost):
            raise Obstacle(part.reason, "index")
        if isinstance(part, Mask):
            raise Obstacle("A mask on an operand is not ported.", "matmul-mask")
        if not isinstance(part, Plain | Slice | Index):
            raise Obstacle("An index that is read from a tile has no slice.", "gather")
    if any(isinstance(part, Index) for part in parts):
        if any(isinstance(part, Slice) or getattr(part, "text", "") == "..." for part in parts):
            raise Obstacle("This mixes slices with `nl.arange` indices.", "index")
        return indexed(state, tile, [as_index(part) for part in parts if not isinstance(part, Slice)])
    simple = [_as_slice(part) for part in parts if isinstance(part, Plain | Slice)]
    text = text or f"{as_operand(tile.text)}[{', '.join(map(_text, parts))}]"
    if all(part.text in (":", "...") for part in simple):
        return replace(tile, text=text, access=_access(state, tile, simple) if tile.shape else None)
    access = _access(state, tile, simple)
    if access is None:
        masked = frozenset(range(5)) if tile.masked else tile.masked
        return Tile(text, state.unique(), tile.dtype, None, tile.buffer, masked=masked, sum=tile.sum)
    if len(access.shape) == 1:
        # Beta 1 read one column as a tile of that many partitions.
        column = replace(access, shape=(*access.shape, ONE))
        if tile.buffer in ("sbuf", "psum"):
            return viewed(state, column, text)
        if len(access.indices) > 1 and not access.indices[-1].steps:
            return viewed(state, column)
    return viewed(state, access, text)


def _as_slice(part: Plain | Slice) -> Plain | Slice:
    if isinstance(part, Plain) and part.ref == RANGE and part.items:
        start, length = (item.size for item in part.items if isinstance(item, Plain))
        return Slice(part.text, start, start + length)
    return part


def _access(state: State, tile: Tile, parts: list[Plain | Slice]) -> Access | None:
    """None if the shape of the view cannot be told."""
    texts = [part.text for part in parts]
    if tile.shape is None and ("..." in texts or len(parts) < 2 or not any(isinstance(p, Slice) for p in parts)):
        return None
    rank = len(tile.shape) if tile.shape else len(parts)
    if "..." in texts:
        place = texts.index("...")
        parts = [*parts[:place], *[Slice(":")] * (rank - len(parts) + 1), *parts[place + 1 :]]
    if len(parts) > rank or "None" in texts:
        return None
    indices: list[Index] = []
    shape: list[Size] = []
    for place, part in enumerate([*parts, *[Slice(":")] * (rank - len(parts))]):
        bounds = [part.size] if isinstance(part, Plain) else [size for size in part[1:] if isinstance(size, Size)]
        if any(size.value and all(multiple < 0 for _, multiple in size.value) for size in bounds):
            return None
        if isinstance(part, Plain) and part.items is not None:
            return None
        if isinstance(part, Plain) and (place or tile.buffer not in ("sbuf", "psum")):
            indices.append(Index(part.size))
            continue
        if isinstance(part, Plain):
            index = Index(part.size, ((Axis(0, ONE), ONE),))
        elif part.step and part.step.constant is None:
            return None
        else:
            index = span(part.start or ZERO, part.stop or state.extent(tile, place), part.step or ONE, len(shape))
        indices.append(index)
        shape.append(index.steps[0][0].size)
    return Access(tile, tuple(indices), tuple(shape)) if shape else None
