"""tanh(x * gain + shift) in three forms: in thin tiles, in wide tiles, and with its two passes fused.

It passes `nki-docs check` and `nki-docs dry-run`. It has not been compiled, nor run in the AWS simulator.
"""

import nki
import nki.isa as nisa
import nki.language as nl
import numpy as np


def regions(x, height, width):
    """The (rows, columns) slices that cut a matrix into tiles."""
    found = []
    for top in range(0, x.shape[0], height):
        for left in range(0, x.shape[1], width):
            found.append((slice(top, min(top + height, x.shape[0])), slice(left, min(left + width, x.shape[1]))))
    return found


def load(source):
    tile = nl.ndarray(source.shape, dtype=source.dtype, buffer=nl.sbuf)
    nisa.dma_copy(dst=tile, src=source)
    return tile


def two_passes(x, gain, shift, height, width):
    """The first pass leaves its result in HBM for the second."""
    between = nl.ndarray(x.shape, dtype=x.dtype, buffer=nl.private_hbm)
    for region in regions(x, height, width):
        rows, columns = region
        tile = load(x[rows, columns])
        nisa.tensor_scalar(dst=tile, data=tile, op0=nl.multiply, operand0=gain, op1=nl.add, operand1=shift)
        nisa.dma_copy(dst=between[rows, columns], src=tile)
    out = nl.ndarray(x.shape, dtype=x.dtype, buffer=nl.shared_hbm)
    for region in regions(x, height, width):
        rows, columns = region
        tile = load(between[rows, columns])
        nisa.activation(dst=tile, op=nl.tanh, data=tile)
        nisa.dma_copy(dst=out[rows, columns], src=tile)
    return out


@nki.jit
def thin_tiles(x, gain, shift):
    return two_passes(x, gain, shift, 64, 128)


@nki.jit
def wide_tiles(x, gain, shift):
    return two_passes(x, gain, shift, 128, 2048)


@nki.jit
def fused_passes(x, gain, shift):
    out = nl.ndarray(x.shape, dtype=x.dtype, buffer=nl.shared_hbm)
    for region in regions(x, 128, 2048):
        rows, columns = region
        tile = load(x[rows, columns])
        nisa.tensor_scalar(dst=tile, data=tile, op0=nl.multiply, operand0=gain, op1=nl.add, operand1=shift)
        nisa.activation(dst=tile, op=nl.tanh, data=tile)
        nisa.dma_copy(dst=out[rows, columns], src=tile)
    return out


def reference(x, gain, shift):
    return np.tanh(x.astype(np.float64) * gain + shift)


def main():
    x = np.random.default_rng(0).standard_normal((150, 300), dtype=np.float32)
    for kernel in (thin_tiles, wide_tiles, fused_passes):
        np.testing.assert_allclose(nki.simulate(kernel)(x, 1.5, 0.25), reference(x, 1.5, 0.25), atol=1e-4)
    print("all three kernels match NumPy")


if __name__ == "__main__":
    main()
