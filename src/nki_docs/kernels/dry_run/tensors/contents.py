"""Reads and writes the elements of a view that has no indirection."""

from typing import Any

import numpy as np

from nki_docs.kernels.dry_run.tensors.dtypes import Array, DType
from nki_docs.kernels.dry_run.tensors.marks import Data
from nki_docs.kernels.dry_run.tensors.storage import Shape
from nki_docs.kernels.dry_run.tensors.strides import is_row_major
from nki_docs.kernels.dry_run.tensors.view import View


def _in_bytes(view: View) -> tuple[DType, Shape, Shape, int]:
    storage, size = view.storage, view.dtype.itemsize
    strides = tuple([stride * size for stride in view.strides])
    offset, row, pitch = view.offset * size, storage.row_bytes, storage.block.pitch
    if storage.on_chip and (row != pitch or storage.corner != (0, 0)):
        strides = tuple(stride if stride % row else stride // row * pitch for stride in strides)
        offset = (storage.corner[0] + offset // row) * pitch + storage.corner[1] + offset % row
    return view.dtype, view.shape, strides, offset


def notes_of(view: View, notes: Array) -> Array:
    """The part that a view covers of an array with one byte for each element of the storage, as it was declared."""
    size, unit = view.dtype.itemsize, view.storage.dtype.itemsize
    strides = tuple(stride * size // unit for stride in view.strides)
    return np.ndarray(view.shape, np.uint8, notes, view.offset * size // unit, strides)


def load(view: View, key: Any = ...) -> Data:
    """`key` is a NumPy index into the view. The values may be the memory itself, so do not change them."""
    block, place = view.storage.block, _in_bytes(view)
    values = block.values(*place)[key]
    if block.is_sound:
        return Data(values)
    marks = block.marks(*place)[key]
    if not marks.any():
        return Data(values)
    return Data(values, marks[..., 0].copy() if marks.shape[-1] == 1 else marks.max(axis=-1))


def store(view: View, values: Array, marks: Array | None, key: Any = ...) -> None:
    block, place = view.storage.block, _in_bytes(view)
    covers_all = key is ... and view.size * view.dtype.itemsize == block.size and is_row_major(view.shape, view.strides)
    block.prepare_write(covers_all)
    block.values(*place)[key] = values
    if marks is not None:
        block.marks(*place)[key] = marks[..., None]
    elif covers_all:
        block.clear_marks()
    elif not block.is_sound:
        block.marks(*place)[key] = np.uint8(0)
