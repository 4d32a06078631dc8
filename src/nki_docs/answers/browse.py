"""`list` and `arch`."""

from collections.abc import Sequence

from nki_docs.answers.facts import chips_of
from nki_docs.answers.lookup import exact
from nki_docs.answers.names import is_documented, target_of
from nki_docs.answers.wording import entry_for
from nki_docs.context import Context, require_chip
from nki_docs.hardware import conflicts_list, figures_table
from nki_docs.records.answers import Answer
from nki_docs.records.figures import Conflict, Figure
from nki_docs.records.page import Page
from nki_docs.records.results import Result, result_of
from nki_docs.records.stored import KINDS, Entry, Kind, NkiDocsError, Section

_KIND_NAMES = {"arch": "architecture", "libraries": "library", "profiling": "profile"}
_GROUPS = {
    "isa": "nki.isa.",
    "nisa": "nki.isa.",
    "language": "nki.language.",
    "nl": "nki.language.",
    "collectives": "nki.collectives.",
}


def require_kind(text: str) -> Kind:
    """The kind of page that a word such as `errors` or `arch` means."""
    name = text.strip().lower()
    kind = _KIND_NAMES.get(name, name.removesuffix("s"))
    for known in KINDS:
        if known == kind:
            return known
    raise NkiDocsError(f"unknown kind {text[:40]!r}: give one of {', '.join(KINDS)}")


def listing(context: Context, kind: str | None) -> Answer:
    """The entries that the release and chip have, each with its summary as the text."""
    prefix = _GROUPS.get((kind or "").lower().removeprefix("nki."), "")
    wanted = require_kind(kind) if kind is not None and not prefix else None
    results = []
    entries = {entry.id: entry for entry in reversed(context.catalog.all(Entry))}
    for name, entry in sorted(entries.items()):
        if wanted in (None, entry.kind) and name.startswith(prefix) and (target := target_of(context.catalog, name)):
            chips = chips_of(context, target)
            if is_documented(context, target) and not (context.chip and chips and context.chip.name not in chips):
                results.append(
                    Result(
                        name,
                        entry.kind,
                        entry.full_title,
                        entry.origin,
                        entry_for(context, entry).summary,
                        entry.sources,
                    )
                )
    return Answer(kind or "", context.sdk, "found" if results else "not_found", tuple(results), "list")


def architecture(context: Context, names: Sequence[str]) -> Answer:
    catalog, query = context.catalog, " ".join(names)
    chosen = [require_chip(catalog, name) for name in names] or ([context.chip] if context.chip else catalog.chips)
    chips = [chip for chip in catalog.chips if chip in chosen]
    if len(chips) == 1 and (answer := exact(context, chips[0].name)):
        return answer._replace(query=query)
    figures = [figure for figure in catalog.all(Figure) if any(chip.name == figure.chip for chip in chips)]
    legend = '"none" means that the chip has no such thing, and "not stated" that the docs give no figure.'
    sections = (
        Section("", f"{figures_table(chips, figures)}\n\n{legend}"),
        Section("Where official pages disagree", conflicts_list(chips, catalog.all(Conflict))),
    )
    title = " and ".join(chip.title for chip in chips).replace(" and ", ", ", len(chips) - 2) + " compared"
    entry = Entry("arch/compare", "architecture", title, sections, tuple(figure.source for figure in figures))
    return Answer(query, context.sdk, "found", (result_of(entry, Page(sections), entry.sources),))
