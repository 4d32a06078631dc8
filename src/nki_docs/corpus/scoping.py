"""Works out the releases for which each part of a page holds, beyond those that the page marks itself.

docs/corpus.md gives the rules. The result is more ranges on the entry, so a reader's side only has to apply them.
"""

import re
from collections.abc import Collection, Iterator, Mapping

from nki_docs.corpus.availability import Availability
from nki_docs.corpus.blocks import Block, blocks
from nki_docs.corpus.examples import example_key, examples
from nki_docs.records.ranges import bounds, includes, range_of
from nki_docs.records.stored import Entry, Section, Span, Symbol

# Pages of these kinds teach the API. The others tell of errors, tools and hardware, or of change itself.
_TEACHING = ("api", "library", "guide", "recipe", "tutorial")
_CODE_SPAN = re.compile(r"`([^`\n]+)`")
_PARAMETER_HEAD = re.compile(r"- ((?:`[*\w]+`(?:, and |, | and )?)+)")
_RELEASE_NUMBER = re.compile(r"(?<![\w.])(?:2\.[2-9]\d|0\.\d+\.0)(?!\d)")


def scoped(entry: Entry, names: Availability, example_ranges: Mapping[str, str]) -> Entry:
    """The entry with every range that can be computed."""
    return _Scoping(entry, names, example_ranges).entry()


