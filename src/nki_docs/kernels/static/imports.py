"""The names that an import binds."""

import ast
from collections.abc import Iterator

from nki_docs.kernels.rules.operands import NEW, Ref, ref_of
from nki_docs.kernels.rules.platform import Platform
from nki_docs.kernels.static.names import use_name
from nki_docs.kernels.static.review import Review
from nki_docs.kernels.static.values import Value


def read_import(review: Review, node: ast.Import | ast.ImportFrom) -> None:
    scope = review.scope
    for alias, name, value in _bindings(review.rules, node):
        scope.bind(name, value)
        if isinstance(value, Ref) and value.package:
            scope.aliases.add(name)
            by_name = isinstance(node, ast.ImportFrom) and alias.name != "*"
            if by_name and value.package == NEW and not scope.reach.probing and not scope.caller:
                review.imports.append((node, alias, value))


def check_unused(review: Review) -> None:
    """Importing a removed name fails even if nothing uses it."""
    review.scope.reach = review.scope.reach._replace(probing=False)
    said = {fault.breach.sources for fault in review.faults if fault.breach.rule == "removed-symbol"}
    for statement, alias, ref in review.imports:
        if (row := review.rules.api.event(ref.name, "removed")) and (row.source,) not in said:
            review.statement = statement
            use_name(review, alias, ref)


def _bindings(platform: Platform, node: ast.Import | ast.ImportFrom) -> Iterator[tuple[ast.alias, str, Value]]:
    for alias in node.names:
        if isinstance(node, ast.Import):
            top = alias.name.partition(".")[0]
            yield alias, alias.asname or top, ref_of(alias.name if alias.asname else top)
        elif node.level:
            name = "." * node.level + ".".join(filter(None, (node.module, alias.name)))
            yield alias, alias.asname or alias.name, Ref(name, None)
        elif alias.name == "*":
            module = ref_of(node.module or "")
            for member in _members(platform, module):
                yield alias, member, Ref(f"{module.name}.{member}", module.package)
        else:
            ref = ref_of(f"{node.module}.{alias.name}")
            yield alias, alias.asname or alias.name, ref._replace(name=platform.api_of(ref.package).canonical(ref.name))


def _members(platform: Platform, module: Ref) -> list[str]:
    """What `import *` binds, with the names that were removed. Nothing, for a module that is not of NKI."""
    if not module.package:
        return []
    api = platform.api_of(module.package)
    names = (name.rpartition(".") for name in dict.fromkeys([*api.symbols, *api.lifecycle]))
    return [member for owner, _, member in names if owner == module.name]


def surviving(platform: Platform, tried: Ref, fallback: Value) -> Value:
    """What a name holds after `try: import ...` with a fallback, given the release that is installed."""
    if not isinstance(fallback, Ref) or not fallback.package or fallback == tried:
        return tried
    return next((ref for ref in (tried, fallback) if _exists(platform, ref)), None)


def _exists(platform: Platform, ref: Ref) -> bool:
    api = platform.api
    return ref.package == platform.release.package and (ref.name in api.symbols or ref.name in api.members)
