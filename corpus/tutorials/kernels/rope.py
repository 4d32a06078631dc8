"""Rotary position embedding, with the pairs in two halves or interleaved.

It passes `nki-docs check` and `nki-docs dry-run`. It has not been compiled, nor run in the AWS simulator.
"""

import nki
import nki.isa as nisa
import nki.language as nl
import numpy as np


def load_for_heads(table, heads):
    """Loads a [tokens, half] view of HBM, and views it as [tokens, heads, half] with no copy."""
    count, half = table.shape
    tile = nl.ndarray((count, half), dtype=table.dtype, buffer=nl.sbuf)
    nisa.dma_copy(dst=tile, src=table)
    return tile.ap([[half, count], [0, heads], [1, half]])


def pairs(tile, interleaved):
    """Two views of a [tokens, heads, depth] tile: the first of each pair, and the second."""
    depth = tile.shape[2]
    if interleaved:
        return tile[:, :, 0:depth:2], tile[:, :, 1:depth:2]
    return tile[:, :, 0 : depth // 2], tile[:, :, depth // 2 : depth]


def combine(dst, x, cos, op, y, sin):
    """dst = op(x * cos, y * sin), rounded once."""
    straight = nl.ndarray(dst.shape, dtype=nl.float32, buffer=nl.sbuf)
    nisa.tensor_tensor(dst=straight, data1=x, data2=cos, op=nl.multiply)
    crossed = nl.ndarray(dst.shape, dtype=nl.float32, buffer=nl.sbuf)
    nisa.tensor_tensor(dst=crossed, data1=y, data2=sin, op=nl.multiply)
    nisa.tensor_tensor(dst=dst, data1=straight, data2=crossed, op=op)


def rotate(tile, cos, sin, interleaved):
    """Turns each pair (a, b) into (a cos - b sin, b cos + a sin)."""
    result = nl.ndarray(tile.shape, dtype=tile.dtype, buffer=nl.sbuf)
    a, b = pairs(tile, interleaved)
    new_a, new_b = pairs(result, interleaved)
    combine(new_a, a, cos, nl.subtract, b, sin)
    combine(new_b, b, cos, nl.add, a, sin)
    return result


@nki.jit
def rope(x, cos, sin, interleaved=False):
    """x is [tokens, heads, depth]. cos and sin are [tokens, depth / 2], a row for each token's position."""
    tokens, heads, depth = x.shape
    assert depth % 2 == 0 and cos.shape == (tokens, depth // 2), "cos and sin need one angle for each pair"
    out = nl.ndarray(x.shape, dtype=x.dtype, buffer=nl.shared_hbm)
    for top in range(0, tokens, nl.tile_size.pmax):
        bottom = min(top + nl.tile_size.pmax, tokens)
        tile = nl.ndarray((bottom - top, heads, depth), dtype=x.dtype, buffer=nl.sbuf)
        nisa.dma_copy(dst=tile, src=x[top:bottom, :, :])
        cosines = load_for_heads(cos[top:bottom, :], heads)
        sines = load_for_heads(sin[top:bottom, :], heads)
        nisa.dma_copy(dst=out[top:bottom, :, :], src=rotate(tile, cosines, sines, interleaved))
    return out


def reference(x, cos, sin, interleaved=False):
    half = x.shape[2] // 2
    first, second = (np.s_[..., 0::2], np.s_[..., 1::2]) if interleaved else (np.s_[..., :half], np.s_[..., half:])
    out = x.astype(np.float64)
    turned = (out[first] + 1j * out[second]) * (cos + 1j * sin)[:, None, :]
    out[first], out[second] = turned.real, turned.imag
    return out


def main():
    x = np.random.default_rng(0).standard_normal((300, 4, 64), dtype=np.float32)
    angles = np.outer(np.arange(300), 10000.0 ** (-np.arange(0, 64, 2) / 64))
    cos, sin = np.cos(angles).astype(np.float32), np.sin(angles).astype(np.float32)
    for interleaved in (False, True):
        result = nki.simulate(rope)(x, cos, sin, interleaved)
        np.testing.assert_allclose(result, reference(x, cos, sin, interleaved), atol=1e-5)
    print("rope matches NumPy")


if __name__ == "__main__":
    main()
