"""Works out who calls whom across the files, and settles the findings that depend on it."""

import ast
from collections.abc import Callable, Iterator

from nki_docs.kernels.static.flow import Reach
from nki_docs.kernels.static.review import Fault, Review, Role
from nki_docs.records.findings import Severity


class Roles:
    def __init__(self, reviews: list[Review], target: str | None) -> None:
        self._scopes = scopes = {node: scope for review in reviews for node, scope in review.scopes.items()}
        self._kernels = kernels = {node for review in reviews for node in review.kernels}
        users = {node for node, scope in scopes.items() if scope.uses_device}
        self._called = self._reached(kernels | users)
        self.device = kernels | users | self._called
        modern = {node for review in reviews for node in review.modern_kernels}
        modern |= {node for node, scope in scopes.items() if scope.issues_instructions}
        self._parsed = {node for node in modern | self._reached(modern) if not isinstance(node, ast.Module)}
        self._sure = kernels - self._reached(kernels)
        self._sure |= self._reached(self._sure, lambda reach: target in reach.must)
        hosts = (scope for node, scope in scopes.items() if node not in self.device)
        self._launched = {callee for scope in hosts for callee, _ in scope.callees}

    def of(self, node: ast.AST) -> Role:
        entry = node in self._kernels and node not in self._called
        return Role(node in self.device, node in self._parsed, entry, node in self._launched, node in self._sure)

    def judged(self, review: Review) -> Iterator[tuple[Fault, Severity]]:
        """The faults that stand, each with its level. What holds for any caller is not said again for one."""
        said = set()
        for fault in sorted(review.faults, key=lambda fault: fault.caller is not None):
            severity = fault.judge(self.of(fault.scope.node)) if fault.judge else fault.breach.severity
            key = (fault.node, fault.breach.rule)
            if severity and not (fault.caller and key in said):
                said.add(key)
                yield fault, severity

    def _reached(self, roots: set[ast.AST], follows: Callable[[Reach], bool] = lambda _: True) -> set[ast.AST]:
        found: set[ast.AST] = set()
        # A module that allocates a tile is a snippet, and the kernels that it calls are still entered from Python.
        pending = [node for node in roots if not isinstance(node, ast.Module)]
        while pending:
            scope = self._scopes.get(pending.pop())
            for callee, reach in scope.callees if scope else ():
                if callee not in found and follows(reach):
                    found.add(callee)
                    pending.append(callee)
        return found
