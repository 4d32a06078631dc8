"""`nki-docs error`. It imports no typer, so that explaining a code stays quick."""

import os
import sys
from collections.abc import Sequence

from nki_docs import NkiDocs, NkiDocsError
from nki_docs.cli.output import Options, print_json, print_markdown, print_notices
from nki_docs.cli.stdin import is_piped
from nki_docs.context import make_context
from nki_docs.logs.paths import looks_like_a_path
from nki_docs.present.diagnosis import failures_markdown
from nki_docs.records.failures import Diagnosis

_USAGE = "give a code, a message or a log file, or pipe a log to `nki-docs error -`"


def run_error(words: Sequence[str], options: Options) -> int:
    """Returns the exit status."""
    docs = NkiDocs(options.sdk, options.target)
    diagnosis = _from_files(words, options) if _are_files(words) else _from_text(docs, words)
    if any(failure.frames for failure in diagnosis.errors):
        from nki_docs.cli.kernel_lines import with_kernel_lines

        diagnosis = with_kernel_lines(docs, diagnosis)
    explained = diagnosis.explained
    if options.max_tokens is not None:
        from nki_docs.present.budget import fit

        diagnosis = fit(diagnosis, options.max_tokens, lambda reply: failures_markdown(reply.errors, reply.sdk))
    if options.json:
        print_json(diagnosis.to_json())
    else:
        print_notices(diagnosis.notices)
        print_markdown(failures_markdown(diagnosis.errors, diagnosis.sdk, sys.stdout.isatty()))
    return 0 if explained else 1


def _are_files(words: Sequence[str]) -> bool:
    """A name that is misspelt among real ones is a missing file, and does not turn them all into a message."""
    if not words or list(words) == ["-"]:
        return False
    plausible = [word for word in words if os.path.lexists(word) or looks_like_a_path(word)]
    if len(plausible) == len(words):
        return True
    has_real_log = any(os.path.lexists(word) and looks_like_a_path(word) for word in plausible)
    return has_real_log and 2 * len(plausible) >= len(words)


def _from_files(paths: Sequence[str], options: Options) -> Diagnosis:
    from nki_docs.logs.diagnose import diagnose_files

    return diagnose_files(make_context(options.sdk, options.target), list(paths))


def _from_text(docs: NkiDocs, words: Sequence[str]) -> Diagnosis:
    if not words or list(words) == ["-"]:
        if sys.stdin is None or not (words or is_piped()):
            raise NkiDocsError(_USAGE)
        return docs.explain(sys.stdin.buffer)
    if not (text := " ".join(words).strip()):
        raise NkiDocsError(_USAGE)
    diagnosis = docs.explain(text)
    if diagnosis.errors or len(text.split()) > 1:
        return diagnosis
    # A log may have any name, such as `stderr`, and a misspelt one must not pass for a clean log.
    return diagnosis._replace(
        notices=(*diagnosis.notices, f"No file is named {text[:80]}, so it was read as a message")
    )
