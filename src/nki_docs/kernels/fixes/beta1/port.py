"""Ports one function wholly, or says what stands in the way."""

import ast
import re
from typing import NamedTuple

from nki_docs.kernels.fixes.beta1.state import State
from nki_docs.kernels.fixes.beta1.statements import Porter
from nki_docs.kernels.fixes.beta1.values import Obstacle
from nki_docs.kernels.fixes.code import Patch
from nki_docs.kernels.fixes.workshop import PARTITION_MARK, Workshop
from nki_docs.kernels.rules.operands import OLD, Ref

_USES = (ast.Call, ast.Subscript)
_INDEX_MAKERS = ("nki.language.arange", "nki.language.mgrid")


class Survey(NamedTuple):
    """What the names in a function show. One that `is_evident` is an error under the `nki` package too."""

    function: ast.FunctionDef
    is_device: bool
    is_old: bool
    has_indices: bool
    is_evident: bool
    swaps_silently: bool


class Port(NamedTuple):
    """It has either patches or obstacles."""

    patches: list[Patch]
    obstacles: list[Obstacle]
    is_certain: bool = False


def survey(shop: Workshop, function: ast.FunctionDef) -> Survey:
    uses: list[tuple[ast.AST, Ref]] = []
    for node in shop.code.within(function):
        if not isinstance(node, _USES):
            continue
        ref = shop.imports.resolve(node.func if isinstance(node, ast.Call) else node.value)
        if ref and ref.name.startswith(("nki.language.", "nki.isa.")):
            uses.append((node, ref))
    decorators = [shop.imports.resolve(getattr(item, "func", item)) for item in function.decorator_list]
    kernel_of = [ref.package for ref in decorators if ref and ref.package]
    on_device = [ref for _, ref in uses if ref.name not in ("nki.language.spmd_dim", "nki.language.nc")]
    has_indices = any(ref.name in _INDEX_MAKERS for _, ref in uses)
    return Survey(
        function,
        is_device=bool(on_device or kernel_of) and not _only_converts(on_device, kernel_of),
        is_old=OLD in kernel_of or any(ref.package == OLD and shop.has(ref.name) for ref in on_device),
        has_indices=has_indices,
        is_evident=has_indices or any(_is_refused(shop, node, ref) for node, ref in uses),
        swaps_silently=any(ref.name == "nki.isa.nc_stream_shuffle" and getattr(node, "args", 0) for node, ref in uses),
    )


def _only_converts(refs: list[Ref], kernel_of: list[str]) -> bool:
    """Host code casts its test data with `nl.static_cast`."""
    return not kernel_of and all(ref.name == "nki.language.static_cast" for ref in refs)


def _is_refused(shop: Workshop, node: ast.AST, ref: Ref) -> bool:
    if not isinstance(node, ast.Call):
        return False
    parent = shop.code.parents[node]
    if ref.name == PARTITION_MARK:
        return isinstance(parent, ast.Tuple | ast.List) and parent.elts[0] is not node and not shop.has(ref.name)
    params = shop.beta1_parameters(ref.name)
    keywords = {keyword.arg for keyword in node.keywords}
    is_instruction = ref.name.startswith("nki.isa.") and params and "dst" not in (*params, *keywords)
    return "mask" in keywords or bool(is_instruction and not isinstance(parent, ast.Expr))


def port(shop: Workshop, found: Survey) -> Port:
    """A first pass learns which PSUM sums the matmuls can make alone, since their allocation comes first."""
    function, needed = found.function, dict(shop.imports.needed)
    outer, inner = shop.code.indent(function) or "", shop.code.indent(function.body[0]) or ""
    words = set(re.findall(r"\w+", shop.code.of(function)))
    started: set[ast.AST] = set()
    vector: set[ast.AST] = set()
    while True:
        state = State(shop, found.is_old or found.has_indices, inner.removeprefix(outer) or "    ", words)
        state.started_sums, state.vector_sums = started, vector
        porter = Porter(state)
        try:
            porter.function(function)
        except RecursionError:
            porter.obstacles.append(Obstacle("The function nests too deeply to follow."))
        if porter.obstacles:
            shop.imports.needed = needed
            return Port([], [obstacle for obstacle in porter.obstacles if obstacle.reason] or porter.obstacles[:1])
        added = [total for total in state.sums if total.is_added_to]
        spoiled = vector | {total.node for total in added if total.is_written_otherwise}
        sound = {total.node for total in added if total.is_zeroed} - spoiled
        if (sound, spoiled) == (started, vector):
            return Port(porter.patches, [], state.is_certain)
        started, vector = sound, spoiled
