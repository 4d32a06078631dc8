"""A SwiGLU MLP, (silu(x @ w_gate) * (x @ w_up)) @ w_down, whose activations never leave the chip.

It passes `nki-docs check` and `nki-docs dry-run`. It has not been compiled, nor run in the AWS simulator.
"""

import ml_dtypes
import nki
import nki.isa as nisa
import nki.language as nl
import numpy as np

TILE = 128
BLOCK = 512  # the widest moving operand that every chip takes


def load(source):
    tile = nl.ndarray(source.shape, dtype=source.dtype, buffer=nl.sbuf)
    nisa.dma_copy(dst=tile, src=source)
    return tile


def new_tiles(height, width, dtype, buffer):
    """A [height, width] matrix as a list of tiles of up to 128 rows."""
    tiles = []
    for top in range(0, height, TILE):
        tiles.append(nl.ndarray((min(TILE, height - top), width), dtype=dtype, buffer=buffer))
    return tiles


def load_transposed(x):
    """x.T as a list of [128, tokens] tiles, for a [tokens, hidden] view of HBM."""
    tokens, hidden = x.shape
    x_t = new_tiles(hidden, tokens, x.dtype, nl.sbuf)
    psum_type = x.dtype
    if nisa.get_nc_version() == nisa.nc_version.gen2:  # Trn1's Tensor Engine writes only float32
        psum_type = nl.float32
    for top in range(0, tokens, TILE):
        bottom = min(top + TILE, tokens)
        rows = load(x[top:bottom, :])
        for left in range(0, hidden, TILE):
            right = min(left + TILE, hidden)
            flipped = nl.ndarray((right - left, bottom - top), dtype=psum_type, buffer=nl.psum)
            nisa.nc_transpose(dst=flipped, data=rows[:, left:right])
            nisa.tensor_copy(dst=x_t[left // TILE][:, top:bottom], src=flipped)
    return x_t


def project(x_t, weights):
    """(x @ weights).T as a list of PSUM tiles, for up to 512 columns of weights in HBM."""
    hidden, width = weights.shape
    sums = new_tiles(width, x_t[0].shape[1], nl.float32, nl.psum)
    for k in range(len(x_t)):
        w_tile = load(weights[k * TILE : min((k + 1) * TILE, hidden), :])
        for left in range(0, width, TILE):
            columns = w_tile[:, left : min(left + TILE, width)]
            nisa.nc_matmul(dst=sums[left // TILE], stationary=columns, moving=x_t[k], accumulate=k > 0)
    return sums


def gated(x_t, w_gate, w_up):
    """(silu(x @ w_gate) * (x @ w_up)).T as a list of SBUF tiles, for up to 512 columns of each weight."""
    width, tokens = w_gate.shape[1], x_t[0].shape[1]
    gates = new_tiles(width, tokens, nl.float32, nl.sbuf)
    sums = project(x_t, w_gate)
    for i in range(len(sums)):
        nisa.activation(dst=gates[i], op=nl.silu, data=sums[i])  # also the copy out of PSUM

    products = new_tiles(width, tokens, w_gate.dtype, nl.sbuf)
    sums = project(x_t, w_up)
    for i in range(len(sums)):
        nisa.tensor_tensor(dst=products[i], data1=gates[i], data2=sums[i], op=nl.multiply)
    return products


def project_down(out, h_t, w_down):
    """out = h @ w_down, for up to 512 columns. h_t is h.T, as a list of SBUF tiles."""
    tokens, width = out.shape
    sums = new_tiles(tokens, width, nl.float32, nl.psum)
    for k in range(len(h_t)):
        w_tile = load(w_down[k * TILE : k * TILE + h_t[k].shape[0], :])
        for top in range(0, tokens, TILE):
            h_tile = h_t[k][:, top : min(top + TILE, tokens)]
            nisa.nc_matmul(dst=sums[top // TILE], stationary=h_tile, moving=w_tile, accumulate=k > 0)

    results = new_tiles(tokens, width, out.dtype, nl.sbuf)
    for top in range(0, tokens, TILE):
        nisa.tensor_copy(dst=results[top // TILE], src=sums[top // TILE])
        nisa.dma_copy(dst=out[top : min(top + TILE, tokens), :], src=results[top // TILE])


@nki.jit
def swiglu(x, w_gate, w_up, w_down, token_block=512):
    """x is [tokens, hidden], w_gate and w_up are [hidden, inner], and w_down is [inner, hidden]."""
    tokens, hidden = x.shape
    inner = w_gate.shape[1]
    assert w_up.shape == (hidden, inner) and w_down.shape == (inner, hidden), "weights are [inputs, outputs]"
    assert token_block <= BLOCK, "a block of tokens is one moving operand"
    out = nl.ndarray(x.shape, dtype=x.dtype, buffer=nl.shared_hbm)
    for top in range(0, tokens, token_block):
        rows = slice(top, min(top + token_block, tokens))
        x_t = load_transposed(x[rows, :])
        h_t = []
        for left in range(0, inner, BLOCK):
            columns = slice(left, min(left + BLOCK, inner))
            h_t.extend(gated(x_t, w_gate[:, columns], w_up[:, columns]))
        for left in range(0, hidden, BLOCK):
            columns = slice(left, min(left + BLOCK, hidden))
            project_down(out[rows, columns], h_t, w_down[:, columns])
    return out


def reference(x, w_gate, w_up, w_down):
    x, w_gate, w_up, w_down = (array.astype(np.float64) for array in (x, w_gate, w_up, w_down))
    gate = x @ w_gate
    return (gate / (1 + np.exp(-gate)) * (x @ w_up)) @ w_down


def main():
    rng = np.random.default_rng(0)
    x = rng.standard_normal((200, 320)).astype(ml_dtypes.bfloat16)
    w_gate, w_up = rng.normal(scale=0.05, size=(2, 320, 700)).astype(ml_dtypes.bfloat16)
    w_down = rng.normal(scale=0.05, size=(700, 320)).astype(ml_dtypes.bfloat16)
    result = nki.simulate(swiglu)(x, w_gate, w_up, w_down).astype(np.float32)
    np.testing.assert_allclose(result, reference(x, w_gate, w_up, w_down), atol=2e-2)
    print("swiglu matches NumPy")


if __name__ == "__main__":
    main()
