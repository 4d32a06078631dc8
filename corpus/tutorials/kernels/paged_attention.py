"""One decode step over a paged KV cache: writes each new token into the cache, then attends.

It passes `nki-docs check` and `nki-docs dry-run`. It has not been compiled, nor run in the AWS simulator.
"""

import ml_dtypes
import nki
import nki.isa as nisa
import nki.language as nl
import numpy as np

TILE = 128
HIDDEN = -1e30  # added to the score of a position past the end of its sequence


def load(source):
    tile = nl.ndarray(source.shape, dtype=source.dtype, buffer=nl.sbuf)
    nisa.dma_copy(dst=tile, src=source)
    return tile


def transposed(tile):
    """tile.T in SBUF, for an SBUF tile of up to 128 by 128."""
    psum_type = tile.dtype
    if nisa.get_nc_version() == nisa.nc_version.gen2:  # Trn1's Tensor Engine writes only float32
        psum_type = nl.float32
    flipped = nl.ndarray((tile.shape[1], tile.shape[0]), dtype=psum_type, buffer=nl.psum)
    nisa.nc_transpose(dst=flipped, data=tile)
    result = nl.ndarray(flipped.shape, dtype=tile.dtype, buffer=nl.sbuf)
    nisa.tensor_copy(dst=result, src=flipped)
    return result


def write_tokens(cache, new, slots):
    """Writes new[b] over token slots[b] of the cache, in place."""
    pages, page_size, kv_heads, depth = cache.shape
    batch, width = new.shape[0], kv_heads * depth
    tokens = cache.reshape((pages * page_size, width))
    for top in range(0, batch, TILE):
        count = min(TILE, batch - top)
        rows = load(new.reshape((batch, width))[top : top + count, :])
        where = load(slots.reshape((batch, 1))[top : top + count, :])
        nisa.dma_copy(dst=tokens.ap([[width, count], [1, width]], vector_offset=where, indirect_dim=0), src=rows)


def read_pages(cache, table, left, right):
    """Tokens left to right of a sequence, one to a partition. table is its [1, pages] row, in SBUF."""
    _, page_size, kv_heads, depth = cache.shape
    width = kv_heads * depth
    tile = nl.ndarray((right - left, width), dtype=cache.dtype, buffer=nl.sbuf)
    for top in range(0, right - left, page_size):
        entry = (left + top) // page_size
        page = cache.ap([[width, page_size], [1, width]], scalar_offset=table[:, entry : entry + 1], indirect_dim=0)
        nisa.dma_copy(dst=tile[top : top + page_size, :], src=page)
    return tile


