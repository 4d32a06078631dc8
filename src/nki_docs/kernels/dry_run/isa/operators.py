"""What each operator and activation function computes."""

import math
from collections.abc import Callable
from typing import Any

import numpy as np

from nki_docs.kernels.dry_run.stops import Fault
from nki_docs.kernels.dry_run.tensors.dtypes import Array
from nki_docs.kernels.dry_run.tensors.marks import Data, joined, product_marks

_GELU_SLOPE = 1.702
_erf_of_each = np.frompyfunc(math.erf, 1, 1)


def _erf(x: Array) -> Array:
    return np.asarray(_erf_of_each(x), np.float64)


def _sigmoid(x: Array) -> Any:
    return 1 / (1 + np.exp(-x))


def _normal_share(x: Array) -> Any:
    return (1 + _erf(x / math.sqrt(2))) / 2


def _silu_slope(x: Array) -> Any:
    return _sigmoid(x) * (1 + x * (1 - _sigmoid(x)))


def _shift_right(x: Array, count: Array) -> Any:
    """Zeros come in from the left, whatever the sign."""
    unsigned = np.dtype(f"u{x.dtype.itemsize}")
    return (x.astype(unsigned) >> count.astype(unsigned)).astype(x.dtype)


UNARY: dict[str, Callable[[Array], Any]] = {
    "copy": np.copy,
    "abs": np.abs,
    "square": np.square,
    "sqrt": np.sqrt,
    "rsqrt": lambda x: 1 / np.sqrt(x),
    "reciprocal": lambda x: 1 / x,
    "exp": np.exp,
    "log": np.log,
    "log1p": np.log1p,
    "sin": np.sin,
    "cos": np.cos,
    "tan": np.tan,
    "arctan": np.arctan,
    "tanh": np.tanh,
    "sign": np.sign,
    "negative": np.negative,
    "ceil": np.ceil,
    "floor": np.floor,
    "trunc": np.trunc,
    "logical_not": lambda x: x == 0,
    "relu": lambda x: np.maximum(x, 0),
    "sigmoid": _sigmoid,
    "silu": lambda x: x * _sigmoid(x),
    "silu_dx": _silu_slope,
    "softplus": lambda x: np.logaddexp(x, 0),
    "mish": lambda x: x * np.tanh(np.logaddexp(x, 0)),
    "erf": _erf,
    "erf_dx": lambda x: 2 / math.sqrt(math.pi) * np.exp(-x * x),
    "gelu": lambda x: x * _normal_share(x),
    "gelu_dx": lambda x: _normal_share(x) + x * np.exp(-x * x / 2) / math.sqrt(2 * math.pi),
    "gelu_apprx_tanh": lambda x: x / 2 * (1 + np.tanh(math.sqrt(2 / math.pi) * (x + 0.044715 * x * x * x))),
    "gelu_apprx_sigmoid": lambda x: x * _sigmoid(_GELU_SLOPE * x),
    "gelu_apprx_sigmoid_dx": lambda x: _silu_slope(_GELU_SLOPE * x),
}
ARITHMETIC: dict[str, Any] = {
    **{
        name: getattr(np, name)
        for name in (
            "add subtract multiply divide maximum minimum power mod fmod equal not_equal less less_equal greater "
            "greater_equal logical_and logical_or logical_xor"
        ).split()
    },
    "abs_max": lambda x, y: np.where(abs(x) > abs(y), x, y),
    "abs_min": lambda x, y: np.where(abs(x) < abs(y), x, y),
}
BITWISE: dict[str, Any] = {
    "bitwise_and": np.bitwise_and,
    "bitwise_or": np.bitwise_or,
    "bitwise_xor": np.bitwise_xor,
    "left_shift": np.left_shift,
    "right_shift": _shift_right,
    "invert": lambda x, _: ~x,
}
# What a reduction starts from.
IDENTITIES = {
    "add": 0,
    "subtract": 0,
    "multiply": 1,
    "maximum": -np.inf,
    "minimum": np.inf,
    "abs_max": 0,
    "abs_min": np.inf,
}
_SYNONYMS = {"max": "maximum", "min": "minimum", "average": "mean"}


def name_of(op: Any) -> str:
    """An operator is one of `nki.language`, or inside the model its name."""
    name = op if isinstance(op, str) else getattr(op, "__name__", repr(op))
    return _SYNONYMS.get(name, name)


def illegal(op: Any, use: str) -> Fault:
    return Fault("illegal-operator", "nki.isa", f"{op!r} is not {use}.")


def apply(op: Any, left: Data, right: Data, reverse: bool = False) -> Data:
    """One operator, in float32, or on the bits of `left` if it is bitwise. One that is unary ignores `right`."""
    name = name_of(op)
    if name == "bypass":
        return left
    if name in UNARY:
        return Data(np.asarray(UNARY[name](left.as_floats().values), np.float32), left.marks)
    if name in BITWISE:
        left = as_bits(left)
        return _combined(name, left, Data(as_bits(right).values.astype(left.values.dtype), right.marks), reverse)
    return _combined(name, left.as_floats(), right.as_floats(), reverse).as_floats()


def apply_exactly(op: Any, left: Data, right: Data) -> Data:
    """In integer arithmetic, for the caller to wrap to 32 bits."""
    left, right = (Data(data.values.astype(np.int64), data.marks) for data in (left, right))
    return _combined(name_of(op), left, right, False)


def as_bits(data: Data) -> Data:
    values = data.values
    if values.dtype.kind in "biu":
        return data
    return Data(values.view(f"u{values.dtype.itemsize}") if values.ndim else values.astype(np.int64), data.marks)


def _combined(name: str, left: Data, right: Data, reverse: bool) -> Data:
    function = ARITHMETIC.get(name) or BITWISE.get(name)
    if function is None:
        raise illegal(name, "an operator of two operands")
    values = function(right.values, left.values) if reverse else function(left.values, right.values)
    return Data(
        np.asarray(values), product_marks(left, right) if name == "multiply" else joined(left.marks, right.marks)
    )


def reduced(op: Any, data: Data) -> Data:
    """Along the last axis, which is kept."""
    name = name_of(op)
    values = as_bits(data).values if name in BITWISE else data.as_floats().values
    function = ARITHMETIC.get(name) or BITWISE.get(name)
    if name == "mean":
        result = values.mean(axis=-1, keepdims=True)
    elif name in ("abs_max", "abs_min"):
        pick = np.argmax if name == "abs_max" else np.argmin
        result = np.take_along_axis(values, pick(abs(values), axis=-1, keepdims=True), axis=-1)
    elif isinstance(function, np.ufunc):
        kind = bool if name.startswith("logical") else values.dtype
        result = function.reduce(values.astype(kind, copy=False), axis=-1, keepdims=True, dtype=kind)
    else:
        raise illegal(name, "an operator that reduces")
    return Data(result, data.row_marks)
