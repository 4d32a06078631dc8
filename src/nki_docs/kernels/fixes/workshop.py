"""What every fix of one file works with."""

import ast
from functools import cached_property, lru_cache

from nki_docs.catalog.store import Store
from nki_docs.kernels.fixes.code import Code, Fix, Patch
from nki_docs.kernels.fixes.imports import Imports
from nki_docs.kernels.fixes.recipes import recipes_of
from nki_docs.kernels.fixes.scopes import Scopes
from nki_docs.kernels.rules.call import positional_names
from nki_docs.kernels.rules.operands import OLD
from nki_docs.kernels.rules.rulebook import Rulebook
from nki_docs.kernels.static.comments import ignored_rules
from nki_docs.kernels.static.knowledge import Knowledge, knowledge_of
from nki_docs.records.findings import Safety
from nki_docs.records.stored import Release, Symbol

MANUAL_PORT = "manual-port"
PARTITION_MARK = "nki.language.par_dim"


class Workshop:
    """`rules` are those of the release to port to."""

    def __init__(self, code: Code, rules: Rulebook) -> None:
        self.code, self.rules, self.api = code, rules, rules.api
        self.imports, self.scopes = Imports(code), Scopes(code)
        self.recipes = recipes_of(rules.api.catalog.bundled)

    @cached_property
    def ignored(self) -> dict[int, set[str]]:
        """The rules that a comment names, by line."""
        return ignored_rules(self.code.text)

    @cached_property
    def knowledge(self) -> Knowledge:
        """It takes a second reading of the file, which few fixes need."""
        return knowledge_of(self.rules, self.code.program, is_snippet=True)

    def fix(self, safety: Safety, *patches: Patch) -> Fix:
        """With the imports that the patches need. A file that can load without NKI may then no longer."""
        imports = self.imports.take_needed()
        return Fix((*imports, *patches), "unsafe" if imports and self.imports.are_guarded else safety)

    def has(self, name: str) -> bool:
        """Whether the release knows the name, and has not removed it."""
        status = self.api.status(self.api.canonical(name))
        return not status.missing and not any(row.status == "removed" for row in status.rows)

    def can_call(self, name: str) -> bool:
        return name in self.api.symbols and self.has(name) and not self.api.event(name, "not_callable")

    def is_kernel(self, function: ast.FunctionDef) -> bool:
        refs = [self.imports.resolve(getattr(item, "func", item)) for item in function.decorator_list]
        return any(ref and ref.package and ref.name.count(".") == 1 for ref in refs)

    def outer_unit(self, node: ast.AST) -> ast.FunctionDef | None:
        """The function that is ported as a whole with this node."""
        function: ast.FunctionDef | None = self.code.enclosing(node, ast.FunctionDef)
        while function and not self.is_kernel(function):
            outer = self.code.enclosing(self.code.parents[function], ast.FunctionDef)
            if outer is None:
                break
            function = outer
        return function

    def beta1_parameters(self, name: str) -> list[str] | None:
        """In the last release of the old package. None if that had no such function."""
        return _beta1_parameters(self.api.catalog.bundled, name)


@lru_cache(maxsize=512)
def _beta1_parameters(store: Store, name: str) -> list[str] | None:
    releases = {release.sdk for release in store.all(Release) if release.package == OLD}
    symbols = [symbol for symbol in store.get(Symbol, name) if symbol.sdk in releases]
    return positional_names(symbols[-1]) if symbols and symbols[-1].params is not None else None
