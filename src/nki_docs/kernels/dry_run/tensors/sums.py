"""What last wrote each element of a PSUM tile, which decides whether a matmul adds to it."""

from enum import IntEnum

import numpy as np

from nki_docs.kernels.dry_run.tensors.dtypes import Array
from nki_docs.kernels.dry_run.tensors.indirect import Located
from nki_docs.kernels.dry_run.tensors.storage import MemoryRegion


class Writer(IntEnum):
    NONE = 0
    TRANSPOSE = 1
    MATMUL = 2
    OTHER = 3
    OTHER_AFTER_MATMUL = 4


def _states(place: Located) -> Array:
    view = place.direct
    storage = view.storage
    unit = storage.dtype.itemsize
    if storage.sums is None:
        storage.sums = np.zeros(storage.partitions * storage.row_bytes // unit, np.uint8)
    size = view.dtype.itemsize
    strides = tuple(stride * size // unit for stride in view.strides)
    return np.ndarray(view.shape, np.uint8, storage.sums, view.offset * size // unit, strides)


def writers_of(place: Located) -> Array:
    return np.asarray(_states(place)[place.key])


def note(place: Located, writer: Writer) -> None:
    if place.direct.buffer is not MemoryRegion.psum:
        return
    states = _states(place)
    if writer is Writer.OTHER:
        before = states[place.key]
        had_sum = (before == Writer.MATMUL) | (before == Writer.OTHER_AFTER_MATMUL)
        states[place.key] = had_sum + np.uint8(Writer.OTHER)
    else:
        states[place.key] = writer
