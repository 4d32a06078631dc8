"""Works out what is known of an expression, and hands each NKI name and call in it to the rules."""

import ast
from collections.abc import Callable
from typing import Any

from nki_docs.kernels.rules.operands import Const, Items, Ref, Tile, integer
from nki_docs.kernels.static import conditions, tiles
from nki_docs.kernels.static.calls import call_api, call_method
from nki_docs.kernels.static.flow import Names, Scope, as_test
from nki_docs.kernels.static.kernels import check_launch
from nki_docs.kernels.static.names import use_name
from nki_docs.kernels.static.review import Review
from nki_docs.kernels.static.values import (
    OPAQUE,
    PROBE,
    UNIMPORTED,
    Argument,
    Function,
    Test,
    Value,
    WrittenCall,
    arithmetic,
    constant,
    imported,
    merge,
)

_UNBOUND: dict[str, Value] = {"nl": UNIMPORTED, "nisa": UNIMPORTED}
_UNBOUND |= {name: Ref(f"builtins.{name}", None) for name in ("min", "max", "hasattr", "getattr")}


class Expressions:
    def __init__(self, review: Review, volatile: set[str]) -> None:
        self.review, self.volatile = review, volatile
        self.pending: list[tuple[Function, Scope, Names, bool]] = []  # bodies to read once their scope is settled
        self._readers: dict[type, Callable[[Any], Value]] = {
            ast.Constant: lambda node: None if node.value is ... else constant(node.value),
            **dict.fromkeys((ast.Name, ast.Attribute), self._name),
            **dict.fromkeys((ast.Tuple, ast.List), self._items),
            **dict.fromkeys((ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp), self._comprehension),
            ast.Call: self.call,
            ast.Subscript: self._subscript,
            ast.BinOp: lambda node: arithmetic(node.op, self.value(node.left), self.value(node.right)),
            ast.UnaryOp: self._unary,
            ast.BoolOp: self._boolean,
            ast.Compare: self._compare,
            ast.IfExp: self._choice,
            ast.Lambda: self.define,
        }

    def value(self, node: ast.AST) -> Value:
        if reader := self._readers.get(type(node)):
            return reader(node)
        for child in ast.iter_child_nodes(node):
            self.value(child)
        return None

    def test(self, node: ast.AST) -> Test:
        return as_test(self.value(node), self.review.rules.all_chips)

    def assign(self, target: ast.AST, value: Value) -> None:
        if isinstance(target, ast.Name):
            self.review.scope.bind(target.id, None if target.id in self.volatile else value)
        elif isinstance(target, ast.Tuple | ast.List):
            known = value.values if isinstance(value, Items) else None
            fits = known and len(known) == len(target.elts)
            for place, item in enumerate(target.elts):
                self.assign(item, known[place] if known and fits else None)
        elif isinstance(target, ast.Starred):
            self.assign(target.value, None)
        elif isinstance(target, ast.Subscript):
            self.value(target)
        elif isinstance(target, ast.Attribute):
            self._dotted(target.value)

    def define(self, node: ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda) -> Function:
        for default in filter(None, (*node.args.defaults, *node.args.kw_defaults)):
            self.value(default)
        scope = self.review.scope
        aliases = {name: scope.names.get(name) for name in scope.aliases}
        self.pending.append((Function(node), scope, aliases, scope.reach.probing))
        return Function(node)

    def call(self, node: ast.Call, result_used: bool = True) -> Value:
        review, func = self.review, node.func
        owner = self._dotted(func.value) if isinstance(func, ast.Attribute) else None
        if isinstance(func, ast.Attribute):
            callee = self._used(func, self._member(owner, func.attr))
        else:
            callee = self.value(func)
        positional, keywords, complete = [], {}, True
        for item in node.args:
            value = self.value(item)
            complete = complete and not isinstance(item, ast.Starred)
            if complete:
                positional.append(Argument(item, value))
        for keyword in node.keywords:
            value = self.value(keyword.value)
            if keyword.arg:
                keywords[keyword.arg] = Argument(keyword, value)
            else:
                complete = False
        call = WrittenCall(node, positional, keywords, complete, result_used)
        if isinstance(callee, Ref):
            return call_api(review, callee, call) if callee.package else _builtin(callee.name, call)
        if isinstance(callee, Function):
            review.scope.callees.append((callee.node, review.scope.reach))
            check_launch(review, callee, call)
        elif isinstance(owner, Tile) and owner.buffer and isinstance(func, ast.Attribute):
            return call_method(review, owner, func.attr, call)
        elif callee is OPAQUE or callee is UNIMPORTED:
            review.unbound_calls += 1
            review.lacks_imports |= callee is UNIMPORTED
        return callee if callee is OPAQUE or callee is PROBE else None

    def _name(self, node: ast.Name | ast.Attribute) -> Value:
        return self._used(node, self._dotted(node))

    def _used(self, node: ast.AST, value: Value) -> Value:
        return use_name(self.review, node, value) if isinstance(value, Ref) else value

    def _dotted(self, node: ast.expr) -> Value:
        """Only a whole dotted name is judged, not each part of it."""
        if isinstance(node, ast.Name):
            return self.review.scope.find(node.id, _UNBOUND.get(node.id))
        if isinstance(node, ast.Attribute):
            return self._member(self._dotted(node.value), node.attr)
        return self.value(node)

    def _member(self, owner: Value, name: str) -> Value:
        if isinstance(owner, Ref):
            if not owner.package:
                return imported(f"{owner.name}.{name}")
            return Ref(self.review.rules.api_of(owner.package).canonical(f"{owner.name}.{name}"), owner.package)
        if isinstance(owner, Tile):
            return tiles.attribute(owner, name)
        return owner if owner is PROBE or owner is UNIMPORTED else None

    def _items(self, node: ast.Tuple | ast.List) -> Items:
        values = [self.value(item) for item in node.elts]
        if any(isinstance(item, ast.Starred) for item in node.elts):
            return Items(None, isinstance(node, ast.List))
        # Nesting is not followed: `a = (a, a)`, repeated, would double the cost of each comparison.
        return Items(tuple(None if isinstance(item, Items) else item for item in values), isinstance(node, ast.List))

    def _subscript(self, node: ast.Subscript) -> Value:
        base = self.value(node.value)
        indices = [self._index(item) for item in (node.slice.elts if type(node.slice) is ast.Tuple else [node.slice])]
        if isinstance(base, Items):
            place, known = integer(indices[0]) if len(indices) == 1 else None, base.values or ()
            return known[place] if place is not None and -len(known) <= place < len(known) else None
        if isinstance(base, Function):
            return base  # a launch grid
        return tiles.sliced(base, indices) if base is None or isinstance(base, Tile) else None

    def _index(self, node: ast.expr) -> Value:
        if not isinstance(node, ast.Slice):
            value = self.value(node)
            return None if isinstance(value, Items) else value
        return Items(tuple(self.value(part) if part else Const(None) for part in (node.lower, node.upper, node.step)))

    def _unary(self, node: ast.UnaryOp) -> Value:
        if isinstance(node.op, ast.Not):
            test = self.test(node.operand)
            return Test(test.false, test.true, test.probe)
        value = self.value(node.operand)
        return arithmetic(ast.Sub(), Const(0), value) if isinstance(node.op, ast.USub) else None

    def _boolean(self, node: ast.BoolOp) -> Test:
        scope, is_and = self.review.scope, isinstance(node.op, ast.And)
        before, tests = scope.reach, []
        for item in node.values:
            tests.append(self.test(item))
            scope.reach = scope.reach.given(tests[-1], is_and)
        scope.reach = before
        return conditions.combine(tests, is_and)

    def _compare(self, node: ast.Compare) -> Value:
        values = [self.value(item) for item in (node.left, *node.comparators)]
        pairs = zip(node.ops, values, values[1:], strict=False)
        return conditions.combine([conditions.compare(self.review.rules, *pair) for pair in pairs], is_and=True)

    def _choice(self, node: ast.IfExp) -> Value:
        scope, test = self.review.scope, self.test(node.test)
        before = scope.reach
        scope.reach = before.given(test, True)
        first = self.value(node.body)
        scope.reach = before.given(test, False)
        second = self.value(node.orelse)
        scope.reach = before
        if test.probe:
            return None
        if not test.true:
            return second
        return merge(first, second) if test.false else first

    def _comprehension(self, node: ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp) -> Value:
        scope = self.review.scope
        names, reach = scope.names, scope.reach
        scope.names = dict(names)
        for clause in node.generators:
            self.value(clause.iter)
            self.assign(clause.target, None)
            for condition in clause.ifs:
                scope.reach = scope.reach.given(self.test(condition), True)
        for part in (node.key, node.value) if isinstance(node, ast.DictComp) else (node.elt,):
            self.value(part)
        scope.names, scope.reach = names, reach
        return Items(None, is_list=True) if isinstance(node, ast.ListComp) else None


def _builtin(name: str, call: WrittenCall) -> Value:
    values = [value for _, value in call.positional]
    if name in ("builtins.hasattr", "builtins.getattr"):
        return PROBE if values and isinstance(values[0], Ref) and values[0].package else None
    if name in ("builtins.min", "builtins.max") and call.complete and not call.keywords:
        sizes = [size for size in map(integer, values) if size is not None]
        if len(sizes) == len(values) > 1:
            return Const(min(sizes) if name == "builtins.min" else max(sizes))
    return PROBE if PROBE in values else None
