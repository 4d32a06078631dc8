"""Arithmetic on shapes and strides, which count elements."""

from functools import lru_cache
from math import prod
from operator import index
from typing import Any

from nki_docs.kernels.dry_run.stops import view_fault
from nki_docs.kernels.dry_run.tensors.storage import Shape


def whole(value: Any, what: str) -> int:
    try:
        return index(value)
    except TypeError:
        raise view_fault(f"{what} must be an integer, and is {value!r}.") from None


def as_shape(given: Any) -> Shape:
    sizes = given if isinstance(given, tuple | list) else (given,)
    try:
        return tuple(map(index, sizes))
    except TypeError:
        raise view_fault(f"Sizes and axes must be integers, and these are {given!r}.") from None


@lru_cache(maxsize=4096)
def row_major(shape: Shape) -> Shape:
    return tuple(prod(shape[axis + 1 :]) for axis in range(len(shape)))


@lru_cache(maxsize=4096)
def is_row_major(shape: Shape, strides: Shape) -> bool:
    return all(size == 1 or got == wanted for size, got, wanted in zip(shape, strides, row_major(shape), strict=True))


def reach(shape: Shape, strides: Shape) -> tuple[int, int]:
    """The lowest and the highest element of a view, counted from its first."""
    moves = [(size - 1) * stride for size, stride in zip(shape, strides, strict=True)]
    return sum(move for move in moves if move < 0), sum(move for move in moves if move > 0)


def filled_in(shape: Shape, count: int) -> Shape:
    """Works out a size of -1, and requires `count` elements in all."""
    result = shape
    if shape.count(-1) == 1 and (known := -prod(shape)) > 0:
        result = tuple(count // known if size == -1 else size for size in shape)
    if prod(result) != count or min(result, default=1) < 1:
        raise view_fault(f"{count} elements cannot take the shape {list(shape)}.")
    return result


def merged(shape: Shape, strides: Shape) -> list[tuple[int, int]]:
    """The fewest pairs of a size and a stride that visit the same elements in the same order."""
    runs: list[tuple[int, int]] = []
    for size, stride in zip(shape, strides, strict=True):
        if size == 1:
            continue
        if runs and runs[-1][1] == size * stride:
            runs[-1] = (runs[-1][0] * size, stride)
        else:
            runs.append((size, stride))
    return runs


def restrided(shape: Shape, strides: Shape, wanted: Shape) -> Shape:
    """The strides that give the same elements another shape."""
    runs, result = merged(shape, strides), []
    left, step = 1, 1
    for size in reversed(wanted):
        if left == 1 and size > 1:
            left, step = runs.pop()
        if left % size:
            raise view_fault(
                f"A view of shape {list(shape)} with strides {list(strides)} is not contiguous enough "
                f"to become {list(wanted)}."
            )
        result.append(step)
        left, step = left // size, step * size
    return tuple(reversed(result))
