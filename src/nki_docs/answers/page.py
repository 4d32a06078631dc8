"""A whole entry as a result, for the user's release and chip."""

from nki_docs.answers.facts import facts_of, shown_symbol
from nki_docs.answers.names import Target, is_documented
from nki_docs.answers.notes import lifecycle_of, release_note, warnings
from nki_docs.answers.wording import entry_for, sources_for
from nki_docs.context import Context
from nki_docs.records.page import Definition, Page
from nki_docs.records.results import Result, result_of
from nki_docs.records.stored import Entry, NkiDocsError, Section, Symbol


def page(context: Context, target: Target, section: str | None = None) -> Result:
    """With `section`, only the sections under that heading."""
    entry, symbol = entry_for(context, target.entry), shown_symbol(context, target)
    whole = section is None
    parts = Page(
        sections=entry.sections if section is None else _chosen(entry, section),
        definition=_definition(symbol, context.sdk) if symbol else None,
        member="" if target.name in (entry.id, *entry.aliases) else target.name,
        facts=tuple(facts_of(context, target)),
        notes=tuple(filter(None, (*warnings(context, target), release_note(context, target)))),
        notes_first=not is_documented(context, target),
        related=entry.related if whole else (),
    )
    sources = [*entry.sources] if whole else []
    sources += [source for item in parts.sections for source in item.sources or entry.sources]
    sources += [row.source for row in lifecycle_of(context, target)]
    if symbol:
        is_own_page = whole and entry.origin == "bundled" and symbol.sdk == context.sdk and not parts.member
        sources.insert(0 if is_own_page else len(sources), symbol.source)
    if entry.origin != "official":  # synced text cites its own commit first, which may not be the one that we know
        sources = sources_for(context, sources, target.history)
    result = result_of(entry, parts, sources, symbol.signature if symbol else None)
    if result.signature and target.name != entry.id:
        # A method of a removed class has no entry, yet has a signature of its own.
        return result._replace(id=target.name, title=target.name)
    return result


def _definition(symbol: Symbol, sdk: str) -> Definition | None:
    if symbol.signature is None:
        return None
    preamble = [] if symbol.sdk == sdk else [f"# as documented in SDK {symbol.sdk}"]
    if symbol.module and symbol.kind != "method":
        preamble += [f"from {symbol.module} import {symbol.short_name}", ""]
    return Definition(symbol.signature.text, tuple(preamble))


def _chosen(entry: Entry, wanted: str) -> tuple[Section, ...]:
    wanted = wanted.strip().lower()
    exact = tuple(item for item in entry.sections if (item.heading or "summary").lower() == wanted)
    found = exact or tuple(item for item in entry.sections if wanted in item.heading.lower())
    if not found:
        headings = "; ".join(item.heading or "Summary" for item in entry.sections)
        raise NkiDocsError(f"{entry.id} has no section {wanted[:60]!r}; it has: {headings}")
    return found
