"""Turns loops that run on the device into `nl.fori_loop` and `nl.while_loop`."""

import ast
from bisect import bisect_left

from nki_docs.kernels.fixes.code import Fix, Patch, comments_in
from nki_docs.kernels.fixes.layout import call_text, fresh_name
from nki_docs.kernels.fixes.spots import Spot
from nki_docs.kernels.fixes.workshop import Workshop
from nki_docs.kernels.rules.operands import NEW

_JUMPS = (ast.Break, ast.Continue, ast.Return, ast.Yield, ast.YieldFrom, ast.Global, ast.Nonlocal)


def counted_loop(shop: Workshop, spot: Spot) -> Fix | None:
    """`for i in nl.dynamic_range(...)`."""
    call, code = spot.call, shop.code
    if not call or spot.callee != ("nki.language.dynamic_range", NEW) or not shop.can_call("nki.language.fori_loop"):
        return None
    loop = code.parents[call]
    if not isinstance(loop, ast.For) or not isinstance(loop.target, ast.Name) or loop.iter is not call:
        return None
    given = dict(zip(("start", "stop", "step"), call.args, strict=False)) | {k.arg: k.value for k in call.keywords}
    if "start" not in given or len(given) != len(call.args) + len(call.keywords) or None in given:
        return None
    bounds = [code.of(given[name]) for name in ("start", "stop") if name in given]
    step = {"step": code.of(given["step"])} if "step" in given else {}
    if step.get("step", "").startswith("-") or any(text.startswith("*") for text in bounds):
        return None
    if not _can_be_function(shop, loop, loop.target.id):
        return None
    name = _body_name(shop, loop)
    launch = call_text(shop.imports.spell("nki.language.fori_loop"), *["0", *bounds][-2:], name, **step)
    return _as_function(shop, loop, call, f"def {name}({loop.target.id})", [], launch)


def register_loop(shop: Workshop, spot: Spot) -> Fix | None:
    """`while register:`."""
    node = spot.node
    loop = node if isinstance(node, ast.While) else shop.code.parents.get(node)
    if not isinstance(loop, ast.While) or not isinstance(loop.test, ast.Name) or node not in (loop, loop.test):
        return None
    register = loop.test.id
    rebinds = any(item.id == register for item in _names(loop.body) if isinstance(item.ctx, ast.Store))
    if rebinds or not shop.can_call("nki.language.while_loop") or not _can_be_function(shop, loop, None):
        return None
    name = _body_name(shop, loop)
    launch = call_text(shop.imports.spell("nki.language.while_loop"), register, name)
    return _as_function(shop, loop, loop.test, f"def {name}({register})", [f"return {register}"], launch)


def _body_name(shop: Workshop, loop: ast.For | ast.While) -> str:
    """A loop within another is numbered by its depth, since several are fixed at once."""
    depth, outer = 0, shop.code.enclosing(shop.code.parents[loop], ast.For | ast.While)
    while outer:
        depth, outer = depth + 1, shop.code.enclosing(shop.code.parents[outer], ast.For | ast.While)
    return fresh_name(f"loop_body_{depth + 1}" if depth else "loop_body", shop.code.identifiers)


def _names(statements: list[ast.stmt]) -> list[ast.Name]:
    return [node for statement in statements for node in ast.walk(statement) if isinstance(node, ast.Name)]


def _can_be_function(shop: Workshop, loop: ast.For | ast.While, counter: str | None) -> bool:
    """What the body assigns becomes its own, so no such name may bring a value in or take one out."""
    code = shop.code
    if loop.orelse or any(isinstance(node, _JUMPS) for node in ast.walk(loop)):
        return False
    inside = _names(loop.body)
    own = {node.id for node in inside if isinstance(node.ctx, ast.Store)}
    if counter in own:
        return False
    for name in own:
        first = min((node for node in inside if node.id == name), key=code.start)
        if not _starts_afresh(shop, first):
            return False
    outer = code.enclosing(code.parents[loop], ast.For | ast.While)
    for name in own | {counter or ""}:
        uses = shop.scopes.uses(name, loop)
        first_around, first_inside, first_after = (
            bisect_left(uses, offset, key=code.start)
            for offset in (code.start(outer.body[0] if outer else loop), code.start(loop), code.end(loop))
        )
        if first_after < len(uses) and not _starts_afresh(shop, uses[first_after]):
            return False
        # The next pass of a loop around it would read what the body assigned.
        if name in own and any(isinstance(node.ctx, ast.Load) for node in uses[first_around:first_inside]):
            return False
    return True


def _starts_afresh(shop: Workshop, node: ast.Name) -> bool:
    """Whether this use of a name assigns it, without reading it."""
    statement = shop.code.enclosing(node, ast.stmt)
    if not isinstance(node.ctx, ast.Store) or not isinstance(statement, ast.Assign | ast.AnnAssign | ast.For):
        return False
    source = statement.iter if isinstance(statement, ast.For) else statement.value
    return source is not None and not any(getattr(item, "id", None) == node.id for item in ast.walk(source))


def _as_function(
    shop: Workshop, loop: ast.For | ast.While, header: ast.expr, definition: str, ending: list[str], launch: str
) -> Fix | None:
    """The body keeps its place and its indentation."""
    code = shop.code
    indent, inner = code.indent(loop), code.indent(loop.body[0])
    colon = code.text.index(":", code.end(header))
    if indent is None or inner is None or comments_in(code.text[code.start(loop) : colon]):
        return None
    end = code.end(loop) + len(code.rest_of_line(loop))
    tail = "".join(f"\n{inner}{line}" for line in ending) + f"\n\n{indent}{launch}"
    return shop.fix("unsafe", Patch(code.start(loop), colon, definition), Patch(end, end, tail))
