"""One release's names, signatures and limits, indexed for the rules."""

from typing import NamedTuple

from nki_docs.context import Context
from nki_docs.kernels.rules.operands import NEW, Const, Operand, Ref
from nki_docs.records.stored import Constraint, Lifecycle, Release, Symbol, release_key

_LITERALS = {"None": None, "True": True, "False": False}


class NameStatus(NamedTuple):
    """What a release makes of a dotted name. `name` is the part of it that `rows` or `missing` is about."""

    name: str
    rows: tuple[Lifecycle, ...] = ()
    missing: bool = False


class Api:
    """The symbols of one release, and the lifecycle and constraint rows that hold in it."""

    def __init__(self, context: Context, release: Release) -> None:
        self.catalog, self.sdk = context.catalog, release.sdk
        self.symbols = {symbol.name: symbol for symbol in self.catalog.all(Symbol, self.sdk)}
        self.members: dict[str, list[str]] = {}
        for name in self.symbols:
            owner, _, member = name.rpartition(".")
            self.members.setdefault(owner, []).append(member)
        self.library: dict[str, list[Symbol]] = {}  # the functions outside the `nki` package, by their last name
        for symbol in self.symbols.values():
            if symbol.kind == "function" and not symbol.name.startswith(f"{NEW}."):
                self.library.setdefault(symbol.short_name, []).append(symbol)
        self.lifecycle: dict[str, list[Lifecycle]] = {}
        for event in self.catalog.all(Lifecycle):
            if event.holds_in(self.sdk) and event.status != "changed":
                self.lifecycle.setdefault(event.symbol, []).append(event)
        self._events: dict[tuple[str, str, str | None], Lifecycle] = {}
        for name, events in self.lifecycle.items():
            for event in events:
                self._events.setdefault((name, event.status, event.param), event)
        self._requirements: dict[tuple[str, str | None], Constraint] = {}
        self.constraints: dict[str, list[Constraint]] = {}
        for row in self.catalog.all(Constraint):
            if row.holds_in(self.sdk):
                self.constraints.setdefault(row.symbol, []).append(row)
                self._requirements.setdefault((row.symbol, row.rule), row)
        self.groups: dict[str, set[str]] = {}  # of each operator
        self.workarounds: dict[str, str] = {}  # for an operator that no instruction takes
        for row in (row for rows in self.constraints.values() for row in rows if row.groups):
            self.groups.setdefault(row.symbol, set()).update(row.groups)
            if row.advice:
                self.workarounds[row.symbol] = row.advice
        self.inexact = self.event(NEW, "inexact")
        self._statuses: dict[str, NameStatus] = {}
        self._defaults: dict[str, dict[str, Operand]] = {}

    def event(self, name: str, status: str, param: str | None = None) -> Lifecycle | None:
        """The lifecycle row that gives a name, or one of its parameters, that status."""
        return self._events.get((name, status, param))

    def requirement(self, name: str, rule: str) -> Constraint | None:
        """The row that makes a rule hold in this release."""
        return self._requirements.get((name, rule))

    def defaults(self, symbol: Symbol) -> dict[str, Operand]:
        """Every parameter, with its default where that is a literal or a name of the API."""
        if symbol.name not in self._defaults:
            module = symbol.name.rpartition(".")[0]
            params = symbol.params or ()
            self._defaults[symbol.name] = {param.name: self._default(module, param.default) for param in params}
        return self._defaults[symbol.name]

    def _default(self, module: str, text: str | None) -> Operand:
        if text in _LITERALS:
            return Const(_LITERALS[text])
        return Ref(f"{module}.{text}") if f"{module}.{text}" in self.symbols else None

    def history(self, name: str) -> tuple[list[Symbol], list[Symbol]]:
        """The symbol in the releases before this one, and in those after."""
        rows = self.catalog.get(Symbol, name)
        here = release_key(self.sdk)
        return [s for s in rows if release_key(s.sdk) < here], [s for s in rows if release_key(s.sdk) > here]

    def canonical(self, name: str) -> str:
        """Sees through a module that only exports the names of another."""
        if name in self.symbols:
            return name
        owner, _, member = name.rpartition(".")
        row = self.event(owner, "available")
        return f"{row.rename}.{member}" if row and row.rename and f"{row.rename}.{member}" in self.symbols else name

    def status(self, name: str) -> NameStatus:
        if name not in self._statuses:
            self._statuses[name] = self._status(name)
        return self._statuses[name]

    def _status(self, name: str) -> NameStatus:
        parts = name.split(".")
        prefixes = [".".join(parts[:count]) for count in range(len(parts), 1, -1)]
        for prefix in prefixes:
            rows = tuple(row for row in self.lifecycle.get(prefix, ()) if not row.param)
            if rows or prefix in self.symbols:
                if rows or prefix == name:
                    return NameStatus(prefix, rows)
                break
        for prefix in reversed(prefixes):
            owner, _, member = prefix.rpartition(".")
            if prefix not in self.symbols and prefix not in self.members:
                # The stubs list the members of a module or an enum, but not the attributes of a value.
                return NameStatus(prefix, missing=owner in self.members and not member.startswith("_"))
        return NameStatus(name)
