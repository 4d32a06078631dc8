"""The memory behind tensors."""

from enum import Enum
from math import ceil, prod
from typing import Any

import numpy as np

from nki_docs.kernels.dry_run.sites import Site
from nki_docs.kernels.dry_run.stops import Refusal
from nki_docs.kernels.dry_run.tensors.dtypes import Array, DType
from nki_docs.kernels.dry_run.tensors.marks import UNWRITTEN

Shape = tuple[int, ...]
GIB = 2**30


class MemoryRegion(Enum):
    sbuf = "sbuf"
    psum = "psum"
    private_hbm = "private_hbm"
    shared_hbm = "shared_hbm"

    __hash__ = object.__hash__  # Enum's own is written in Python, and this one is asked for on every call


class EitherHbm:
    """The `buffer` of a kernel's input, which official kernels compare with `nl.hbm` and with `nl.shared_hbm`."""

    name = value = MemoryRegion.shared_hbm.name

    def __eq__(self, other: object) -> bool:
        return other is self or other is MemoryRegion.shared_hbm or other is MemoryRegion.private_hbm

    def __hash__(self) -> int:
        return hash(MemoryRegion.shared_hbm)

    def __repr__(self) -> str:
        return str(MemoryRegion.shared_hbm)


EITHER_HBM = EitherHbm()
ON_CHIP = (MemoryRegion.sbuf, MemoryRegion.psum)


class Allowance:
    """Counts the bytes of tensor data that are held at once."""

    def __init__(self, limit: float) -> None:
        self.limit, self.held = limit, 0

    def require(self, size: int) -> None:
        if self.held + size > self.limit:
            needed = ceil(100 * (self.held + size) / GIB) / 100
            raise Refusal(
                f"the tensors need {needed:,g} GiB, over the limit of {self.limit / GIB:g}; "
                "use --shapes-only, which holds no data, or raise --max-memory"
            )

    def take(self, size: int) -> None:
        self.require(size)
        self.held += size


class Block:
    """Bytes, and their marks. Both are allocated when first touched, so a run without data holds neither."""

    __slots__ = ("_allowance", "_bytes", "_marks", "is_blank", "is_borrowed", "pitch", "size", "unit")

    def __init__(self, rows: int, pitch: int, unit: int, allowance: Allowance) -> None:
        self.size, self.pitch, self._allowance = rows * pitch, pitch, allowance
        self.unit = unit  # the bytes that share a mark
        self.is_blank, self.is_borrowed = True, False
        self._bytes: Array | None = None
        self._marks: Array | None = None

    def __del__(self) -> None:
        if self._bytes is not None:
            self._allowance.held -= self.size

    @property
    def is_sound(self) -> bool:
        """Whether it is known to carry no mark."""
        return self._marks is None and not self.is_blank

    def clear_marks(self) -> None:
        self._marks, self.is_blank = None, False

    def require_room(self) -> None:
        """Refuses a result that could not be held, before it is computed."""
        if self._bytes is None:
            self._allowance.require(self.size)

    def borrow(self, values: Array) -> None:
        """Takes the bytes of a contiguous array as its first contents. They are copied only if something writes."""
        self._allowance.take(self.size)
        self._bytes, self.is_borrowed = values.reshape(-1).view(np.uint8), True
        self.clear_marks()

    def prepare_write(self, covers_all: bool) -> None:
        """Memory that is about to be filled need not be zeroed first."""
        if self._bytes is None:
            self._allowance.take(self.size)
            self._bytes = np.empty(self.size, np.uint8) if covers_all else np.zeros(self.size, np.uint8)
        elif self.is_borrowed:
            self._bytes, self.is_borrowed = self._bytes.copy(), False

    def values(self, dtype: DType, shape: Shape, strides: Shape, offset: int) -> Array:
        """A NumPy view. The strides and the offset are in bytes."""
        if self._bytes is None:
            self.prepare_write(covers_all=False)
        return np.ndarray(shape, dtype.numpy, self._bytes, offset, strides)

    def marks(self, dtype: DType, shape: Shape, strides: Shape, offset: int) -> Array:
        """The marks of the same view, with a last axis for the several that a wide element has."""
        if self._marks is None:
            self._marks = np.full(self.size // self.unit, UNWRITTEN if self.is_blank else 0, np.uint8)
            self.is_blank = False
        while any(count % self.unit for count in (dtype.itemsize, offset, *strides)):
            self._marks, self.unit = np.repeat(self._marks, 2), self.unit // 2
        steps = (*(stride // self.unit for stride in strides), 1)
        return np.ndarray((*shape, dtype.itemsize // self.unit), np.uint8, self._marks, offset // self.unit, steps)


class Storage:
    """One allocation. Tiles that were given an address share a block, and lie in it at `corner`."""

    __slots__ = (
        "block", "buffer", "corner", "dtype", "is_input", "name", "on_chip", "row_bytes", "shape", "site",
        "sums", "usage", "was_scattered", "was_written", "written_at",
    )  # fmt: skip

    def __init__(self, shape: Shape, dtype: DType, buffer: MemoryRegion, name: str, site: Site, block: Block) -> None:
        self.shape, self.dtype, self.buffer, self.name, self.site, self.block = shape, dtype, buffer, name, site, block
        self.on_chip = buffer in ON_CHIP
        self.row_bytes = prod(shape[1:] if self.on_chip else shape) * dtype.itemsize
        self.corner = (0, 0)  # a partition, and a byte within it
        self.usage: Any = None  # on the chip: when each part was written and read
        self.written_at = 0.0  # in HBM: when the last write ends
        self.is_input = False
        self.was_written = False
        self.was_scattered = False  # whether data decided where a write went
        self.sums: Array | None = None  # in PSUM: what last wrote each element

    def __str__(self) -> str:
        return f"{self.dtype}{list(self.shape)}"

    @property
    def partitions(self) -> int:
        return self.shape[0] if self.on_chip else 1


def own_block(shape: Shape, dtype: DType, buffer: MemoryRegion, allowance: Allowance) -> Block:
    rows = shape[0] if buffer in ON_CHIP else 1
    return Block(rows, prod(shape) // rows * dtype.itemsize, dtype.itemsize, allowance)
