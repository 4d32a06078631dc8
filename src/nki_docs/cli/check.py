"""`nki-docs check`."""

import os
import sys
from enum import StrEnum
from typing import Annotated, TextIO

import typer

from nki_docs import NkiDocs, NkiDocsError
from nki_docs.cli.options import AsJson, Sdk, Target
from nki_docs.cli.output import print_json, print_notices
from nki_docs.present.report import fixable_summary, fixed_summary, report_github, report_text
from nki_docs.records.findings import Fixed, FixedFile, Report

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
    fix: Annotated[bool, typer.Option("--fix", help="Apply the fixes that are certain, in place.")] = False,
    unsafe_fixes: Annotated[
        bool,
        typer.Option("--unsafe-fixes", help="With --fix or --diff: also fixes to review, such as a Beta 1 port."),
    ] = False,
    diff: Annotated[bool, typer.Option("--diff", help="Show the fixes as a diff, and write nothing.")] = False,
    ignore: Annotated[
        list[str] | None, typer.Option(metavar="RULE", help="A rule to leave out. Repeat it, or use commas.")
    ] = None,
    output: Annotated[Format, typer.Option("--format", help="`github` prints workflow annotations.")] = Format.text,
    stdin_name: Annotated[
        str, typer.Option(metavar="PATH", help="The file name to report for standard input.")
    ] = "<stdin>",
    sdk: Sdk = None,
    target: Target = None,
    json: AsJson = False,
) -> int:
    """Find API mistakes in kernels, without running or compiling them, and fix them."""
    # The project is the one that holds the files.
    docs = NkiDocs(sdk, target, folder=os.path.commonpath([os.path.abspath(path) for path in paths or ["."]]))
    if paths and "-" in paths and len(paths) > 1:
        raise NkiDocsError("give either - or paths, not both")
    if unsafe_fixes and not (fix or diff):
        raise NkiDocsError("--unsafe-fixes goes with --fix or --diff")
    output, rules = Format.json if json else output, ignore or ()
    source = None if paths and "-" not in paths else _read_stdin(asked=bool(paths))
    if not (fix or diff):
        if source is None:
            return _print_report(docs.check(*paths or (), ignore=rules), output)
        return _print_report(docs.check_source(source, name=stdin_name, ignore=rules), output)
    if source is None:
        return _print_fixed(docs.fix(*paths or (), unsafe=unsafe_fixes, write=not diff, ignore=rules), output, diff)
    return _print_fixed(docs.fix_source(source, name=stdin_name, unsafe=unsafe_fixes, ignore=rules), output, diff)


def _status(report: Report) -> int:
    return 2 if report.unreadable else int(any(finding.severity == "error" for finding in report.findings))


def _print_report(report: Report, output: Format, stream: TextIO | None = None) -> int:
    if output is Format.json:
        print_json(report.to_json())
    else:
        print_notices(report.notices)
        print(report_github(report) if output is Format.github else report_text(report), file=stream)
        if output is Format.text and (fixable := fixable_summary(report)):
            print(fixable, file=stream)
    return _status(report)


def _print_fixed(fixed: Fixed, output: Format, is_diff: bool) -> int:
    """A diff, or the fixed text of standard input, has standard output to itself."""
    if output is Format.json:
        print_json(fixed.to_json())
    else:
        if is_diff:
            sys.stdout.buffer.write(b"".join(map(_encoded_diff, fixed.files)))
        elif isinstance(fixed.source, bytes):
            sys.stdout.buffer.write(fixed.source)
        sys.stdout.flush()
        stream = sys.stderr if is_diff or fixed.source is not None else sys.stdout
        _print_report(fixed.report, output, stream)
        print(fixed_summary(fixed, is_written=not is_diff), file=stream)
    return max(_status(fixed.report), 2 * bool(fixed.failures), int(is_diff and bool(fixed.files)))


def _encoded_diff(file: FixedFile) -> bytes:
    """In the file's own encoding, so that `patch` can apply it."""
    from nki_docs.kernels.fixes.rewriting import encoding_of

    encoding = encoding_of(file.source) if isinstance(file.source, bytes) else "utf-8"
    return file.diff.encode("utf-8" if encoding.startswith("utf") else encoding, errors="backslashreplace")


def _read_stdin(asked: bool) -> bytes:
    from nki_docs.kernels.static.files import read_limited

    data = read_limited(sys.stdin.buffer) if sys.stdin and (asked or not sys.stdin.isatty()) else b""
    if not data and not asked:
        raise NkiDocsError("give a file or a folder to check, or - for standard input")
    return data
