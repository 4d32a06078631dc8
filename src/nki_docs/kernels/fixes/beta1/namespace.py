"""Moves a file's imports from `neuronxcc.nki` to `nki`."""

import ast
import re

from nki_docs.kernels.fixes.code import Patch, comments_in
from nki_docs.kernels.fixes.imports import Import, bound_name, imported_name
from nki_docs.kernels.fixes.workshop import Workshop
from nki_docs.kernels.rules.operands import NEW, OLD, ref_of

_PARENT = OLD.partition(".")[0]


def moved_imports(shop: Workshop, ported: list[Patch]) -> list[Patch]:
    """A name that the `nki` package lacks stays in the old one, unless `ported` takes away all its uses."""
    patches = []
    for statement in shop.imports.statements:
        moving = [alias for alias in statement.names if _moves(shop, imported_name(statement, alias))]
        others = [alias for alias in statement.names if alias not in moving]
        staying = [alias for alias in others if not _falls_unused(shop, statement, alias, ported)]
        if not moving and staying == others:
            continue
        if not moving and not staying:
            is_top = isinstance(shop.code.parents[statement], ast.Module)
            patches.append(shop.code.delete(statement) if is_top else shop.code.replace(statement, "pass"))
            continue
        written = shop.code.of(statement)
        if others or getattr(statement, "module", "") == _PARENT:
            indent = shop.code.indent(statement)
            lines = [_import(statement, names, names is moving) for names in (moving, staying) if names]
            text = "; ".join(lines) if indent is None else f"\n{indent}".join([*comments_in(written), *lines])
        else:
            text = re.sub(rf"\b{_PARENT}\s*\.\s*(?={NEW}\b)", "", written)
            text = re.sub(rf"(?<![\w.]){NEW} as {NEW}\b", NEW, text)
        patches.append(shop.code.replace(statement, text))
    if shop.imports.aliases.get(_PARENT) == _PARENT:  # names that are written out in full
        for node in shop.code.nodes:
            if isinstance(node, ast.Attribute) and node.attr == NEW and getattr(node.value, "id", "") == _PARENT:
                patches.append(shop.code.replace(node, NEW))
    return patches


def _falls_unused(shop: Workshop, statement: Import, alias: ast.alias, ported: list[Patch]) -> bool:
    if ref_of(imported_name(statement, alias)).package != OLD:
        return False
    name = bound_name(alias)
    uses = [shop.code.start(node) for node in shop.code.names.get(name, ())]
    gone = [patch for patch in ported if not re.search(rf"(?<![\w.]){name}\b(?! *=[^=])", patch.text)]
    return bool(uses) and all(any(patch.start <= use < patch.end for patch in gone) for use in uses)


def _moves(shop: Workshop, name: str) -> bool:
    ref = ref_of(name)
    is_private = any(part.startswith("_") for part in name.split("."))
    owner = ref.name.rpartition(".")[0]
    # What these hold is not listed, so a name from them may be one that was not carried over.
    is_unlisted = owner in ("nki.typing", "nki.compiler") or ref.name.startswith(("nki.compiler", "nki.kernels"))
    return ref.package == OLD and not is_private and not is_unlisted and shop.has(ref.name)


def _import(statement: Import, aliases: list[ast.alias], is_moved: bool) -> str:
    names = ", ".join(ast.unparse(alias) for alias in aliases)
    module = getattr(statement, "module", None)
    text = f"from {module} import {names}" if module else f"import {names}"
    return text.replace(f"from {_PARENT} ", "").replace(OLD, NEW) if is_moved else text
