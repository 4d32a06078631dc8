"""Runs the tutorial kernels on the NumPy model, against references written apart from their own."""

import ast
import inspect
import json
import runpy
import sys
from collections.abc import Callable
from pathlib import Path
from types import ModuleType
from typing import Any

import nki_model
import numpy as np
import pytest
from ml_dtypes import bfloat16
from nki_model import RuleError, nisa, nki, nl
from numpy.testing import assert_allclose, assert_array_equal

CORPUS = Path(__file__).parents[2] / "corpus"
KERNELS = CORPUS / "tutorials" / "kernels"
each_file = pytest.mark.parametrize("path", sorted(KERNELS.glob("*.py")), ids=lambda path: path.stem)
each_type = pytest.mark.parametrize("dtype", [np.float32, bfloat16])


@pytest.fixture(autouse=True)
def model_as_nki(monkeypatch: pytest.MonkeyPatch) -> None:
    for name, module in nki_model.MODULES.items():
        monkeypatch.setitem(sys.modules, name, module)


def kernel(file: str, name: str, cores: int = 1) -> nki_model.Simulation:
    path = KERNELS / f"{file}.py"
    module = ModuleType(file)
    exec(compile(path.read_text(encoding="utf-8"), path, "exec"), vars(module))  # leaves no bytecode in the corpus
    return nki.simulate(getattr(module, name)[cores])


def normal(*shape: int, dtype: Any = np.float32, seed: int = 0) -> np.ndarray:
    return np.random.default_rng([seed, *shape]).standard_normal(shape).astype(dtype)


def exact(array: np.ndarray) -> np.ndarray:
    return array.astype(np.float64)


def assert_close(result: np.ndarray, expected: np.ndarray, dtype: Any, atol: float = 1e-5) -> None:
    """A bfloat16 result may be rounded once, which sums kept in bfloat16 would exceed."""
    assert (result.shape, result.dtype) == (expected.shape, dtype)
    assert_allclose(exact(result), expected, rtol=2**-8 if dtype is bfloat16 else 1e-5, atol=atol, equal_nan=False)


@each_type
@pytest.mark.parametrize(
    ("name", "shape"),
    [("add_one_tile", (128, 40)), ("add", (1, 1)), ("add", (128, 2048)), ("add", (129, 2049))],
)
def test_add(name: str, shape: tuple[int, int], dtype: Any) -> None:
    a, b = normal(*shape, dtype=dtype), normal(*shape, dtype=dtype, seed=1)
    assert_close(kernel("tensor_add", name)(a, b), exact(a) + exact(b), dtype)


@each_type
@pytest.mark.parametrize("shape", [(1, 1), (128, 256), (129, 5), (200, 257)])
def test_transpose(shape: tuple[int, int], dtype: Any) -> None:
    x = normal(*shape, dtype=dtype)
    assert_close(kernel("transpose", "transpose")(x), exact(x).T, dtype, atol=0)


@pytest.mark.parametrize("shape", [(1, 1, 1), (128, 4, 4), (131, 3, 7)])
def test_swap_last_axes_keeps_every_bit(shape: tuple[int, int, int]) -> None:
    x = np.random.default_rng(0).integers(2**30, 2**31, shape, dtype=np.int32)
    assert_array_equal(kernel("transpose", "swap_last_axes")(x), np.einsum("bij->bji", x), strict=True)


@each_type
@pytest.mark.parametrize(
    ("shape", "window"), [((1, 3, 3), 3), ((128, 32, 8), 2), ((130, 29, 11), 3), ((2, 9, 4), 1), ((1, 400, 400), 4)]
)
def test_average_pool(shape: tuple[int, int, int], window: int, dtype: Any) -> None:
    x = normal(*shape, dtype=dtype)
    height, width = shape[1] // window, shape[2] // window
    shifted = [exact(x)[:, i::window, j::window][:, :height, :width] for i in range(window) for j in range(window)]
    assert_close(kernel("average_pool", "average_pool")(x, window), sum(shifted) / window**2, dtype)


