"""Runs the tutorial kernels in the dry run, against references written apart from their own.

A new file in `corpus/tutorials/kernels/` is run by its `main()` with no change here.
"""

import ast
from pathlib import Path
from typing import Any

import numpy as np
import pytest
from in_process import alarms, dry_run
from ml_dtypes import bfloat16
from numpy.testing import assert_array_equal
from tutorial_kernels import KERNELS, Kernel, assert_close, each_type, exact, normal

from nki_docs import NkiDocsError

each_file = pytest.mark.parametrize("path", sorted(KERNELS.glob("*.py")), ids=lambda path: path.stem)


@each_type
@pytest.mark.parametrize(
    ("name", "shape"),
    [("add_one_tile", (128, 40)), ("add", (1, 1)), ("add", (128, 2048)), ("add", (129, 2049))],
)
def test_add(name: str, shape: tuple[int, int], dtype: Any) -> None:
    a, b = normal(*shape, dtype=dtype), normal(*shape, dtype=dtype, seed=1)
    assert_close(Kernel("tensor_add", name)(a, b), exact(a) + exact(b), dtype)


@each_type
@pytest.mark.parametrize("shape", [(1, 1), (128, 256), (129, 5), (200, 257)])
def test_transpose(shape: tuple[int, int], dtype: Any) -> None:
    x = normal(*shape, dtype=dtype)
    assert_close(Kernel("transpose", "transpose")(x), exact(x).T, dtype, atol=0)


@pytest.mark.parametrize("shape", [(1, 1, 1), (128, 4, 4), (131, 3, 7)])
def test_swap_last_axes_keeps_every_bit(shape: tuple[int, int, int]) -> None:
    x = np.random.default_rng(0).integers(2**30, 2**31, shape, dtype=np.int32)
    assert_array_equal(Kernel("transpose", "swap_last_axes")(x), np.einsum("bij->bji", x), strict=True)


@each_type
@pytest.mark.parametrize(
    ("shape", "window"), [((1, 3, 3), 3), ((128, 32, 8), 2), ((130, 29, 11), 3), ((2, 9, 4), 1), ((1, 400, 400), 4)]
)
def test_average_pool(shape: tuple[int, int, int], window: int, dtype: Any) -> None:
    x = normal(*shape, dtype=dtype)
    height, width = shape[1] // window, shape[2] // window
    shifted = [exact(x)[:, i::window, j::window][:, :height, :width] for i in range(window) for j in range(window)]
    assert_close(Kernel("average_pool", "average_pool")(x, window), sum(shifted) / window**2, dtype)


def check_matmul(name: str, m: int, k: int, n: int, dtype: Any, **blocks: int) -> None:
    a, b = normal(m, k, dtype=dtype), normal(k, n, dtype=dtype, seed=1)
    assert_close(Kernel("matmul", name)(a.T, b, **blocks), exact(a) @ exact(b), dtype, atol=2e-4)


@each_type
@pytest.mark.parametrize("sizes", [(1, 1, 1), (128, 128, 512), (5, 70, 300)])
def test_matmul_one_tile(sizes: tuple[int, int, int], dtype: Any) -> None:
    check_matmul("matmul_one_tile", *sizes, dtype)


@each_type
@pytest.mark.parametrize("sizes", [(1, 1, 1), (256, 256, 512), (129, 257, 513)])
@pytest.mark.parametrize("name", ["matmul_tiled", "matmul_hoisted", "matmul_blocked"])
def test_matmul(name: str, sizes: tuple[int, int, int], dtype: Any) -> None:
    check_matmul(name, *sizes, dtype)


@each_type
@pytest.mark.parametrize(("block_m", "block_n", "block_k"), [(256, 1024, 256), (200, 600, 150)])
def test_matmul_with_ragged_blocks(block_m: int, block_n: int, block_k: int, dtype: Any) -> None:
    check_matmul("matmul_blocked", 300, 400, 1100, dtype, block_m=block_m, block_n=block_n, block_k=block_k)


