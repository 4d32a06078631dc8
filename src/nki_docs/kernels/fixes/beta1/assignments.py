"""Assignments. Each function returns the statement's new text, which is empty if nothing of it is left."""

import ast
from dataclasses import replace

from nki_docs.kernels.fixes.beta1 import results
from nki_docs.kernels.fixes.beta1.arguments import text_of
from nki_docs.kernels.fixes.beta1.arithmetic import OPERATORS
from nki_docs.kernels.fixes.beta1.expressions import Evaluator
from nki_docs.kernels.fixes.beta1.matmuls import update
from nki_docs.kernels.fixes.beta1.values import Blocks, Grid, Index, Mask, Obstacle, Pending, Plain, Sum, Tile, Value
from nki_docs.kernels.fixes.workshop import PARTITION_MARK

_SYMBOLIC = (Index, Grid, Mask)


def assign(evaluator: Evaluator, statement: ast.Assign | ast.AnnAssign, node: ast.expr) -> str:
    targets = statement.targets if isinstance(statement, ast.Assign) else [statement.target]
    target, code = targets[0], evaluator.code
    if len(targets) > 1:
        value = evaluator.value(node)
        if not all(isinstance(item, ast.Name) for item in targets):
            raise Obstacle("Assign to one place at a time here.")
        text = text_of(evaluator.state, value)
        for item in targets:
            evaluator.state.bind(
                ast.unparse(item), value if isinstance(value, Plain) else results.as_tile(evaluator.state, value)
            )
        return code.spliced(statement, [(node, text)])
    if isinstance(target, ast.Name):
        text = _to_name(evaluator, target.id, node)
        if text and isinstance(statement, ast.AnnAssign) and _is_shape_hint(evaluator, statement.annotation):
            return f"{target.id} = {text}" if "\n" not in text or text.endswith(")") else f"{target.id} = ({text})"
    elif isinstance(target, ast.Tuple | ast.List):
        text = _to_names(evaluator, target, node)
    else:
        return _into(evaluator, statement, target, node)
    return text and code.spliced(statement, [(node, text)])


def _is_shape_hint(evaluator: Evaluator, annotation: ast.expr) -> bool:
    """Beta 1 checked `x: nt.tensor[128, 512] = ...` as it traced."""
    ref = evaluator.state.shop.imports.resolve(getattr(annotation, "value", annotation))
    return bool(ref and ref.package and isinstance(annotation, ast.Subscript))


def _to_name(evaluator: Evaluator, name: str, node: ast.expr) -> str:
    state = evaluator.state
    value = evaluator.value(node, target=name)
    if isinstance(value, Pending):
        is_product = value.instruction == results.MATMUL and not value.mask
        value = results.as_tile(state, value, name)
        if is_product:
            value = replace(value, sum=Sum(node, len(state.frames)))
            state.sums += [value.sum] if value.sum else []
    if isinstance(value, Plain) and value.ref == PARTITION_MARK:
        raise Obstacle("Write `nl.par_dim` within the shape that it marks.", "blocks")
    state.bind(name, value)
    if not isinstance(value, Plain | Tile | Blocks) or (value.text == name and not isinstance(node, ast.Name)):
        return ""
    return value.text


def _to_names(evaluator: Evaluator, target: ast.Tuple | ast.List, node: ast.expr) -> str:
    state, count = evaluator.state, len(target.elts)
    names = [item.id for item in target.elts if isinstance(item, ast.Name)]
    if any(isinstance(item, ast.Subscript) for item in ast.walk(target)):
        raise Obstacle("Assign to one place at a time here.")
    if isinstance(node, ast.Tuple) and len(node.elts) == count == len(names):
        values = [evaluator.value(item) for item in node.elts]
        values = [results.as_tile(state, value) if isinstance(value, Pending) else value for value in values]
        is_symbolic = all(isinstance(value, _SYMBOLIC) for value in values)
        texts = [] if is_symbolic else [text_of(state, value) for value in values]
        text = evaluator.code.spliced(node, zip(node.elts, texts, strict=True)) if texts else ""
    else:
        values, text = _unpacked(evaluator, evaluator.value(node), count)
    for item in ast.walk(target):
        if isinstance(item, ast.Name):
            state.forget(item.id, ())
    if len(values) == count == len(names):
        for name, value in zip(names, values, strict=True):
            state.bind(name, value)
        _name_axes(evaluator, node, names)
    elif not text:
        raise Obstacle("The names do not match the axes of `nl.mgrid`.", "index")
    return text