def check_matmul(name: str, m: int, k: int, n: int, dtype: Any, **blocks: int) -> None:
    a, b = normal(m, k, dtype=dtype), normal(k, n, dtype=dtype, seed=1)
    assert_close(kernel("matmul", name)(a.T, b, **blocks), exact(a) @ exact(b), dtype, atol=2e-4)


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
    matmul = kernel("matmul", name)
    matmul(a_t, b)
    assert matmul.bytes_loaded == a_reads * a_t.nbytes + b_reads * b.nbytes


@each_type
@pytest.mark.parametrize("scale", [0.125, 1.0, 50.0])  # the last overflows unless the maximum is subtracted
@pytest.mark.parametrize("shape", [(1, 1), (128, 512), (130, 77)])
def test_softmax(shape: tuple[int, int], scale: float, dtype: Any) -> None:
    x = normal(*shape, dtype=dtype)
    scores = exact(x) * scale
    expected = np.exp(scores - np.logaddexp.reduce(scores, axis=1, keepdims=True))
    assert_close(kernel("softmax", "scaled_softmax")(x, scale), expected, dtype, atol=5e-6)


def test_softmax_gives_masked_scores_no_weight() -> None:
    x = np.array([[3, -np.inf, 3]], dtype=bfloat16)
    assert_array_equal(exact(kernel("softmax", "scaled_softmax")(x)), [[0.5, 0, 0.5]])


@each_type
@pytest.mark.parametrize("eps", [1e-6, 0.5])
@pytest.mark.parametrize("shape", [(2, 1), (128, 512), (257, 77)])
def test_rmsnorm(shape: tuple[int, int], eps: float, dtype: Any) -> None:
    x, weight = normal(*shape, dtype=dtype), normal(shape[1], dtype=dtype)
    x[0] = 0
    rms = np.hypot(np.linalg.norm(exact(x), axis=1, keepdims=True) / shape[1] ** 0.5, eps**0.5)
    assert_close(kernel("rmsnorm", "rmsnorm")(x, weight, eps), exact(x) * exact(weight) / rms, dtype)


@each_type
@pytest.mark.parametrize("tile_width", [7, 64, 2048])
@pytest.mark.parametrize("corner", [0, -1])
@pytest.mark.parametrize("shape", [(1, 1), (128, 64), (131, 65)])
def test_quantize(shape: tuple[int, int], corner: int, tile_width: int, dtype: Any) -> None:
    x = normal(*shape, dtype=dtype)
    x[corner, corner] = -9
    codes, scale = kernel("quantize", "quantize")(x, tile_width)
    assert_close(scale, np.full((1, 1), 9 / 127), np.float32, atol=0)
    assert (codes.dtype, codes.shape, codes[corner, corner]) == (np.int8, shape, -127)
    assert np.abs(codes - exact(x) * 127 / 9).max() <= 0.5001


def test_quantize_zeros() -> None:
    codes, scale = kernel("quantize", "quantize")(np.zeros((3, 5), np.float32))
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
    assert_close(kernel("mamba_scan", "mamba_scan")(delta, u, a, b, c, chunk), expected, dtype)


@each_type
@pytest.mark.parametrize("cores", [1, 2])
@pytest.mark.parametrize("shape", [(2, 2), (256, 64), (259, 33)])
@pytest.mark.parametrize("name", ["center_split_rows", "center_split_columns"])
def test_lnc(name: str, shape: tuple[int, int], cores: int, dtype: Any) -> None:
    x = normal(*shape, dtype=dtype)
    center = kernel("lnc", name, cores)
    assert_close(center(x), exact(x) @ (np.eye(shape[1]) - 1 / shape[1]), dtype)
    assert center.bytes_loaded == x.nbytes  # no work is done twice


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
    with pytest.raises(AssertionError, match=message):
        kernel(file, name)(*args)


@each_file
def test_main(path: Path, capsys: pytest.CaptureFixture[str]) -> None:
    runpy.run_path(str(path), run_name="__main__")
    assert "match" in capsys.readouterr().out


