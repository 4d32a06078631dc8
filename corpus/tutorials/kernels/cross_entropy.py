"""Cross entropy over a vocabulary of any size, in one pass over the logits, and its gradient.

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


def load_column(vector, rows):
    """vector[rows] as a float32 column, the type of a per-row operand."""
    tile = load(vector.reshape((vector.shape[0], 1))[rows, :])
    column = nl.ndarray(tile.shape, dtype=nl.float32, buffer=nl.sbuf)
    nisa.tensor_copy(dst=column, src=tile)
    return column


def new_column(count, value):
    column = nl.ndarray((count, 1), dtype=nl.float32, buffer=nl.sbuf)
    nisa.memset(dst=column, value=value)
    return column


def add_exponentials(shift, total, chunk):
    """Takes in a chunk of logits. shift is minus the maximum so far, and total the sum of exp(logit + shift)."""
    lower = nl.ndarray(shift.shape, dtype=nl.float32, buffer=nl.sbuf)
    nisa.tensor_reduce(dst=lower, op=nl.maximum, data=chunk, axis=1, negate=True, keepdims=True)
    nisa.tensor_tensor(dst=lower, data1=lower, data2=shift, op=nl.minimum)
    factor = nl.ndarray(shift.shape, dtype=nl.float32, buffer=nl.sbuf)
    nisa.activation(dst=factor, op=nl.exp, data=shift, scale=-1.0, bias=lower)  # exp(old max - new max)
    nisa.tensor_copy(dst=shift, src=lower)

    weights = nl.ndarray(chunk.shape, dtype=nl.float32, buffer=nl.sbuf)
    sums = nl.ndarray(shift.shape, dtype=nl.float32, buffer=nl.sbuf)
    reset = nisa.reduce_cmd.reset_reduce
    nisa.activation(dst=weights, op=nl.exp, data=chunk, bias=shift, reduce_op=nl.add, reduce_res=sums, reduce_cmd=reset)
    nisa.scalar_tensor_tensor(dst=total, data=total, op0=nl.multiply, operand0=factor, op1=nl.add, operand1=sums)


def column_numbers(shape, left):
    """A float32 tile with left, left + 1 and so on in every row."""
    numbers = nl.ndarray(shape, dtype=nl.float32, buffer=nl.sbuf)
    nisa.iota(dst=numbers, pattern=[[1, shape[1]]], offset=left, channel_multiplier=0)
    return numbers


def add_target_logit(picked, chunk, labels, left):
    """Adds chunk[i, labels[i] - left] to picked[i], in the rows whose label is in this chunk."""
    hits = column_numbers(chunk.shape, left)
    nisa.scalar_tensor_tensor(dst=hits, data=hits, op0=nl.equal, operand0=labels, op1=nl.multiply, operand1=chunk)
    found = nl.ndarray(picked.shape, dtype=nl.float32, buffer=nl.sbuf)
    nisa.tensor_reduce(dst=found, op=nl.add, data=hits, axis=1, keepdims=True)
    nisa.tensor_tensor(dst=picked, data1=picked, data2=found, op=nl.add)


def zero_ignored(column, labels):
    """Zeroes the rows whose label is negative."""
    nisa.scalar_tensor_tensor(
        dst=column, data=labels, op0=nl.greater_equal, operand0=0.0, op1=nl.multiply, operand1=column
    )


@nki.jit
def cross_entropy(logits, targets, chunk_width=4096):
    """Returns each token's loss and its log-sum-exp, as float32 [tokens]. The logits must be finite."""
    tokens, vocabulary = logits.shape
    assert targets.shape == (tokens,), "targets needs one label for each row"
    loss = nl.ndarray((tokens,), dtype=nl.float32, buffer=nl.shared_hbm)
    lse = nl.ndarray((tokens,), dtype=nl.float32, buffer=nl.shared_hbm)
    for top in range(0, tokens, TILE):
        count = min(TILE, tokens - top)
        rows = slice(top, top + count)
        labels = load_column(targets, rows)
        shift, total, picked = new_column(count, 1e30), new_column(count, 0.0), new_column(count, 0.0)
        for left in range(0, vocabulary, chunk_width):
            chunk = load(logits[rows, left : min(left + chunk_width, vocabulary)])
            add_exponentials(shift, total, chunk)
            add_target_logit(picked, chunk, labels, left)

        nisa.activation(dst=total, op=nl.log, data=total)
        nisa.tensor_tensor(dst=total, data1=total, data2=shift, op=nl.subtract)
        nisa.dma_copy(dst=lse.reshape((tokens, 1))[rows, :], src=total)
        nisa.tensor_tensor(dst=picked, data1=total, data2=picked, op=nl.subtract)
        zero_ignored(picked, labels)
        nisa.dma_copy(dst=loss.reshape((tokens, 1))[rows, :], src=picked)
    return loss, lse


