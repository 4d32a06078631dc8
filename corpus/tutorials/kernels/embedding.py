"""An embedding lookup, and the scatter-add that is its gradient, which is right when ids repeat.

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


def rows_at(table, ids):
    """A view of table[ids], for a matrix in HBM and a [count, 1] tile of row numbers."""
    width = table.shape[1]
    return table.ap([[width, ids.shape[0]], [1, width]], vector_offset=ids, indirect_dim=0)


@nki.jit
def embedding(table, ids):
    """table[ids], for table [vocabulary, width] and int32 ids [tokens]."""
    tokens, width = ids.shape[0], table.shape[1]
    out = nl.ndarray((tokens, width), dtype=table.dtype, buffer=nl.shared_hbm)
    for top in range(0, tokens, TILE):
        bottom = min(top + TILE, tokens)
        id_column = load(ids.reshape((tokens, 1))[top:bottom, :])
        rows = nl.ndarray((bottom - top, width), dtype=table.dtype, buffer=nl.sbuf)
        nisa.dma_copy(dst=rows, src=rows_at(table, id_column))
        nisa.dma_copy(dst=out[top:bottom, :], src=rows)
    return out


def same_ids(id_column, id_rows, dtype):
    """same[i, j] is 1 where tokens i and j have one id, and 0 elsewhere. id_rows has all the ids in every row."""
    own = nl.ndarray(id_column.shape, dtype=nl.float32, buffer=nl.sbuf)
    nisa.tensor_copy(dst=own, src=id_column)  # a per-row operand must be float32
    same = nl.ndarray(id_rows.shape, dtype=dtype, buffer=nl.sbuf)
    nisa.tensor_scalar(dst=same, data=id_rows, op0=nl.equal, operand0=own)
    return same


def add_merged(rows, same, updates):
    """Adds to each row the updates of all the tokens that have its id: rows += same @ updates."""
    count, width = rows.shape
    for left in range(0, width, BLOCK):
        right = min(left + BLOCK, width)
        sums = nl.ndarray((count, right - left), dtype=nl.float32, buffer=nl.psum)
        nisa.nc_matmul(dst=sums, stationary=same, moving=updates[:, left:right], accumulate=False)
        nisa.tensor_tensor(dst=rows[:, left:right], data1=rows[:, left:right], data2=sums, op=nl.add)


def without_repeats(id_column, same, past_end):
    """The ids, with `past_end` in place of each that an earlier token has too."""
    earlier = nl.ndarray(same.shape, dtype=same.dtype, buffer=nl.sbuf)
    nisa.affine_select(  # keep same[i, j] where i - j > 0
        dst=earlier,
        pattern=[[-1, same.shape[1]]],
        channel_multiplier=1,
        cmp_op=nl.greater,
        on_true_tile=same,
        on_false_value=0.0,
    )
    repeats = nl.ndarray(id_column.shape, dtype=nl.float32, buffer=nl.sbuf)
    nisa.tensor_reduce(dst=repeats, op=nl.maximum, data=earlier, axis=1, keepdims=True)
    unique = nl.ndarray(id_column.shape, dtype=id_column.dtype, buffer=nl.sbuf)
    nisa.scalar_tensor_tensor(
        dst=unique, data=repeats, op0=nl.multiply, operand0=1.0 * past_end, op1=nl.maximum, operand1=id_column
    )
    return unique


@nki.jit
def scatter_add(table, ids, updates):
    """table[ids[i]] += updates[i] for every i, in place. Returns the table."""
    tokens, width = updates.shape
    assert table.shape[0] <= 2**24, "ids are compared in float32"
    for top in range(0, tokens, TILE):
        count = min(TILE, tokens - top)
        id_column = load(ids.reshape((tokens, 1))[top : top + count, :])
        same = same_ids(id_column, load(ids.ap([[0, count], [1, count]], offset=top)), updates.dtype)

        rows = nl.ndarray((count, width), dtype=table.dtype, buffer=nl.sbuf)
        nisa.dma_copy(dst=rows, src=rows_at(table, id_column))
        add_merged(rows, same, load(updates[top : top + count, :]))
        unique = without_repeats(id_column, same, table.shape[0])
        nisa.dma_copy(dst=rows_at(table, unique), src=rows, oob_mode=nisa.oob_mode.skip)
    return table


def reference(table, ids):
    return table[ids]


def reference_scatter_add(table, ids, updates):
    result = table.astype(np.float64)
    np.add.at(result, ids, updates.astype(np.float64))
    return result


def main():
    rng = np.random.default_rng(0)
    table = rng.standard_normal((100, 600), dtype=np.float32)
    ids = rng.integers(100, size=300, dtype=np.int32)  # so most of them repeat
    np.testing.assert_array_equal(nki.simulate(embedding)(table, ids), reference(table, ids))
    updates = rng.standard_normal((300, 600), dtype=np.float32)
    expected = reference_scatter_add(table, ids, updates)
    np.testing.assert_allclose(nki.simulate(scatter_add)(table, ids, updates), expected, atol=1e-4)
    print("embedding and scatter_add match NumPy")


if __name__ == "__main__":
    main()
