"""Which releases can use a name, and which names a code span of a page means."""

import re
from collections.abc import Iterator
from functools import cached_property

from nki_docs.corpus.facts import Facts
from nki_docs.records.names import MODULE_ALIASES, TENSOR_CLASS, qualified
from nki_docs.records.stored import Entry, Lifecycle, Symbol

_DOTTED = re.compile(rf"(?<![\w./-])(?:nki|{'|'.join(MODULE_ALIASES)})(?:\.\w+)+")
_METHOD = re.compile(rf"(?:{TENSOR_CLASS.rpartition('.')[2]})?\.(\w+)")


class Availability:
    """Reads the signatures and the lifecycle rows together."""

    def __init__(self, facts: Facts) -> None:
        self.facts = facts
        self.known = list(facts.releases)
        package = facts.releases[facts.newest].package
        self.current = [sdk for sdk, release in facts.releases.items() if release.package == package]
        self._usable: dict[str, frozenset[str]] = {}

    @cached_property
    def _rows(self) -> dict[str, list[Lifecycle]]:
        rows: dict[str, list[Lifecycle]] = {}
        for row in self.facts.lifecycle:
            if row.status == "available":
                rows.setdefault(row.symbol, []).append(row)
        return rows

    @cached_property
    def _by_short_name(self) -> dict[str, str]:
        """The functions whose bare name can mean nothing else: it has an underscore, and no second bearer."""
        bearers: dict[str, list[Symbol]] = {}
        for symbol in self.facts.symbols.values():
            bearers.setdefault(symbol.short_name, []).append(symbol)
        params = {param.name for symbol in self.facts.symbols.values() for param in symbol.params or ()}
        return {
            short: symbol.name
            for short, (symbol, *others) in bearers.items()
            if "_" in short and short not in params and not others and symbol.params and symbol.name.startswith("nki.")
        }

    def history(self, entry: Entry) -> list[Symbol]:
        """The entry's symbol in each release that has it. A library kernel that moved has its old names as aliases."""
        names = [*entry.aliases, entry.id] if entry.kind == "library" else [entry.id]
        by_release = {symbol.sdk: symbol for name in names for symbol in self.facts.histories.get(name, ())}
        return [by_release[sdk] for sdk in self.known if sdk in by_release]

    def vouched(self, name: str, param: str | None = None) -> frozenset[str]:
        """The releases in which a name, or its parameter, is known to work though the stubs lack it."""
        rows = [row for row in self._rows.get(name, ()) if row.param == param]
        return frozenset(sdk for sdk in self.known for row in rows if row.holds_in(sdk))

    def usable(self, name: str) -> frozenset[str]:
        """The releases that document the name, or in which it is known to work all the same."""
        if name not in self._usable:
            self._usable[name] = self.vouched(name) | {symbol.sdk for symbol in self.facts.histories.get(name, ())}
        return self._usable[name]

    def awaiting(self, having: frozenset[str]) -> frozenset[str]:
        """The releases that lack something which a later one has."""
        last = max((self.known.index(sdk) for sdk in having), default=0)
        return frozenset(self.known[:last]) - having

    def named_in(self, code: str) -> Iterator[str]:
        """The symbols that a code span names."""
        for dotted in _DOTTED.findall(code):
            name = qualified(dotted)
            while name and name not in self.facts.symbols:
                name = name.rpartition(".")[0]
            if name:
                yield name
        method = _METHOD.match(code)
        if method and f"{TENSOR_CLASS}.{method[1]}" in self.facts.symbols:
            yield f"{TENSOR_CLASS}.{method[1]}"
        if bare := self._by_short_name.get(code.partition("(")[0]):
            yield bare
