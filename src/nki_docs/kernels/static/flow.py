"""Scopes, and the chips on which a point in the code is reached."""

import ast
from collections.abc import Iterator
from typing import NamedTuple

from nki_docs.kernels.rules.operands import Chips, Const, Items
from nki_docs.kernels.static.values import PROBE, Test, Value, merge

Names = dict[str, Value]


class Reach(NamedTuple):
    """The chips on which a point may be reached, and surely is, once its function is called."""

    may: Chips
    must: Chips
    probing: bool = False  # the code here is chosen by which NKI is installed

    def given(self, test: Test, outcome: bool) -> "Reach":
        can, cannot = (test.true, test.false) if outcome else (test.false, test.true)
        return Reach(self.may & can, self.must - cannot, self.probing or test.probe)

    def perhaps(self) -> "Reach":
        return self._replace(must=frozenset())

    def never(self) -> "Reach":
        return self._replace(may=frozenset(), must=frozenset())


def as_test(value: Value, chips: Chips) -> Test:
    if isinstance(value, Test):
        return value
    if isinstance(value, Const):
        return Test(chips, frozenset()) if value.value else Test(frozenset(), chips)
    return Test(chips, chips, value is PROBE)


class Scope:
    """A module or a function."""

    def __init__(self, node: ast.AST, parent: "Scope | None", reach: Reach) -> None:
        self.node, self.parent, self.reach = node, parent, reach
        self.names: Names = {}
        # An inner function runs at some later time, so it sees only what every binding of a name agrees on.
        self.settled: Names = {}
        self.aliases: set[str] = set()  # names that an import of NKI bound last
        self.returned: Chips = frozenset()
        self.skipped: Chips = frozenset()  # left by `break` or `continue`
        self.callees: list[tuple[ast.AST, Reach]] = []
        self.uses_device = False

    def bind(self, name: str, value: Value) -> None:
        if isinstance(value, Items) and value.is_list:
            value = Items(None, is_list=True)
        self.aliases.discard(name)
        self.names[name] = value
        self.settled[name] = merge(self.settled[name], value) if name in self.settled else value

    def as_of(self, aliases: Names) -> "Scope":
        """A notebook may import `nl` anew for each kernel, and then a function sees the import above it."""
        view = Scope(self.node, self, self.reach)
        view.settled = {name: value for name, value in aliases.items() if value and name in self.aliases}
        return view

    def find(self, name: str, default: Value = None) -> Value:
        if name in self.names:
            return self.names[name]
        scope = self.parent
        while scope:
            if name in scope.settled:
                return scope.settled[name]
            scope = scope.parent
        return default

    def join(self, ends: list[tuple[Names, Reach]], before: Reach) -> None:
        """Goes on after branches. A name that only some bind can be read only after those."""
        live = [end for end in ends if end[1].may] or ends
        self.names = names = live[0][0]
        for other, _ in live[1:]:
            for name, value in other.items():
                if names.setdefault(name, value) is not value:
                    names[name] = merge(names[name], value)
        may = frozenset().union(*(reach.may for _, reach in ends))
        # After `if hasattr(...): return`, the rest is the other branch.
        probing = before.probing or (len(live) < len(ends) and live[0][1].probing)
        self.reach = Reach(may, (before.must & may) - self.returned - self.skipped, probing)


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


def assigned_names(body: list[ast.stmt]) -> set[str]:
    names: set[str] = set()
    for node in statements(body):
        if isinstance(node, ast.Assign):
            targets = list(node.targets)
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
