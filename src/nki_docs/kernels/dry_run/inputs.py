"""Tensors that are described in a few characters: `bfloat16[128,512]`, `int32[128,1]:0..1000` or `@weights.npy`."""

import re
import zlib
from math import isfinite, prod
from typing import NamedTuple

import numpy as np

from nki_docs.kernels.dry_run.stops import Refusal
from nki_docs.kernels.dry_run.tensors.dtypes import BOOL, DTYPES, Array, DType, dtype_named, packed, rounded
from nki_docs.kernels.dry_run.tensors.storage import Allowance, Shape

_NUMBER = r"[-+]?(?:\d+(?:\.\d+)?|\.\d+)(?:[eE][-+]?\d+)?"
TENSOR = re.compile(rf"(\w+)\[([^\[\]]*)\](?::({_NUMBER})\.\.({_NUMBER}))?")


class Input(NamedTuple):
    """A tensor that the caller passes. It has no values in a run without data."""

    shape: Shape
    dtype: DType
    values: Array | None


class Maker:
    """Each tensor's values depend on the seed and its own name, and not on the other arguments."""

    def __init__(self, seed: int, allowance: Allowance, has_data: bool) -> None:
        self._seed, self._allowance, self._has_data = seed, allowance, has_data
        self._made = 0

    def described(self, name: str, found: re.Match[str]) -> Input:
        type_name, sizes, low, high = found.groups()
        dtype = dtype_named(type_name)
        if dtype is None:
            raise Refusal(f"{name}: NKI has no type {type_name[:30]!r}; it has {', '.join(DTYPES)}")
        if not re.fullmatch(r"\s*0*[1-9]\d{0,17}\s*(,\s*0*[1-9]\d{0,17}\s*)*,?\s*", sizes, re.ASCII):
            raise Refusal(f"{name}: a shape is whole numbers above 0, as in {dtype}[128,512], not [{sizes[:40]}]")
        shape = tuple(int(size) for size in re.findall(r"\d+", sizes))
        span = None if low is None else _span(name, dtype, float(low), float(high))
        if not self._has_data:
            return Input(shape, dtype, None)
        self._made += prod(shape) * dtype.itemsize
        self._allowance.require(self._made)
        random = np.random.default_rng([self._seed, zlib.crc32(name.encode(errors="replace"))])
        return Input(shape, dtype, _drawn(random, shape, dtype, span))

    def saved(self, name: str, path: str) -> Input:
        try:
            values = np.lib.format.open_memmap(path, mode="r")  # type: ignore[no-untyped-call, unused-ignore]
        except OSError as error:
            raise Refusal(f"{name}: cannot read {path}: {error.strerror}") from None
        except (ValueError, EOFError):
            raise Refusal(f"{name}: {path} is not an array that `numpy.save` wrote") from None
        # A saved file forgets the types of ml_dtypes, and bfloat16 is the only one of two bytes.
        dtype = DTYPES["bfloat16"] if values.dtype == "V2" else dtype_named(values.dtype)
        if dtype is None:
            raise Refusal(f"{name}: NKI has no type {values.dtype.name}, which {path} holds; save it as float32")
        if not self._has_data:
            return Input(values.shape, dtype, None)
        self._allowance.require(values.nbytes)
        array = np.asarray(values)
        return Input(array.shape, dtype, array.view(dtype.numpy) if array.dtype == "V2" else array.astype(dtype.numpy))


def _span(name: str, dtype: DType, low: float, high: float) -> tuple[float, float]:
    if not (isfinite(low) and isfinite(high) and low < high):
        raise Refusal(f"{name}: the range {low:g}..{high:g} is empty; its end is excluded")
    if dtype.family == "integer":
        limits = np.iinfo(dtype.numpy)
        fits = low.is_integer() and high.is_integer() and limits.min <= low and high <= limits.max + 1
    else:
        fits = max(-low, high) <= dtype.largest
    if not fits:
        raise Refusal(f"{name}: {dtype} cannot hold the range {low:g}..{high:g}")
    return low, high


def _drawn(random: np.random.Generator, shape: Shape, dtype: DType, span: tuple[float, float] | None) -> Array:
    if dtype.family == "integer" and (span or dtype is BOOL):
        low, high = span or (0, 2)
        return random.integers(int(low), int(high), shape, dtype.numpy)
    size = (*shape, 4) if dtype.family == "packed" else shape
    if span is None:
        values = random.standard_normal(size, np.float32)
    else:
        values = random.random(size, np.float32) * np.float32(span[1] - span[0]) + np.float32(span[0])
    if dtype.family == "packed":
        return packed(values, dtype)
    result = rounded(abs(values) if dtype == "float8_e8m0fnu" else values, dtype)
    # Rounding may carry a value up to the end, which is excluded.
    return np.where(result >= span[1], rounded(np.asarray(span[0]), dtype), result) if span else result
