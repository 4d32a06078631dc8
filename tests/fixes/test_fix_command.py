"""`check --fix` and `diff PATH` on files as people save them."""

import json
import subprocess

import pytest

from nki_docs import NkiDocs, NkiDocsError
from nki_docs.kernels.static.run import Run

BEFORE = 'import nki.isa as nisa, nki.language as nl\ndef f(t):\n\tif "é": pass\n\té = nisa.reciprocal(t)  # ü\n'
AFTER = BEFORE.replace(
    "é = nisa.reciprocal(t)", "é = nl.ndarray(t.shape, dtype=t.dtype, buffer=nl.sbuf)\n\tnisa.reciprocal(dst=é, data=t)"
)
FORMS = {
    "plain": lambda text: text.encode(),
    "crlf with a mark": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "latin-1": lambda text: f"# coding: latin-1\n{text}".encode("latin-1"),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "form feed, no last newline": lambda text: f"\f\n# a\u2028b\n{text}".rstrip().encode(),
}


def notebook(text, **layout):
    imports, _, code = text.partition("\n")
    cells = [
        {"cell_type": "markdown", "metadata": {"source": "é"}, "source": ["nisa.reciprocal(t)"]},
        {"cell_type": "code", "outputs": [], "source": f"!pip list\n{imports}"},
        {"cell_type": "code", "outputs": [{"data": 1e-07}], "source": f"%%time\n{code}".rstrip().splitlines(True)},
    ]
    return json.dumps({"cells": cells, "nbformat": 4}, **layout).encode()


@pytest.mark.parametrize("form", FORMS.values(), ids=FORMS)
def test_a_file_keeps_its_form(form, tmp_path):
    (tmp_path / "k.py").write_bytes(form(BEFORE))
    fixed = NkiDocs("2.33").fix(tmp_path, unsafe=True)
    assert (tmp_path / "k.py").read_bytes() == form(AFTER)
    assert (fixed.resolved, fixed.report.findings, [path.name for path in tmp_path.iterdir()]) == (1, (), ["k.py"])


@pytest.mark.parametrize("layout", [{}, {"indent": 1, "ensure_ascii": False}, {"indent": "\t"}])
def test_a_notebook_keeps_its_layout(layout, tmp_path):
    (tmp_path / "n.ipynb").write_bytes(notebook(BEFORE, **layout))
    fixed = NkiDocs("2.33").fix(tmp_path, unsafe=True)
    assert (tmp_path / "n.ipynb").read_bytes() == notebook(AFTER, **layout)
    assert "n.ipynb:cell 3\n" in fixed.files[0].diff


def test_a_link_stays_a_link_and_its_file_is_fixed_once(tmp_path):
    file, link = tmp_path / "k.py", tmp_path / "a.py"
    file.write_bytes(BEFORE.encode())
    file.chmod(0o750)
    link.symlink_to(file)
    fixed = NkiDocs("2.33").fix(tmp_path, unsafe=True)
    assert (link.is_symlink(), file.read_bytes(), file.stat().st_mode & 0o777) == (True, AFTER.encode(), 0o750)
    assert (len(fixed.files), fixed.failures) == (1, ())


def test_a_read_only_file_is_reported_and_the_others_are_fixed(cli, tmp_path):
    for name in ("a.py", "b.py"):
        (tmp_path / name).write_bytes(BEFORE.encode())
    (tmp_path / "a.py").chmod(0o444)
    run = cli("check", ".", "--fix", "--unsafe-fixes")
    assert [(tmp_path / name).read_bytes().decode() for name in ("a.py", "b.py")] == [BEFORE, AFTER]
    assert run.status == 2 and "a.py:4:6: error[missing-dst]" in run.out
    assert run.out.endswith("a.py: not fixed: it is read-only\nFixed 1 finding in 1 file.\n")


def test_a_file_that_is_saved_during_the_check_is_left(tmp_path, monkeypatch):
    path, report = tmp_path / "k.py", Run.report
    path.write_text("import nki.language as nl\nnl.affine_range(2)\n")
    saved = "import nki.language as nl\nimportant_thing(2)\n"
    monkeypatch.setattr(Run, "report", lambda run: path.write_text(saved) and report(run))
    fixed = NkiDocs("2.33").fix(path)
    assert "changed while" in fixed.failures[0][1] and path.read_text() == saved


