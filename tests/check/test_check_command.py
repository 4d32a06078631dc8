import codecs
import json
import os

import pytest
import yaml

from nki_docs import NkiDocs
from nki_docs.context import make_context
from nki_docs.kernels.static.run import check_source

IMPORTS = "import nki.isa as nisa\nimport nki.language as nl\n"
BAD = IMPORTS + "def f(a, b):\n    é = nisa.nc_matmul(a, b)\n"
GOOD = IMPORTS + "def f(a, b):\n    nisa.dma_copy(a, b)\n"


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())


def notebook(*cells):
    rows = [{"cell_type": kind, "source": text.splitlines(keepends=True)} for kind, text in cells]
    return json.dumps({"cells": rows, "nbformat": 4})


def test_text_gives_the_place_the_source_and_what_was_not_checked(cli, tmp_path):
    write(tmp_path, {"k.py": BAD + "    nl.ndarray((a, 4), nl.float32)\n    nisa.memset(*b)\n"})
    run = cli("check", "k.py", "--sdk", "2.32", "--target", "trn2")
    first, source, *_, summary, unchecked, caveat = run.out.splitlines()
    assert run.status == 1
    assert first.startswith("k.py:4:9: error[missing-dst] `nisa.nc_matmul` writes into `dst`")
    assert "/nki/migration/index.rst?plain=1#L898-L912" in source
    assert summary == "Checked 2 calls in 1 file for SDK 2.32 on trn2: 1 error."
    assert "1 call with unpacked" in unchecked and "1 shape" in unchecked
    assert "does not mean that a kernel compiles" in caveat


def test_only_errors_fail(cli):
    assert cli("check", "-", "--sdk", "2.32", stdin=IMPORTS + "nl.dynamic_range(4)").status == 0
    assert cli("check", stdin=BAD).status == 1
    assert cli("check", "--ignore", "deprecated,missing-dst", stdin=BAD).status == 0


@pytest.mark.parametrize(
    ("args", "cause"),
    [((), "give a file"), (("-", "k.py"), "not both"), (("-", "--ignore", "missing-dts"), "did you mean missing-dst")],
)
def test_bad_usage(cli, args, cause):
    run = cli("check", *args)
    assert run.status == 2 and cause in run.err and run.err.count("\n") == 1


def test_folders_leave_out_environments_and_pipes(cli, tmp_path):
    write(tmp_path, {"a/k.py": BAD, "a/b/ok.py": GOOD, "a/.git/k.py": BAD, "a/env/pyvenv.cfg": "", "a/env/k.py": BAD})
    os.mkfifo(tmp_path / "a" / "pipe.py")
    report = cli("--json", "check", "a", "./a/k.py").json
    assert report["checked"] == {"files": 2, "calls": 2}
    assert [(item["path"], item["line"], item["column"]) for item in report["findings"]] == [("a/k.py", 4, 9)]


def test_unreadable_files_are_named_and_the_rest_checked(cli, tmp_path):
    causes = {
        "syntax.py": ("def f(:\n", "syntax error on line 1"),
        "parser.py": ("x = " + "-" * 100_000 + "1", "nests too deeply"),
        "walker.py": (IMPORTS + "x = a" + ".b()" * 450, "nests too deeply"),
        "large.py": ("#" * 5_000_001, "over 5 MB"),
        "binary.py": (b"a\0b", "null bytes"),
        "latin.py": (b"\n\nx = '\xe9'", "neither UTF-8"),
        "broken.ipynb": ("{}", "not a Jupyter notebook"),
    }
    write(tmp_path, {"k.py": BAD, "empty/notes.txt": "", **{name: text for name, (text, _) in causes.items()}})
    run = cli("check", "--json", *causes, "absent.py", "empty", "k.py")
    found = {item["path"]: item["cause"] for item in run.json["unreadable"]}
    assert run.status == 2 and len(run.json["findings"]) == 1
    assert list(found) == [*causes, "absent.py", "empty"]
    assert [name for name, (_, cause) in causes.items() if cause not in found[name]] == []
    assert "absent.py: not checked: No such file" in cli("check", "absent.py").out


@pytest.mark.parametrize(
    "data",
    [
        codecs.BOM_UTF8 + f"#\n{BAD}".encode(),
        f"#\n{BAD}".replace("\n", "\r\n").encode(),
        f"#\n{BAD}".replace("\n", "\r").encode(),
        f"# coding: latin-1\n{BAD}".encode("latin-1"),
        f"#\n{BAD}".encode("utf-16"),
        f"\ufeff# \x0c \u2028\n{BAD}",
    ],
)
def test_encodings_read_alike(data):
    assert NkiDocs().check_source(data) == NkiDocs().check_source(f"#\n{BAD}")


def test_notebook_cells_share_their_names(cli):
    text = notebook(
        ("markdown", "nl.arange(4)"),
        ("code", "%pip install \\\n  numpy\nfiles = !ls\n" + IMPORTS),
        ("code", "%%bash\necho ("),
        ("code", "def broken(:"),
        ("code", "%%time\nx = (1\n % 2)\nnl.arange(4)  # nki-docs: ignore"),
        ("code", "x = (1\n % 2)\nnl.arange(4)"),
    )
    run = cli("check", "-", "--stdin-name", "n.ipynb", stdin=text)
    assert run.out.startswith("n.ipynb:cell 6:3:1: error[removed-symbol]") and ": 1 error." in run.out
    assert run.err.count("is not checked") == 1 and "cell 4 is not checked: syntax error" in run.err and run.status == 1
    assert NkiDocs().check_source(text).findings[0].cell == 6


