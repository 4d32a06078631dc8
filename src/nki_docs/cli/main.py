"""The entry point. It answers `nki-docs WORDS` and `nki-docs error` itself: typer would triple their time."""

import io
import os
import sys
from typing import NoReturn

from nki_docs import NkiDocs, NkiDocsError
from nki_docs.cli.output import Options, print_answer, print_notices

COMMANDS = frozenset(
    {"show", "search", "error", "list", "arch", "tutorial", "history", "diff", "check", "batch"}
    | {"sync", "model", "status", "site", "skill", "mcp", "corpus"}
)
_VALUED = ("--sdk", "--target", "--max-tokens")
_TYPER_FLAGS = {"--help", "-h", "--version", "--install-completion", "--show-completion"}


def main() -> NoReturn:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        status = _run(sys.argv[1:])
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
    while start < len(arguments) and arguments[start].partition("=")[0] in (*_VALUED, "--json"):
        start += 2 if arguments[start] in _VALUED else 1
    command = arguments[start] if start < len(arguments) and arguments[start] in COMMANDS else None
    wants_typer = _TYPER_FLAGS.intersection(arguments) or "_NKI_DOCS_COMPLETE" in os.environ
    if wants_typer or command not in (None, "error") or (not arguments and _stdin_is_idle()):
        from nki_docs.cli.app import run_app

        # Options may come before the command, and typer wants them after it.
        return run_app([*arguments[start:], *arguments[:start]] if command else arguments)
    words, options = _parse(arguments[:start] + arguments[start + bool(command) :])
    if command:
        from nki_docs.cli.error import run_error

        return run_error(words, options)
    if words == ["-"] or (not words and not _stdin_is_idle()):
        from nki_docs.cli.stdin import read_query

        words = [read_query()]
    return print_answer(NkiDocs(options.sdk, options.target).lookup(" ".join(words)), options)


def _stdin_is_idle() -> bool:
    """Whether nothing is piped or redirected in."""
    import stat

    return sys.stdin is None or stat.S_ISCHR(os.fstat(sys.stdin.fileno()).st_mode)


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
