"""The stubs, read by real pyright and mypy."""

import ast
import fnmatch
import json
import os
import re
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path

import pytest

from nki_docs.catalog.catalog import bundled_catalog
from nki_docs.context import make_context
from nki_docs.editor.stubs.docstrings import docstring
from nki_docs.editor.stubs.folder import write_stubs
from nki_docs.editor.stubs.hints import read_hints
from nki_docs.editor.stubs.modules import stub_files
from nki_docs.records.stored import Lifecycle, Symbol

ROOT = Path(__file__).parents[2]
ANY_NAME = "from typing import Any\ndef __getattr__(name: str) -> Any: ...\n"
RELEASES = [release.sdk for release in bundled_catalog().releases]
# A checker must object to each line that ends in `# wrong`, and to no other.
NEWEST = """
import nki
import nki.isa as nisa
import nki.language as nl
import nki.typing as nt
import numpy as np
from nki.isa.constants import oob_mode
from nkilib.core.attention.attention_cte import attention_cte
from nkilib.core.utils.common_types import NormType

def helper(a: nl.ndarray, b: nl.NkiTensor, dtype: nl.DType, mode: nisa.dge_mode = nisa.dge_mode.none) -> nl.ndarray:
    return b[0:1, :]

@nki.jit
def plain(x: nl.NkiTensor, y: nt.tensor):
    tile = nl.ndarray((nl.tile_size.pmax, 4), dtype=x.dtype, buffer=nl.sbuf)
    rows, columns = tile[:, nl.ds(0, 2)].reshape((128, 2)).shape
    tile[...] = helper(x, tile, nl.float32) * 2 + (1 - x)
    corner = nl.tiles(tile, tile_shape=(1, 1))[0, 0].data
    nisa.dma_copy(dst=corner, src=x[nisa.scalar_load(tile) * 2], oob_mode=oob_mode.skip)
    assert nisa.get_nc_version() >= nisa.nc_version.gen3
    nisa.tensor_reduce(tile, nl.add, x, axis=1, keepdim=True)  # wrong
    nisa.dma_copy(tile)  # wrong
    nl.ndarray((1, 1), nl.float32, bufer=nl.sbuf)  # wrong
    tile.rehsape((1, 1))  # wrong
    nl.arange(4)  # wrong
    print(nisa.dge_mode.hardware)  # wrong
    nl.affine_range(4)  # wrong
    print(nl.tile_size.psum_fmax)  # wrong

@nki.jit(compile_config=None)
def configured(x: nl.NkiTensor):
    return x

data = np.zeros(4)
plain[2](data, data)
configured(data).sum()
nki.simulate(configured[2])(data)
attention_cte[2](data, data, data, causal_mask=False)
attention_cte(data, data, data, casual_mask=False)  # wrong
"""
BETA_2 = """
import nki
import nki.isa as nisa
import nki.language as nl
from nkilib.core.qkv.qkv import qkv

@nki.jit(mode="simulation")
def kernel(x: nl.ndarray, dtype: nki.dtype):
    tile = nl.ndarray((1, 1), dtype=x.dtype, buffer=nl.sbuf, address=(0, 0))
    for i in nl.sequential_range(4):
        nisa.activation(dst=tile.ap([[1, 1]]), op=nl.exp, data=x[i])
    nl.load(x)  # wrong
    print(nl.NkiTensor)  # wrong
"""
BETA_1 = """
import neuronxcc.nki.isa as nisa
import neuronxcc.nki.language as nl
from neuronxcc import nki

@nki.jit
def kernel(x):
    tile = nl.ndarray((nl.par_dim(128), 4), dtype=nl.float32)
    tile[nl.mgrid[0:1, 0:1].p] = nl.load(x[nl.arange(4)[:, None]]) + 1
    nisa.nc_matmul(tile)  # wrong

kernel[2, 2](1)
"""


@cache
def files_of(sdk):
    return stub_files(make_context(sdk))


def hide_frameworks(code, typings):
    """Their own types are not what is tested, take minutes to read, and may not be installed."""
    for module in re.findall(r"^ *(?:import|from) ((?:torch|jax)[\w.]*)", code, re.MULTILINE):
        path = Path(*module.split("."))
        for package in (path, *path.parents[:-1]):
            (typings / package).mkdir(parents=True, exist_ok=True)
            (typings / package / "__init__.pyi").write_text(ANY_NAME)


