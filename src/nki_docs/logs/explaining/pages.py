"""The pages that a diagnosis offers. A reference is an id, or `id#words of a heading`."""

from nki_docs.answers.names import target_of
from nki_docs.answers.page import page
from nki_docs.answers.wording import entry_for
from nki_docs.context import Context
from nki_docs.logs.patterns import words
from nki_docs.records.page import Page
from nki_docs.records.results import Result, result_of
from nki_docs.records.stored import Entry

FAILURES = "failures/"
NOTES = "community/"
# The pages under these ids open with a cause and its fix, which is how an explanation opens.
_FIX_PAGES = (FAILURES, NOTES)
# Official passages rank with a handicap, so one that quotes the message may stand below ours that do not.
_SEARCHED, _OFFERED = 12, 3


def entry_named(context: Context, name: str) -> Entry | None:
    """With the text of the reader's release."""
    entry = context.catalog.entry(name)
    return entry_for(context, entry) if entry else None


def answer(context: Context, reference: str) -> list[Result]:
    """The page, or its section. The list is empty if there is no such page."""
    name, _, heading = reference.partition("#")
    target = target_of(context.catalog, name) if name else None
    if target is None:
        return []
    headings = [(section.heading or "Summary").lower() for section in entry_for(context, target.entry).sections]
    has_section = heading and any(heading.lower() in item for item in headings)
    return [page(context, target, heading if has_section else None)]


def related(context: Context, *references: str) -> list[Result]:
    """Only the lead of each, or the section named, since they are background."""
    results = []
    for name, _, heading in (reference.partition("#") for reference in references):
        if (entry := entry_named(context, name)) is None or not entry.sections:
            continue
        lead = entry.sections[0]._replace(text=entry.summary)
        named = (item for item in entry.sections if heading and heading.lower() in item.heading.lower())
        section = next(named, lead)
        results.append(result_of(entry, Page((section,)), section.sources or entry.sources)._replace(related=True))
    return results


def opening(context: Context, reference: str) -> str:
    """The cause and the fix that a page opens with, or nothing for a page of another kind."""
    return lead_of(context, reference) if reference.startswith(_FIX_PAGES) else ""


def lead_of(context: Context, reference: str) -> str:
    """The text before the first heading. It is empty for a reference to a section."""
    entry = entry_named(context, reference)
    return entry.sections[0].text if entry and entry.sections else ""


def section_with(context: Context, name: str, fragment: str) -> str:
    """A reference to the part of a troubleshooting page that quotes a message, or else to the whole page."""
    entry = entry_named(context, name)
    if entry is None or "/" not in name or name.startswith(_FIX_PAGES):
        return name
    for section in entry.sections[1:]:
        if fragment.lower() in f"{section.heading}\n{section.text}".lower():
            return f"{name}#{section.heading}"
    return name


def searched(context: Context, text: str) -> list[Result]:
    """Search always finds something, so a passage must also have most of the message's words."""
    from nki_docs.answers.question import search

    layers = tuple(layer for layer in context.catalog.layers if layer.origin != "local")
    without_notes = context.on(context.catalog._replace(layers=layers))
    wanted = {word for word in words(text[:300]) if len(word) > 3}
    results = [
        result._replace(related=True)
        for result in search(without_notes, text[:300], limit=_SEARCHED, semantic=False).results
        if result.origin != "community" and 2 * len(wanted.intersection(words(result.text))) > len(wanted) > 1
    ]
    return results[:_OFFERED]
