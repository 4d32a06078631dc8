"""The LLM tutorials at awkward shapes, against their files' references, which are in turn held to PyTorch's."""

import ast

import numpy as np
import pytest
from in_process import alarms, dry_run
from ml_dtypes import bfloat16, float8_e4m3
from numpy.testing import assert_allclose, assert_array_equal
from tutorial_kernels import KERNELS, Kernel, each_type, exact, normal


def host(file, name="reference"):
    """A NumPy function of a file, which cannot be imported without `nki`."""
    module = ast.parse((KERNELS / f"{file}.py").read_text(encoding="utf-8"))
    module.body = [node for node in module.body if not isinstance(node, ast.Import)]
    for node in module.body:
        node.decorator_list = []
    names = {"np": np, "__name__": file}
    exec(compile(module, file, "exec"), names)
    return names[name]


def agree(file, kernel, *arguments, reference="reference", cores=1, **tuning):
    expected = host(file, reference)(*arguments)
    results = Kernel(file, kernel, cores)(*arguments, **tuning)
    if not isinstance(expected, tuple):
        results, expected = (results,), (expected,)
    share = 1e-4 if arguments[0].dtype == np.float32 else 1e-2
    for result, wanted in zip(results, expected, strict=True):
        assert result.shape == wanted.shape
        assert_allclose(exact(result), exact(wanted), rtol=0, atol=share * abs(exact(wanted)).max(), equal_nan=False)


@each_type
@pytest.mark.parametrize(
    ("heads", "kv_heads", "queries", "keys", "depth", "causal", "window"),
    [
        (1, 1, 1, 1, 8, True, 0),
        (4, 2, 129, 129, 128, True, 0),
        (1, 1, 130, 1100, 80, True, 0),
        (2, 1, 200, 70, 64, False, 0),
        (1, 1, 3, 1025, 16, False, 0),
        *((1, 1, 260, 901, 32, True, window) for window in (1, 127, 128, 129, 600, 5000)),
    ],
)
def test_flash_attention(heads, kv_heads, queries, keys, depth, causal, window, dtype):
    q, (k, v) = normal(heads, queries, depth, dtype=dtype), normal(2, kv_heads, keys, depth, dtype=dtype)
    agree("flash_attention", "flash_attention", q, k, v, causal, window)


def test_flash_attention_on_two_cores_with_scores_that_would_overflow():
    k, v = normal(2, 3, 600, 16)
    agree("flash_attention", "flash_attention", 60 * normal(3, 40, 16), k, v, cores=2)


