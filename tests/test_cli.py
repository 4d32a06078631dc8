import ast
import json
import os
import pty
import re
import signal
import subprocess
import sys
from datetime import date

import pytest

from nki_docs import __version__
from nki_docs.present.budget import estimate_tokens


def test_the_json_contract(cli):
    run = cli("nc_matmul", "--json")
    answer = run.json
    [result] = answer["results"]
    assert (run.status, run.err) == (0, "")
    assert (
        answer.items()
        >= {
            "schema": 1,
            "query": "nc_matmul",
            "sdk": "2.33",
            "status": "found",
            "semantic": False,
            "notices": [],
        }.items()
    )
    assert (
        result.items()
        >= {"id": "nki.isa.nc_matmul", "kind": "api", "title": "nki.isa.nc_matmul", "origin": "bundled"}.items()
    )
    assert result["signature"]["params"][0].items() >= {"name": "dst", "default": None}.items()
    transcribed = result["sources"][0]
    assert (transcribed["path"], transcribed["lines"]) == ("nki/api/nki/isa/__init__.py", None)
    assert transcribed["url"].endswith(f"/blob/{transcribed['commit']}/{transcribed['path']}")
    source = cli("nc_matmul", "--json", "--sdk", "2.32").json["results"][0]["sources"][0]
    assert (source["path"], source["lines"]) == ("nki/api/nki/isa/__init__.py", [489, 712])
    assert source["url"].endswith(f"/blob/{source['commit']}/{source['path']}?plain=1#L489-L712")


@pytest.mark.parametrize(
    "args",
    [
        ["--sdk", "2.26", "--json", "iota"],
        ["iota", "--sdk=2.26", "--json"],
        ["--json", "--sdk", "2.26", "show", "iota"],
        ["show", "iota", "--sdk", "2.26", "--json"],
    ],
)
def test_options_go_before_or_after_the_words(cli, args):
    assert cli(*args).json["sdk"] == "2.26"


def test_a_pipe_gets_plain_markdown_and_notices_go_aside(cli):
    run = cli("nc_matmul", "--sdk", "2.40")
    assert run.out.startswith("# nki.isa.nc_matmul (SDK 2.33)\n")
    assert "\x1b" not in run.out
    assert "SDK 2.40" in run.err


def test_show_reaches_names_that_are_commands_or_flags(cli):
    assert cli("show", "sync", "--json").json["results"][0]["id"] == "nki.isa.engine"
    assert cli("show", "--lnc", "--json").json["results"][0]["id"] == "settings/lnc"
    assert cli("--lnc", "--json").json["results"][0]["id"] == "settings/lnc"


def test_exit_statuses(cli):
    assert cli("--version").out == f"nki-docs {__version__}\n"
    assert [cli(*args).status for args in (["nl.arange"], ["nc_matmull"], ["history", "nothing"], [])] == [0, 1, 1, 0]


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        ([""], "empty"),
        (["search", " "], "empty"),
        (["iota", "--sdk", "1.0"], "unknown release '1.0'"),
        (["iota", "--sdk"], "'--sdk' requires an argument"),
        (["iota", "--jsno"], "No such option: --jsno"),
        (["nc_matmul", "-n", "3"], "No such option: -n"),
        (["iota", "--max-tokens", "0"], "--max-tokens"),
        (["arch", "h100"], "unknown chip 'h100'"),
        (["iota", "--target", "\x1b[31m"], "unknown chip"),
        (["list", "things"], "unknown kind"),
        (["show"], "Missing argument"),
        (["search", "x", "-n", "many"], "--limit"),
        (["diff", "2.32", "2.50"], "sync --sdk 2.50"),
        (["word " * 900], "4,000 characters"),
        (["corpus", "audit"], "checkout"),
    ],
)
def test_bad_input_gets_one_line(cli, args, cause):
    run = cli(*args)
    assert (run.status, run.out, run.err.count("\n")) == (2, "", 1)
    assert cause in run.err
    assert "\x1b" not in run.err


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le"])
def test_batch_keeps_answers_in_step_with_lines(cli, encoding):
    run = cli("batch", stdin="iota\r\n\r\nevrf013 \r\nnl.arange".encode(encoding))
    answers = [json.loads(line) for line in run.out.splitlines()]
    assert [answer["status"] for answer in answers] == ["found", "not_found", "found", "other_release"]


def test_binary_input_is_refused(cli):
    for args in (["batch"], ["-"]):
        run = cli(*args, stdin=b"\x7fELF\x02\x01\x01\0\0\0\0")
        assert (run.status, "binary" in run.err) == (2, True)


def test_a_query_can_come_on_standard_input(cli):
    assert cli("-", "--json", stdin="iota\n").json["results"][0]["id"] == "nki.isa.iota"


