"""RMSNorm over the last axis of a matrix.

It passes `nki-docs check` and `nki-docs dry-run`. It has not been compiled, nor run in the AWS simulator.
"""

import nki
import nki.isa as nisa
import nki.language as nl
import numpy as np


def inverse_rms(tile: nl.NkiTensor, eps: float) -> nl.NkiTensor:
    """1 / sqrt(mean(row ** 2) + eps) for each row of an SBUF tile, as a float32 column."""
    height, width = tile.shape
    squares = nl.ndarray(tile.shape, dtype=nl.float32, buffer=nl.sbuf)
    total = nl.ndarray((height, 1), dtype=nl.float32, buffer=nl.sbuf)
    nisa.activation(
        dst=squares,
        op=nl.square,
        data=tile,
        reduce_op=nl.add,
        reduce_res=total,
        reduce_cmd=nisa.reduce_cmd.reset_reduce,  # the default, idle, sums nothing
    )
    mean = nl.ndarray((height, 1), dtype=nl.float32, buffer=nl.sbuf)
    nisa.tensor_scalar(dst=mean, data=total, op0=nl.multiply, operand0=1.0 / width, op1=nl.add, operand1=eps)
    inverse = nl.ndarray((height, 1), dtype=nl.float32, buffer=nl.sbuf)
    nisa.activation(dst=inverse, op=nl.rsqrt, data=mean)
    return inverse


@nki.jit
def rmsnorm(x: nl.NkiTensor, weight: nl.NkiTensor, eps: float = 1e-6) -> nl.NkiTensor:
    """Normalizes each row of x [tokens, hidden] and scales it by weight [hidden]. A row must fit in a partition."""
    tokens, hidden = x.shape
    assert weight.shape == (hidden,), "weight needs one value for each column"
    out = nl.ndarray(x.shape, dtype=x.dtype, buffer=nl.shared_hbm)

    # Every partition needs its own copy of the weight, so broadcast it once.
    weight_row = nl.ndarray((1, hidden), dtype=weight.dtype, buffer=nl.sbuf)
    nisa.dma_copy(dst=weight_row, src=weight.reshape((1, hidden)))
    weights = nl.broadcast_to(weight_row, (min(tokens, nl.tile_size.pmax), hidden))

    for top in range(0, tokens, nl.tile_size.pmax):
        count = min(nl.tile_size.pmax, tokens - top)
        tile = nl.ndarray((count, hidden), dtype=x.dtype, buffer=nl.sbuf)
        nisa.dma_copy(dst=tile, src=x[top : top + count, :])
        inverse = inverse_rms(tile, eps)
        result = nl.ndarray((count, hidden), dtype=x.dtype, buffer=nl.sbuf)
        nisa.scalar_tensor_tensor(
            dst=result, data=tile, op0=nl.multiply, operand0=inverse, op1=nl.multiply, operand1=weights[0:count, :]
        )
        nisa.dma_copy(dst=out[top : top + count, :], src=result)
    return out


def reference(x: np.ndarray, weight: np.ndarray, eps: float = 1e-6) -> np.ndarray:
    x = x.astype(np.float64)
    return x / np.sqrt(np.mean(x * x, axis=1, keepdims=True) + eps) * weight


def main() -> None:
    rng = np.random.default_rng(0)
    x = rng.standard_normal((300, 768), dtype=np.float32)
    weight = rng.standard_normal(768, dtype=np.float32)
    np.testing.assert_allclose(nki.simulate(rmsnorm)(x, weight), reference(x, weight), rtol=1e-3)
    print("rmsnorm matches NumPy")


if __name__ == "__main__":
    main()
