"""Reads a module statement by statement, keeping track of what each name holds and of what is reached."""

import ast

from nki_docs.kernels.rules.operands import Const, Ref
from nki_docs.kernels.static import imports, lists, subset
from nki_docs.kernels.static.flow import Names, Reach
from nki_docs.kernels.static.functions import Functions
from nki_docs.kernels.static.kernels import JIT, check_output, mark_kernel
from nki_docs.kernels.static.refining import learn_from_assertion, learn_rank
from nki_docs.kernels.static.syntax import assigned_names, changed_lists, leaves_early, statements
from nki_docs.kernels.static.unknowns import Unknown
from nki_docs.kernels.static.values import REGISTER, Counting, Function, ListValue, Value, as_tuple

_LONG_BRANCH = 12  # lines
# What code catches when it tries an API that the installed release may lack.
_PROBING_ERRORS = {"ImportError", "ModuleNotFoundError", "AttributeError", "TypeError"}


class Reader(Functions):
    def read_functions(self) -> None:
        """Reads each function for any arguments, once the top level of the module has been read."""
        review, chips = self.review, self.review.rules.all_chips
        while self.pending:
            definition = self.pending.pop()
            node = definition.function.node
            params = node.args.args[: len(node.args.args) - len(node.args.defaults)]
            inputs = [param.arg for param in params if node in review.modern_kernels]
            arguments: Names = {name: Unknown(is_input=True) for name in inputs if name not in self.volatile}
            review.scope = review.scopes[node] = definition.scope(Reach(chips, chips, definition.probing), arguments)
            self.read_body(definition.function)
            subset.check_closure(review, review.scope)
        review.scope = review.scopes[review.module]
        imports.check_unused(review)

    def read_body(self, function: Function) -> None:
        if isinstance(function.node, ast.Lambda):
            self.review.statement = None
            # The value of a lambda is often thrown away, so it is no sign of a Beta 1 call.
            self._effect(function.node.body)
        else:
            self.block(function.node.body)

    def block(self, body: list[ast.stmt]) -> None:
        review, scope = self.review, self.review.scope
        for node in body:
            if scope.caller and not scope.reach.may:
                return
            review.statement = node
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
                    learn_rank(scope, target, node.value)
                    self.assign(target, value)
            case ast.Expr():
                self._effect(node.value)
            case ast.If():
                self._if(node)
            case ast.For() | ast.AsyncFor() | ast.While():
                self._loop(node)
            case ast.AnnAssign():
                if node.value:
                    self.assign(node.target, self.value(node.value))
            case ast.AugAssign():
                value = self.operate(node, self.value(node.target), self.value(node.value))
                if isinstance(node.target, ast.Name):
                    self.assign(node.target, value)
            case ast.Return():
                value = self.value(node.value) if node.value else None
                check_output(self.review, node, value)
                scope.results += [value] * bool(scope.reach.may)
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
                learn_from_assertion(scope, node.test, self._peek)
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

    def _peek(self, node: ast.expr) -> Value:
        """The value of a number, a name or a tuple of them, with no rule applied a second time."""
        if isinstance(node, ast.Tuple):
            return as_tuple([self._peek(item) for item in node.elts])
        if isinstance(node, ast.Name):
            return self.review.scope.find(node.id)
        return self.value(node) if isinstance(node, ast.Constant) else None

    def _if(self, node: ast.If) -> None:
        scope, test = self.review.scope, self.test(node.test)
        then, otherwise = scope.reach.given(test, True), scope.reach.given(test, False)
        is_long = (node.end_lineno or 0) - node.lineno > _LONG_BRANCH
        if scope.caller and is_long and then.may and otherwise.may and not (then.must or otherwise.must):
            self._pass_over(node)
        else:
            self._branches((node.body, then), (node.orelse, otherwise))

    def _pass_over(self, node: ast.stmt) -> None:
        """Takes the code to do anything. When a call is followed, nothing is reported from a doubtful branch."""
        scope = self.review.scope
        for value in scope.names.values():
            if isinstance(value, ListValue):
                lists.let_go(value)
        scope.lose_track_of_psum()
        inside = list(statements([node]))
        for name in assigned_names([node]) | {part.name for part in inside if isinstance(part, ast.FunctionDef)}:
            scope.bind(name, None)
        if any(isinstance(part, ast.Return) for part in inside):
            scope.results.append(None)
            scope.returned |= scope.reach.may
        if any(isinstance(part, ast.Return | ast.Break | ast.Continue) for part in inside):
            scope.reach = scope.reach.perhaps()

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
        changed: Names = dict.fromkeys(assigned_names(node.body))
        if isinstance(node, ast.While):
            on_register = isinstance(node.test, ast.Name) and scope.find(node.test.id) is REGISTER
            self._forget(changed, node.body)
            if on_register:
                subset.check_register_loop(self.review, node)
            scope.reach = before.perhaps() if on_register else before.given(self.test(node.test), True)
        else:
            subset.check_loop_target(self.review, node)
            iterable = self.value(node.iter)
            self._forget(changed, node.body)
            self.assign(node.target, self._loop_value(iterable, node.body))
        self.block(node.body)
        scope.names.update(changed)
        scope.skipped, scope.reach = skipped, before._replace(must=before.must - scope.returned)
        if node.orelse:
            self._branches((node.orelse, scope.reach.perhaps()), ([], scope.reach))

    def _forget(self, changed: Names, body: list[ast.stmt]) -> None:
        """Drops what an earlier iteration may have changed."""
        names = self.review.scope.names
        names.update(changed)
        if any(type(value) is ListValue and value.exact is not None for value in names.values()):
            for value in map(names.get, changed_lists(body)):
                if isinstance(value, ListValue):
                    value.exact = None

    def _loop_value(self, iterable: Value, body: list[ast.stmt]) -> Value:
        scope = self.review.scope
        span = iterable.span if isinstance(iterable, Counting) else None
        if span is not None and not span:
            scope.reach = scope.reach.never()
        elif span and not span[1:]:
            return Const(span[0])
        # A loop that may be left early is not known to reach the end of its range.
        return lists.any_member(Counting(None) if span and leaves_early(body) else iterable)

    def _function(self, node: ast.FunctionDef | ast.AsyncFunctionDef) -> None:
        decorators = [self.value(item) for item in node.decorator_list]
        definition = self.define(node)
        subset.check_inner_function(self.review, node)
        for decorator in decorators:
            if isinstance(decorator, Ref) and decorator.package and decorator.name == JIT:
                mark_kernel(self.review, definition.function, decorator.package)
            else:
                definition.followable = False  # the decorator may change its arguments or its result
        self.review.scope.bind(node.name, definition.function)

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
