"""The bare form, `nki-docs WORDS`. It imports no typer, so that a lookup stays quick."""

from collections.abc import Sequence

from nki_docs import NkiDocs
from nki_docs.cli.output import Options, print_answer
from nki_docs.cli.stdin import is_piped, read_query

# What typer calls this form. It is no command word, so it takes none away from lookups.
BARE_FORM = "WORDS"


def run_lookup(words: Sequence[str], options: Options) -> int:
    """With no words, or `-`, the query is read from standard input."""
    docs = NkiDocs(options.sdk, options.target)
    from_stdin = list(words) == ["-"] or (not words and is_piped())
    return print_answer(docs.lookup(read_query() if from_stdin else " ".join(words)), options)