def score_tokens(q_t, keys):
    """The [heads, tokens] scores of q_t [depth, heads] against keys [tokens, kv_heads * depth]."""
    depth, heads = q_t.shape
    tokens, width = keys.shape
    group = heads * depth // width
    product = nl.ndarray((tokens, heads), dtype=nl.float32, buffer=nl.psum)
    for kv_head in range(width // depth):
        mine = slice(kv_head * group, (kv_head + 1) * group)
        k_t = transposed(keys[:, kv_head * depth : (kv_head + 1) * depth])
        nisa.nc_matmul(dst=product[:, mine], stationary=k_t, moving=q_t[:, mine], accumulate=False)
    scores_t = nl.ndarray((tokens, heads), dtype=nl.float32, buffer=nl.sbuf)
    nisa.tensor_scalar(dst=scores_t, data=product, op0=nl.multiply, operand0=depth**-0.5)
    return transposed(scores_t)


def hide_unused(scores, lengths, sequence):
    """Hides the columns of scores from lengths[sequence] on. The length is known only at run time."""
    heads, context = scores.shape
    length = nl.ndarray((heads, 1), dtype=nl.float32, buffer=nl.sbuf)
    nisa.tensor_copy(dst=length, src=load(lengths.ap([[0, heads], [1, 1]], offset=sequence)))
    mask = nl.ndarray(scores.shape, dtype=nl.float32, buffer=nl.sbuf)
    nisa.iota(dst=mask, pattern=[[1, context]], offset=0, channel_multiplier=0)
    nisa.tensor_scalar(dst=mask, data=mask, op0=nl.greater_equal, operand0=length, op1=nl.multiply, operand1=HIDDEN)
    nisa.tensor_tensor(dst=scores, data1=scores, data2=mask, op=nl.add)


def exponentiate(scores, dtype):
    """exp(scores - max) for each row, and the reciprocal of its sum."""
    shift = nl.ndarray((scores.shape[0], 1), dtype=nl.float32, buffer=nl.sbuf)
    nisa.tensor_reduce(dst=shift, op=nl.maximum, data=scores, axis=1, negate=True, keepdims=True)
    weights = nl.ndarray(scores.shape, dtype=dtype, buffer=nl.sbuf)
    total = nl.ndarray(shift.shape, dtype=nl.float32, buffer=nl.sbuf)
    nisa.activation(
        dst=weights,
        op=nl.exp,
        data=scores,
        bias=shift,
        reduce_op=nl.add,
        reduce_res=total,
        reduce_cmd=nisa.reduce_cmd.reset_reduce,
    )
    nisa.reciprocal(dst=total, data=total)
    return weights, total


def add_values(output_t, weights, values):
    """Adds to output_t [depth, heads] the values [tokens, kv_heads * depth] under weights [heads, tokens]."""
    depth, heads = output_t.shape
    kv_heads = values.shape[1] // depth
    group = heads // kv_heads
    weights_t = transposed(weights)
    product = nl.ndarray((depth, heads), dtype=nl.float32, buffer=nl.psum)
    for kv_head in range(kv_heads):
        mine = slice(kv_head * group, (kv_head + 1) * group)
        v_tile = values[:, kv_head * depth : (kv_head + 1) * depth]
        nisa.nc_matmul(dst=product[:, mine], stationary=v_tile, moving=weights_t[:, mine], accumulate=False)
    nisa.tensor_tensor(dst=output_t, data1=output_t, data2=product, op=nl.add)


def attend(out, q, k_cache, v_cache, table, lengths, sequence):
    """Attention for the [heads, depth] query of one sequence."""
    heads, depth = q.shape
    context = table.shape[1] * k_cache.shape[1]
    q_t = transposed(load(q))
    scores = nl.ndarray((heads, context), dtype=nl.float32, buffer=nl.sbuf)
    for left in range(0, context, TILE):
        right = min(left + TILE, context)
        nisa.tensor_copy(dst=scores[:, left:right], src=score_tokens(q_t, read_pages(k_cache, table, left, right)))
    hide_unused(scores, lengths, sequence)
    weights, inverse = exponentiate(scores, q.dtype)

    output_t = nl.ndarray((depth, heads), dtype=nl.float32, buffer=nl.sbuf)
    nisa.memset(dst=output_t, value=0.0)
    for left in range(0, context, TILE):
        right = min(left + TILE, context)
        add_values(output_t, weights[:, left:right], read_pages(v_cache, table, left, right))
    result = nl.ndarray(q.shape, dtype=q.dtype, buffer=nl.sbuf)
    nisa.tensor_scalar(dst=result, data=transposed(output_t), op0=nl.multiply, operand0=inverse)
    nisa.dma_copy(dst=out, src=result)


@nki.jit
def decode(q, k_new, v_new, k_cache, v_cache, block_table, slots, lengths):
    """Returns the output and both caches, which it changes in place. A length counts the new token."""
    batch, heads, depth = q.shape
    assert heads <= TILE and depth <= TILE, "the heads and the head size must each fit on the partitions"
    assert heads % k_cache.shape[2] == 0, "each KV head must serve as many query heads"
    assert TILE % k_cache.shape[1] == 0, "the page size must divide 128"
    write_tokens(k_cache, k_new, slots)
    write_tokens(v_cache, v_new, slots)
    out = nl.ndarray(q.shape, dtype=q.dtype, buffer=nl.shared_hbm)
    for sequence in range(batch):
        table = load(block_table[sequence : sequence + 1, :])
        attend(out[sequence], q[sequence], k_cache, v_cache, table, lengths, sequence)
    return out, k_cache, v_cache


def reference(q, k_new, v_new, k_cache, v_cache, block_table, slots, lengths):
    k_cache, v_cache = k_cache.astype(np.float32), v_cache.astype(np.float32)
    _, page_size, kv_heads, depth = k_cache.shape
    k_cache[slots // page_size, slots % page_size] = k_new
    v_cache[slots // page_size, slots % page_size] = v_new
    out = np.empty(q.shape)
    for b, length in enumerate(lengths):
        k, v = (np.concatenate(cache[block_table[b]])[:length] for cache in (k_cache, v_cache))
        queries = q[b].astype(np.float32).reshape(kv_heads, -1, depth)
        scores = np.einsum("hgd,thd->hgt", queries, k) / np.sqrt(depth)
        weights = np.exp(scores - scores.max(axis=2, keepdims=True))
        out[b] = np.einsum("hgt,thd->hgd", weights / weights.sum(axis=2, keepdims=True), v).reshape(-1, depth)
    return out, k_cache, v_cache


def main():
    rng = np.random.default_rng(0)
    q = rng.standard_normal((2, 8, 64)).astype(ml_dtypes.bfloat16)
    k_new, v_new = rng.standard_normal((2, 2, 2, 64)).astype(ml_dtypes.bfloat16)
    k_cache, v_cache = rng.standard_normal((2, 12, 32, 2, 64)).astype(ml_dtypes.bfloat16)
    block_table = np.array([[7, 2, 9, 4, 11], [5, 1, 0, 0, 0]], dtype=np.int32)  # padded with page 0
    lengths = np.array([150, 33], dtype=np.int32)
    slots = block_table[[0, 1], (lengths - 1) // 32] * 32 + (lengths - 1) % 32
    arguments = (q, k_new, v_new, k_cache, v_cache, block_table, slots, lengths)
    expected = reference(*arguments)
    for result, wanted in zip(nki.simulate(decode)(*arguments), expected, strict=True):
        np.testing.assert_allclose(result.astype(np.float32), wanted, atol=2e-2)
    print("decode matches NumPy")


if __name__ == "__main__":
    main()
