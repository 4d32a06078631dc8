"""Fits a reply into a number of tokens, cutting only between sections."""

import re
from bisect import bisect_right
from collections.abc import Callable
from typing import TypeVar

from nki_docs.records.answers import Answer
from nki_docs.records.changes import Changes
from nki_docs.records.failures import Diagnosis, Failure
from nki_docs.records.findings import Report
from nki_docs.records.results import Result, distinct

Reply = TypeVar("Reply", Answer, Diagnosis)
Rows = TypeVar("Rows", Changes, Report)

_PIECE = re.compile(r"[0-9a-f]{40}|[A-Za-z]{1,8}|\d{1,3}|[^\w\s]{1,2}|_|\n+|[^\x00-\x7f]")
_COMMIT_TOKENS = 24


def estimate_tokens(text: str) -> int:
    """An estimate that needs no tokenizer. docs/benchmarks.md holds it against one."""
    return sum(_COMMIT_TOKENS if len(piece) == 40 else 1 for piece in _PIECE.findall(text))


def sections(text: str) -> list[str]:
    """The lead, then each `##` section."""
    found: list[list[str]] = [[]]
    fence = ""
    for line in text.split("\n"):
        if marks := re.match(r" *(`{3,})", line):
            fence = "" if fence and len(marks[1]) >= len(fence) else fence or marks[1]
        elif not fence and line.startswith("## ") and any(found[-1]):
            found.append([])
        found[-1].append(line)
    return ["\n".join(lines).strip("\n") for lines in found]


def _shortened(result: Result, keep: int) -> Result:
    parts = sections(result.text)
    if keep >= len(parts):
        return result
    headings = [part.partition("\n")[0].removeprefix("## ") for part in parts[keep:]]
    rest = "; ".join(headings[:8]) + ("; ..." if len(headings) > 8 else "")
    name = f"{result.id} --full" if result.origin == "official" else result.id
    note = f"Cut to fit. Left out: {rest}. Get one with `nki-docs show {name} --section NAME` (over MCP, `section`)."
    return result._replace(text="\n\n".join([*parts[:keep], note]))


def _fit_results(results: tuple[Result, ...], fits: Callable[[tuple[Result, ...]], bool]) -> tuple[Result, ...]:
    """The first result always keeps its lead, which holds the signature, and its citation."""
    kept: tuple[Result, ...] = ()
    for result in results:
        versions = (_shortened(result, keep) for keep in range(len(sections(result.text)), 0, -1))
        chosen = next((version for version in versions if fits((*kept, version))), None)
        if chosen is None:
            return kept or (_shortened(result, 1),)
        kept += (chosen,)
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
