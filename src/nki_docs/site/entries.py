"""An entry's page: what the command line prints, with badges, sources by section, and the symbol's past."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby

from nki_docs.answers.facts import release_ranges
from nki_docs.answers.history import history
from nki_docs.answers.names import Target, is_documented, target_of
from nki_docs.answers.page import page
from nki_docs.answers.wording import entry_for
from nki_docs.context import Context
from nki_docs.hardware import markdown_table
from nki_docs.present.entries import entry_markdown
from nki_docs.records.page import section_markdown
from nki_docs.records.stored import Entry, Signature, Source, Symbol
from nki_docs.site.addresses import Addresses
from nki_docs.site.model import Block, Page, link, newest_context

_SIGNATURE_WIDTH = 72
_MAX_SIGNATURE_LINES = 12


def entry_page(context: Context, addresses: Addresses, entry: Entry) -> Page:
    target = target_of(context.catalog, entry.id)
    assert target
    result = page(context, target)
    parts = result.page
    blocks = [Block(fact.text, "badge caution" if fact.limits else "badge") for fact in parts.facts]
    notes = Block("\n\n".join(f"> {note}" for note in parts.notes))
    signature = Block("")
    if parts.definition and result.signature:
        signature = Block(parts.definition._replace(signature=_wrapped(result.signature)).markdown, "signature")
    blocks += [notes, signature] if parts.notes_first else [signature, notes]
    for section in parts.sections:
        blocks.append(Block(section_markdown(section)))
        if section.sources and section.sources != entry.sources:
            blocks.append(Block(f"Source: {', '.join(_source_links(section.sources))}", "source"))
    past = list(_past(context, target))
    blocks += [*past, *_related(context, addresses, entry), *sources_section(result.sources)]
    plain = "\n\n".join([entry_markdown(result, context.sdk), *(block.text for block in past)])
    shown = tuple(block for block in blocks if block.text.strip())
    # Removed symbols of all modules share one list.
    label = _label(entry) if is_documented(context, target) or entry.kind != "api" else entry.id.removeprefix("nki.")
    return Page(addresses.paths[entry.id], result.title, gist(entry), shown, label, entry, plain)


def gist(entry: Entry) -> str:
    """The first sentence. A full stop in a code span or after a number's digits does not end it."""
    summary = entry_for(newest_context(), entry).summary
    found = re.match(r"(`[^`]*`|[^`])*?\.(?=\s+[A-Z`\"(])", summary)
    return " ".join((found[0] if found else summary).split())


def name_of(entry: Entry) -> str:
    """As Markdown."""
    return f"`{entry.id}`" if entry.title == entry.id else entry.full_title


def sources_section(sources: Iterable[Source]) -> list[Block]:
    return [Block("## Sources"), Block("\n".join(f"- {text}" for text in _source_links(sources)), "sources")]


def _source_links(sources: Iterable[Source]) -> Iterator[str]:
    """One item a file, with a link to each range of its lines."""
    files: dict[tuple[str | None, str | None], list[Source]] = {}
    for source in dict.fromkeys(sources):
        files.setdefault((source.path or source.link, source.commit), []).append(source)
    for (name, _), its in files.items():
        texts = [
            str(item.lines[0]) if len(set(item.lines)) == 1 else "{}-{}".format(*item.lines)
            for item in its
            if item.lines
        ]
        if texts:
            texts[0] = f"{name}:{texts[0]}".replace("_", r"\_")
        elif its[0].path:
            texts = [its[0].path.replace("_", r"\_")]
        yield ", ".join(f"[{text}]({item.url})" for text, item in zip(texts, its, strict=False)) or f"<{name}>"


def _label(entry: Entry) -> str:
    if "/" in entry.id:
        return entry.title
    if entry.title == entry.id and "." in entry.id:
        owner, _, name = entry.id.rpartition(".")
        parent = owner.rpartition(".")[2]
        return f"{parent}.{name}" if parent[0].isupper() or parent in ("sbuf", "psum") else name
    return entry.id if entry.kind == "error" else entry.title


def _wrapped(signature: Signature) -> str:
    """One parameter a line, or as many as fit when that would push the text off the screen."""
    if len(signature.text) <= _SIGNATURE_WIDTH:
        return signature.text
    name, _, rest = signature.text[:-1].partition("(")
    lines = []
    for param in signature.params:
        if rest.startswith("*, "):
            lines.append("*")
            rest = rest[3:]
        lines.append(param.name if param.default is None else f"{param.name}={param.default}")
        rest = rest[len(lines[-1]) + 2 :]
    if len(lines) > _MAX_SIGNATURE_LINES:
        packed = [lines[0]]
        for line in lines[1:]:
            fits = len(packed[-1]) + len(line) < _SIGNATURE_WIDTH - len("    , ,")
            packed[-1:] = [f"{packed[-1]}, {line}"] if fits else [packed[-1], line]
        lines = packed
    return "\n".join([f"{name}(", *(f"    {line}," for line in lines), ")"])


def _past(context: Context, target: Target) -> Iterator[Block]:
    symbols = [row for row in target.history if isinstance(row, Symbol)]
    if not symbols:
        return
    catalog = context.catalog
    rows = []
    for sdk, changes in groupby(history(context, target.name).changes, lambda change: change.sdk):
        texts = (
            f"[{change.text.rstrip('.')}]({change.source.url})" if change.kind == "added" and not change.param
            else change.text.rstrip(".") + (" **(breaking)**" if change.breaking else "")
            for change in changes
        )  # fmt: skip
        rows.append((link(sdk, f"releases/{sdk}"), "; ".join(texts)))
    yield Block("## History")
    yield Block(markdown_table(("SDK", "Change"), reversed(rows)), "history")
    runs = [(found, list(its)) for found, its in groupby(symbols, lambda row: row.signature)]
    if earlier := [(signature, its) for signature, its in reversed(runs[:-1]) if signature]:
        yield Block("## Earlier signatures")
        for signature, its in earlier:
            ranges = release_ranges(catalog, (row.sdk for row in its))
            yield Block(f"[SDK {ranges}]({its[-1].source.url})\n\n```python\n{signature.text}\n```", "earlier")


def _related(context: Context, addresses: Addresses, entry: Entry) -> list[Block]:
    targets = filter(None, (target_of(context.catalog, name) for name in entry.related))
    rows = [f"- {link(name_of(item.entry), addresses.paths[item.entry.id])}: {gist(item.entry)}" for item in targets]
    return [Block("## Related"), Block("\n".join(rows), "related")] if rows else []
