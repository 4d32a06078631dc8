"""Symmetric int8 quantization with one scale for the whole matrix, taken from its largest magnitude.

It passes `nki-docs check` and `nki-docs dry-run`. It has not been compiled, nor run in the AWS simulator.
"""

import nki
import nki.isa as nisa
import nki.language as nl
import numpy as np


def global_absmax(x: nl.NkiTensor, tile_width: int) -> nl.NkiTensor:
    """max(abs(x)) of a matrix in HBM, as a [1, 1] float32 tile."""
    height, width = x.shape
    peaks = nl.ndarray((nl.tile_size.pmax, 1), dtype=nl.float32, buffer=nl.sbuf)
    nisa.memset(dst=peaks, value=0.0)  # also covers partitions that no row reaches
    for top in range(0, height, nl.tile_size.pmax):
        count = min(nl.tile_size.pmax, height - top)
        running = peaks[0:count, :]
        for left in range(0, width, tile_width):
            source = x[top : top + count, left : min(left + tile_width, width)]
            tile = nl.ndarray(source.shape, dtype=x.dtype, buffer=nl.sbuf)
            nisa.dma_copy(dst=tile, src=source)
            nisa.activation(dst=tile, op=nl.abs, data=tile)
            tile_peaks = nl.ndarray((count, 1), dtype=nl.float32, buffer=nl.sbuf)
            nisa.tensor_reduce(dst=tile_peaks, op=nl.maximum, data=tile, axis=1, keepdims=True)
            nisa.tensor_tensor(dst=running, data1=running, data2=tile_peaks, op=nl.maximum)

    # tensor_reduce cannot cross partitions.
    peak = nl.ndarray((1, 1), dtype=nl.float32, buffer=nl.sbuf)
    nisa.tensor_partition_reduce(dst=peak, op=nl.maximum, data=peaks)
    return peak


def scale_into(out: nl.NkiTensor, x: nl.NkiTensor, factor: nl.NkiTensor, tile_width: int) -> None:
    """out = x * factor, cast to the type of out. factor is a [1, 1] float32 tile."""
    height, width = x.shape
    factors = nl.broadcast_to(factor, (nl.tile_size.pmax, 1))
    for top in range(0, height, nl.tile_size.pmax):
        count = min(nl.tile_size.pmax, height - top)
        for left in range(0, width, tile_width):
            right = min(left + tile_width, width)
            tile = nl.ndarray((count, right - left), dtype=x.dtype, buffer=nl.sbuf)
            nisa.dma_copy(dst=tile, src=x[top : top + count, left:right])
            # The cast to an integer rounds to nearest, ties to even, and saturates.
            codes = nl.ndarray(tile.shape, dtype=out.dtype, buffer=nl.sbuf)
            nisa.tensor_scalar(dst=codes, data=tile, op0=nl.multiply, operand0=factors[0:count, :])
            nisa.dma_copy(dst=out[top : top + count, left:right], src=codes)


@nki.jit
def quantize(x: nl.NkiTensor, tile_width: int = 2048) -> tuple:
    """Returns int8 codes and a [1, 1] float32 scale, with x close to codes * scale."""
    codes = nl.ndarray(x.shape, dtype=nl.int8, buffer=nl.shared_hbm)
    scale_out = nl.ndarray((1, 1), dtype=nl.float32, buffer=nl.shared_hbm)
    peak = global_absmax(x, tile_width)

    # The floor keeps the reciprocal finite when x is all zeros.
    scale = nl.ndarray((1, 1), dtype=nl.float32, buffer=nl.sbuf)
    nisa.tensor_scalar(dst=scale, data=peak, op0=nl.maximum, operand0=1e-30, op1=nl.multiply, operand1=1.0 / 127)
    nisa.dma_copy(dst=scale_out, src=scale)

    factor = nl.ndarray((1, 1), dtype=nl.float32, buffer=nl.sbuf)
    nisa.reciprocal(dst=factor, data=scale)
    scale_into(codes, x, factor, tile_width)
    return codes, scale_out


def reference(x: np.ndarray) -> tuple[np.ndarray, float]:
    x = x.astype(np.float64)
    scale = max(float(np.abs(x).max()), 1e-30) / 127
    return np.rint(x / scale).astype(np.int8), scale


def main() -> None:
    x = np.random.default_rng(0).standard_normal((300, 2500), dtype=np.float32)
    expected_codes, expected_scale = reference(x)
    for tile_width in (512, 2048):
        codes, scale = nki.simulate(quantize)(x, tile_width=tile_width)
        np.testing.assert_allclose(scale, expected_scale, rtol=1e-5)
        # A value next to a tie may round the other way.
        np.testing.assert_allclose(codes, expected_codes, rtol=0, atol=1)
    print("quantize matches NumPy")


if __name__ == "__main__":
    main()
