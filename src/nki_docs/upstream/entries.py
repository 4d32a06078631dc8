"""The official text of a release, as entries."""

import posixpath
import re
import textwrap
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence

from nki_docs.records.extracted import ReleaseFacts
from nki_docs.records.stored import Code, Entry, Kind, Section, Source, Symbol
from nki_docs.upstream.declarations import declared_symbols
from nki_docs.upstream.docstrings import as_rst
from nki_docs.upstream.git import Tree
from nki_docs.upstream.pages import converted_page
from nki_docs.upstream.rst.convert import Converter
from nki_docs.upstream.rst.links import Links
from nki_docs.upstream.scope import Scope
from nki_docs.upstream.stubs import Definition, definitions


def official_entries(
    tree: Tree,
    scope: Scope,
    sdk: str,
    facts: ReleaseFacts,
    annotate: Callable[[str], str],
    track: Callable[[Sequence[str]], Iterable[str]] = iter,
) -> list[Entry]:
    """Text that several entries show is searchable under one, and `borrowed` by the others."""
    converter = Converter(Links(tree, scope), annotate)
    paths = list(converter.links.pages)
    file_names = Counter(map(posixpath.basename, paths))
    codes = {code.source.path: code.name for code in facts.codes if code.number is None}
    declared = [symbol for symbol in declared_symbols(tree, sdk) if symbol.kind != "member"]
    found = list(_stub_entries(converter, definitions(tree, sdk)))
    for path in track(paths):
        title, sections = converted_page(converter, path)
        name, file_name = codes.get(path, path), posixpath.basename(path)
        aliases = (path,) * (name != path) + (file_name,) * (file_names[file_name] == 1)
        kind, source = converter.links.pages[path].kind, tree.source(path)
        page = Entry(name, kind, title or name, sections, (source,), aliases=aliases)
        symbols = [symbol for symbol in declared if symbol.source.path == path]
        found += _declared_entries(converter, page, symbols) if symbols else [page]
    found += _status_entries(converter, [code for code in facts.codes if code.number is not None])
    entries: dict[str, Entry] = {}
    for entry in found:
        # `tile_size` has both a stub and a declaration.
        if earlier := entries.get(entry.id):
            entry = earlier._replace(sections=tuple(dict.fromkeys(earlier.sections + entry.sections)))
        entries[entry.id] = entry._replace(origin="official", sdk=sdk)
    return list(entries.values())


def _borrowed(sections: Iterable[Section]) -> tuple[Section, ...]:
    return tuple(section._replace(borrowed=True) for section in sections)


def _holds(section: Section, source: Source) -> bool:
    lines = section.sources[0].lines
    return bool(lines and source.lines and lines[0] <= source.lines[0] <= lines[1])


def _status_entries(converter: Converter, statuses: Sequence[Code]) -> Iterator[Entry]:
    """A runtime status has no page, so it shows the section that lists it. One file lists them all."""
    sections = converter.page(statuses[0].source.path or "").sections if statuses else ()
    for code in statuses:
        holding = _borrowed(section for section in sections if _holds(section, code.source))
        yield Entry(code.name, "error", code.name, holding, (code.source,))


def _stub_entries(converter: Converter, found: Sequence[Definition]) -> Iterator[Entry]:
    """A member is a section of its class."""
    members: dict[str, list[Section]] = {}
    for item in found:
        if item.symbol.kind == "member":
            owner, _, name = item.symbol.name.rpartition(".")
            sections = _docstring(converter, item) or (Section("", "", (item.symbol.source,)),)
            members.setdefault(owner, []).extend(
                section._replace(heading=" > ".join(filter(None, (name, section.heading)))) for section in sections
            )
    for item in found:
        symbol = item.symbol
        if symbol.kind != "member":
            kind: Kind = "library" if symbol.name.startswith("nki.kernels.") else "api"
            sections = (*_docstring(converter, item), *members.get(symbol.name, ()))
            yield Entry(symbol.name, kind, symbol.name, sections, (symbol.source,))


def _docstring(converter: Converter, item: Definition) -> tuple[Section, ...]:
    source, docstring = item.symbol.source, item.docstring
    if docstring is None:
        return ()
    lines = (docstring.lineno, docstring.end_lineno or docstring.lineno)
    # Sphinx renders a docstring in a page under `generated/`, and its paths start there.
    base = re.sub("/api/nki/.*", f"/api/generated/{item.symbol.name}.rst", source.path or "")
    return converter.fragment(as_rst(str(docstring.value)), source._replace(lines=lines), base)


def _declared_entries(converter: Converter, page: Entry, symbols: Sequence[Symbol]) -> Iterator[Entry]:
    """A page is about one kernel, which takes its text. Each other name has its declaration alone."""
    file_name = re.sub("[-_]", "", posixpath.basename(page.id))
    main = max(
        symbols,
        key=lambda symbol: (
            len(posixpath.commonprefix([file_name, symbol.short_name.lower().replace("_", "")])),
            symbol.kind == "function",
            -len(symbol.short_name),
        ),
    )
    yield page._replace(sections=_borrowed(page.sections))
    shown = []
    for section in page.sections:
        held = [symbol for symbol in symbols if _holds(section, symbol.source)]
        shown.append(section._replace(borrowed=bool(held) and main not in held))
    yield Entry(main.name, page.kind, main.name, tuple(shown), (main.source, *page.sources), keywords=(page.title,))
    lines = converter.links.tree.lines(page.id)
    for symbol in symbols:
        if symbol.name != main.name and symbol.source.lines:
            first, last = symbol.source.lines
            text = textwrap.dedent("\n".join(lines[first - 1 : last]))
            sections = converter.fragment(text, symbol.source, page.id)
            # A method is part of the text of its class.
            sections = _borrowed(sections) if symbol.kind == "method" else sections
            yield Entry(symbol.name, page.kind, symbol.name, sections, (symbol.source,), related=(page.id,))
