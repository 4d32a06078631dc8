"""Fixes for names that were renamed, deprecated or removed."""

import ast

from nki_docs.kernels.fixes.code import Fix, Patch, comments_in
from nki_docs.kernels.fixes.layout import as_operand
from nki_docs.kernels.fixes.spots import Spot
from nki_docs.kernels.fixes.workshop import PARTITION_MARK, Workshop
from nki_docs.kernels.rules.operands import NEW, OLD, Tile


def renamed(shop: Workshop, spot: Spot) -> Fix | None:
    """A name whose lifecycle row gives its successor."""
    if not spot.ref or spot.ref.package == OLD:
        return None
    rows = shop.api.lifecycle.get(spot.ref.name, ())
    row = next((row for row in rows if row.rename and not row.param and row.status != "available"), None)
    if row is None or row.rename is None:
        return None
    parent = shop.code.parents[spot.node]
    if row.rename.startswith(f"{NEW}."):
        # What replaces a decorator or a wrapper takes none of its options.
        has_options = isinstance(parent, ast.Call) and parent.func is spot.node and (parent.keywords or not parent.args)
        if has_options or not shop.has(row.rename):
            return None
        text = shop.imports.spell(row.rename)
    elif spot.node is getattr(spot.call, "func", None) and not getattr(spot.call, "keywords", None):
        text = row.rename
        if shop.scopes.binders(text, spot.node):
            return None
    else:
        return None
    return shop.fix("safe" if row.harmless else "unsafe", shop.code.replace(spot.node, text))


def partition_mark(shop: Workshop, spot: Spot) -> Fix | None:
    """`nl.par_dim` says nothing on the first axis."""
    call, code = spot.call, shop.code
    if not call or not spot.callee or spot.callee.name != PARTITION_MARK or len(call.args) != 1:
        return None
    shape, allocation = code.parents[call], code.enclosing(code.parents[call], ast.Call)
    allocator = shop.imports.resolve(allocation.func) if allocation else None
    if getattr(shape, "elts", [None])[0] is not call or not allocator or allocator.package != NEW:
        return None
    if comments_in(code.of(call)) or isinstance(call.args[0], ast.Starred):
        return None
    return shop.fix("safe", code.replace(call, code.of(call.args[0])))


def simulation(shop: Workshop, spot: Spot) -> Fix | None:
    """`nki.simulate_kernel(kernel, x)` is `nki.simulate(kernel)(x)`."""
    call, code = spot.call, shop.code
    if not call or not spot.ref or spot.ref != ("nki.simulate_kernel", NEW) or not shop.can_call("nki.simulate"):
        return None
    if not call.args or isinstance(call.args[0], ast.Starred) or comments_in(code.of(call)):
        return None
    rest = ", ".join(code.of(item) for item in (*call.args[1:], *call.keywords))
    return shop.fix(
        "safe", code.replace(call, f"{shop.imports.spell('nki.simulate')}({code.of(call.args[0])})({rest})")
    )


def division(shop: Workshop, spot: Spot) -> Fix | None:
    """The product with a reciprocal may differ in its last bit."""
    call, code = spot.call, shop.code
    if not call or spot.callee != ("nki.language.divide", NEW) or spot.node not in (call, call.func):
        return None
    divisor = call.args[1] if len(call.args) > 1 else None
    if isinstance(divisor, ast.Constant) and divisor.value:
        text = f"1.0 / {as_operand(code.of(divisor))}"
    elif divisor and _is_tile(shop, divisor):
        float32 = shop.imports.spell("nki.language.float32")
        text = f"{shop.imports.spell('nki.language.reciprocal')}({code.of(divisor)}, dtype={float32})"
    else:
        return None
    patches: list[Patch] = [code.replace(call.func, shop.imports.spell("nki.language.multiply"))]
    return shop.fix("unsafe", *patches, code.replace(divisor, text))


def _is_tile(shop: Workshop, node: ast.expr) -> bool:
    """Whether it is known for one, is a call of `nl`, or is a name that is assigned only such calls."""
    if isinstance(value := shop.knowledge.values.get(node), Tile) and value.on_chip:
        return True
    if isinstance(node, ast.Call):
        ref = shop.imports.resolve(node.func)
        return bool(ref and ref.name.startswith("nki.language.") and "program" not in ref.name)
    binders = shop.scopes.binders(node.id, node) if isinstance(node, ast.Name) else []
    values = (getattr(shop.code.parents[item], "value", None) for item in binders)
    return bool(binders) and all(isinstance(value, ast.Call) and _is_tile(shop, value) for value in values)
