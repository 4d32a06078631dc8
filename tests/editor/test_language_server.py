"""`nki-docs lsp`, through a real client."""

import os

import pytest
from lsp_client import Editor, applied, covered, position_of
from lsprotocol import types

from nki_docs import NkiDocs

IMPORTS = "import nki\nimport nki.isa as nisa\nimport nki.language as nl\n"
KERNEL = f"""{IMPORTS}

@nki.jit
def kernel(x):
    tile = nl.ndarray((128, 512), dtype=nl.float32, buffer="sbuf")
    nisa.dma_copy(dst=tile, src=x, dge_mode=2)
    nisa.memset(tile, valeu=0.0)
"""
LATER_CHIP = f"{IMPORTS}\ndef kernel(a):\n    for i in nl.static_range(4):\n        nisa.exponential(a, a)\n"
NOWHERE = types.Range(types.Position(0, 0), types.Position(0, 0))


@pytest.fixture(scope="module")
def editor(command, tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        for name in ("NKI_DOCS_SDK", "VIRTUAL_ENV", "CONDA_PREFIX"):
            patch.delenv(name, raising=False)
        patch.setenv("NKI_DOCS_DATA_DIR", str(tmp_path_factory.mktemp("data")))
        editor = Editor(command, tmp_path_factory.mktemp("started-in"), "--stdio")
    yield editor
    editor.quit()


@pytest.fixture
def uri(tmp_path):
    return (tmp_path / "my kérnel.py").as_uri()


def state(folder, table):
    """Whole or not at all, since the server may look at any moment."""
    folder.mkdir(exist_ok=True)
    (folder / "new").write_text(f"[tool.nki-docs]\n{table}\n")
    os.replace(folder / "new", folder / "pyproject.toml")


def rules(diagnostics):
    return [item.code for item in diagnostics]


def page_at(editor, uri, word):
    found = editor.hover(uri, position_of(editor.texts[uri], word))
    return found.contents.value if found else None


def test_diagnostics_are_the_findings_of_check(editor, uri):
    found, expected = editor.open(uri, KERNEL), NkiDocs().check_source(KERNEL).findings
    assert rules(found) == ["string-buffer", "integer-enum", "unknown-keyword"]
    assert [(item.message, item.code_description.href) for item in found] == [
        (item.message, item.sources[0].url) for item in expected
    ]
    assert [item.range.start.line for item in found] == [7, 8, 9]
    assert {item.severity for item in found} == {types.DiagnosticSeverity.Error}
    assert editor.change(uri, IMPORTS) == []
    assert editor.change(uri, KERNEL) == found
    assert editor.close(uri) == []


def test_a_burst_of_changes_ends_with_the_last_text(editor, uri):
    editor.open(uri, IMPORTS)
    for end in range(0, len(KERNEL), 3):
        editor.type(uri, KERNEL[:end])
    assert len(editor.change(uri, KERNEL)) == 3
    assert not [message for message in editor.messages if "Error in server" in message]


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("start", ["", "\ufeff", "# \f \u2028 \x85 are no line endings\n"])
def test_places_are_right_in_text_outside_ascii(editor, uri, start, ending):
    body = 'def k():\n    note = "é😀😀漢"; t = nl.ndarray((1, 1), nl.float32, buffer="sbuf"); nl.arange(4)'
    text = f"{start}import nki.language as nl; from nki.language import mgrid\n{body}".replace("\n", ending)
    found = editor.open(uri, text)
    marked = [covered(text, item.range).removeprefix("buffer=").removesuffix("(4)") for item in found]
    assert marked == ["mgrid", '"sbuf"', "nl.arange"]
    assert covered(text, editor.hover(uri, position_of(text, "ndarray")).range) == "ndarray"
    assert applied(text, editor.actions(uri, found[1].range)[0]) == text.replace('"sbuf"', "nl.sbuf")


def test_a_client_may_count_in_utf8_and_options_beat_the_project(command, tmp_path, uri):
    state(tmp_path, 'sdk = "2.30"')
    editor = Editor(command, tmp_path, "--sdk", "2.31", encodings=["utf-8"])
    try:
        (found,) = editor.open(uri, f'{IMPORTS}def k(): "😀"; nl.arange(4)\n')
        assert found.range.start.character == len('def k(): "😀"; '.encode())
        assert "(SDK 2.31)" in editor.hover(uri, types.Position(3, found.range.start.character + 3)).contents.value
    finally:
        editor.quit()


def test_findings_stay_on_their_code_while_a_line_is_half_typed(editor, uri):
    before = [covered(KERNEL, item.range) for item in editor.open(uri, KERNEL)]
    text = KERNEL.replace("    nisa.dma_copy", "    nisa.tensor_reduce(tile,\n    nisa.dma_copy")
    assert [covered(text, item.range) for item in editor.change(uri, text)] == before
    assert page_at(editor, uri, "tensor_reduce").startswith("# nki.isa.tensor_reduce")
    assert editor.actions(uri, NOWHERE, ["source.fixAll"]) == []
    assert rules(editor.change(uri, text.replace("dge_mode=2", "dge_mode="))) == ["string-buffer", "unknown-keyword"]


@pytest.mark.parametrize("rest", ["def k(:", "\0", "x = " + "(" * 5000])
def test_a_file_that_has_never_parsed_does_not_pass_for_clean(editor, uri, rest):
    (found,) = editor.open(uri, IMPORTS + rest)
    assert found.message.startswith("Not checked: ")
    assert editor.open(uri, f"import os\n{rest}") == []


def test_nothing_is_run(editor, uri, tmp_path):
    mark = tmp_path / "ran"
    (tmp_path / "helper.py").write_text(f"open({str(mark)!r}, 'w')")
    found = editor.open(uri, f"import helper\nopen({str(mark)!r}, 'w')\n{KERNEL}")
    assert editor.actions(uri, found[0].range) and page_at(editor, uri, "memset")
    assert not mark.exists()


@pytest.mark.parametrize(
    ("text", "word", "title"),
    [
        ("import nki.isa as i\ni.iota", "iota", "nki.isa.iota"),
        ("from nki import language\nlanguage.load(", "load", "nki.language.load"),
        ("from nki.isa import (\n  iota as count,\n)\ncount()", "count", "nki.isa.iota"),
        ("from nki.isa import iota as count", "iota", "nki.isa.iota"),
        ("from nki.language import *\nzeros()", "zeros", "nki.language.zeros"),
        ("import nki\n@nki.jit\ndef k(): ...", "jit", "nki.jit"),
        ("import neuronxcc.nki.language as nl\nnl.arange(3)", "arange", "nki.language.arange"),
        ("from nki.isa.constants import dge_mode\ndge_mode.hwdge", "hwdge", "nki.isa.dge_mode"),
        ("from nkilib.core.cumsum.cumsum import cumsum\ncumsum()", "cumsum", "nkilib.core.cumsum"),
        (f"{IMPORTS}def k():\n  nl.ndarray((1, 1), nl.int8)[:, :].ap([])", "ap(", "nki.language.NkiTensor.ap"),
        (f"{IMPORTS}t = nl.ndarray((1, 1), nl.int8)\nt.reshape((1, 1))", "reshape", "nki.language.NkiTensor.reshape"),
        (f"{IMPORTS}import numpy as np\nrow = np.zeros(5)[1:]\nrow.reshape(2, 2)", "reshape", None),
        (f"{IMPORTS}import numpy as np\nnp.zeros(4).reshape(2, 2)", "reshape", None),
        ("import numpy as nl\nnl.zeros(4)", "zeros", None),
        ("from nki.language import load\ndef k(load):\n  load()", "load", None),
        ("from nki.isa import engine\nprint(engine=1)", "engine", None),
        (f"{IMPORTS}nl.no_such_name", "no_such", None),
    ],
)
def test_hover_goes_by_the_imports(editor, uri, text, word, title):
    editor.open(uri, text)
    shown = page_at(editor, uri, word)
    assert shown is None if title is None else shown.startswith(f"# {title}")


def test_hover_outside_the_text_is_empty(editor, uri):
    editor.open(uri, "")
    assert editor.hover(uri, types.Position(40, 40)) is None
    assert editor.hover("file:///never/opened.py", types.Position(0, 0)) is None


def test_an_unsaved_document_is_checked(editor):
    assert len(editor.open("untitled:Untitled-1", KERNEL)) == 3


def test_an_action_fixes_its_own_finding_alone(editor, uri):
    found = editor.open(uri, KERNEL)
    fix = editor.actions(uri, found[0].range, ["quickfix"])[0]
    assert (list(fix.diagnostics), fix.is_preferred) == ([found[0]], True)
    assert editor.change(uri, applied(KERNEL, fix)) == found[1:]
    assert editor.actions(uri, NOWHERE) == []


def test_fix_all_is_safe_and_the_rest_is_asked_for_by_name(editor, uri):
    text = KERNEL + "    out = nl.ndarray((128, 512), dtype=nl.float32, buffer=nl.hbm)\n    return out\n"
    found = editor.open(uri, text)
    safe, unsafe = (NkiDocs().fix_source(text, unsafe=unsafe).source for unsafe in (False, True))
    (fix_all,) = editor.actions(uri, NOWHERE, ["source.fixAll"])
    assert text != applied(text, fix_all) == safe != unsafe
    everything = editor.actions(uri, found[0].range)[-1]
    assert "unsafe" in everything.title
    assert applied(text, everything) == unsafe


def test_each_document_has_its_own_project(editor, tmp_path):
    state(tmp_path / "old", 'sdk = "2.32"\ntarget = "trn1"\nignore = ["deprecated-alias"]')
    state(tmp_path / "new", 'target = "trn3"')
    old, new = ((tmp_path / name / "deep/kernel.py").as_uri() for name in ("old", "new"))
    assert rules(editor.open(old, LATER_CHIP)) == ["unsupported-instruction"]
    assert rules(editor.open(new, LATER_CHIP)) == ["deprecated-alias"]
    assert "(SDK 2.32)" in page_at(editor, old, "exponential") and "Not on" in page_at(editor, old, "exponential")
    assert "Not on" not in page_at(editor, new, "exponential")


@pytest.mark.parametrize(
    ("table", "cause"), [('target = "trn9"', "`target`"), ('ignore = ["no-such"]', "`ignore`"), ("sdk = ", "TOML")]
)
def test_a_bad_value_is_shown_and_a_change_needs_no_restart(editor, uri, tmp_path, table, cause):
    state(tmp_path, table)
    (found,) = editor.open(uri, LATER_CHIP)
    assert cause in found.message and str(tmp_path / "pyproject.toml") in found.message
    assert page_at(editor, uri, "exponential") is None
    editor.change(uri, f"{LATER_CHIP}\n")
    assert len([message for message in editor.messages if str(tmp_path) in message]) == 1
    state(tmp_path, 'target = "trn1"\nignore = ["deprecated-alias"]')
    assert rules(editor.diagnostics(uri)) == ["unsupported-instruction"]
