"""Checks one call of the NKI API, and works out what it returns."""

from nki_docs.kernels.static import tiles
from nki_docs.kernels.static.arguments import Bound, Call, bind
from nki_docs.kernels.static.constraints import check_constraints
from nki_docs.kernels.static.kernels import JIT, mark_kernel
from nki_docs.kernels.static.review import Review
from nki_docs.kernels.static.sizes import check_matmul, check_partitions
from nki_docs.kernels.static.values import NC_VERSION, OPAQUE, REGISTER, Function, Ref, Span, Tile, Value, integer

_DEVICE_MODULES = ("nki.isa.", "nki.language.", "nki.collectives.")
_RESULTS = {"nki.isa.get_nc_version": NC_VERSION, "nki.isa.register_alloc": REGISTER}


def call_api(review: Review, ref: Ref, call: Call, result_used: bool) -> Value:
    api, scope = review.platform.api_of(ref), review.scope
    symbol = api.symbols.get(ref.name)
    if symbol is None or symbol.params is None:
        review.unbound_calls += 1
        return OPAQUE
    if call.complete:
        review.calls += 1
    else:
        review.unbound_calls += 1
    functions = [value for _, value in (*call.positional, *call.keywords.values()) if isinstance(value, Function)]
    if ref.name.startswith(_DEVICE_MODULES):
        scope.uses_device = True
        scope.callees += [(function.node, scope.reach) for function in functions]  # the body of a loop
    bound = bind(review, api, symbol, call, result_used)
    if ref.name in (JIT, "nki.simulate") and functions:
        mark_kernel(review, functions[0], ref.package)
        return functions[0]
    if ref.name == JIT:
        return None if call.positional else ref  # with options alone, it is still the decorator
    if bound is None:
        return None
    check_constraints(review, bound)
    check_matmul(review, bound)
    return _result(review, bound)


def call_method(review: Review, tile: Tile, name: str, call: Call) -> Value:
    """A view is in the buffer of its tensor. Its shape and type are not followed."""
    api = review.platform.api
    symbol = api.symbols.get(f"nki.language.NkiTensor.{name}")
    if symbol and symbol.params is not None and call.complete:
        review.calls += 1
        if bound := bind(review, api, symbol, call, result_used=True):
            check_constraints(review, bound)
    elif not api.event(f"nki.language.NkiTensor.{name}", "available"):
        return None
    return Tile(tile.buffer, allocation=tile.allocation)


def _result(review: Review, bound: Bound) -> Value:
    name, node = bound.symbol.name, bound.call.node
    if not name.startswith("nki.language."):
        return _RESULTS.get(name)
    values = {param: argument.value for param, argument in bound.arguments.items()}
    if name == "nki.language.ds":
        return Span(integer(values.get("size")))
    if name == "nki.language.load":
        return check_partitions(review, bound, tiles.loaded(node, values))
    if name.endswith("_like"):
        return tiles.allocated_like(node, values.get("x"), values)
    if bound.api.requirement(name, "partition-size"):
        # A keyword that the signature lacks may be a misspelt `buffer`.
        complete = bound.call.complete and all(map(bound.takes, values))
        return check_partitions(review, bound, tiles.allocated(node, values, complete))
    return None