@pytest.mark.parametrize(
    ("name", "a_reads", "b_reads"), [("matmul_tiled", 2, 3), ("matmul_hoisted", 1, 3), ("matmul_blocked", 1, 1)]
)
def test_each_matmul_step_reads_less(name: str, a_reads: int, b_reads: int) -> None:
    a_t, b = normal(256, 3 * 128), normal(256, 2 * 512)
    matmul = Kernel("matmul", name)
    stored = matmul(a_t, b).nbytes
    assert matmul.launch.cost.hbm_bytes - stored == a_reads * a_t.nbytes + b_reads * b.nbytes


@each_type
@pytest.mark.parametrize("scale", [0.125, 1.0, 50.0])  # the last overflows unless the maximum is subtracted
@pytest.mark.parametrize("shape", [(1, 1), (128, 512), (130, 77)])
def test_softmax(shape: tuple[int, int], scale: float, dtype: Any) -> None:
    x = normal(*shape, dtype=dtype)
    scores = exact(x) * scale
    expected = np.exp(scores - np.logaddexp.reduce(scores, axis=1, keepdims=True))
    assert_close(Kernel("softmax", "scaled_softmax")(x, scale), expected, dtype, atol=5e-6)


def test_softmax_gives_masked_scores_no_weight() -> None:
    x = np.array([[3, -np.inf, 3]], dtype=bfloat16)
    assert_array_equal(exact(Kernel("softmax", "scaled_softmax")(x)), [[0.5, 0, 0.5]])


@each_type
@pytest.mark.parametrize("eps", [1e-6, 0.5])
@pytest.mark.parametrize("shape", [(2, 1), (128, 512), (257, 77)])
def test_rmsnorm(shape: tuple[int, int], eps: float, dtype: Any) -> None:
    x, weight = normal(*shape, dtype=dtype), normal(shape[1], dtype=dtype)
    x[0] = 0
    rms = np.hypot(np.linalg.norm(exact(x), axis=1, keepdims=True) / shape[1] ** 0.5, eps**0.5)
    assert_close(Kernel("rmsnorm", "rmsnorm")(x, weight, eps), exact(x) * exact(weight) / rms, dtype)


@each_type
@pytest.mark.parametrize("tile_width", [7, 64, 2048])
@pytest.mark.parametrize("corner", [0, -1])
@pytest.mark.parametrize("shape", [(1, 1), (128, 64), (131, 65)])
def test_quantize(shape: tuple[int, int], corner: int, tile_width: int, dtype: Any) -> None:
    x = normal(*shape, dtype=dtype)
    x[corner, corner] = -9
    codes, scale = Kernel("quantize", "quantize")(x, tile_width)
    assert_close(scale, np.full((1, 1), 9 / 127), np.float32, atol=0)
    assert (codes.dtype, codes.shape, codes[corner, corner]) == (np.int8, shape, -127)
    assert np.abs(codes - exact(x) * 127 / 9).max() <= 0.5001


def test_quantize_zeros() -> None:
    codes, scale = Kernel("quantize", "quantize")(np.zeros((3, 5), np.float32))
    assert not codes.any()
    assert 0 < scale.item() < 1e-30


@each_type
@pytest.mark.parametrize(
    ("batch", "channels", "states", "length", "chunk"), [(1, 1, 1, 1, 512), (1, 128, 2, 16, 8), (2, 131, 3, 21, 8)]
)
def test_mamba_scan(batch: int, channels: int, states: int, length: int, chunk: int, dtype: Any) -> None:
    delta, u = abs(normal(batch, channels, length, dtype=dtype)), normal(batch, channels, length, dtype=dtype, seed=1)
    a = -abs(normal(channels, states, dtype=dtype))
    b, c = normal(2, batch, states, length, dtype=dtype)
    # The closed form: what enters at step s has decayed by exp(a * the deltas after s) at step t.
    elapsed = exact(delta).cumsum(axis=2)
    gaps = np.tril(elapsed[..., :, None] - elapsed[..., None, :])
    decay = np.tril(np.exp(np.einsum("cn,bcts->bcnts", exact(a), gaps)))
    expected = np.einsum("bnt,bcnts,bns,bcs->bct", exact(c), decay, exact(b), exact(delta) * exact(u))
    assert_close(Kernel("mamba_scan", "mamba_scan")(delta, u, a, b, c, chunk), expected, dtype)


