"""The entry point. It answers the bare form, `error` and a plain `search` itself: typer would add 0.2 s to each."""

import gc
import io
import os
import re
import sys
from typing import NoReturn

from nki_docs import NkiDocs, NkiDocsError
from nki_docs.cli.lookup import BARE_FORM, run_lookup
from nki_docs.cli.output import Options, print_answer, print_notices
from nki_docs.cli.stdin import is_piped

COMMANDS = frozenset(
    {"show", "search", "error", "list", "arch", "tutorial", "history", "diff", "check", "batch"}
    | {"dry-run", "type-stubs", "lsp", "sync", "model", "status", "site", "skill", "mcp", "corpus"}
)
_VALUED = ("--sdk", "--target", "--max-tokens")
_QUICK_COMMANDS = (None, "error", "search")
_TOP_FLAGS = {"--help", "-h", "--version", "--install-completion", "--show-completion"}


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
    gc.freeze()  # or Python would search all that is loaded for garbage, only to exit
    sys.exit(status)


def _run(arguments: list[str]) -> int:
    command, rest = _split_command(arguments)
    plain = _plain_words(rest) if command in _QUICK_COMMANDS else None
    if plain is None or "_NKI_DOCS_COMPLETE" in os.environ:
        return _run_typer(command, rest)
    words, options = plain
    if command == "error":
        from nki_docs.cli.error import run_error

        return run_error(words, options)
    if command == "search":
        gc.disable()  # loading the model's libraries makes many objects, and no garbage
        return print_answer(NkiDocs(options.sdk, options.target).search(" ".join(words)), options)
    return run_lookup(words, options) if rest or is_piped() else _run_typer(None, ["--help"])


def _run_typer(command: str | None, rest: list[str]) -> int:
    from nki_docs.cli.app import run_app

    if command is None and (_TOP_FLAGS.intersection(rest) or "_NKI_DOCS_COMPLETE" in os.environ):
        return run_app(rest)
    return run_app([command or BARE_FORM, *rest])


def _split_command(arguments: list[str]) -> tuple[str | None, list[str]]:
    """The command, if there is one, and the other arguments. Common options may come before it."""
    start = 0
    while start < len(arguments) and arguments[start].partition("=")[0] in (*_VALUED, "--json"):
        start += 2 if arguments[start] in _VALUED else 1
    if start < len(arguments) and arguments[start] in COMMANDS:
        return arguments[start], arguments[:start] + arguments[start + 1 :]
    return None, arguments


def _plain_words(arguments: list[str]) -> tuple[list[str], Options] | None:
    """The words and the common options, or None when there is anything else, which typer then reads."""
    words: list[str] = []
    values: dict[str, str] = {}
    remaining = iter(arguments)
    for argument in remaining:
        name, equals, value = argument.partition("=")
        if name in _VALUED:
            values[name] = value if equals else next(remaining, "")
        elif argument != "--json":
            words.append(argument)
    limit = values.get("--max-tokens")
    if "" in values.values() or (limit and not re.fullmatch("[1-9][0-9]{0,10}", limit)):
        return None
    # A compiler flag on its own is a name to look up.
    if any(map(_is_option, words)) and not _is_one_name(words):
        return None
    options = Options(values.get("--sdk"), values.get("--target"), "--json" in arguments, int(limit) if limit else None)
    return words, options


def _is_one_name(words: list[str]) -> bool:
    return len(words) == 1 and words[0] not in _TOP_FLAGS and bool(NkiDocs("latest").show(words[0]).results)


def _is_option(word: str) -> bool:
    """Other words with one dash, such as `-O2` and `-1`, are things that people ask about."""
    is_short_option = word == "-h" or word.rstrip("0123456789") == "-n"
    return is_short_option or (word.startswith("--") and " " not in word)
