"""Element-wise addition of two matrices.

It passes `nki-docs check` and `nki-docs dry-run`. It has not been compiled, nor run in the AWS simulator.
"""

import nki
import nki.isa as nisa
import nki.language as nl
import numpy as np


@nki.jit
def add_one_tile(x: nl.NkiTensor, y: nl.NkiTensor) -> nl.NkiTensor:
    """x + y, for matrices that fit one tile."""
    assert x.shape == y.shape, "the shapes differ"
    assert x.shape[0] <= nl.tile_size.pmax, "too many rows for one tile"
    out = nl.ndarray(x.shape, dtype=x.dtype, buffer=nl.shared_hbm)
    add_into(out, x, y)
    return out


def add_into(out: nl.NkiTensor, x: nl.NkiTensor, y: nl.NkiTensor) -> None:
    """out = x + y. All three are in HBM, and no larger than a tile."""
    first = nl.ndarray(x.shape, dtype=x.dtype, buffer=nl.sbuf)
    second = nl.ndarray(y.shape, dtype=y.dtype, buffer=nl.sbuf)
    total = nl.ndarray(out.shape, dtype=out.dtype, buffer=nl.sbuf)
    nisa.dma_copy(dst=first, src=x)
    nisa.dma_copy(dst=second, src=y)
    nisa.tensor_tensor(dst=total, data1=first, data2=second, op=nl.add)
    nisa.dma_copy(dst=out, src=total)


@nki.jit
def add(x: nl.NkiTensor, y: nl.NkiTensor, tile_width: int = 2048) -> nl.NkiTensor:
    """x + y, for matrices of any size."""
    assert x.shape == y.shape, "the shapes differ"
    height, width = x.shape
    out = nl.ndarray(x.shape, dtype=x.dtype, buffer=nl.shared_hbm)
    for top in range(0, height, nl.tile_size.pmax):
        rows = slice(top, min(top + nl.tile_size.pmax, height))
        for left in range(0, width, tile_width):
            cols = slice(left, min(left + tile_width, width))
            add_into(out[rows, cols], x[rows, cols], y[rows, cols])
    return out


def reference(x: np.ndarray, y: np.ndarray) -> np.ndarray:
    return x + y


def main() -> None:
    x, y = np.random.default_rng(0).standard_normal((2, 300, 2500), dtype=np.float32)
    np.testing.assert_allclose(nki.simulate(add)(x, y), reference(x, y), rtol=1e-6)
    print("add matches NumPy")


if __name__ == "__main__":
    main()
