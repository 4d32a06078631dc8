"""What each call computes, against NumPy expressions or figures from the reference, written apart from the model."""

# ruff: noqa: E501 (one case a line)

import math

import ml_dtypes
import numpy as np
import pytest
from in_process import alarms
from numpy.testing import assert_allclose, assert_array_equal

random = np.random.default_rng(0)
X, Y = random.standard_normal((2, 32, 16), np.float32)
V = random.standard_normal((32, 1), np.float32)
I, J = random.integers(-(2**31), 2**31, (2, 32, 16), np.int32)  # noqa: E741
PICKS = random.integers(0, 16, (32, 16), np.uint32)
INPUTS = {"X": X, "Y": Y, "V": V, "I": I, "J": J, "PICKS": PICKS}
LOADS = "x, y, v, i, j, picks = map(nl.load, (X, Y, V, I, J, PICKS))\nd, r = tile(32, 16), tile(32, 1)\n"
ROWS, COLUMNS = np.mgrid[:32, :16]
erf = np.vectorize(math.erf)


def total(values):
    return values.sum(axis=1, keepdims=True)


def per_group(values):
    """Each group of 16 partitions as one row, read down its columns."""
    return np.array([group.T.ravel() for group in np.split(values, 2)])


# Statements that leave the result in `d`, and that result.
INSTRUCTIONS = [
    ("nisa.tensor_copy(d, x)", X),
    ("nisa.memset(d, 2.5)", np.full(X.shape, 2.5)),
    ("d[...] = x", X),
    ("nisa.reciprocal(d, x)", 1 / X),
    ("nisa.tensor_tensor(d, x, y, nl.subtract)", X - Y),
    ("d = nl.empty_like(i); nisa.tensor_tensor(d, i, j, nl.multiply)", I * J),
    ("d = nl.empty_like(i); nisa.tensor_tensor(d, i, j, nl.bitwise_xor)", I ^ J),
    ("d = nl.empty_like(i); nisa.tensor_scalar(d, i, nl.right_shift, 4, op1=nl.bitwise_or, operand1=1)", I.view("u4") >> 4 | 1),
    ("nisa.tensor_scalar(d, x, nl.subtract, v, reverse0=True, op1=nl.maximum, operand1=0.0)", np.maximum(V - X, 0)),
    ("nisa.scalar_tensor_tensor(d, x, nl.multiply, v, nl.subtract, y, reverse1=True)", Y - X * V),
    ("nisa.scalar_tensor_tensor(d, x, nl.add, 1.0, nl.multiply, y, reduce_op=nl.add, reduce_res=r); d = r", total((X + 1) * Y)),
    ("nisa.tensor_scalar_reduce(d, x, nl.add, v, nl.maximum, r, reduce_res_negate=True); d = r", -(X + V).max(1, keepdims=True)),
    ("nisa.tensor_scalar_cumulative(d, x, nl.multiply, nl.add, 2.0, v, nisa.reduce_cmd.load_reduce)", V + (2 * X).cumsum(1)),
    ("nisa.tensor_tensor_scan(d, x, y, v, nl.add, nl.add)", V + (X + Y).cumsum(1)),
    ("nisa.activation(d, nl.exp, x, bias=v, scale=0.5)", np.exp(X / 2 + V)),
    ("nisa.activation_reduce(d, nl.square, x, nl.add, r); d = r", total(X * X)),
    (
        "nisa.activation(d, nl.copy, x, reduce_op=nl.add, reduce_cmd=nisa.reduce_cmd.reset_reduce)\n"
        "nisa.activation(d, nl.copy, x)\n"
        "nisa.activation(d, nl.copy, y, reduce_op=nl.add, reduce_res=r, reduce_cmd=nisa.reduce_cmd.reduce); d = r",
        total(X + Y),
    ),
    ("nisa.activate2(d, nl.prelu, x, v, 0.0, nl.subtract, nl.bypass, relu_param=0.25)", np.maximum(X - V, (X - V) / 4)),
    ("nisa.exponential(d, x, v, r, nisa.reduce_cmd.load_reduce, 3.0); d = r", 3 + total(np.exp(X - V))),
    ("d = tile(32, 4); nisa.tensor_reduce(d, nl.minimum, x.reshape((32, 4, 4)), 2, True)", -X.reshape(32, 4, 4).min(2)),
    ("d = tile(1, 16); nisa.tensor_partition_reduce(d, nl.add, x)", X.sum(0, keepdims=True)),
    (
        "s, d = tile(32, 12), tile(32, 2); nisa.bn_stats(s[:, :6], x[:, :5]); nisa.bn_stats(s[:, 6:], x[:, 5:])\n"
        "nisa.bn_aggr(d, s)",
        np.stack([X.mean(1), X.var(1)], axis=1),
    ),
    ("nisa.iota(d, [[100, 2], [-1, 8]], 7, 3)", 7 + 3 * ROWS + 100 * (COLUMNS // 8) - COLUMNS % 8),
    ("nisa.affine_select(d, [[-1, 16]], 1, x, -9.0, nl.greater_equal, -2)", np.where(ROWS - 2 >= COLUMNS, X, -9)),
    ("p = nl.greater(y, 0.0, nl.uint8); d = x; nisa.tensor_copy_predicated(d, y, p, True)", np.where(Y > 0, X, Y)),
    ("nisa.select_reduce(d, nl.greater(y, 0.0, nl.uint8), x, v)", np.where(Y > 0, X, V)),
    (
        "nisa.range_select(d, x, nl.greater_equal, nl.less, nl.full((32, 1), 12.0, nl.float32),"
        " nl.full((32, 1), 15.0, nl.float32), reduce_res=r, range_start=10); d = r",
        X[:, 2:5].max(1, keepdims=True),
    ),
    ("d = tile(16, 16, buffer=nl.psum); nisa.nc_matmul(d, x, y); nisa.nc_matmul(d, y, y)", X.T @ Y + Y.T @ Y),
    ("d = tile(16, 16, buffer=nl.psum); nisa.nc_matmul(d, x, y); nisa.nc_matmul(d, y, x, accumulate=False)", Y.T @ X),
    ("d = tile(16, 32, buffer=nl.psum); nisa.nc_transpose(d, x)", X.T),
    ("d = tile(16, 32); nisa.dma_transpose(d, X)", X.T),
    ("nisa.dma_compute(d, [X, Y, x], nl.add)", 2 * X + Y),
    ("nisa.dma_copy(d, X.vector_select(0, picks[:, 3:4]))", X[PICKS[:, 3]]),
    ("nisa.dma_copy(d, X.ap([[16, 32], [1, 16]], vector_offset=picks[:, 0:1]))", X[PICKS[:, 0]]),
    ("d = tile(2, 16); nisa.dma_copy(d, X.ap([[16, 2], [1, 16]], scalar_offset=picks[0, 0]))", X[PICKS[0, 0] :][:2]),
    (
        "d = y; nisa.dma_copy(d, X[:8].vector_select(0, picks[:, 0:1]), oob_mode=nisa.oob_mode.skip)",
        np.where(PICKS[:, :1] < 8, X[PICKS[:, 0]], Y),
    ),
    ("nisa.nc_n_gather(d, x, picks)", np.take_along_axis(X, PICKS.astype(int), 1)),
    (
        "nisa.local_gather(d, x, nl.copy(picks[:, :1], nl.uint16))",
        np.take_along_axis(X, per_group(PICKS[:, :1]).repeat(16, 0).astype(int), 1),
    ),
    (
        "nisa.tensor_copy(d, x.indirect(nl.copy(picks[:, :1], nl.uint16), 16))",
        np.take_along_axis(X, per_group(PICKS[:, :1]).repeat(16, 0).astype(int), 1),
    ),
    ("d = y; nisa.nc_stream_shuffle(d, x, [5] * 16 + [255] * 16)", np.where(ROWS < 16, X[5], Y)),
    ("d = tile(32, 8); nisa.max8(d, x)", -np.sort(-X)[:, :8]),
    ("t, d = tile(32, 8), tile(32, 8, dtype=nl.uint32); nisa.max8(t, x); nisa.nc_find_index8(d, x, t)", np.argsort(-X)[:, :8]),
    ("t = tile(32, 8); nisa.max8(t, x); nisa.nc_match_replace8(d, x, t, -7.0)", np.where(np.median(X, 1)[:, None] < X, -7, X)),
    (
        "b, t, d = nl.copy(x, nl.bfloat16), tile(32, 16, dtype=nl.bfloat16), tile(32, 16, dtype=nl.uint32)\n"
        "nisa.topk(t, d, b, 256, sorted=True); d = t[:, :1]",
        -np.sort(-per_group(X).astype(ml_dtypes.bfloat16).astype("f4"))[:, :16].reshape(32, 1),
    ),
    ("nisa.dropout(d, x, 0.0)", X),
    ("nisa.dropout(d, x, 1.0)", 0 * X),
    ("k = nisa.register_alloc(3); nisa.register_move(k, 7); d = i[0, 0]; nisa.register_store(d, k)", [[7]]),
    ("d = j[0, 0]; nisa.scalar_store(d, 5 - nisa.scalar_load(i[0, 0]) * 3)", 5 - I[:1, :1] * 3),
    ("d = nl.zeros_like(x); nl.fori_loop(1, 4, lambda k: nisa.tensor_tensor(d, d, nl.broadcast_to(nl.load(X[nl.ds(2 * k, 1), :]), d.shape), nl.add))", np.tile(X[2:8:2].sum(0), (32, 1))),
]  # fmt: skip
FUNCTIONS = [
    *((f"nl.{name}(x, y)", getattr(np, name)(X, Y)) for name in "add subtract multiply maximum minimum less".split()),
    *((f"nl.{name}(x)", getattr(np, name)(X)) for name in "abs exp sin cos tanh arctan ceil floor trunc sign".split()),
    *((f"nl.{name}(x, 1, keepdims=True)", getattr(np, name)(X, 1, keepdims=True)) for name in "sum max mean prod var".split()),
    ("nl.subtract(1.0, x)", 1 - X),
    ("nl.multiply(x, v)", X * V),
    ("nl.abs_max(x, y)", np.where(abs(X) > abs(Y), X, Y)),
    ("nl.invert(i)", ~I),
    ("nl.mean(x, 0, keepdims=True)", X.mean(0, keepdims=True)),
    ("nl.gelu(x)", X * (1 + erf(X / 2**0.5)) / 2),
    ("nl.silu(x)", X / (1 + np.exp(-X))),
    ("nl.softplus(x)", np.log(1 + np.exp(X))),
    ("nl.softmax(x)", np.exp(X) / total(np.exp(X))),
    ("nl.rms_norm(x, y, 1, 16)", X / np.sqrt(total(X * X) / 16 + 1e-6) * Y),
    ("nl.where(nl.greater(x, 0.0), x, y)", np.where(X > 0, X, Y)),
    ("nl.matmul(x, y[:16, :])", X @ Y[:16]),
    ("nl.transpose(x)", X.T),
    ("nl.load_transpose2d(X)", X.T),
    ("nl.broadcast_to(x[0:1, :], (32, 16))", np.tile(X[0], (32, 1))),
    ("nl.expand_dims(x, 1)", X[:, None]),
    ("nl.gather_flattened(x, picks)", np.take_along_axis(X, PICKS.astype(int), 1)),
    ("nl.shared_identity_matrix(8, nl.float32)", np.eye(8)),
    ("nl.load(nl.tiles(X, tile_shape=(20, 10))[1, 1].data)", X[20:, 10:]),
    ("nl.load(nl.blocks(X, tile_shape=(8, 4), block_shape=(2, 1))[1, 2].data)", X[16:, 8:12].reshape(2, 8, 4).swapaxes(0, 1)),
]  # fmt: skip


@pytest.mark.parametrize(
    ("code", "expected"),
    INSTRUCTIONS + [(f"d = {code}", want) for code, want in FUNCTIONS],
    ids=lambda value: value[:60] if isinstance(value, str) else "",
)
def test_results(run, code, expected):
    result = run(f"{LOADS}{code}\nreturn stored(d)", INPUTS, target="trn3")
    assert [item for item in result.findings if item.severity == "error"] == []
    (output,) = result.outputs
    assert output.shape == np.shape(expected)
    if output.dtype.kind in "iu":
        assert_array_equal(output, np.asarray(expected).astype(output.dtype))
    else:
        assert_allclose(output.astype(np.float64), expected, rtol=1e-5, atol=1e-5)
    assert run(f"{LOADS}{code}\nreturn stored(d)", INPUTS, target="trn3", shapes_only=True).launches[0].cost.hbm_bytes


@pytest.mark.parametrize("name", ["gelu", "silu", "erf", "gelu_apprx_sigmoid"])
def test_each_derivative_is_the_slope_of_its_function(run, name):
    body = f"return stored(nl.{name}_dx(x), nl.{name}(nl.add(x, 0.01)), nl.{name}(nl.add(x, -0.01)))"
    slope, above, below = run(LOADS + body, INPUTS).outputs
    assert_allclose(slope, (above - below) / 0.02, atol=1e-3)


@pytest.mark.parametrize(
    ("dtype", "given", "expected"),
    [
        ("bfloat16", [1 + 2**-8, 1 + 3 * 2**-8], [1, 1 + 2**-6]),
        ("tfloat32", [1 + 2**-11, 1 + 3 * 2**-11], [1, 1 + 2**-9]),
        ("float16", [1e5, 2049], [np.inf, 2048]),
        ("float8_e4m3", [240, 17], [240, 16]),
        ("uint8", [300, -1], [255, 0]),
        ("int32", [2.5, 3e9], [2, 2**31 - 1]),
    ],
)
def test_every_write_rounds_to_even_and_integers_saturate(run, dtype, given, expected):
    (output,) = run(f"return stored(nl.load(x, nl.{dtype}))", {"x": np.float32([given])}).outputs
    assert output.astype(np.float64).tolist() == [expected]


def test_integers_are_exact_only_where_the_reference_says(run):
    body = """
        x, exact, floated = nl.load(x), tile(1, 1, dtype=nl.int32), tile(1, 1, dtype=nl.int32)
        nisa.tensor_tensor(exact, x, x, nl.add)
        nisa.tensor_tensor(floated, x, x, nl.add, engine=nisa.engine.vector)
        return stored(exact, floated)
    """
    assert [item.item() for item in run(body, {"x": np.int32([[2**24 + 1]])}).outputs] == [2**25 + 2, 2**25]


def test_duplicates_are_matched_in_the_documented_orders(run):
    body = """
        data, vals = nl.load(data), nl.load(vals)
        found, replaced = tile(1, 8, dtype=nl.uint32), tile(1, 8, dtype=nl.uint32)
        nisa.nc_find_index8(found, data, vals)
        nisa.nc_match_replace8(tile(1, 11), data, vals, 0.0, replaced)
        return stored(found, replaced)
    """
    found, replaced = run(
        body, {"data": np.float32([[1, 2, 3, 4, *[8] * 7]]), "vals": np.float32([[3, *[8] * 7]])}
    ).outputs
    assert (found.tolist(), replaced.tolist()) == ([[2, 4, 5, 6, 7, 8, 9, 10]], [[2, 10, 9, 8, 7, 6, 5, 4]])


def test_places_of_nonzero_values_and_of_segments(run):
    body = """
        x, places, bounds = nl.load(x), tile(1, 7, dtype=nl.int32), tile(1, 2, 6, dtype=nl.int32)
        nisa.nonzero_with_count(places, x, index_offset=10)
        nisa.sequence_bounds(bounds, x)
        return stored(places, bounds)
    """
    places, bounds = run(body, {"x": np.int32([[0, 1, 1, 2, 0, 0]])}).outputs
    assert places.tolist() == [[11, 12, 13, -1, -1, -1, 3]]
    assert bounds.tolist() == [[[6, 1, 1, 3, 6, 6], [-1, 3, 3, 4, -1, -1]]]


def test_a_microscaled_matmul_is_near_the_plain_one(run):
    body = """
        data, scales = [tile(128, 8, dtype=nl.float8_e4m3fn_x4) for _ in "ab"], [tile(128, 8, dtype=nl.uint8) for _ in "ab"]
        for source, packed, scale in zip((a, b), data, scales):
            nisa.quantize_mx(packed, nl.load(source), scale)
        result = tile(8, 8, buffer=nl.psum)
        nisa.nc_matmul_mx(result, *data, *scales)
        return stored(result)
    """
    a, b = (np.random.default_rng(1).standard_normal((2, 128, 8, 4)) * 1000).astype(ml_dtypes.bfloat16)
    expected = np.einsum("pmk,pnk->mn", a.astype("f8"), b.astype("f8"))
    result = run(body, {"a": a.reshape(128, 32), "b": b.reshape(128, 32)}, target="trn3", expected=expected)
    assert alarms(result) == []
    assert 0.001 < result.launches[0].comparison.max_error < 0.06


def test_random_numbers_repeat_with_their_seed_and_say_that_they_are_ours(run):
    body = """
        seed, draws = nl.full((1, 1), 42, nl.int32), []
        for _ in range(2):
            nl.random_seed(seed)
            draws.append(nl.rand((128, 64), nl.float32))
        return stored(*draws, nl.dropout(nl.ones((128, 64), nl.float32), 0.25))
    """
    result = run(body, target="trn3")
    first, second, kept = result.outputs
    assert_array_equal(first, second)
    assert (first.mean(), kept.mean()) == pytest.approx((0.5, 0.75), abs=0.02)
    assert "not those that the hardware" in result.notices[0]


@pytest.mark.parametrize(
    ("sdk", "loop"),
    [
        ("2.29", "for _ in nl.dynamic_range(left): step()"),
        ("2.31", "while left: step()"),
        ("2.32", "nl.while_loop(left, lambda _: step())"),
        ("2.33", "nl.fori_loop(0, nisa.scalar_load(count), lambda _: step())"),
    ],
)
def test_loops_on_registers(run, sdk, loop):
    body = f"""
        count, left, power = nl.load(count), nisa.register_alloc(), nl.ones((1, 1), nl.float32)
        nisa.register_load(left, count)
        def step():
            nisa.tensor_scalar(power, power, nl.multiply, 2.0)
            nisa.tensor_scalar(count, count, nl.subtract, 1.0)
            nisa.register_load(left, count)
            return left
        {loop}
        return stored(power)
    """
    assert run(body, {"count": np.int32([[5]])}, sdk=sdk).outputs[0].item() == 32
    (gap,) = run(body, {"count": "int32[1,1]"}, sdk=sdk, shapes_only=True).unsupported
    assert "--shapes-only" in gap.reason


def test_two_cores_share_hbm_and_exchange_tiles(run):
    body = """
        me, other = nl.program_id(0), 1 - nl.program_id(0)
        scratch, swapped, summed = (nl.ndarray(x.shape, x.dtype, nl.shared_hbm) for _ in range(3))
        mine, both = nl.load(x[me : me + 1]), tile(1, 4)
        nl.store(scratch[me : me + 1], mine)
        nisa.core_barrier(scratch, (0, 1))
        nl.store(swapped[me : me + 1], nl.load(scratch[other : other + 1]))
        nisa.sendrecv_compute(mine, both, other, other, nl.add)
        nl.store(summed[me : me + 1], both)
        return swapped, summed
    """
    result = run(body, {"x": X[:2, :4]}, lnc=2)
    assert alarms(result) == []
    assert_array_equal(result.outputs, [X[1::-1, :4], [X[:2, :4].sum(0)] * 2])


def test_tiles_at_one_address_share_their_bytes(run):
    body = """
        first = nl.ndarray((32, 16), nl.float32, address=(32, 64))
        second = nl.ndarray((32, 8), nl.float32, address=(32, 96))
        nisa.dma_copy(first, X)
        nisa.memset(second, 0.0)
        return stored(first)
    """
    assert_array_equal(run(body, {"X": X}).outputs[0], np.where(COLUMNS < 8, X, 0))


def test_a_grid_in_sbuf_holds_more_rows_than_there_are_partitions(run):
    body = """
        source = nl.tiles(x, tile_shape=(128, 4))
        held = nl.empty_like(source, buffer=nl.sbuf)
        nisa.dma_copy(held.data, source.data)
        assert (held.shape, held.element_shape, held[:, 1].is_remainder) == ((3, 2), (384, 6), True)
        return stored(held[2, 1].data)
    """
    x = random.standard_normal((384, 6), np.float32)
    assert_array_equal(run(body, {"x": x}).outputs[0], x[256:, 4:])


def test_classes_follow_the_compiler_before_python_traced_them(run):
    body = """
        from dataclasses import dataclass
        @dataclass
        class Sizes(nl.NKIObject):
            rows: int
            spare: int
            cols = 3
        sizes = Sizes(rows=2, cols=5)
        return stored(nl.zeros((sizes.rows, sizes.cols), nl.float32))
    """
    assert run(body, sdk="2.29").outputs[0].shape == (2, 5)


@pytest.mark.parametrize(("axis", "sums"), [("1", [4, 4]), ("[4]", [4, 4]), ("[3, 4]", [8])])
def test_before_2_29_axes_count_as_if_the_tile_had_four_free_ones(run, axis, sums):
    body = f"""
    cube, d, out = tile(1, 2, 4), tile(1, {len(sums)}), tile(1, {len(sums)}, buffer=nl.shared_hbm)
    nisa.memset(cube, 1.0)
    nisa.tensor_reduce(d, nl.add, cube, axis={axis})
    nisa.dma_copy(out, d)
    return out
    """
    result = run(body, sdk="2.28")
    assert (result.findings, result.outputs[0].tolist()) == ((), [sums])
