"""Gives results a place: a tile that is allocated for them, or the one that they are assigned into."""

import ast
import re
from dataclasses import replace

from nki_docs.kernels.fixes.beta1.masks import masked_axes, shortened, window_of
from nki_docs.kernels.fixes.beta1.sizes import ONE, Shape, product
from nki_docs.kernels.fixes.beta1.state import State
from nki_docs.kernels.fixes.beta1.values import Blocks, Lost, Mask, Obstacle, Pending, Plain, Tile, Value
from nki_docs.kernels.fixes.layout import as_operand, call_text, on_one_line

MATMUL, TRANSPOSE = "nc_matmul", "nc_transpose"
_VIEW_METHODS = ("reshape", "view", "ap")


def as_tile(state: State, value: Value, name: str | None = None) -> Tile:
    """`name` is the variable that it is about to be assigned to."""
    if isinstance(value, Tile):
        return value
    if isinstance(value, Plain):
        identity = f"?{value.size.identity}"
        return Tile(value.text, identity, identity, stamps=value.size.stamps)
    if not isinstance(value, Pending):
        raise misplaced(value)
    # Rows are independent, so where no instruction can skip some, computing them as well changes none of the others.
    computes_all = value.instruction is None and masked_axes(value.mask) <= {0}
    if value.inline and (not value.mask or computes_all):
        return replace(value.result, text=value.inline, masked=value.result.masked | masked_axes(value.mask))
    if name is None or _mentions(value, name):
        name = state.fresh(f"{name or _stem(value)}_{value.result.buffer}")
    buffer = state.nl(value.result.buffer or "sbuf")
    state.emit(f"{name} = " + call_text(state.nl("ndarray"), value.shape_text, dtype=value.dtype_text, buffer=buffer))
    tile = replace(value.result, text=name, stamps=frozenset())
    issue(state, value, tile)
    return replace(tile, masked=tile.masked | masked_axes(value.mask))


def misplaced(value: Value) -> Obstacle:
    """For a value that exists only in Beta 1, where it is handed on as it is."""
    if isinstance(value, Lost):
        return Obstacle(value.reason, "index")
    if isinstance(value, Blocks):
        return Obstacle(f"`{value.text}` has block dimensions, and is used here without indexing them.", "blocks")
    return Obstacle("An index or mask from `nl.arange` is used here as a value, which no slice can replace.", "index")


def _mentions(pending: Pending, name: str) -> bool:
    texts = [value if isinstance(value, str) else value.text for value in pending.arguments.values()]
    return any(re.search(rf"(?<![\w.]){re.escape(name)}\b", text) for text in texts)


def _stem(pending: Pending) -> str:
    """What to name a result after: its operator, or else its first operand."""
    op = pending.arguments.get("op") or pending.arguments.get("op0")
    if isinstance(op, str) and op.rpartition(".")[2].isidentifier():
        return op.rpartition(".")[2]
    if pending.instruction in (MATMUL, TRANSPOSE):
        return "product" if pending.instruction == MATMUL else "transposed"
    first = next((value.text for value in pending.arguments.values() if isinstance(value, Tile)), "")
    stem = first.partition("[")[0]
    return stem.removesuffix("_psum") if stem.isidentifier() else "tile"


def named(state: State, tile: Tile) -> Tile:
    """The tile under a name, if it is a call, which would run again each time that it is mentioned."""
    if "(" not in tile.text:
        return tile
    node: ast.expr | None = ast.parse(f"({tile.text}\n)", mode="eval").body
    while isinstance(node, ast.Subscript) or getattr(getattr(node, "func", None), "attr", "") in _VIEW_METHODS:
        node = getattr(getattr(node, "func", node), "value", None)
    if isinstance(node, ast.Name | ast.Attribute):
        return tile
    function = getattr(node, "func", None)
    name = state.fresh(f"{getattr(function, 'attr', getattr(function, 'id', 'chosen'))}_tile")
    state.emit(f"{name} = {on_one_line(tile.text)}")
    return replace(tile, text=name, stamps=frozenset(), access=None)


