"""Hands a call of the NKI API to the rules, and works out what it returns."""

import ast

from nki_docs.kernels.rules.breach import Breach
from nki_docs.kernels.rules.call import Site, positional_names
from nki_docs.kernels.rules.operands import NEW, Ref, Tile, integer
from nki_docs.kernels.rules.rulebook import Verdict
from nki_docs.kernels.static.kernels import JIT, mark_kernel
from nki_docs.kernels.static.review import Review, Role
from nki_docs.kernels.static.values import NC_VERSION, OPAQUE, REGISTER, Function, Span, Value, WrittenCall, as_operand
from nki_docs.records.findings import Severity
from nki_docs.records.stored import Symbol

_DEVICE_MODULES = ("nki.isa.", "nki.language.", "nki.collectives.")
_RESULTS = {"nki.isa.get_nc_version": NC_VERSION, "nki.isa.register_alloc": REGISTER}


def call_api(review: Review, ref: Ref, call: WrittenCall) -> Value:
    scope = review.scope
    symbol = review.rules.api_of(ref.package).symbols.get(ref.name)
    if symbol is None or symbol.params is None:
        review.unbound_calls += 1
        return OPAQUE
    if call.complete:
        review.calls += 1
    else:
        review.unbound_calls += 1
    functions = [value for _, value in call.arguments if isinstance(value, Function)]
    if ref.name.startswith(_DEVICE_MODULES):
        scope.uses_device = True
        scope.callees += [(function.node, scope.reach) for function in functions]  # the body of a loop
    verdict = _judge(review, symbol, ref.package, call)
    if ref.name in (JIT, "nki.simulate") and functions:
        mark_kernel(review, functions[0], ref.package)
        return functions[0]
    if ref.name == JIT:
        return None if call.positional else ref  # with options alone, it is still the decorator
    if verdict.call is None:
        return None
    review.unknown_shapes += _lacks_sizes(verdict)
    if ref.name == "nki.language.ds":
        return Span(integer(verdict.call.arguments.get("size")))
    if verdict.result is None:
        return _RESULTS.get(ref.name)
    # A tile that is too tall loses its shape, so that its users are not blamed as well.
    if any(found.rule == "partition-size" for found in verdict.breaches):
        return verdict.result._replace(shape=(), ranked=False, allocation=call.node)
    return verdict.result._replace(allocation=call.node)


def call_method(review: Review, tile: Tile, name: str, call: WrittenCall) -> Value:
    """A view is in the buffer of its tensor. Its shape and type are not followed."""
    api = review.rules.api
    symbol = api.symbols.get(f"nki.language.NkiTensor.{name}")
    if symbol and symbol.params is not None and call.complete:
        review.calls += 1
        _judge(review, symbol, NEW, call)
    elif not api.event(f"nki.language.NkiTensor.{name}", "available"):
        return None
    return Tile(tile.buffer, allocation=tile.allocation)


def _judge(review: Review, symbol: Symbol, package: str | None, call: WrittenCall) -> Verdict:
    positional = tuple([as_operand(value) for _, value in call.positional])
    keywords = tuple([(name, as_operand(value)) for name, (_, value) in call.keywords.items()])
    site = Site(symbol.name, positional, keywords, review.scope.reach.may, call.complete, call.result_used, package)
    verdict = review.rules.judge(site)
    for found in verdict.breaches:
        arguments = dict(zip(positional_names(symbol), call.positional, strict=False)) | call.keywords
        _report(review, arguments[found.param].node if found.param in arguments else call.node, found)
    return verdict


def _report(review: Review, node: ast.AST, found: Breach) -> None:
    """Settles the levels that depend on the code around the call."""
    target, written = review.rules.target, node.value if isinstance(node, ast.keyword) else node
    surely_reached = bool(target and target.name in review.scope.reach.must)

    def on_target(role: Role) -> Severity | None:
        # Libraries test for the chip in a caller, so a missing feature counts only where a kernel surely uses it.
        certain = surely_reached and (role.sure or found.if_guarded != "note")
        return found.severity if certain else found.if_guarded

    if found.if_guarded:
        review.report(node, found, on_target)
    elif found.rule == "integer-enum" and isinstance(written, ast.Constant):
        review.report(node, found._replace(severity="error"))
    else:
        review.report(node, found)


def _lacks_sizes(verdict: Verdict) -> bool:
    """Whether a rule on sizes had too little to go on."""
    call, tile = verdict.call, verdict.result
    rules = {row.rule for row in call.rows} if call else set()
    if call and "matmul-size" in rules:
        return not (call.tile("stationary").free_size and call.tile("moving").free_size)
    return bool("partition-size" in rules and tile and tile.memory != "hbm" and not (tile.memory and tile.partitions))
