"""The MCP server: a few tools over standard input and output. Tool and argument names are a promise."""

import functools
import inspect
import os
import tempfile
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Annotated, Any, ParamSpec

from mcp.server import MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import ToolAnnotations
from pydantic import Field

from nki_docs import Answer, Diagnosis, NkiDocs, NkiDocsError, __version__
from nki_docs.kernels.dry_run.request import Typed
from nki_docs.logs.paths import looks_like_a_path
from nki_docs.present.answers import answer_markdown
from nki_docs.present.budget import estimate_tokens, fit, fit_rows
from nki_docs.present.changes import changes_markdown
from nki_docs.present.diagnosis import failures_markdown
from nki_docs.present.report import fixes_markdown, report_text
from nki_docs.present.run import run_text
from nki_docs.present.text import printable
from nki_docs.records.runs import UserCodeError

P = ParamSpec("P")

# Clients warn at 10,000 tokens of output, and stop at 25,000.
DEFAULT_TOKENS, MOST_TOKENS = 8000, 20000
_MOST_PRINTED = 2000  # characters

Sdk = Annotated[str | None, Field(description="SDK release (2.29) or NKI version (0.3.0). Default: the user's own.")]
Target = Annotated[str | None, Field(description="Chip: trn1, inf2, trn2 or trn3.")]
MaxTokens = Annotated[int | None, Field(description="Cut the answer to about this many tokens.")]


class _StrictServer(MCPServer):
    """The library drops an argument that a tool lacks, and `version: "2.26"` would get another release's answer."""

    async def call_tool(self, name: str, arguments: dict[str, Any], context: Any = None) -> Any:
        known = _ARGUMENTS.get(name)
        if known and (unknown := arguments.keys() - known):
            raise ToolError(f"{name} has no argument {min(unknown)[:40]!r}; it takes {', '.join(known)}")
        return await super().call_tool(name, arguments, context)


_ARGUMENTS: dict[str, list[str]] = {}  # of each tool
server = _StrictServer(
    "nki-docs",
    version=__version__,
    log_level="WARNING",
    instructions=(
        "The reference for NKI kernels on AWS Trainium. NKI changed in nearly every release, so look up each API "
        "before using it, and call check_kernel before compiling. Cite the source, name the release and the chip, "
        "and say so when the docs have no answer."
    ),
)


def _tool(function: Callable[P, str], runs_code: bool = False) -> Callable[P, str]:
    @functools.wraps(function)
    def guarded(*args: P.args, **kwargs: P.kwargs) -> str:
        try:
            return printable(function(*args, **kwargs))
        except NkiDocsError as error:  # of all exceptions, only a ToolError's message reaches the model
            raise ToolError(str(error)) from None

    _ARGUMENTS[function.__name__] = list(inspect.signature(function).parameters)
    hints = ToolAnnotations(read_only_hint=not runs_code, idempotent_hint=not runs_code, open_world_hint=runs_code)
    return server.tool(annotations=hints, structured_output=False)(guarded)


def _docs(sdk: str | None, target: str | None) -> NkiDocs:
    """Models often send an empty string for an argument that they mean to omit."""
    return NkiDocs(sdk or None, target or None)


def _budget(max_tokens: int | None) -> int:
    return DEFAULT_TOKENS if max_tokens is None else min(max(max_tokens, 1), MOST_TOKENS)


def _with_notices(text: str, notices: Iterable[str]) -> str:
    return "\n\n".join([*(f"Note: {notice}" for notice in notices), text])


def _answer(answer: Answer, max_tokens: int | None) -> str:
    answer = fit(answer, _budget(max_tokens), answer_markdown)
    return _with_notices(answer_markdown(answer), answer.notices)


@_tool
def lookup(
    query: str,
    sdk: Sdk = None,
    target: Target = None,
    section: Annotated[str | None, Field(description="With a name: only the sections under this heading.")] = None,
    full: Annotated[bool, Field(description="With a name: AWS's own text, if the user has synced it.")] = False,
    max_tokens: MaxTokens = None,
) -> str:
    """Look up anything about NKI: an API name (nc_matmul), an error code, a chip (trn2), a compiler flag, an
    environment variable, a profile table, a page id (tutorials/matmul) or a question. Start here."""
    docs = _docs(sdk, target)
    return _answer(
        docs.show(query, section=section or None, full=full) if section or full else docs.lookup(query), max_tokens
    )


@_tool
def search(
    query: str,
    sdk: Sdk = None,
    target: Target = None,
    kind: Annotated[str | None, Field(description="Such as api, library, error, guide, tutorial or profile.")] = None,
    limit: int = 5,
    max_tokens: MaxTokens = None,
) -> str:
    """Find the passages of the NKI docs that answer a question, best first, each with its source."""
    return _answer(_docs(sdk, target).search(query, kind=kind or None, limit=max(limit, 1)), max_tokens)


@_tool
def explain_error(
    text: Annotated[str, Field(description="A code, a message or a whole log. Not a file path.")],
    sdk: Sdk = None,
    target: Target = None,
    max_tokens: MaxTokens = None,
) -> str:
    """Find and explain the failures in Neuron compiler, NKI or runtime output, root cause first."""

    def render(diagnosis: Diagnosis) -> str:
        return failures_markdown(diagnosis.errors, diagnosis.sdk)

    if not text.strip() or looks_like_a_path(text.strip()):
        raise NkiDocsError("this tool takes text, and opens no file: pass the code, the message or the log's content")
    diagnosis = fit(_docs(sdk, target).explain(text), _budget(max_tokens), render)
    return _with_notices(render(diagnosis), diagnosis.notices)


