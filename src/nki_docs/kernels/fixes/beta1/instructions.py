"""Calls of `nki.isa` in their Beta 1 form."""

from dataclasses import replace

from nki_docs.kernels.fixes.beta1 import results
from nki_docs.kernels.fixes.beta1.arguments import Arguments
from nki_docs.kernels.fixes.beta1.arithmetic import cast, dtype_of, is_number, promoted
from nki_docs.kernels.fixes.beta1.indices import as_index, as_mask
from nki_docs.kernels.fixes.beta1.masks import masked_axes
from nki_docs.kernels.fixes.beta1.matmuls import matmul, transposed
from nki_docs.kernels.fixes.beta1.reductions import reduction
from nki_docs.kernels.fixes.beta1.sizes import ONE, ZERO, Shape, Size, differ
from nki_docs.kernels.fixes.beta1.state import State
from nki_docs.kernels.fixes.beta1.values import Index, Obstacle, Pending, Plain, Tile
from nki_docs.kernels.fixes.recipes import Instruction

_GONE = ("mask", "dtype")


def returning(state: State, name: str, arguments: Arguments) -> Pending:
    """An instruction that returned its result."""
    if name == "nc_matmul":
        operands = arguments.tile("stationary"), arguments.tile("moving")
        pending = matmul(state, *operands, arguments.mask, arguments.flag("is_transpose"))
        return replace(pending, options=_options(state, name, arguments, "stationary", "moving"))
    if name in ("memset", "iota"):
        pending = _generated(state, name, arguments)
    elif name == "tensor_reduce":
        pending = reduction(state, arguments, "data", _operator(state, arguments.plain("op")))
        pending = replace(pending, options=_options(state, name, arguments, "op", "data", "axis", "keepdims"))
    elif name == "nc_transpose":
        on_vector = arguments.has("engine") and "vector" in (arguments.plain("engine").ref or "")
        pending = transposed(state, arguments.tile("data"), on_vector)
        if masked_axes(arguments.mask):
            raise Obstacle("A mask on a transpose is not ported.", "mask")
        pending = replace(pending, options=_options(state, name, arguments, "data"), mask=arguments.mask)
        if not arguments.has("dtype") or dtype_of(arguments.plain("dtype")) == pending.result.dtype:
            return pending
        pending = results.copied(state, results.as_tile(state, pending))
    elif row := state.shop.recipes.instructions.get(arguments.name):
        pending = _by_row(state, name, row, arguments)
    else:
        raise Obstacle(f"The shape of what `nisa.{name}` returned is not known here.", "dst")
    return replace(cast(state, pending, arguments.values.get("dtype")), mask=arguments.mask)


def _operator(state: State, value: Plain) -> str:
    new = state.shop.recipes.operators.get(value.ref or "")
    return state.shop.imports.spell(new) if new else value.text


def _options(state: State, name: str, arguments: Arguments, *handled: str) -> dict[str, str]:
    """The other arguments, which the instruction must still take."""
    params = [param.name for param in state.shop.api.symbols[f"nki.isa.{name}"].params or ()]
    arguments.require_only(*params, *handled, *_GONE)
    rest = [param for param in arguments.values if param in params and param not in handled]
    values = {param: arguments.values[param] for param in rest}
    return {
        param: _operator(state, value) if isinstance(value, Plain) else arguments.text(param)
        for param, value in values.items()
    }


def _operands(state: State, name: str, row: Instruction, arguments: Arguments) -> dict[str, str | Tile]:
    """Every argument in its order. Those that are tiles are moved to where the instruction can read them."""
    tiles: dict[str, Tile] = {}
    is_bitwise = any("bitwise" in str(value.ref) or "shift" in str(value.ref) for value in _plain(arguments))
    for param, value in list(arguments.values.items()):
        if param in _GONE or not (isinstance(value, Tile | Pending) or (param in row.tiles and not is_number(value))):
            continue
        tile = arguments.tile(param)
        if tile.sum and param in ("dst", "reduce_res"):
            tile.sum.is_written_otherwise = True
        reads_psum_already = any(other.buffer == "psum" for other in tiles.values())
        if param in row.float32 and not is_bitwise:
            tile = results.as_float32(state, tile)
        if param in row.tiles and (reads_psum_already or not results.accepts_psum(state, name, param)):
            tile = results.in_sbuf(state, tile)
        tiles[param] = tile
    options = _options(state, name, arguments, *tiles, "pred")
    return {param: tiles.get(param) or options[param] for param in arguments.values if param in tiles | options}


def _plain(arguments: Arguments) -> list[Plain]:
    return [value for value in arguments.values.values() if isinstance(value, Plain)]


