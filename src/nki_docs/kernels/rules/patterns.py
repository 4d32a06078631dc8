"""Matches operands against the patterns of a constraint row, which docs/corpus.md lists."""

from nki_docs.kernels.rules.api import Api
from nki_docs.kernels.rules.call import Call
from nki_docs.kernels.rules.operands import Const, Items, Operand, Ref, Tile, describe, number
from nki_docs.records.stored import Constraint

_KINDS = {float: "float", str: "string"}
_IN_MEMORY = ("sbuf tile", "psum tile", "hbm tile")


def matches(api: Api, value: Operand, pattern: str) -> bool:
    """An unknown value matches no pattern."""
    if value is None:
        return False
    if " or " in pattern:
        return any(matches(api, value, part) for part in pattern.split(" or "))
    if isinstance(value, Items):
        return pattern == "list" or any(matches(api, item, pattern) for item in value.values or ())
    if isinstance(value, Tile):
        traits = (value.memory, value.dtype, value.kind, "indirect" if value.indirect else None)
        return pattern.endswith(" tile") and pattern.removesuffix(" tile") in traits
    if isinstance(value, Const):
        is_number = pattern == "number" and number(value) is not None
        return is_number or pattern in (repr(value.value), _KINDS.get(type(value.value)))
    if pattern.endswith(" operator"):
        return pattern.removesuffix(" operator") in api.groups.get(value.name, ())
    return value.name == pattern


def may_match(api: Api, value: Operand, pattern: str) -> bool:
    """Whether it matches, or too little is known of it to rule that out."""
    if isinstance(value, Tile):
        is_vague = value.memory is None if pattern in _IN_MEMORY else None in (value.memory, value.dtype)
    else:
        is_vague = value is None or (isinstance(value, Ref) and not value.package)
    return is_vague or matches(api, value, pattern)


def conditions_hold(call: Call, row: Constraint) -> bool:
    """Whether the other arguments are what the row's `when` asks."""
    return not row.when or all(matches(call.api, call.value(param), pattern) for param, pattern in _conditions(row))


def applies(call: Call, row: Constraint) -> bool:
    """Whether the call is the use that the row describes."""
    if row.param and not (matches(call.api, call.value(row.param), row.value) if row.value else call.is_set(row.param)):
        return False
    # A default is taken to work wherever the instruction does.
    if row.chips and row.param and row.param not in call.arguments:
        return False
    # A keyword that this release lacks has been reported as such.
    return (not row.param or call.takes(row.param)) and conditions_hold(call, row)


def uses(call: Call, row: Constraint) -> str:
    """The arguments that a row is about, for a message. Conditions that a default meets go unsaid."""
    parts = []
    for param, pattern in [(row.param or "", row.value or ""), *_conditions(row)]:
        value = call.value(param)
        if isinstance(value, Tile) and value.memory and value.memory in pattern:
            parts.append(f"`{param}` in {value.memory.upper()}")
        elif isinstance(value, Tile) and pattern == "indirect tile":
            parts.append(f"an indirect `{param}`")
        elif isinstance(value, Tile):
            parts.append(f"`{param}` of type {value.dtype}")
        elif param == row.param or param in call.arguments or not isinstance(value, Const):
            parts.append(f"`{param}={describe(value)}`")
    return " and ".join(dict.fromkeys(parts))


def _conditions(row: Constraint) -> list[tuple[str, str]]:
    return [(param, pattern) for param, _, pattern in (item.partition("=") for item in row.when)]