@_tool
def check_kernel(
    code: Annotated[str, Field(description="The Python source. Not a file path.")],
    sdk: Sdk = None,
    target: Target = None,
    max_tokens: MaxTokens = None,
    fix: Annotated[bool, Field(description="Return the code with every fix applied, and what is left to do.")] = False,
) -> str:
    """Find API mistakes in an NKI kernel without compiling or running it: missing dst, removed names, wrong
    buffers, size limits, and instructions that the target chip lacks. Fixes come as a diff, and port Beta 1 code."""
    if not code.strip() or (code.strip().endswith((".py", ".ipynb")) and len(code.split()) == 1):
        raise NkiDocsError("pass the text of the kernel as `code`; this tool reads no files")
    docs = _docs(sdk, target)
    report = docs.check_source(code, name="kernel.py")
    if report.unreadable:
        raise NkiDocsError(f"the code could not be checked: {report.unreadable[0][1]}")
    edits, budget = "", _budget(max_tokens)
    if fix or any(finding.edits for finding in report.findings):
        fixed = docs.fix_source(code, name="kernel.py", unsafe=True)
        edits = fixes_markdown(fixed, is_whole=fix)
        if estimate_tokens(edits) > budget * 3 // 4:  # half an edit is of no use
            edits = "The fixes are too long to show. Run `nki-docs check --fix --unsafe-fixes` on the file."
        elif fix:
            report = fixed.report
    report = fit_rows(report, "findings", budget - estimate_tokens(edits), report_text)
    return _with_notices("\n\n".join(filter(None, (report_text(report), edits))), report.notices)


@_tool
def changes(
    name: Annotated[str | None, Field(description="A symbol or error code, for its history.")] = None,
    old: Annotated[str | None, Field(description="The release that you come from, for all that changed.")] = None,
    new: Annotated[str | None, Field(description="The release that you move to. Default: `sdk`.")] = None,
    sdk: Sdk = None,
    target: Target = None,
    max_tokens: MaxTokens = None,
) -> str:
    """What changed in NKI: give `name` for one symbol's history, or `old` and `new` for the difference between two
    SDK releases, breaking changes first."""
    docs = _docs(sdk, target)
    if not name and not old:
        raise NkiDocsError(
            "give `name` for a symbol's history, or `old` and `new` for two releases, such as 2.29 and 2.32"
        )
    reply = docs.history(name) if name else docs.diff(old or "", new or docs.sdk)
    reply = fit_rows(reply, "changes", _budget(max_tokens), changes_markdown)
    return _with_notices(changes_markdown(reply), reply.notices)


def dry_run(
    code: Annotated[str, Field(description="The Python source, imports included. Not a file path.")],
    kernel: Annotated[
        str | None, Field(description="The kernel to call. Without it, the code runs as a script.")
    ] = None,
    arguments: Annotated[
        dict[str, str | int | float | bool] | None,
        Field(description="By name: a tensor as bfloat16[128,512] or int32[128,1]:0..1000, or a Python value."),
    ] = None,
    reference: Annotated[
        str | None, Field(description="A NumPy function in `code` that takes the same arguments, to compare with.")
    ] = None,
    lnc: Annotated[int | None, Field(description="1 or 2 cores.")] = None,
    shapes_only: Annotated[bool, Field(description="Hold no data: rules, memory and time, at any size.")] = False,
    sdk: Sdk = None,
    target: Target = None,
    max_tokens: MaxTokens = None,
) -> str:
    """Run an NKI kernel on real shapes, with no hardware: it finds faults of shape, bounds and unwritten data, compares
    the numbers with a reference, and estimates memory and time. Call it after check_kernel. It executes the code."""
    with tempfile.TemporaryDirectory(prefix="nki-docs-") as folder:
        path, prefix = Path(folder, "kernel.py"), os.path.join(folder, "")
        path.write_text(code, encoding="utf-8", errors="replace")
        try:
            run = _docs(sdk, target).dry_run(
                f"{path}::{kernel}" if kernel else path,
                {name: Typed(str(value)) for name, value in (arguments or {}).items()},
                reference=f"{path}::{reference}" if reference else None,
                lnc=lnc or None,
                shapes_only=shapes_only,
            )
        except NkiDocsError as error:
            traceback = error.traceback if isinstance(error, UserCodeError) else ""
            raise NkiDocsError(f"{traceback}{error}".replace(prefix, "")) from None
    # Errors come first, so that cutting the findings cannot change the verdict.
    run = run._replace(findings=tuple(sorted(run.findings, key=lambda finding: finding.severity != "error")))
    run = fit_rows(run, "findings", _budget(max_tokens), run_text)
    printed = f"\n\nThe code printed:\n{run.printed[-_MOST_PRINTED:]}" if run.printed else ""
    return _with_notices(run_text(run) + printed, run.notices).replace(prefix, "")


def offer_dry_run() -> None:
    """Left out by default, since it runs whatever code the client sends."""
    _tool(dry_run, runs_code=True)
