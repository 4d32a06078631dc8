"""Calls of `nki.language`. One stays as it is if the release has it and it means the same."""

from dataclasses import replace

from nki_docs.kernels.fixes.beta1 import results
from nki_docs.kernels.fixes.beta1.arguments import Arguments
from nki_docs.kernels.fixes.beta1.arithmetic import binary, cast, dtype_of, is_number, promoted
from nki_docs.kernels.fixes.beta1.masks import shortened, window_of
from nki_docs.kernels.fixes.beta1.matmuls import matmul, transposed
from nki_docs.kernels.fixes.beta1.reductions import reduction
from nki_docs.kernels.fixes.beta1.sizes import product
from nki_docs.kernels.fixes.beta1.state import State
from nki_docs.kernels.fixes.beta1.values import Obstacle, Pending, Plain, Tile, Value
from nki_docs.kernels.fixes.layout import as_operand, call_text
from nki_docs.kernels.fixes.recipes import Function


def _kept(state: State, name: str, arguments: Arguments, pending: Pending, *operands: str, **options: str) -> Pending:
    """Adds the call as `inline`, in the user's own layout if nothing in it but its operands has changed."""
    pending = replace(cast(state, pending, arguments.values.get("dtype")), mask=arguments.mask)
    if arguments.has("dtype"):
        options["dtype"] = pending.dtype_text
    inline = state.inline(name, *operands, **options)
    if inline and not pending.mask:
        params = {param.name for param in state.shop.api.symbols[arguments.name].params or ()}
        is_same = all(keyword.arg in params for keyword in arguments.node.keywords)
        if is_same and [*operands, *options.values()] == [arguments.text(param) for param in arguments.values]:
            inline = arguments.as_written()
    return replace(pending, inline=inline)


def computed(state: State, name: str, function: Function, arguments: Arguments) -> Pending:
    """Arithmetic, activations and reductions."""
    if function.family == "reduction":
        return _reduced(state, name, function, arguments)
    if function.family == "unary":
        arguments.require_only("x", "dtype", "mask")
        tile = arguments.tile("x")
        operands: dict[str, str | Tile] = {"data": tile}
        if function.instruction == "activation":
            operands = {"op": state.nl(name), "data": tile}
        return _kept(state, name, arguments, results.like(state, tile, function.instruction, operands), tile.text)
    arguments.require_only("x", "y", "dtype", "mask")
    pending = binary(state, name, arguments.value("x"), arguments.value("y"), arguments.values.get("dtype"))
    return replace(pending, mask=arguments.mask)


def _reduced(state: State, name: str, function: Function, arguments: Arguments) -> Pending:
    arguments.require_only("x", "axis", "dtype", "mask", "keepdims")
    pending = reduction(state, arguments, "x", state.nl(function.op or "add"))
    tile, options = pending.arguments["data"], {key: str(pending.arguments.get(key)) for key in ("axis", "keepdims")}
    assert isinstance(tile, Tile)
    if "keepdims" not in pending.arguments or name == "all":
        del options["keepdims"]
    if name == "mean" and not state.shop.can_call(arguments.name) and not arguments.mask:
        count = product(state.shape_of(tile, len(tile.shape or "pf"))[pending.reduced :])
        total = results.typed(state, pending, "float32")
        mean = binary(state, "multiply", total, state.plain(f"1.0 / {as_operand(state.written(count))}", "float"))
        return cast(state, results.typed(state, mean, tile.dtype, pending.dtype_text), arguments.values.get("dtype"))
    return _kept(state, name, arguments, replace(pending, instruction=function.instruction), tile.text, **options)


def load(state: State, arguments: Arguments) -> Value:
    arguments.require_only("src", "dtype", "mask")
    source = arguments.tile("src")
    pending = _kept(state, "load", arguments, results.like(state, source, "dma_copy", {"src": source}), source.text)
    return replace(pending, inline=None) if source.shape and len(source.shape) == 1 else pending


def load_transpose2d(state: State, arguments: Arguments) -> Value:
    arguments.require_only("src", "dtype", "mask")
    source = arguments.tile("src")
    if arguments.mask or not state.shop.can_call(arguments.name):
        loaded = replace(results.like(state, source, "dma_copy", {"src": source}), mask=arguments.mask)
        turned = results.as_tile(state, transposed(state, results.as_tile(state, loaded)))
        if arguments.mask and not arguments.target:
            raise Obstacle("A masked `nl.load_transpose2d` is ported only when it is assigned to a name.", "mask")
        return cast(state, results.copied(state, turned), arguments.values.get("dtype"))
    shape = (state.extent(source, 1), state.extent(source, 0))
    pending = results.reshaped(state, results.like(state, source, None, {}), shape)
    return _kept(state, "load_transpose2d", arguments, pending, source.text)


