"""The failures of a log as Markdown: the root cause in full, the next few in short, the rest in a line each."""

import re
from collections.abc import Sequence

from nki_docs.present.entries import citation, entry_markdown
from nki_docs.present.text import code_span, one_line, printable
from nki_docs.records.failures import Failure, FailureStatus
from nki_docs.records.results import Result

_DETAILED = 6
_LISTED = 30
_STATUSES: dict[FailureStatus, str] = {
    "documented": "documented",
    "reported": "unofficial, from public reports",
    "diagnosed": "diagnosed from the message",
    "unknown": "unknown",
}
_CLEAN = "No failure found. If the program did fail, check that this has its standard error too (`2>&1`)."
_UNKNOWN = "We have no explanation for this one, so go by its message."


def failures_markdown(failures: Sequence[Failure], sdk: str, short_links: bool = False) -> str:
    """`short_links` are for a terminal."""
    if not failures:
        return _CLEAN
    first, several = failures[0], len(failures) > 1
    if not several and first.status == "documented" and _is_bare(first) and not first.explanation:
        return entry_markdown(first.results[0], sdk, short_links)
    blocks = [f"{len(failures)} failures, the likely root cause first."] if several else []
    shown: set[str] = set()
    for number, failure in enumerate(failures[:_DETAILED], 1):
        rank = f"{number}. " if several else ""
        place = f"{_place(failure)}; " if several or not _is_bare(failure) else ""
        blocks.append(f"# {rank}{failure.code or 'Failure'} ({place}{_STATUSES[failure.status]}; SDK {sdk})")
        blocks += _details(failure)
        blocks += _pages(failure, number == 1, shown, short_links)
    if rest := failures[_DETAILED:]:
        rows = [f"- {_place(failure)}: {code_span(failure.message, 120)}" for failure in rest[:_LISTED]]
        more = f"{len(rest) - _LISTED} more are left out. " if len(rest) > _LISTED else ""
        blocks += ["# Other failures", "\n".join(rows), f"{more}`--json` explains every one."]
    return "\n\n".join(filter(None, blocks))


def _is_bare(failure: Failure) -> bool:
    """Whether the message is no more than a code or a number, as typed."""
    return len(failure.message) <= len(failure.code or "") + 2 and failure.line == failure.count == 1


def _place(failure: Failure) -> str:
    path = f"{code_span(failure.path)} " if failure.path else ""
    times = f", {failure.count:,} times" if failure.count > 1 else ""
    return f"{path}line {failure.line}{times}"


def _details(failure: Failure) -> list[str]:
    blocks = [] if _is_bare(failure) else [_fenced(failure.message, "text")]
    if here := failure.kernel_line:
        blocks += [f"At {code_span(f'{here.path}:{here.line}')}:", _fenced(here.text, "python")]
    if failure.findings:
        rows = (f"- {item.severity} `{item.rule}`: {one_line(item.message)}" for item in failure.findings)
        blocks += ["`nki-docs check` says of that line:", "\n".join(rows)]
    if failure.status == "unknown" and not failure.explanation:
        return [*blocks, _UNKNOWN]
    return [*blocks, failure.explanation]


def _fenced(text: str, language: str) -> str:
    longest_run = max(map(len, re.findall("`+", text)), default=0)
    fence = "`" * max(3, longest_run + 1)
    return f"{fence}{language}\n{printable(text)}\n{fence}"


def _pages(failure: Failure, in_full: bool, shown: set[str], short_links: bool) -> list[str]:
    """`shown` holds the texts of the pages above, and gains these."""
    blocks = []
    related = [result for result in failure.results if result.related]
    for result in failure.results:
        if result.related:
            continue
        is_above = result.text in shown
        blocks.append(f"See `{result.id}` above." if is_above else _page(failure, result, in_full, short_links))
        shown.add(result.text)
    # A diagnosis is often best served by the one section that it points to.
    if in_full and related and failure.status in ("diagnosed", "reported") and _heading(related[0]):
        blocks.append(_page(failure, related.pop(0), in_full, short_links))
    if related:
        blocks += ["Related pages, which may not be about this failure:", "\n".join(map(_pointer, related))]
    return blocks


def _page(failure: Failure, result: Result, in_full: bool, short_links: bool) -> str:
    sections = result.page.sections if in_full else result.page.sections[:1]
    # The explanation may have opened with this page's first words.
    unsaid = tuple(section for section in sections if section.heading or section.text not in failure.explanation)
    body = result.page._replace(sections=unsaid, related=()).markdown(level=3)
    label = "Related: " if result.related else ""
    sources = citation(result.sources, 3 if in_full else 0, short_links)
    if not in_full or result.kind != "error":
        sources += f"  \nWhole page: `nki-docs show {result.id}`"
    return "\n\n".join(filter(None, (f"## {label}{result.title}", body, sources)))


def _heading(result: Result) -> str:
    """Of a result that is one section of its page."""
    return result.page.sections[0].heading if result.page.sections else ""


def _pointer(result: Result) -> str:
    about = _heading(result) or result.title.removeprefix(result.id).removeprefix(": ")
    if result.origin == "community":
        about += " (unofficial)"
    return f"- `{result.id}`: {about}" if about else f"- `{result.id}`"
