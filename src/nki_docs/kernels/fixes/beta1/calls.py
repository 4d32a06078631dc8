"""Finds what a call is of, and hands it to the code that ports it."""

import ast
from dataclasses import replace

from nki_docs.kernels.fixes.beta1 import indices, instructions, language, results, scalars
from nki_docs.kernels.fixes.beta1.allocations import allocate
from nki_docs.kernels.fixes.beta1.arguments import Arguments, text_of
from nki_docs.kernels.fixes.beta1.arithmetic import cast
from nki_docs.kernels.fixes.beta1.state import State
from nki_docs.kernels.fixes.beta1.subscripts import RANGE
from nki_docs.kernels.fixes.beta1.values import Obstacle, Pending, Plain, Tile, Value
from nki_docs.kernels.fixes.layout import as_operand
from nki_docs.kernels.fixes.workshop import PARTITION_MARK
from nki_docs.kernels.rules.call import positional_names
from nki_docs.kernels.rules.operands import OLD, Ref
from nki_docs.records.names import abbreviated

Given = list[tuple[str | None, ast.expr, Value]]  # each argument: its keyword, its node and its value
_ALLOCATORS = ("ndarray", "zeros", "ones", "full")
_GRID_QUERIES = ("program_id", "num_programs", "program_ndim")
_HOST_RESULTS = ("affine_range", "sequential_range", "static_range", "get_nc_version")


def _bound(state: State, name: str, params: list[str], node: ast.Call, given: Given, target: str | None) -> Arguments:
    is_unpacked = any(isinstance(item, ast.Starred) for item in node.args) or any(not k.arg for k in node.keywords)
    if is_unpacked or len(node.args) > len(params):
        raise Obstacle(f"The arguments of `{abbreviated(name)}` cannot be matched to its parameters.")
    named = {keyword or params[place]: (item, value) for place, (keyword, item, value) in enumerate(given)}
    if len(named) != len(given):
        raise Obstacle(f"`{abbreviated(name)}` gets an argument twice.")
    return Arguments(state, name, node, named, target)


def is_beta1_form(state: State, ref: Ref, node: ast.Call, is_used: bool) -> bool:
    """Whether a call of an instruction that now takes `dst` first lacks it."""
    symbol = state.shop.api.symbols.get(ref.name)
    keywords = {keyword.arg for keyword in node.keywords}
    if symbol is None or "dst" in keywords or positional_names(symbol)[:1] != ["dst"]:
        return False
    params = [param for param in symbol.params or () if param.name[0] != "*"]
    by_position = {param.name for param in params[: len(node.args)]}
    is_missing = any(param.default is None and param.name not in by_position | keywords for param in params)
    return is_missing or bool(by_position & keywords) or (is_used and state.is_beta1) or "dtype" in keywords


def nki_call(state: State, ref: Ref, node: ast.Call, given: Given, target: str | None, is_used: bool) -> Value:
    module, _, name = ref.name.rpartition(".")
    plains = [value for _, _, value in given if isinstance(value, Plain)]
    if len(plains) == len(node.args) == len(given) and given:
        if ref.name == "nki.language.arange":
            return indices.arange([value.size for value in plains])
        if ref.name == PARTITION_MARK:
            is_bare = isinstance(node.args[0], ast.Name | ast.Constant)
            in_shape = isinstance(state.shop.code.parents.get(node), ast.Tuple | ast.List)
            text = plains[0].text if is_bare or in_shape else as_operand(plains[0].text)
            return replace(plains[0], text=text, ref=PARTITION_MARK)
        if ref.name == RANGE and len(plains) == 2:
            return replace(state.plain(_spliced(state, node, given)), ref=RANGE, items=tuple(plains))
    if name in _GRID_QUERIES and state.is_beta1 and not state.accepts(node):
        reason = "A Beta 1 launch grid may have any size, and a grid is now the cores alone. Loop over the tiles."
        raise Obstacle(reason, "spmd", silent=True)
    if ported := _ported(state, ref, node, given, target, is_used):
        return ported
    keywords = {keyword.arg for keyword in node.keywords}
    if not state.shop.has(ref.name) or state.shop.api.event(ref.name, "not_callable"):
        if state.is_beta1:
            raise Obstacle(f"`{abbreviated(ref.name)}` has no counterpart that a program could put in.", ref.name)
    elif "mask" in keywords:
        raise Obstacle(f"A mask on `{abbreviated(ref.name)}` is not ported.", "mask")
    if any(isinstance(value, Tile) and value.masked - {0} for _, _, value in given) and module == "nki.language":
        raise Obstacle(f"`{abbreviated(ref.name)}` reads elements that a mask left unwritten.", "mask")
    text = _spliced(state, node, given)
    if name in _GRID_QUERIES:
        return state.plain(text, "int")
    return state.plain(text, "host" if name in _HOST_RESULTS else "unknown")