def chunk_gradient(chunk, shift, labels, factors, left):
    """(exp(chunk + shift) - one_hot(labels)) * factors, in the type of the chunk."""
    probabilities = nl.ndarray(chunk.shape, dtype=nl.float32, buffer=nl.sbuf)
    nisa.activation(dst=probabilities, op=nl.exp, data=chunk, bias=shift)
    errors = column_numbers(chunk.shape, left)
    nisa.scalar_tensor_tensor(
        dst=errors, data=errors, op0=nl.equal, operand0=labels, op1=nl.subtract, operand1=probabilities, reverse1=True
    )
    result = nl.ndarray(chunk.shape, dtype=chunk.dtype, buffer=nl.sbuf)
    nisa.tensor_scalar(dst=result, data=errors, op0=nl.multiply, operand0=factors)
    return result


@nki.jit
def cross_entropy_gradient(logits, targets, lse, upstream, chunk_width=4096):
    """The gradient of the logits, from the forward pass's lse and the [tokens] gradient of the losses."""
    tokens, vocabulary = logits.shape
    out = nl.ndarray(logits.shape, dtype=logits.dtype, buffer=nl.shared_hbm)
    for top in range(0, tokens, TILE):
        rows = slice(top, min(top + TILE, tokens))
        labels, shift, factors = load_column(targets, rows), load_column(lse, rows), load_column(upstream, rows)
        nisa.tensor_scalar(dst=shift, data=shift, op0=nl.multiply, operand0=-1.0)
        zero_ignored(factors, labels)
        for left in range(0, vocabulary, chunk_width):
            columns = slice(left, min(left + chunk_width, vocabulary))
            gradient = chunk_gradient(load(logits[rows, columns]), shift, labels, factors, left)
            nisa.dma_copy(dst=out[rows, columns], src=gradient)
    return out


def reference(logits, targets):
    logits = logits.astype(np.float64)
    peak = logits.max(axis=1)
    lse = peak + np.log(np.exp(logits - peak[:, None]).sum(axis=1))
    return (lse - logits[np.arange(len(targets)), targets.clip(0)]) * (targets >= 0), lse


def reference_gradient(logits, targets, lse, upstream):
    one_hot = np.arange(logits.shape[1]) == targets[:, None]
    return (np.exp(logits.astype(np.float64) - lse[:, None]) - one_hot) * (upstream * (targets >= 0))[:, None]


def main():
    rng = np.random.default_rng(0)
    logits = rng.normal(scale=4.0, size=(150, 5000)).astype(ml_dtypes.bfloat16)
    targets = rng.integers(5000, size=150, dtype=np.int32)
    targets[::7] = -100
    loss, lse = nki.simulate(cross_entropy)(logits, targets)
    np.testing.assert_allclose((loss, lse), reference(logits, targets), atol=1e-3)
    upstream = np.ones(150, dtype=np.float32)
    gradient = nki.simulate(cross_entropy_gradient)(logits, targets, lse, upstream).astype(np.float32)
    np.testing.assert_allclose(gradient, reference_gradient(logits, targets, lse, upstream), rtol=1e-2, atol=1e-5)
    print("cross_entropy and its gradient match NumPy")


if __name__ == "__main__":
    main()
