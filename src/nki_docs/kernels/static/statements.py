"""Reads a module statement by statement, keeping track of what each name holds and of what is reached."""

import ast

from nki_docs.kernels.rules.operands import Ref
from nki_docs.kernels.rules.rulebook import Rulebook
from nki_docs.kernels.static import imports
from nki_docs.kernels.static.expressions import Expressions
from nki_docs.kernels.static.flow import Names, Reach, Scope, assigned_names, volatile_names
from nki_docs.kernels.static.kernels import JIT, check_output, check_register_loop, mark_kernel
from nki_docs.kernels.static.review import Review
from nki_docs.kernels.static.values import REGISTER, Function, Value, arithmetic

# What code catches when it tries an API that the installed release may lack.
_PROBING_ERRORS = {"ImportError", "ModuleNotFoundError", "AttributeError", "TypeError"}


def review_module(rules: Rulebook, module: ast.Module, text: str) -> Review:
    review = Review(rules, module)
    reader = _Statements(review, volatile_names(module.body, text))
    reader.block(module.body)
    while reader.pending:
        reader.function_body(*reader.pending.pop())
    imports.check_unused(review)
    return review


class _Statements(Expressions):
    def function_body(self, function: Function, outer: Scope, aliases: Names, probing: bool) -> None:
        node, chips = function.node, self.review.rules.all_chips
        scope = Scope(node, outer.as_of(aliases), Reach(chips, chips, probing))
        self.review.scope = self.review.scopes[node] = scope
        params = node.args
        for param in filter(None, (*params.posonlyargs, *params.args, *params.kwonlyargs, params.vararg, params.kwarg)):
            scope.bind(param.arg, None)
        if isinstance(node, ast.Lambda):
            self.review.statement = None
            # The value of a lambda is often thrown away, so it is no sign of a Beta 1 call.
            self._effect(node.body)
        else:
            self.block(node.body)

    def block(self, body: list[ast.stmt]) -> None:
        for node in body:
            self.review.statement = node
            self._statement(node)

    def _effect(self, node: ast.expr) -> None:
        if isinstance(node, ast.Call):
            self.call(node, result_used=False)
        else:
            self.value(node)

    def _statement(self, node: ast.stmt) -> None:
        scope = self.review.scope
        match node:
            case ast.Assign():
                value = self.value(node.value)
                for target in node.targets:
                    self.assign(target, value)
            case ast.Expr():
                self._effect(node.value)
            case ast.If():
                test = self.test(node.test)
                self._branches(
                    (node.body, scope.reach.given(test, True)), (node.orelse, scope.reach.given(test, False))
                )
            case ast.For() | ast.AsyncFor() | ast.While():
                self._loop(node)
            case ast.AnnAssign():
                if node.value:
                    self.assign(node.target, self.value(node.value))
            case ast.AugAssign():
                value = arithmetic(node.op, self.value(node.target), self.value(node.value))
                if isinstance(node.target, ast.Name):
                    self.assign(node.target, value)
            case ast.Return():
                check_output(self.review, self.value(node.value) if node.value else None)
                scope.returned |= scope.reach.may
                scope.reach = scope.reach.never()
            case ast.Break() | ast.Continue():
                scope.skipped |= scope.reach.may
                scope.reach = scope.reach.never()
            case ast.Raise():
                self.value(node)
                scope.reach = scope.reach.never()
            case ast.Assert():
                passing = self.test(node.test).true
                scope.reach = scope.reach._replace(may=scope.reach.may & passing, must=scope.reach.must & passing)
            case ast.FunctionDef() | ast.AsyncFunctionDef():
                self._function(node)
            case ast.Import() | ast.ImportFrom():
                imports.read_import(self.review, node)
            case ast.With() | ast.AsyncWith():
                for item in node.items:
                    self.value(item.context_expr)
                    if item.optional_vars:
                        self.assign(item.optional_vars, None)
                self.block(node.body)
            case ast.Try() | ast.TryStar():
                self._try(node)
            case ast.Match():
                self._match(node)
            case ast.ClassDef():
                self._class(node)
            case ast.Delete():
                for target in node.targets:
                    self.assign(target, None)

    def _branches(self, *branches: tuple[list[ast.stmt], Reach]) -> None:
        scope = self.review.scope
        names, before = scope.names, scope.reach
        ends: list[tuple[Names, Reach]] = []
        for body, reach in branches:
            scope.names, scope.reach = dict(names) if body else names, reach
            self.block(body)
            ends.append((scope.names, scope.reach))
        scope.join(ends, before)

    def _loop(self, node: ast.For | ast.AsyncFor | ast.While) -> None:
        """One pass stands for all, with whatever the loop assigns unknown at its start and after it."""
        scope = self.review.scope
        before, skipped = scope.reach, scope.skipped
        changed = dict.fromkeys(assigned_names(node.body))
        if isinstance(node, ast.While):
            if isinstance(node.test, ast.Name) and scope.find(node.test.id) is REGISTER:
                check_register_loop(self.review, node)
            scope.names.update(changed)
            scope.reach = before.given(self.test(node.test), True)
        else:
            self.value(node.iter)
            scope.names.update(changed)
            self.assign(node.target, None)
        self.block(node.body)
        scope.names.update(changed)
        scope.skipped, scope.reach = skipped, before._replace(must=before.must - scope.returned)
        if node.orelse:
            self._branches((node.orelse, scope.reach.perhaps()), ([], scope.reach))

    def _function(self, node: ast.FunctionDef | ast.AsyncFunctionDef) -> None:
        decorators = [self.value(item) for item in node.decorator_list]
        function = self.define(node)
        for decorator in decorators:
            if isinstance(decorator, Ref) and decorator.package and decorator.name == JIT:
                mark_kernel(self.review, function, decorator.package)
        self.review.scope.bind(node.name, function)

    def _class(self, node: ast.ClassDef) -> None:
        """What a class body binds is seen neither after it nor by its methods."""
        scope = self.review.scope
        for item in (*node.decorator_list, *node.bases, *node.keywords):
            self.value(item)
        outside = scope.names, scope.settled
        scope.names, scope.settled = dict(scope.names), {}
        self.block(node.body)
        scope.names, scope.settled = outside
        scope.bind(node.name, None)

    def _try(self, node: ast.Try | ast.TryStar) -> None:
        scope = self.review.scope
        before, start = scope.reach, dict(scope.names)
        caught = [item for handler in node.handlers if handler.type for item in ast.walk(handler.type)]
        probing = before.probing or any(isinstance(item, ast.Name) and item.id in _PROBING_ERRORS for item in caught)
        scope.reach = before._replace(probing=probing)
        self.block(node.body)
        assigned = assigned_names(node.body)
        tried = {
            name: value
            for name, value in scope.names.items()
            if isinstance(value, Ref) and value.package and start.get(name) != value and name not in assigned
        }
        self.block(node.orelse)
        ends = [(scope.names, scope.reach._replace(probing=before.probing))]
        kept: dict[str, Value] = {}
        for handler in node.handlers:
            scope.names = start | dict.fromkeys(assigned)
            scope.reach = before.perhaps()._replace(probing=probing)
            if handler.name:
                scope.bind(handler.name, None)
            self.block(handler.body)
            ends.append((scope.names, scope.reach._replace(probing=before.probing)))
            for name, value in tried.items():
                kept[name] = imports.surviving(self.review.rules, value, scope.names.get(name))
        scope.join(ends, before)
        scope.names.update(kept)
        scope.settled.update(kept)
        after, scope.reach = scope.reach, before.perhaps()
        self.block(node.finalbody)
        scope.reach = after

    def _match(self, node: ast.Match) -> None:
        scope = self.review.scope
        self.value(node.subject)
        for case in node.cases:
            for part in ast.walk(case.pattern):
                if name := getattr(part, "name", None) or getattr(part, "rest", None):
                    scope.bind(name, None)
        self._branches(*((case.body, scope.reach.perhaps()) for case in node.cases), ([], scope.reach))
