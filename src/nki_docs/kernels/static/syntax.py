"""Quick looks at the statements of a block."""

import ast
from collections.abc import Container, Iterator


def statements(body: list[ast.stmt], into_functions: bool = False) -> Iterator[ast.AST]:
    """Every statement, handler and case of a block, without the cost of visiting expressions."""
    pending: list[ast.AST] = list(body)
    while pending:
        node = pending.pop()
        yield node
        if isinstance(node, ast.Assign | ast.Expr):
            continue
        if into_functions or not isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            for field in ("body", "orelse", "finalbody", "handlers", "cases"):
                pending += getattr(node, field, ())


def assigned_names(body: list[ast.stmt], except_extended: Container[str] = ()) -> set[str]:
    """`+=` does not count for the names in `except_extended`."""
    names: set[str] = set()
    for node in statements(body):
        if isinstance(node, ast.Assign):
            targets = list(node.targets)
        elif isinstance(node, ast.AugAssign) and getattr(node.target, "id", "") in except_extended:
            continue
        elif isinstance(node, ast.AugAssign | ast.AnnAssign | ast.For | ast.AsyncFor):
            targets = [node.target]
        elif isinstance(node, ast.With | ast.AsyncWith):
            targets = [item.optional_vars for item in node.items if item.optional_vars]
        else:
            continue
        while targets:
            target = targets.pop()
            if isinstance(target, ast.Name):
                names.add(target.id)
            elif isinstance(target, ast.Tuple | ast.List):
                targets += target.elts
            elif isinstance(target, ast.Starred):
                targets.append(target.value)
    return names


def changed_lists(body: list[ast.stmt]) -> set[str]:
    """The names in `name.append(...)`, `name[...] = ...` and `name += ...`."""
    names = set()
    for node in statements(body):
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Call):
            parts = [node.value.func]
        elif isinstance(node, ast.Assign):
            parts = node.targets
        elif isinstance(node, ast.AugAssign):
            parts = [node.target]
            names.add(getattr(node.target, "id", ""))
        else:
            continue
        for part in parts:
            if isinstance(part, ast.Attribute | ast.Subscript) and isinstance(part.value, ast.Name):
                names.add(part.value.id)
    return names


def leaves_early(body: list[ast.stmt]) -> bool:
    return any(isinstance(node, ast.Break | ast.Return) for node in statements(body))


def volatile_names(body: list[ast.stmt], text: str) -> set[str]:
    """Names that can change where no assignment statement of their scope shows it."""
    names: set[str] = set()
    if "global " in text or "nonlocal " in text:
        for node in statements(body, into_functions=True):
            if isinstance(node, ast.Global | ast.Nonlocal):
                names.update(node.names)
    if ":=" in text:
        names.update(node.target.id for top in body for node in ast.walk(top) if isinstance(node, ast.NamedExpr))
    return names