def test_a_diff_writes_nothing_and_applies(cli, tmp_path):
    (tmp_path / "k.py").write_bytes(BEFORE.encode())
    run = cli("check", "k.py", "--diff", "--unsafe-fixes")
    assert (run.status, (tmp_path / "k.py").read_bytes()) == (1, BEFORE.encode())
    subprocess.run(["git", "apply", "-p0"], input=run.out.encode(), cwd=tmp_path, check=True)
    assert (tmp_path / "k.py").read_bytes() == AFTER.encode()


def test_standard_input_is_fixed_to_standard_output(cli):
    assert cli("check", "-", "--fix", "--unsafe-fixes", stdin=BEFORE).out == AFTER
    run = cli("check", "-", "--fix", stdin=BEFORE)
    assert (run.status, run.out) == (1, BEFORE) and "1 finding with `--fix --unsafe-fixes`" in run.err


def test_json_carries_the_edits():
    (finding,) = NkiDocs("2.33").check_source(BEFORE).to_json()["findings"]
    (edit,) = finding["edits"]
    assert (finding["safety"], edit["line"], edit["column"], edit["end_column"]) == ("unsafe", 4, 2, 24)


def test_diff_lists_only_what_touches_the_files(cli, tmp_path):
    calls = ["a, b", "a, b, dst_rmw_op=nl.add", "a, b, None, nisa.oob_mode.skip"]
    lines = ["import nki.isa as nisa, nki.language as nl", *(f"nisa.dma_copy({text})" for text in calls)]
    (tmp_path / "k.py").write_text("\n".join(lines))
    changes = NkiDocs().diff("2.28", "2.30", tmp_path / "k.py").changes
    touched = {change.param: [use.line for use in change.uses] for change in changes if change.kind == "removed"}
    assert {change.name for change in changes} == {"nki.isa.dma_copy"}
    assert touched["dst_rmw_op"] == [3, 4] and "unique_indices" not in touched
    assert "`k.py:3, 4`" in cli("diff", "2.28", "2.30", "k.py").out
    with pytest.raises(NkiDocsError, match=r"absent\.py"):
        NkiDocs().diff("2.28", "2.30", tmp_path / "absent.py")


KERNELS = """import nki, nki.isa as nisa, nki.language as nl
@nki.jit
def plain(x):
    tile = nl.ndarray((8, 8), nl.float32, buffer=nl.sbuf)
    nisa.dma_copy(x, tile)
@nki.jit
def starred(x, *, n=1):
    tile = nl.ndarray((8, 8), nl.float32, buffer="sbuf")
    nisa.dma_copy(x, nl.ndarray((8, 8), nl.float32, buffer=nl.psum))
@nki.jit
def listed(x, sizes):
    nisa.dma_copy(sizes, x[0:8], dge_mode=2)
wrapped = nki.jit(plain)
"""


def test_diff_leaves_out_a_change_that_a_use_rules_out(tmp_path):
    (tmp_path / "kernels.py").write_text(KERNELS)
    (tmp_path / "main.py").write_text("import nki\nfrom kernels import listed\nlisted(0, [1, 2])\n")
    changes = NkiDocs().diff("2.28", "2.29", tmp_path).changes

    def lines(words):
        return [use.line for change in changes if words in change.text for use in change.uses]

    assert (lines("keyword-only"), lines("A list is"), lines("takes a string")) == ([6, 13], [10, 13], [8])
    assert (lines("read PSUM"), lines("raw integer")) == ([9], [12])
    report = NkiDocs("2.29").check(tmp_path)
    assert [item.line for item in report.findings if item.rule == "list-argument"] == [3]


def test_the_mcp_tool_gives_a_diff_or_the_fixed_code():
    from nki_docs.agents.server import check_kernel

    assert "error[missing-dst]" in (plain := check_kernel(BEFORE, sdk="2.33"))
    assert "```diff\n" in plain and "+\tnisa.reciprocal(dst=é, data=t)  # ü" in plain
    assert "no findings" in (fixed := check_kernel(BEFORE, sdk="2.33", fix=True))
    assert f"```python\n{AFTER}```" in fixed
