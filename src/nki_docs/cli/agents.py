"""`skill ...` and `mcp`."""

import os
import signal
from collections.abc import Callable
from pathlib import Path
from typing import Annotated

import typer

from nki_docs import NkiDocsError
from nki_docs.agents import skill
from nki_docs.cli.options import AsJson
from nki_docs.cli.output import print_json
from nki_docs.present.text import printable
from nki_docs.records.results import SCHEMA

app = typer.Typer()
skill_app = typer.Typer(help=f"The {skill.NAME} skill for coding agents.", no_args_is_help=True)

_NAMES = "|".join(tool.name for tool in skill.TOOLS)
Tools = Annotated[
    list[str] | None, typer.Option("--tool", metavar=_NAMES, help="Default: all, or for `install` those found here.")
]
Project = Annotated[bool, typer.Option("--project", help="In the current folder, not the home folder.")]
_STATES = {
    "absent": "not installed",
    "current": "installed",
    "outdated": "installed, but out of date; run `nki-docs skill install`",
    "edited": "installed, and edited since",
    "overwritten": "overwritten by another skill; run `nki-docs skill install`",
    "foreign": "another skill of this name is there",
}


def _named(names: list[str] | None) -> list[skill.Tool]:
    if unknown := {name.lower() for name in names or ()} - {tool.name for tool in skill.TOOLS}:
        raise NkiDocsError(f"unknown tool {min(unknown)[:40]!r}: give {_NAMES}")
    return [tool for tool in skill.TOOLS if not names or tool.name in map(str.lower, names)]


def _each(tools: list[skill.Tool], project: bool, action: Callable[[Path, bool], str]) -> None:
    for tool in tools:
        folder = skill.skill_folder(tool, project)
        print(printable(f"{tool.name}: {folder}: {action(folder, project)}"))


@skill_app.command()
def install(tool: Tools = None, project: Project = False) -> None:
    """Install the skill. One that it replaces is backed up."""
    tools = [item for item in _named(tool) if tool or skill.is_present(item, project)]
    if not tools:
        raise NkiDocsError(f"found no coding tool here; name one with --tool {_NAMES}")
    _each(tools, project, skill.install)


@skill_app.command()
def uninstall(tool: Tools = None, project: Project = False) -> None:
    """Remove the skill, and restore the one that it replaced."""
    _each(_named(tool), project, skill.uninstall)


@skill_app.command()
def status(tool: Tools = None, project: Project = False, json: AsJson = False) -> None:
    """Show where the skill is installed, and whether it was overwritten."""
    if not json:
        return _each(_named(tool), project, lambda folder, _: _STATES[skill.state(folder, project)])
    folders = {item.name: skill.skill_folder(item, project) for item in _named(tool)}
    rows = [
        {"tool": name, "folder": str(folder), "state": skill.state(folder, project)} for name, folder in folders.items()
    ]
    print_json({"schema": SCHEMA, "skills": rows})


@app.command()
def mcp(
    allow_run: Annotated[
        bool, typer.Option("--allow-run", help="Also offer the dry run, which runs any Python that the client sends.")
    ] = False,
) -> None:
    """Serve the reference over MCP, on standard input and output."""
    from nki_docs.agents.server import offer_dry_run, server

    if allow_run:
        offer_dry_run()
    # Python's own handler would wait for the thread that reads standard input. The server has nothing to save.
    signal.signal(signal.SIGINT, lambda *_: os._exit(130))
    server.run("stdio")
