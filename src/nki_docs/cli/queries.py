"""The commands that ask the library something."""

import sys
from typing import Annotated

import typer

from nki_docs import Answer, Changes, NkiDocs, NkiDocsError
from nki_docs.cli.error import run_error
from nki_docs.cli.lookup import BARE_FORM, run_lookup
from nki_docs.cli.options import AsJson, MaxTokens, Name, Sdk, Target, complete_chip, complete_code, complete_release
from nki_docs.cli.output import Options, fitted, print_answer, print_json, print_markdown, print_notices
from nki_docs.cli.stdin import read_lines
from nki_docs.present.budget import fit_rows
from nki_docs.present.changes import changes_markdown

app = typer.Typer()
_LONGEST_LINE = 1_000_000


@app.command(BARE_FORM, hidden=True)
def look_up(
    words: Annotated[list[str] | None, typer.Argument(help="A name, a code, an error or a question.")] = None,
    sdk: Sdk = None,
    target: Target = None,
    json: AsJson = False,
    max_tokens: MaxTokens = None,
) -> int:
    """Look up a name, a code, a pasted error or a question."""
    return run_lookup(words or [], Options(sdk, target, json, max_tokens))


# A compiler flag is a name too, so unknown options pass as arguments.
@app.command(context_settings={"ignore_unknown_options": True})
def show(
    name: Name,
    section: Annotated[
        str | None, typer.Option(metavar="HEADING", help="Only the sections with this in their heading.")
    ] = None,
    full: Annotated[bool, typer.Option("--full", help="AWS's own text, after `nki-docs sync`.")] = False,
    sdk: Sdk = None,
    target: Target = None,
    json: AsJson = False,
    max_tokens: MaxTokens = None,
) -> int:
    """Show one entry, by its exact name."""
    answer = NkiDocs(sdk, target).show(name, section=section, full=full)
    return print_answer(answer, Options(json=json, max_tokens=max_tokens))


@app.command()
def search(
    text: Annotated[list[str], typer.Argument(help="A question or some words.")],
    kind: Annotated[str | None, typer.Option(help="Only entries of this kind, such as api or guide.")] = None,
    limit: Annotated[int, typer.Option("-n", "--limit", min=1, help="How many results, at most 50.")] = 5,
    sdk: Sdk = None,
    target: Target = None,
    json: AsJson = False,
    max_tokens: MaxTokens = None,
) -> int:
    """Find the passages that answer a question."""
    answer = NkiDocs(sdk, target).search(" ".join(text), kind=kind, limit=limit)
    return print_answer(answer, Options(json=json, max_tokens=max_tokens))


@app.command()
def error(
    log: Annotated[
        list[str] | None,
        typer.Argument(
            help="A code, a message, logs or folders, or - for standard input.", autocompletion=complete_code
        ),
    ] = None,
    sdk: Sdk = None,
    target: Target = None,
    json: AsJson = False,
    max_tokens: MaxTokens = None,
) -> int:
    """Explain an error code, or the failures in a log."""
    return run_error(log or [], Options(sdk, target, json, max_tokens))


@app.command("list")
def list_entries(
    kind: Annotated[
        str | None, typer.Argument(help="A kind, such as api, errors or guides; or isa, nl, collectives.")
    ] = None,
    sdk: Sdk = None,
    target: Target = None,
    json: AsJson = False,
) -> int:
    """List the entries that a release has."""
    return print_answer(NkiDocs(sdk, target).entries(kind), Options(json=json))


@app.command()
def arch(
    chips: Annotated[
        list[str] | None, typer.Argument(help="Default: the target, or else all.", autocompletion=complete_chip)
    ] = None,
    sdk: Sdk = None,
    target: Target = None,
    json: AsJson = False,
    max_tokens: MaxTokens = None,
) -> int:
    """Describe one chip, or compare several."""
    return print_answer(NkiDocs(sdk, target).arch(*chips or ()), Options(json=json, max_tokens=max_tokens))


@app.command()
def tutorial(
    topic: Annotated[list[str] | None, typer.Argument(help="Such as matmul or softmax. Default: list them.")] = None,
    code: Annotated[bool, typer.Option("--code", help="Print only its complete Python file.")] = False,
    sdk: Sdk = None,
    target: Target = None,
    json: AsJson = False,
    max_tokens: MaxTokens = None,
) -> int:
    """Show a tutorial, or its kernel."""
    docs = NkiDocs(sdk, target)
    if code and not topic:
        raise NkiDocsError("--code needs a topic; `nki-docs tutorial` lists them")
    answer = docs.tutorial(" ".join(topic), code=code) if topic else docs.entries("tutorial")
    if not code or json:
        return print_answer(answer, Options(json=json, max_tokens=None if code else max_tokens))
    if not answer.results:  # standard output is likely a Python file
        print_notices([*answer.notices, f"the nearest are {', '.join(answer.suggestions)}"])
        return 1
    print_notices(answer.notices)
    print(answer.results[0].text, end="")
    return 0


@app.command()
def history(name: Name, json: AsJson = False, max_tokens: MaxTokens = None) -> int:
    """Show when a symbol or code came, changed and went."""
    reply = NkiDocs("latest").history(name)
    _print_changes(reply, json, max_tokens)
    return 0 if reply.changes else 1


@app.command()
def diff(
    old: Annotated[str, typer.Argument(help="The release that you come from.", autocompletion=complete_release)],
    new: Annotated[str, typer.Argument(help="The release that you move to.", autocompletion=complete_release)],
    paths: Annotated[
        list[str] | None, typer.Argument(help="Files or folders: list only the changes that touch them.")
    ] = None,
    json: AsJson = False,
    max_tokens: MaxTokens = None,
) -> None:
    """Show what changed between two releases, breaking changes first."""
    _print_changes(NkiDocs("latest").diff(old, new, *paths or ()), json, max_tokens)


def _print_changes(reply: Changes, json: bool, max_tokens: int | None) -> None:
    reply = fit_rows(reply, "changes", max_tokens, changes_markdown)
    if json:
        print_json(reply.to_json())
    else:
        print_notices(reply.notices)
        print_markdown(changes_markdown(reply, sys.stdout.isatty()))


@app.command()
def batch(
    sdk: Sdk = None,
    target: Target = None,
    json: Annotated[bool, typer.Option("--json", help="Changes nothing: the answers are always JSON.")] = True,
    max_tokens: MaxTokens = None,
) -> None:
    """Answer one query a line from standard input, with one JSON answer a line."""
    docs = NkiDocs(sdk, target)
    for line in read_lines(_LONGEST_LINE):
        try:
            if len(line) > _LONGEST_LINE:
                raise NkiDocsError(f"a line may have {_LONGEST_LINE:,} characters; give a long log to `nki-docs error`")
            answer = docs.lookup(line)
        except NkiDocsError as error:  # answers must stay in step with their lines
            answer = Answer(line[:200], docs.sdk, "not_found", notices=(str(error),))
        print_json(fitted(answer, Options(max_tokens=max_tokens)).to_json())
