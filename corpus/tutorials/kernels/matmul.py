"""Matrix multiplication in four steps. Each kernel takes a_t [K, M] and b [K, N], and returns a_t.T @ b.

It passes `nki-docs check` and `nki-docs dry-run`. It has not been compiled, nor run in the AWS simulator.
"""

import ml_dtypes
import nki
import nki.isa as nisa
import nki.language as nl
import numpy as np


def load(source: nl.NkiTensor) -> nl.NkiTensor:
    """Copies a view of HBM to a new SBUF tile."""
    tile = nl.ndarray(source.shape, dtype=source.dtype, buffer=nl.sbuf)
    nisa.dma_copy(dst=tile, src=source)
    return tile


def store(target: nl.NkiTensor, sums: nl.NkiTensor) -> None:
    """Casts float32 sums and writes them to HBM, by way of SBUF since DMA cannot read PSUM."""
    staged = nl.ndarray(target.shape, dtype=target.dtype, buffer=nl.sbuf)
    nisa.tensor_copy(dst=staged, src=sums)
    nisa.dma_copy(dst=target, src=staged)


def new_output(a_t: nl.NkiTensor, b: nl.NkiTensor) -> nl.NkiTensor:
    assert a_t.shape[0] == b.shape[0], "K differs; is the left matrix transposed?"
    return nl.ndarray((a_t.shape[1], b.shape[1]), dtype=a_t.dtype, buffer=nl.shared_hbm)


@nki.jit
def matmul_one_tile(a_t: nl.NkiTensor, b: nl.NkiTensor) -> nl.NkiTensor:
    """One instruction: K and M up to 128, N up to 512."""
    out = new_output(a_t, b)
    sums = nl.ndarray(out.shape, dtype=nl.float32, buffer=nl.psum)
    nisa.nc_matmul(dst=sums, stationary=load(a_t), moving=load(b), accumulate=False)
    store(out, sums)
    return out


@nki.jit
def matmul_tiled(a_t: nl.NkiTensor, b: nl.NkiTensor) -> nl.NkiTensor:
    """Any size. Every instruction loads both of its operands."""
    out = new_output(a_t, b)
    height, width = out.shape
    depth = b.shape[0]
    for top in range(0, height, nl.tile_size.gemm_stationary_fmax):
        rows = slice(top, min(top + nl.tile_size.gemm_stationary_fmax, height))
        for left in range(0, width, nl.tile_size.gemm_moving_fmax):
            cols = slice(left, min(left + nl.tile_size.gemm_moving_fmax, width))
            target = out[rows, cols]
            sums = nl.ndarray(target.shape, dtype=nl.float32, buffer=nl.psum)
            for k in range(0, depth, nl.tile_size.pmax):
                inner = slice(k, min(k + nl.tile_size.pmax, depth))
                a_tile = load(a_t[inner, rows])
                b_tile = load(b[inner, cols])
                nisa.nc_matmul(dst=sums, stationary=a_tile, moving=b_tile, accumulate=k > 0)
            store(target, sums)
    return out


def load_strip(source: nl.NkiTensor) -> list:
    """Loads a [K, width] view of HBM as a list of tiles, 128 of K in each."""
    depth = source.shape[0]
    strip = []
    for k in range(0, depth, nl.tile_size.pmax):
        strip.append(load(source[k : min(k + nl.tile_size.pmax, depth), :]))
    return strip


def multiply_strips(a_strip: list, b_strip: list, top: int, left: int) -> nl.NkiTensor:
    """The PSUM tile of the strips' product whose corner is (top, left)."""
    bottom = min(top + nl.tile_size.gemm_stationary_fmax, a_strip[0].shape[1])
    right = min(left + nl.tile_size.gemm_moving_fmax, b_strip[0].shape[1])
    sums = nl.ndarray((bottom - top, right - left), dtype=nl.float32, buffer=nl.psum)
    for k in range(len(a_strip)):
        a_tile = a_strip[k][:, top:bottom]
        b_tile = b_strip[k][:, left:right]
        nisa.nc_matmul(dst=sums, stationary=a_tile, moving=b_tile, accumulate=k > 0)
    return sums


