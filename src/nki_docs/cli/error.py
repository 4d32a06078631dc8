"""`nki-docs error`. It imports no typer, so that explaining a code stays quick."""

import os
import sys
from collections.abc import Sequence

from nki_docs import Diagnosis, NkiDocs, NkiDocsError
from nki_docs.cli.output import Options, print_json, print_markdown, print_notices
from nki_docs.cli.stdin import is_piped
from nki_docs.present.diagnosis import failures_markdown

_LOG_ENDINGS = (".log", ".txt", ".out", ".err", ".gz", ".bz2", ".xz")
_USAGE = "give a code, a message or a log file, or pipe a log to `nki-docs error -`"


def run_error(words: Sequence[str], options: Options) -> int:
    diagnosis = _diagnosis(NkiDocs(options.sdk, options.target), words)
    explained = diagnosis.explained
    if options.max_tokens is not None:
        from nki_docs.present.budget import fit

        diagnosis = fit(diagnosis, options.max_tokens, lambda reply: failures_markdown(reply.errors, reply.sdk))
    if options.json:
        print_json(diagnosis.to_json())
    else:
        print_notices(diagnosis.notices)
        print_markdown(failures_markdown(diagnosis.errors, diagnosis.sdk))
    return 0 if explained else 1


def _diagnosis(docs: NkiDocs, words: Sequence[str]) -> Diagnosis:
    if not words or list(words) == ["-"]:
        if sys.stdin is None or not (words or is_piped()):
            raise NkiDocsError(_USAGE)
        return docs.explain(sys.stdin.buffer)
    if all(os.path.lexists(word) or _looks_like_a_path(word) for word in words):
        return _from_files(docs, [path for word in words for path in _logs_at(word)])
    if not (text := " ".join(words).strip()):
        raise NkiDocsError(_USAGE)
    return docs.explain(text)


def _looks_like_a_path(word: str) -> bool:
    """A message may hold a path too, but then has more words, or punctuation."""
    if word.count(" ") > 3 or any(mark in word for mark in ("\n", ": ", "'", "[", "(")):
        return False
    if " " in word:
        return word.startswith(("/", "./", "../", "~/")) or ("/" in word and word.endswith(_LOG_ENDINGS))
    return "/" in word or word.endswith((*_LOG_ENDINGS, ".json", ".ipynb", ".py"))


def _logs_at(path: str) -> list[str]:
    if not os.path.isdir(path):
        return [path]
    inside = (os.path.join(folder, name) for folder, _, names in os.walk(path) for name in names)
    found = sorted(name for name in inside if name.endswith(_LOG_ENDINGS) and os.path.isfile(name))
    if not found:
        raise NkiDocsError(f"{path} is a folder with no log in it (looked for {', '.join(_LOG_ENDINGS)})")
    return found


def _from_files(docs: NkiDocs, paths: Sequence[str]) -> Diagnosis:
    """Of several files, one that is no log is only skipped. A missing one is always bad input."""
    errors, notices = [], []
    for path in paths:
        try:
            with open(path, "rb") as file:
                diagnosis = docs.explain(file)
        except NkiDocsError as error:
            if len(paths) == 1:
                raise NkiDocsError(f"{path}: {error}") from None
            notices.append(f"Skipped {path}: {error}")
            continue
        errors += [failure._replace(path=path) for failure in diagnosis.errors]
        notices += diagnosis.notices
    if len(paths) > 1:
        # One file's bare exit status must not come before the cause in another.
        errors.sort(key=lambda failure: (failure.code is None, failure.status == "unknown"))
    return Diagnosis(docs.sdk, tuple(errors), tuple(dict.fromkeys(notices)))
