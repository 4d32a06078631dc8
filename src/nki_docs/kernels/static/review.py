"""Collects what the rules find in one file, and settles the findings that depend on who calls whom."""

import ast
from collections.abc import Callable, Iterator
from typing import NamedTuple

from nki_docs.kernels.rules.breach import Breach
from nki_docs.kernels.rules.operands import Ref
from nki_docs.kernels.rules.rulebook import Rulebook
from nki_docs.kernels.static.flow import Reach, Scope
from nki_docs.records.findings import Severity


class Role(NamedTuple):
    """What the whole file shows a function to be."""

    device: bool  # it is compiled, not run by Python
    entry: bool  # a kernel that no other device code calls
    launched: bool  # Python code calls it
    sure: bool  # a kernel surely reaches it, on the target


Judge = Callable[[Role], Severity | None]


class Fault(NamedTuple):
    """A breach at a place. `judge` gives its severity once the role is known, or None to drop it."""

    node: ast.AST
    breach: Breach
    judge: Judge | None
    scope: Scope
    statement: ast.stmt | None
    topic: str | None  # see `Finding.topic`


class Review:
    """What is known of one file as it is read."""

    def __init__(self, rules: Rulebook, module: ast.Module) -> None:
        self.rules = rules
        self.scope = Scope(module, None, Reach(rules.all_chips, rules.all_chips))
        self.scopes: dict[ast.AST, Scope] = {module: self.scope}
        self.statement: ast.stmt | None = None
        self.kernels: set[ast.AST] = set()
        self.modern_kernels: set[ast.AST] = set()  # those that the rules of the `nki` package bind
        self.imports: list[tuple[ast.stmt, ast.alias, Ref]] = []  # of single names from `nki`
        self.faults: list[Fault] = []
        self.lacks_imports = False
        self.calls = self.unbound_calls = self.unknown_shapes = 0

    def report(self, node: ast.AST, breach: Breach, judge: Judge | None = None, topic: str | None = None) -> None:
        if breach.rule == "deprecated-alias":
            topic = breach.rule
        if not self.scope.reach.probing:
            self.faults.append(Fault(node, breach, judge, self.scope, self.statement, topic))

    def judged(self) -> Iterator[tuple[Fault, Severity]]:
        """The faults that stand, each with its level."""
        target = self.rules.target
        users = {node for node, scope in self.scopes.items() if scope.uses_device}
        called = self._reached(self.kernels | users, lambda _: True)
        device = self.kernels | users | called
        called_by_kernels = self._reached(self.kernels, lambda _: True)
        sure = self.kernels - called_by_kernels
        sure |= self._reached(sure, lambda reach: bool(target and target.name in reach.must))
        hosts = (scope for node, scope in self.scopes.items() if node not in device)
        launched = {callee for scope in hosts for callee, _ in scope.callees}
        for fault in self.faults:
            node = fault.scope.node
            role = Role(node in device, node in self.kernels and node not in called, node in launched, node in sure)
            if severity := fault.judge(role) if fault.judge else fault.breach.severity:
                yield fault, severity

    def _reached(self, roots: set[ast.AST], follows: Callable[[Reach], bool]) -> set[ast.AST]:
        found: set[ast.AST] = set()
        # A module that allocates a tile is a snippet, and the kernels that it calls are still entered from Python.
        pending = [node for node in roots if not isinstance(node, ast.Module)]
        while pending:
            for callee, reach in self.scopes[pending.pop()].callees:
                if callee not in found and follows(reach):
                    found.add(callee)
                    pending.append(callee)
        return found
