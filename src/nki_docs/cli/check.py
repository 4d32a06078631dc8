"""`nki-docs check`."""

import os
import sys
from enum import StrEnum
from typing import Annotated

import typer

from nki_docs import NkiDocs, NkiDocsError
from nki_docs.cli.options import AsJson, Sdk, Target
from nki_docs.cli.output import print_json, print_notices
from nki_docs.present.report import report_github, report_text

app = typer.Typer()


class Format(StrEnum):
    text = "text"
    json = "json"
    github = "github"


@app.command()
def check(
    paths: Annotated[
        list[str] | None, typer.Argument(help="Python files, notebooks or folders, or - for standard input.")
    ] = None,
    ignore: Annotated[
        list[str] | None, typer.Option(metavar="RULE", help="A rule to leave out. Repeat it, or use commas.")
    ] = None,
    output: Annotated[Format, typer.Option("--format", help="`github` prints workflow annotations.")] = Format.text,
    stdin_name: Annotated[str, typer.Option(metavar="PATH", help="What to call standard input.")] = "<stdin>",
    sdk: Sdk = None,
    target: Target = None,
    json: AsJson = False,
) -> int:
    """Find API mistakes in kernels, without running or compiling them."""
    # The project is the one that holds the files.
    docs = NkiDocs(sdk, target, folder=os.path.commonpath([os.path.abspath(path) for path in paths or ["."]]))
    if paths and "-" not in paths:
        report = docs.check(*paths, ignore=ignore or ())
    elif paths and len(paths) > 1:
        raise NkiDocsError("give either - or paths, not both")
    else:
        report = docs.check_source(_read_stdin(asked=bool(paths)), name=stdin_name, ignore=ignore or ())
    if json or output is Format.json:
        print_json(report.to_json())
    else:
        print_notices(report.notices)
        print(report_github(report) if output is Format.github else report_text(report))
    return 2 if report.unreadable else int(any(finding.severity == "error" for finding in report.findings))


def _read_stdin(asked: bool) -> bytes:
    from nki_docs.kernels.static.files import read_limited

    data = read_limited(sys.stdin.buffer) if sys.stdin and (asked or not sys.stdin.isatty()) else b""
    if not data and not asked:
        raise NkiDocsError("give a file or a folder to check, or - for standard input")
    return data
