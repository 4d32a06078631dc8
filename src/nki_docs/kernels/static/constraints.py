"""Holds a bound call to the rows of constraints.yaml: chips, buffers, enums and values that are wrong."""

import ast
import re

from nki_docs.kernels.static.arguments import Bound
from nki_docs.kernels.static.review import Review
from nki_docs.kernels.static.values import Const, Items, Ref, Tile, Value, describe, integer, number, short
from nki_docs.records.stored import Constraint


def check_constraints(review: Review, bound: Bound) -> None:
    if not review.scope.reach.may or not _check_enums(review, bound):
        return
    # One wrong tile can break several rows, and a missing instruction makes its arguments moot.
    blamed: set[object] = set()
    for row in bound.api.constraints.get(bound.symbol.name, ()):
        if row.chips:
            cause = row.value or row.param or "instruction"
            if not blamed & {"instruction", cause} and _applies(bound, row) and _needs_chip(review, bound, row):
                blamed.add(cause)
        elif row.param and row.buffers:
            for tile in _each(bound.value(row.param)):
                if isinstance(tile, Tile) and tile.memory and tile.memory not in row.buffers:
                    message, level = f"{_misplaced(bound, row, tile)} {row.doubt}", "warning" if row.doubt else None
                    review.report(bound.node(row.param), "wrong-buffer", message, row.source, severity=level)
                    blamed.add("wrong-buffer")
                    break
        elif row.param and row.value and row.rule and row.rule not in blamed and _applies(bound, row):
            message = f"{bound.name} has {_uses(bound, row)}. {row.advice}"
            review.report(bound.node(row.param), row.rule, message, row.source)
            blamed.add(row.rule)


def matches(value: Value, pattern: str) -> bool:
    """docs/corpus.md lists the patterns. An unknown value matches none."""
    if " or " in pattern:
        return any(matches(value, part) for part in pattern.split(" or "))
    if isinstance(value, Items):
        return pattern == "list" or any(matches(item, pattern) for item in value.values or ())
    if isinstance(value, Tile):
        kind = "integer" if re.fullmatch(r"u?int\d+", value.dtype or "") else None
        return pattern.endswith(" tile") and pattern.removesuffix(" tile") in (value.memory, value.dtype, kind)
    if isinstance(value, Const):
        kind = {float: "float", str: "string"}.get(type(value.value))
        return pattern in (repr(value.value), kind) or (pattern == "number" and number(value) is not None)
    return isinstance(value, Ref) and value.name == pattern


def conditions_hold(bound: Bound, row: Constraint) -> bool:
    return all(matches(bound.value(param), pattern) for param, pattern in _conditions(row))


def _conditions(row: Constraint) -> list[tuple[str, str]]:
    return [(param, pattern) for param, _, pattern in (item.partition("=") for item in row.when)]


def _applies(bound: Bound, row: Constraint) -> bool:
    if row.param and not (matches(bound.value(row.param), row.value) if row.value else bound.is_set(row.param)):
        return False
    # A default is taken to work wherever the instruction does.
    if row.chips and row.param and row.param not in bound.arguments:
        return False
    # A keyword that this release lacks has been reported as such.
    return (not row.param or bound.takes(row.param)) and conditions_hold(bound, row)


def _each(value: Value) -> tuple[Value, ...]:
    return (value.values or ()) if isinstance(value, Items) else (value,)


def _uses(bound: Bound, row: Constraint) -> str:
    """The arguments that a row is about. Conditions that a default meets go unsaid."""
    parts = []
    for param, pattern in [(row.param or "", row.value or ""), *_conditions(row)]:
        value = bound.value(param)
        if isinstance(value, Tile):
            in_memory = value.memory and value.memory in pattern
            parts.append(
                f"`{param}` in {str(value.memory).upper()}" if in_memory else f"`{param}` of type {value.dtype}"
            )
        elif param == row.param or param in bound.arguments or not isinstance(value, Const):
            parts.append(f"`{param}={describe(value)}`")
    return " and ".join(parts)


def _misplaced(bound: Bound, row: Constraint, tile: Tile) -> str:
    wanted = " or ".join(buffer.upper() for buffer in row.buffers)
    if "dst" in (row.param or "") or row.buffers == ("hbm",):
        fix = f"Use a tile allocated with `buffer=nl.{'shared_hbm' if row.buffers == ('hbm',) else row.buffers[0]}`."
    else:
        fix = f"Copy it to SBUF first, with `nisa.{'dma_copy' if tile.memory == 'hbm' else 'tensor_copy'}`."
    return f"`{row.param}` of {bound.name} must be in {wanted}, and this tile is in {str(tile.memory).upper()}. {fix}"


def _needs_chip(review: Review, bound: Bound, row: Constraint) -> bool:
    """An error only where a kernel surely gets here on the target. Returns whether anything was said."""
    platform, reach = review.platform, review.scope.reach
    target = platform.target
    if not (reach.may & {target.name} if target else reach.may) - set(row.chips):
        return False
    subject = f"{bound.name} with {_uses(bound, row)}" if row.param else bound.name
    needed = " or ".join(f"{chip.title} ({chip.core})" for name, chip in platform.chips.items() if name in row.chips)
    message = f"{subject} needs {needed}{f', and the target is {target.title}' if target else ''}. "
    message += row.doubt or row.advice or ("Branch on `nisa.get_nc_version()` to support both." if target else "")
    certain = bool(target and target.name in reach.must)
    review.report(
        bound.node(row.param),
        row.rule or ("unsupported-argument" if row.param else "unsupported-instruction"),
        message,
        row.source,
        severity=lambda role: ("warning" if row.doubt else "error") if certain and role.sure else "note",
    )
    return True


def _check_enums(review: Review, bound: Bound) -> bool:
    """A parameter's default shows its enum. Returns False if a member landed on another parameter."""
    api = bound.api
    enums = {}
    for param in bound.symbol.params or ():
        if param.default and "." in param.default and isinstance(default := bound.default(param.name), Ref):
            enums[param.name] = default.name.rpartition(".")[0]
    for name, (node, value) in bound.arguments.items() if enums else ():
        if not bound.takes(name):
            continue
        enum = value.name.rpartition(".")[0] if isinstance(value, Ref) else None
        owner = next((param for param in enums if enums[param] == enum), None)
        if owner and enums.get(name) != enum and not api.inexact:
            message = f"{bound.name} gets `{describe(value)}` as `{name}`. Pass it by keyword, as `{owner}`."
            review.report(node, "argument-order", message, bound.symbol.source)
            return False
        if name in enums and integer(value) is not None and (row := api.requirement(enums[name], "integer-enum")):
            message = (
                f"{bound.name} has `{name}={describe(value)}`, and an enum takes no integer since SDK {row.since}. "
                f"Use a member of `{short(enums[name])}`: {', '.join(api.members[enums[name]])}."
            )
            # Shipped code passes integers through named constants, so only a literal is taken as certain.
            literal = isinstance(node.value if isinstance(node, ast.keyword) else node, ast.Constant)
            review.report(node, "integer-enum", message, row.source, severity=None if literal else "warning")
    return True
