"""Compares a kernel's outputs with what a reference gives."""

from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np

from nki_docs.kernels.dry_run.inputs import Input
from nki_docs.kernels.dry_run.machine.launch import Ended, leaves
from nki_docs.kernels.dry_run.machine.outcome import extent, ranges_of
from nki_docs.kernels.dry_run.stops import Refusal
from nki_docs.kernels.dry_run.tensors.dtypes import FLOAT32, Array, DType, dtype_named, unpacked
from nki_docs.kernels.dry_run.tensors.marks import Data
from nki_docs.records.runs import Comparison, Mismatch, NonFinite

# By the bits of mantissa: a few roundings' worth, and for float32 what a long sum in another order may differ by.
TOLERANCES = {23: 1e-4, 10: 5e-3, 7: 2e-2, 3: 0.1, 2: 0.2, 1: 0.4}
# A value this many times larger than all others, and repeated, is the fill of a mask and sets no scale.
_FILL = 100


def for_reference(value: Any) -> Any:
    """A float tensor becomes a float32 copy, with a last axis of four if it was packed."""
    if not isinstance(value, Input) or value.values is None:
        return value
    if value.dtype.family == "packed":
        return unpacked(value.values, value.dtype)
    return value.values.astype(np.float32 if value.dtype.family == "float" else value.values.dtype)


def default_tolerance(dtypes: Iterable[DType]) -> float:
    widths = [dtype.mantissa for dtype in dtypes if dtype.family != "integer" and dtype.mantissa]
    return TOLERANCES[min(widths, default=FLOAT32.mantissa)]


def compare(ended: Ended, expected: Any, tolerance: float | None) -> Comparison:
    """A reference may give None for an output that it does not judge."""
    wanted = _arrays(expected, len(ended.outputs))
    allowed = default_tolerance(ended.shared.dtypes) if tolerance is None else tolerance
    errors, mismatches = [], []
    for number, (data, output, want) in enumerate(zip(ended.outputs, ended.launch.outputs, wanted, strict=True)):
        dtype = dtype_named(output.dtype)
        if want is not None and data is not None and dtype is not None:
            limit = allowed if dtype.family != "integer" or tolerance is not None else None
            error, mismatch = _compared(number, data, dtype, want, limit)
            errors.append(error)
            mismatches += [mismatch] if mismatch else []
    worst = float(np.max(errors))
    made = [NonFinite(site.path, site.line, name) for name, site in ended.shared.non_finite.items()]
    first = made[0] if made and mismatches else None
    return Comparison(
        not mismatches, float(f"{worst:.3g}") if np.isfinite(worst) else None, allowed, tuple(mismatches), first
    )


def require_a_result(expected: Any) -> None:
    if all(item is None for item in leaves(expected)):
        raise Refusal("the reference returned nothing: it must return the expected output, or a tuple of them")


def _arrays(expected: Any, count: int) -> Sequence[Array | None]:
    is_one = count == 1 and isinstance(expected, list) and np.isscalar(next(leaves(expected), None))
    items = [expected] if is_one else list(leaves(tuple(expected) if isinstance(expected, tuple) else expected))
    require_a_result(items)
    if len(items) != count:
        raise Refusal(f"the kernel has {count} outputs and the reference {len(items)}; give None for one to pass over")
    try:
        items = [item.detach().double() if hasattr(item, "detach") else item for item in items]
        return [None if item is None else np.asarray(item).astype(np.float64) for item in items]
    except (TypeError, ValueError):
        raise Refusal(f"the reference must return arrays, and returned {type(expected).__name__}") from None


def _compared(number: int, data: Data, dtype: DType, want: Array, limit: float | None) -> tuple[float, Mismatch | None]:
    """With no `limit`, integers must be equal."""
    got = (unpacked(data.values, dtype) if dtype.family == "packed" else data.values).astype(np.float64)
    if got.squeeze().shape != want.squeeze().shape:
        return np.inf, Mismatch(number, f"its shape is {list(got.shape)}, and the reference's {list(want.shape)}")
    want = want.reshape(got.shape)
    with np.errstate(all="ignore"):
        gaps = abs(got - want)
        errors = np.nan_to_num(gaps / np.maximum(abs(want), _scale(want)), nan=np.inf, posinf=np.inf)
        errors[(got == want) | (np.isnan(got) & np.isnan(want))] = 0
        if dtype.family == "float":  # beyond its type's range, a value may become the infinity of its sign
            errors[np.isinf(got) & (want * np.sign(got) > dtype.largest)] = 0
    if data.marks is not None:
        errors[data.marks != 0] = np.inf
    wrong = errors > limit if limit is not None else np.isinf(errors) | _wrong_integers(gaps, want, dtype)
    if not wrong.any():
        return float(errors.max()), None
    worst = np.unravel_index(np.argmax(np.where(wrong, errors, -1)), errors.shape)
    held = "undefined" if data.marks is not None and data.marks[worst[: data.marks.ndim]] else f"{got[worst]:.6g}"
    message = f"{extent(wrong)}; {list(map(int, worst))} is {held}, and should be {want[worst]:.6g}"
    return float(errors.max()), Mismatch(number, message, int(np.count_nonzero(wrong)), ranges_of(wrong))


def _scale(want: Array) -> float:
    sizes = abs(want[np.isfinite(want)])
    largest = float(sizes.max(initial=0))
    rest = sizes[sizes < largest / _FILL]
    is_fill = rest.any() and sizes.size - rest.size > 1 and sizes[sizes >= largest / _FILL].min() > 0.99 * largest
    return (float(rest.max()) if is_fill and largest > _FILL else largest) or 1.0


def _wrong_integers(gaps: Array, want: Array, dtype: DType) -> Array:
    """Codes that quantizing made may round the other way at a tie, which few of them do."""
    wrong = gaps > 0.501
    is_quantized = dtype.itemsize == 1 and abs(want).max() > 16
    return gaps > 1 if is_quantized and wrong.mean() < 0.01 else wrong
