"""A window on storage, and indexing it."""

from math import prod
from typing import Any, Literal, NamedTuple, Self

from nki_docs.kernels.dry_run.stops import bounds_fault, view_fault
from nki_docs.kernels.dry_run.tensors.dtypes import DType
from nki_docs.kernels.dry_run.tensors.scalars import RunTimeValue
from nki_docs.kernels.dry_run.tensors.storage import EITHER_HBM, EitherHbm, MemoryRegion, Shape, Storage
from nki_docs.kernels.dry_run.tensors.strides import whole


class DynamicSlice(NamedTuple):
    """What `nl.ds` returns."""

    start: Any
    size: Any


class Indirection(NamedTuple):
    """An offset that is read when an instruction uses the view.

    A `scalar` moves the whole view by `step` elements for each unit, a `vector` moves each row, and `columns` picks
    elements within each partition. `highest` is the last valid index, where the view says so.
    """

    kind: Literal["scalar", "vector", "columns"]
    by: Any  # a view or a run-time value
    step: int
    highest: int | None = None


class View:
    """Strides and the offset count elements of `dtype`, in the storage as it was declared."""

    __slots__ = ("dtype", "indirections", "is_patterned", "offset", "shape", "storage", "strides")

    storage: Storage
    dtype: DType
    shape: Shape
    strides: Shape
    offset: int
    indirections: tuple[Indirection, ...]
    is_patterned: bool  # made by `.ap()`, so it may leave its storage; only using it is a fault

    @classmethod
    def of(cls, storage: Storage, shape: Shape, strides: Shape) -> Self:
        view = object.__new__(cls)
        view.storage, view.dtype, view.shape, view.strides = storage, storage.dtype, shape, strides
        view.offset, view.indirections, view.is_patterned = 0, (), False
        return view

    def derived(self, shape: Shape, strides: Shape, shift: int = 0) -> Self:
        view = object.__new__(type(self))
        view.storage, view.dtype, view.shape, view.strides = self.storage, self.dtype, shape, strides
        view.offset, view.indirections, view.is_patterned = self.offset + shift, self.indirections, self.is_patterned
        return view

    def __repr__(self) -> str:
        return f"{self.dtype}{list(self.shape)} in {self.buffer.name}"

    @property
    def buffer(self) -> MemoryRegion | EitherHbm:
        return EITHER_HBM if self.storage.is_input else self.storage.buffer

    @property
    def name(self) -> str:
        return self.storage.name

    @property
    def ndim(self) -> int:
        return len(self.shape)

    @property
    def size(self) -> int:
        return prod(self.shape)

    @property
    def width(self) -> int:
        """The elements in each partition."""
        return prod(self.shape[1:])

    @property
    def first_partition(self) -> int:
        return self.storage.corner[0] + self.offset * self.dtype.itemsize // self.storage.row_bytes

    @property
    def is_gathered(self) -> bool:
        """Whether each row has an index of its own."""
        return any(item.kind == "vector" for item in self.indirections)

    def __getitem__(self, key: Any) -> Self:
        on_chip = self.storage.on_chip
        shape: list[int] = []
        strides: list[int] = []
        shift, moves = 0, []
        for axis, item in enumerate(self._one_for_each_axis(key)):
            size, stride = self.shape[axis], self.strides[axis]
            if type(item) is range:
                item = slice(item.start, item.stop, item.step)
            start = item.start if isinstance(item, DynamicSlice) else item
            if isinstance(start, _READ_WHEN_USED):
                first, step = 0, 1
                count = whole(item.size, "The size of `nl.ds`") if item is not start else 1
                moves.append(self._moved_by(start, axis, count))
            else:
                first, count, step = self._picked(item, axis)
            if axis == 0 and count != size and self.is_gathered:
                raise view_fault("The axis that a vector of indices selects cannot be sliced.")
            shift += first * stride
            if isinstance(item, _KEEP_THEIR_AXIS) or (on_chip and axis == 0):
                shape.append(count)
                strides.append(stride * step)
        while len(shape) < 1 + on_chip:
            shape.append(1)
            strides.append(1)
        view = self.derived(tuple(shape), tuple(strides), shift)
        if moves:
            view.indirections += tuple(moves)
        return view

    def _one_for_each_axis(self, key: Any) -> tuple[Any, ...]:
        items = tuple(key) if type(key) in (tuple, list) else (key,)
        gap = len(items)
        for place, item in enumerate(items):
            if item is Ellipsis:
                gap, items = place, items[:place] + items[place + 1 :]
                break
        if len(items) > len(self.shape):
            raise bounds_fault(f"{len(items)} indices are too many for {self!r}.")
        return items[:gap] + (slice(None),) * (len(self.shape) - len(items)) + items[gap:]

    def _picked(self, item: Any, axis: int) -> tuple[int, int, int]:
        """The first element, the count and the step."""
        size = self.shape[axis]
        if isinstance(item, DynamicSlice):
            first, step = whole(item.start, "The start of `nl.ds`"), 1
            end = first + whole(item.size, "The size of `nl.ds`")
        elif isinstance(item, slice):
            first = 0 if item.start is None else whole(item.start, "The start of a slice")
            end = size if item.stop is None else whole(item.stop, "The end of a slice")
            step = 1 if item.step is None else whole(item.step, "The step of a slice")
            if step < 1:
                raise view_fault(f"The step of a slice must be at least 1, and is {step}.")
            first += size if first < 0 else 0
            end += size if end < 0 else 0
        else:
            place = whole(item, "An index")
            if not -size <= place < size:
                raise bounds_fault(f"Index {place} is outside axis {axis} of {self!r}.")
            return place % size, 1, 1
        count = len(range(first, end, step))
        if first < 0 or first + (count - 1) * step >= size:
            raise bounds_fault(f"The slice {first}:{end} runs outside axis {axis} of {self!r}.")
        if count == 0:
            raise bounds_fault(f"The slice {first}:{end} of axis {axis} of {self!r} is empty.")
        return first, count, step

    def _moved_by(self, index: Any, axis: int, count: int) -> Indirection:
        if axis == 0 and self.storage.on_chip:
            raise view_fault(f"The partition axis of {self!r} cannot take an index that is known only at run time.")
        if not 0 < count <= self.shape[axis]:
            raise bounds_fault(f"A slice of {count} elements does not fit axis {axis} of {self!r}.")
        return Indirection("scalar", as_index(index), self.strides[axis], self.shape[axis] - count)


# The kinds of index.
_READ_WHEN_USED = (RunTimeValue, View)
_KEEP_THEIR_AXIS = (slice, DynamicSlice)


def as_index(index: Any) -> Any:
    """A tensor or a register is read when the view is used. A plain number needs no reading."""
    return index if isinstance(index, _READ_WHEN_USED) else RunTimeValue(whole(index, "An offset"))
