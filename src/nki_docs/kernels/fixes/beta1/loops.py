"""Loops, whose body Beta 1 ran only once in order to capture it."""

import ast
from collections.abc import Iterable, Iterator

from nki_docs.kernels.fixes.beta1.expressions import Evaluator
from nki_docs.kernels.fixes.beta1.sizes import Size
from nki_docs.kernels.fixes.beta1.state import Frame, State
from nki_docs.kernels.fixes.beta1.values import Obstacle, Plain, Tile
from nki_docs.kernels.fixes.code import Code

_TRACED = ("range", "affine_range", "sequential_range")
_MUTATORS = ("append", "extend", "insert", "pop")


def _statements(node: ast.AST) -> Iterator[ast.AST]:
    """The node and the statements within it, but for those of inner functions."""
    yield node
    if not isinstance(node, ast.FunctionDef):
        for child in (*getattr(node, "body", ()), *getattr(node, "orelse", ())):
            yield from _statements(child)


def _stores(node: ast.AST, state: State) -> Iterator[str]:
    if isinstance(node, ast.Name):
        yield node.id
    elif isinstance(node, ast.stmt):
        for statement in _statements(node):
            targets = [*getattr(statement, "targets", ()), getattr(statement, "target", None)]
            targets += [item.optional_vars for item in getattr(statement, "items", ())]
            binding = state.names.get(getattr(targets[0], "id", ""))
            if not (isinstance(statement, ast.AugAssign) and binding and isinstance(binding.value, Tile)):  # in place
                yield from (name for target in targets if target for name in _stores(target, state))
    elif isinstance(node, ast.Tuple | ast.List | ast.Starred):
        for child in ast.iter_child_nodes(node):
            yield from _stores(child, state)


def assigned_names(nodes: Iterable[ast.AST], state: State) -> list[str]:
    return list(dict.fromkeys(name for node in nodes for name in _stores(node, state)))


def enter_loop(evaluator: Evaluator, node: ast.For) -> None:
    """Opens the loop's frame. Whatever the body assigns may hold the value of an earlier pass."""
    state, function = evaluator.state, _function_of(evaluator.state, node.iter)
    is_range = function in (*_TRACED, "static_range")
    trips = _trips(evaluator, node.iter) if is_range else None
    is_traced = state.is_beta1 and function in _TRACED
    for name in assigned_names(node.body, state):
        if name in state.names:
            value = state.names[name].value
            is_number = isinstance(value, Plain) and value.kind in ("int", "float")
            state.forget(name, [value] if is_number else [value, state.plain(name, "unknown")])
            if is_traced:
                state.carried.add(state.names[name].stamp)
    counter = None
    for name in assigned_names([node.target], state):
        value = state.plain(name, "int" if is_range else "unknown")
        state.bind(name, value)
        counter = value.size
    # A count that depends on an outer loop is often zero in its first pass.
    counters = [frame.counter.identity for frame in state.frames if frame.counter]
    is_sure = trips is not None and not any(_holds(trips, identity) for identity in counters)
    state.frames.append(Frame(is_sure and not _may_skip(node), is_traced, counter, trips))


def _holds(size: Size, identity: str) -> bool:
    return identity in size.identity.replace("(", " ").replace(")", " ").replace(",", " ").split()


def _may_skip(node: ast.For) -> bool:
    return any(isinstance(item, ast.Continue | ast.Break) for item in _statements(node))


def _function_of(state: State, node: ast.expr) -> str | None:
    if not isinstance(node, ast.Call):
        return None
    ref = state.shop.imports.resolve(node.func)
    return ref.name.removeprefix("nki.language.") if ref else getattr(node.func, "id", None)


def _trips(evaluator: Evaluator, node: ast.expr) -> Size | None:
    """For a loop that counts from zero."""
    bounds = getattr(node, "args", [])
    if len(bounds) == 2 and ast.unparse(bounds[0]) == "0":
        bounds = bounds[1:]
    try:
        with evaluator.in_place():
            value = evaluator.value(bounds[0]) if len(bounds) == 1 else None
    except Obstacle:  # reported with the loop's header
        return None
    return value.size if isinstance(value, Plain) else None


def has_late_return(code: Code, loop: ast.For) -> bool:
    """Whether a function ends with this loop, and the loop with a `return`."""
    function, last = code.parents[loop], loop.body[-1]
    ends_function = isinstance(function, ast.FunctionDef) and function.body[-1] is loop and not loop.orelse
    return ends_function and len(loop.body) > 1 and isinstance(last, ast.Return) and code.indent(last) is not None


def require_same_meaning(state: State, node: ast.stmt) -> None:
    """Refuses what did one thing when the body of a loop ran once, and does another now."""
    if not any(frame.is_traced for frame in state.frames) or state.accepts(node):
        return
    loop = state.shop.code.enclosing(node, ast.For | ast.FunctionDef)
    breaks = isinstance(node, ast.Break) and isinstance(loop, ast.For) and _function_of(state, loop.iter) in _TRACED
    if breaks or (isinstance(node, ast.Return) and isinstance(loop, ast.For)):
        reason = f"Beta 1 ran this loop's body once, so `{type(node).__name__.lower()}` did not cut the loop short."
        raise Obstacle(reason, "carried", silent=True)
    call = node.value if isinstance(node, ast.Expr) else None
    if isinstance(call, ast.Call) and getattr(call.func, "attr", "") in _MUTATORS:
        allocates = any(_function_of(state, item) in ("ndarray", "zeros") for item in call.args)
        if not allocates:  # or else it is a block dimension that was ported by hand
            raise Obstacle("Beta 1 ran this loop's body once, so the list changed only once.", "carried", True)
