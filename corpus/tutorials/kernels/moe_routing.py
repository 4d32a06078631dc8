"""The router of a mixture of experts: each token's top k experts, and their softmax weights.

It passes `nki-docs check` and `nki-docs dry-run`. It has not been compiled, nor run in the AWS simulator.
"""

import ml_dtypes
import nki
import nki.isa as nisa
import nki.language as nl
import numpy as np

TILE = 128


def load(source):
    tile = nl.ndarray(source.shape, dtype=source.dtype, buffer=nl.sbuf)
    nisa.dma_copy(dst=tile, src=source)
    return tile


def router_logits(tile, w_tiles):
    """tile @ w in float32, for a [tokens, hidden] SBUF tile and w as a list of [128, experts] tiles."""
    count = tile.shape[0]
    sums = nl.ndarray((count, w_tiles[0].shape[1]), dtype=nl.float32, buffer=nl.psum)
    psum_type = tile.dtype
    if nisa.get_nc_version() == nisa.nc_version.gen2:  # Trn1's Tensor Engine writes only float32
        psum_type = nl.float32
    for k in range(len(w_tiles)):
        depth = w_tiles[k].shape[0]
        flipped = nl.ndarray((depth, count), dtype=psum_type, buffer=nl.psum)
        nisa.nc_transpose(dst=flipped, data=tile[:, k * TILE : k * TILE + depth])
        x_t = nl.ndarray((depth, count), dtype=tile.dtype, buffer=nl.sbuf)
        nisa.tensor_copy(dst=x_t, src=flipped)
        nisa.nc_matmul(dst=sums, stationary=x_t, moving=w_tiles[k], accumulate=k > 0)
    logits = nl.ndarray(sums.shape, dtype=nl.float32, buffer=nl.sbuf)
    nisa.tensor_copy(dst=logits, src=sums)
    return logits


def top_k(logits, k):
    """The k largest values of each row, largest first, and their columns. k is at most 8."""
    values = nl.ndarray((logits.shape[0], 8), dtype=nl.float32, buffer=nl.sbuf)
    nisa.max8(dst=values, src=logits)
    columns = nl.ndarray(values.shape, dtype=nl.uint32, buffer=nl.sbuf)
    nisa.nc_find_index8(dst=columns, data=logits, vals=values)
    return values[:, 0:k], columns[:, 0:k]


def softmax_of_sorted(values):
    """softmax along each row, whose first value is its largest."""
    shift = nl.ndarray((values.shape[0], 1), dtype=nl.float32, buffer=nl.sbuf)
    nisa.tensor_scalar(dst=shift, data=values[:, 0:1], op0=nl.multiply, operand0=-1.0)
    gates = nl.ndarray(values.shape, dtype=nl.float32, buffer=nl.sbuf)
    nisa.activation(dst=gates, op=nl.exp, data=values, bias=shift)
    total = nl.ndarray(shift.shape, dtype=nl.float32, buffer=nl.sbuf)
    nisa.tensor_reduce(dst=total, op=nl.add, data=gates, axis=1, keepdims=True)
    nisa.reciprocal(dst=total, data=total)
    nisa.tensor_scalar(dst=gates, data=gates, op0=nl.multiply, operand0=total)
    return gates


def spread(gates, chosen, experts):
    """A [tokens, experts] tile with each gate in its expert's column, and 0 elsewhere."""
    count, k = gates.shape
    columns = nl.ndarray((count, experts), dtype=nl.float32, buffer=nl.sbuf)
    nisa.iota(dst=columns, pattern=[[1, experts]], offset=0, channel_multiplier=0)
    ids = nl.ndarray((count, k), dtype=nl.float32, buffer=nl.sbuf)
    nisa.tensor_copy(dst=ids, src=chosen)  # a per-row operand must be float32
    dense = nl.ndarray(columns.shape, dtype=nl.float32, buffer=nl.sbuf)
    nisa.memset(dst=dense, value=0.0)
    for i in range(k):
        one_hot = nl.ndarray(columns.shape, dtype=nl.float32, buffer=nl.sbuf)
        nisa.tensor_scalar(dst=one_hot, data=columns, op0=nl.equal, operand0=ids[:, i : i + 1])
        nisa.scalar_tensor_tensor(
            dst=dense, data=one_hot, op0=nl.multiply, operand0=gates[:, i : i + 1], op1=nl.add, operand1=dense
        )
    return dense


@nki.jit
def route(x, w, k=2):
    """For x [tokens, hidden] and w [hidden, experts], returns the experts [tokens, k] and gates [tokens, experts]."""
    tokens, hidden = x.shape
    experts = w.shape[1]
    assert k >= 1 and k <= 8, "max8 finds 8 values"
    assert experts >= 8 and experts <= 512, "max8 needs 8 experts, and one matmul gives up to 512"
    chosen_out = nl.ndarray((tokens, k), dtype=nl.uint32, buffer=nl.shared_hbm)
    gates_out = nl.ndarray((tokens, experts), dtype=nl.float32, buffer=nl.shared_hbm)
    w_tiles = []
    for top in range(0, hidden, TILE):
        w_tiles.append(load(w[top : min(top + TILE, hidden), :]))

    for top in range(0, tokens, TILE):
        rows = slice(top, min(top + TILE, tokens))
        values, chosen = top_k(router_logits(load(x[rows, :]), w_tiles), k)
        nisa.dma_copy(dst=chosen_out[rows, :], src=chosen)
        nisa.dma_copy(dst=gates_out[rows, :], src=spread(softmax_of_sorted(values), chosen, experts))
    return chosen_out, gates_out


def reference(x, w, k=2):
    logits = x.astype(np.float64) @ w.astype(np.float64)
    chosen = np.argsort(-logits, axis=1)[:, :k]
    values = np.take_along_axis(logits, chosen, axis=1)
    weights = np.exp(values - values[:, :1])
    gates = np.zeros(logits.shape)
    np.put_along_axis(gates, chosen, weights / weights.sum(axis=1, keepdims=True), axis=1)
    return chosen, gates


def main():
    rng = np.random.default_rng(0)
    x = rng.standard_normal((300, 320)).astype(ml_dtypes.bfloat16)
    w = rng.normal(scale=0.1, size=(320, 60)).astype(ml_dtypes.bfloat16)
    chosen, gates = nki.simulate(route)(x, w, k=4)
    expected_chosen, expected_gates = reference(x, w, k=4)
    np.testing.assert_array_equal(chosen, expected_chosen)
    np.testing.assert_allclose(gates, expected_gates, atol=1e-4)
    print("route matches NumPy")


if __name__ == "__main__":
    main()
