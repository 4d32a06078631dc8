"""Subtracts each row's mean, on both cores of a Logical NeuronCore (Trn2 or Trn3), in two ways.

It passes `nki-docs check` and `nki-docs dry-run`. It has not been compiled, nor run in the AWS simulator.
"""

import nki
import nki.isa as nisa
import nki.language as nl
import numpy as np


def my_share(size: int) -> tuple:
    """This core's start and stop within range(size). The shares differ by at most one."""
    cores = nl.num_programs()
    core = nl.program_id(0)
    assert size >= cores, "a core would have no work"
    return size * core // cores, size * (core + 1) // cores


def load_and_sum(source: nl.NkiTensor) -> tuple:
    """An SBUF copy of a view of HBM, and the float32 sum of each of its rows."""
    tile = nl.ndarray(source.shape, dtype=source.dtype, buffer=nl.sbuf)
    nisa.dma_copy(dst=tile, src=source)
    sums = nl.ndarray((source.shape[0], 1), dtype=nl.float32, buffer=nl.sbuf)
    nisa.tensor_reduce(dst=sums, op=nl.add, data=tile, axis=1, keepdims=True)
    return tile, sums


def store_centered(target: nl.NkiTensor, tile: nl.NkiTensor, sums: nl.NkiTensor, width: int) -> None:
    """target = tile - sums / width. Overwrites tile and sums."""
    nisa.tensor_scalar(dst=sums, data=sums, op0=nl.multiply, operand0=1.0 / width)
    nisa.tensor_scalar(dst=tile, data=tile, op0=nl.subtract, operand0=sums)
    nisa.dma_copy(dst=target, src=tile)


@nki.jit
def center_split_rows(x: nl.NkiTensor) -> nl.NkiTensor:
    """Each core takes half of the rows, so the cores never talk."""
    out = nl.ndarray(x.shape, dtype=x.dtype, buffer=nl.shared_hbm)
    start, stop = my_share(x.shape[0])
    for top in range(start, stop, nl.tile_size.pmax):
        rows = slice(top, min(top + nl.tile_size.pmax, stop))
        tile, sums = load_and_sum(x[rows, :])
        store_centered(out[rows, :], tile, sums, x.shape[1])
    return out


@nki.jit
def center_split_columns(x: nl.NkiTensor) -> nl.NkiTensor:
    """Each core takes half of the columns, and they swap partial sums."""
    height, width = x.shape
    out = nl.ndarray(x.shape, dtype=x.dtype, buffer=nl.shared_hbm)
    left, right = my_share(width)
    for top in range(0, height, nl.tile_size.pmax):
        rows = slice(top, min(top + nl.tile_size.pmax, height))
        tile, sums = load_and_sum(x[rows, left:right])
        if nl.num_programs() == 2:
            other = 1 - nl.program_id(0)
            theirs = nl.ndarray(sums.shape, dtype=nl.float32, buffer=nl.sbuf)
            nisa.sendrecv(src=sums, dst=theirs, send_to_rank=other, recv_from_rank=other, pipe_id=0)
            both = nl.ndarray(sums.shape, dtype=nl.float32, buffer=nl.sbuf)
            nisa.tensor_tensor(dst=both, data1=sums, data2=theirs, op=nl.add)
            sums = both
        store_centered(out[rows, left:right], tile, sums, width)
    return out


def reference(x: np.ndarray) -> np.ndarray:
    return x - x.mean(axis=1, keepdims=True)


def main() -> None:
    x = np.random.default_rng(0).random((301, 777), dtype=np.float32)
    for kernel in (center_split_rows, center_split_columns):
        for cores in (1, 2):
            np.testing.assert_allclose(nki.simulate(kernel[cores])(x), reference(x), atol=1e-5)
    print("both kernels match NumPy, on one core and on two")


if __name__ == "__main__":
    main()