def test_tutorial_code_is_a_whole_file(cli, root):
    code = cli("tutorial", "softmax", "--code").out
    assert code == (root / "corpus/tutorials/kernels/softmax.py").read_text()
    assert "main" in [node.name for node in ast.parse(code).body if isinstance(node, ast.FunctionDef)]
    missing = cli("tutorial", "fourier", "--code")
    assert (missing.status, missing.out) == (1, "")


def test_max_tokens_cuts_between_sections(cli):
    whole, cut, least = (cli("nc_matmul", *args).out for args in ([], ["--max-tokens", "750"], ["--max-tokens", "1"]))
    assert estimate_tokens(cut) <= 750 < estimate_tokens(whole)
    assert "## Parameters" in cut
    assert whole.startswith(cut.partition("Cut to fit")[0] + "## ")
    for text in (cut, least):
        assert "nc_matmul(dst, stationary" in text
        assert "Source: <https://" in text
        assert "nki-docs show nki.isa.nc_matmul --section" in text
    assert "left out" in cli("diff", "2.26", "2.32", "--max-tokens", "300").err


def test_status_says_where_the_release_came_from(cli):
    status = cli("status", "--json", env={"NKI_DOCS_SDK": "beta2"}).json
    assert (status["sdk"], status["sdk_reason"], status["synced"]) == ("2.28", "from NKI_DOCS_SDK", [])
    assert "Release: SDK 2.33" in cli("status").out
    assert cli("status", "--json").json["newest"]["days_old"] == (date.today() - date(2026, 10, 19)).days


@pytest.mark.parametrize(
    ("line", "wanted"),
    [
        ("nki-docs nc_matm", "nc_matmul_mx"),
        ("nki-docs show nisa.dma_c", "nisa.dma_copy"),
        ("nki-docs error NCC_EOO", "NCC_EOOM001"),
    ],
)
def test_completion(cli, line, wanted):
    env = {"_NKI_DOCS_COMPLETE": "complete_bash", "COMP_WORDS": line, "COMP_CWORD": str(line.count(" "))}
    assert wanted in cli(env=env).out.split()


@pytest.mark.parametrize("args", [["nc_matmul"], ["error", "NCC_EVRF013"]])
def test_a_lookup_imports_nothing_heavy(command, args):
    done = subprocess.run([sys.executable, "-X", "importtime", command, *args], capture_output=True, text=True)
    imported = set(re.findall(r"\| +(\w+)", done.stderr))
    assert "sqlite3" in imported
    assert not imported & {"typer", "rich", "numpy", "faiss", "onnxruntime", "yaml", "platformdirs", "rapidfuzz"}


def on_terminal(command, *args, **env):
    ours, theirs = pty.openpty()
    env = {**os.environ, "TERM": "xterm", "COLUMNS": "80", "LINES": "24", "PAGER": "cat", "NO_COLOR": "", **env}
    with subprocess.Popen([command, *args], stdin=theirs, stdout=theirs, env=env):
        os.close(theirs)
        output = b""
        try:
            while data := os.read(ours, 65536):
                output += data
        except OSError:  # how Linux reports the end
            pass
    os.close(ours)
    return output.decode()


def test_a_terminal_gets_colour_and_a_pager_within_its_width(command):
    output = on_terminal(command, "nc_matmul", PAGER="sed s/^/%/")
    plain = re.sub(r"\x1b\[[\d;]*m|\x1b\]8;.*?\x1b\\", "", output).splitlines()
    assert "\x1b[36m" in output
    assert all(line.startswith("%") and len(line) <= 81 for line in plain)
    assert "\x1b[36m" not in on_terminal(command, "nc_matmul", NO_COLOR="1", PAGER="no-such-pager")


def test_a_terminal_highlights_the_matched_words(command):
    assert re.search(r"\x1b\[1;35m[Pp]artition", on_terminal(command, "search", "partition limits"))


@pytest.mark.parametrize("args", [["nc_matmul"], ["list"]])
def test_a_closed_pipe_is_quiet(command, args):
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([command, *args], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert done.stderr == b""


def test_ctrl_c_is_quiet(command):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(
        [command, "batch"], **pipes, preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)
    ) as process:
        process.stdin.write(b"iota\n")
        process.stdin.flush()
        process.stdout.readline()
        process.send_signal(signal.SIGINT)
        assert (process.wait(), process.stderr.read().strip()) == (130, b"")


def test_lookups_need_no_home_no_utf8_and_no_turns(command):
    env = {"HOME": "/nonexistent", "LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    processes = [
        subprocess.Popen([command, "arch", "trn2"] if n == 0 else [command, "iota"], stdout=subprocess.PIPE, env=env)
        for n in range(50)
    ]
    outputs = [process.communicate()[0] for process in processes]
    assert {process.returncode for process in processes} == {0}
    assert len(set(outputs[1:])) == 1
    odd = subprocess.run([command, "show", b"caf\xc3\xa9\xff"], capture_output=True, env=env)
    assert odd.returncode == 1
    assert odd.stderr.startswith(b"nki-docs: That name is unknown")