def _by_row(state: State, name: str, row: Instruction, arguments: Arguments) -> Pending:
    operands = _operands(state, name, row, arguments)
    tiles = {param: tile for param in row.tiles if isinstance(tile := operands.get(param), Tile)}
    if not tiles:
        raise Obstacle(f"`nisa.{name}` is given no tile.")
    first = next(iter(tiles.values()))
    if row.result == "widest":
        first = next((tile for tile in tiles.values() if results.is_smaller(first, tile)), first)
        operands |= {param: results.named(state, results.matched(state, tile, first)) for param, tile in tiles.items()}
    sums_rows = arguments.has("reduce_res") or arguments.has("reduce_op") or row.result == "reduced"
    _require_written(tiles, arguments, sums_rows, row.result == "partitions")
    if name == "affine_select":
        margins = as_mask(arguments.value("pred")).margins
        if len(margins) != 1 or first.shape is None or arguments.mask:
            raise Obstacle("Only one comparison, on a tile of known shape, becomes a pattern.", "pred")
        margin = replace(margins[0], offset=margins[0].offset - ONE)
        operands = {**_pattern(state, margin, first.shape), **operands, "cmp_op": state.nl("greater_equal")}
    if name == "range_select" and "reduce_cmd" not in operands:  # its default changed
        operands["reduce_cmd"] = state.nisa("reduce_cmd.idle")
    pending = results.like(state, first, name, operands)
    if row.result == "widest" and len(tiles) == 2:
        pending = promoted(state, pending, *tiles.values())
    elif row.result == "reduced":
        shape = (state.extent(first, 0), Size.of(row.columns or 1))
        pending = results.reshaped(state, replace(pending, reduced=1), shape)
    elif row.result == "partitions":
        if first.shape is None or masked_axes(arguments.mask):
            raise Obstacle("A reduction across partitions is ported only for a known shape, with no mask.", "mask")
        pending = results.reshaped(state, pending, (ONE, *state.shape_of(first, len(first.shape))[1:]))
    return results.typed(state, pending, row.dtype) if row.dtype else pending


def _require_written(tiles: dict[str, Tile], arguments: Arguments, along_rows: bool, across_rows: bool) -> None:
    for tile in tiles.values():
        unwritten = tile.masked - masked_axes(arguments.mask)
        if (along_rows and unwritten - {0}) or (across_rows and 0 in unwritten):
            raise Obstacle(f"This reduces elements of `{tile.text}` that a mask left unwritten.", "mask")


def _pattern(state: State, index: Index, shape: Shape) -> dict[str, str]:
    """An index expression, as `iota` and `affine_select` take it."""
    steps = [ZERO] * len(shape)
    for axis, step in index.steps:
        if index.rank != len(shape) or differ(axis.size, shape[axis.position]):
            raise Obstacle("The axes of this expression are not those of the tile.", "pred")
        steps[axis.position] = step
    pairs = [f"[{state.written(step)}, {state.written(size)}]" for step, size in zip(steps, shape, strict=True)]
    return {
        "pattern": f"[{', '.join(pairs[1:])}]",
        "offset": state.written(index.offset),
        "channel_multiplier": state.written(steps[0]),
    }


def _generated(state: State, name: str, arguments: Arguments) -> Pending:
    """`memset` and `iota` read no tile."""
    result = Tile("", state.unique(), dtype_of(arguments.plain("dtype")), None, "sbuf", is_contiguous=True)
    if name == "memset":
        shape = arguments.plain("shape")
        sizes = tuple(item.size for item in shape.items or () if isinstance(item, Plain))
        options = _options(state, name, arguments, "shape")
        return Pending(name, {}, replace(result, shape=sizes or None), shape.text, "", options=options)
    index = as_index(arguments.value("expr"))
    if not index.rank or index.rank < 2 or masked_axes(arguments.mask):
        raise Obstacle("Only an expression with a partition axis and a free axis becomes a pattern.", "expr")
    lengths = {axis.position: axis.size for axis, _ in index.steps}
    sizes = tuple(lengths.get(place, ONE) for place in range(index.rank))
    options = _pattern(state, index, sizes)
    return Pending(name, {}, replace(result, shape=sizes), state.tuple_of(sizes), "", options=options)


def in_place(state: State, name: str, arguments: Arguments) -> None:
    """An instruction that always had a `dst`, though not always first."""
    operands = _operands(state, name, Instruction(tiles=[]), arguments)
    dst = results.as_tile(state, arguments.value("dst"))
    operands.pop("dst")
    if name == "dma_copy" and isinstance(source := operands["src"], Tile):
        operands["src"] = results.in_sbuf(state, source)
    if arguments.mask and any(isinstance(operands.get(param), str) for param in ("src", "predicate", "on_true")):
        raise Obstacle("The shape of a masked operand is not known here.", "mask")
    if arguments.has("dtype") and dtype_of(arguments.plain("dtype")) != dst.dtype:
        raise Obstacle(f"`dtype` of `nisa.{name}` may differ from the type of `dst`.", "dtype")
    results.issue(state, Pending(name, operands, dst, "", "", mask=arguments.mask), dst)
