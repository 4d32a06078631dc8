"""Quantization to FP8 with one scale for each row, taken from the row's largest magnitude.

It passes `nki-docs check` and `nki-docs dry-run`. It has not been compiled, nor run in the AWS simulator.
"""

import ml_dtypes
import nki
import nki.isa as nisa
import nki.language as nl
import numpy as np

FP8_MAX = 240.0  # of nl.float8_e4m3; the 448 of GPU code belongs to float8_e4m3fn


def row_scales(tile):
    """max(abs(row)) / 240 for each row of an SBUF tile, as a float32 column."""
    sizes = nl.ndarray(tile.shape, dtype=tile.dtype, buffer=nl.sbuf)
    nisa.activation(dst=sizes, op=nl.abs, data=tile)
    scales = nl.ndarray((tile.shape[0], 1), dtype=nl.float32, buffer=nl.sbuf)
    nisa.tensor_reduce(dst=scales, op=nl.maximum, data=sizes, axis=1, keepdims=True)
    # The floor keeps the reciprocal finite for a row of zeros.
    nisa.tensor_scalar(dst=scales, data=scales, op0=nl.maximum, operand0=1e-12, op1=nl.multiply, operand1=1 / FP8_MAX)
    return scales


def to_fp8(tile, scales):
    """tile / scales. The type of dst does the cast."""
    factors = nl.ndarray(scales.shape, dtype=nl.float32, buffer=nl.sbuf)
    nisa.reciprocal(dst=factors, data=scales)
    codes = nl.ndarray(tile.shape, dtype=nl.float8_e4m3, buffer=nl.sbuf)
    nisa.tensor_scalar(dst=codes, data=tile, op0=nl.multiply, operand0=factors)
    return codes


@nki.jit
def quantize_rows(x):
    """Returns FP8 codes and float32 [rows, 1] scales, with x close to codes * scales."""
    height, width = x.shape
    codes = nl.ndarray(x.shape, dtype=nl.float8_e4m3, buffer=nl.shared_hbm)
    scales = nl.ndarray((height, 1), dtype=nl.float32, buffer=nl.shared_hbm)
    for top in range(0, height, nl.tile_size.pmax):
        bottom = min(top + nl.tile_size.pmax, height)
        tile = nl.ndarray((bottom - top, width), dtype=x.dtype, buffer=nl.sbuf)
        nisa.dma_copy(dst=tile, src=x[top:bottom, :])
        tile_scales = row_scales(tile)
        nisa.dma_copy(dst=codes[top:bottom, :], src=to_fp8(tile, tile_scales))
        nisa.dma_copy(dst=scales[top:bottom, :], src=tile_scales)
    return codes, scales


def reference(x):
    """The codes are left unrounded."""
    x = x.astype(np.float64)
    scales = np.maximum(np.abs(x).max(axis=1, keepdims=True), 1e-12) / FP8_MAX
    return x / scales, scales


def main():
    x = np.random.default_rng(0).standard_normal((300, 1000)).astype(ml_dtypes.bfloat16)
    codes, scales = nki.simulate(quantize_rows)(x)
    expected_codes, expected_scales = reference(x)
    np.testing.assert_allclose(scales, expected_scales, rtol=1e-5)
    # Three bits of mantissa round by up to one part in 16.
    np.testing.assert_allclose(codes.astype(np.float32), expected_codes, rtol=1 / 16, atol=1e-3)
    print("quantize_rows matches NumPy")


if __name__ == "__main__":
    main()
