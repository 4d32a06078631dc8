"""The manual is true: its commands run, and nothing public is missing from it."""

import asyncio
import inspect
import os
import re
import shlex
import subprocess
from pathlib import Path

import pytest
import typer

import nki_docs
from nki_docs.cli.app import app
from nki_docs.cli.main import COMMANDS

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
MANUAL = "\n".join(path.read_text() for path in PAGES)
# These take long or change the checkout. Their own tests run them, and here their options are checked.
RUN_ELSEWHERE = ("nki-docs site ", "nki-docs corpus ")
KERNEL = "import nki.isa as nisa\n\ndef kernel(a, b):\n    return nisa.nc_matmul(a, b)\n"
LOG = "[ERROR] [NCC_EVRF013] no TopK here\n"


def commands(group, path=()):
    for name, command in group.commands.items():
        if command.hidden:
            continue
        if hasattr(command, "commands"):
            yield from commands(command, (*path, name))
        else:
            yield " ".join((*path, name)), command


ALL = dict(commands(typer.main.get_command(app)))


def documented(page):
    text = page.read_text()
    lines = [
        line.strip() for block in re.findall(r"```console\n(.*?)```", text, re.DOTALL) for line in block.splitlines()
    ]
    lines += re.findall(r"^\| `(nki-docs [^`]+)` \|", text, re.MULTILINE)
    # A line after `$ ` is shown with its output, and has a test of its own.
    return [line for line in lines if re.search(r"(^|\| |=\S+ )nki-docs |^export ", line) and line[0] != "$"]


def anchors(page):
    """As GitHub makes them of the headings."""
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("name", ALL)
def test_every_command_and_option_has_help_and_is_documented(name):
    assert ALL[name].help
    assert f"nki-docs {name}" in MANUAL
    for option in (option for param in ALL[name].params for option in param.opts if option.startswith("--")):
        assert option in MANUAL or option.replace("--", "--no-") in MANUAL


def test_every_mcp_tool_and_argument_is_documented():
    from nki_docs.agents import server

    text = (ROOT / "docs/agents.md").read_text()
    for tool in (*(item.name for item in asyncio.run(server.server.list_tools())), "dry_run"):
        for name in (tool, *inspect.signature(getattr(server, tool)).parameters):
            assert f"`{name}`" in text


def test_every_environment_variable_is_documented():
    source = "\n".join(path.read_text() for path in (ROOT / "src").rglob("*.py"))
    names = set(re.findall(r'environ\.get\("((?:NKI_DOCS|NEURON)_\w+)"', source))
    assert names
    assert {name for name in names if f"`{name}`" not in MANUAL} == set()


def test_the_entry_point_knows_every_command():
    assert {name.split()[0] for name in ALL} == COMMANDS


@pytest.mark.parametrize("page", [page for page in PAGES if documented(page)], ids=lambda page: page.name)
def test_the_documented_commands_run(page, tmp_path, command, monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "tests/sync")
    from sample_repository import Repository

    official = Repository(tmp_path / "aws-neuron-sdk.git")
    official.append("nki/nki_faq.rst", "Questions\n=========\n\nNone so far.\n")
    official.release("v2.26.1")
    official.release("v2.32.1")
    official.release(f"v{nki_docs.NkiDocs('latest').sdk}.1")
    files = {"kernel.py": KERNEL, "old_kernel.py": KERNEL, "kernels/a.py": KERNEL, "questions.txt": "iota\n"}
    files |= {"log-neuron-cc.txt": LOG, "compile-workdir/a.log": LOG, "train.py": f"print({LOG!r})"}
    files["team/notes/kernels/attention.md"] = "# Attention\n\nOur key tile is 384 wide, since 512 spills.\n"
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    env = {**os.environ, "HOME": str(tmp_path), "PATH": f"{Path(command).parent}:{os.environ['PATH']}"}
    env.pop("CLAUDE_CONFIG_DIR", None)
    # Git takes the sample repository for the official one, and can reach nothing else.
    env |= {"GIT_CONFIG_COUNT": "1", "GIT_CONFIG_KEY_0": f"url.{official.url}.insteadOf", "GIT_ALLOW_PROTOCOL": "file"}
    env["GIT_CONFIG_VALUE_0"] = "https://github.com/aws-neuron/aws-neuron-sdk"
    for line in documented(page):
        if line.startswith(RUN_ELSEWHERE):
            words = shlex.split(line, comments=True)
            known = {option for param in ALL[" ".join(words[1:3])].params for option in param.opts}
            assert {word for word in words if word.startswith("--")} <= known, line
            continue
        done = subprocess.run(
            line, shell=True, cwd=tmp_path, env=env, capture_output=True, text=True, stdin=subprocess.DEVNULL
        )
        finds_errors = "nki-docs check" in line and "--fix" not in line.partition("#")[0]
        assert (done.returncode, line, done.stderr) == (int(finds_errors), line, done.stderr)


@pytest.mark.parametrize("page", [page for page in PAGES if "\n$ " in page.read_text()], ids=lambda page: page.name)
def test_the_output_shown_is_real(page, cli, tmp_path):
    text = page.read_text()
    (tmp_path / "kernel.py").write_text(KERNEL)
    for code, name in re.findall(r"```python\n(# (\w+\.py)\n.*?)```", text, re.DOTALL):
        (tmp_path / name).write_text(code)
    examples = re.findall(r"^\$ nki-docs (.*)\n((?:(?!\$ |```).*\n)*)", text, re.MULTILINE)
    assert examples
    for arguments, shown in examples:
        words, _, saved = arguments.partition(" > ")
        output = cli(*shlex.split(words)).out
        if saved:
            (tmp_path / saved).write_text(output)
        assert all(part.strip() in output for part in shown.split("...\n"))


def test_the_python_examples_run(tmp_path, monkeypatch):
    (tmp_path / "kernels").mkdir()
    (tmp_path / "kernels/a.py").write_text(KERNEL)
    monkeypatch.chdir(tmp_path)
    examples = re.findall(r"```python\n(from nki_docs .*?)```", MANUAL, re.DOTALL)
    assert examples
    for example in examples:
        exec(example, {})


def test_the_public_python_names_are_those_documented():
    text = (ROOT / "docs/python.md").read_text()
    assert set(nki_docs.__all__) == set(re.findall(r"`([A-Z]\w+)[`(]", text))
    methods = {name for name in vars(nki_docs.NkiDocs) if not name.startswith("_")}
    assert methods == {"sdk", *re.findall(r"^\| `(\w+)\(", text, re.MULTILINE)}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere_and_the_readme_lists_every_page(page):
    assert page == PAGES[0] or f"(docs/{page.name})" in PAGES[0].read_text()
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text()):
        linked = page.parent / target if target else page
        assert linked.exists(), target
        assert not anchor or anchor in anchors(linked), f"{target}#{anchor}"
