"""Reads the expressions that define and call functions."""

import ast
from collections.abc import Callable

from nki_docs.kernels.rules.library import LIBRARY
from nki_docs.kernels.rules.operands import Const, Ref, Tile
from nki_docs.kernels.static import lists
from nki_docs.kernels.static.calls import call_api, call_library, call_method
from nki_docs.kernels.static.expressions import Expressions
from nki_docs.kernels.static.flow import Names
from nki_docs.kernels.static.folding import call_builtin
from nki_docs.kernels.static.following import Definition, Follower
from nki_docs.kernels.static.kernels import check_grid, check_launch
from nki_docs.kernels.static.review import Review
from nki_docs.kernels.static.subset import check_condition
from nki_docs.kernels.static.unknowns import Unknown
from nki_docs.kernels.static.values import (
    OPAQUE,
    PROBE,
    UNIMPORTED,
    Argument,
    DeviceIndex,
    Function,
    ListValue,
    Value,
    WrittenCall,
)

_FORI_LOOP = "nki.language.fori_loop"


class Functions(Expressions):
    def __init__(
        self, review: Review, volatile: set[str], unbound: Names, resolve: Callable[[Ref], Value], follower: Follower
    ) -> None:
        super().__init__(review, volatile, unbound, resolve)
        self.follower = follower
        self.pending: list[Definition] = []  # bodies to read once the scope around them is settled
        self.readers |= {ast.Call: self.call, ast.Lambda: lambda node: self.define(node).function}
        self.readers |= dict.fromkeys((ast.Yield, ast.YieldFrom), self._yield)

    def read_body(self, function: Function) -> None:
        raise NotImplementedError

    def read_grid(self, function: Function, node: ast.Subscript, grid: Value) -> None:
        check_grid(self.review, self.follower.definitions[function.node].review, function, node, grid)

    def define(self, node: ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda) -> Definition:
        scope, params = self.review.scope, node.args
        positional = [*params.posonlyargs, *params.args]
        written = [
            *zip(positional[::-1], params.defaults[::-1], strict=False),
            *zip(params.kwonlyargs, params.kw_defaults, strict=True),
        ]
        defaults = {param.arg: self.value(default) for param, default in written if default}
        # A default that is a list is shared by every call.
        defaults = {name: None if isinstance(value, ListValue) else value for name, value in defaults.items()}
        aliases = {name: scope.names.get(name) for name in scope.aliases}
        definition = Definition(
            Function(node), self.review, scope, aliases, defaults, scope.reach.probing, self.read_body
        )
        self.follower.definitions[node] = definition
        self.review.functions.add(node)
        if not scope.caller:
            self.pending.append(definition)
        return definition

    def call(self, node: ast.Call, result_used: bool = True) -> Value:
        review, func = self.review, node.func
        if isinstance(func, ast.Attribute):
            owner = self.dotted(func.value)
            callee = self.used(func, self.member(owner, func))
        else:
            owner, callee = None, self.value(func)
        call = self._written(node, result_used)
        if isinstance(callee, Ref):
            return self._call_name(callee, call)
        if isinstance(callee, Function):
            review.scope.callees.append((callee.node, review.scope.reach))
            home = self.follower.definitions[callee.node].review
            check_launch(review, home, callee, call)
            result = self.follower.follow(review, callee, call)
            # Python code that launches a kernel gets its framework's tensor back.
            return None if callee.node in home.kernels and review.scope.node not in review.kernels else result
        if isinstance(func, ast.Attribute):
            if isinstance(owner, Tile) or (func.attr == "ap" and (owner is None or type(owner) is Unknown)):
                return call_method(review, owner if isinstance(owner, Tile) else Tile(), func.attr, call)
            if isinstance(owner, ListValue) and func.attr == "append" and len(call.positional) == 1:
                lists.put(owner, call.positional[0].value)
                return None
        for value in (owner, *(value for _, value in call.arguments)):
            lists.let_go(value)
        if callee is OPAQUE or callee is UNIMPORTED:
            review.count_call(checked=False)
            if callee is UNIMPORTED:
                review.unimported.add("nl")
        return callee if callee is OPAQUE or callee is PROBE else None

    def _written(self, node: ast.Call, result_used: bool) -> WrittenCall:
        positional, keywords, complete = [], {}, True
        for item in node.args:
            value = self.value(item)
            complete = complete and not isinstance(item, ast.Starred)
            if complete:
                positional.append(Argument(item, value))
            else:
                lists.let_go(value)
        for keyword in node.keywords:
            value = self.value(keyword.value)
            if keyword.arg:
                keywords[keyword.arg] = Argument(keyword, value)
            else:
                complete = False
        return WrittenCall(node, positional, keywords, complete, result_used)

    def _call_name(self, callee: Ref, call: WrittenCall) -> Value:
        review = self.review
        if callee.package:
            result = call_api(review, callee, call)
            if callee.name == _FORI_LOOP:
                self._follow_loop_body(call)
            return result
        if callee.name in ("builtins.range", "builtins.int"):
            for node, value in call.positional:
                check_condition(review, node, value)
        if not callee.name.startswith(("builtins.", "math.")):
            if callee.name.startswith(f"{LIBRARY}."):
                call_library(review, callee, call)
            for _, value in call.arguments:
                lists.let_go(value)
        return call_builtin(callee.name, call)

    def _follow_loop_body(self, call: WrittenCall) -> None:
        """The loop may run no times, so a body that always fails stops nothing after it."""
        scope = self.review.scope
        before, index = scope.reach, Argument(call.node, DeviceIndex(_FORI_LOOP))
        for _, body in call.arguments:
            if isinstance(body, Function):
                self.follower.follow(self.review, body, WrittenCall(call.node, [index], {}, True, False))
        scope.reach = before

    def _yield(self, node: ast.Yield | ast.YieldFrom) -> Value:
        """The function returns a generator, whatever its `return` says."""
        self.review.scope.results += [None, Const(None)]
        lists.let_go(self.value(node.value) if node.value else None)
        return None
