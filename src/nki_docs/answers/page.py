"""A whole entry as a result, for the user's release and chip."""

from nki_docs.answers.facts import fact_line, release_gap, shown_symbol, warnings
from nki_docs.answers.names import Target, is_documented
from nki_docs.context import Context
from nki_docs.records.results import Result
from nki_docs.records.stored import Entry, Lifecycle, NkiDocsError, Section, Symbol


def section_text(heading: str, text: str) -> str:
    return f"## {heading}\n\n{text}" if heading else text


def title_of(entry: Entry) -> str:
    return f"{entry.id}: {entry.title}" if entry.id[:4] in ("NCC_", "NRT_") and entry.title != entry.id else entry.title


def page(context: Context, target: Target, section: str | None = None) -> Result:
    entry, symbol = target.entry, shown_symbol(context, target)
    signature = symbol.signature if symbol else None
    facts = [
        _signature_block(symbol, context.sdk) if symbol else "",
        f"`{target.name}` is described here." if target.name not in (entry.id, *entry.aliases) else "",
        fact_line(context, target),
    ]
    notes = [f"> {text}" for text in (*warnings(context, target), release_gap(context, target)) if text]
    # Nobody should read a signature before learning that their release lacks it.
    blocks = [*facts, *notes] if is_documented(context, target) else [*notes, *facts]
    sections = entry.sections if section is None else _chosen(entry, section)
    blocks += [section_text(item.heading, item.text) for item in sections]
    if entry.related and section is None:
        blocks.append("## Related\n\n" + ", ".join(f"`{name}`" for name in entry.related))
    sources = [*(entry.sources if section is None else ())]
    sources += [source for item in sections for source in item.sources or entry.sources]
    sources += [row.source for row in context.catalog.get(Lifecycle, target.name) if row.holds_in(context.sdk)]
    if symbol:
        sources.append(symbol.source)
    text = "\n\n".join(filter(None, blocks))
    # A method of a removed class has no entry, yet has a signature of its own.
    name, title = (target.name,) * 2 if signature and target.name != entry.id else (entry.id, title_of(entry))
    return Result(name, entry.kind, title, entry.origin, text, tuple(dict.fromkeys(sources)), signature)


def _signature_block(symbol: Symbol, sdk: str) -> str:
    if symbol.signature is None:
        return ""
    lines = [] if symbol.sdk == sdk else [f"# as documented in SDK {symbol.sdk}"]
    if symbol.module and symbol.kind != "method":
        lines += [f"from {symbol.module} import {symbol.short_name}", ""]
    return "\n".join(["```python", *lines, symbol.signature.text, "```"])


def _chosen(entry: Entry, wanted: str) -> tuple[Section, ...]:
    wanted = wanted.strip().lower()
    exact = tuple(item for item in entry.sections if (item.heading or "summary").lower() == wanted)
    found = exact or tuple(item for item in entry.sections if wanted in item.heading.lower())
    if not found:
        headings = "; ".join(item.heading or "Summary" for item in entry.sections)
        raise NkiDocsError(f"{entry.id} has no section {wanted[:60]!r}; it has: {headings}")
    return found
