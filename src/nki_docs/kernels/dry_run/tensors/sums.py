"""What last wrote each element of a PSUM tile, which decides whether a matmul adds to it."""

from enum import IntEnum

import numpy as np

from nki_docs.kernels.dry_run.tensors.contents import notes_of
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
    storage = place.direct.storage
    if storage.sums is None:
        storage.sums = np.zeros(storage.partitions * storage.row_bytes // storage.dtype.itemsize, np.uint8)
    return notes_of(place.direct, storage.sums)


def writers_of(place: Located) -> Array:
    return np.asarray(_states(place)[place.key])


def note(place: Located, writer: Writer) -> None:
    if place.direct.buffer is not MemoryRegion.psum:
        return
    states = _states(place)
    if writer is Writer.OTHER:
        before = states[place.key]
        had_sum = (before == Writer.MATMUL) | (before == Writer.OTHER_AFTER_MATMUL)
        states[place.key] = np.where(had_sum, np.uint8(Writer.OTHER_AFTER_MATMUL), np.uint8(Writer.OTHER))
    else:
        states[place.key] = writer
