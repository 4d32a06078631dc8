"""Arithmetic on the indices that `nl.arange` and `nl.mgrid` make, and the masks that compare them."""

import ast

from nki_docs.kernels.fixes.beta1.sizes import ONE, ZERO, Size
from nki_docs.kernels.fixes.beta1.values import Axis, Grid, Index, Mask, Obstacle, Plain, Value

_GRID_NAMES = ("p", "x", "y", "z")


def as_index(value: Value) -> Index:
    if isinstance(value, Index):
        return value
    if isinstance(value, Plain) and value.kind != "float" and value.items is None and value.text != "None":
        return Index(value.size)
    raise Obstacle("An index that is read from a tile has no slice.", "gather")


def span(start: Size, stop: Size, step: Size, position: int) -> Index:
    """The index that runs as `range(start, stop, step)` does."""
    length = stop - start
    if step.constant != 1:
        if not step.constant or step.constant < 0:
            raise Obstacle("The step of this range is not a positive constant.", "index")
        padded = length + step - ONE
        text = f"({padded.text}) // {step.constant}"
        length = Size.unknown(text, f"({padded.identity})//{step.constant}", padded.stamps)
        if padded.constant is not None:
            length = Size.of(padded.constant // step.constant)
    return Index(start, ((Axis(position, length), step),))


def arange(bounds: list[Size]) -> Index:
    start, stop, step = (ZERO, bounds[0], ONE) if len(bounds) == 1 else (*bounds, ONE)[:3]
    return span(start, stop, step, 0)


def shaped(index: Index, parts: list[ast.expr]) -> Index:
    """An `nl.arange` subscripted as in `[:, None]`."""
    whole = [place for place, part in enumerate(parts) if ast.unparse(part) == ":"]
    others = {ast.unparse(part).rpartition(".")[2] for part in parts} - {":"}
    if index.rank is not None or len(whole) != 1 or not others <= {"None", "newaxis"}:
        raise Obstacle("Only a fresh `nl.arange` can be given axes, with `:` and `None`.", "index")
    steps = tuple((Axis(whole[0], axis.size), step) for axis, step in index.steps)
    return Index(index.offset, steps, len(parts))


def grid_member(grid: Grid, name: str) -> Index:
    if name not in _GRID_NAMES[: len(grid.indices)]:
        raise Obstacle(f"The result of `nl.mgrid` has no axis `{name}`.", "index")
    return grid.indices[_GRID_NAMES.index(name)]


def scaled(index: Index, factor: Size) -> Index:
    return Index(index.offset * factor, tuple((axis, step * factor) for axis, step in index.steps), index.rank)


def added(left: Index, right: Index) -> Index:
    if left.steps and right.steps and left.rank != right.rank:
        raise Obstacle("These indices differ in their number of axes.", "index")
    steps = {axis.position: (axis, step) for axis, step in left.steps}
    for axis, step in right.steps:
        earlier, total = steps.get(axis.position, (axis, ZERO))
        if not earlier.size.equals(axis.size):
            raise Obstacle("Two indices on one axis may differ in length.", "index")
        steps[axis.position] = (earlier, total + step)
    return Index(left.offset + right.offset, tuple(steps.values()), left.rank if left.steps else right.rank)


def combined(op: ast.operator, left: Value, right: Value) -> Index | Mask:
    if isinstance(left, Mask) or isinstance(right, Mask):
        if not isinstance(op, ast.BitAnd):
            raise Obstacle("Only `&` joins masks into a slice.", "mask")
        return Mask(as_mask(left).margins + as_mask(right).margins)
    first, second = as_index(left), as_index(right)
    if isinstance(op, ast.Add):
        return added(first, second)
    if isinstance(op, ast.Sub):
        return added(first, scaled(second, -ONE))
    if isinstance(op, ast.Mult) and not (first.steps and second.steps):
        return scaled(first, second.offset) if first.steps else scaled(second, first.offset)
    raise Obstacle("This index is not a sum of multiples of `nl.arange`, so no stride describes it.", "index")


def compared(op: ast.cmpop, left: Value, right: Value) -> Mask:
    if isinstance(op, ast.Gt | ast.GtE):
        left, right = right, left
    elif not isinstance(op, ast.Lt | ast.LtE):
        raise Obstacle("Only `<`, `<=`, `>` and `>=` make a mask that is a range.", "mask")
    margin = added(as_index(right), scaled(as_index(left), -ONE))
    return Mask((added(margin, Index(ONE)) if isinstance(op, ast.LtE | ast.GtE) else margin,))


def as_mask(value: Value) -> Mask:
    """A condition on loop counters alone is a mask too: a bool counts as 0 or 1."""
    if isinstance(value, Mask):
        return value
    if isinstance(value, Plain) and value.kind == "int":
        return Mask((Index(value.size),))
    raise Obstacle("What this mask holds is not known here.", "mask")
