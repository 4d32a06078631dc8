"""Subscripts of tensors: as slices where those can say it, and otherwise as `.ap()`."""

from dataclasses import replace

from nki_docs.kernels.fixes.beta1.sizes import ONE, ZERO, Shape, Size, product
from nki_docs.kernels.fixes.beta1.state import State
from nki_docs.kernels.fixes.beta1.values import Access, Axis, Index, Obstacle, Tile
from nki_docs.kernels.fixes.layout import as_operand


def indexed(state: State, base: Tile, indices: list[Index]) -> Tile:
    """A subscript by `nl.arange` indices, whose result has their broadcast shape."""
    ranks = {index.rank for index in indices if index.steps}
    rank = ranks.pop()
    if ranks or rank is None:
        raise Obstacle("Give every index the same number of axes, as in `nl.arange(n)[:, None]`.", "index")
    if base.shape is not None and len(base.shape) != len(indices):
        raise Obstacle(f"`{base.text}` has {len(base.shape)} axes, and this indexes {len(indices)}.", "index")
    sizes: dict[int, Size] = {}
    for axis, _ in (step for index in indices for step in index.steps):
        if not state.equal(sizes.setdefault(axis.position, axis.size), axis.size):
            raise Obstacle("Two indices on one axis may differ in length.", "index")
    return viewed(state, Access(base, tuple(indices), tuple(sizes.get(place, ONE) for place in range(rank))))


def viewed(state: State, access: Access, text: str | None = None) -> Tile:
    base = access.base
    if text is None:
        slices = _slices(state, access)
        text = f"{as_operand(base.text)}[{', '.join(slices)}]" if slices else _pattern(state, access)
        if slices and set(slices) == {":"}:
            text = base.text
    masked = {axis.position for place in base.masked for axis, _ in access.indices[place].steps}
    if not base.masked <= set(range(len(access.indices))):
        masked = set(range(len(access.shape)))
    return replace(
        base,
        text=text,
        identity=state.unique(),
        shape=access.shape,
        is_contiguous=False,
        access=access,
        masked=frozenset(masked),
    )


def _slices(state: State, access: Access) -> list[str] | None:
    """None unless the axes of the view come in the order of the tensor's own, one to each."""
    parts, position, on_chip = [], 0, access.base.buffer in ("sbuf", "psum")
    moving = [index.steps[0][0].position if index.steps else None for index in access.indices]
    for place, index in enumerate(access.indices):
        if len(index.steps) > 1 or (index.steps and (moving[place] != position or not index.steps[0][1].is_positive)):
            return None
        if index.steps and place == 0 and on_chip and index.steps[0][1].constant != 1:
            return None
        if index.steps:
            parts.append(_slice(state, access, place, index.steps[0][1], access.shape[position]))
        elif position < len(access.shape) and position not in moving:
            parts.append(_slice(state, access, place, ONE, ONE))
        elif place == 0 and on_chip:
            return None
        else:
            parts.append(state.written(index.offset))
            continue
        position += 1
    return parts if position == len(access.shape) else None


def _slice(state: State, access: Access, place: int, step: Size, length: Size) -> str:
    start = access.indices[place].offset
    if step.constant != 1:
        # The stop is just past the last element, since `start + step * length` may lie outside the tensor.
        stop = start + step * (length - ONE) + ONE
        return f"{state.written(start)}:{state.written(stop)}:{state.written(step)}"
    if start.constant == 0:
        is_whole_axis = state.equal(length, state.extent(access.base, place))
        return ":" if is_whole_axis else f"0:{state.written(length)}"
    if start.constant is not None or length.constant == 1:
        return f"{state.written(start)}:{state.written(start + length)}"
    return f"{state.nl('ds')}({state.written(start)}, {state.written(length)})"


def _pattern(state: State, access: Access) -> str:
    base = access.base
    if not base.is_contiguous or base.buffer is None or not state.is_current(base.stamps):
        reason = f"No slice describes this index, and `.ap()` needs `{base.text}` to be a whole tensor of known memory."
        raise Obstacle(reason, "pattern")
    extents = state.shape_of(base, len(access.indices))
    strides, offset = [ZERO] * len(access.shape), ZERO
    for place, index in enumerate(access.indices):
        stride = product(extents[place + 1 :])
        offset += index.offset * stride
        for axis, step in index.steps:
            strides[axis.position] += step * stride
            crosses = (place == 0) != (axis.position == 0) or (place == 0 and step.constant != 1)
            if base.buffer != "hbm" and crosses:
                raise Obstacle("On chip, only the first axis can run along the partitions, one by one.", "pattern")
    if any(stride.value and all(multiple < 0 for _, multiple in stride.value) for stride in strides):
        raise Obstacle("This index runs backwards, and a stride cannot.", "pattern")
    if not strides[0].value:
        strides[0] = product(extents[1:])
    pairs = [f"[{state.written(a)}, {state.written(b)}]" for a, b in zip(strides, access.shape, strict=True)]
    start = f", offset={state.written(offset)}" if offset.value else ""
    state.is_certain = False
    return f"{as_operand(base.text)}.ap([{', '.join(pairs)}]{start})"


def access_of(state: State, tile: Tile) -> Access:
    """The view that a tile is, or else the whole of it."""
    if tile.access and state.is_current(tile.access.base.stamps):
        return tile.access
    if tile.shape is None:
        raise Obstacle(f"The shape of `{tile.text}` is not known here.", "mask")
    shape = state.shape_of(tile, len(tile.shape))
    indices = [Index(ZERO, ((Axis(place, size), ONE),), len(shape)) for place, size in enumerate(shape)]
    return Access(tile, tuple(indices), shape)


def resized(state: State, tile: Tile, lengths: dict[int, Size]) -> Tile:
    """The first elements along some axes."""
    if not lengths:
        return tile
    access = access_of(state, tile)
    shape: Shape = tuple(lengths.get(place, size) for place, size in enumerate(access.shape))
    return viewed(state, replace(access, shape=shape))


def permuted(state: State, tile: Tile, order: list[int]) -> Tile:
    access = access_of(state, tile)
    indices = [
        replace(index, steps=tuple((Axis(order.index(axis.position), axis.size), step) for axis, step in index.steps))
        for index in access.indices
    ]
    return viewed(state, Access(access.base, tuple(indices), tuple(access.shape[place] for place in order)))


def is_whole(state: State, tile: Tile) -> bool:
    """Whether it covers all of its allocation."""
    if tile.access is None:
        return tile.is_contiguous
    base = tile.access.base
    is_in_order = all(len(index.steps) == 1 and index.steps[0][1].constant == 1 for index in tile.access.indices)
    return is_in_order and state.same_shape(tile, base) and is_whole(state, base)