def _name_axes(evaluator: Evaluator, node: ast.expr, names: list[str]) -> None:
    """After `rows, cols = x.shape`, the rank of `x` is known, and its sizes have those names."""
    bindings = evaluator.state.names
    owner = getattr(node.value, "id", "") if isinstance(node, ast.Attribute) and node.attr == "shape" else ""
    if (binding := bindings.get(owner)) and isinstance(binding.value, Tile) and binding.value.shape is None:
        axes = [evaluator.state.extent(binding.value, axis) for axis in range(len(names))]
        for axis, name in enumerate(names):
            if isinstance(value := bindings[name].value, Plain) and name != "_" and names.count(name) == 1:
                axes[axis] = value.size
        bindings[owner] = binding._replace(value=replace(binding.value, shape=tuple(axes)))


def _unpacked(evaluator: Evaluator, value: Value, count: int) -> tuple[list[Value], str]:
    state = evaluator.state
    if isinstance(value, Grid):
        return list(value.indices), ""
    text = text_of(state, value)
    if not isinstance(value, Plain):
        return [], text
    if value.items is None and (tile := value.shape_of):
        return [Plain(size.text, size, "int") for size in state.shape_of(tile, count)], text
    if value.items is None and value.kind != "unknown":
        return [state.plain(text) for _ in range(count)], text
    return list(value.items or ()), text


def _place(evaluator: Evaluator, target: ast.expr) -> Value:
    evaluator.is_reading = False
    try:
        return evaluator.value(target)
    finally:
        evaluator.is_reading = True


def _into(evaluator: Evaluator, statement: ast.stmt, target: ast.expr, node: ast.expr) -> str:
    state, value = evaluator.state, evaluator.value(node)
    place = _place(evaluator, target)
    if isinstance(target, ast.Subscript) and isinstance(place, Tile):
        results.write(state, place, value)
        return ""
    if not isinstance(place, Plain):
        raise results.misplaced(place)
    if isinstance(target, ast.Subscript) and isinstance(value, Tile | Pending) and not _is_container(evaluator, target):
        raise Obstacle(f"`{place.text}` may be part of a tensor or of a list. For a tensor, index every axis.", "dst")
    return evaluator.code.spliced(statement, [(target, place.text), (node, text_of(state, value))])


def _is_container(evaluator: Evaluator, target: ast.Subscript) -> bool:
    """Whether the function makes it as a list or a dictionary."""
    function = evaluator.code.enclosing(target, ast.FunctionDef)
    owner = ast.unparse(target.value)
    literals = (ast.List, ast.Dict, ast.ListComp, ast.DictComp)
    return any(
        isinstance(node, ast.Assign)
        and ast.unparse(node.targets[0]) == owner
        and isinstance(getattr(node.value, "left", node.value), literals)
        for node in ast.walk(function)
    )


def augment(evaluator: Evaluator, statement: ast.AugAssign) -> str:
    state, target = evaluator.state, statement.target
    value, place = evaluator.value(statement.value), _place(evaluator, target)
    if isinstance(place, Plain) and place.kind == "unknown" and isinstance(value, Tile | Pending):
        raise Obstacle(
            f"`{place.text}` is not known to be a tile. If it is one, write `{place.text}[...]`.", "operator"
        )
    if isinstance(place, Tile):
        update(state, place, OPERATORS.get(type(statement.op), type(statement.op).__name__.lower()), value)
        return ""
    if isinstance(value, Tile | Pending):
        raise Obstacle("This adds a tile to a number. Start from a tile of zeros.", "operator")
    result = evaluator.operated(statement.op, place, value)
    if isinstance(target, ast.Name):
        state.bind(target.id, result)
    if isinstance(place, Plain) and isinstance(value, Plain):
        return evaluator.code.spliced(statement, [(target, place.text), (statement.value, value.text)])
    if isinstance(target, ast.Name) and isinstance(place, _SYMBOLIC):
        return ""
    raise results.misplaced(result)