def test_github_annotations_are_escaped(cli, tmp_path):
    name = "a,b:100%\n::stop.py"
    write(tmp_path, {name: IMPORTS + "nl.ndarray((1, 1), nl.int8, '5%')\nnl.affine_range(4)"})
    error, note, *_ = cli("check", "--format", "github", name).out.splitlines()
    assert error.startswith("::error file=a%2Cb%3A100%25%0A%3A%3Astop.py,line=3,col=29,title=string-buffer::")
    assert "5%25" in error and "%0Ahttps://" in error and note.startswith("::notice ")


def test_a_misspelt_rule_in_a_comment_is_pointed_out():
    report = NkiDocs().check_source(IMPORTS + "nl.arange(4)  # nki-docs: ignore[removed]")
    assert len(report.findings) == 1 and "'removed', which is not a rule" in report.notices[0]


def test_the_code_is_never_run(cli, tmp_path):
    write(tmp_path, {"k.py": GOOD + "open('ran', 'w')\n"})
    assert cli("check", "k.py").status == 0 and not (tmp_path / "ran").exists()


def test_the_hook_runs_the_command(cli, root, tmp_path):
    [hook] = yaml.safe_load((root / ".pre-commit-hooks.yaml").read_text())
    write(tmp_path, {"k.py": BAD})
    program, *args = hook["entry"].split()
    assert program == "nki-docs" and cli(*args, "k.py").status == 1


def test_a_file_without_imports_does_not_pass_as_checked(tmp_path):
    write(tmp_path, {"k.py": "r = nisa.nc_matmul(a, b)"})
    report = NkiDocs().check(tmp_path)
    assert (report.calls, report.unbound_calls) == (0, 1) and "not imported" in report.notices[0]


@pytest.mark.parametrize(
    ("text", "line", "column"),
    [
        ("r = nisa.nc_matmul(a, b)", 1, 5),
        ("# a note\n    x = 1\n    r = nisa.nc_matmul(a, b)\n    return r", 3, 9),
        ("```python\nr = nisa.nc_matmul(a, b)\n```", 2, 5),
        ("It's this:\r\n```sh\r\nls (\r\n```\r\n1. Then\r\n   ```\r\n   r = nisa.nc_matmul(a, b)\r\n   ```", 7, 8),
        ("~~~py\nx = (\n~~~\n```python\nr = nisa.nc_matmul(a, b)", 5, 5),
    ],
)
def test_a_snippet_is_checked_as_it_is_pasted(text, line, column):
    report = NkiDocs().check_source(text)
    assert [(item.rule, item.line, item.column) for item in report.findings] == [("missing-dst", line, column)]
    assert "usual imports are assumed" in report.notices[-1] and not report.unreadable


@pytest.mark.parametrize("text", ["    x = 1\n    y = (]", "```python\ny = (]\n```"])
def test_a_snippet_that_does_not_parse_names_its_line(text):
    assert "syntax error on line 2" in NkiDocs().check_source(text).unreadable[0][1]


def test_a_notebook_may_hold_shell_commands_other_files_and_large_plots():
    text = notebook(
        ("code", "cd ~/kernels"),
        ("code", "pip install -U numpy\n" + IMPORTS),
        ("code", "%%writefile run.sh\nif [ -f x ]; then"),
        ("code", "%%writefile kernel.py\nnl.arange(4)"),
    )
    report = NkiDocs().check_source(text[:-1] + f', "plot": "{"A" * 6_000_000}"}}', name="n.ipynb")
    assert [(item.cell, item.line) for item in report.findings] == [(4, 2)]
    assert not report.notices and not report.unreadable


def test_a_finding_has_an_end_and_repeats_are_merged_only_when_shown():
    source = IMPORTS + "é = nl.affine_range(4)\nnl.affine_range(8)"
    every = check_source(make_context("2.32"), source, "k.py", ()).findings
    assert [(item.line, item.column, item.end_line, item.end_column) for item in every] == [
        (3, 5, 3, 20),
        (4, 1, 4, 16),
    ]
    [shown] = NkiDocs("2.32").check_source(source).to_json()["findings"]
    assert shown["message"].endswith("(2 uses)") and (shown["end_column"], len(shown["edits"])) == (20, 2)


def test_a_pasted_cell_is_checked_and_fixed_around_its_magics():
    cell = "%%time\n!pip install nki\nfor i in nl.affine_range(2): pass\n"
    assert NkiDocs("2.33").fix_source(cell).source == cell.replace("nl.affine_range", "range")
    assert NkiDocs("2.33").check_source("%%bash\nnki-docs check .\n").unreadable


def test_broken_code_does_not_pass_for_the_example_in_its_docstring():
    source = 'def f(:\n    """\n    ```python\n    f(nl.sbuf)\n    ```\n    """\n'
    assert "syntax error on line 1" in NkiDocs().check_source(source).unreadable[0][1]
