"""Fits a reply into a number of tokens, cutting only between sections."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterator
from typing import TypeVar

from nki_docs.records.answers import Answer
from nki_docs.records.changes import Changes
from nki_docs.records.failures import Diagnosis, Failure
from nki_docs.records.findings import Report
from nki_docs.records.page import Cut
from nki_docs.records.results import Result, distinct
from nki_docs.records.runs import Run

Reply = TypeVar("Reply", Answer, Diagnosis)
Rows = TypeVar("Rows", Changes, Report, Run)

_PIECE = re.compile(r"[0-9a-f]{40}|[A-Za-z]{1,8}|\d{1,3}|[^\w\s]{1,2}|_|\n+|[^\x00-\x7f]")
_COMMIT_TOKENS = 24


def estimate_tokens(text: str) -> int:
    """An estimate that needs no tokenizer. docs/benchmarks.md holds it against one."""
    return sum(_COMMIT_TOKENS if len(piece) == 40 else 1 for piece in _PIECE.findall(text))


def _shorter_versions(result: Result) -> Iterator[Result]:
    """The result whole, then with one section fewer each time, down to its opening."""
    yield result
    page = result.page
    name = f"{result.id} --full" if result.origin == "official" else result.id
    headings = [section.heading for section in page.sections] + ["Related"] * bool(page.related)
    has_opening = bool(page.definition or page.member or page.facts or page.notes)
    fewest = 0 if has_opening and headings and headings[0] else 1
    for keep in range(len(headings) - 1, fewest - 1, -1):
        if headings[keep]:  # a long lead comes as several passages, and stays whole
            cut = Cut(tuple(headings[keep:]), name)
            yield result.showing(page._replace(sections=page.sections[:keep], related=(), cut=cut))


def _fit_results(results: tuple[Result, ...], fits: Callable[[tuple[Result, ...]], bool]) -> tuple[Result, ...]:
    """The first result always keeps its lead, which holds the signature, and its citation."""
    kept: tuple[Result, ...] = ()
    for result in results:
        for version in _shorter_versions(result):
            if fits((*kept, version)):
                break
        else:
            return kept or (version,)
        kept += (version,)
    return kept


def _fit_failures(errors: tuple[Failure, ...], fits: Callable[[tuple[Failure, ...]], bool]) -> tuple[Failure, ...]:
    kept: tuple[Failure, ...] = ()
    for error in errors:

        def with_results(
            results: tuple[Result, ...], error: Failure = error, kept: tuple[Failure, ...] = kept
        ) -> tuple[Failure, ...]:
            return (*kept, error._replace(results=results))

        longer = with_results(_fit_results(error.results, lambda results: fits(with_results(results))))
        if kept and not fits(longer):
            break
        kept = longer
    return kept


def fit(reply: Reply, max_tokens: int | None, render: Callable[[Reply], str]) -> Reply:
    def fits(candidate: Reply) -> bool:
        if max_tokens is None:
            return True
        text = render(candidate)
        # The estimate never exceeds the length, so most answers need none.
        return len(text) <= max_tokens or estimate_tokens(text) <= max_tokens

    if fits(reply):
        return reply
    if reply.errors:
        errors = _fit_failures(reply.errors, lambda errors: fits(reply._replace(errors=errors)))
        left, reply = len(reply.errors) - len(errors), reply._replace(errors=errors)
        if isinstance(reply, Answer):
            reply = reply._replace(results=distinct(item for error in errors for item in error.results))
    elif isinstance(reply, Answer):
        kept = _fit_results(reply.results, lambda results: fits(reply._replace(results=results)))
        left, reply = len(reply.results) - len(kept), reply._replace(results=kept)
    else:
        return reply
    return reply._replace(notices=(*reply.notices, _left_out(left))) if left else reply


def fit_rows(reply: Rows, field: str, max_tokens: int | None, render: Callable[[Rows], str]) -> Rows:
    """Keeps the first changes or findings of a reply."""
    rows = getattr(reply, field)

    def first(count: int) -> Rows:
        return reply._replace(**{field: rows[:count]})

    if max_tokens is None:
        return reply
    count = max(1, bisect_right(range(1, len(rows) + 1), max_tokens, key=lambda n: estimate_tokens(render(first(n)))))
    return first(count)._replace(notices=(*reply.notices, _left_out(len(rows) - count))) if count < len(rows) else reply


def _left_out(count: int) -> str:
    return f"{count} more left out to fit; raise the token limit to see them"
