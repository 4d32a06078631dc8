"""An entry's page: what the command line prints, with badges, sources by section, and the symbol's past."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import groupby

from nki_docs.answers.facts import release_ranges, shown_symbol
from nki_docs.answers.history import history
from nki_docs.answers.names import Target, is_documented, target_of
from nki_docs.answers.page import page
from nki_docs.answers.wording import entry_for
from nki_docs.context import Context
from nki_docs.hardware import markdown_table
from nki_docs.present.entries import entry_markdown
from nki_docs.records.results import Result
from nki_docs.records.stored import Entry, Signature, Source, Symbol
from nki_docs.site.addresses import Addresses
from nki_docs.site.columns import with_meanings
from nki_docs.site.downloads import complete_file
from nki_docs.site.model import Block, Page, every_context, link, newest_context
from nki_docs.site.variants import merged

_SIGNATURE_WIDTH = 72
_MAX_SIGNATURE_LINES = 12


def entry_page(context: Context, addresses: Addresses, entry: Entry) -> Page:
    """It holds the text of every release. Its Markdown twin is that of `context`'s."""
    target = target_of(context.catalog, entry.id)
    assert target
    contexts = every_context(context)
    results = {its.sdk: page(its, target) for its in contexts}
    versions = {its.sdk: _version(its, target, results[its.sdk]) for its in contexts}
    past = list(_past(context, target))
    cited = {sdk: sources_section(result.sources) for sdk, result in results.items()}
    blocks = (*merged(versions), *past, *_related(context, addresses, entry), *merged(cited))
    result = results[context.sdk]
    download = [block.text for block in complete_file(context, entry)]
    plain = "\n\n".join([entry_markdown(result, context.sdk), *download, *(block.text for block in past)])
    absent = tuple(its.sdk for its in contexts if not is_documented(its, target))
    label = _label(entry)
    if context.sdk in absent and entry.kind == "api":
        label = entry.id.removeprefix("nki.")  # removed symbols of all modules share one list
    return Page(addresses.paths[entry.id], result.title, gist(entry), blocks, label, entry, plain, absent)


def _version(context: Context, target: Target, result: Result) -> list[Block]:
    """The text as one release has it."""
    parts, entry = result.page, target.entry
    blocks = [Block(fact.text, "badge caution" if fact.limits else "badge") for fact in parts.facts]
    notes = [Block(f"> {note}", "note") for note in parts.notes]
    signature = _signature(context, target, result)
    blocks += [*notes, *signature] if parts.notes_first else [*signature, *notes]
    for section in with_meanings(context, entry, parts.sections):
        if section.heading:
            blocks.append(Block(f"## {section.heading}"))
        blocks.append(Block(section.text))
        if section.sources and section.sources != entry.sources:
            blocks.append(Block(f"Source: {', '.join(_source_links(section.sources))}", "source"))
    return blocks + complete_file(context, entry)


def _signature(context: Context, target: Target, result: Result) -> list[Block]:
    """Under the releases that have it in this very form."""
    symbol = shown_symbol(context, target)
    if not (symbol and result.page.definition and result.signature):
        return []
    sdks = (row.sdk for row in target.history if isinstance(row, Symbol) and row.params == symbol.params)
    text = result.page.definition._replace(signature=_wrapped(result.signature)).markdown
    return [Block(text, "signature", label=f"Signature in SDK {release_ranges(context.catalog, sdks)}")]


def gist(entry: Entry) -> str:
    """The first sentence. A full stop in a code span or after a number's digits does not end it."""
    summary = entry_for(newest_context(), entry).summary
    found = re.match(r"(`[^`]*`|[^`])*?\.(?=\s+[A-Z`\"(])", summary)
    return " ".join((found[0] if found else summary).split())


def name_of(entry: Entry) -> str:
    """As Markdown."""
    return f"`{entry.id}`" if entry.title == entry.id else entry.full_title


def sources_section(sources: Iterable[Source]) -> list[Block]:
    return [Block("## Sources"), *(Block(text, "sources") for text in _source_links(tuple(sources)))]


@lru_cache(maxsize=64)
def _source_links(sources: tuple[Source, ...]) -> list[str]:
    """One item a file, with a link to each range of its lines."""
    files: dict[tuple[str | None, str | None], list[Source]] = {}
    for source in dict.fromkeys(sources):
        files.setdefault((source.path or source.link, source.commit), []).append(source)
    links = []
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
        links.append(", ".join(f"[{text}]({item.url})" for text, item in zip(texts, its, strict=False)) or f"<{name}>")
    return links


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
