"""The entry point. It answers the bare form, `error` and a plain `search` itself: typer would add 0.2 s to each."""

import io
import os
import sys
from typing import NoReturn

from nki_docs import NkiDocs, NkiDocsError
from nki_docs.cli.output import Options, print_answer, print_notices
from nki_docs.cli.stdin import is_piped, read_query

COMMANDS = frozenset(
    {"show", "search", "error", "list", "arch", "tutorial", "history", "diff", "check", "batch"}
    | {"sync", "model", "status", "site", "skill", "mcp", "corpus"}
)
_VALUED = ("--sdk", "--target", "--max-tokens")
_COMMON = (*_VALUED, "--json")
_TYPER_FLAGS = {"--help", "-h", "--version", "--install-completion", "--show-completion"}


def main() -> NoReturn:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        status = _run(["--help"] if sys.argv[1:] == ["help"] else sys.argv[1:])
        sys.stdout.flush()
    except NkiDocsError as error:
        print_notices([str(error)])
        status = 2
    except KeyboardInterrupt:
        status = 130
    except BrokenPipeError:
        # Python would otherwise fail again as it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        status = 141
    except OSError as error:
        print_notices([f"{error.filename}: {error.strerror}" if error.filename else error.strerror or str(error)])
        status = 2
    sys.exit(status)


def _run(arguments: list[str]) -> int:
    start = 0
    while start < len(arguments) and arguments[start].partition("=")[0] in _COMMON:
        start += 2 if arguments[start] in _VALUED else 1
    command = arguments[start] if start < len(arguments) and arguments[start] in COMMANDS else None
    # Options may come before the command, and typer wants them after it.
    rest = arguments[start + 1 :] + arguments[:start] if command else arguments
    if _needs_typer(command, rest):
        from nki_docs.cli.app import run_app

        return run_app([command, *rest] if command else rest)
    words, options = _parse(rest)
    if command == "error":
        from nki_docs.cli.error import run_error

        return run_error(words, options)
    docs = NkiDocs(options.sdk, options.target)
    if command == "search":
        return print_answer(docs.search(" ".join(words)), options)
    text = read_query() if words == ["-"] or (not words and is_piped()) else " ".join(words)
    return print_answer(docs.lookup(text), options)


def _needs_typer(command: str | None, rest: list[str]) -> bool:
    if _TYPER_FLAGS.intersection(rest) or "_NKI_DOCS_COMPLETE" in os.environ:
        return True
    if command == "search":
        return any(word.startswith("-") and word.partition("=")[0] not in _COMMON for word in rest)
    return command != "error" if command else not (rest or is_piped())


def _parse(arguments: list[str]) -> tuple[list[str], Options]:
    words: list[str] = []
    unknown: list[str] = []
    values: dict[str, str] = {}
    remaining = iter(arguments)
    for argument in remaining:
        name, equals, value = argument.partition("=")
        if argument == "--":
            words += remaining
        elif argument == "--json":
            values[argument] = ""
        elif name in _VALUED:
            given = value if equals else next(remaining, None)
            if given is None:
                raise NkiDocsError(f"{name} needs a value")
            values[name] = given
        else:
            (unknown if argument.startswith("--") and " " not in argument else words).append(argument)
    if unknown and (words or len(unknown) > 1 or not NkiDocs().show(unknown[0]).results):
        raise NkiDocsError(
            f"no such option: {unknown[0][:40]} (see `nki-docs --help`; quote a question that holds a flag)"
        )
    limit = values.get("--max-tokens")
    if limit is not None and not (limit.isdecimal() and 0 < len(limit.lstrip("0")) < 12):
        raise NkiDocsError(f"--max-tokens takes a whole number above 0, not {limit[:40]!r}")
    # A compiler flag on its own is a name to look up.
    return words or unknown, Options(
        values.get("--sdk"), values.get("--target"), "--json" in values, int(limit) if limit else None
    )
