"""Fixes for the arguments of one call."""

import ast
from itertools import pairwise

from nki_docs.kernels.fixes.code import Code, Fix, Patch, comments_in
from nki_docs.kernels.fixes.layout import as_operand, call_text, fresh_name, on_one_line
from nki_docs.kernels.fixes.spots import Spot, arguments_of
from nki_docs.kernels.fixes.workshop import Workshop
from nki_docs.kernels.rules.call import positional_names
from nki_docs.kernels.rules.operands import NEW, Tile

_PURE = ("nki.language.ds", "builtins.min", "builtins.max")


def _without(code: Code, call: ast.Call, keyword: ast.keyword) -> Patch | None:
    """Takes one comma with it. None if a comment or a bracket is in the way."""
    start, end = code.start(keyword), code.end(keyword)
    before, after = code.text[code.end(call.func) : start], code.text[end : code.end(call)]
    if after.lstrip().startswith(","):
        end += len(after) - len(after.lstrip()[1:].lstrip(" \t"))
        if code.text[end] == "\n" and before.rstrip(" \t").endswith("\n"):  # it has a line of its own
            start -= len(before) - len(before.rstrip(" \t")) + 1
    elif before.rstrip().endswith(",") and not comments_in(before.rstrip().rpartition("\n")[2]):
        start -= len(before) - len(before.rstrip()) + 1
    return None if comments_in(code.text[start:end]) else Patch(start, end, "")


def changed_keyword(shop: Workshop, spot: Spot) -> Fix | None:
    """One that was renamed, or can be dropped."""
    code, call = shop.code, spot.call
    keyword = next((item for item in call.keywords if item.arg == spot.param), None) if call else None
    if not call or not keyword or not keyword.arg or not spot.callee or spot.callee.package != NEW:
        return None
    if keyword.arg == "dst_rmw_op":
        return _read_modify_write(shop, call, spot)
    removal = shop.api.event(spot.callee.name, "removed", keyword.arg)
    recipe = shop.recipes.keywords.get((spot.callee.name, keyword.arg))
    rename = (recipe.rename if recipe else None) or (removal.rename if removal else None)
    if rename in arguments_of(shop, call, spot.callee):
        return None
    if rename and not recipe:
        start = code.start(keyword)
        return shop.fix("safe", Patch(start, start + len(keyword.arg), rename))
    if recipe and recipe.values:
        name = recipe.values.get(code.of(keyword.value))
        return shop.fix(recipe.safety, code.replace(keyword, f"{rename}={shop.imports.spell(name)}")) if name else None
    is_part_of_update = any(item.arg == "dst_rmw_op" for item in call.keywords)
    patch = _without(code, call, keyword) if recipe and not is_part_of_update else None
    if not recipe or not patch:
        return None
    # The value may be one that asked for something, or a call with effects of its own.
    is_telling = getattr(keyword.value, "value", None) in recipe.unsafe_values
    has_call = any(isinstance(node, ast.Call) for node in ast.walk(keyword.value))
    return shop.fix("unsafe" if is_telling or has_call else recipe.safety, patch)


def _read_modify_write(shop: Workshop, call: ast.Call, spot: Spot) -> Fix | None:
    """`dma_compute` sums its sources alone, so `dst` becomes one of them."""
    assert spot.callee
    code, arguments = shop.code, arguments_of(shop, call, spot.callee)
    op = shop.imports.resolve(arguments["dst_rmw_op"])
    is_plain = arguments.keys() <= {"dst", "src", "dst_rmw_op", "unique_indices"} and len(call.args) <= 2
    if not op or op.name not in ("nki.language.add", "numpy.add") or not is_plain or comments_in(code.of(call)):
        return None
    if not {"dst", "src"} <= arguments.keys() or any(not item.arg for item in call.keywords):
        return None
    dst, src = (on_one_line(code.of(arguments[param])) for param in ("dst", "src"))
    options = {"reduce_op": shop.imports.spell("nki.language.add")}
    if "unique_indices" in arguments:
        options["unique_indices"] = code.of(arguments["unique_indices"])
    text = call_text(shop.imports.spell("nki.isa.dma_compute"), dst=dst, srcs=f"[{dst}, {src}]", **options)
    return shop.fix("unsafe", code.replace(call, text))


def _literal(spot: Spot) -> object:
    is_current = spot.callee and spot.callee.package == NEW
    return spot.argument.value if is_current and isinstance(spot.argument, ast.Constant) else None


def integer_enum(shop: Workshop, spot: Spot) -> Fix | None:
    value = _literal(spot)
    if type(value) is not int or not spot.callee or not spot.argument:
        return None
    default = next(
        (item.default for item in shop.api.symbols[spot.callee.name].params or () if item.name == spot.param), ""
    )
    enum = f"nki.isa.{(default or '').rpartition('.')[0]}"
    members = shop.recipes.enums.get(enum, [])
    if value >= len(members) or not shop.has(f"{enum}.{members[value]}"):
        return None
    return shop.fix("safe", shop.code.replace(spot.argument, shop.imports.spell(f"{enum}.{members[value]}")))


def string_buffer(shop: Workshop, spot: Spot) -> Fix | None:
    name = f"nki.language.{_literal(spot)}"
    if not spot.argument or name not in shop.api.symbols or not name.endswith(("sbuf", "psum", "hbm")):
        return None
    return shop.fix("safe", shop.code.replace(spot.argument, shop.imports.spell(name)))


def whole_number(shop: Workshop, spot: Spot) -> Fix | None:
    """For `nisa.memset` of an integer tile."""
    value = _literal(spot)
    if not isinstance(value, float) or not value.is_integer() or abs(value) >= 2**32 or not spot.argument:
        return None
    return shop.fix("safe", shop.code.replace(spot.argument, str(int(value))))