def run(folder, *arguments):
    # Without this, pyright's wrapper asks the registry whether it has a later version.
    env = {**os.environ, "PYRIGHT_PYTHON_IGNORE_WARNINGS": "1"}
    return subprocess.run([sys.executable, "-m", *arguments], cwd=folder, env=env, capture_output=True, text=True)


def pyright(folder):
    report = json.loads(run(folder, "pyright", "--outputjson", "--pythonpath", sys.executable, ".").stdout)
    found = report["generalDiagnostics"]
    return {(Path(item["file"]).name, item["range"]["start"]["line"] + 1): item["message"] for item in found}


def mypy(folder):
    done = run(folder, "mypy", "--check-untyped-defs", ".")
    assert "source file" in done.stdout, done
    found = re.findall(r"^(.+?):(\d+): error: (.*)", done.stdout, re.MULTILINE)
    return {(Path(path).name, int(line)): message for path, line, message in found}


@pytest.mark.parametrize("checker", [pyright, mypy])
@pytest.mark.parametrize(
    ("sdk", "code"), [("latest", NEWEST), ("2.27", BETA_2), ("2.26", BETA_1)], ids=["newest", "2.27", "2.26"]
)
def test_a_checker_finds_the_mistakes_and_nothing_else(tmp_path, checker, sdk, code):
    """It reads the stubs themselves too, and the tutorials, with the configuration that the docs give."""
    blocks = re.findall(r"```toml\n(.*?)```", (ROOT / "docs/editor.md").read_text(), re.DOTALL)
    (tmp_path / "pyproject.toml").write_text(next(block for block in blocks if "[tool.pyright]" in block))
    write_stubs(tmp_path / "typings", files_of(sdk))
    (tmp_path / "sample.py").write_text(code)
    if sdk == "latest":
        for kernel in (ROOT / "corpus/tutorials/kernels").glob("*.py"):
            shutil.copy(kernel, tmp_path)
            hide_frameworks(kernel.read_text(), tmp_path / "typings")
    wrong = {("sample.py", number) for number, line in enumerate(code.split("\n"), 1) if line.endswith("# wrong")}
    found = checker(tmp_path)
    assert {place: message for place, message in found.items() if place not in wrong} == {}
    assert found.keys() == wrong


@pytest.mark.parametrize("sdk", RELEASES)
def test_the_stubs_of_every_release_are_python_and_hold_every_name(sdk):
    declared = set()
    for path, text in files_of(sdk).items():
        compile(text, path, "exec")
        for node in ast.walk(ast.parse(text)):
            if isinstance(node, ast.FunctionDef | ast.ClassDef | ast.alias):
                declared.add(node.name)
            elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
                declared.add(node.id)
    catalog = bundled_catalog()
    rows = [row for row in catalog.all(Lifecycle) if row.status == "available" and row.holds_in(sdk)]
    names = [*(symbol.name for symbol in catalog.all(Symbol, sdk)), *(row.symbol for row in rows)]
    assert [name for name in names if name.rpartition(".")[2] not in declared] == []


def described(sdk, file, name, target=None):
    text = stub_files(make_context(sdk, target))[file] if target else files_of(sdk)[file]
    return ast.get_docstring(next(node for node in ast.parse(text).body if getattr(node, "name", "") == name))


def test_a_docstring_is_the_page_for_the_release_and_chip():
    text = described("2.32", "nki/isa/__init__.pyi", "nc_matmul")
    assert all(part in text for part in ("`stationary`", "Buffers: `dst` in PSUM", "=matmul_perf_mode.none`"))
    assert make_context("2.32").release.commit in text.rpartition("Source: ")[2]
    assert "`priority`" in described("2.32", "nki/isa/__init__.pyi", "dma_copy")
    assert "- `priority`" not in described("2.29", "nki/isa/__init__.pyi", "dma_copy")
    assert "**Not on " in described("2.32", "nki/isa/__init__.pyi", "exponential", "trn1")


def test_any_text_survives_as_a_docstring():
    text = 'a \\n b """ c \\"'
    assert ast.literal_eval(docstring(text)) == f"{text}\n"


def test_every_hint_is_about_a_name_that_some_release_has():
    catalog = bundled_catalog()
    hints, names = read_hints(catalog), {symbol.name for symbol in catalog.all(Symbol)}
    names |= {row.symbol for row in catalog.all(Lifecycle)}
    patterns = [pattern for group in hints.types.values() for pattern in group]
    patterns += [*hints.bases, *hints.bases.values(), *hints.objects, *hints.aliases, *hints.decorators]
    assert [item for item in patterns if item != "Exception" and not fnmatch.filter(names, item)] == []
