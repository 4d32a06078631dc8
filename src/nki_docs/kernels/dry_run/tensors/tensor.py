"""The methods of `NkiTensor` that make one view from another."""

from math import prod
from typing import Any, Self

from nki_docs.kernels.dry_run.stops import bounds_fault, view_fault
from nki_docs.kernels.dry_run.tensors import patterns
from nki_docs.kernels.dry_run.tensors.storage import Shape
from nki_docs.kernels.dry_run.tensors.strides import as_shape, filled_in, is_row_major, restrided, whole
from nki_docs.kernels.dry_run.tensors.view import Indirection, View

_ALL = slice(None)
_Slice = slice


class Tensor(View):
    __slots__ = ()

    def is_contiguous(self) -> bool:
        first = int(self.storage.on_chip)
        return is_row_major(self.shape[first:], self.strides[first:])

    def is_indirect(self) -> bool:
        return bool(self.indirections)

    def get_pattern(self) -> list[list[int]]:
        return [[stride, size] for stride, size in zip(self.strides, self.shape, strict=True)]

    def slice(self, dim: int, start: int, end: int, step: int = 1) -> Self:
        if start < 0 or end < 0:
            raise bounds_fault(f"`slice` takes no negative bound, and got {start}:{end}.")
        return self[(_ALL,) * self._axis(dim) + (_Slice(start, end, step),)]

    def select(self, dim: int, index: Any) -> Self:
        return self[(_ALL,) * self._axis(dim) + (index,)]

    def permute(self, dims: Any) -> Self:
        order = as_shape(dims)
        if sorted(order) != list(range(self.ndim)):
            raise view_fault(f"{list(order)} is not an order of the axes of {self!r}.")
        self._spare_first_axis("permute", order[0] != 0)
        return self.derived(tuple(self.shape[axis] for axis in order), tuple(self.strides[axis] for axis in order))

    def broadcast(self, dim: int, size: int) -> Self:
        axis = self._single(dim, "broadcast")
        return self._replaced(axis, axis + 1, as_shape(size), (0,))

    def squeeze_dim(self, dim: int) -> Self:
        axis = self._single(dim, "squeeze_dim")
        return self._replaced(axis, axis + 1, (), ())

    def expand_dim(self, dim: int) -> Self:
        axis = self._axis(dim, extra=1)
        self._spare_first_axis("expand_dim", axis == 0)
        stride = self.shape[axis] * self.strides[axis] if axis < self.ndim else 1
        return self._replaced(axis, axis, (1,), (stride,))

    def reshape_dim(self, dim: int, shape: Any) -> Self:
        axis = self._axis(dim)
        sizes = filled_in(as_shape(shape), self.shape[axis])
        self._spare_first_axis("reshape_dim", axis == 0 and sizes[0] != self.shape[0])
        strides = tuple(self.strides[axis] * prod(sizes[place + 1 :]) for place in range(len(sizes)))
        return self._replaced(axis, axis + 1, sizes, strides)

    def flatten_dims(self, start_dim: int, end_dim: int) -> Self:
        first, end = self._axis(start_dim), self._axis(end_dim) + 1
        self._spare_first_axis("flatten_dims", first == 0)
        size = (prod(self.shape[first:end]),)
        return self._replaced(first, end, size, restrided(self.shape[first:end], self.strides[first:end], size))

    def reshape(self, shape: Any = None, new_shape: Any = None) -> Self:
        sizes = filled_in(as_shape(new_shape if shape is None else shape), self.size)
        if not (self.storage.on_chip or self.is_gathered):
            return self.derived(sizes, restrided(self.shape, self.strides, sizes))
        self._spare_first_axis(f"reshape({list(sizes)})", sizes[0] != self.shape[0])
        return self.derived(sizes, (self.strides[0], *restrided(self.shape[1:], self.strides[1:], sizes[1:])))

    def rearrange(self, src_pattern: Any, dst_pattern: Any, fixed_sizes: dict[str, int] | None = None) -> Self:
        before, after = _groups(src_pattern), _groups(dst_pattern)
        names = [name for group in before for name in group]
        wanted = [name for group in after for name in group]
        if len(before) != self.ndim or sorted(names) != sorted(wanted):
            raise view_fault(f"`rearrange` cannot take {self!r} from {src_pattern} to {dst_pattern}.")
        view = self
        for axis in reversed(range(self.ndim)):
            view = view.reshape_dim(axis, [(fixed_sizes or {}).get(name, -1) for name in before[axis]])
        view = view.permute([names.index(name) for name in wanted])
        for axis, group in enumerate(after):
            if len(group) > 1:
                view = view.flatten_dims(axis, axis + len(group) - 1)
        return view

    def vector_select(self, dim: int, vector_offset: View) -> Self:
        if dim != 0 or self.storage.on_chip or self.is_gathered:
            raise view_fault(f"`vector_select` takes axis 0 of a tensor in HBM, once, and got axis {dim} of {self!r}.")
        view = self._replaced(0, 1, vector_offset.shape[:1], self.strides[:1])
        view.indirections += (Indirection("vector", vector_offset, self.strides[0], self.shape[0] - 1),)
        return view

    def indirect(self, index: View, num_elem: int | None = None) -> Self:
        if not self.storage.on_chip or index.shape[0] != self.shape[0]:
            raise view_fault(f"`indirect` needs two tiles of the same height, and got {self!r} and {index!r}.")
        flat = self.reshape((self.shape[0], self.width))
        view = flat.derived((self.shape[0], index.size if num_elem is None else num_elem), flat.strides)
        view.indirections += (Indirection("columns", index, flat.strides[1], self.width - 1),)
        return view

    def ap(
        self,
        pattern: Any,
        offset: Any = None,
        scalar_offset: Any = None,
        vector_offset: View | None = None,
        indirect_dim: int | None = 0,
        dtype: Any = None,
    ) -> Self:
        view = patterns.with_pattern(self, pattern, offset, dtype)
        if scalar_offset is not None or vector_offset is not None:
            step = self.strides[self._axis(indirect_dim or 0)] * self.dtype.itemsize // view.dtype.itemsize
            view.indirections += (patterns.indirection(view, scalar_offset, vector_offset, step),)
        patterns.require_whole_partitions(view)
        return view

    def view(self, dtype: Any) -> Self:
        return patterns.reinterpreted(self, dtype)

    reinterpret_cast = view

    def _axis(self, dim: int, extra: int = 0) -> int:
        count = self.ndim + extra
        if not -count <= whole(dim, "An axis") < count:
            raise view_fault(f"{self!r} has no axis {dim}.")
        return dim % count

    def _single(self, dim: int, method: str) -> int:
        axis = self._axis(dim)
        self._spare_first_axis(method, axis == 0)
        if self.shape[axis] != 1:
            raise view_fault(f"`{method}` needs an axis of size 1, and got axis {axis} of {self!r}.")
        return axis

    def _spare_first_axis(self, method: str, changes_it: bool) -> None:
        if changes_it and (self.storage.on_chip or self.is_gathered):
            raise view_fault(f"`{method}` would change the partition axis of {self!r}.")

    def _replaced(self, first: int, end: int, sizes: Shape, strides: Shape) -> Self:
        return self.derived(
            self.shape[:first] + sizes + self.shape[end:], self.strides[:first] + strides + self.strides[end:]
        )


def _groups(pattern: Any) -> list[tuple[str, ...]]:
    return [(item,) if isinstance(item, str) else tuple(item) for item in pattern]
