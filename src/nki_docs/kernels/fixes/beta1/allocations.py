"""`nl.ndarray` and its kin: `par_dim` goes, and block dimensions become lists of tiles."""

import ast
from dataclasses import replace

from nki_docs.kernels.fixes.beta1.arguments import Arguments
from nki_docs.kernels.fixes.beta1.arithmetic import dtype_of
from nki_docs.kernels.fixes.beta1.state import State
from nki_docs.kernels.fixes.beta1.values import Blocks, Buffer, Obstacle, Plain, Sum, Tile, Value
from nki_docs.kernels.fixes.layout import call_text, tuple_text
from nki_docs.kernels.fixes.workshop import PARTITION_MARK

_LAZY = "lazy_initialization"  # put off the zeros until their first use, which changes no result
_BUFFERS: dict[str, Buffer] = {"sbuf": "sbuf", "psum": "psum", "hbm": "hbm", "private_hbm": "hbm", "shared_hbm": "hbm"}


def allocate(state: State, function: str, arguments: Arguments) -> Value:
    shape, buffer = arguments.plain("shape"), _buffer(state, arguments)
    sizes = [item for item in shape.items or () if isinstance(item, Plain)]
    tile = Tile("", state.unique(), dtype_of(arguments.plain("dtype")), None, buffer, is_contiguous=True)
    if sizes and len(sizes) == len(shape.items or ()):
        tile = replace(tile, shape=tuple(item.size for item in sizes))
    elif shape.shape_of:
        tile = replace(tile, shape=shape.shape_of.shape, identity=shape.shape_of.identity)
    if buffer == "psum":
        tile = replace(tile, sum=_sum(state, function, arguments.node))
        if function == "zeros" and arguments.node in state.started_sums:
            function = "ndarray"
    arguments.require_only("shape", "dtype", "buffer", "name", "fill_value", "address", _LAZY)
    depth = next((place for place, item in enumerate(sizes) if item.ref == PARTITION_MARK), 0)
    if depth and buffer != "hbm":
        return _blocks(state, function, arguments, tile, sizes, depth)
    if function == "ndarray" or state.shop.can_call(f"nki.language.{function}"):
        if _LAZY in arguments.values:
            keywords = {key: arguments.text(key) for key in arguments.values if key not in ("shape", _LAZY)}
            return replace(tile, text=call_text(state.nl(function), shape.text, **keywords))
        is_renamed = not arguments.name.endswith(f".{function}")
        return replace(tile, text=arguments.as_written(state.nl(function) if is_renamed else None))
    name = state.fresh("filled")
    _fill(state, function, arguments, name, shape.text)
    return replace(tile, text=name)


def _buffer(state: State, arguments: Arguments) -> Buffer | None:
    if not arguments.has("buffer"):
        return "sbuf"
    value = arguments.plain("buffer")
    buffer = _BUFFERS.get((value.ref or "").removeprefix("nki.language."))
    if buffer is None and (state.is_beta1 or isinstance(arguments.nodes["buffer"], ast.Call)):
        reason = f"`{value.text[:60]}` is not plainly `nl.sbuf`, `nl.psum` or HBM, and allocators are gone."
        raise Obstacle(reason, "allocator")
    return buffer


def _sum(state: State, function: str, node: ast.AST) -> Sum:
    found = Sum(node, len(state.frames), is_zeroed=function == "zeros")
    found.is_written_otherwise = function not in ("zeros", "ndarray")
    state.sums.append(found)
    return found


def _fill(state: State, function: str, arguments: Arguments, name: str, shape: str, indent: str = "") -> None:
    """Allocates one tile under `name`, and sets it as `function` would."""
    keywords = {key: arguments.plain(key).text for key in ("dtype", "buffer") if arguments.has(key)}
    state.emit(f"{indent}{name} = {call_text(state.nl('ndarray'), shape, **keywords)}")
    value = arguments.plain("fill_value").text if function == "full" else str(int(function == "ones"))
    state.emit(indent + call_text(state.nisa("memset"), dst=name, value=value))


def _blocks(state: State, function: str, arguments: Arguments, tile: Tile, sizes: list[Plain], depth: int) -> Blocks:
    name = arguments.target
    if name is None or name in {node.id for node in ast.walk(arguments.node) if isinstance(node, ast.Name)}:
        raise Obstacle("A tensor with block dimensions must be assigned to a variable of its own.", "blocks")
    holder = name
    state.emit(f"{name} = []")
    for level, size in enumerate(sizes[:depth]):
        counter = state.fresh("block")
        state.emit(f"{state.step * level}for {counter} in range({state.written(size.size)}):")
        if level < depth - 1:
            state.emit(f"{state.step * (level + 1)}{holder}.append([])")
            holder += f"[{counter}]"
    shape, indent = tuple_text([state.written(size.size) for size in sizes[depth:]]), state.step * depth
    if function in ("ndarray", "zeros"):
        keywords = {key: arguments.plain(key).text for key in ("dtype", "buffer") if arguments.has(key)}
        one = call_text(state.nl(function), shape, **keywords)
    else:
        one = state.fresh("filled")
        _fill(state, function, arguments, one, shape, indent)
    state.emit(f"{indent}{holder}.append({one})")
    return Blocks(name, depth, replace(tile, shape=tuple(size.size for size in sizes[depth:])))
