"""Two transposes: between free axes, and between the partition axis and a free axis.

It passes `nki-docs check` and `nki-docs dry-run`. It has not been compiled, nor run in the AWS simulator.
"""

import nki
import nki.isa as nisa
import nki.language as nl
import numpy as np


@nki.jit
def swap_last_axes(x: nl.NkiTensor) -> nl.NkiTensor:
    """[batch, height, width] to [batch, width, height]. Each matrix stays in its own partition."""
    batch, height, width = x.shape
    out = nl.ndarray((batch, width, height), dtype=x.dtype, buffer=nl.shared_hbm)
    for first in range(0, batch, nl.tile_size.pmax):
        count = min(nl.tile_size.pmax, batch - first)
        tile = nl.ndarray((count, height, width), dtype=x.dtype, buffer=nl.sbuf)
        nisa.dma_copy(dst=tile, src=x[first : first + count, :, :])
        swapped = nl.ndarray((count, width, height), dtype=x.dtype, buffer=nl.sbuf)
        nisa.tensor_copy(dst=swapped, src=tile.permute((0, 2, 1)))
        nisa.dma_copy(dst=out[first : first + count, :, :], src=swapped)
    return out


def transpose_into(out: nl.NkiTensor, x: nl.NkiTensor) -> None:
    """out = x.T, on the Tensor Engine. Both are in HBM, and at most 128 by 128."""
    tile = nl.ndarray(x.shape, dtype=x.dtype, buffer=nl.sbuf)
    nisa.dma_copy(dst=tile, src=x)
    psum_type = x.dtype
    if nisa.get_nc_version() == nisa.nc_version.gen2:  # Trn1's Tensor Engine writes only float32
        psum_type = nl.float32
    turned = nl.ndarray(out.shape, dtype=psum_type, buffer=nl.psum)
    nisa.nc_transpose(dst=turned, data=tile, engine=nisa.engine.tensor)
    staged = nl.ndarray(out.shape, dtype=x.dtype, buffer=nl.sbuf)
    nisa.tensor_copy(dst=staged, src=turned)  # DMA cannot read PSUM
    nisa.dma_copy(dst=out, src=staged)


@nki.jit
def transpose(x: nl.NkiTensor) -> nl.NkiTensor:
    """x.T, for a matrix of any size."""
    height, width = x.shape
    side = nl.tile_size.pmax
    out = nl.ndarray((width, height), dtype=x.dtype, buffer=nl.shared_hbm)
    for top in range(0, height, side):
        rows = slice(top, min(top + side, height))
        for left in range(0, width, side):
            cols = slice(left, min(left + side, width))
            transpose_into(out[cols, rows], x[rows, cols])
    return out


def reference(x: np.ndarray) -> np.ndarray:
    return np.swapaxes(x, -1, -2)


def main() -> None:
    rng = np.random.default_rng(0)
    stack = rng.standard_normal((150, 12, 20), dtype=np.float32)
    np.testing.assert_array_equal(nki.simulate(swap_last_axes)(stack), reference(stack))
    matrix = rng.standard_normal((200, 300), dtype=np.float32)
    np.testing.assert_array_equal(nki.simulate(transpose)(matrix), reference(matrix))
    print("swap_last_axes and transpose match NumPy")


if __name__ == "__main__":
    main()
