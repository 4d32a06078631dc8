"""LayerNorm over the last axis of a matrix, with float32 statistics.

It passes `nki-docs check` and `nki-docs dry-run`. It has not been compiled, nor run in the AWS simulator.
"""

import nki
import nki.isa as nisa
import nki.language as nl
import numpy as np


def repeat_row(vector, count):
    """A [width] tensor of HBM, copied to `count` partitions by an access pattern with a step of 0."""
    width = vector.shape[0]
    tile = nl.ndarray((count, width), dtype=vector.dtype, buffer=nl.sbuf)
    nisa.dma_copy(dst=tile, src=vector.ap([[0, count], [1, width]]))
    return tile


def mean_and_variance(tile):
    """A float32 [rows, 2] tile: the mean of each row, then its variance."""
    count, width = tile.shape
    step = nl.tile_size.bn_stats_fmax
    partial = nl.ndarray((count, 6 * ((width + step - 1) // step)), dtype=nl.float32, buffer=nl.sbuf)
    for left in range(0, width, step):
        at = 6 * (left // step)
        nisa.bn_stats(dst=partial[:, at : at + 6], data=tile[:, left : min(left + step, width)])
    moments = nl.ndarray((count, 2), dtype=nl.float32, buffer=nl.sbuf)
    nisa.bn_aggr(dst=moments, data=partial)
    return moments


def normalize(tile, weights, biases, eps):
    """(tile - mean) / sqrt(variance + eps) * weights + biases, for SBUF tiles of one shape."""
    moments = mean_and_variance(tile)
    inverse = nl.ndarray((tile.shape[0], 1), dtype=nl.float32, buffer=nl.sbuf)
    nisa.tensor_scalar(dst=inverse, data=moments[:, 1:2], op0=nl.add, operand0=eps)
    nisa.activation(dst=inverse, op=nl.rsqrt, data=inverse)

    # Each instruction applies one value for each row, then one for each column.
    centered = nl.ndarray(tile.shape, dtype=nl.float32, buffer=nl.sbuf)
    nisa.scalar_tensor_tensor(
        dst=centered, data=tile, op0=nl.subtract, operand0=moments[:, 0:1], op1=nl.multiply, operand1=weights
    )
    result = nl.ndarray(tile.shape, dtype=tile.dtype, buffer=nl.sbuf)
    nisa.scalar_tensor_tensor(dst=result, data=centered, op0=nl.multiply, operand0=inverse, op1=nl.add, operand1=biases)
    return result


@nki.jit
def layernorm(x, weight, bias, eps=1e-5):
    """Normalizes each row of x [tokens, hidden]. weight and bias are [hidden]. A row must fit in a partition."""
    tokens, hidden = x.shape
    assert weight.shape == (hidden,) and bias.shape == (hidden,), "weight and bias need one value for each column"
    out = nl.ndarray(x.shape, dtype=x.dtype, buffer=nl.shared_hbm)
    weights = repeat_row(weight, min(tokens, nl.tile_size.pmax))
    biases = repeat_row(bias, min(tokens, nl.tile_size.pmax))
    for top in range(0, tokens, nl.tile_size.pmax):
        count = min(nl.tile_size.pmax, tokens - top)
        tile = nl.ndarray((count, hidden), dtype=x.dtype, buffer=nl.sbuf)
        nisa.dma_copy(dst=tile, src=x[top : top + count, :])
        result = normalize(tile, weights[0:count, :], biases[0:count, :], eps)
        nisa.dma_copy(dst=out[top : top + count, :], src=result)
    return out


def reference(x, weight, bias, eps=1e-5):
    x = x.astype(np.float64)
    return (x - x.mean(axis=1, keepdims=True)) / np.sqrt(x.var(axis=1, keepdims=True) + eps) * weight + bias


def main():
    rng = np.random.default_rng(0)
    x = 3 + rng.standard_normal((300, 768), dtype=np.float32)
    weight, bias = rng.standard_normal((2, 768), dtype=np.float32)
    np.testing.assert_allclose(nki.simulate(layernorm)(x, weight, bias), reference(x, weight, bias), atol=1e-3)
    print("layernorm matches NumPy")


if __name__ == "__main__":
    main()
