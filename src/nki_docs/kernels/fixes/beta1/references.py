"""Imported names that a kernel uses as values."""

import ast

from nki_docs.kernels.fixes.beta1.sizes import Size
from nki_docs.kernels.fixes.beta1.state import State
from nki_docs.kernels.fixes.beta1.values import Obstacle, Plain
from nki_docs.kernels.fixes.layout import as_operand
from nki_docs.kernels.rules.operands import Ref
from nki_docs.records.names import abbreviated

_TYPE_WORDS = ("float", "bfloat", "tfloat", "int", "uint", "bool")


def imported(state: State, node: ast.expr) -> Ref | None:
    """What a dotted name stands for, unless a variable hides the import."""
    root = node
    while isinstance(root, ast.Attribute):
        root = root.value
    if not isinstance(root, ast.Name) or root.id in state.names:
        return None
    ref = state.shop.imports.resolve(node)
    return ref and ref._replace(name=state.shop.api.canonical(ref.name))


def reference(state: State, node: ast.expr, ref: Ref) -> Plain:
    shop, name = state.shop, ref.name
    text = shop.code.of(node)
    if new := shop.recipes.names.get(name):
        if not new.startswith("nki."):
            is_operand = isinstance(shop.code.parents.get(node), ast.BinOp | ast.Attribute)
            return state.plain(as_operand(new) if is_operand else new, "float")
        if not _is_for_numpy(state, node):
            name, text = new, shop.imports.spell(new)
    elif ref.package and state.is_beta1 and not shop.has(name):
        raise Obstacle(f"`{abbreviated(name)}` has no counterpart that a program could put in.", name)
    if ref.package and (number := shop.rules.constant(ref)) is not None:
        return Plain(text, Size.of(number).named(text, frozenset()), "int")
    module, _, member = name.rpartition(".")
    dtype = member if module == "nki.language" and member.startswith(_TYPE_WORDS) else None
    return Plain(text, Size.unknown(text, name, frozenset()), ref=name, dtype=dtype)


def _is_for_numpy(state: State, node: ast.expr) -> bool:
    """A type that is given to a function of NumPy, or to a method of its result, stays NumPy's."""
    call = state.shop.code.enclosing(node, ast.Call | ast.stmt)
    if not isinstance(call, ast.Call):
        return False
    functions = [call.func, *(item.func for item in ast.walk(call.func) if isinstance(item, ast.Call))]
    refs = (imported(state, function) for function in functions)
    return any(ref and ref.name.startswith("numpy.") for ref in refs)