class _Scoping:
    def __init__(self, entry: Entry, names: Availability, example_ranges: Mapping[str, str]) -> None:
        self._entry, self._names, self._example_ranges = entry, names, example_ranges
        self._history = names.history(entry)
        is_old_symbol = bool(self._history) and self._history[-1].sdk not in names.current
        self._teaches = entry.kind in _TEACHING and not is_old_symbol and not entry.sdk
        # Whether text with no range of its own is for today's package alone.
        self._is_current = self._teaches and not entry.releases

    def entry(self) -> Entry:
        entry = self._entry
        holding = self._where(entry.releases)
        marks = [section.releases for section in entry.sections] + [span.releases for span in entry.sections[0].spans]
        if self._is_current and not self._history and not any(map(self._names_old_release, marks)):
            holding &= set(self._names.current)
        if entry.code:
            holding &= self._where(self._example_ranges.get(example_key(entry.code), ""))
        documented = {symbol.sdk for symbol in self._history} | self._names.usable(entry.id)
        return entry._replace(
            sections=tuple(map(self._section, entry.sections)),
            releases=self._range(holding),
            documented=self._range(documented) if self._history else "",
        )

    def _where(self, releases: str) -> set[str]:
        return {sdk for sdk in self._names.known if includes(releases, sdk)}

    def _range(self, holding: Collection[str]) -> str:
        known = self._names.known
        return "" if len(holding) == len(known) else range_of(holding, known, open_ended=True)

    def _all_but(self, lacking: Collection[str]) -> str:
        return self._range(set(self._names.known) - set(lacking))

    def _names_old_release(self, releases: str) -> bool:
        return any(sdk and sdk not in self._names.current for run in bounds(releases) for sdk in run)

    def _section(self, section: Section) -> Section:
        holding = self._where(section.releases)
        if self._is_current and section.heading and not self._names_old_release(section.releases):
            holding &= set(self._names.current)
        spans = [*section.spans, *self._example_spans(section), *self._parameter_spans(section)]
        if self._entry.kind != "migration" and "`" in section.text:
            spans += self._mention_spans(section, holding, spans)
        spans += self._emptied_tables(section, spans)
        return section._replace(releases=self._range(holding), spans=tuple(sorted(set(spans))))

    def _shown(self, position: int, spans: Collection[Span]) -> set[str]:
        around = [span.releases for span in spans if span.start <= position < span.end]
        return {sdk for sdk in self._names.known if all(includes(releases, sdk) for releases in around)}

    def _example_spans(self, section: Section) -> Iterator[Span]:
        for example in examples(section.text):
            releases = self._example_ranges.get(example.key)
            if releases and not example.is_labelled:
                yield Span(_with_introduction(section.text, example.block), example.block.end, releases)

    def _symbol_in(self, sdk: str) -> Symbol:
        """The one whose signature a reader on that release sees."""
        earlier = self._names.known[: self._names.known.index(sdk) + 1]
        return next((symbol for symbol in reversed(self._history) if symbol.sdk in earlier), self._history[0])

    def _having(self, param: str) -> frozenset[str]:
        """The releases whose signature has the parameter."""
        having = set()
        for sdk in self._names.known if self._history else ():
            params = self._symbol_in(sdk).params
            if params is None or param in (item.name.lstrip("*") for item in params):
                having.add(sdk)
        return frozenset(having)

    def _parameter_spans(self, section: Section) -> Iterator[Span]:
        if section.heading != "Parameters":
            return
        for block in blocks(section.text):
            head = _PARAMETER_HEAD.match(section.text, block.start) if block.kind == "item" else None
            described = re.findall(r"`[*\w]+`", head[1]) if head else []
            having = {name: self._having(name.strip("`*")) for name in described}
            if not head or not all(having.values()):
                continue
            groups: dict[tuple[str, ...], set[str]] = {}
            for sdk in self._names.known:
                groups.setdefault(tuple(name for name in described if sdk in having[name]), set()).add(sdk)
            for present, releases in groups.items():
                if not present:
                    yield Span(block.start, block.end, self._all_but(releases))
                elif len(present) < len(described):
                    yield Span(*head.span(1), self._all_but(releases), ", ".join(present))

    def _awaiting(self, code: str) -> frozenset[str]:
        """The releases that do not yet have what a code span names."""
        awaiting: frozenset[str] = frozenset()
        for name in self._names.named_in(code):
            if name != self._entry.id:
                awaiting |= self._names.awaiting(self._names.usable(name))
        param = code.partition("=")[0]
        if param.isidentifier():
            awaiting |= self._names.awaiting(self._having(param) | self._names.vouched(self._entry.id, param))
        return awaiting

    def _mention_spans(self, section: Section, holding: set[str], spans: list[Span]) -> list[Span]:
        """Leaves out a bullet or row that rests on a later name, and puts a note after such a name elsewhere."""
        found: list[Span] = []
        noted: set[str] = set()
        readers = holding & self._where(self._entry.releases)
        if self._history:
            readers &= {symbol.sdk for symbol in self._history} | self._names.usable(self._entry.id)
        for mention in _CODE_SPAN.finditer(section.text):
            position, awaiting = mention.start(), self._awaiting(mention[1])
            lacking = awaiting & readers & self._shown(position, [*spans, *found]) if awaiting else ()
            around = [block for block in blocks(section.text) if block.holds(position)] if lacking else []
            if not around or around[-1].kind == "code" or _speaks_of_releases(section.text, position):
                continue
            # Text that is for earlier releases alone names a later thing on purpose.
            is_for_earlier = not self._shown(position, section.spans) & self._where(section.releases) - awaiting
            listed = [block for block in around if block.kind in ("item", "row")]
            if listed and self._teaches and not is_for_earlier and section.heading != "Parameters":
                found.append(Span(listed[-1].start, listed[-1].end, self._all_but(lacking)))
            elif mention[1] not in noted:
                noted.add(mention[1])
                found.append(Span(mention.end(), mention.end(), self._all_but(lacking), self._note(awaiting)))
        return found

    def _note(self, awaiting: frozenset[str]) -> str:
        known = self._names.known
        if awaiting == set(known[: len(awaiting)]):
            return f" (from SDK {known[len(awaiting)]})"
        return f" (not in SDK {range_of(awaiting, known)})"

    def _emptied_tables(self, section: Section, spans: list[Span]) -> list[Span]:
        """A header goes with its last row."""
        found = []
        for table in blocks(section.text) if spans and "|" in section.text else ():
            if table.kind == "table":
                rows = [row for row in blocks(section.text) if row.kind == "row" and table.holds(row.start)]
                shown = {sdk for row in rows for sdk in self._shown(row.start, spans)}
                if self._range(shown):
                    found.append(Span(_with_introduction(section.text, table), table.end, self._range(shown)))
        return found


def _speaks_of_releases(text: str, position: int) -> bool:
    line = text[text.rfind("\n", 0, position) + 1 :].partition("\n")[0]
    return bool(_RELEASE_NUMBER.search(line))


def _with_introduction(text: str, block: Block) -> int:
    """Where a block starts, or the sentence before it if that ends in a colon."""
    before = text[: block.start].rstrip()
    if not before.endswith(":"):
        return block.start
    line_start = before.rfind("\n") + 1
    return max(line_start, before.rfind(". ", line_start) + 1 if ". " in before[line_start:] else 0)
