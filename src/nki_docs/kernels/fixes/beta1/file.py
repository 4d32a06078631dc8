"""Decides which functions of a file are ported, and whether its imports move."""

import ast
from collections.abc import Iterator
from typing import NamedTuple

from nki_docs.kernels.fixes.beta1.memory import remembered_port
from nki_docs.kernels.fixes.beta1.namespace import moved_imports
from nki_docs.kernels.fixes.beta1.port import Port, Survey, survey
from nki_docs.kernels.fixes.beta1.values import Obstacle
from nki_docs.kernels.fixes.code import Fix
from nki_docs.kernels.fixes.workshop import Workshop
from nki_docs.kernels.rules.operands import OLD


class Outcome(NamedTuple):
    """`functions` are those that `fix` ports. `obstacles` are in the others."""

    fix: Fix | None
    functions: list[ast.FunctionDef]
    obstacles: list[Obstacle]


def outer_functions(node: ast.AST) -> Iterator[ast.FunctionDef]:
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.FunctionDef):
            yield child
        elif not isinstance(child, ast.expr):
            yield from outer_functions(child)


def _units(shop: Workshop, node: ast.AST) -> Iterator[Survey]:
    """A kernel that host code defines within itself is ported alone."""
    for function in outer_functions(node):
        found = survey(shop, function)
        if not function.decorator_list and any(shop.is_kernel(inner) for inner in outer_functions(function)):
            yield from _units(shop, function)
        elif found.is_device:
            yield found


def port_function(shop: Workshop, function: ast.FunctionDef) -> Outcome:
    """For a file that imports `nki` already."""
    found = survey(shop, function)
    if found.is_old or shop.imports.unclear:
        return Outcome(None, [], [])
    result = remembered_port(shop, found)
    fix = shop.fix("safe" if result.is_certain else "unsafe", *result.patches) if result.patches else None
    return Outcome(fix, [function] if fix else [], result.obstacles)


def port_file(shop: Workshop) -> Outcome:
    """The imports move only if every function that is left behind will still be an error afterwards."""
    if shop.imports.unclear:
        obstacle = Obstacle(f"The file is not ported, since {shop.imports.unclear}.")
        obstacle.node = shop.imports.statements[0]
        return Outcome(None, [], [obstacle])
    ports = [(found, remembered_port(shop, found)) for found in _units(shop, shop.code.program.module) if found.is_old]
    done = [(found, result) for found, result in ports if not result.obstacles]
    left = [(found, result) for found, result in ports if result.obstacles]
    obstacles = [obstacle for _, result in left for obstacle in result.obstacles]
    patches = [patch for _, result in done for patch in result.patches]
    imports = moved_imports(shop, patches)
    # A name that is written out in full may lie within a statement that is rewritten. The next pass would miss it.
    is_tangled = any(outer.start <= inner.start < outer.end for outer in patches for inner in imports)
    breaks_host = _breaks_host(shop, [found.function for found, _ in ports])
    is_worthwhile = bool(imports) and bool(done or not (left or breaks_host))
    if not is_worthwhile or is_tangled or not all(_stays_loud(shop, *item) for item in left):
        shop.imports.needed = {}
        return Outcome(None, [], obstacles)
    is_certain = not left and not breaks_host and all(result.is_certain for _, result in done)
    is_certain &= bool(shop.api.event(OLD, "removed"))  # until then, the kernels still work as they are
    fix = shop.fix("safe" if is_certain else "unsafe", *imports, *patches)
    return Outcome(fix, [found.function for found, _ in done], obstacles)


def _breaks_host(shop: Workshop, kernels: list[ast.FunctionDef]) -> bool:
    """Whether other code uses a name, such as `nki.benchmark`, that only the old package has."""
    bodies = [(function.body[0].lineno, function.end_lineno or 0) for function in kernels]
    for node in shop.code.nodes:
        ref = shop.imports.resolve(node) if isinstance(node, ast.Attribute) else None
        if ref and ref.package == OLD and not shop.has(ref.name):
            line = getattr(node, "lineno", 0)
            if not any(first <= line <= last for first, last in bodies):
                return True
    return False


def _stays_loud(shop: Workshop, found: Survey, result: Port) -> bool:
    """Whether a function that is left cannot pass for a correct one under the `nki` package."""
    if found.has_indices:
        return True
    if not found.is_evident or found.swaps_silently or any(obstacle.silent for obstacle in result.obstacles):
        return False
    # Nor may a later run, which no longer knows it for Beta 1, port it by other rules.
    return bool(remembered_port(shop, found._replace(is_old=False)).obstacles)