@each_file
def test_kernels_keep_to_the_documented_python(path: Path) -> None:
    """The model, like AWS's simulator, runs any Python. The compiler does not."""
    statements = ast.FunctionDef | ast.Assign | ast.Expr | ast.For | ast.If | ast.Assert | ast.Return
    values = ast.Name | ast.Constant | ast.Tuple | ast.List | ast.Attribute | ast.Subscript | ast.Slice
    operations = ast.Call | ast.BinOp | ast.UnaryOp | ast.Compare
    module = ast.parse(path.read_text(encoding="utf-8"))
    assert "has not been compiled" in (ast.get_docstring(module) or "")
    functions = [f for f in module.body if isinstance(f, ast.FunctionDef) and f.name not in ("reference", "main")]
    callable_names = {"len", "min", "range", "slice", *(function.name for function in functions)}
    for function in functions:
        assert not function.args.kwonlyargs
        for node in ast.walk(function):
            assert not isinstance(node, ast.Is | ast.IsNot)
            if isinstance(node, ast.stmt | ast.expr):
                assert isinstance(node, statements | values | operations), ast.unparse(node)
            if isinstance(node, ast.Call) and isinstance(node.func, ast.Name):
                assert node.func.id in callable_names


def test_the_model_has_only_real_names() -> None:
    facts = json.loads((CORPUS / "facts" / "releases" / "2.32.json").read_text(encoding="utf-8"))
    symbols = {symbol["name"]: symbol for symbol in facts["symbols"]}
    for module in (nisa, nl):
        assert {f"{module.__name__}.{name}" for name in vars(module) if not name.startswith("__")} <= symbols.keys()
    for instruction in nki_model.INSTRUCTIONS:
        real = symbols[f"nki.isa.{instruction.__name__}"]["params"]
        required = {param["name"] for param in real if "default" not in param}
        assert required <= inspect.signature(instruction).parameters.keys() <= {param["name"] for param in real}


def tile(*shape: int, dtype: Any = np.float32, buffer: str = nl.sbuf) -> nki_model.Tensor:
    return nl.ndarray(shape, dtype, buffer)


def psum(*shape: int) -> nki_model.Tensor:
    return tile(*shape, buffer=nl.psum)


def matmul(dst: nki_model.Tensor, stationary: nki_model.Tensor, moving: nki_model.Tensor) -> None:
    nisa.nc_matmul(dst=dst, stationary=stationary, moving=moving, accumulate=False)


MISTAKES: dict[str, Callable[[], object]] = {
    "at most 128 partitions": lambda: tile(129, 1),
    "at most 512 elements": lambda: psum(1, 513),
    "larger than an SBUF partition": lambda: tile(1, 50_000),
    "out of bounds": lambda: tile(4, 4)[:, 2:5],
    "keeps the partition axis": lambda: tile(4, 4).permute((1, 0)),
    "is in psum": lambda: nisa.dma_copy(dst=tile(4, 4), src=psum(4, 4)),
    "equal element counts": lambda: nisa.dma_copy(dst=tile(4, 4), src=tile(3, 4)),
    "is in sbuf": lambda: matmul(tile(4, 4), tile(4, 4), tile(4, 4)),
    "M is at most 128": lambda: matmul(psum(4, 4), tile(4, 129), tile(4, 4)),
    "pairs only with itself": lambda: matmul(psum(4, 4), tile(4, 4), tile(4, 4, dtype=bfloat16)),
    "tiles differ": lambda: nisa.tensor_tensor(dst=tile(4, 4), data1=tile(4, 4), data2=tile(4, 1), op=nl.add),
    "both inputs": lambda: nisa.tensor_tensor(dst=tile(4, 4), data1=psum(4, 4), data2=psum(4, 4), op=nl.add),
    "last free axes": lambda: nisa.tensor_reduce(dst=tile(4, 4), op=nl.add, data=tile(4, 4, 4), axis=1),
    "must be float32": lambda: nisa.tensor_scalar(
        dst=tile(4, 4), data=tile(4, 4), op0=nl.add, operand0=tile(4, 1, dtype=bfloat16)
    ),
}


@pytest.mark.parametrize("message", MISTAKES)
def test_the_model_refuses(message: str) -> None:
    with pytest.raises(RuleError, match=message):
        MISTAKES[message]()


def test_the_model_shows_unwritten_memory() -> None:
    ones, sums = tile(2, 2), psum(2, 2)
    nisa.memset(dst=ones, value=1.0)
    nisa.nc_matmul(dst=sums, stationary=ones, moving=ones, accumulate=True)
    assert np.isnan(sums.array).all()
