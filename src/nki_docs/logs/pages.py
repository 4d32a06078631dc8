"""The pages that a diagnosis offers."""

from nki_docs.answers.names import target_of
from nki_docs.answers.page import page
from nki_docs.context import Context
from nki_docs.logs.patterns import words
from nki_docs.records.page import Page
from nki_docs.records.results import Result, result_of


def answer(context: Context, reference: str) -> list[Result]:
    """`reference` is an id, or `id#words of a heading`. The list is empty if there is no such page."""
    name, _, heading = reference.partition("#")
    target = target_of(context.catalog, name) if name else None
    if target is None:
        return []
    headings = [(section.heading or "Summary").lower() for section in target.entry.sections]
    known = heading and any(heading.lower() in item for item in headings)
    return [page(context, target, heading if known else None)]


def related(context: Context, reference: str) -> list[Result]:
    """Only the lead or the section named, since it is background."""
    name, _, heading = reference.partition("#")
    entry = context.catalog.entry(name)
    if entry is None:
        return []
    section = next((item for item in entry.sections if heading.lower() in item.heading.lower()), entry.sections[0])
    shown = section if section.heading else section._replace(text=entry.summary)
    return [result_of(entry, Page((shown,)), section.sources or entry.sources)._replace(related=True)]


def section_with(context: Context, name: str, fragment: str) -> str:
    """A reference to the part of a troubleshooting page that quotes a message."""
    entry = context.catalog.entry(name)
    sections = entry.sections if entry and "/" in name and entry.origin != "community" else ()
    heading = next((item.heading for item in sections[1:] if fragment.lower() in item.text.lower()), "")
    return f"{name}#{heading}"


def searched(context: Context, text: str) -> list[Result]:
    """Search always finds something, so a passage must also have most of the message's words."""
    from nki_docs.answers.question import search

    wanted = {word for word in words(text[:300]) if len(word) > 3}
    return [
        result._replace(related=True)
        for result in search(context, text[:300], limit=3, semantic=False).results
        if result.origin != "community" and 2 * len(wanted.intersection(words(result.text))) > len(wanted) > 1
    ]
