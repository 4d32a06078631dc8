"""Flash attention for prefill, with a causal mask, a sliding window and grouped query heads.

It passes `nki-docs check` and `nki-docs dry-run`. It has not been compiled, nor run in the AWS simulator.
"""

import ml_dtypes
import nki
import nki.isa as nisa
import nki.language as nl
import numpy as np

TILE = 128  # queries in a tile, and keys in a tile of V
BLOCK = 512  # keys in a block of scores, which is one bank of PSUM
HIDDEN = -1e30  # the score of a masked key; finite, since -inf less -inf is NaN


def transpose_into(dst, tile):
    """dst = tile.T, for SBUF tiles of up to 128 by 128."""
    psum_type = tile.dtype
    if nisa.get_nc_version() == nisa.nc_version.gen2:  # Trn1's Tensor Engine writes only float32
        psum_type = nl.float32
    flipped = nl.ndarray(dst.shape, dtype=psum_type, buffer=nl.psum)
    nisa.nc_transpose(dst=flipped, data=tile)
    nisa.tensor_copy(dst=dst, src=flipped)


def load_tiles(source):
    """A [length, depth] view of HBM as a list of SBUF tiles of up to 128 rows."""
    length, depth = source.shape
    tiles = []
    for top in range(0, length, TILE):
        bottom = min(top + TILE, length)
        tile = nl.ndarray((bottom - top, depth), dtype=source.dtype, buffer=nl.sbuf)
        nisa.dma_copy(dst=tile, src=source[top:bottom, :])
        tiles.append(tile)
    return tiles


