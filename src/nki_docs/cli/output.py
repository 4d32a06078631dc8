"""Prints replies: coloured and paged on a terminal, plain Markdown in a pipe."""

import json
import sys
from collections.abc import Iterable
from typing import NamedTuple

from nki_docs.present.answers import answer_markdown
from nki_docs.present.text import one_line, printable
from nki_docs.records.answers import Answer
from nki_docs.records.results import Json


class Options(NamedTuple):
    """The options that most commands share."""

    sdk: str | None = None
    target: str | None = None
    json: bool = False
    max_tokens: int | None = None


def print_json(data: Json) -> None:
    print(json.dumps(data), flush=True)


def print_notices(notices: Iterable[str]) -> None:
    for notice in notices:
        print(f"nki-docs: {one_line(notice)}", file=sys.stderr)


def print_markdown(text: str, highlight: str = "") -> None:
    """On a terminal, the words of `highlight` stand out."""
    if sys.stdout.isatty():
        from nki_docs.cli.terminal import show

        show(printable(text), highlight)
    else:
        print(printable(text))


def fitted(answer: Answer, options: Options) -> Answer:
    if options.max_tokens is None:
        return answer
    from nki_docs.present.budget import fit

    return fit(answer, options.max_tokens, answer_markdown)


def print_answer(answer: Answer, options: Options) -> int:
    """Returns the exit status."""
    answer = fitted(answer, options)
    if options.json:
        print_json(answer.to_json())
    else:
        print_notices(answer.notices)
        print_markdown(answer_markdown(answer, sys.stdout.isatty()), answer.query if answer.match == "search" else "")
    return 0 if answer.status in ("found", "other_release") else 1
