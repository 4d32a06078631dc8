"""Arithmetic that Python does while it traces a kernel."""

import ast

from nki_docs.kernels.fixes.beta1.sizes import ONE, Size
from nki_docs.kernels.fixes.beta1.state import State
from nki_docs.kernels.fixes.beta1.values import Kind, Plain

_WHOLE = ("math.ceil", "math.floor", "int", "len")
_CHOOSING = ("min", "max", "abs")


def kind_of(*operands: Plain) -> Kind:
    kinds = {operand.kind for operand in operands}
    ranking: tuple[Kind, ...] = ("unknown", "float", "host", "int")
    return next((kind for kind in ranking if kind in kinds), "host")


def derived(text: str, function: str, operands: list[Plain], kind: Kind) -> Plain:
    """The result of a function of numbers, equal to any other result of it for the same numbers."""
    identity = f"{function}({', '.join(operand.size.identity for operand in operands)})"
    stamps = frozenset().union(*(operand.size.stamps for operand in operands))
    return Plain(text, Size.unknown(text, identity, stamps), kind)


def constant(state: State, text: str, value: object) -> Plain:
    if type(value) is int:
        return Plain(text, Size.of(value), "int")
    return state.plain(text, "float" if isinstance(value, float) else "host")


def calculated(state: State, text: str, op: ast.operator, left: Plain, right: Plain) -> Plain:
    kind, a, b = kind_of(left, right), left.size, right.size
    if left.items is not None or right.items is not None or left.shape_of or right.shape_of:
        return state.plain(text)
    if isinstance(op, ast.Add | ast.Sub | ast.Mult):
        size = a * b if isinstance(op, ast.Mult) else a + (b if isinstance(op, ast.Add) else -b)
        return Plain(text, Size(size.shown, size.value, a.stamps | b.stamps, text), kind)
    result = derived(text, type(op).__name__, [left, right], kind)
    if isinstance(op, ast.Div):
        state.quotients[result.size.identity] = (a, b)
        return Plain(text, result.size, "unknown" if kind == "unknown" else "float")
    if isinstance(op, ast.FloorDiv):
        if a.constant is not None and b.constant:
            return Plain(text, Size.of(a.constant // b.constant).named(text, result.size.stamps), kind)
        state.ceilings[result.size.identity] = (a - b + ONE, b)
    return result


def called(state: State, text: str, function: str, operands: list[Plain]) -> Plain | None:
    """For the built-in functions that sizes are computed with."""
    if function not in _WHOLE + _CHOOSING:
        return None
    result = derived(text, function, operands, "int" if function in _WHOLE else kind_of(*operands))
    if function == "math.ceil" and operands and (quotient := state.quotients.get(operands[0].size.identity)):
        state.ceilings[result.size.identity] = quotient
    return result
