"""Turns a mask into shorter slices. Tiles keep their full size, so what a mask skipped stays unwritten, as before."""

from typing import NamedTuple

from nki_docs.kernels.fixes.beta1.sizes import ONE, Size, differ
from nki_docs.kernels.fixes.beta1.state import State
from nki_docs.kernels.fixes.beta1.values import Axis, Mask, Obstacle, Plain, Tile
from nki_docs.kernels.fixes.beta1.views import resized


class Window(NamedTuple):
    """How much of each axis a mask lets through, and the conditions under which that is anything at all."""

    lengths: dict[Axis, Size]
    conditions: list[str]


def masked_axes(mask: Mask | None) -> frozenset[int]:
    return frozenset(axis.position for margin in mask.margins for axis, _ in margin.steps) if mask else frozenset()


def window_of(state: State, mask: Mask | None) -> Window:
    bounds: dict[int, tuple[Axis, list[Size]]] = {}
    window = Window({}, [])
    for margin in mask.margins if mask else ():
        if not margin.steps:
            window.conditions.append(state.written(margin.offset))
            continue
        (axis, step), *others = margin.steps
        if others or step.constant != -1 or margin.rank is None:
            raise Obstacle("This mask does more than cut the end off an axis, so no slice equals it.", "mask")
        bounds.setdefault(axis.position, (axis, []))[1].append(margin.offset)
    for axis, limits in bounds.values():
        window.lengths[axis] = length = _shortest(state, axis, limits)
        if not all(_leaves_some(state, limit) for limit in limits):
            window.conditions.append(f"{state.written(length)} > 0")
    return window


def _shortest(state: State, axis: Axis, limits: list[Size]) -> Size:
    sizes = [axis.size, *limits]
    constants = [size.constant for size in sizes if size.constant is not None]
    if len(constants) == len(sizes):
        return Size.of(min(constants))
    identity = f"min({', '.join(size.identity for size in sizes)})"
    for value, _ in state.names.values():
        if isinstance(value, Plain) and value.size.identity == identity:
            return value.size
    name = state.fresh("valid_columns" if axis.position else "valid_rows")
    state.emit(f"{name} = min({', '.join(map(state.written, sizes))})")
    state.bind(name, Plain(name, Size.unknown(name, identity, frozenset()), "int"))
    return _shortest(state, axis, limits)


def _leaves_some(state: State, limit: Size) -> bool:
    """True of `n - i * tile`, in a loop that has just enough tiles to cover `n`."""
    for frame in state.frames:
        if frame.counter and frame.trips and (ceiling := state.ceilings.get(frame.trips.identity)):
            total, tile = ceiling
            if limit.equals(total - frame.counter * tile):
                return True
    return (limit.constant or 0) > 0


def shortened(state: State, tile: Tile, window: Window, below: int | None = None) -> Tile:
    """The part of a tile that a mask lets through. `below` leaves the axes from that one on as they are."""
    lengths = {}
    for axis, length in window.lengths.items():
        if below is not None and axis.position >= below:
            continue
        if tile.shape is None or axis.position >= len(tile.shape):
            raise Obstacle(f"`{tile.text}` is not known to have the axis that this mask is on.", "mask")
        size = tile.shape[axis.position]
        if size.equals(ONE) and not axis.size.equals(ONE):
            continue
        if differ(size, axis.size):
            raise Obstacle(f"This mask is on an axis of another length than that of `{tile.text}`.", "mask")
        lengths[axis.position] = length
    return resized(state, tile, lengths)
