"""Values are followed between the files of one run."""

import ast

import pytest

from nki_docs import NkiDocs
from nki_docs.context import make_context
from nki_docs.kernels.rules.operands import Const, Ref, Tile
from nki_docs.kernels.rules.rulebook import Rulebook
from nki_docs.kernels.static.files import read_program
from nki_docs.kernels.static.knowledge import knowledge_of

IMPORTS = "import nki, nki.isa as nisa, nki.language as nl\n"
STORE = IMPORTS + "def store(out, tile):\n    nisa.dma_copy(out, tile)\n"


def check(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    report = NkiDocs("2.32").check(folder)
    assert not report.unreadable
    return [(item.path.removeprefix(f"{folder}/"), item.line, item.rule, item.message) for item in report.findings]


@pytest.mark.parametrize(
    ("statement", "callee"),
    [
        ("from .io import store", "store"),
        ("from . import io", "io.store"),
        ("from . import store", "store"),
        ("from kernels.io import store as put", "put"),
        ("import kernels.io", "kernels.io.store"),
    ],
)
def test_a_helper_in_another_file(tmp_path, statement, callee):
    kernel = f"{IMPORTS}{statement}\ndef f(x):\n    {callee}(x, nl.ndarray((4, 4), nl.float32, nl.psum))\n"
    files = {"kernels/__init__.py": "from .io import store", "kernels/io.py": STORE, "kernels/main.py": kernel}
    [(path, line, rule, message)] = check(tmp_path, files)
    assert (path, line, rule) == ("kernels/io.py", 3, "wrong-buffer")
    assert message.endswith(f"on line 4 in {tmp_path}/kernels/main.py.")


def test_constants_from_a_file_that_never_names_the_api(tmp_path):
    sizes = "ROWS = 512\ndef half(size):\n    return size // 2\n"
    kernel = IMPORTS + "import sizes\ndef f():\n    nl.ndarray((sizes.half(sizes.ROWS), 4), nl.float32)\n"
    [(*_, rule, message)] = check(tmp_path, {"sizes.py": sizes, "main.py": kernel})
    assert rule == "partition-size" and "256 rows" in message


def test_a_namesake_in_another_folder_is_not_what_is_imported(tmp_path):
    kernel = IMPORTS + "from sizes import ROWS\nnl.ndarray((ROWS, 4), nl.float32)\n"
    assert check(tmp_path, {"old/sizes.py": "ROWS = 512", "new/main.py": kernel}) == []


def test_files_that_import_each_other(tmp_path):
    files = {
        "a.py": IMPORTS + "from b import SIZE\nROWS = SIZE\ndef f():\n    nl.arange(SIZE)\n",
        "b.py": IMPORTS + "from a import ROWS\nSIZE = ROWS\n",
    }
    assert [item[:3] for item in check(tmp_path, files)] == [("a.py", 5, "removed-symbol")]


def test_a_kernel_that_a_kernel_of_another_file_calls_may_return_a_tile(tmp_path):
    part = IMPORTS + "@nki.jit\ndef part(x):\n    return nl.load(x)\n"
    assert [item[2] for item in check(tmp_path, {"part.py": part})] == ["output-buffer"]
    assert check(tmp_path, {"top.py": IMPORTS + "from part import part\n@nki.jit\ndef top(x):\n    part(x)\n"}) == []


def test_what_is_known_of_each_node():
    program = read_program(IMPORTS + "def f():\n    t = nl.ndarray((2 * 64, 4), nl.int8)\n    nl.arange(t)\n", "k.py")
    known = knowledge_of(Rulebook(make_context("2.32")), program)
    values = {ast.unparse(node): value for node, value in known.values.items()}
    assert values["2 * 64"] == Const(128) and values["t"] == Tile("sbuf", "int8", (128, 4), True, 0)
    assert Ref("nki.language.arange") in known.names.values()
    assert [site.name for site in known.calls.values()] == ["nki.language.ndarray"]


def test_the_launch_grid_of_a_kernel_in_another_file(tmp_path):
    files = {
        "fill.py": IMPORTS + "@nki.jit\ndef fill(x): ...\n",
        "main.py": IMPORTS + "import fill\nfill.fill[4, 2](0)\n",
    }
    assert [found[:3] for found in check(tmp_path, files)] == [("main.py", 3, "launch-grid")]
