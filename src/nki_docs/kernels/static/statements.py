"""Reads a module statement by statement, keeping track of what each name holds and of what is reached."""

import ast

from nki_docs.kernels.rules.operands import Ref
from nki_docs.kernels.static import imports, lists, subset
from nki_docs.kernels.static.branches import Branches
from nki_docs.kernels.static.flow import Names, Reach
from nki_docs.kernels.static.kernels import JIT, check_output, mark_kernel
from nki_docs.kernels.static.refining import learn_from_assertion, learn_rank
from nki_docs.kernels.static.unknowns import Unknown
from nki_docs.kernels.static.values import Function, Value, as_tuple


class Reader(Branches):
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
            if node in review.modern_kernels:
                self.follower.try_defaults(definition, review.scope, arguments)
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
                if learn_rank(scope, node.targets[0], node.value):
                    value = self.dotted(node.value)
                for target in node.targets:
                    self.assign(target, value)
            case ast.Expr():
                self._effect(node.value)
            case ast.If():
                self.read_if(node)
            case ast.For() | ast.AsyncFor() | ast.While():
                self.read_loop(node)
            case ast.AnnAssign():
                if node.value:
                    self.assign(node.target, self.value(node.value))
            case ast.AugAssign():
                value = self.operate(node, self.value(node.target), self.value(node.value))
                if isinstance(node.target, ast.Name):
                    self.assign(node.target, value)
                elif isinstance(node.target, ast.Subscript):
                    lists.may_change(self._peek(node.target.value))
            case ast.Return():
                value = self.value(node.value) if node.value else None
                check_output(self.review, node, value)
                if scope.reach.may:
                    scope.results.append(value)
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
                scope.reach = scope.reach.only_on(passing)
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
                self.read_try(node)
            case ast.Match():
                self.read_match(node)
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
