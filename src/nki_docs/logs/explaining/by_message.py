"""Explains a failure from the pattern that its message matched."""

from typing import NamedTuple

from nki_docs.context import Context
from nki_docs.logs.explaining import calls, limits, pages
from nki_docs.logs.explaining.verdict import UNKNOWN, Verdict
from nki_docs.logs.patterns import LogFacts, Pattern
from nki_docs.records.failures import FailureStatus


class Match(NamedTuple):
    """A pattern in a message, with what it captured. `call` is the NKI function that the traceback shows."""

    pattern: Pattern
    groups: dict[str, str]
    message: str
    call: str = ""
    elsewhere: bool = False


def by_message(context: Context, facts: LogFacts, match: Match) -> Verdict:
    """The status is `unknown` if the message turns out not to be about NKI."""
    pattern = match.pattern
    if "status" in match.groups:
        text = f"The runtime's status list has no number {match.groups['status']}."
        return Verdict("unknown", (text,), tuple(pages.related(context, facts.codes.statuses)))
    if pattern.quoted_by:
        return _by_wording(context, pattern)
    if pattern.facts:
        return _by_signatures(context, match)
    symbol = symbol_of(context, facts, match)
    if pattern.limits == "rules" and not symbol and not pattern.page:
        return UNKNOWN
    results = pages.answer(context, pattern.page)
    if symbol and not results:
        results = pages.answer(context, f"{symbol}#Summary")
    results += pages.answer(context, pattern.note)
    results += pages.related(context, *pattern.related, *_rule_pages(facts, match))
    paragraphs = (
        pages.opening(context, pattern.page),
        cited_text(pattern),
        *facts_on_call(context, facts, match),
        unofficial_opening(context, pattern),
    )
    return Verdict(_status(pattern, any(paragraphs) or bool(results)), paragraphs, tuple(results), symbol)


def cited_text(pattern: Pattern) -> str:
    """The pattern's own explanation, with its source."""
    return f"{pattern.explain}  \nSource: <{pattern.source.url}>" if pattern.source else pattern.explain


def unofficial_opening(context: Context, pattern: Pattern) -> str:
    """What a community note adds to an official answer."""
    text = pages.opening(context, pattern.note)
    return f"Unofficial, from public reports: {text}" if text else ""


def symbol_of(context: Context, facts: LogFacts, match: Match) -> str:
    """The instruction that the message names, or else the pattern's, or else the one on the failing line."""
    pattern, name = match.pattern, match.groups.get("function")
    if name and (symbol := limits.instruction_named(context, facts.instructions, name)):
        return symbol
    is_about_a_call = pattern.limits or pattern.under_call or pattern.page.startswith(pages.FAILURES)
    return pattern.symbol or (match.call if is_about_a_call else "")


def facts_on_call(context: Context, facts: LogFacts, match: Match) -> tuple[str, ...]:
    """Which call the message means, and the limits of that call that it is about."""
    name, symbol = match.groups.get("function", ""), symbol_of(context, facts, match)
    paragraphs = []
    if name and limits.instruction_named(context, facts.instructions, name):
        paragraphs.append(limits.written_as(facts.instructions, name, symbol))
    if symbol and (kind := match.pattern.limits):
        rules = limits.rules_about(facts.instructions, match.message)
        paragraphs.append(limits.quoted_limits(context, kind, symbol, match.message, rules))
    return tuple(paragraphs)


def _rule_pages(facts: LogFacts, match: Match) -> list[str]:
    rules = limits.rules_about(facts.instructions, match.message) if match.pattern.limits == "rules" else []
    return [f"rules/{rule}" for rule in rules[:2]]


def _status(pattern: Pattern, is_answered: bool) -> FailureStatus:
    if pattern.role == "unknown" or not is_answered:
        return "unknown"
    return "reported" if pattern.page.startswith(pages.NOTES) else "diagnosed"


def _by_signatures(context: Context, match: Match) -> Verdict:
    assert match.pattern.facts
    advice = calls.advise(context, match.pattern.facts, match.groups, match.elsewhere)
    if advice is None:
        return UNKNOWN
    results = pages.answer(context, advice.page)
    if not results and context.catalog.entry(advice.symbol):
        results = pages.answer(context, f"{advice.symbol}#Summary")
    results += pages.related(context, *advice.related)
    status: FailureStatus = "reported" if advice.page.startswith(pages.NOTES) else "diagnosed"
    return Verdict(status, (pages.opening(context, advice.page), advice.text), tuple(results), advice.symbol)


def _by_wording(context: Context, pattern: Pattern) -> Verdict:
    """For a message that pages list in their front matter."""
    references = [pages.section_with(context, name, pattern.fragment) for name in pattern.quoted_by]
    first, *others = pattern.quoted_by
    if others and not any("/" in name for name in pattern.quoted_by):
        text = f"The log shows no code, and several pages share this wording: {', '.join(pattern.quoted_by)}."
        return Verdict("diagnosed", (text,), tuple(pages.related(context, *references)))
    results = [*pages.answer(context, references[0]), *pages.related(context, *references[1:])]
    if "/" not in first:
        return Verdict("diagnosed", (f"The log shows no code here, but the wording is that of {first}.",), (*results,))
    status: FailureStatus = "reported" if first.startswith(pages.NOTES) else "diagnosed"
    return Verdict(status, (pages.lead_of(context, references[0]),), tuple(results))