def store(state: State, arguments: Arguments) -> Value:
    arguments.require_only("dst", "value", "mask")
    dst, value = arguments.tile("dst"), arguments.value("value")
    if is_number(value):
        filled = results.like(state, dst, "memset", {"value": arguments.text("value")})
        value = results.as_tile(state, filled)
    given = results.as_tile(state, value)
    tile = results.fitted(state, results.in_sbuf(state, given), dst)
    can_stay = state.shop.can_call(arguments.name)
    if can_stay and "mask" not in arguments.values:
        arguments.values["value"] = tile
        return state.plain(arguments.as_written())
    tile = results.named(state, tile)
    window = window_of(state, arguments.mask)
    into, source = shortened(state, dst, window).text, shortened(state, tile, window).text
    line = state.inline("store", into, value=source) or call_text(state.nisa("dma_copy"), dst=into, src=source)
    results.guarded(state, window.conditions, line)
    return state.plain("")


def copy(state: State, arguments: Arguments) -> Value:
    param = "src" if "src" in arguments.values else "x"
    arguments.require_only(param, "dtype", "mask")
    source = arguments.tile(param)
    pending = _kept(state, "copy", arguments, results.copied(state, source), source.text)
    # In some releases `nl.copy` leaves its result in the memory of its input.
    return pending if source.buffer == "sbuf" else replace(pending, inline=None)


def transpose(state: State, arguments: Arguments) -> Value:
    arguments.require_only("x", "dtype")
    pending = transposed(state, arguments.tile("x"))
    if not arguments.has("dtype"):
        return pending
    return cast(state, results.copied(state, results.as_tile(state, pending)), arguments.value("dtype"))


def multiply_matrices(state: State, arguments: Arguments) -> Value:
    arguments.require_only("x", "y", "transpose_x", "mask")
    left, right = arguments.tile("x"), arguments.tile("y")
    if not arguments.flag("transpose_x"):
        left = results.as_tile(state, transposed(state, left))
    return matmul(state, left, right, arguments.mask)


def broadcast_to(state: State, arguments: Arguments) -> Value:
    tile = arguments.tile("src" if "src" in arguments.values else "x")
    arguments.require_only("src", "x", "shape")
    return broadcast(state, tile, arguments.plain("shape"))


def broadcast(state: State, tile: Tile, shape: Plain) -> Tile:
    sizes = tuple(item.size for item in shape.items or () if isinstance(item, Plain))
    return results.broadcast(state, tile, sizes or (shape.shape_of.shape if shape.shape_of else None), shape.text)


def where(state: State, arguments: Arguments) -> Value:
    arguments.require_only("condition", "x", "y", "dtype", "mask")
    condition, chosen = arguments.tile("condition"), arguments.tile("x")
    other = arguments.plain("y") if is_number(arguments.value("y")) else arguments.tile("y")
    tiles = [tile for tile in (condition, chosen, other) if isinstance(tile, Tile)]
    if any(results.is_smaller(first, second) for first in tiles for second in tiles):
        raise Obstacle("`nl.where` does not broadcast any more.", "broadcast")
    pending = results.like(state, chosen, None, {str(place): tile for place, tile in enumerate(tiles)})
    pending = promoted(state, pending, chosen, other) if isinstance(other, Tile) else pending
    options = {} if pending.result.dtype == chosen.dtype else {"dtype": pending.dtype_text}
    return _kept(state, "where", arguments, pending, condition.text, chosen.text, other.text, **options)


def softmax(state: State, arguments: Arguments) -> Value:
    arguments.require_only("x", "axis", "dtype", "mask")
    tile = arguments.tile("x")
    if tile.masked - {0}:
        raise Obstacle(f"This reduces elements of `{tile.text}` that a mask left unwritten.", "mask")
    pending = results.like(state, tile, None, {"x": tile})
    return _kept(state, "softmax", arguments, pending, tile.text, axis=arguments.text("axis"))


def shared_constant(state: State, arguments: Arguments) -> Value:
    text, dtype = arguments.as_written(), state.unique()
    params = {param.name for param in getattr(state.shop.api.symbols.get(arguments.name), "params", None) or ()}
    if arguments.has("dtype") and "dtype" not in params:
        raise Obstacle("`nl.shared_constant` takes its type from the array now, so cast that.", "shared_constant")
    if arguments.has("dtype"):
        dtype = dtype_of(arguments.plain("dtype"))
    return Tile(text, state.unique(), dtype, None, "hbm", is_contiguous=True)


SPECIAL = {
    "load": load,
    "load_transpose2d": load_transpose2d,
    "store": store,
    "copy": copy,
    "transpose": transpose,
    "matmul": multiply_matrices,
    "broadcast_to": broadcast_to,
    "where": where,
    "softmax": softmax,
    "shared_constant": shared_constant,
}
