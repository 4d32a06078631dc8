"""One release's names, signatures and limits, indexed for the rules."""

from typing import NamedTuple

from nki_docs.context import Context
from nki_docs.kernels.static.values import NEW, OLD, Chips, Ref
from nki_docs.records.stored import Constraint, Figure, Lifecycle, Release, Symbol, release_key


class Standing(NamedTuple):
    """What a release makes of a dotted name. `name` is the part of it that `rows` or `missing` is about."""

    name: str
    rows: tuple[Lifecycle, ...] = ()
    missing: bool = False


class Api:
    def __init__(self, context: Context, release: Release) -> None:
        self.catalog, self.sdk = context.catalog, release.sdk
        self.symbols = {symbol.name: symbol for symbol in self.catalog.all(Symbol, self.sdk)}
        self.members: dict[str, list[str]] = {}
        for name in self.symbols:
            owner, _, member = name.rpartition(".")
            self.members.setdefault(owner, []).append(member)
        self.lifecycle: dict[str, list[Lifecycle]] = {}
        for event in self.catalog.all(Lifecycle):
            if event.holds_in(self.sdk):
                self.lifecycle.setdefault(event.symbol, []).append(event)
        self.constraints: dict[str, list[Constraint]] = {}
        for row in self.catalog.all(Constraint):
            if row.holds_in(self.sdk):
                self.constraints.setdefault(row.symbol, []).append(row)
        self.inexact = self.event(NEW, "inexact")
        self._standings: dict[str, Standing] = {}

    def event(self, name: str, status: str, param: str | None = None) -> Lifecycle | None:
        return next((row for row in self.lifecycle.get(name, ()) if (row.status, row.param) == (status, param)), None)

    def requirement(self, name: str, rule: str) -> Constraint | None:
        """The row that makes a rule hold in this release."""
        return next((row for row in self.constraints.get(name, ()) if row.rule == rule), None)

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

    def standing(self, name: str) -> Standing:
        if name not in self._standings:
            self._standings[name] = self._standing(name)
        return self._standings[name]

    def _standing(self, name: str) -> Standing:
        parts = name.split(".")
        prefixes = [".".join(parts[:count]) for count in range(len(parts), 1, -1)]
        for prefix in prefixes:
            rows = tuple(row for row in self.lifecycle.get(prefix, ()) if not row.param)
            if rows or prefix in self.symbols:
                if rows or prefix == name:
                    return Standing(prefix, rows)
                break
        for prefix in reversed(prefixes):
            owner, _, member = prefix.rpartition(".")
            if prefix not in self.symbols and prefix not in self.members:
                # The stubs list the members of a module or an enum, but not the attributes of a value.
                return Standing(prefix, missing=owner in self.members and not member.startswith("_"))
        return Standing(name)


class Platform:
    """The release and chips that a run checks against."""

    def __init__(self, context: Context) -> None:
        catalog = context.catalog
        self.release, self.target = context.release, context.chip
        self.api = Api(context, context.release)
        self.chips = {chip.name: chip for chip in catalog.chips}
        self.all_chips: Chips = frozenset(self.chips)
        self.figures = {(figure.key, figure.chip): figure for figure in catalog.all(Figure)}
        # `nisa.nc_version.gen3` has the value 3.
        self.versions = {
            chip.name: int(name[3:]) for chip in catalog.chips for name in chip.names if name.startswith("gen")
        }
        self._old_api = self.api
        if self.release.package == NEW and not self.api.event(OLD, "removed"):
            self._old_api = Api(context, [item for item in catalog.releases if item.package == OLD][-1])

    def api_of(self, ref: Ref) -> Api:
        """While both packages ship, each has its own API. After that, old code is held to the new one."""
        return self._old_api if ref.package == OLD else self.api

    def constant(self, ref: Ref) -> int | None:
        """The value of a name such as `nl.tile_size.pmax`, if every chip agrees."""
        for row in self.api.constraints.get(ref.name, ()):
            if row.figure and not row.param:
                values = {figure.value for (key, _), figure in self.figures.items() if key == row.figure}
                return int(values.pop()) if len(values) == 1 else None
        return None
