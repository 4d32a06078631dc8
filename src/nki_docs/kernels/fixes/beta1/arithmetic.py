"""Operators on tiles, with the broadcasting and the result types that Beta 1 gave them."""

import ast
from dataclasses import replace

from nki_docs.kernels.fixes.beta1 import results
from nki_docs.kernels.fixes.beta1.state import State
from nki_docs.kernels.fixes.beta1.values import Obstacle, Pending, Plain, Tile, Value
from nki_docs.kernels.fixes.layout import as_operand

OPERATORS: dict[type[ast.AST], str] = {
    ast.Add: "add",
    ast.Sub: "subtract",
    ast.Mult: "multiply",
    ast.Div: "divide",
    ast.Pow: "power",
    ast.BitAnd: "bitwise_and",
    ast.BitOr: "bitwise_or",
    ast.BitXor: "bitwise_xor",
    ast.LShift: "left_shift",
    ast.RShift: "right_shift",
    ast.Lt: "less",
    ast.LtE: "less_equal",
    ast.Gt: "greater",
    ast.GtE: "greater_equal",
    ast.Eq: "equal",
    ast.NotEq: "not_equal",
}


def is_number(value: Value) -> bool:
    return isinstance(value, Plain) and value.kind != "unknown"


def cast(state: State, pending: Pending, dtype: Value | None) -> Pending:
    """Applies a `dtype=` argument."""
    if not isinstance(dtype, Plain) or dtype.text == "None":
        return pending
    return replace(results.typed(state, pending, dtype_of(dtype), dtype.text), is_cast=True)


def dtype_of(value: Plain) -> str:
    return value.dtype or f"?{value.size.identity}"


def promoted(state: State, pending: Pending, left: Tile, right: Tile) -> Pending:
    """Two types that differ give float32, which holds whatever Beta 1 chose, since the engines compute in it."""
    if left.dtype == right.dtype:
        return pending
    known = [tile.dtype for tile in (left, right) if not tile.dtype.startswith("?")]
    if len(known) == 2 and all("int" in dtype for dtype in known):
        return results.typed(state, pending, "float32" if "uint32" in known else "int32")
    if len(known) == 2 or "float32" in known:
        return results.typed(state, pending, "float32")
    first, second = state.dtype_text(left), state.dtype_text(right)
    text = f"{first} if {first} == {second} else {state.nl('float32')}"
    return results.typed(state, pending, f"?({' '.join(sorted((left.dtype, right.dtype)))})", text)


def binary(state: State, op: str, left: Value, right: Value, dtype: Value | None = None) -> Pending:
    state.is_certain = False
    if op == "divide":
        op, right = "multiply", _reciprocal(state, left, right)
        if isinstance(right, Pending) and isinstance(left, Plain) and left.text in ("1", "1.0"):
            return cast(state, right, dtype)
    function = state.shop.recipes.functions.get(f"nki.language.{op}")
    if function is None:
        raise Obstacle(f"No instruction computes `{op}`.", "operator")
    for value in (left, right):
        if isinstance(value, Plain) and value.kind == "unknown":
            reason = (
                f"`{value.text}` may be a number, a column or a whole tile, and each needs another instruction. "
                "If it is a number, annotate it as `float` or `int`."
            )
            raise Obstacle(reason, "operator")
    first, second = (value if is_number(value) else results.operand(state, value) for value in (left, right))
    if isinstance(first, Tile) and isinstance(second, Tile):
        pending, operands = _of_tiles(state, op, first, second, is_bitwise=function.family == "bitwise")
    else:
        pending, operands = _with_number(state, op, first, second, is_bitwise=function.family == "bitwise")
    if function.family == "comparison":
        pending = results.typed(state, pending, "uint8")
    pending = cast(state, pending, dtype)
    if not operands:
        return pending
    tiles = [value for value in pending.arguments.values() if isinstance(value, Tile)]
    is_default = all(tile.dtype == pending.result.dtype for tile in tiles)
    keywords = {} if is_default else {"dtype": pending.dtype_text}
    return replace(pending, inline=state.inline(op, *operands, **keywords))


def _reciprocal(state: State, dividend: Value, divisor: Value) -> Value:
    if isinstance(dividend, Tile) and "int" in dividend.dtype and not dividend.dtype.startswith("?"):
        raise Obstacle("Multiplying by a reciprocal may round an integer quotient the other way.", "operator")
    if isinstance(divisor, Plain):
        return divisor if divisor.kind == "unknown" else state.plain(f"1.0 / {as_operand(divisor.text)}", "float")
    tile = results.operand(state, divisor)
    return results.typed(state, results.like(state, tile, "reciprocal", {"data": tile}), "float32")


def _with_number(state: State, op: str, first: Value, second: Value, is_bitwise: bool) -> tuple[Pending, list[str]]:
    tile, number = (first, second) if isinstance(first, Tile) else (second, first)
    if not isinstance(tile, Tile) or not isinstance(number, Plain):
        raise Obstacle("Neither operand is a tile.", "operator")
    if op == "power":
        if number is not second or number.text not in ("2", "2.0"):
            raise Obstacle("`nl.power` takes only tiles now. Make one with `nl.full`.", "operator")
        op, pending, operands = "multiply", *_of_tiles(state, "multiply", tile, tile, is_bitwise)
        return results.typed(state, pending, "float32"), []
    pending = _tensor_scalar(state, op, tile, number.text, is_reversed=tile is second)
    operands = [tile.text, number.text] if tile is first else []
    is_known = not tile.dtype.startswith("?")
    # Beta 1 took a Python number as int32 or float32, and widened the result to match.
    if is_bitwise or (is_known and number.kind == "int" and "float" in tile.dtype):
        return pending, operands
    return results.typed(state, pending, "int32" if is_known and number.kind == "int" else "float32"), operands


def _tensor_scalar(state: State, op: str, tile: Tile, operand: str | Tile, is_reversed: bool) -> Pending:
    arguments: dict[str, str | Tile] = {"data": tile, "op0": state.nl(op), "operand0": operand}
    if is_reversed and op not in ("add", "multiply", "maximum", "minimum"):
        arguments["reverse0"] = "True"
    return results.like(state, tile, "tensor_scalar", arguments)


def _of_tiles(state: State, op: str, first: Tile, second: Tile, is_bitwise: bool) -> tuple[Pending, list[str]]:
    """The instruction, and the operands of the `nl` call if one does the same."""
    if first.buffer == second.buffer == "psum":
        second = results.in_sbuf(state, second)
    for column, tile in ((second, first), (first, second)):
        is_column = results.width(column) == 1 and results.width(tile) != 1 and op != "power"
        if is_column and not results.lacks_rows(column, tile) and not results.lacks_rows(tile, column):
            scalars = column if is_bitwise else results.as_float32(state, column)
            pending = _tensor_scalar(state, op, tile, scalars, is_reversed=tile is second)
            return (pending if is_bitwise else promoted(state, pending, tile, column)), []
    if results.stretches(first, second) and results.stretches(second, first):
        raise Obstacle("Each operand is broadcast to the other. Broadcast one of them first.", "broadcast")
    first, second = results.matched(state, first, second), results.matched(state, second, first)
    first, second = results.named(state, first), results.named(state, second)
    model = second if first.shape is None else first
    pending = results.like(state, model, "tensor_tensor", {"data1": first, "data2": second, "op": state.nl(op)})
    return promoted(state, pending, first, second), [first.text, second.text]
