"""Follows a function statement by statement, and collects its patches and its obstacles."""

import ast
from collections import Counter
from collections.abc import Callable
from dataclasses import replace

from nki_docs.kernels.fixes.beta1 import results
from nki_docs.kernels.fixes.beta1.arguments import text_of
from nki_docs.kernels.fixes.beta1.assignments import assign, augment
from nki_docs.kernels.fixes.beta1.expressions import Evaluator
from nki_docs.kernels.fixes.beta1.loops import assigned_names, enter_loop, has_late_return, require_same_meaning
from nki_docs.kernels.fixes.beta1.parameters import bind_parameters, tensor_annotations
from nki_docs.kernels.fixes.beta1.state import Binding, Frame, State
from nki_docs.kernels.fixes.beta1.values import Lost, Obstacle, Pending, Plain, Tile
from nki_docs.kernels.fixes.code import Patch, comments_in
from nki_docs.kernels.fixes.layout import wrapped


class Porter:
    def __init__(self, state: State) -> None:
        self.state, self.code, self.evaluator = state, state.shop.code, Evaluator(state)
        self.patches: list[Patch] = []
        self.obstacles: list[Obstacle] = []

    def function(self, node: ast.FunctionDef) -> None:
        bind_parameters(self.state, node)
        self.patches += tensor_annotations(self.state, node)
        self.block(node.body)

    def block(self, statements: list[ast.stmt]) -> None:
        deleted = [statement for statement in statements if not self._guarded(statement, self._statement)]
        if deleted and len(deleted) == len(statements):
            self.patches.append(self.code.replace(deleted.pop(), "pass"))
        self.patches += map(self.code.delete, deleted)
        # A closure is read with the names as they are when it can be called.
        for statement in statements:
            if isinstance(statement, ast.FunctionDef):
                self._closure(statement)

    def _guarded(self, statement: ast.stmt, port: Callable[[ast.stmt], bool]) -> bool:
        """Whether anything is left of the statement."""
        self.state.lines = []
        try:
            return port(statement)
        except Obstacle as obstacle:
            obstacle.node = obstacle.node or statement
            self.obstacles.append(obstacle)
            for name in assigned_names([statement], self.state):
                self.state.bind(name, Lost())
            return True

    def _statement(self, node: ast.stmt) -> bool:
        require_same_meaning(self.state, node)
        if isinstance(node, ast.For):
            self._for(node)
        elif isinstance(node, ast.If):
            self._if(node)
        elif isinstance(node, ast.With):
            for item in node.items:
                self._header(item.context_expr)
            self._forget(assigned_names([item.optional_vars for item in node.items if item.optional_vars], self.state))
            self.block(node.body)
        elif isinstance(node, ast.FunctionDef):
            self._forget([node.name])
        elif hasattr(node, "body") or isinstance(node, ast.Match | ast.Nonlocal | ast.Global):
            self._unfollowed(node)
        else:
            return self._replace(node, self._simple(node))
        return True

    def _simple(self, node: ast.stmt) -> str:
        if isinstance(node, ast.Assign | ast.AnnAssign) and node.value:
            return assign(self.evaluator, node, node.value)
        if isinstance(node, ast.AugAssign):
            return augment(self.evaluator, node)
        if isinstance(node, ast.Expr):
            value = self.evaluator.value(node.value, is_used=False)
            if isinstance(value, Pending):
                results.as_tile(self.state, replace(value, inline=None))
                return ""
            text = text_of(self.state, value)
            return text and self.code.spliced(node, [(node.value, text)])
        if isinstance(node, ast.Assert):
            self._note_equal_sizes(node.test)
        children = [child for child in ast.iter_child_nodes(node) if isinstance(child, ast.expr)]
        return self.code.spliced(node, [(child, self.evaluator.text(child)) for child in children])

    def _note_equal_sizes(self, test: ast.expr) -> None:
        state = self.state
        if state.frames or not isinstance(test, ast.Compare) or not all(isinstance(op, ast.Eq) for op in test.ops):
            return
        with self.evaluator.in_place():
            first, *others = (self.evaluator.value(item) for item in (test.left, *test.comparators))
        for other in others:
            if not isinstance(first, Plain) or not isinstance(other, Plain):
                return
            state.aliases[other.size.identity] = state.aliases.get(first.size.identity, first.size)
            for name, (value, stamp) in state.names.items():
                if isinstance(value, Tile) and first.dtype and value.dtype == other.dtype:
                    state.names[name] = Binding(replace(value, dtype=first.dtype), stamp)

    def _replace(self, node: ast.stmt, text: str) -> bool:
        written, indent = self.code.of(node), self.code.indent(node)
        lines = [*self.state.lines, text] if text else self.state.lines
        if not lines or lines == [written]:
            return bool(lines)
        kept = Counter(comments_in(text))
        lines = [*(Counter(comments_in(written)) - kept).elements(), *lines]
        if indent is None and len(lines) > 1:
            raise Obstacle("This becomes several statements, so give it a line of its own.")
        lines = [line if line[0] == "#" else wrapped(line, indent or "", self.state.step) for line in lines]
        self.patches.append(self.code.replace(node, f"\n{indent}".join(lines)))
        return True

    def _header(self, node: ast.expr) -> None:
        """The expression of an `if`, `for` or `with`. An obstacle in it does not hide those in the block."""
        try:
            with self.evaluator.in_place():
                text = self.evaluator.text(node)
        except Obstacle as obstacle:
            obstacle.node = obstacle.node or node
            self.obstacles.append(obstacle)
            return
        if text != self.code.of(node):
            self.patches.append(self.code.replace(node, text))

    def _forget(self, names: list[str]) -> None:
        for name in names:
            self.state.forget(name, ())

    def _merge(self, *paths: dict[str, Binding]) -> None:
        """A name that only one path assigns keeps that value, since on the others it cannot be used."""
        self.state.names = paths[0] | paths[-1]
        for name, last in list(self.state.names.items()):
            if paths[0].get(name, last) is last:
                continue
            bindings = [path[name] for path in paths if name in path]
            if any(binding is not last and binding.value != last.value for binding in bindings):
                if len({binding.stamp for binding in bindings}) > 1:
                    self.state.forget(name, [binding.value for binding in bindings])
                else:  # one tile, which a masked result was written into
                    self.state.names[name] = max(bindings, key=lambda item: len(getattr(item.value, "masked", ())))

    def _branch(self, statements: list[ast.stmt], names: dict[str, Binding]) -> dict[str, Binding]:
        self.state.names = dict(names)
        self.state.frames.append(Frame(sure=False))
        self.block(statements)
        self.state.leave_frame()
        return self.state.names

    def _if(self, node: ast.If) -> None:
        self._header(node.test)
        before = self.state.names
        self._merge(self._branch(node.body, before), self._branch(node.orelse, before))

    def _for(self, node: ast.For) -> None:
        self._header(node.iter)
        before = dict(self.state.names)
        enter_loop(self.evaluator, node)
        moves_return = self.state.frames[-1].is_traced and has_late_return(self.code, node)
        self.block(node.body[:-1] if moves_return else node.body)
        self.state.leave_frame()
        if moves_return:
            self._move_out(node, node.body[-1])
        self._merge(before, self.state.names)
        self.block(node.orelse)

    def _move_out(self, loop: ast.For, last: ast.stmt) -> None:
        """Beta 1 had captured the whole loop by the time that it met this `return`."""
        self.state.is_certain = False
        start = self.code.starts[last.lineno - 1]
        self.patches.append(Patch(start, self.code.start(last), self.code.indent(loop) or ""))
        self._guarded(last, self._statement)

    def _closure(self, node: ast.FunctionDef) -> None:
        outer, state = self.state.names, self.state
        state.names = dict(outer)
        enclosing = self.code.enclosing(self.code.parents[node], ast.FunctionDef)
        names = [item for item in self.code.within(enclosing) if type(item) is ast.Name]
        stores = [item for item in names if type(item.ctx) is ast.Store]
        stores = [item for item in stores if self.code.enclosing(item, ast.FunctionDef) is enclosing]
        counts = Counter(item.id for item in stores)
        for name in {item.id for item in stores if item.lineno > node.lineno}:
            if name not in outer:
                state.bind(name, Lost(f"`{name}` is assigned after this inner function, in another block."))
            elif counts[name] > 1:
                state.forget(name, [outer[name].value, state.plain(name, "unknown")])
        state.frames.append(Frame(sure=False))
        self.function(node)
        state.leave_frame()
        state.names = outer

    def _unfollowed(self, node: ast.stmt) -> None:
        if self.state.is_beta1 or not isinstance(node, ast.While):
            raise Obstacle(f"A `{type(node).__name__.lower().removesuffix('def')}` statement is not followed.")
        assigned = assigned_names(node.body, self.state)
        self._forget(assigned)
        self._header(node.test)
        self._merge(self._branch(node.body, self.state.names))
        self._forget(assigned)
