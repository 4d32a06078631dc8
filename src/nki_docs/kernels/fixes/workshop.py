"""What every fix of one file works with."""

from functools import lru_cache
from typing import NamedTuple

from nki_docs.catalog.store import Store
from nki_docs.kernels.fixes.code import Code, Fix, Patch
from nki_docs.kernels.fixes.imports import Imports
from nki_docs.kernels.fixes.recipes import Recipes
from nki_docs.kernels.rules.api import Api
from nki_docs.kernels.rules.call import positional_names
from nki_docs.kernels.rules.operands import OLD
from nki_docs.kernels.rules.rulebook import Rulebook
from nki_docs.records.findings import Safety
from nki_docs.records.stored import Release, Symbol

MANUAL_PORT = "manual-port"


class Workshop(NamedTuple):
    """`rules` are those of the release to port to."""

    code: Code
    imports: Imports
    rules: Rulebook
    recipes: Recipes
    ignored: dict[int, set[str]]  # the rules that a comment names, by line

    @property
    def api(self) -> Api:
        return self.rules.api

    def fix(self, safety: Safety, *patches: Patch) -> Fix:
        """With the imports that the patches need."""
        return Fix((*self.imports.take_needed(), *patches), safety)

    def has(self, name: str) -> bool:
        """Whether the release knows the name, and has not removed it."""
        status = self.api.status(self.api.canonical(name))
        return not status.missing and not any(row.status == "removed" for row in status.rows)

    def can_call(self, name: str) -> bool:
        return name in self.api.symbols and self.has(name) and not self.api.event(name, "not_callable")

    def beta1_parameters(self, name: str) -> list[str] | None:
        """In the last release of the old package. None if that had no such function."""
        return _beta1_parameters(self.api.catalog.bundled, name)


@lru_cache(maxsize=512)
def _beta1_parameters(store: Store, name: str) -> list[str] | None:
    releases = {release.sdk for release in store.all(Release) if release.package == OLD}
    symbols = [symbol for symbol in store.get(Symbol, name) if symbol.sdk in releases]
    return positional_names(symbols[-1]) if symbols and symbols[-1].params is not None else None