def output_buffer(shop: Workshop, spot: Spot) -> Fix | None:
    """Unsafe, since two cores that each had a tensor of their own now share one."""
    if not spot.call or not spot.callee or spot.callee.package != NEW:
        return None
    buffer = arguments_of(shop, spot.call, spot.callee).get("buffer")
    ref = shop.imports.resolve(buffer) if buffer else None
    if not buffer or not ref or ref.name not in ("nki.language.hbm", "nki.language.private_hbm"):
        return None
    return shop.fix("unsafe", shop.code.replace(buffer, shop.imports.spell("nki.language.shared_hbm")))


def earlier_order(shop: Workshop, spot: Spot) -> Fix | None:
    """Names the positional arguments as the last release with another order read them."""
    call, callee = spot.call, spot.callee
    if not call or not callee or callee.package != NEW or any(isinstance(item, ast.Starred) for item in call.args):
        return None
    symbol, count = shop.api.symbols[callee.name], len(call.args)
    current, modern = positional_names(symbol), {r.sdk for r in shop.api.catalog.releases if r.package == NEW}
    orders = [positional_names(item)[:count] for item in shop.api.history(callee.name)[0] if item.sdk in modern]
    order = next((order for order in reversed(orders) if order != current[:count]), None)
    named = {keyword.arg for keyword in call.keywords}
    if not order or len(order) < count or not set(order) <= set(current) or named & set(order):
        return None
    if any(param.default is None and param.name not in {*order, *named} for param in symbol.params or ()):
        return None
    first = next(place for place, name in enumerate(order) if name != current[place])
    pairs = pairwise(call.args[max(first - 1, 0) :])
    if any("(" in shop.code.text[shop.code.end(last) : shop.code.start(item)] for last, item in pairs):
        return None
    starts = [shop.code.start(item) for item in call.args]
    return shop.fix(
        "unsafe", *(Patch(starts[place], starts[place], f"{order[place]}=") for place in range(first, count))
    )


def staged_copy(shop: Workshop, spot: Spot) -> Fix | None:
    """A DMA cannot read PSUM, so the tile goes through SBUF."""
    code, source = shop.code, spot.argument
    is_dma = (spot.callee, spot.param) in (
        (("nki.isa.dma_copy", NEW), "src"),
        (("nki.language.store", NEW), "value"),
    )
    if not is_dma or not source or not spot.call:
        return None
    statement = code.parents[spot.call]
    indent = code.indent(statement) if isinstance(statement, ast.Expr) else None
    if indent is None or not _is_in_psum(shop, source) or not _can_repeat(shop, source) or comments_in(code.of(source)):
        return None
    tile, spell = as_operand(code.of(source)), shop.imports.spell
    stem = tile.partition("[")[0].removesuffix("_psum")
    name = fresh_name(f"{stem if stem.isidentifier() else 'staged'}_sbuf", code.identifiers)
    like = {"dtype": f"{tile}.dtype", "buffer": spell("nki.language.sbuf")}
    allocation = call_text(spell("nki.language.ndarray"), f"{tile}.shape", **like)
    lines = [f"{name} = {allocation}", call_text(spell("nki.isa.tensor_copy"), dst=name, src=tile)]
    start = code.start(statement)
    staging = Patch(start, start, "".join(f"{line}\n{indent}" for line in lines))
    return shop.fix("safe", staging, code.replace(source, name))


def _is_in_psum(shop: Workshop, node: ast.expr) -> bool:
    """Whoever calls its function. The same finding is made for a source in HBM."""
    value = shop.knowledge.values.get(node)
    return isinstance(value, Tile) and value.buffer == "psum"


def _can_repeat(shop: Workshop, node: ast.expr) -> bool:
    """Whether it is a name or a slice of one, in which nothing is called but `nl.ds`, `min` and `max`."""
    for part in ast.walk(node):
        ref = shop.knowledge.names.get(part.func) if isinstance(part, ast.Call) else None
        if isinstance(part, ast.Call | ast.NamedExpr) and not (ref and ref.name in _PURE):
            return False
    return isinstance(node, ast.Name | ast.Subscript)


def tuple_argument(shop: Workshop, spot: Spot) -> Fix | None:
    """Unsafe, since the kernel may change the list."""
    node = spot.node.value if isinstance(spot.node, ast.keyword) else spot.node
    if not isinstance(node, ast.List):
        return None
    start, end = shop.code.start(node), shop.code.end(node)
    lacks_comma = len(node.elts) == 1 and "," not in shop.code.text[shop.code.end(node.elts[0]) : end]
    return shop.fix("unsafe", Patch(start, start + 1, "("), Patch(end - 1, end, ",)" if lacks_comma else ")"))


def keyword_only(shop: Workshop, spot: Spot) -> Fix | None:
    """Drops the bare `*` of a kernel's signature, where the defaults still come last without it."""
    code, function = shop.code, spot.node
    if not isinstance(function, ast.FunctionDef) or function.args.vararg or not function.args.kwonlyargs:
        return None
    has_default = [*[True] * len(function.args.defaults), *(item is not None for item in function.args.kw_defaults)]
    first = code.start(function.args.kwonlyargs[0])
    before = code.text[code.start(function) : first].rstrip()
    if has_default != sorted(has_default) or not before.removesuffix(",").rstrip().endswith("*"):
        return None
    star = code.start(function) + before.rindex("*")
    return None if comments_in(before.rpartition("\n")[2]) else shop.fix("safe", Patch(star, first, ""))