def load_transposed(source):
    """A [length, depth] view of HBM as one [depth, length] SBUF tile."""
    length, depth = source.shape
    result = nl.ndarray((depth, length), dtype=source.dtype, buffer=nl.sbuf)
    tiles = load_tiles(source)
    for left in range(0, length, TILE):
        transpose_into(result[:, left : min(left + TILE, length)], tiles[left // TILE])
    return result


def keep_where(scores, row_step, column_step, offset):
    """Hides scores[i, j] unless row_step * i + column_step * j + offset >= 0."""
    masked = nl.ndarray(scores.shape, dtype=nl.float32, buffer=nl.sbuf)
    nisa.tensor_copy(dst=masked, src=scores)  # affine_select cannot read PSUM
    nisa.affine_select(
        dst=masked,
        pattern=[[column_step, scores.shape[1]]],
        channel_multiplier=row_step,
        offset=offset,
        cmp_op=nl.greater_equal,
        on_true_tile=masked,
        on_false_value=HIDDEN,
    )
    return masked


def mask_block(scores, lead, window):
    """`lead` is the first query's position less the first key's. A block that is all visible costs nothing."""
    queries, keys = scores.shape
    if keys - 1 > lead:  # some key comes after some query: keep query - key >= 0
        scores = keep_where(scores, 1, -1, lead)
    if window > 0 and lead + queries - 1 >= window:  # some key is too old: keep query - key < window
        scores = keep_where(scores, -1, 1, window - 1 - lead)
    return scores


def visible_keys(position, queries, length, causal, window):
    """The start and stop of the keys that any of these queries sees. The start is on a tile of V."""
    if not causal:
        return 0, length
    if window > 0 and position >= window:
        return (position - window + 1) // TILE * TILE, position + queries
    return 0, position + queries


def raise_peak(peak, scores, scale):
    """Updates the running maximum. Returns -scale * peak, and the factor that rescales earlier sums."""
    higher = nl.ndarray(peak.shape, dtype=nl.float32, buffer=nl.sbuf)
    nisa.tensor_reduce(dst=higher, op=nl.maximum, data=scores, axis=1, keepdims=True)
    nisa.tensor_tensor(dst=higher, data1=higher, data2=peak, op=nl.maximum)
    shift = nl.ndarray(peak.shape, dtype=nl.float32, buffer=nl.sbuf)
    nisa.tensor_scalar(dst=shift, data=higher, op0=nl.multiply, operand0=-scale)

    factor = nl.ndarray(peak.shape, dtype=nl.float32, buffer=nl.sbuf)
    nisa.tensor_tensor(dst=factor, data1=peak, data2=higher, op=nl.subtract)
    nisa.activation(dst=factor, op=nl.exp, data=factor, scale=scale)
    nisa.tensor_copy(dst=peak, src=higher)
    return shift, factor


def exponentiate(scores, scale, shift, dtype):
    """exp(scale * scores + shift), and the sum of each of its rows."""
    weights = nl.ndarray(scores.shape, dtype=dtype, buffer=nl.sbuf)
    sums = nl.ndarray(shift.shape, dtype=nl.float32, buffer=nl.sbuf)
    nisa.activation(
        dst=weights,
        op=nl.exp,
        data=scores,
        scale=scale,
        bias=shift,
        reduce_op=nl.add,
        reduce_res=sums,
        reduce_cmd=nisa.reduce_cmd.reset_reduce,
    )
    return weights, sums


def rescale_and_add(running, factor, addend):
    """running = running * factor + addend, with one factor for each row."""
    nisa.scalar_tensor_tensor(dst=running, data=running, op0=nl.multiply, operand0=factor, op1=nl.add, operand1=addend)


def weigh_values(weights, v_tiles, first):
    """weights @ V in PSUM, for the keys that start at tile `first` of V."""
    queries, keys = weights.shape
    product = nl.ndarray((queries, v_tiles[0].shape[1]), dtype=nl.float32, buffer=nl.psum)
    for left in range(0, keys, TILE):
        count = min(TILE, keys - left)
        weights_t = nl.ndarray((count, queries), dtype=weights.dtype, buffer=nl.sbuf)
        transpose_into(weights_t, weights[:, left : left + count])
        values = v_tiles[first + left // TILE][0:count, :]
        nisa.nc_matmul(dst=product, stationary=weights_t, moving=values, accumulate=left > 0)
    return product


def attend(out, q_t, k_t, v_tiles, position, scale, causal, window):
    """Attention for one tile of queries, the first of which is at `position` among the keys."""
    queries = q_t.shape[1]
    peak = nl.ndarray((queries, 1), dtype=nl.float32, buffer=nl.sbuf)
    total = nl.ndarray((queries, 1), dtype=nl.float32, buffer=nl.sbuf)
    output = nl.ndarray(out.shape, dtype=nl.float32, buffer=nl.sbuf)
    nisa.memset(dst=peak, value=HIDDEN)
    nisa.memset(dst=total, value=0.0)
    nisa.memset(dst=output, value=0.0)

    start, stop = visible_keys(position, queries, k_t.shape[1], causal, window)
    for left in range(start, stop, BLOCK):
        right = min(left + BLOCK, stop)
        scores = nl.ndarray((queries, right - left), dtype=nl.float32, buffer=nl.psum)
        nisa.nc_matmul(dst=scores, stationary=q_t, moving=k_t[:, left:right], accumulate=False)
        if causal:
            scores = mask_block(scores, position - left, window)
        shift, factor = raise_peak(peak, scores, scale)
        weights, sums = exponentiate(scores, scale, shift, out.dtype)
        rescale_and_add(total, factor, sums)
        rescale_and_add(output, factor, weigh_values(weights, v_tiles, left // TILE))
    store_normalized(out, output, total)


def store_normalized(out, output, total):
    """out = output / total. Overwrites total."""
    nisa.reciprocal(dst=total, data=total)
    result = nl.ndarray(out.shape, dtype=out.dtype, buffer=nl.sbuf)
    nisa.tensor_scalar(dst=result, data=output, op0=nl.multiply, operand0=total)
    nisa.dma_copy(dst=out, src=result)


@nki.jit
def flash_attention(q, k, v, causal=True, window=0):
    """q is [heads, queries, depth], and k and v are [kv_heads, keys, depth]. A window of 0 means none."""
    heads, queries, depth = q.shape
    kv_heads, keys, _ = k.shape
    assert depth <= TILE, "the head size must fit on the partitions"
    assert heads % kv_heads == 0, "each KV head must serve as many query heads"
    assert queries <= keys or not causal, "causal queries are the last of the keys"
    assert causal or window == 0, "a window needs the causal mask"
    group = heads // kv_heads
    out = nl.ndarray(q.shape, dtype=q.dtype, buffer=nl.shared_hbm)

    for kv_head in range(nl.program_id(0), kv_heads, nl.num_programs()):
        k_t = load_transposed(k[kv_head])
        v_tiles = load_tiles(v[kv_head])
        for head in range(kv_head * group, (kv_head + 1) * group):
            for top in range(0, queries, TILE):
                rows = slice(top, min(top + TILE, queries))
                q_t = load_transposed(q[head, rows, :])
                attend(out[head, rows, :], q_t, k_t, v_tiles, keys - queries + top, depth**-0.5, causal, window)
    return out


def reference(q, k, v, causal=True, window=0):
    group = len(q) // len(k)
    q, k, v = q.astype(np.float32), k.astype(np.float32).repeat(group, 0), v.astype(np.float32).repeat(group, 0)
    scores = q @ k.swapaxes(1, 2) / np.sqrt(q.shape[2])
    if causal:
        positions = np.arange(k.shape[1])
        age = positions[-q.shape[1] :, None] - positions
        scores[:, (age < 0) | (age >= (window or len(positions)))] = -np.inf
    weights = np.exp(scores - scores.max(axis=2, keepdims=True))
    return weights / weights.sum(axis=2, keepdims=True) @ v


def main():
    rng = np.random.default_rng(0)
    q = rng.standard_normal((2, 700, 64)).astype(ml_dtypes.bfloat16)
    k, v = rng.standard_normal((2, 1, 700, 64)).astype(ml_dtypes.bfloat16)
    for window in (0, 200):
        result = nki.simulate(flash_attention)(q, k, v, window=window).astype(np.float32)
        np.testing.assert_allclose(result, reference(q, k, v, window=window), atol=2e-2)
    print("flash_attention matches NumPy")


if __name__ == "__main__":
    main()
