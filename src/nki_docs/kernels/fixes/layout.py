"""Writes generated statements as a person would."""

import ast
from collections.abc import Container
from functools import lru_cache

_WIDTH = 100
_ATOMS = (ast.Name, ast.Attribute, ast.Call, ast.Subscript, ast.Constant)


def on_one_line(text: str) -> str:
    """An expression without its line breaks. The caller keeps its comments."""
    if "\n" not in text:
        return text
    return ast.unparse(ast.parse(f"({text}\n)", mode="eval"))


@lru_cache(maxsize=4096)
def as_operand(text: str) -> str:
    """In brackets, unless it binds tighter than any operator."""
    if text.isidentifier() or text.isdigit():
        return text
    text = on_one_line(text)
    return text if isinstance(ast.parse(f"({text})", mode="eval").body, _ATOMS) else f"({text})"


def call_text(function: str, *positional: str, **keywords: str) -> str:
    arguments = [*map(on_one_line, positional), *(f"{name}={on_one_line(text)}" for name, text in keywords.items())]
    return f"{function}({', '.join(arguments)})"


def tuple_text(items: list[str]) -> str:
    return f"({', '.join(items)}{',' * (len(items) == 1)})"


def fresh_name(wanted: str, *taken: Container[str]) -> str:
    name, number = wanted, 1
    while any(name in names for names in taken):
        number += 1
        name = f"{wanted}_{number}"
    return name


@lru_cache(maxsize=4096)
def wrapped(line: str, indent: str, step: str) -> str:
    """Breaks a long call between its arguments. `line` may be indented further, and the result lacks `indent`."""
    statement = line.lstrip()
    if len(indent) + len(line) <= _WIDTH or "\n" in line or not line.isascii() or not line.endswith(")"):
        return line
    call = getattr(ast.parse(statement).body[0], "value", None)
    if not isinstance(call, ast.Call) or call.end_col_offset != len(statement):
        return line
    opening = call.func.end_col_offset or 0
    if statement[opening] != "(" or not (call.args or call.keywords):
        return line
    inner = indent + line.removesuffix(statement) + step
    arguments: list[ast.expr | ast.keyword] = [*call.args, *call.keywords]
    ends = sorted(node.end_col_offset or 0 for node in arguments)
    cuts = [opening + 1, *(statement.index(",", end) + 1 for end in ends[:-1])]
    pieces = [statement[start:end] for start, end in zip(cuts, [*cuts[1:], None], strict=True)]
    rows = [""]
    for piece in pieces:
        if rows[-1] and len(inner + rows[-1] + piece) > _WIDTH:
            rows.append("")
        rows[-1] += piece
    head = line.removesuffix(statement) + statement[: opening + 1]
    return "\n".join([head, *(inner + row.strip() for row in rows)])