def operand(state: State, value: Value) -> Tile:
    return named(state, as_tile(state, value))


def issue(state: State, pending: Pending, dst: Tile, **options: str) -> None:
    """Writes the instruction, over only what its mask lets through."""
    if pending.instruction is None:
        raise Obstacle("No one instruction of this release does this, with this mask or at all.", "mask")
    window = window_of(state, pending.mask)
    arguments = {"dst": shortened(state, dst, window, pending.reduced).text}
    for name, value in pending.arguments.items():
        arguments[name] = value if isinstance(value, str) else shortened(state, value, window).text
    line = call_text(state.nisa(pending.instruction), **arguments, **pending.options, **options)
    guarded(state, window.conditions, line)


def guarded(state: State, conditions: list[str], line: str) -> None:
    if conditions:
        state.emit(f"if {' and '.join(map(as_operand, conditions) if len(conditions) > 1 else conditions)}:")
    state.emit(state.step * bool(conditions) + line)


def like(state: State, tile: Tile, instruction: str | None, arguments: dict[str, str | Tile]) -> Pending:
    """A result in SBUF with the shape and type of `tile`."""
    shape = (*tile.shape, ONE) if tile.shape and len(tile.shape) == 1 else tile.shape
    masked = frozenset().union(*(value.masked for value in arguments.values() if isinstance(value, Tile)))
    result = Tile("", tile.identity, tile.dtype, shape, "sbuf", is_contiguous=True, masked=masked)
    return Pending(instruction, arguments, result, state.shape_text(tile), state.dtype_text(tile))


def reshaped(state: State, pending: Pending, shape: Shape) -> Pending:
    masked = pending.result.masked & frozenset(range(pending.reduced or len(shape)))
    result = replace(pending.result, shape=shape, identity=state.unique(), masked=masked)
    return replace(pending, result=result, shape_text=state.tuple_of(shape))


def typed(state: State, pending: Pending, dtype: str, text: str | None = None) -> Pending:
    return replace(pending, result=replace(pending.result, dtype=dtype), dtype_text=text or state.nl(dtype))


def copied(state: State, tile: Tile) -> Pending:
    return like(state, tile, "dma_copy" if tile.buffer == "hbm" else "tensor_copy", {"src": tile})


def in_sbuf(state: State, tile: Tile) -> Tile:
    """Beta 1 put in a copy wherever an instruction could not read PSUM."""
    return as_tile(state, copied(state, named(state, tile))) if tile.buffer == "psum" else tile


def as_float32(state: State, tile: Tile) -> Tile:
    if tile.dtype == "float32":
        return tile
    return as_tile(state, typed(state, copied(state, tile), "float32"))


def width(tile: Tile) -> int | None:
    return product(tile.shape[1:]).constant if tile.shape else None


def stretches(tile: Tile, other: Tile) -> bool:
    """Whether Beta 1 would repeat `tile` along an axis to match `other`."""
    if tile.shape is None or other.shape is None:
        return False
    if len(tile.shape) != len(other.shape):
        is_row = tile.shape[0].constant == 1 and other.shape[0].constant != 1 and len(other.shape) > 1
        return is_row or (width(tile) == 1 and width(other) != 1)
    return any(a.constant == 1 and b.constant != 1 for a, b in zip(tile.shape, other.shape, strict=True))


def lacks_rows(tile: Tile, other: Tile) -> bool:
    """A tile of unknown shape may have any number of them."""
    return bool(tile.shape and tile.shape[0].constant == 1 and (not other.shape or other.shape[0].constant != 1))


def is_smaller(tile: Tile, other: Tile) -> bool:
    """Like `stretches`, for two operands of one call, where the shape of `other` may be unknown."""
    if tile.shape and other.shape is None:
        return lacks_rows(tile, other) or width(tile) == 1
    return stretches(tile, other)


