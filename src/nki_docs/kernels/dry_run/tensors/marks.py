"""Values, with a mark on each that was computed from memory which nothing had written.

A mark is a byte. Zero is sound data, and `UNWRITTEN` is memory as it was allocated. Reading that gives it the number
of the read, which then follows the data. The marks of the low half are those of data that was multiplied by zero,
which does harm only if the memory held a NaN. Where marks meet, the highest wins.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from nki_docs.kernels.dry_run.tensors.dtypes import Array

UNWRITTEN = 255
HARMFUL = 128  # the bit that a product with zero clears
MOST_READS = 126


class Data(NamedTuple):
    """`marks` broadcasts to the shape of `values`, and is None when all are sound."""

    values: Array
    marks: Array | None = None

    def moved(self, move: Callable[[Array], Array]) -> "Data":
        """Rearranges the values and their marks alike."""
        return Data(move(self.values), None if self.marks is None else move(self.all_marks))

    @property
    def all_marks(self) -> Array:
        return np.broadcast_to(np.uint8(0) if self.marks is None else self.marks, self.values.shape)

    @property
    def row_marks(self) -> Array | None:
        """The marks of a result that depends on a whole row."""
        return None if self.marks is None else self.all_marks.max(axis=-1, keepdims=True)

    def as_floats(self) -> "Data":
        return Data(self.values.astype(np.float32, copy=False), self.marks)


def joined(*marks: Array | None) -> Array | None:
    """The marks of a result that depends on all of these."""
    result = None
    for item in marks:
        if item is not None:
            result = item if result is None else np.maximum(result, item)
    return result


def product_marks(first: Data, second: Data) -> Array | None:
    return joined(_scaled(first, second), _scaled(second, first))


def _scaled(data: Data, factor: Data) -> Array | None:
    if data.marks is None:
        return None
    is_zero = (factor.values == 0) & (factor.all_marks < HARMFUL)
    return np.where(is_zero, data.marks & (HARMFUL - 1), data.marks)


def chosen(condition: Data, if_true: Data, if_false: Data) -> Data:
    """Only what is picked passes on its marks."""
    values = np.where(condition.values, if_true.values, if_false.values)
    if if_true.marks is None and if_false.marks is None:
        return Data(values, condition.marks)
    return Data(values, joined(condition.marks, np.where(condition.values, if_true.all_marks, if_false.all_marks)))
