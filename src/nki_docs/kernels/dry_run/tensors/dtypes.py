"""NKI's data types, and rounding to them."""

from typing import Any, Literal

import ml_dtypes
import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
Family = Literal["float", "integer", "packed"]
_limits_of: Any = ml_dtypes.finfo


class DType(str):
    """A string, as in NKI. `element` is the type that a packed type holds four of."""

    numpy: np.dtype[Any]
    itemsize: int
    family: Family
    element: Any
    largest: float
    mantissa: int
    top_exponent: int

    def __new__(cls, name: str, stored_as: Any, family: Family, element: Any = None) -> "DType":
        self = super().__new__(cls, name)
        self.numpy, self.family, self.element = np.dtype(stored_as), family, element
        self.itemsize = self.numpy.itemsize
        if family != "integer":
            limits = _limits_of(element or stored_as)
            self.largest, self.mantissa, self.top_exponent = float(limits.max), int(limits.nmant), limits.maxexp - 1
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        return dtype_named, (str(self),)

    @property
    def name(self) -> str:
        return str(self)


_INTEGERS = ("int8", "int16", "int32", "int64", "uint8", "uint16", "uint32", "uint64")
_NARROW_FLOATS = ("bfloat16", "float8_e4m3", "float8_e4m3fn", "float8_e5m2", "float8_e8m0fnu")
DTYPES: dict[str, DType] = {
    str(dtype): dtype
    for dtype in (
        DType("bool_", np.uint8, "integer"),
        *(DType(name, name, "integer") for name in _INTEGERS),
        DType("float32", np.float32, "float"),
        DType("tfloat32", np.float32, "float"),
        DType("float16", np.float16, "float"),
        *(DType(name, getattr(ml_dtypes, name), "float") for name in _NARROW_FLOATS),
        DType("float8_e4m3fn_x4", np.uint32, "packed", ml_dtypes.float8_e4m3fn),
        DType("float8_e5m2_x4", np.uint32, "packed", ml_dtypes.float8_e5m2),
        DType("float4_e2m1fn_x4", np.uint16, "packed", ml_dtypes.float4_e2m1fn),
    )
}
BOOL, FLOAT32, TFLOAT32 = DTYPES["bool_"], DTYPES["float32"], DTYPES["tfloat32"]
TFLOAT32.mantissa = DTYPES["float16"].mantissa


def dtype_named(given: Any) -> DType | None:
    """Takes one of ours, its name, or NumPy's type."""
    if not isinstance(given, str):
        is_type = isinstance(given, np.dtype) or (isinstance(given, type) and issubclass(given, np.generic))
        given = np.dtype(given).name if is_type else ""
    return DTYPES.get("bool_" if given == "bool" else given)


def rounded(values: Array, dtype: DType) -> Array:
    """Casts through float32, to the nearest even value. Integers saturate."""
    if values.dtype == dtype.numpy and dtype is not TFLOAT32:
        return values
    values = values.astype(np.float32, copy=False)
    if dtype is BOOL:
        return np.asarray(values != 0, np.uint8)
    if dtype is TFLOAT32:
        return _to_tfloat32(values)
    if dtype.family == "float":
        return values.astype(dtype.numpy)
    limits = np.iinfo(dtype.numpy)
    whole = np.rint(np.nan_to_num(values.astype(np.float64)))
    # float64 cannot hold the largest 64-bit integers, and would round past them.
    highest = limits.max if dtype.itemsize < 8 else np.nextafter(float(limits.max), 0)
    return np.asarray(np.clip(whole, limits.min, highest), dtype.numpy)


def _to_tfloat32(values: Array) -> Array:
    dropped = FLOAT32.mantissa - TFLOAT32.mantissa
    bits = np.ascontiguousarray(values).view(np.uint32)
    nearest = (bits + ((1 << dropped - 1) - 1) + ((bits >> dropped) & 1)) >> dropped << dropped
    return np.where(np.isnan(values), values, nearest.astype(np.uint32).view(np.float32))


def unpacked(words: Array, dtype: DType) -> Array:
    """The four values of each packed element as float32, along a new last axis."""
    width = dtype.itemsize * 2
    codes = (words[..., None] >> (np.arange(4, dtype=words.dtype) * width)) & ((1 << width) - 1)
    return np.asarray(codes.astype(np.uint8).view(dtype.element), np.float32)


def packed(values: Array, dtype: DType) -> Array:
    """The reverse of `unpacked`."""
    codes = values.astype(dtype.element).view(np.uint8).astype(dtype.numpy)
    shifts = np.arange(4, dtype=dtype.numpy) * (dtype.itemsize * 2)
    return np.asarray(np.bitwise_or.reduce(codes << shifts, axis=-1), dtype.numpy)
