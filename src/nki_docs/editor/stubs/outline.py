"""Which names a release has, and in which module or class each is declared."""

from collections.abc import Iterator
from keyword import iskeyword

from nki_docs.answers.names import target_of
from nki_docs.context import Context
from nki_docs.editor.stubs.hints import read_hints
from nki_docs.kernels.rules.api import Api
from nki_docs.records.names import TENSOR_CLASS
from nki_docs.records.stored import Source, Symbol, release_key

LIBRARY = "nkilib"


class Outline:
    """Every path is as code imports it, but that the package is always called `nki`."""

    def __init__(self, context: Context) -> None:
        self.context, self.hints, self.api = context, read_hints(context.catalog), Api(context, context.release)
        self.unlisted = {name for name, since in self.hints.unlisted_modules.items() if self.is_from(since)}
        self.unlisted |= {name for name in self.hints.available_modules if self._is_unlisted_module(name)}
        self.tensor = TENSOR_CLASS if TENSOR_CLASS in self.api.symbols else self.hints.tensor_constructor
        self.symbols: dict[str, Symbol] = {}
        for symbol in (*self.api.symbols.values(), *self._unlisted_symbols()):
            path = self._path(symbol)
            if all(part.isidentifier() and not iskeyword(part) for part in path.split(".")):
                self.symbols.setdefault(path, symbol)
        for module in self.unlisted:
            self.symbols.pop(module, None)
        self.members: dict[str, list[str]] = {}
        for path in sorted(self.symbols):
            self.members.setdefault(owner_of(path), []).append(path)
        holders = (self.members.keys() - self.symbols.keys()) | self.unlisted
        self.modules = sorted({module for holder in holders for module in _with_parents(holder)})

    def is_from(self, sdk: str) -> bool:
        """Whether the release is that one or later."""
        return release_key(self.context.sdk) >= release_key(sdk)

    def is_open(self, path: str) -> bool:
        """Whether a module or class may hold names that the reference lacks."""
        if path == self.tensor:
            return not self.is_from(self.hints.tensor_listed_since)
        return path.startswith(LIBRARY) or path in self.unlisted or path not in self.members

    def _is_unlisted_module(self, name: str) -> bool:
        names = [name]
        if name not in self.api.symbols:
            names += [other for other in self.api.lifecycle if owner_of(other) == name]
        return any(self.api.event(other, "available") for other in names)

    def _unlisted_symbols(self) -> Iterator[Symbol]:
        """Those that only the prose gives this release, with the signature of the nearest release that lists them."""
        for name in self.api.lifecycle:
            row = self.api.event(name, "available") or self.api.event(name, "deprecated")
            if row is None or name in self.api.symbols or not name.startswith(("nki.", f"{LIBRARY}.")):
                continue
            earlier, later = self.api.history(name)
            same_package = [symbol for symbol in (*reversed(earlier), *later) if self._is_same_package(symbol)]
            yield next(iter(same_package), _unknown(name, self.context.sdk, row.source))

    def _is_same_package(self, symbol: Symbol) -> bool:
        packages = {release.sdk: release.package for release in self.context.catalog.releases}
        return packages[symbol.sdk] == self.context.release.package

    def _path(self, symbol: Symbol) -> str:
        owner = owner_of(symbol.name)
        if owner == TENSOR_CLASS:
            return f"{self.tensor}.{symbol.short_name}"
        if not symbol.name.startswith(LIBRARY):
            return symbol.name
        if owner in self.api.symbols and self.api.symbols[owner].kind == "class":
            return f"{self._path(self.api.symbols[owner])}.{symbol.short_name}"
        return f"{symbol.module or self._later_module(symbol) or owner}.{symbol.short_name}"

    def _later_module(self, symbol: Symbol) -> str | None:
        """The library's first pages do not link to their code, and a page's own name is often no import path."""
        catalog = self.context.catalog
        target = target_of(catalog, symbol.name)
        names = (target.entry.id, *target.entry.aliases) if target else ()
        rows = [row for name in names for row in catalog.get(Symbol, name) if row.short_name == symbol.short_name]
        rows.sort(key=lambda row: release_key(row.sdk))
        return next((row.module for row in rows if row.module), None)


def owner_of(path: str) -> str:
    return path.rpartition(".")[0]


def _with_parents(module: str) -> list[str]:
    parts = module.split(".")
    return [".".join(parts[:count]) for count in range(1, len(parts) + 1)]


def _unknown(name: str, sdk: str, source: Source) -> Symbol:
    return Symbol(name, sdk, "constant", source, listed=False)
