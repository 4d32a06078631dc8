"""Quick looks at the statements of a block."""

import ast
from collections.abc import Iterator
from functools import cached_property

_COMMONEST = (ast.Assign, ast.Expr, ast.Assert, ast.Return, ast.AugAssign)  # of those with no block


def statements(body: list[ast.stmt], into_functions: bool = False) -> Iterator[ast.AST]:
    """Every statement, handler and case of a block, without the cost of visiting expressions."""
    pending: list[ast.AST] = list(body)
    while pending:
        node = pending.pop()
        yield node
        if type(node) in _COMMONEST:
            continue
        if into_functions or not isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            for field in ("body", "orelse", "finalbody", "handlers", "cases"):
                pending += getattr(node, field, ())


class Block:
    """What some statements do. A block is read many times, and each of these is worked out once."""

    def __init__(self, body: list[ast.stmt]) -> None:
        self.statements = list(statements(body))
        self.kinds = set(map(type, self.statements))

    @cached_property
    def rebound(self) -> set[str]:
        """The names that are assigned other than by `+=` and its kin."""
        targets: list[ast.expr] = []
        for node in self.statements:
            if isinstance(node, ast.Assign):
                targets += node.targets
            elif isinstance(node, (ast.AnnAssign, ast.For, ast.AsyncFor)):
                targets.append(node.target)
            elif isinstance(node, (ast.With, ast.AsyncWith)):
                targets += [item.optional_vars for item in node.items if item.optional_vars]
        names: set[str] = set()
        while targets:
            target = targets.pop()
            if isinstance(target, ast.Name):
                names.add(target.id)
            elif isinstance(target, (ast.Tuple, ast.List)):
                targets += target.elts
            elif isinstance(target, ast.Starred):
                targets.append(target.value)
        return names

    @cached_property
    def extended(self) -> set[str]:
        """The names before `+=` and its kin."""
        targets = [node.target for node in self.statements if isinstance(node, ast.AugAssign)]
        return {target.id for target in targets if isinstance(target, ast.Name)}

    @cached_property
    def assigned(self) -> set[str]:
        return self.rebound | self.extended

    @cached_property
    def functions(self) -> set[str]:
        return {node.name for node in self.statements if isinstance(node, ast.FunctionDef)}

    @cached_property
    def changed_lists(self) -> set[str]:
        """The names in `name.append(...)`, `name[...] = ...` and `name += ...`."""
        parts: list[ast.expr] = []
        for node in self.statements:
            if isinstance(node, ast.Expr) and isinstance(node.value, ast.Call):
                parts.append(node.value.func)
            elif isinstance(node, ast.Assign):
                parts += node.targets
            elif isinstance(node, ast.AugAssign):
                parts.append(node.target)
        owners = [part.value for part in parts if isinstance(part, (ast.Attribute, ast.Subscript))]
        return self.extended | {owner.id for owner in owners if isinstance(owner, ast.Name)}

    @property
    def leaves_early(self) -> bool:
        return ast.Break in self.kinds or ast.Return in self.kinds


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
