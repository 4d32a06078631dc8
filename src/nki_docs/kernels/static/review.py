"""Collects what the rules find in one file, and settles the findings that depend on who calls whom."""

import ast
from collections import Counter
from collections.abc import Callable, Iterator
from typing import NamedTuple

from nki_docs.kernels.static.api import Platform
from nki_docs.kernels.static.flow import Reach, Scope
from nki_docs.kernels.static.rules import SEVERITIES
from nki_docs.kernels.static.values import Ref
from nki_docs.records.stored import Source


class Role(NamedTuple):
    """What the whole file shows a function to be."""

    device: bool  # it is compiled, not run by Python
    entry: bool  # a kernel that no other device code calls
    launched: bool  # Python code calls it
    sure: bool  # a kernel surely reaches it, on the target


class Fault(NamedTuple):
    """`judge` gives the severity once the role is known, or None to drop the fault."""

    node: ast.AST
    rule: str
    message: str
    sources: tuple[Source, ...]
    judge: Callable[[Role], str | None]
    scope: Scope
    statement: ast.stmt | None
    once: object = None  # faults of one rule that share this are reported as one


class Review:
    def __init__(self, platform: Platform, module: ast.Module) -> None:
        self.platform = platform
        self.scope = Scope(module, None, Reach(platform.all_chips, platform.all_chips))
        self.scopes: dict[ast.AST, Scope] = {module: self.scope}
        self.statement: ast.stmt | None = None
        self.kernels: set[ast.AST] = set()
        self.modern_kernels: set[ast.AST] = set()  # those that the rules of the `nki` package bind
        self.imports: list[tuple[ast.stmt, ast.alias, Ref]] = []  # of single names from `nki`
        self.faults: list[Fault] = []
        self.lacks_imports = False
        self.calls = self.unbound_calls = self.unknown_shapes = 0

    def report(
        self,
        node: ast.AST,
        rule: str,
        message: str,
        *sources: Source,
        severity: str | Callable[[Role], str | None] | None = None,
        once: object = None,
    ) -> None:
        if self.scope.reach.probing:
            return
        level = severity or SEVERITIES[rule]
        judge = level if callable(level) else lambda _: level
        self.faults.append(Fault(node, rule, message.strip(), sources, judge, self.scope, self.statement, once))

    def judged(self) -> Iterator[tuple[Fault, str]]:
        target = self.platform.target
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
            if severity := fault.judge(role):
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


def condensed(faults: list[tuple[Fault, str]]) -> list[tuple[Fault, str]]:
    """Says repeated advice once, at its first place. `faults` are in the order of the file."""
    groups: dict[object, list[tuple[Fault, str]]] = {}
    for fault, severity in faults:
        key = fault.once or (fault.message if severity == "note" else (fault.node, fault.message))
        groups.setdefault((fault.rule, severity, key), []).append((fault, severity))
    result = []
    for group in groups.values():
        first, severity = group[0]
        places = {(fault.node, fault.message): fault for fault, _ in group}
        counts = Counter(message for _, message in places)
        text = " ".join(message if count == 1 else f"{message} ({count} uses)" for message, count in counts.items())
        sources = tuple(dict.fromkeys(source for fault, _ in group for source in fault.sources))
        result.append((first._replace(message=text, sources=sources), severity))
    return result
