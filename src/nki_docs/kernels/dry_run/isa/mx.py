"""Microscaled formats: a scale for each group of 8 partitions by 4 elements."""

from typing import Any

import numpy as np

from nki_docs.kernels.dry_run.isa.instruction import instruction
from nki_docs.kernels.dry_run.isa.matmul import add_up, may_add, product
from nki_docs.kernels.dry_run.machine.core import QUADRANT, Core
from nki_docs.kernels.dry_run.stops import shape_fault
from nki_docs.kernels.dry_run.tensors.dtypes import Array, packed, unpacked
from nki_docs.kernels.dry_run.tensors.marks import Data, joined
from nki_docs.kernels.dry_run.tensors.view import View

_HEIGHT, _PACKED, _BIAS = 8, 4, 127


def _scale_rows(data: View, scales: View) -> Array:
    """The partition that holds each group's scales: the first four of the group's quadrant."""
    groups = np.arange(data.shape[0] // _HEIGHT)
    per_quadrant = QUADRANT // _HEIGHT
    rows = groups // per_quadrant * QUADRANT + groups % per_quadrant
    if scales.shape[0] == len(groups) and scales.strides[0] * scales.dtype.itemsize == scales.storage.row_bytes:
        # A tile with one row for each group is spread over the quadrants by the compiler.
        rows = groups
    if data.shape[0] % _HEIGHT or scales.width != data.width or rows[-1] >= scales.shape[0]:
        raise shape_fault(f"{scales!r} does not hold the scales of {data!r}, in four partitions of each quadrant.")
    return rows


@instruction("dst", "dst_scale")
def quantize_mx(core: Core, dst: View, src: View, dst_scale: View) -> None:
    core.shared.made_scales = True
    height = src.shape[0]
    groups = core.floats(src).moved(lambda array: array.reshape(height // _HEIGHT, _HEIGHT, -1, _PACKED))
    largest = abs(groups.values).max(axis=(1, 3), keepdims=True)
    exponents = np.where(largest > 0, np.frexp(largest)[1] - dst.dtype.top_exponent, -_BIAS).clip(-_BIAS, _BIAS)
    marks = None if groups.marks is None else groups.all_marks.max(axis=(1, 3))
    words = packed(np.ldexp(groups.values, -exponents), dst.dtype).reshape(height, -1)
    core.write(dst, Data(words, None if marks is None else marks.repeat(_HEIGHT, axis=0)))
    rows = _scale_rows(dst, dst_scale)
    codes, code_marks = np.zeros((2, dst_scale.shape[0], dst_scale.width), np.uint8)
    codes[rows], code_marks[rows] = exponents[:, 0, :, 0] + _BIAS, 0 if marks is None else marks
    written = Data(np.isin(np.arange(len(codes)), rows)[:, None])
    core.write(dst_scale, Data(codes.view(dst_scale.dtype.numpy), code_marks), where=written, is_computed=False)


def _dequantized(core: Core, data: View, scales: View) -> Data:
    rows = _scale_rows(data, scales).repeat(_HEIGHT)
    words, codes = core.rows(data), core.rows(scales).moved(lambda array: array[rows])
    exponents = codes.values.view(np.uint8).astype(np.int32) - _BIAS
    marks = joined(words.marks, codes.marks)
    values = np.ldexp(unpacked(words.values, data.dtype), exponents[..., None])
    result = Data(values, None if marks is None else marks[..., None])
    return result.moved(lambda array: array.transpose(0, 2, 1).reshape(-1, data.width))


@instruction(merges=may_add)
def nc_matmul_mx(
    core: Core,
    dst: View,
    stationary: View,
    moving: View,
    stationary_scale: View,
    moving_scale: View,
    tile_position: Any = None,
    tile_size: Any = None,
    accumulate: Any = None,
) -> None:
    left, right = _dequantized(core, stationary, stationary_scale), _dequantized(core, moving, moving_scale)
    add_up(core, dst, product(left, right), accumulate)