@each_type
@pytest.mark.parametrize("cores", [1, 2])
@pytest.mark.parametrize("shape", [(2, 2), (256, 64), (259, 33)])
@pytest.mark.parametrize("name", ["center_split_rows", "center_split_columns"])
def test_lnc(name: str, shape: tuple[int, int], cores: int, dtype: Any) -> None:
    x = normal(*shape, dtype=dtype)
    center = Kernel("lnc", name, cores)
    assert_close(center(x), exact(x) @ (np.eye(shape[1]) - 1 / shape[1]), dtype)
    assert center.launch.cost.hbm_bytes == 2 * x.nbytes  # no work is done twice


@pytest.mark.parametrize(
    ("file", "name", "args", "message"),
    [
        ("tensor_add", "add", (normal(2, 3), normal(2, 4)), "shapes differ"),
        ("tensor_add", "add_one_tile", (normal(129, 1), normal(129, 1)), "too many rows"),
        ("average_pool", "average_pool", (normal(1, 2, 9), 3), "larger than the image"),
        ("matmul", "matmul_tiled", (normal(2, 3), normal(3, 4)), "transposed"),
        ("softmax", "scaled_softmax", (normal(2, 3), -1.0), "positive scale"),
        ("rmsnorm", "rmsnorm", (normal(2, 3), normal(2)), "each column"),
        ("mamba_scan", "mamba_scan", (*normal(2, 1, 2, 5), normal(2, 3), *normal(2, 1, 5, 3)), "states, length"),
    ],
)
def test_bad_arguments_are_refused(file: str, name: str, args: tuple[Any, ...], message: str) -> None:
    with pytest.raises(NkiDocsError, match=f"AssertionError: .*{message}"):
        Kernel(file, name)(*args)


@each_file
def test_main(path: Path, capsys: pytest.CaptureFixture[str]) -> None:
    assert alarms(dry_run(path)) == []
    assert "match" in capsys.readouterr().out


@each_file
def test_kernels_keep_to_the_documented_python(path: Path) -> None:
    """The dry run, like AWS's simulator, runs any Python. Until 2.33 the compiler did not."""
    statements = ast.FunctionDef | ast.Assign | ast.Expr | ast.For | ast.If | ast.Assert | ast.Return
    values = ast.Name | ast.Constant | ast.Tuple | ast.List | ast.Attribute | ast.Subscript | ast.Slice
    operations = ast.Call | ast.BinOp | ast.UnaryOp | ast.BoolOp | ast.Compare
    module = ast.parse(path.read_text(encoding="utf-8"))
    assert "has not been compiled" in (ast.get_docstring(module) or "")
    on_host = ("reference", "main", "torch_")
    functions = [f for f in module.body if isinstance(f, ast.FunctionDef) and not f.name.startswith(on_host)]
    callable_names = {"len", "min", "range", "slice", *(function.name for function in functions)}
    for function in functions:
        assert not function.args.kwonlyargs
        for node in ast.walk(function):
            assert not isinstance(node, ast.Is | ast.IsNot)
            if isinstance(node, ast.stmt | ast.expr):
                assert isinstance(node, statements | values | operations), ast.unparse(node)
            if isinstance(node, ast.Call) and isinstance(node.func, ast.Name):
                assert node.func.id in callable_names
