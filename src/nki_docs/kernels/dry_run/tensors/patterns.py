"""Access patterns, and reading the bits of a view as another type."""

from typing import Any, TypeVar

from nki_docs.kernels.dry_run.stops import Fault, bounds_fault, view_fault
from nki_docs.kernels.dry_run.tensors.dtypes import DType, dtype_named
from nki_docs.kernels.dry_run.tensors.scalars import RunTimeValue, value_of
from nki_docs.kernels.dry_run.tensors.strides import reach, whole
from nki_docs.kernels.dry_run.tensors.view import Indirection, View, as_index

V = TypeVar("V", bound=View)


def require_dtype(given: Any) -> DType:
    dtype = dtype_named(given)
    if dtype is None:
        raise Fault("operand-dtype", "nki.language.ndarray", f"{given!r} is not a data type of NKI.")
    return dtype


def pairs_of(pattern: Any) -> list[tuple[int, int]]:
    """The steps and counts of a pattern."""
    is_list = isinstance(pattern, tuple | list) and len(pattern) > 0
    if not is_list or any(not isinstance(pair, tuple | list) or len(pair) != 2 for pair in pattern):
        raise view_fault(f"A pattern is a list of [step, count] pairs, and this is {pattern!r}.")
    pairs = [(_number(step), _number(count)) for step, count in pattern]
    if any(count < 1 for _, count in pairs):
        raise view_fault(f"Each count of a pattern must be at least 1, and this one is {pattern!r}.")
    return pairs


def _number(item: Any) -> int:
    if isinstance(item, RunTimeValue):
        return value_of(item, "a register in an access pattern")
    return whole(item, "A step or a count")


def with_pattern(base: V, pattern: Any, offset: Any, dtype: Any) -> V:
    strides, shape = zip(*pairs_of(pattern), strict=True)
    view = base.derived(shape, strides)
    view.is_patterned = True
    if dtype is not None:
        view.dtype = require_dtype(dtype)
        view.offset = base.offset * base.dtype.itemsize // view.dtype.itemsize
    view.offset += 0 if offset is None else whole(offset, "The offset")
    return view


def indirection(view: View, scalar_offset: Any, vector_offset: View | None, step: int) -> Indirection:
    if vector_offset is None:
        if isinstance(scalar_offset, View) and scalar_offset.size != 1:
            raise view_fault(f"`scalar_offset` must hold one element, and is {scalar_offset!r}.")
        return Indirection("scalar", as_index(scalar_offset), step)
    if scalar_offset is not None:
        raise view_fault("`.ap()` takes `scalar_offset` or `vector_offset`, not both.")
    if not isinstance(vector_offset, View) or vector_offset.size < view.shape[0]:
        raise view_fault(f"The pattern has {view.shape[0]} rows, each needing an index, and got {vector_offset!r}.")
    return Indirection("vector", vector_offset, step)


def overrun(view: View) -> str | None:
    """How a view leaves its storage, if it does. Indirections are taken as zero."""
    storage = view.storage
    row = storage.row_bytes // view.dtype.itemsize
    shape = (1, *view.shape[1:]) if view.is_gathered else view.shape
    if storage.on_chip:
        partition, start = divmod(view.offset, row)
        low, high = reach(shape, tuple(stride // row if stride % row == 0 else 0 for stride in view.strides))
        if partition + low < 0 or partition + high >= storage.partitions:
            return f"partitions {partition + low} to {partition + high}, of {storage.partitions}"
        low, high = reach(shape, tuple(0 if stride % row == 0 else stride for stride in view.strides))
    else:
        start = view.offset
        low, high = reach(shape, view.strides)
    if start + low < 0 or start + high >= row:
        return f"elements {start + low} to {start + high}, of {row}{' in a partition' if storage.on_chip else ''}"
    return None


def require_whole_partitions(view: View) -> None:
    storage = view.storage
    row = storage.row_bytes // view.dtype.itemsize
    if storage.on_chip and view.shape[0] > 1 and view.strides[0] % row and not view.is_gathered:
        raise view_fault(
            f"The first step of a pattern on {storage} must be {row}, the elements of one partition, "
            f"and is {view.strides[0]}."
        )


def require_inside(view: View) -> None:
    if not view.indirections and (outside := overrun(view)):
        pattern = [list(pair) for pair in zip(view.strides, view.shape, strict=True)]
        raise bounds_fault(f"The access pattern {pattern} reaches {outside}, in {view.storage}.")


def reinterpreted(base: V, given: Any) -> V:
    dtype = require_dtype(given)
    old, new = base.dtype.itemsize, dtype.itemsize
    view = base.derived(base.shape, base.strides)
    view.dtype = dtype
    if old == new:
        return view
    counts = (base.shape[-1], base.offset, *base.strides[:-1])
    if base.indirections or (base.strides[-1] != 1 and base.shape[-1] > 1) or any(n * old % new for n in counts):
        raise view_fault(f"{base!r} cannot be seen as {dtype}: its last axis must be contiguous, and divide evenly.")
    view.shape = (*base.shape[:-1], base.shape[-1] * old // new)
    view.strides = (*(stride * old // new for stride in base.strides[:-1]), 1)
    view.offset = base.offset * old // new
    return view
