"""Scaled softmax over the last axis: bfloat16 in and out, float32 in between.

It passes `nki-docs check` and `nki-docs dry-run`. It has not been compiled, nor run in the AWS simulator.
"""

import ml_dtypes
import nki
import nki.isa as nisa
import nki.language as nl
import numpy as np


def softmax_tile(tile: nl.NkiTensor, scale: float) -> nl.NkiTensor:
    """softmax(scale * tile) along each row of an SBUF tile."""
    column = (tile.shape[0], 1)  # one value for each row

    # shift = -scale * max(row), so that no exponent is above zero
    peak = nl.ndarray(column, dtype=nl.float32, buffer=nl.sbuf)
    nisa.tensor_reduce(dst=peak, op=nl.maximum, data=tile, axis=1, keepdims=True)
    shift = nl.ndarray(column, dtype=nl.float32, buffer=nl.sbuf)
    nisa.tensor_scalar(dst=shift, data=peak, op0=nl.multiply, operand0=-scale)

    # One instruction scales, shifts, exponentiates and sums.
    weights = nl.ndarray(tile.shape, dtype=nl.float32, buffer=nl.sbuf)
    total = nl.ndarray(column, dtype=nl.float32, buffer=nl.sbuf)
    nisa.activation(
        dst=weights,
        op=nl.exp,
        data=tile,
        scale=scale,
        bias=shift,
        reduce_op=nl.add,
        reduce_res=total,
        reduce_cmd=nisa.reduce_cmd.reset_reduce,  # the default, idle, sums nothing
    )

    # There is no divide instruction. The multiply also casts to the input's type.
    inverse = nl.ndarray(column, dtype=nl.float32, buffer=nl.sbuf)
    nisa.reciprocal(dst=inverse, data=total)
    result = nl.ndarray(tile.shape, dtype=tile.dtype, buffer=nl.sbuf)
    nisa.tensor_scalar(dst=result, data=weights, op0=nl.multiply, operand0=inverse)
    return result


@nki.jit
def scaled_softmax(x: nl.NkiTensor, scale: float = 1.0) -> nl.NkiTensor:
    """softmax(scale * x, axis=1) for a matrix with any number of rows. A row must fit in a partition."""
    assert scale > 0.0, "the row maximum bounds the exponent only for a positive scale"
    height, width = x.shape
    out = nl.ndarray(x.shape, dtype=x.dtype, buffer=nl.shared_hbm)
    for top in range(0, height, nl.tile_size.pmax):
        bottom = min(top + nl.tile_size.pmax, height)
        tile = nl.ndarray((bottom - top, width), dtype=x.dtype, buffer=nl.sbuf)
        nisa.dma_copy(dst=tile, src=x[top:bottom, :])
        nisa.dma_copy(dst=out[top:bottom, :], src=softmax_tile(tile, scale))
    return out


def reference(x: np.ndarray, scale: float) -> np.ndarray:
    scores = x.astype(np.float64) * scale
    weights = np.exp(scores - scores.max(axis=1, keepdims=True))
    return weights / weights.sum(axis=1, keepdims=True)


def main() -> None:
    x = np.random.default_rng(0).normal(scale=8.0, size=(300, 1000)).astype(ml_dtypes.bfloat16)
    result = nki.simulate(scaled_softmax)(x, scale=0.125).astype(np.float32)
    np.testing.assert_allclose(result, reference(x, 0.125), rtol=1e-2)
    print("scaled_softmax matches NumPy")


if __name__ == "__main__":
    main()
