"""Hands a call of the NKI API to the rules, and works out what it returns."""

import ast
from collections.abc import Callable
from functools import partial

from nki_docs.kernels.rules.breach import Breach
from nki_docs.kernels.rules.call import Site, positional_names
from nki_docs.kernels.rules.library import library_breach, library_function
from nki_docs.kernels.rules.operands import NEW, Const, Operand, Ref, Tile
from nki_docs.kernels.rules.rulebook import Verdict
from nki_docs.kernels.static import tiles
from nki_docs.kernels.static.accumulation import note_write
from nki_docs.kernels.static.folding import counting
from nki_docs.kernels.static.kernels import JIT, check_inputs, mark_kernel
from nki_docs.kernels.static.misuse import check_pattern, check_result_use
from nki_docs.kernels.static.results import computed
from nki_docs.kernels.static.review import Review, Role
from nki_docs.kernels.static.values import (
    INSTRUCTION,
    NC_VERSION,
    OPAQUE,
    REGISTER,
    Argument,
    DeviceIndex,
    Function,
    Origin,
    Storage,
    Value,
    WrittenCall,
    as_named_operand,
    as_operand,
    members,
    with_sizes,
)
from nki_docs.records.findings import Severity
from nki_docs.records.names import MODULE_ALIASES, TENSOR_CLASS
from nki_docs.records.signatures import takes_dst_first
from nki_docs.records.stored import Symbol

_DEVICE_MODULES = tuple(f"{module}." for module in MODULE_ALIASES.values())
_RANGES = ("nki.language.affine_range", "nki.language.sequential_range", "nki.language.static_range")
# Only their rules read `Tile.symbols`, which would keep other calls from sharing a verdict.
_DMAS = ("nki.isa.dma_copy", "nki.language.store")
_RESULTS: dict[str, Value] = {
    "nki.isa.get_nc_version": NC_VERSION,
    "nki.isa.register_alloc": REGISTER,
    "nki.language.dynamic_range": DeviceIndex("nki.language.dynamic_range"),
}


def call_api(review: Review, ref: Ref, call: WrittenCall) -> Value:
    api, scope = review.rules.api_of(ref.package), review.scope
    symbol = api.symbols.get(ref.name)
    if symbol is None or symbol.params is None:
        refusals = review.rules.judge(_site(review, ref.name, ref.package, call)).breaches
        for found in refusals:
            review.report(call.node, found)
        review.count_call(checked=bool(refusals))
        return OPAQUE
    review.count_call(checked=call.complete)
    arguments, on_device = call.arguments, ref.name.startswith(_DEVICE_MODULES)
    functions = [value for _, value in arguments if isinstance(value, Function)]
    scope.uses_device |= on_device
    if on_device and functions:
        scope.callees += [(function.node, scope.reach) for function in functions]
        review.loop_bodies.update(function.node for function in functions)
    verdict = _judge(review, symbol, ref.package, call)
    if ref.name in (JIT, "nki.simulate") and functions:
        mark_kernel(review, functions[0], ref.package, is_local=functions[0].node in review.functions)
        return functions[0]
    if ref.name == JIT:
        return None if call.positional else ref  # with options alone, it is still the decorator
    if verdict.call is None:
        return None
    for node, value in arguments:
        if value is INSTRUCTION and on_device:
            check_result_use(review, node, value)
    if ref.package == NEW and takes_dst_first(symbol):
        scope.issues_instructions = True
        by_name = call.by_name(positional_names(symbol))
        note_write(review, verdict.call, by_name)
        check_inputs(review, verdict.call, by_name)
    if not scope.caller:
        review.unknown_shapes += _lacks_sizes(verdict)
    return _result(review, ref, call, verdict)


def call_method(review: Review, tile: Tile, name: str, call: WrittenCall) -> Value:
    """Of a tile whose buffer is unknown, only `ap` is taken for a method of NKI's."""
    api = review.rules.api
    symbol = api.symbols.get(f"{TENSOR_CLASS}.{name}")
    if not (tile.buffer or name == "ap"):
        return None
    if symbol and symbol.params is not None and call.complete and tile.buffer:
        review.count_call(checked=True)
        _judge(review, symbol, NEW, call._replace(keywords={"self": Argument(call.node, tile), **call.keywords}))
    elif not (symbol or name in tiles.VIEWS or api.event(f"{TENSOR_CLASS}.{name}", "available")):
        return None
    if not call.complete or name.startswith(("is_", "get_")):
        return Tile(tile.buffer) if name in tiles.VIEWS else None
    arguments = {param: value for param, (_, value) in call.by_name(tiles.VIEWS.get(name, [])).items()}
    if name == "ap":
        check_pattern(review, call.node, tile, arguments)
    return tiles.viewed(tile, name, arguments)


