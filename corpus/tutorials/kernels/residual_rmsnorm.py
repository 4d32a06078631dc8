"""A residual add fused with RMSNorm, as ported from a Triton kernel with one program for each row.

It passes `nki-docs check` and `nki-docs dry-run`. It has not been compiled, nor run in the AWS simulator.
"""

import nki
import nki.isa as nisa
import nki.language as nl
import numpy as np


def load(source):
    tile = nl.ndarray(source.shape, dtype=source.dtype, buffer=nl.sbuf)
    nisa.dma_copy(dst=tile, src=source)
    return tile


def normalize(h, weights, eps):
    """h * rsqrt(mean(h * h) + eps) * weights, for SBUF tiles of one shape."""
    count, hidden = h.shape
    squares = nl.ndarray(h.shape, dtype=nl.float32, buffer=nl.sbuf)
    r = nl.ndarray((count, 1), dtype=nl.float32, buffer=nl.sbuf)
    reset = nisa.reduce_cmd.reset_reduce
    nisa.activation(dst=squares, op=nl.square, data=h, reduce_op=nl.add, reduce_res=r, reduce_cmd=reset)
    nisa.tensor_scalar(dst=r, data=r, op0=nl.multiply, operand0=1.0 / hidden, op1=nl.add, operand1=eps)
    nisa.activation(dst=r, op=nl.rsqrt, data=r)
    y = nl.ndarray(h.shape, dtype=h.dtype, buffer=nl.sbuf)
    nisa.scalar_tensor_tensor(dst=y, data=h, op0=nl.multiply, operand0=r, op1=nl.multiply, operand1=weights)
    return y


@nki.jit
def residual_rmsnorm(x, residual, weight, eps=1e-6):
    """Returns rmsnorm(x + residual) * weight, and x + residual for the next layer."""
    tokens, hidden = x.shape
    y_out = nl.ndarray(x.shape, dtype=x.dtype, buffer=nl.shared_hbm)
    h_out = nl.ndarray(x.shape, dtype=x.dtype, buffer=nl.shared_hbm)
    weights = load(weight.ap([[0, 128], [1, hidden]]))  # a copy in every partition
    for top in range(128 * nl.program_id(0), tokens, 128 * nl.num_programs()):
        count = min(128, tokens - top)
        rows = slice(top, top + count)
        h = load(x[rows, :])
        nisa.tensor_tensor(dst=h, data1=h, data2=load(residual[rows, :]), op=nl.add)
        nisa.dma_copy(dst=h_out[rows, :], src=h)
        nisa.dma_copy(dst=y_out[rows, :], src=normalize(h, weights[0:count, :], eps))
    return y_out, h_out


def reference(x, residual, weight, eps=1e-6):
    h = x.astype(np.float64) + residual
    return h / np.sqrt(np.mean(h * h, axis=1, keepdims=True) + eps) * weight, h


def main():
    rng = np.random.default_rng(0)
    x, residual = rng.standard_normal((2, 300, 768), dtype=np.float32)
    weight = rng.standard_normal(768, dtype=np.float32)
    results = nki.simulate(residual_rmsnorm)(x, residual, weight)
    np.testing.assert_allclose(results, reference(x, residual, weight), atol=1e-3)
    print("residual_rmsnorm matches NumPy")


if __name__ == "__main__":
    main()