def broadcast(state: State, tile: Tile, shape: Shape | None, text: str) -> Tile:
    if shape and tile.shape and len(tile.shape) != len(shape):
        raise Obstacle(f"`{tile.text}` is broadcast to more axes than it has. Reshape it first.", "broadcast")
    inline = state.inline("broadcast_to", tile.text, text)
    if inline is None:
        raise Obstacle(f"`{tile.text}` is broadcast, and this release has no `nl.broadcast_to`.", "broadcast")
    state.is_certain = False
    return Tile(inline, state.unique(), tile.dtype, shape, "sbuf", masked=tile.masked)


def fitted(state: State, tile: Tile, other: Tile) -> Tile:
    """Broadcast to the shape of `other`, if it needs that."""
    return broadcast(state, tile, other.shape, state.shape_text(other)) if stretches(tile, other) else tile


def matched(state: State, tile: Tile, other: Tile) -> Tile:
    """Broadcast to the shape of another operand, if it may need that."""
    return broadcast(state, tile, other.shape, state.shape_text(other)) if is_smaller(tile, other) else tile


def note_write(state: State, dst: Tile, masked: frozenset[int]) -> None:
    """Remembers that a variable's tile now has unwritten or meaningless elements along those axes."""
    root = dst
    while root.access:
        indices = enumerate(root.access.indices)
        masked = frozenset(place for place, index in indices if any(axis.position in masked for axis, _ in index.steps))
        root = root.access.base
    binding = state.names.get(root.text)
    if masked and binding and isinstance(binding.value, Tile):
        value = replace(binding.value, masked=binding.value.masked | masked)
        state.names[root.text] = binding._replace(value=value)


def write(state: State, dst: Tile, value: Value) -> None:
    """`dst[...] = value`."""
    if dst.sum and not (isinstance(value, Pending) and value.instruction == MATMUL and not value.mask):
        dst.sum.is_written_otherwise = True
    if isinstance(value, Plain) and value.kind != "unknown":
        state.emit(call_text(state.nisa("memset"), dst=dst.text, value=value.text))
        return
    if isinstance(value, Pending) and _writes_directly(state, value, dst):
        options = {"accumulate": "False"} if value.instruction == MATMUL else {}
        issue(state, value, dst, **options)
        note_write(state, dst, value.result.masked)
        return
    if dst.sum:
        dst.sum.is_written_otherwise = True
    mask: Mask | None = value.mask if isinstance(value, Pending) else None
    source = as_tile(state, value)
    if dst.buffer == "hbm":
        source = in_sbuf(state, source)
    source = fitted(state, source, dst)
    instruction = "dma_copy" if "hbm" in (dst.buffer, source.buffer) else "tensor_copy"
    if mask and isinstance(value, Pending) and max(masked_axes(mask), default=0) >= (value.reduced or 99):
        raise Obstacle("A mask on a reduced axis is ported only where the result is written directly.", "mask")
    source = named(state, source) if mask else source
    issue(state, Pending(instruction, {"src": source}, dst, "", "", mask=mask), dst)
    note_write(state, dst, source.masked - masked_axes(mask))


def _writes_directly(state: State, pending: Pending, dst: Tile) -> bool:
    result = pending.result
    if pending.instruction is None or dst.buffer == "hbm" or stretches(result, dst):
        return False
    if (pending.is_cast or pending.instruction == TRANSPOSE) and result.dtype != dst.dtype:
        return False
    if pending.instruction == MATMUL:
        # Without `accumulate=False`, a second product into one tile would be added to the first.
        params = state.shop.api.symbols["nki.isa.nc_matmul"].params or ()
        can_overwrite = any(param.name == "accumulate" for param in params)
        return dst.buffer == "psum" and can_overwrite and dst.dtype == result.dtype
    if result.buffer == "psum":
        return dst.buffer == "psum"
    return dst.buffer != "psum" or accepts_psum(state, pending.instruction, "dst")


def accepts_psum(state: State, instruction: str, param: str) -> bool:
    rows = state.shop.api.constraints.get(f"nki.isa.{instruction}", ())
    return not any(row.param == param and row.buffers and "psum" not in row.buffers and not row.when for row in rows)