@each_type
@pytest.mark.parametrize(
    ("heads", "kv_heads", "depth", "page_size", "lengths"),
    [(1, 1, 8, 1, [3]), (6, 2, 128, 16, [1, 16, 17, 140]), (4, 4, 40, 128, [256, 129])],
)
def test_decode(heads, kv_heads, depth, page_size, lengths, dtype):
    batch, lengths = len(lengths), np.array(lengths, np.int32)
    entries = -(-lengths.max() // page_size)
    table = np.random.default_rng(0).permutation(batch * entries).reshape(batch, entries).astype(np.int32)
    slots = table[np.arange(batch), (lengths - 1) // page_size] * page_size + (lengths - 1) % page_size
    new, caches = normal(2, batch, kv_heads, depth), normal(2, batch * entries, page_size, kv_heads, depth)
    q = normal(batch, heads, depth, dtype=dtype)
    agree("paged_attention", "decode", q, *new.astype(dtype), *caches.astype(dtype), table, slots, lengths)


@each_type
@pytest.mark.parametrize("shape", [(1, 2), (128, 512), (129, 513), (5, 1300)])
def test_norms(shape, dtype):
    (x, other), (weight, bias) = normal(2, *shape, dtype=dtype), normal(2, shape[1], dtype=dtype)
    agree("layernorm", "layernorm", x + dtype(5), weight, bias)
    agree("residual_rmsnorm", "residual_rmsnorm", x, other, weight, cores=2)
    agree("backward", "rmsnorm_forward", x, weight, reference="reference_forward")
    agree("backward", "rmsnorm_backward", other, x, weight, 0.5 + abs(normal(shape[0], 1)))


@each_type
@pytest.mark.parametrize("interleaved", [False, True])
@pytest.mark.parametrize("shape", [(1, 1, 2), (129, 3, 80)])
def test_rope(shape, interleaved, dtype):
    angles = normal(shape[0], shape[2] // 2)
    agree("rope", "rope", normal(*shape, dtype=dtype), np.cos(angles), np.sin(angles), interleaved)


@each_type
@pytest.mark.parametrize(("tokens", "hidden", "inner"), [(1, 8, 8), (513, 128, 129), (130, 520, 640)])
def test_swiglu(tokens, hidden, inner, dtype):
    gate, up = (normal(2, hidden, inner) / 20).astype(dtype)
    agree("swiglu", "swiglu", normal(tokens, hidden, dtype=dtype), gate, up, normal(inner, hidden, dtype=dtype))


@pytest.mark.parametrize(("m", "k", "n"), [(2, 1, 2), (129, 256, 513), (40, 700, 300)])
@pytest.mark.parametrize(("target", "double_row"), [("trn1", False), ("trn2", True)])
def test_quantized_rows_feed_the_fp8_matmul(m, k, n, target, double_row):
    x, w = normal(m, k), normal(n, k, seed=1)
    x[0] = 0
    (a, a_scales), (b, b_scales) = (Kernel("fp8_quantize", "quantize_rows", target=target)(each) for each in (x, w))
    assert (a.dtype, abs(exact(b)).max()) == (float8_e4m3, 240)
    assert_allclose(exact(a) * a_scales, x, rtol=1 / 16, atol=1e-4)
    product = Kernel("fp8_matmul", "fp8_matmul", target=target)(a.T, a_scales, b.T, b_scales, double_row, 384)
    assert_allclose(exact(product), (exact(a) * a_scales) @ (exact(b) * b_scales).T, rtol=2**-8, atol=1e-4)


@each_type
@pytest.mark.parametrize(("rows", "width", "tokens"), [(1, 1, 1), (1, 8, 130), (5000, 20, 128), (60, 513, 257)])
def test_embedding(rows, width, tokens, dtype):
    table, ids = normal(rows, width, dtype=dtype), np.random.default_rng(0).integers(rows, size=tokens, dtype=np.int32)
    assert_array_equal(Kernel("embedding", "embedding")(table, ids), table[ids])
    updates = normal(tokens, width, dtype=dtype, seed=1)
    agree("embedding", "scatter_add", table, ids, updates, reference="reference_scatter_add")


@pytest.mark.parametrize(("tokens", "hidden", "experts", "k"), [(1, 8, 8, 1), (129, 200, 8, 8), (40, 128, 512, 2)])
def test_routing(tokens, hidden, experts, k):
    agree("moe_routing", "route", normal(tokens, hidden), normal(hidden, experts, seed=1) / 8, k)


def test_tied_experts_are_each_chosen():
    chosen, gates = Kernel("moe_routing", "route")(np.zeros((1, 8), np.float32), normal(8, 8), 2)
    assert (chosen.tolist(), gates[0, :3].tolist()) == ([[0, 1]], [0.5, 0.5, 0])


@each_type
@pytest.mark.parametrize(("tokens", "vocabulary"), [(2, 2), (129, 257), (9, 1024)])
def test_cross_entropy(tokens, vocabulary, dtype):
    logits = (100 + 5 * normal(tokens, vocabulary)).astype(dtype)
    targets = np.linspace(0, vocabulary - 1, tokens).astype(np.int32)
    targets[2::3] = -100
    agree("cross_entropy", "cross_entropy", logits, targets, chunk_width=256)
    lse = host("cross_entropy")(logits, targets)[1].astype(np.float32)
    arguments = (logits, targets, lse, normal(tokens))
    agree("cross_entropy", "cross_entropy_gradient", *arguments, reference="reference_gradient", chunk_width=256)


@pytest.mark.parametrize("name", ["single_buffered", "double_buffered", "fresh_tiles"])
@pytest.mark.parametrize("rows", [1, 128, 257, 512])
def test_buffering(name, rows):
    agree("double_buffering", name, normal(rows, 16))


@pytest.mark.parametrize(
    ("file", "slow", "fast", "rest"),
    [
        ("double_buffering", "single_buffered", "double_buffered", ()),
        ("tuning", "thin_tiles", "wide_tiles", (1.5, 0.25)),
        ("tuning", "wide_tiles", "fused_passes", (1.5, 0.25)),
    ],
)
def test_each_remedy_is_faster(file, slow, fast, rest):
    kernels = Kernel(file, slow), Kernel(file, fast)
    for kernel in kernels:
        kernel(normal(600, 1024, dtype=bfloat16), *rest)
    assert kernels[1].launch.cost.microseconds < 0.8 * kernels[0].launch.cost.microseconds


def test_the_references_agree_with_pytorch():
    torch = pytest.importorskip("torch")
    functional = torch.nn.functional
    q, (k, v) = normal(4, 9, 8), normal(2, 2, 9, 8)
    wanted = functional.scaled_dot_product_attention(*map(torch.tensor, (q, k, v)), is_causal=True, enable_gqa=True)
    assert_allclose(host("flash_attention")(q, k, v), wanted.numpy(), atol=1e-5)

    logits, targets = torch.tensor(normal(3, 7), requires_grad=True), np.array([6, -100, 0])
    wanted = functional.cross_entropy(logits, torch.tensor(targets), reduction="none")
    wanted.sum().backward()
    loss, lse = host("cross_entropy")(normal(3, 7), targets)
    assert_allclose(loss, wanted.detach().numpy(), atol=1e-5)
    gradient = host("cross_entropy", "reference_gradient")(normal(3, 7), targets, lse, np.ones(3))
    assert_allclose(gradient, logits.grad.numpy(), atol=1e-5)


def test_autograd_reaches_the_backward_kernel(tmp_path):
    pytest.importorskip("torch")
    source = (KERNELS / "backward.py").read_text(encoding="utf-8")
    script = tmp_path / "train.py"
    script.write_text(
        source[: source.index("if __name__")]
        + """
import torch
torch.manual_seed(0)
x, weight = torch.randn(130, 40, requires_grad=True), torch.randn(40, requires_grad=True)
ours = torch.autograd.grad(torch_rmsnorm()(x, weight).sin().sum(), (x, weight))
theirs = torch.autograd.grad(torch.nn.functional.rms_norm(x, (40,), weight, 1e-6).sin().sum(), (x, weight))
torch.testing.assert_close(ours, theirs, atol=1e-4, rtol=1e-4)
""",
        encoding="utf-8",
    )
    run = dry_run(script)
    assert alarms(run) == []
    assert [launch.kernel for launch in run.launches] == ["rmsnorm_forward", "rmsnorm_backward"]