def _ported(state: State, ref: Ref, node: ast.Call, given: Given, target: str | None, is_used: bool) -> Value | None:
    module, _, name = ref.name.rpartition(".")
    params = state.shop.beta1_parameters(ref.name)
    if params is None:
        return None
    if module == "nki.isa" and "dst" in params:
        return _in_place(state, ref, params, node, given)
    if module == "nki.isa":
        if not is_beta1_form(state, ref, node, is_used):
            return None
        if not is_used and ref.package != OLD and not state.is_beta1:
            raise Obstacle(f"The result of `nisa.{name}` goes nowhere, so its `dst` cannot be told.", "dst")
        return instructions.returning(state, name, _bound(state, ref.name, params, node, given, target))
    function = state.shop.recipes.functions.get(ref.name)
    if module != "nki.language" or not (name in _ALLOCATORS or name in language.SPECIAL or function):
        return None
    if name in _ALLOCATORS:
        params = [*params, "address"]
    arguments = _bound(state, ref.name, params, node, given, target)
    if name in _ALLOCATORS:
        return allocate(state, name, arguments)
    is_current = not state.is_beta1 and "mask" not in arguments.values and name != "shared_constant"
    if is_current and state.shop.can_call(ref.name):
        return _current(state, name, arguments)
    return language.computed(state, name, function, arguments) if function else language.SPECIAL[name](state, arguments)


def _current(state: State, name: str, arguments: Arguments) -> Value:
    """A call that is right as it stands."""
    text = arguments.as_written()
    if name == "store":
        return state.plain(text)
    tile = Tile(text, state.unique(), state.unique(), buffer="psum" if name in ("matmul", "transpose") else "sbuf")
    source = arguments.values.get("src")
    if name == "load" and isinstance(source, Tile):
        dtype = tile.dtype if arguments.has("dtype") else source.dtype
        return replace(tile, shape=source.shape, identity=source.identity, dtype=dtype)
    return tile


def _in_place(state: State, ref: Ref, params: list[str], node: ast.Call, given: Given) -> Value | None:
    name = ref.name.rpartition(".")[2]
    if node.args and ref.package != OLD:
        if state.is_beta1 and name == "nc_stream_shuffle":
            raise Obstacle("`src` and `dst` changed places, so pass them by keyword.", "nc_stream_shuffle")
        return None
    is_changed = bool(node.args) or any(keyword in ("mask", "dtype") or "op" in str(keyword) for keyword, *_ in given)
    reads_psum = any(keyword == "src" and getattr(value, "buffer", "") == "psum" for keyword, _, value in given)
    if ref.name not in state.shop.api.symbols or not (is_changed or (name == "dma_copy" and reads_psum)):
        return None
    instructions.in_place(state, name, _bound(state, ref.name, params, node, given, None))
    return state.plain("")


def _spliced(state: State, node: ast.Call, given: Given, receiver: tuple[ast.AST, str] | None = None) -> str:
    parts: list[tuple[ast.AST, str]] = [(item, text_of(state, value)) for _, item, value in given]
    return state.shop.code.spliced(node, [receiver, *parts] if receiver else parts)


def method_call(state: State, tile: Tile, name: str, node: ast.Call, given: Given) -> Value:
    assert isinstance(node.func, ast.Attribute)
    first = given[0][2] if len(given) == 1 else None
    if name == "broadcast_to" and isinstance(first, Plain):
        return language.broadcast(state, tile, first)
    if name == "astype" and isinstance(first, Plain):
        return cast(state, results.copied(state, results.named(state, tile)), first)
    if not state.shop.has(f"nki.language.NkiTensor.{name}") or tile.masked:
        raise Obstacle(f"The method `{name}` of a tensor is not ported here.", "nki.tensor")
    text = _spliced(state, node, given, (node.func.value, as_operand(tile.text)))
    view = Tile(text, state.unique(), tile.dtype, None, tile.buffer, sum=tile.sum, stamps=tile.stamps)
    if name == "reshape" and isinstance(first, Plain):
        sizes = tuple(item.size for item in first.items or () if isinstance(item, Plain))
        shape = sizes if sizes and all(size.constant != -1 for size in sizes) else None
        return replace(view, shape=shape, is_contiguous=tile.is_contiguous, stamps=tile.stamps | first.size.stamps)
    return replace(view, dtype=state.unique()) if name in ("view", "ap") else view


def other_call(state: State, function: Plain, node: ast.Call, given: Given) -> Value:
    """A built-in, or a function that is not followed."""
    for _, _, value in given:
        if isinstance(value, Tile | Pending) and (value if isinstance(value, Tile) else value.result).masked - {0}:
            raise Obstacle("This hands on a tile of which a mask left columns unwritten.", "mask")
    text = _spliced(state, node, given, (node.func, function.text))
    plains = [value for _, _, value in given if isinstance(value, Plain)]
    name = function.ref or function.text
    if len(plains) == len(node.args) == len(given):
        if name == "slice" and len(plains) == 2 and "None" not in (plains[0].text, plains[1].text):
            length = replace(plains[1], size=plains[1].size - plains[0].size)
            return replace(state.plain(text), ref=RANGE, items=(plains[0], length))
        if name in ("tuple", "list") and len(plains) == 1:
            return replace(plains[0], text=text)
        if result := scalars.called(state, text, name, plains):
            return result
    is_host = name in ("range", "float", "bool", "enumerate") or name.startswith(("math.", "numpy."))
    return state.plain(text, "host" if is_host else "unknown", frozenset().union(*(p.size.stamps for p in plains)))