def call_library(review: Review, ref: Ref, call: WrittenCall) -> None:
    """A kernel of the NKI Library is held to its signature alone."""
    api = review.rules.api
    if symbol := library_function(api, ref.name):
        review.count_call(checked=call.complete)
        arguments = call.by_name(positional_names(symbol))
        for misfit in review.rules.judge(_site(review, symbol.name, None, call)).breaches:
            if found := library_breach(api, misfit):
                review.report(arguments[found.param].node if found.param in arguments else call.node, found)


def _result(review: Review, ref: Ref, call: WrittenCall, verdict: Verdict) -> Value:
    if ref.name in _RANGES:
        return counting(call)
    if ref.name == "nki.language.ds":
        given = {name: value for name, (_, value) in call.by_name(["start", "size"]).items()}
        return tiles.dynamic_slice(given.get("start"), given.get("size"))
    tile = verdict.result or (verdict.call and computed(verdict.call))
    if tile is None:
        writes = verdict.call and ref.package == NEW and takes_dst_first(verdict.call.symbol)
        return INSTRUCTION if writes and not verdict.breaches else _RESULTS.get(ref.name)
    shape = call.by_name(["shape"]).get("shape") if verdict.call and verdict.call.takes("shape") else None
    if shape and verdict.result and tile.ranked:
        tile = with_sizes(tile, members(shape.value) or (), ranked=True)
    # A tile that is wrongly made loses its shape, so that its users are not blamed as well.
    if any(found.rule in ("partition-size", "operand-rank", "operand-shape") for found in verdict.breaches):
        tile = tile._replace(shape=(), ranked=False, symbols=())
    storage = Storage(call.node, review.module, ref.package, tile, maybe_started=verdict.result is None)
    storage.filled = not ref.name.endswith(("ndarray", "empty_like"))
    placed = "address" in call.keywords or len(call.positional) > 4
    # Tiles that are placed by hand may overlap, and may start on any partition.
    storage.maybe_started |= placed
    return tile._replace(allocation=Origin(storage, None if placed else Const(0)))


def _site(review: Review, name: str, package: str | None, call: WrittenCall) -> Site:
    reach = review.scope.reach
    sure = bool(reach.must)
    convert: Callable[[Value, bool], Operand] = partial(as_named_operand, numbers={}) if name in _DMAS else as_operand
    positional = tuple([convert(value, sure) for _, value in call.positional])
    keywords = tuple([(keyword, convert(value, sure)) for keyword, (_, value) in call.keywords.items()])
    site = Site(name, positional, keywords, reach.may, call.complete, call.result_used, package)
    if not review.scope.caller:
        review.sites[call.node] = site
    return site


def _judge(review: Review, symbol: Symbol, package: str | None, call: WrittenCall) -> Verdict:
    verdict = review.rules.judge(_site(review, symbol.name, package, call))
    for found in verdict.breaches:
        arguments = call.by_name(positional_names(symbol))
        _report(review, arguments[found.param].node if found.param in arguments else call.node, found)
    return verdict


def _report(review: Review, node: ast.AST, found: Breach) -> None:
    """Settles the levels that depend on the code around the call."""
    target, written = review.rules.target, node.value if isinstance(node, ast.keyword) else node
    surely_reached = bool(target and target.name in review.must)

    def on_target(role: Role) -> Severity | None:
        # Libraries test for the chip in a caller, so a missing feature counts only where a kernel surely uses it.
        certain = surely_reached and (role.sure or found.if_guarded != "note")
        return found.severity if certain else found.if_guarded

    if found.rule == "illegal-operator":
        # The known issue of `nl.divide` says no more than this does.
        review.faults[-1:] = [fault for fault in review.faults[-1:] if fault.node is not written]
    if found.if_guarded:
        review.report(node, found, on_target)
    elif found.rule == "integer-enum" and not isinstance(written, ast.Constant):
        # Shipped code passes integers through named constants.
        review.report(node, found._replace(severity="note"))
    else:
        review.report(node, found)


def _lacks_sizes(verdict: Verdict) -> bool:
    """Whether a rule on sizes had too little to go on."""
    call, tile = verdict.call, verdict.result
    if call and call.api.requirement(call.symbol.name, "matmul-size"):
        return not (call.tile("stationary").free_size and call.tile("moving").free_size)
    if call and tile and call.api.requirement(call.symbol.name, "partition-size"):
        return tile.memory != "hbm" and not (tile.memory and tile.partitions)
    return False
