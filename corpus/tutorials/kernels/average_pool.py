"""2D average pooling over square windows that do not overlap.

It passes `nki-docs check` and `nki-docs dry-run`. It has not been compiled, nor run in the AWS simulator.
"""

import nki
import nki.isa as nisa
import nki.language as nl
import numpy as np


def pool_into(out: nl.NkiTensor, x: nl.NkiTensor, window: int) -> None:
    """Pools x into out. Both are in HBM, with at most 128 channels, and x holds whole windows only."""
    channels, height, width = out.shape
    tile = nl.ndarray(x.shape, dtype=x.dtype, buffer=nl.sbuf)
    nisa.dma_copy(dst=tile, src=x)

    # Views move no data. The two axes inside a window go last, where they can be reduced.
    windows = tile.reshape((channels, height, window, width, window)).permute((0, 1, 3, 2, 4))
    sums = nl.ndarray(out.shape, dtype=nl.float32, buffer=nl.sbuf)
    nisa.tensor_reduce(dst=sums, op=nl.add, data=windows, axis=(3, 4))

    means = nl.ndarray(out.shape, dtype=out.dtype, buffer=nl.sbuf)
    nisa.tensor_scalar(dst=means, data=sums, op0=nl.multiply, operand0=1.0 / (window * window))
    nisa.dma_copy(dst=out, src=means)


@nki.jit
def average_pool(x: nl.NkiTensor, window: int, band: int = 8) -> nl.NkiTensor:
    """[channels, H, W] to [channels, H // window, W // window], `band` output rows at a time."""
    channels = x.shape[0]
    height = x.shape[1] // window
    width = x.shape[2] // window
    assert min(height, width) > 0, "the window is larger than the image"
    out = nl.ndarray((channels, height, width), dtype=x.dtype, buffer=nl.shared_hbm)
    for first in range(0, channels, nl.tile_size.pmax):
        group = slice(first, min(first + nl.tile_size.pmax, channels))
        for top in range(0, height, band):
            bottom = min(top + band, height)
            pixels = x[group, top * window : bottom * window, 0 : width * window]
            pool_into(out[group, top:bottom, :], pixels, window)
    return out


def reference(x: np.ndarray, window: int) -> np.ndarray:
    windows = np.lib.stride_tricks.sliding_window_view(x, (window, window), axis=(1, 2))
    return windows[:, ::window, ::window].mean(axis=(3, 4))


def main() -> None:
    x = np.random.default_rng(0).standard_normal((130, 31, 29), dtype=np.float32)
    np.testing.assert_allclose(nki.simulate(average_pool)(x, window=3), reference(x, 3), atol=1e-5)
    print("average_pool matches NumPy")


if __name__ == "__main__":
    main()
