"""Evaluates an expression to what it stands for, and to its ported text."""

import ast
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from nki_docs.kernels.fixes.beta1 import calls, indices, results, scalars, subscripts
from nki_docs.kernels.fixes.beta1.arguments import text_of
from nki_docs.kernels.fixes.beta1.arithmetic import OPERATORS, binary
from nki_docs.kernels.fixes.beta1.references import imported, reference
from nki_docs.kernels.fixes.beta1.sizes import ONE, ZERO, Size
from nki_docs.kernels.fixes.beta1.state import State
from nki_docs.kernels.fixes.beta1.subscripts import Part, Slice
from nki_docs.kernels.fixes.beta1.values import Blocks, Grid, Index, Lost, Mask, Obstacle, Pending, Plain, Tile, Value

_SCOPES = (ast.Lambda, ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)


class Evaluator:
    def __init__(self, state: State) -> None:
        self.state, self.code = state, state.shop.code
        self.is_reading = True  # false within the target of an assignment

    def value(self, node: ast.expr, target: str | None = None, is_used: bool = True) -> Value:
        """`target` is the variable that the value is assigned to."""
        try:
            if ref := imported(self.state, node):
                return reference(self.state, node, ref)
            if isinstance(node, ast.Call):
                return self._call(node, target, is_used)
            value: Value = getattr(self, f"_{type(node).__name__.lower()}", self._other)(node)
            return value
        except Obstacle as obstacle:
            obstacle.node = obstacle.node or node
            raise

    def text(self, node: ast.expr) -> str:
        return text_of(self.state, self.value(node))

    @contextmanager
    def in_place(self) -> Iterator[None]:
        """Within this, code may not run, or run many times, so nothing can be moved out ahead of it."""
        before, self.state.can_hoist = self.state.can_hoist, False
        try:
            yield
        finally:
            self.state.can_hoist = before

    def _name(self, node: ast.Name) -> Value:
        state = self.state
        if node.id not in state.names:
            return Plain(node.id, Size.unknown(node.id, f"?{node.id}", frozenset()))
        value, stamp = state.names[node.id]
        if isinstance(value, Lost):
            raise results.misplaced(value)
        if stamp in state.carried and not state.accepts(node):
            reason = f"Beta 1 ran this loop's body once, so `{node.id}` did not pass between iterations. Now it would."
            raise Obstacle(reason, "carried", silent=True)
        total = getattr(value.tile if isinstance(value, Blocks) else value, "sum", None)
        is_queried = getattr(self.code.parents.get(node), "attr", "") in ("shape", "dtype")
        if total and total.is_zeroed and not total.is_added_to and self.is_reading and not is_queried:
            total.is_written_otherwise = True  # its zeros are read
        return value

    def _constant(self, node: ast.Constant) -> Value:
        return scalars.constant(self.state, self.code.of(node), node.value)

    def _tuple(self, node: ast.Tuple | ast.List) -> Value:
        items = [self.value(item) for item in node.elts]
        texts = [text_of(self.state, item) for item in items]
        stamps = frozenset().union(*(item.size.stamps for item in items if isinstance(item, Plain)))
        whole = self.state.plain(self.code.spliced(node, zip(node.elts, texts, strict=True)), stamps=stamps)
        is_simple = all(isinstance(item, Plain) for item in items) and not any(t.startswith("*") for t in texts)
        # A list may be changed later, so it is followed only where it is written out.
        is_kept = isinstance(node, ast.List) and isinstance(self.code.parents.get(node), ast.Assign)
        return replace(whole, items=tuple(items)) if is_simple and not is_kept else replace(whole, kind="unknown")

    _list = _tuple

    def _attribute(self, node: ast.Attribute) -> Value:
        state, owner = self.state, self.value(node.value)
        if isinstance(owner, Grid):
            return indices.grid_member(owner, node.attr)
        if isinstance(owner, Blocks) and node.attr == "dtype":
            owner = replace(owner.tile, text=owner.text + "[0]" * owner.depth)
        if isinstance(owner, Plain) and node.attr not in ("shape", "dtype"):
            text = self.code.spliced(node, [(node.value, owner.text)])
            return scalars.derived(text, node.attr, [owner], "unknown" if owner.kind == "unknown" else "host")
        tile = results.as_tile(state, owner)
        text = self.code.spliced(node, [(node.value, tile.text)])
        if node.attr == "dtype":
            return Plain(text, Size.unknown(text, tile.dtype, tile.stamps), dtype=tile.dtype)
        if node.attr != "shape":
            if state.is_beta1 and not state.shop.has(f"nki.language.NkiTensor.{node.attr}"):
                raise Obstacle(f"A tensor has no `{node.attr}` any more.", "nki.tensor")
            return state.plain(text, stamps=tile.stamps)
        sizes = state.shape_of(tile, len(tile.shape or ()))
        items = tuple(Plain(size.text, size, "int") for size in sizes) or None
        return replace(state.plain(text, stamps=tile.stamps), items=items, shape_of=tile)

    def _subscript(self, node: ast.Subscript) -> Value:
        state = self.state
        nodes = node.slice.elts if isinstance(node.slice, ast.Tuple) else [node.slice]
        if (ref := imported(self.state, node.value)) and ref.name == "nki.language.mgrid":
            return self._grid(nodes)
        owner = self.value(node.value)
        if isinstance(owner, Index):
            return indices.shaped(owner, nodes)
        was_reading, self.is_reading = self.is_reading, True
        parts = [self._part(item) for item in nodes]
        self.is_reading = was_reading
        number = parts[0].size.constant if len(parts) == 1 and isinstance(parts[0], Plain) else None
        if isinstance(owner, Grid) and number is not None and number in range(len(owner.indices)):
            return owner.indices[number]
        if isinstance(owner, Blocks):
            return subscripts.of_blocks(state, owner, parts)
        if isinstance(owner, Pending) or (isinstance(owner, Plain) and not _selects_elements(parts)):
            owner = results.operand(state, owner)
        if not isinstance(owner, Plain | Tile):
            raise results.misplaced(owner)
        pairs = [(item, part.text) for item, part in zip(nodes, parts, strict=True) if isinstance(part, Plain | Slice)]
        text = self.code.spliced(node, [(node.value, owner.text), *pairs])
        if isinstance(owner, Tile):
            return subscripts.of_tile(state, owner, parts, text)
        if owner.shape_of and number is not None:
            return Plain(text, state.extent(owner.shape_of, number).named(text, owner.size.stamps), "int")
        item = dict(enumerate(owner.items or ())).get(-1 if number is None else number)
        if isinstance(item, Plain):
            return replace(item, text=text, size=item.size.named(text, owner.size.stamps))
        stamps = owner.size.stamps.union(*(part.size.stamps for part in parts if isinstance(part, Plain)))
        return state.plain(text, "host" if owner.shape_of else "unknown", stamps)

    def _part(self, node: ast.expr) -> Part:
        if not isinstance(node, ast.Slice):
            return self.value(node)
        bounds = [self.value(item) if item else None for item in (node.lower, node.upper, node.step)]
        sizes = [None if bound is None else indices.as_index(bound) for bound in bounds]
        if any(size and size.steps for size in sizes):
            raise Obstacle("The bound of this slice is an `nl.arange` index.", "index")
        given = zip((node.lower, node.upper, node.step), bounds, strict=True)
        text = self.code.spliced(
            node, [(item, bound.text) for item, bound in given if item and isinstance(bound, Plain)]
        )
        return Slice(text, *(size.offset if size else None for size in sizes))

    def _grid(self, nodes: list[ast.expr]) -> Value:
        found = []
        for position, node in enumerate(nodes):
            part = self._part(node)
            if not isinstance(part, Slice) or part.stop is None:
                raise Obstacle("Each axis of `nl.mgrid` must be a slice with an end.", "index")
            index = indices.span(part.start or ZERO, part.stop, part.step or ONE, position)
            found.append(replace(index, rank=len(nodes)))
        return Grid(tuple(found))

    def _binop(self, node: ast.BinOp) -> Value:
        return self.operated(node.op, self.value(node.left), self.value(node.right), node)

    def operated(self, op: ast.operator, left: Value, right: Value, node: ast.BinOp | None = None) -> Value:
        if isinstance(left, Plain) and isinstance(right, Plain):
            text = self.code.spliced(node, [(node.left, left.text), (node.right, right.text)]) if node else left.text
            return scalars.calculated(self.state, text, op, left, right)
        if isinstance(left, Index | Mask) or isinstance(right, Index | Mask):
            return indices.combined(op, left, right)
        return binary(self.state, OPERATORS.get(type(op), type(op).__name__.lower()), left, right)

    def _unaryop(self, node: ast.UnaryOp) -> Value:
        value = self.value(node.operand)
        if isinstance(node.op, ast.USub) and isinstance(value, Tile | Pending):
            tile = results.operand(self.state, value)
            product = binary(self.state, "multiply", tile, scalars.constant(self.state, "-1", -1))
            return replace(results.typed(self.state, product, tile.dtype, self.state.dtype_text(tile)), inline=None)
        if isinstance(node.op, ast.USub) and isinstance(value, Index):
            return indices.scaled(value, -ONE)
        if not isinstance(value, Plain):
            raise Obstacle("This operator on a tile or an index is not ported.", "operator")
        text = self.code.spliced(node, [(node.operand, value.text)])
        if isinstance(node.op, ast.USub):
            return Plain(text, replace(-value.size, source=text), value.kind)
        return scalars.derived(text, type(node.op).__name__, [value], value.kind)

    def _compare(self, node: ast.Compare) -> Value:
        nodes = [node.left, *node.comparators]
        values, op = [self.value(item) for item in nodes], node.ops[0]
        if len(values) == 2 and any(isinstance(value, Index) for value in values):
            return indices.compared(op, *values)
        has_none = any(isinstance(value, Plain) and value.text == "None" for value in values)
        on_chip = [value for value in values if isinstance(value, Pending) or getattr(value, "buffer", None)]
        if on_chip and len(values) == 2 and type(op) in OPERATORS and not has_none:
            return binary(self.state, OPERATORS[type(op)], *values)
        text = self.code.spliced(node, zip(nodes, (text_of(self.state, value) for value in values), strict=True))
        plains = [value for value in values if isinstance(value, Plain)]
        kind = scalars.kind_of(*plains)
        return scalars.derived(text, self.state.unique(), plains, "unknown" if kind == "unknown" else "int")

    def _call(self, node: ast.Call, target: str | None, is_used: bool) -> Value:
        state, ref = self.state, imported(self.state, node.func)
        receiver = None
        if not ref and isinstance(node.func, ast.Attribute):
            receiver = self.value(node.func.value)
        given: calls.Given = [(None, item, self.value(item)) for item in node.args]
        given += [(keyword.arg, keyword.value, self.value(keyword.value)) for keyword in node.keywords]
        if ref and ref.package:
            return calls.nki_call(state, ref, node, given, target, is_used)
        if receiver is None or not isinstance(node.func, ast.Attribute):
            text = self.code.of(node.func) if ref else self.text(node.func)
            return calls.other_call(state, Plain(text, ZERO, ref=ref.name if ref else None), node, given)
        if isinstance(receiver, Plain) and node.func.attr not in ("broadcast_to", "assert_shape", "expand_dims"):
            text = self.code.spliced(node.func, [(node.func.value, receiver.text)])
            return calls.other_call(state, state.plain(text), node, given)
        return calls.method_call(state, results.as_tile(state, receiver), node.func.attr, node, given)

    def _joinedstr(self, node: ast.JoinedStr) -> Value:
        """Its parts have no reliable place before Python 3.12, so it may hold nothing that changes."""
        for item in ast.walk(node):
            value = self.state.names.get(item.id, (None,))[0] if isinstance(item, ast.Name) else None
            if isinstance(value, Index | Grid | Mask | Blocks | Lost):
                raise results.misplaced(value)
        return self.state.plain(self.code.of(node))

    def _other(self, node: ast.expr) -> Value:
        state, outer = self.state, self.state.names
        if isinstance(node, ast.NamedExpr | ast.Yield | ast.YieldFrom | ast.Await):
            raise Obstacle("This kind of expression is not followed.")
        state.names = dict(outer)
        for item in ast.walk(node) if isinstance(node, _SCOPES) else ():
            if isinstance(item, ast.arg) or (isinstance(item, ast.Name) and isinstance(item.ctx, ast.Store)):
                state.forget(item.arg if isinstance(item, ast.arg) else item.id, ())
        try:
            with self.in_place():
                values = [(child, self.value(child)) for child in _expressions_in(node)]
                text = self.code.spliced(node, [(child, text_of(state, value)) for child, value in values])
        finally:
            state.names = outer
        results_only = [value for child, value in values if child is not getattr(node, "test", None)]
        plains = [value for value in results_only if isinstance(value, Plain)]
        is_choice = isinstance(node, ast.IfExp | ast.BoolOp) and len(plains) == len(results_only)
        stamps = frozenset().union(*(value.size.stamps for _, value in values if isinstance(value, Plain)))
        return state.plain(text, scalars.kind_of(*plains) if is_choice else "unknown", stamps)


def _selects_elements(parts: list[Part]) -> bool:
    """Whether a subscript may be that of a list or a dictionary."""
    if len(parts) != 1:
        return all(isinstance(part, Plain) and not part.items and part.text != "..." for part in parts)
    return isinstance(parts[0], Slice) or (isinstance(parts[0], Plain) and parts[0].text != "...")


def _expressions_in(node: ast.AST) -> Iterator[ast.expr]:
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.expr):
            yield child
        else:
            yield from _expressions_in(child)
