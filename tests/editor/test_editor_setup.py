"""The configuration in docs/editor.md, exactly as it stands there."""

import json
import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

PAGE = (Path(__file__).parents[2] / "docs/editor.md").read_text()
KERNEL = """import nki.language as nl

def kernel():
    note = "é😀"; tile = nl.ndarray((128, 1), nl.float32, buffer="sbuf")
"""
SESSION = """
local function count() return #vim.diagnostic.get(0) end
assert(vim.wait(60000, function() return count() > 0 end))
local found = vim.diagnostic.get(0)[1]
local seen = { rule = found.code, text = vim.fn.getline(found.lnum + 1):sub(found.col + 1, found.end_col) }
vim.fn.search("ndarray")
vim.cmd("normal K")
assert(vim.wait(60000, function() return vim.b.lsp_floating_preview end))
seen.hover = vim.api.nvim_buf_get_lines(vim.api.nvim_win_get_buf(vim.b.lsp_floating_preview), 0, 1, false)[1]
vim.lsp.buf.code_action({ apply = true, context = { only = { "quickfix" } } })
assert(vim.wait(60000, function() return count() == 0 end))
vim.cmd("write")
vim.fn.writefile({ vim.json.encode(seen) }, "seen.json")
"""


def block(language):
    return re.search(rf"```{language}\n(.*?)```", PAGE, re.DOTALL)[1]


def has_neovim():
    """One with `vim.lsp.config`."""
    probe = ["nvim", "--clean", "--headless", "+lua os.exit(vim.lsp.config and 0 or 1)"]
    return shutil.which("nvim") and subprocess.run(probe, stdin=subprocess.DEVNULL).returncode == 0


def test_neovim_shows_a_finding_hovers_and_fixes_it(tmp_path, command, monkeypatch):
    for name in ("CONFIG", "DATA", "STATE", "CACHE"):
        monkeypatch.setenv(f"XDG_{name}_HOME", str(tmp_path / "home"))
    if not has_neovim():
        pytest.skip("Neovim 0.11 or later is not on PATH")
    project = re.sub(r'sdk = "[\d.]+"', 'sdk = "2.32"', block("toml"))  # the newest would also be the default
    files = {"init.lua": block("lua"), "pyproject.toml": project, "session.lua": SESSION, "kernel.py": KERNEL}
    for name, text in files.items():
        (tmp_path / name).write_text(text, "utf-8")
    monkeypatch.setenv("PATH", f"{Path(command).parent}{os.pathsep}{os.environ['PATH']}")
    arguments = ["nvim", "--headless", "-u", "init.lua", "kernel.py", "+luafile session.lua", "+qall!"]
    done = subprocess.run(arguments, cwd=tmp_path, stdin=subprocess.DEVNULL, capture_output=True, timeout=240)
    assert (tmp_path / "seen.json").exists(), done.stderr
    seen = json.loads((tmp_path / "seen.json").read_text())
    assert (seen["rule"], seen["hover"]) == ("string-buffer", "# nki.language.ndarray (SDK 2.32)")
    assert seen["text"].removeprefix("buffer=") == '"sbuf"'
    assert (tmp_path / "kernel.py").read_text("utf-8") == KERNEL.replace('"sbuf"', "nl.sbuf")


def test_the_vs_code_task_matches_every_finding(cli, tmp_path):
    (task,) = json.loads(block("json"))["tasks"]
    (tmp_path / "my kernels").mkdir()
    (tmp_path / "my kernels/a.py").write_text(f"{KERNEL}    nl.affine_range(2)\n    nl.no_such_name\n", "utf-8")
    pattern = task["problemMatcher"]["pattern"]
    matches = filter(None, (re.match(pattern["regexp"], line) for line in cli(*task["args"]).out.splitlines()))
    found = [[match[pattern[key]] for key in ("file", "line", "column", "severity", "code")] for match in matches]
    expected = cli(*task["args"], "--json").json["findings"]
    assert {item["severity"] for item in expected} == {"error", "warning", "note"}
    assert found == [[str(item[key]) for key in ("path", "line", "column", "severity", "rule")] for item in expected]
