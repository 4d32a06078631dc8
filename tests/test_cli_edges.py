"""What happens around a command: files in place of words, closed pipes, Ctrl-C, pagers and huge lines."""

import json
import os
import pty
import signal
import subprocess

import pytest


@pytest.mark.parametrize(
    ("name", "exists", "hint"),
    [
        ("train.log", False, "error train.log"),
        ("kernel.py", False, "check kernel.py"),
        ("my run.out", True, "error 'my run.out'"),
        ("lab.ipynb", True, "check lab.ipynb"),
    ],
)
def test_a_file_name_points_at_the_command_that_reads_it(cli, tmp_path, name, exists, hint):
    if exists:
        (tmp_path / name).touch()
    run = cli(name)
    assert (run.status, f"`nki-docs {hint}`" in run.err) == (2, True)


@pytest.mark.parametrize("name", ["iota", "nl.log"])
def test_a_name_is_looked_up_though_a_file_has_it(cli, tmp_path, name):
    (tmp_path / name).touch()
    assert cli(name).status == 0


@pytest.mark.parametrize("words", [["nc_matmul"], ["list"], ["diff", "2.29", "2.32"], ["status", "--json"]])
def test_a_closed_pipe_exits_141_in_silence(command, words):
    read, write = os.pipe()
    os.close(read)
    done = subprocess.run([command, *words], stdin=subprocess.DEVNULL, stdout=write, stderr=subprocess.PIPE)
    os.close(write)
    assert (done.returncode, done.stderr) == (141, b"")


def test_ctrl_c_ends_the_mcp_server(command):
    with subprocess.Popen([command, "mcp"], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as server:
        server.stdin.write(b'{"jsonrpc": "2.0", "id": 1, "method": "ping"}\n')
        server.stdin.flush()
        assert json.loads(server.stdout.readline())["id"] == 1
        server.send_signal(signal.SIGINT)
        assert server.wait(30) == 130


def test_a_pager_that_fails_does_not_lose_the_answer(command):
    ours, theirs = pty.openpty()
    env = {**os.environ, "PAGER": "false", "LINES": "5"}
    with subprocess.Popen([command, "dge_mode"], stdin=subprocess.DEVNULL, stdout=theirs, env=env):
        os.close(theirs)
        shown = b""
        with open(ours, "rb", buffering=0) as terminal, pytest.raises(OSError):  # Linux ends a terminal with EIO
            while True:
                shown += terminal.read(4096)
    assert b"hwdge" in shown


def test_batch_refuses_a_huge_line_and_stays_in_step(cli):
    run = cli("batch", stdin="iota\n" + "x" * 3_000_000 + "\nmemset\n")
    first, huge, last = map(json.loads, run.out.splitlines())
    assert (first["status"], huge["status"], last["query"]) == ("found", "not_found", "memset")
    assert "1,000,000 characters" in huge["notices"][0]
