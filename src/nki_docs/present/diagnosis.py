"""The failures of a log as Markdown: the root cause in full, the next few in short, the rest in a line each."""

import re
from collections.abc import Sequence

from nki_docs.present.entries import citation, entry_markdown
from nki_docs.present.text import code_span, printable
from nki_docs.records.failures import Failure
from nki_docs.records.results import Result

_DETAILED = 6
_LISTED = 30
_STATUSES = {
    "documented": "documented",
    "reported": "unofficial, from public reports",
    "diagnosed": "diagnosed from the message",
    "unknown": "unknown",
}
_CLEAN = "No failure found. If the program did fail, check that this has its standard error too (`2>&1`)."
_UNKNOWN = "We have no explanation for this one, so go by its message."


def failures_markdown(failures: Sequence[Failure], sdk: str) -> str:
    if not failures:
        return _CLEAN
    first = failures[0]
    if len(failures) == 1 and first.status == "documented" and _is_bare(first) and not first.explanation:
        return entry_markdown(first.results[0], sdk)
    blocks = [f"{len(failures)} failures, the likely root cause first."] if len(failures) > 1 else []
    shown: set[str] = set()
    for number, failure in enumerate(failures[:_DETAILED], 1):
        rank = f"{number}. " if len(failures) > 1 else ""
        place = "" if len(failures) == 1 and _is_bare(failure) else f"{_place(failure)}; "
        blocks.append(f"# {rank}{failure.code or 'Failure'} ({place}{_STATUSES[failure.status]}; SDK {sdk})")
        blocks += _details(failure, number == 1, shown)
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
    return f"{path}line {failure.line}" + (f", {failure.count:,} times" if failure.count > 1 else "")


def _details(failure: Failure, full: bool, shown: set[str]) -> list[str]:
    blocks = [] if _is_bare(failure) else [_fenced(failure.message)]
    blocks += [_UNKNOWN if failure.status == "unknown" and not failure.explanation else failure.explanation]
    for result in failure.results:
        if not result.related:
            blocks.append(f"See `{result.id}` above." if result.text in shown else _page(result, full))
            shown.add(result.text)
    related = [result for result in failure.results if result.related]
    # With no page of its own to show, a diagnosis is best served by the section that it points to.
    if full and related and failure.status in ("diagnosed", "reported") and related[0].text.startswith("## "):
        blocks.append(_page(related.pop(0), full))
    if related:
        blocks += ["Related pages, which may not be about this failure:", "\n".join(map(_pointer, related))]
    return blocks


def _fenced(text: str) -> str:
    fence = "`" * max(3, 1 + max(map(len, re.findall("`+", text)), default=0))
    return f"{fence}text\n{printable(text)}\n{fence}"


def _page(result: Result, full: bool) -> str:
    text = result.text
    if not full:
        text = text.partition("\n\n## ")[0]
    text = text.partition("\n\n## Related\n")[0]
    more = f"  \nWhole page: `nki-docs show {result.id}`" if not full or result.kind != "error" else ""
    label = "Related: " if result.related else ""
    body = re.sub(r"(?m)^## ", "### ", text)
    return f"## {label}{result.title}\n\n{body}\n\n{citation(result.sources, 3 if full else 0)}{more}"


def _pointer(result: Result) -> str:
    heading = result.text.partition("\n")[0].removeprefix("## ") if result.text.startswith("## ") else ""
    title = heading or result.title.removeprefix(result.id).removeprefix(": ")
    about = f"{title} (unofficial)" if result.origin == "community" else title
    return f"- `{result.id}`: {about}" if about else f"- `{result.id}`"
