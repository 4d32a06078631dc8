"""One streaming loop, silu(x), in three forms: one buffer, two buffers, and a new tile on every pass.

It passes `nki-docs check` and `nki-docs dry-run`. It has not been compiled, nor run in the AWS simulator.
"""

import nki
import nki.isa as nisa
import nki.language as nl
import numpy as np

TILE = 128


def load_rows(buffer, x, top):
    """Starts the load of up to 128 rows of x into the buffer."""
    count = min(TILE, x.shape[0] - top)
    nisa.dma_copy(dst=buffer[0:count, :], src=x[top : top + count, :])


def compute_and_store(out, result, buffer, top):
    count = min(TILE, out.shape[0] - top)
    nisa.activation(dst=result[0:count, :], op=nl.silu, data=buffer[0:count, :])
    nisa.dma_copy(dst=out[top : top + count, :], src=result[0:count, :])


def new_buffer(x):
    return nl.ndarray((TILE, x.shape[1]), dtype=x.dtype, buffer=nl.sbuf)


@nki.jit
def single_buffered(x):
    """Each load must wait until the pass before has read the buffer."""
    out = nl.ndarray(x.shape, dtype=x.dtype, buffer=nl.shared_hbm)
    buffer, result = new_buffer(x), new_buffer(x)
    for top in range(0, x.shape[0], TILE):
        load_rows(buffer, x, top)
        compute_and_store(out, result, buffer, top)
    return out


@nki.jit
def double_buffered(x):
    """The next tile loads into one buffer while this tile is read from the other."""
    out = nl.ndarray(x.shape, dtype=x.dtype, buffer=nl.shared_hbm)
    buffers = [new_buffer(x), new_buffer(x)]
    results = [new_buffer(x), new_buffer(x)]
    load_rows(buffers[0], x, 0)
    for top in range(0, x.shape[0], TILE):
        turn = top // TILE % 2
        if top + TILE < x.shape[0]:
            load_rows(buffers[1 - turn], x, top + TILE)
        compute_and_store(out, results[turn], buffers[turn], top)
    return out


@nki.jit
def fresh_tiles(x):
    """No pass shares a tile with another, so the compiler chooses how many are in flight."""
    out = nl.ndarray(x.shape, dtype=x.dtype, buffer=nl.shared_hbm)
    for top in range(0, x.shape[0], TILE):
        buffer, result = new_buffer(x), new_buffer(x)
        load_rows(buffer, x, top)
        compute_and_store(out, result, buffer, top)
    return out


def reference(x):
    x = x.astype(np.float64)
    return x / (1 + np.exp(-x))


def main():
    x = np.random.default_rng(0).standard_normal((700, 300), dtype=np.float32)
    for kernel in (single_buffered, double_buffered, fresh_tiles):
        np.testing.assert_allclose(nki.simulate(kernel)(x), reference(x), atol=1e-4)
    print("all three kernels match NumPy")


if __name__ == "__main__":
    main()
