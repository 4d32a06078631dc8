"""Works out what is known of an expression, and hands each NKI name in it to the rules."""

import ast
from collections.abc import Callable
from typing import Any

from nki_docs.kernels.rules.library import LIBRARY
from nki_docs.kernels.rules.operands import NONE, Const, Items, Ref, Tile
from nki_docs.kernels.static import conditions, lists, tiles
from nki_docs.kernels.static.flow import Names, as_test
from nki_docs.kernels.static.folding import arithmetic, literal
from nki_docs.kernels.static.misuse import check_bounds, check_result_use
from nki_docs.kernels.static.names import member_name, use_name
from nki_docs.kernels.static.review import Review
from nki_docs.kernels.static.subset import check_arithmetic, check_condition
from nki_docs.kernels.static.unknowns import Unknown
from nki_docs.kernels.static.values import (
    PROBE,
    UNIMPORTED,
    Function,
    ListValue,
    Span,
    Test,
    Value,
    as_tile,
    as_tuple,
    members,
    merge,
)


class Expressions:
    """`unbound` gives the names that no scope binds, and `resolve` what a name imported from another file holds."""

    def __init__(self, review: Review, volatile: set[str], unbound: Names, resolve: Callable[[Ref], Value]) -> None:
        self.review, self.volatile, self.unbound, self.resolve = review, volatile, unbound, resolve
        self._members: dict[tuple[Ref, str], Ref] = {}
        self.readers: dict[type, Callable[[Any], Value]] = {
            **dict.fromkeys((ast.Tuple, ast.List), self._items),
            **dict.fromkeys((ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp), self._comprehension),
            ast.Subscript: self._subscript,
            ast.Slice: self._slice,
            ast.BinOp: lambda node: self.operate(node, self.value(node.left), self.value(node.right)),
            ast.UnaryOp: self._unary,
            ast.BoolOp: self._boolean,
            ast.Compare: self._compare,
            ast.IfExp: self._choice,
        }

    def value(self, node: ast.AST) -> Value:
        # Most nodes are of these kinds, so they are spared a call.
        if type(node) is ast.Name or type(node) is ast.Attribute:
            value = self.dotted(node)
            return self.used(node, value) if type(value) is Ref else value
        if type(node) is ast.Constant:
            return literal(node.value)
        if reader := self.readers.get(type(node)):
            return reader(node)
        for child in ast.iter_child_nodes(node):
            if isinstance(child, ast.expr) and (value := self.value(child)) and type(node) is not ast.FormattedValue:
                lists.let_go(value)
        return None

    def test(self, node: ast.AST) -> Test:
        value = self.value(node)
        check_condition(self.review, node, value)
        return as_test(value, self.review.rules.all_chips)

    def assign(self, target: ast.AST, value: Value) -> None:
        if isinstance(target, ast.Name):
            self.review.scope.bind(target.id, None if target.id in self.volatile else value)
        elif isinstance(target, ast.Tuple | ast.List):
            known = members(value)
            fits = known and len(known) == len(target.elts)
            for place, item in enumerate(target.elts):
                self.assign(item, known[place] if known and fits else None)
        elif isinstance(target, ast.Starred):
            self.assign(target.value, None)
        elif isinstance(target, ast.Subscript):
            base, index = self.value(target.value), self.value(target.slice)
            if isinstance(base, ListValue):
                lists.put(base, None if isinstance(index, Span) else value)
            else:
                lists.let_go(value)
                lists.let_go(self._indexed(target, base, index))
        elif isinstance(target, ast.Attribute):
            self.dotted(target.value)
            lists.let_go(value)

    def operate(self, node: ast.BinOp | ast.AugAssign, left: Value, right: Value) -> Value:
        check_arithmetic(self.review, node, left, right)
        check_result_use(self.review, node, left, right)
        if isinstance(left, ListValue):
            if isinstance(node, ast.AugAssign):
                lists.put(left, lists.any_member(right))
                return left
            if isinstance(node.op, ast.Mult):
                return ListValue(None, left.member, left.is_empty)
        return arithmetic(node.op, left, right)

    def used(self, node: ast.AST, value: Value) -> Value:
        """Only a whole dotted name is judged, not each part of it."""
        if type(value) is Ref and not value.package:
            value = self.resolve(value)
        return use_name(self.review, node, value) if type(value) is Ref else value

    def dotted(self, node: ast.expr) -> Value:
        if type(node) is ast.Attribute:
            return self.member(self.dotted(node.value), node)
        if type(node) is not ast.Name:
            return self.value(node)
        scope, name = self.review.scope, node.id
        value = scope.find(name, UNIMPORTED)
        if value is UNIMPORTED and name not in scope.names:
            value = self.unbound.get(name)
            if type(value) is Ref and value.package:
                self.review.unimported.add(name)
        elif value is None and name in scope.names and name not in self.volatile:
            # Until it is bound again, every use of the name is one value.
            value = scope.names[name] = Unknown()
        return value

    def member(self, owner: Value, node: ast.Attribute) -> Value:
        name = node.attr
        if type(owner) is Ref:
            member = self._members.get((owner, name))
            return member or self._members.setdefault((owner, name), member_name(self.review, owner, name))
        if type(owner) is Tile:
            # A slice of something unknown may be NumPy's.
            if (owner.buffer or owner.allocation or name == "ap") and not self.review.scope.caller:
                self.review.tensor_members.append(node)
            return tiles.attribute(owner, name)
        return owner if owner is PROBE or owner is UNIMPORTED else None

    def _items(self, node: ast.Tuple | ast.List) -> Value:
        values = [self.value(item) for item in node.elts]
        if ast.Starred in map(type, node.elts):
            return ListValue(None) if type(node) is ast.List else Items(None)
        return lists.new_list(values) if type(node) is ast.List else as_tuple(values)

    def _slice(self, node: ast.Slice) -> Span:
        start = self.value(node.lower) if node.lower else NONE
        stop = self.value(node.upper) if node.upper else NONE
        return Span(start, stop, self.value(node.step) if node.step else NONE)

    def _subscript(self, node: ast.Subscript) -> Value:
        base, index = self.value(node.value), self.value(node.slice)
        if isinstance(base, (Items, ListValue)):
            return lists.item_of(base, index)
        if isinstance(base, Function):
            self.read_grid(base, node, index)
            return base
        if isinstance(base, Ref) and not base.package:
            return base if base.name.startswith(f"{LIBRARY}.") else None  # a launch grid
        return self._indexed(node, base, index)

    def read_grid(self, function: Function, node: ast.Subscript, grid: Value) -> None:
        raise NotImplementedError

    def _indexed(self, node: ast.Subscript, base: Value, index: Value) -> Value:
        indices = list(members(index) or [None]) if type(node.slice) is ast.Tuple else [index]
        if base is None or isinstance(base, Unknown):
            is_tensor = any(isinstance(index, Span) for index in indices)
            return tiles.indexed(as_tile(base), indices)[0] if is_tensor else None
        if not isinstance(base, Tile):
            return None
        tile, overruns = tiles.indexed(base, indices)
        check_bounds(self.review, node, base, overruns)
        return tile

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
            value = self.value(item)
            check_condition(self.review, item, value)
            lists.may_change(value)
            tests.append(as_test(value, self.review.rules.all_chips))
            scope.reach = scope.reach.given(tests[-1], is_and)
        scope.reach = before
        return conditions.combine(tests, is_and)

    def _compare(self, node: ast.Compare) -> Value:
        values = [self.value(item) for item in (node.left, *node.comparators)]
        if NONE not in values:
            check_arithmetic(self.review, node, *values)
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
        if not test.false:
            return first
        lists.may_change(first, second)
        return merge(first, second)

    def _comprehension(self, node: ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp) -> Value:
        scope = self.review.scope
        names, reach = scope.names, scope.reach
        scope.names = dict(names)
        for clause in node.generators:
            self.assign(clause.target, lists.any_member(self.value(clause.iter)))
            for condition in clause.ifs:
                scope.reach = scope.reach.given(self.test(condition), True)
        values = [
            self.value(part) for part in ((node.key, node.value) if isinstance(node, ast.DictComp) else (node.elt,))
        ]
        scope.names, scope.reach = names, reach
        if not isinstance(node, ast.ListComp):
            return None
        return ListValue(None, None, is_empty=True) if values[0] == NONE else ListValue(None, values[0])
