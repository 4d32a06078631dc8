"""The bare form, `nki-docs WORDS`. It imports no typer, so that a lookup stays quick."""

import os
from collections.abc import Sequence

from nki_docs import NkiDocs, NkiDocsError
from nki_docs.cli.output import Options, print_answer
from nki_docs.cli.stdin import is_piped, read_query

# What typer calls this form. It is no command word, so it takes none away from lookups.
BARE_FORM = "WORDS"


def _command_for_file(word: str) -> str | None:
    """The command that reads such a file. A word with no suffix is a query, even where a file has that name."""
    stem, suffix = os.path.splitext(word.lower())
    if " " in word and not os.path.isfile(word):
        return None
    if suffix in (".py", ".ipynb"):
        return "check"
    return "error" if suffix == ".log" or (stem and suffix and os.path.isfile(word)) else None


def run_lookup(words: Sequence[str], options: Options) -> int:
    """With no words, or `-`, the query is read from standard input."""
    if len(words) == 1 and (command := _command_for_file(words[0])) and not NkiDocs("latest").show(words[0]).results:
        import shlex

        raise NkiDocsError(f"that looks like a file; to read it, run `nki-docs {command} {shlex.quote(words[0])}`")
    docs = NkiDocs(options.sdk, options.target)
    from_stdin = list(words) == ["-"] or (not words and is_piped())
    return print_answer(docs.lookup(read_query() if from_stdin else " ".join(words)), options)
