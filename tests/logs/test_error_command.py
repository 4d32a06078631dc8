import gzip
import subprocess
import sys

import pytest
from markdown_it import MarkdownIt

from nki_docs import NkiDocs
from nki_docs.context import make_context
from nki_docs.logs.explain import pasted

LOG = "step 1\n[NCC_EVRF013] TopK on ids\nRuntimeError: neuronx-cc failed with 70\n"


@pytest.mark.parametrize(
    ("typed", "code", "status"),
    [
        ("evrf013", "NCC_EVRF013", "documented"),
        ("`[NCC_EVRF013]`", "NCC_EVRF013", "documented"),
        ("ncc-evrf-013", "NCC_EVRF013", "documented"),
        ("what is ncc_evrf013?", "NCC_EVRF013", "documented"),
        ("ten404", "TEN404", "reported"),
        ("f137", "F137", "reported"),
        ("ibir229", "NCC_IBIR229", "reported"),
        ("NCC_EVRF012", "NCC_EVRF012", "unknown"),
        ("NCC_EVRF13", "NCC_EVRF13", "unknown"),
        ("nrt_timeout", "NRT_TIMEOUT", "documented"),
        ("NRT_NO_SUCH", "NRT_NO_SUCH", "unknown"),
        ("1004", "NRT_EXEC_COMPLETED_WITH_ERR", "documented"),
        ("status=4", "NRT_RESOURCE", "documented"),
        ("12", None, "unknown"),
        ("70", None, "diagnosed"),
        ("-9", None, "diagnosed"),
        ("nl.arange", None, "diagnosed"),
        ("the flux capacitor must be square", None, "unknown"),
    ],
)
def test_typed_words(typed, code, status):
    [error] = NkiDocs().explain(typed).errors
    assert (error.code, error.status) == (code, status)
    assert status != "unknown" or all(result.related for result in error.results)


@pytest.mark.parametrize(
    ("words", "page"),
    [
        ("missing dst parameter", "migration/beta1-to-beta2"),
        ("PSUM buffer required", "arch/limits"),
        ("exceeds SBUF limit", "failures/sbuf-full"),
        ("SBUF limit exceeded", "failures/sbuf-full"),
        ("deprecated API", "migration/namespace"),
        ("why do I get [NCC_EVRF013] here?", "NCC_EVRF013"),
        ("runtime status 5", "NRT_TIMEOUT"),
        ("nc_matmul() missing value for required argument 'moving'", "nki.isa.nc_matmul"),
    ],
)
def test_the_bare_form_diagnoses(words, page):
    answer = NkiDocs().lookup(words)
    assert (answer.match, answer.status, answer.results[0].id) == ("log", "found", page)


@pytest.mark.parametrize(
    "question",
    [
        "why does my kernel fail with an out of memory error",
        "what happens when a tile exceeds SBUF",
        "which APIs are deprecated",
        "what if the partition dimension exceeds 128?",
        "how do I read an error from the compiler",
        "is dst required?",
        "SBUF size limit",
        "does dst have to be in PSUM",
        "512",
        "int128",
        "tile 128",
        "F8E4M3FNUZ support",
    ],
)
def test_a_question_is_left_to_search(question):
    assert pasted(make_context(), question) is None


def test_a_documented_code_needs_no_log_reader():
    script = "import sys, nki_docs; nki_docs.NkiDocs().explain('NCC_EVRF013'); print(*sys.modules)"
    modules = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    assert [name for name in modules if name.startswith("nki_docs.logs.")] == ["nki_docs.logs.explain"]


def test_a_pipe_a_file_and_a_folder(cli, tmp_path):
    (tmp_path / "run").mkdir()
    (tmp_path / "run/a.log").write_text("RuntimeError: neuronx-cc failed with 70\n")
    (tmp_path / "run/log-neuron-cc.txt.gz").write_bytes(gzip.compress(LOG.encode()))
    runs = [cli("error", "--json", "-", stdin=LOG), cli("error", "--json", stdin=LOG)]
    runs += [cli("error", "--json", name) for name in ("run/log-neuron-cc.txt.gz", "run")]
    assert [(run.status, run.json["errors"][0]["code"], run.json["errors"][0]["line"]) for run in runs] == [
        (0, "NCC_EVRF013", 2)
    ] * 4
    assert [error["path"] for error in runs[3].json["errors"]] == ["run/log-neuron-cc.txt.gz"]


@pytest.mark.parametrize(
    ("words", "cause"),
    [(["gone.log"], "gone.log"), (["a/b"], "a/b"), (["."], "no log"), ([], "give a code"), ([" "], "give a code")],
)
def test_bad_input(cli, words, cause):
    run = cli("error", *words)
    assert (run.status, run.out, run.err.count("\n")) == (2, "", 1)
    assert cause in run.err


def test_nothing_explained_exits_1(cli):
    clean, unknown = cli("error", "-", stdin="Compiler status PASS\n"), cli("error", "NCC_EVRF012")
    assert (clean.status, unknown.status) == (1, 1)
    assert clean.out.startswith("No failure found")
    assert "NCC_EVRF012 is undocumented" in unknown.out
    assert "EVRF013" not in unknown.out


def test_markup_in_a_log_stays_in_a_code_block(cli):
    out = cli("error", "-", stdin="ValueError: ```` \x1b]0;title\x07 [link](x) <b>:\n  # boom\n").out
    assert "\x1b" not in out
    assert [token.type for token in MarkdownIt().parse(out) if "link" in token.content or "boom" in token.content] == [
        "fence"
    ]


def test_a_token_limit_keeps_the_root_cause(cli):
    log = "".join(f"[NCC_EVRF0{number}] no\n" for number in range(40, 60))
    run = cli("error", "--max-tokens", 300, "-", stdin=log)
    assert "NCC_EVRF040" in run.out
    assert "NCC_EVRF059" not in run.out
    assert "left out" in run.err
