"""Checks the corpus against a clone of the official repository. docs/corpus.md lists the faults."""

from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path

from nki_docs.corpus import references
from nki_docs.corpus.cite import Citer
from nki_docs.corpus.claims import parameter_faults, unsupported_claims
from nki_docs.corpus.facts import Facts
from nki_docs.corpus.overlap import OfficialText
from nki_docs.corpus.pages import page_files, read_entries, read_page
from nki_docs.records.ranges import bounds, includes
from nki_docs.records.stored import Constraint, Entry, Lifecycle, NkiDocsError, Source
from nki_docs.records.wording import section_for
from nki_docs.upstream.pages import written_text
from nki_docs.upstream.scope import PYTHON_FILES, matching, scope_from


def corpus_files(corpus: Path) -> list[Path]:
    return page_files(corpus) + sorted(corpus.glob("*/**/*.yaml"))


def all_sources(entry: Entry) -> list[Source]:
    return [*entry.sources, *(source for section in entry.sections for source in section.sources)]


class Audit:
    def __init__(self, corpus: Path, clone: Path) -> None:
        self.corpus = corpus
        self.facts = Facts(corpus)
        self.citer = Citer(self.facts, clone)
        self.scope = scope_from(self.facts.load("scope.yaml") or {})
        self.unverified = 0  # references into a release that the clone lacks
        self._official: dict[str, OfficialText] = {}

    def file_faults(self, path: Path) -> Iterator[str]:
        try:
            yield from (f"{path}: {fault}" for fault in self._file_faults(path))
        except NkiDocsError as error:
            yield str(error) if str(path) in str(error) else f"{path}: {error}"

    def _file_faults(self, path: Path) -> Iterator[str]:
        text = path.read_text(encoding="utf-8")
        cited = []
        for reference in references.find_all(text):
            if source := references.transcribed_source(reference, self.facts.releases):
                self.unverified += not self.citer.can_read(source)
                self.citer.text(source)  # raises if a clone with the commit lacks the file
            elif not references.is_link(reference):
                cited.append(references.parse(reference))
        for pinned in cited:
            if self.citer.pin(*pinned[:4]) != pinned:
                yield f"the lines of {pinned} changed"
        if path.suffix == ".md":
            text += "".join(entry.code or "" for entry in read_page(path, self.facts))
            for entry in read_page(path, self.facts, filled=False):
                yield from (f"{entry.id}: {fault}" for fault in self._entry_faults(entry))
        elif path.is_relative_to(self.facts.folder):
            yield from self._fact_faults(path.relative_to(self.facts.folder))
        for sdk in sorted({self.facts.newest_extracted, *(pinned.sdk for pinned in cited)}):
            yield from self._official_text(sdk).shared_with(text)

    def _entry_faults(self, entry: Entry) -> Iterator[str]:
        if entry.origin != "community":  # the report behind a note is not in the clone
            sources = dict.fromkeys([*all_sources(entry), *self._definitions_in_ranges(entry)])
            cited = "\n".join(map(self.citer.text, sources))
            yield from unsupported_claims(self._verifiable_text(entry), cited, self.facts)
        yield from parameter_faults(entry, self.facts)

    def _definitions_in_ranges(self, entry: Entry) -> list[Source]:
        """A symbol's page cites its definition in every release that one of its ranges starts or ends with."""
        ranges = [section.releases for section in entry.sections]
        ranges += [span.releases for section in entry.sections for span in section.spans]
        ends = {sdk for releases in ranges for run in bounds(releases) for sdk in run}
        return [symbol.source for symbol in self.facts.histories.get(entry.id, ()) if symbol.sdk in ends]

    def _verifiable_text(self, entry: Entry) -> str:
        """All but the text that rests on a release which the clone lacks."""
        readable = [
            sdk for sdk, row in self.facts.releases.items() if not row.transcribed or self.citer.tree(sdk).exists
        ]
        texts: dict[str, None] = {}
        for section in entry.sections:
            own = section.sources or entry.sources
            if section.borrowed or all(source.commit and not self.citer.can_read(source) for source in own):
                continue
            for sdk in readable:
                if includes(entry.releases, sdk) and (shown := section_for(section, sdk)):
                    texts[f"{shown.heading}\n{shown.text}"] = None
        return "\n".join(texts)

    def _fact_faults(self, file: Path) -> Iterator[str]:
        name = file.parts[0].removesuffix(".yaml")
        if name == "hardware":
            for figure in self.facts.figures:
                cited = self.citer.text(figure.source).replace(",", "")
                if cited and not isinstance(figure.value, str) and str(figure.value) not in cited:
                    yield f"{figure.chip}.{figure.key}: {figure.value} is not on its cited lines"
            yield from (
                f"{item.topic}: a conflict has two claims" for item in self.facts.conflicts if len(item.claims) < 2
            )
        elif name in ("lifecycle", "constraints"):
            record: type[Lifecycle | Constraint] = Lifecycle if name == "lifecycle" else Constraint
            for row in self.facts.per_symbol(record, str(file)):
                known = row.symbol == "nki" or row.symbol in self.facts.symbols or not self.citer.can_read(row.source)
                if not known and row.symbol.rpartition(".")[2] not in self.citer.text(row.source):
                    yield f"{row.symbol} is in no release, nor on its cited lines"
                yield from (
                    f"{row.symbol}: no release {sdk!r}"
                    for sdk in (row.since, row.until)
                    if sdk and sdk not in self.facts.releases
                )

    def _official_text(self, sdk: str) -> OfficialText:
        if sdk not in self._official:
            tree = self.citer.tree(sdk)
            paths = [*self.scope.pages(tree), *matching(tree, PYTHON_FILES)]
            self._official[sdk] = OfficialText(written_text(tree, path) for path in paths)
        return self._official[sdk]

    @cached_property
    def entries(self) -> list[Entry]:
        return read_entries(self.corpus, self.facts)

    def corpus_faults(self) -> Iterator[str]:
        """What only the whole corpus can show: dead links, clashing names and gaps."""
        ids = {entry.id for entry in self.entries}
        for entry in self.entries:
            for name in entry.related:
                if name not in ids and name not in self.facts.symbols:
                    yield f"{entry.id}: the related entry {name} does not exist"
        aliases = Counter(alias for entry in self.entries for alias in set(entry.aliases))
        yield from (f"the alias {alias!r} is on {count} pages" for alias, count in aliases.items() if count > 1)
        for name, symbol in self.facts.symbols.items():
            # A member, or a method of a class that is gone, is described with its class.
            with_owner = symbol.kind == "member" or (symbol.kind == "method" and symbol.sdk != self.facts.newest)
            if name not in ids and name not in aliases and not (with_owner and name.rpartition(".")[0] in ids):
                yield f"no entry covers the symbol {name} ({symbol.sdk})"
        for name in sorted({code.name for facts in self.facts.extracted.values() for code in facts.codes} - ids):
            yield f"no entry covers the code {name}"
        for table in self.facts.extracted[self.facts.newest].tables:
            if f"profile/{table.name}" not in ids:
                yield f"no entry covers the profile table {table.name}"
        cited = {source.path for entry in self.entries for source in all_sources(entry)}
        excluded = {row["path"] for row in self.facts.load("uncovered.yaml") if row.get("reason")}
        for path, part in self.scope.pages(self.citer.tree(self.facts.newest_extracted)).items():
            if part.covered and (path in cited) == (path in excluded):
                yield (
                    f"{path} is cited, yet listed as uncovered" if path in cited else f"no entry covers the page {path}"
                )

    def outdated(self) -> Iterator[str]:
        """Files that cite lines of the last releases which the newest no longer has."""
        *earlier, newest = self.facts.releases
        tree = self.citer.tree(newest)
        if not tree.exists:
            raise NkiDocsError(f"the clone lacks SDK {newest}, so there is nothing to compare the pages with")
        previous = next(sdk for sdk in reversed(earlier) if not self.facts.releases[sdk].transcribed)
        recent = tuple(f"{sdk}:" for sdk in earlier[earlier.index(previous) :])
        for path in corpus_files(self.corpus):
            for reference in dict.fromkeys(references.find_all(path.read_text(encoding="utf-8"))):
                if reference.startswith(recent):
                    source = references.to_source(reference, self.facts.releases)
                    if not self.citer.can_read(source):
                        yield f"{path}: {reference} cannot be compared, since the clone lacks its commit"
                    elif source.path not in tree.paths or self.citer.text(source) not in tree.text(source.path):
                        yield f"{path}: {reference} differs in {newest}"
