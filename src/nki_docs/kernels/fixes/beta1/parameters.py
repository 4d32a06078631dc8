"""What a function's own text shows its parameters to be."""

import ast

from nki_docs.kernels.fixes.beta1.state import State
from nki_docs.kernels.fixes.beta1.values import Kind, Tile
from nki_docs.kernels.fixes.code import Patch
from nki_docs.kernels.fixes.workshop import Workshop
from nki_docs.records.names import TENSOR_CLASS

_TENSOR_ATTRIBUTES = ("shape", "dtype", "reshape", "view", "broadcast_to", "ap")
_MOVES = {"nki.language.load": "src", "nki.language.load_transpose2d": "src", "nki.language.store": "dst"}
_KINDS: dict[str, Kind] = {"int": "int", "bool": "int", "float": "float"}


def _root(node: ast.AST | None) -> str | None:
    """`x` of `x.reshape(shape)[0]`, but not of `x.weights[0]`."""
    while isinstance(node, ast.Subscript) or (isinstance(node, ast.Call) and _is_tensor_use(node.func)):
        node = getattr(getattr(node, "func", node), "value", None)
    return node.id if isinstance(node, ast.Name) else None


def _in_hbm(shop: Workshop, nodes: list[ast.AST]) -> set[str | None]:
    """The names that are loaded from or stored to."""
    found = set()
    for node in nodes:
        if isinstance(node, ast.Call) and (ref := shop.imports.resolve(node.func)) and ref.name in _MOVES:
            keywords = {keyword.arg: keyword.value for keyword in node.keywords}
            found.add(_root(node.args[0] if node.args else keywords.get(_MOVES[ref.name])))
    return found


def _is_tensor_use(node: ast.AST) -> bool:
    if isinstance(node, ast.Attribute):
        return node.attr in _TENSOR_ATTRIBUTES
    is_ellipsis = isinstance(node, ast.Subscript) and getattr(node.slice, "value", None) is Ellipsis
    return is_ellipsis or (isinstance(node, ast.Subscript) and isinstance(node.slice, ast.Tuple))


def _is_entry(shop: Workshop, function: ast.FunctionDef, nodes: list[ast.AST]) -> bool:
    """Whether its arguments come from the host: it is a kernel, it makes its own output, and no kernel calls it."""
    refs = [shop.imports.resolve(getattr(item, "func", item)) for item in function.decorator_list]
    if not any(ref and (ref.package or ref.name.endswith("nki_jit")) for ref in refs):
        return False
    if not any(isinstance(node, ast.Attribute) and node.attr.endswith("hbm") for node in nodes):
        return False
    return not is_called_by_kernel(shop, function)


def is_called_by_kernel(shop: Workshop, function: ast.FunctionDef) -> bool:
    callers = [shop.code.enclosing(node, ast.FunctionDef) for node in shop.code.names.get(function.name, ())]
    return any(caller and caller.decorator_list for caller in callers)


def bind_parameters(state: State, function: ast.FunctionDef) -> None:
    kinds, spec = (ast.Call, ast.Attribute, ast.Subscript), function.args
    nodes: list[ast.AST] = [node for node in state.shop.code.within(function) if type(node) in kinds]
    in_hbm, is_entry = _in_hbm(state.shop, nodes), _is_entry(state.shop, function, nodes)
    owners = [getattr(node, "value", None) for node in nodes if _is_tensor_use(node)]
    tensors = in_hbm | {owner.id for owner in owners if isinstance(owner, ast.Name)}
    positional = [*spec.posonlyargs, *spec.args]
    defaults = dict(zip(reversed(positional), reversed(spec.defaults), strict=False))
    for param in (*positional, *spec.kwonlyargs, *filter(None, (spec.vararg, spec.kwarg))):
        name = param.arg
        if name in tensors and param not in (spec.vararg, spec.kwarg):
            identity = state.unique()
            is_hbm = is_entry or name in in_hbm
            state.bind(name, Tile(name, identity, identity, None, "hbm" if is_hbm else None, is_contiguous=is_entry))
            continue
        hint = ast.unparse(param.annotation) if param.annotation else ""
        default = type(getattr(defaults.get(param), "value", None)).__name__
        # An integer default does not stop a caller from passing a float.
        fallback: Kind = "host" if is_entry or default in _KINDS else "unknown"
        state.bind(name, state.plain(name, _KINDS.get(hint, fallback)))


def tensor_annotations(state: State, function: ast.FunctionDef) -> list[Patch]:
    """Python evaluates `x: nki.tensor` as it defines the function, and that name is gone."""
    shop, spec, patches = state.shop, function.args, []
    hints = [function.returns, *(param.annotation for param in (*spec.posonlyargs, *spec.args, *spec.kwonlyargs))]
    for node in (node for hint in hints if hint for node in ast.walk(hint)):
        ref = shop.imports.resolve(node)
        if ref and ref.name == "nki.tensor" and not shop.has(ref.name):
            text = shop.imports.spell(TENSOR_CLASS) if TENSOR_CLASS in shop.api.symbols else '"tensor"'
            patches.append(shop.code.replace(node, text))
    return patches
