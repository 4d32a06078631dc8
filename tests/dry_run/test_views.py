"""Chains of views pick the same elements as NumPy's, when read and when written."""

import random
from math import prod

import numpy as np
import pytest
from in_process import alarms
from numpy.lib.stride_tricks import as_strided
from numpy.testing import assert_array_equal

SHAPE = (6, 4, 6, 8)


def step(draw, array, first):
    """A view as source text, and NumPy's. Axes before `first` stay where they are."""
    axis = draw.randrange(first, array.ndim)
    size, before = array.shape[axis], (slice(None),) * axis
    start = draw.randrange(size)
    end, stride = draw.randrange(start, size) + 1, draw.randint(1, 3)
    order = [*range(first), *draw.sample(range(first, array.ndim), array.ndim - first)]
    factor = draw.choice([n for n in range(1, size + 1) if size % n == 0])
    colons = ":, " * axis
    choices = [
        (f"[{colons}{start - size}:{end}:{stride}, ...]", array[(*before, slice(start, end, stride))]),
        (f"[{colons}nl.ds({start}, {end - start})]", array[(*before, slice(start, end))]),
        (f".slice({axis}, {start}, {end}, {stride})", array[(*before, slice(start, end, stride))]),
        (f".permute({order})", array.transpose(order)),
        (f"[{len(array) // 2}:]", array[len(array) // 2 :]),
    ]
    if array.ndim > 2:
        choices += [(f".select({axis}, {start})", array[(*before, start)]), (f"[..., {-1}]", array[..., -1])]
    if array.ndim < 5:
        split = array.reshape((*array.shape[:axis], factor, -1, *array.shape[axis + 1 :]))
        choices += [(f".reshape_dim({axis}, ({factor}, -1))", split), (f".reshape({split.shape})", split)]
        choices += [(f".expand_dim({axis})", np.expand_dims(array, axis))]
    if axis < array.ndim - 1:
        joined = array.reshape((*array.shape[:axis], -1, *array.shape[axis + 2 :]))
        if np.shares_memory(joined, array) and joined.ndim > 1:
            choices += [(f".flatten_dims({axis}, {axis + 1})", joined), (f".reshape({joined.shape})", joined)] * 2
    return draw.choice(choices)


@pytest.mark.parametrize("home", ["x", "nl.load(x)", "placed"])
@pytest.mark.parametrize("seed", range(8))
def test_chains_of_views(run, seed, home):
    draw, lines, expected = random.Random(seed), [], []
    memory = np.arange(prod(SHAPE), dtype=np.int32).reshape(SHAPE)
    given = memory.copy()
    for number in range(12):
        chain, array = "", memory
        for _ in range(draw.randint(1, 5)):
            text, array = step(draw, array, first=int(home != "x"))
            chain += text
        expected.append(array.copy())
        array[...] = -number
        lines += [
            f"view = base{chain}",
            "outputs.append(nl.ndarray(view.shape, nl.int32, nl.shared_hbm))",
            "nisa.dma_copy(outputs[-1], view)",
            f"nisa.dma_copy(view, nl.full((1, view.size), {-number}, nl.int32))",
        ]
    start = f"placed = nl.ndarray({SHAPE}, nl.int32, address=(32, 100))\nnisa.dma_copy(placed, x)\n"
    start += f"base, outputs = {home}, []\n"
    result = run(start + "\n".join(lines) + "\nreturn outputs", {"x": given})
    assert [item for item in result.findings if item.rule in ("invalid-view", "out-of-bounds")] == []
    for got, want in zip(result.outputs, expected, strict=True):
        assert_array_equal(got, want, strict=True)


@pytest.mark.parametrize("seed", range(5))
def test_access_patterns(run, seed):
    draw = random.Random(seed)
    x = np.arange(8 * 200, dtype=np.int32).reshape(8, 200)
    pairs = [[200, 4], *([draw.randint(0, 9), draw.randint(1, 5)] for _ in range(draw.randint(1, 3)))]
    offset = draw.randrange(4) * 200 + draw.randrange(50)
    strides, shape = zip(*pairs, strict=True)
    expected = as_strided(x.ravel()[offset:], shape, [4 * stride for stride in strides])
    body = f"return stored(nl.load(x).ap({pairs}, {offset}), nl.load(x.ap({pairs}, {offset})))"
    assert_array_equal(run(body, {"x": x}).outputs, [expected, expected])


def test_other_views(run):
    body = """
        t = nl.load(x)
        halves = t.ap([[48, 4], [2, 24]], 1, dtype=nl.uint16)
        return stored(t.rearrange(("p", ("a", "b")), ("p", "b", "a"), {"a": 4}), t[:, 4:].view(nl.uint8), halves,
                      t[:, :1].broadcast(1, 3), t.expand_dim(1).squeeze_dim(1))
    """
    x = np.random.default_rng(0).integers(2**31, size=(4, 24), dtype=np.int32)
    result = run(body, {"x": x})
    assert alarms(result) == []
    expected = [x.reshape(4, 4, 6).swapaxes(1, 2), x[:, 4:].view("u1"), x.view("u2")[:, 1::2], x[:, :1].repeat(3, 1), x]
    for got, want in zip(result.outputs, expected, strict=True):
        assert_array_equal(got, want, strict=True)


def test_unwritten_bytes_are_followed_through_another_type(run):
    body = """
        words = tile(2, 4, dtype=nl.uint32)
        nisa.memset(words.view(nl.uint8)[:, :10], 1)
        return stored(words)
    """
    (finding,) = run(body).findings
    assert "rows 0:2 and columns 2:4" in finding.message


def test_an_input_is_neither_changed_nor_shared_with_an_output(run):
    x = np.ones((8, 8), np.float32)
    result = run("nl.store(written[:4], nl.zeros((4, 8), nl.float32))\nreturn written, kept", {"written": x, "kept": x})
    written, kept = result.outputs
    assert (x.sum(), written.sum(), kept.sum(), np.shares_memory(kept, x)) == (64, 32, 64, False)
