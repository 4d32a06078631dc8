"""An FP8 matmul with a scale for each row and each column, in the Tensor Engine's double-row mode.

It passes `nki-docs check` and `nki-docs dry-run`. It has not been compiled, nor run in the AWS simulator.
"""

import ml_dtypes
import nki
import nki.isa as nisa
import nki.language as nl
import numpy as np

TILE = 128
MOVING = 512  # columns of b in one matmul


def load_strip(source, double_row):
    """A [K, width] view of HBM as a list of tiles: [128, 2, width] while 256 of K remain, then plain ones."""
    depth, width = source.shape
    paired = 0
    if double_row:
        paired = depth - depth % (2 * TILE)
    padded = (width + 15) // 16 * 16  # the step between the two halves of K
    strip = []
    for k in range(0, paired, 2 * TILE):
        tile = nl.ndarray((TILE, 2, padded), dtype=source.dtype, buffer=nl.sbuf)[:, :, 0:width]
        nisa.dma_copy(dst=tile[:, 0, :], src=source[k : k + TILE, :])
        nisa.dma_copy(dst=tile[:, 1, :], src=source[k + TILE : k + 2 * TILE, :])
        strip.append(tile)
    for k in range(paired, depth, TILE):
        tile = nl.ndarray((min(TILE, depth - k), width), dtype=source.dtype, buffer=nl.sbuf)
        nisa.dma_copy(dst=tile, src=source[k : k + tile.shape[0], :])
        strip.append(tile)
    return strip


def multiply_strips(sums, a_strip, b_strip, rows, columns):
    """sums = those rows and columns of a.T @ b. The sums are float32, in PSUM."""
    for k in range(len(a_strip)):
        a, b = a_strip[k], b_strip[k]
        if len(a.shape) == 3:
            mode = nisa.matmul_perf_mode.double_row
            nisa.nc_matmul(sums, a[:, :, rows], b[:, :, columns], accumulate=k > 0, perf_mode=mode)
        else:
            nisa.nc_matmul(sums, a[:, rows], b[:, columns], accumulate=k > 0)


def dequantize(dst, sums, row_scales, column_scales):
    """dst = sums * row_scales * column_scales, in the instruction that empties PSUM."""
    nisa.scalar_tensor_tensor(
        dst=dst, data=sums, op0=nl.multiply, operand0=row_scales, op1=nl.multiply, operand1=column_scales
    )


def multiply_block(out, a_strip, b_strip, a_scales, column_scales):
    """Fills one block of the product. Each 128 rows of it leave in one DMA."""
    height, width = out.shape
    for top in range(0, height, TILE):
        count = min(TILE, height - top)
        row_scales = nl.ndarray((count, 1), dtype=nl.float32, buffer=nl.sbuf)
        nisa.dma_copy(dst=row_scales, src=a_scales[top : top + count, :])
        result = nl.ndarray((count, width), dtype=out.dtype, buffer=nl.sbuf)
        for left in range(0, width, MOVING):
            right = min(left + MOVING, width)
            columns = slice(left, right)
            sums = nl.ndarray((count, right - left), dtype=nl.float32, buffer=nl.psum)
            multiply_strips(sums, a_strip, b_strip, slice(top, top + count), columns)
            dequantize(result[:, columns], sums, row_scales, column_scales[0:count, columns])
        nisa.dma_copy(dst=out[top : top + count, :], src=result)


@nki.jit
def fp8_matmul(a_t, a_scales, b, b_scales, double_row=True, block=2048):
    """(a_t.T * a_scales) @ (b * b_scales.T) in bfloat16. a_t is [K, M], b [K, N], the scales [M, 1] and [N, 1]."""
    assert a_t.shape[0] == b.shape[0], "K differs; is the left matrix transposed?"
    height, width = a_t.shape[1], b.shape[1]
    out = nl.ndarray((height, width), dtype=nl.bfloat16, buffer=nl.shared_hbm)
    for left in range(0, width, block):
        right = min(left + block, width)
        b_strip = load_strip(b[:, left:right], double_row)
        column_scales = nl.ndarray((TILE, right - left), dtype=nl.float32, buffer=nl.sbuf)
        nisa.dma_copy(dst=column_scales, src=b_scales.ap([[0, TILE], [1, right - left]], offset=left))
        for top in range(0, height, block):
            rows = slice(top, min(top + block, height))
            a_strip = load_strip(a_t[:, rows], double_row)
            multiply_block(out[rows, left:right], a_strip, b_strip, a_scales[rows, :], column_scales)
    return out


def reference(a_t, a_scales, b, b_scales, double_row=True):
    return (a_t.astype(np.float32).T * a_scales) @ (b.astype(np.float32) * b_scales.T)


def main():
    rng = np.random.default_rng(0)
    a_t = rng.uniform(-240, 240, (600, 200)).astype(ml_dtypes.float8_e4m3)
    b = rng.uniform(-240, 240, (600, 700)).astype(ml_dtypes.float8_e4m3)
    a_scales, b_scales = (rng.random((count, 1), dtype=np.float32) / 240 for count in (200, 700))
    result = nki.simulate(fp8_matmul)(a_t, a_scales, b, b_scales).astype(np.float32)
    np.testing.assert_allclose(result, reference(a_t, a_scales, b, b_scales), rtol=1e-2, atol=1e-3)
    print("fp8_matmul matches NumPy")


if __name__ == "__main__":
    main()
