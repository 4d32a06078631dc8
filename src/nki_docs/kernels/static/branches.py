"""Reads the statements that branch and loop, keeping what holds on every path."""

import ast

from nki_docs.kernels.rules.operands import Const, Ref, Tile
from nki_docs.kernels.static import imports, lists, subset
from nki_docs.kernels.static.flow import Names, Reach
from nki_docs.kernels.static.functions import Functions
from nki_docs.kernels.static.syntax import Block
from nki_docs.kernels.static.unknowns import Unknown, unknowns_in, without_spans
from nki_docs.kernels.static.values import REGISTER, Counting, ListValue, Origin, Value, merge

_LONG_BRANCH = 12  # lines
# What code catches when it tries an API that the installed release may lack.
_PROBING_ERRORS = {"ImportError", "ModuleNotFoundError", "AttributeError", "TypeError"}


class Branches(Functions):
    def block(self, body: list[ast.stmt]) -> None:
        raise NotImplementedError

    def read_if(self, node: ast.If) -> None:
        scope, test = self.review.scope, self.test(node.test)
        then, otherwise = scope.reach.given(test, True), scope.reach.given(test, False)
        is_long = (node.end_lineno or 0) - node.lineno > _LONG_BRANCH
        if scope.caller and is_long and then.may and otherwise.may and not (then.must or otherwise.must):
            self._pass_over(node)
        else:
            self._branches((node.body, then), (node.orelse, otherwise))

    def _pass_over(self, node: ast.If) -> None:
        """Takes the code to do anything. When a call is followed, nothing is reported from a doubtful branch."""
        scope = self.review.scope
        for value in scope.names.values():
            if isinstance(value, ListValue):
                lists.let_go(value)
        scope.lose_track_of_psum()
        inside = self.review.block_of(node)
        for name in inside.assigned | inside.functions:
            scope.bind(name, None)
        if ast.Return in inside.kinds:
            scope.results.append(None)
            scope.returned |= scope.reach.may
        if inside.leaves_early or ast.Continue in inside.kinds:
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

    def read_loop(self, node: ast.For | ast.AsyncFor | ast.While) -> None:
        """One pass stands for all, with whatever the loop assigns unknown at its start and after it."""
        scope = self.review.scope
        before, skipped, body = scope.reach, scope.skipped, self.review.block_of(node)
        # `tiles += [...]` changes a list, and leaves the name on it.
        extended = {name for name in body.extended if type(scope.names.get(name)) is not ListValue}
        changed: Names = dict.fromkeys(body.rebound | extended)
        at_start = {name: scope.names[name] for name in changed if name in scope.names}
        spans: dict[Unknown, range] = {}
        if isinstance(node, ast.While):
            on_register = isinstance(node.test, ast.Name) and scope.find(node.test.id) is REGISTER
            self._forget(changed, body)
            if on_register:
                subset.check_register_loop(self.review, node)
            scope.reach = before.perhaps() if on_register else before.given(self.test(node.test), True)
        else:
            subset.check_loop_target(self.review, node)
            iterable = self.value(node.iter)
            spans = self._outer_spans(node.iter) if iterable == Counting(None) else {}
            self._forget(changed, body)
            self.assign(node.target, self._loop_value(iterable, body))
        with without_spans(spans):
            self.block(node.body)
        scope.names.update(changed if scope.skipped is not skipped else _after_loop(changed, at_start, scope.names))
        scope.skipped, scope.reach = skipped, before._replace(must=before.must - scope.returned)
        if node.orelse:
            self._branches((node.orelse, scope.reach.perhaps()), ([], scope.reach))

    def _outer_spans(self, iterable: ast.expr) -> dict[Unknown, range]:
        """Of the indices that a range depends on. It may be empty for some, so its body need not see them all."""
        names = self.review.scope.names
        values = [names.get(node.id) for node in ast.walk(iterable) if type(node) is ast.Name]
        return {index: index.span for value in values for index in unknowns_in(value) if index.span}

    def _forget(self, changed: Names, body: Block) -> None:
        """Drops what an earlier iteration may have changed."""
        names = self.review.scope.names
        names.update(changed)
        if ListValue in map(type, names.values()):
            for value in map(names.get, body.changed_lists):
                if isinstance(value, ListValue):
                    value.exact = value.member = None

    def _loop_value(self, iterable: Value, body: Block) -> Value:
        scope = self.review.scope
        span = iterable.span if isinstance(iterable, Counting) else None
        if span is not None and not span:
            scope.reach = scope.reach.never()
        elif span and not span[1:]:
            return Const(span[0])
        # A loop that may be left early is not known to reach the end of its range.
        return lists.any_member(Counting(None) if span and body.leaves_early else iterable)

    def read_try(self, node: ast.Try | ast.TryStar) -> None:
        scope = self.review.scope
        before, start = scope.reach, dict(scope.names)
        caught = [item for handler in node.handlers if handler.type for item in ast.walk(handler.type)]
        probing = before.probing or any(isinstance(item, ast.Name) and item.id in _PROBING_ERRORS for item in caught)
        scope.reach = before._replace(probing=probing)
        self.block(node.body)
        assigned = self.review.block_of(node).assigned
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

    def read_match(self, node: ast.Match) -> None:
        scope = self.review.scope
        self.value(node.subject)
        for case in node.cases:
            for part in ast.walk(case.pattern):
                if name := getattr(part, "name", None) or getattr(part, "rest", None):
                    scope.bind(name, None)
        self._branches(*((case.body, scope.reach.perhaps()) for case in node.cases), ([], scope.reach))


def _after_loop(changed: Names, at_start: Names, at_end: Names) -> Names:
    """A tile that the loop binds is that of its last iteration, or what the name held if there was none."""
    after = dict(changed)
    for name in changed:
        if isinstance(tile := at_end.get(name), Tile):
            origin = tile.allocation._replace(start=None) if isinstance(tile.allocation, Origin) else None
            tile = tile._replace(allocation=origin, symbols=())
            after[name] = merge(at_start[name], tile) if name in at_start else tile
    return after
