"""RMSNorm with its backward pass, and the PyTorch function that joins them for autograd.

It passes `nki-docs check` and `nki-docs dry-run`. It has not been compiled, nor run in the AWS simulator.
"""

import nki
import nki.isa as nisa
import nki.language as nl
import numpy as np

TILE = 128
BLOCK = 512


def load(source):
    tile = nl.ndarray(source.shape, dtype=source.dtype, buffer=nl.sbuf)
    nisa.dma_copy(dst=tile, src=source)
    return tile


def row_means(a, b):
    """mean(a * b) for each row, as a float32 column."""
    products = nl.ndarray(a.shape, dtype=nl.float32, buffer=nl.sbuf)
    nisa.scalar_tensor_tensor(
        dst=products, data=a, op0=nl.multiply, operand0=1.0 / a.shape[1], op1=nl.multiply, operand1=b
    )
    means = nl.ndarray((a.shape[0], 1), dtype=nl.float32, buffer=nl.sbuf)
    nisa.tensor_reduce(dst=means, op=nl.add, data=products, axis=1, keepdims=True)
    return means


@nki.jit
def rmsnorm_forward(x, weight, eps=1e-6):
    """Returns the result, and each row's 1 / rms as float32 [tokens, 1] for the backward pass."""
    tokens, hidden = x.shape
    out = nl.ndarray(x.shape, dtype=x.dtype, buffer=nl.shared_hbm)
    saved = nl.ndarray((tokens, 1), dtype=nl.float32, buffer=nl.shared_hbm)
    weights = load(weight.ap([[0, TILE], [1, hidden]]))  # a copy in every partition
    for top in range(0, tokens, TILE):
        count = min(TILE, tokens - top)
        tile = load(x[top : top + count, :])
        inverse = row_means(tile, tile)
        nisa.tensor_scalar(dst=inverse, data=inverse, op0=nl.add, operand0=eps)
        nisa.activation(dst=inverse, op=nl.rsqrt, data=inverse)
        nisa.scalar_tensor_tensor(
            dst=tile, data=tile, op0=nl.multiply, operand0=inverse, op1=nl.multiply, operand1=weights[0:count, :]
        )
        nisa.dma_copy(dst=out[top : top + count, :], src=tile)
        nisa.dma_copy(dst=saved[top : top + count, :], src=inverse)
    return out, saved


def input_gradient(upstream, weights, normed, inverse):
    """(g - normed * mean(g * normed)) * inverse, where g = upstream * weights."""
    g = nl.ndarray(normed.shape, dtype=nl.float32, buffer=nl.sbuf)
    nisa.tensor_tensor(dst=g, data1=upstream, data2=weights, op=nl.multiply)
    means = row_means(g, normed)
    nisa.scalar_tensor_tensor(
        dst=g, data=normed, op0=nl.multiply, operand0=means, op1=nl.subtract, operand1=g, reverse1=True
    )
    result = nl.ndarray(g.shape, dtype=upstream.dtype, buffer=nl.sbuf)
    nisa.tensor_scalar(dst=result, data=g, op0=nl.multiply, operand0=inverse)
    return result


def store_column_sums(out, tile):
    """out [1, width] = the sum over the partitions of a float32 tile, as a matmul with ones."""
    count, width = tile.shape
    ones = nl.ndarray((count, 1), dtype=nl.float32, buffer=nl.sbuf)
    nisa.memset(dst=ones, value=1.0)
    result = nl.ndarray((1, width), dtype=out.dtype, buffer=nl.sbuf)
    for left in range(0, width, BLOCK):
        right = min(left + BLOCK, width)
        sums = nl.ndarray((1, right - left), dtype=nl.float32, buffer=nl.psum)
        nisa.nc_matmul(dst=sums, stationary=ones, moving=tile[:, left:right], accumulate=False)
        nisa.tensor_copy(dst=result[:, left:right], src=sums)
    nisa.dma_copy(dst=out, src=result)


@nki.jit
def rmsnorm_backward(upstream, x, weight, saved):
    """Returns the gradients of x and of weight."""
    tokens, hidden = x.shape
    grad_x = nl.ndarray(x.shape, dtype=x.dtype, buffer=nl.shared_hbm)
    grad_weight = nl.ndarray(weight.shape, dtype=weight.dtype, buffer=nl.shared_hbm)
    weights = load(weight.ap([[0, TILE], [1, hidden]]))
    partial = nl.ndarray((TILE, hidden), dtype=nl.float32, buffer=nl.sbuf)
    nisa.memset(dst=partial, value=0.0)
    for top in range(0, tokens, TILE):
        count = min(TILE, tokens - top)
        rows = slice(top, top + count)
        grad_out, inverse = load(upstream[rows, :]), load(saved[rows, :])
        normed = nl.ndarray((count, hidden), dtype=nl.float32, buffer=nl.sbuf)
        nisa.tensor_scalar(dst=normed, data=load(x[rows, :]), op0=nl.multiply, operand0=inverse)
        nisa.dma_copy(dst=grad_x[rows, :], src=input_gradient(grad_out, weights[0:count, :], normed, inverse))

        nisa.tensor_tensor(dst=normed, data1=normed, data2=grad_out, op=nl.multiply)
        nisa.tensor_tensor(dst=partial[0:count, :], data1=partial[0:count, :], data2=normed, op=nl.add)
    store_column_sums(grad_weight.reshape((1, hidden)), partial)
    return grad_x, grad_weight


def torch_rmsnorm():
    """Returns rmsnorm(x, weight) as a function that autograd can differentiate."""
    import torch

    class RMSNorm(torch.autograd.Function):
        @staticmethod
        def forward(ctx, x, weight):
            out, saved = rmsnorm_forward(x, weight)
            ctx.save_for_backward(x, weight, saved)
            return out

        @staticmethod
        def backward(ctx, upstream):
            grad_x, grad_weight = rmsnorm_backward(upstream.contiguous(), *ctx.saved_tensors)
            return grad_x, grad_weight

    return RMSNorm.apply


def reference_forward(x, weight, eps=1e-6):
    x = x.astype(np.float64)
    inverse = 1 / np.sqrt(np.mean(x * x, axis=1, keepdims=True) + eps)
    return x * inverse * weight, inverse


def reference(upstream, x, weight, saved):
    normed, g = x.astype(np.float64) * saved, upstream.astype(np.float64) * weight
    return (g - normed * np.mean(g * normed, axis=1, keepdims=True)) * saved, (upstream * normed).sum(axis=0)


def main():
    rng = np.random.default_rng(0)
    x, upstream = rng.standard_normal((2, 300, 700), dtype=np.float32)
    weight = rng.standard_normal(700, dtype=np.float32)
    out, saved = nki.simulate(rmsnorm_forward)(x, weight)
    np.testing.assert_allclose(out, reference_forward(x, weight)[0], atol=1e-3)
    gradients = nki.simulate(rmsnorm_backward)(upstream, x, weight, saved)
    for gradient, expected in zip(gradients, reference(upstream, x, weight, saved), strict=True):
        np.testing.assert_allclose(gradient, expected, atol=1e-3)
    print("both passes match NumPy")


if __name__ == "__main__":
    main()
