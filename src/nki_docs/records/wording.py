"""The text of a section as it reads for one release."""

from collections.abc import Iterable

from nki_docs.records.ranges import includes
from nki_docs.records.stored import Section, Span


def text_for(text: str, spans: Iterable[Span], sdk: str) -> str:
    """The text less the spans that are for other releases."""
    kept, position, after_cut = "", 0, False
    others = (span for span in spans if not includes(span.releases, sdk))
    for span in sorted(others, key=lambda span: (span.start, -span.end)):
        if span.start > position or (span.start == position and not after_cut):
            kept = _joined(kept, text[position : span.start], after_cut) + span.otherwise
            after_cut = not span.otherwise
        position = max(position, span.end)
    return _joined(kept, text[position:], after_cut).strip() if position else text


def _joined(before: str, after: str, after_cut: bool) -> str:
    """Closes the gap that a cut leaves: a doubled space, an empty bullet or an empty line."""
    if not after_cut:
        return before + after
    earlier, newline, line = before.rpartition("\n")
    if line.strip() in ("", "-") and after.lstrip(" ")[:1] in ("", "\n"):
        before, after = earlier + newline, after.lstrip(" ")[1:]
        return before + (after.lstrip("\n") if before.endswith("\n\n") else after)
    if line[-1:] in ("", " ", "("):
        after = after.lstrip(" ")
    if after[:1] in tuple(".,;:)\n"):
        before = before.rstrip(" ")
    return before + after


def section_for(section: Section, sdk: str) -> Section | None:
    """None when nothing of the section holds for the release."""
    if not includes(section.releases, sdk):
        return None
    text = text_for(section.text, section.spans, sdk)
    return section._replace(text=text, spans=()) if text else None