@nki.jit
def matmul_hoisted(a_t: nl.NkiTensor, b: nl.NkiTensor) -> nl.NkiTensor:
    """Reads a_t once: a strip of it stays in SBUF for a whole row of output tiles."""
    out = new_output(a_t, b)
    height, width = out.shape
    for top in range(0, height, nl.tile_size.gemm_stationary_fmax):
        rows = slice(top, min(top + nl.tile_size.gemm_stationary_fmax, height))
        a_strip = load_strip(a_t[:, rows])
        for left in range(0, width, nl.tile_size.gemm_moving_fmax):
            cols = slice(left, min(left + nl.tile_size.gemm_moving_fmax, width))
            b_strip = load_strip(b[:, cols])
            store(out[rows, cols], multiply_strips(a_strip, b_strip, 0, 0))
    return out


def multiply_block(out: nl.NkiTensor, a_t: nl.NkiTensor, b: nl.NkiTensor, block_k: int) -> None:
    """out = a_t.T @ b for one output block, whose float32 totals stay in SBUF until K is done."""
    height, width = out.shape
    depth = b.shape[0]
    tile_m = nl.tile_size.gemm_stationary_fmax
    totals = []  # one tile for each 128 rows, as wide as the block, so that it leaves in one DMA
    for top in range(0, height, tile_m):
        band = nl.ndarray((min(tile_m, height - top), width), dtype=nl.float32, buffer=nl.sbuf)
        nisa.memset(dst=band, value=0.0)
        totals.append(band)

    for k in range(0, depth, block_k):
        inner = slice(k, min(k + block_k, depth))
        a_strip = load_strip(a_t[inner, :])
        b_strip = load_strip(b[inner, :])
        for top in range(0, height, tile_m):
            for left in range(0, width, nl.tile_size.gemm_moving_fmax):
                sums = multiply_strips(a_strip, b_strip, top, left)
                total = totals[top // tile_m][:, left : left + sums.shape[1]]
                nisa.tensor_tensor(dst=total, data1=total, data2=sums, op=nl.add)

    for top in range(0, height, tile_m):
        store(out[top : min(top + tile_m, height), :], totals[top // tile_m])


@nki.jit
def matmul_blocked(
    a_t: nl.NkiTensor, b: nl.NkiTensor, block_m: int = 2048, block_n: int = 1024, block_k: int = 1024
) -> nl.NkiTensor:
    """Reuses each load across a block of output. The block sizes, in elements, set the use of SBUF."""
    out = new_output(a_t, b)
    height, width = out.shape
    for top in range(0, height, block_m):
        rows = slice(top, min(top + block_m, height))
        for left in range(0, width, block_n):
            cols = slice(left, min(left + block_n, width))
            multiply_block(out[rows, cols], a_t[:, rows], b[:, cols], block_k)
    return out


def reference(a_t: np.ndarray, b: np.ndarray) -> np.ndarray:
    return a_t.astype(np.float32).T @ b.astype(np.float32)


def main() -> None:
    rng = np.random.default_rng(0)
    cases = [
        (matmul_one_tile, 100, 120, 500),
        (matmul_tiled, 200, 300, 700),
        (matmul_hoisted, 200, 300, 700),
        (matmul_blocked, 200, 1100, 1100),
    ]
    for kernel, m, k, n in cases:
        a_t = rng.standard_normal((k, m)).astype(ml_dtypes.bfloat16)
        b = rng.standard_normal((k, n)).astype(ml_dtypes.bfloat16)
        product = nki.simulate(kernel)(a_t, b).astype(np.float32)
        np.testing.assert_allclose(product, reference(a_t, b), rtol=1e-2, atol=1e-3)
    print("all four kernels match NumPy")


if __name__ == "__main__":
    main()
