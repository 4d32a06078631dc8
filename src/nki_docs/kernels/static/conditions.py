"""Folds comparisons, so that a test of `nisa.get_nc_version()` tells which chips take a branch."""

import ast
import operator
import re
from collections.abc import Callable
from typing import Any

from nki_docs.kernels.rules.allocation import dtype_of
from nki_docs.kernels.rules.operands import NONE, Const, Items, Ref, Tile, integer, number
from nki_docs.kernels.rules.platform import Platform
from nki_docs.kernels.static.unknowns import Polynomial, Unknown
from nki_docs.kernels.static.values import NC_VERSION, PROBE, Function, ListValue, Test, Value, members

_COMPARISONS: dict[type, Callable[[Any, Any], Any]] = {
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
}
_VAGUE = (type(None), Unknown, Polynomial)
_ON_CHIP = ("nki.language.sbuf", "nki.language.psum")
_GENERATION = re.compile(r"nki\.isa\.nc_version\.gen(\d)")


def compare(platform: Platform, op: ast.cmpop, left: Value, right: Value) -> Test:
    chips = platform.all_chips
    if (always := _in_every_iteration(op, left, right)) is not None:
        return Test(chips, frozenset()) if always else Test(frozenset(), chips)
    if type(left) in _VAGUE or type(right) in _VAGUE:
        return Test(chips, chips, left is PROBE or right is PROBE)
    outcomes = {chip: _outcome(op, left, right, platform.versions.get(chip)) for chip in chips}
    return Test(
        frozenset(chip for chip in chips if outcomes[chip] is not False),
        frozenset(chip for chip in chips if outcomes[chip] is not True),
        left is PROBE or right is PROBE,
    )


def combine(tests: list[Test], is_and: bool) -> Test:
    true, false, probe = tests[0]
    for test in tests[1:]:
        true, false = (true & test.true, false | test.false) if is_and else (true | test.true, false & test.false)
        probe = probe or test.probe
    return Test(true, false, probe)


def _in_every_iteration(op: ast.cmpop, left: Value, right: Value) -> bool | None:
    """The outcome for a loop's index, if it never changes."""
    if not isinstance(left, Unknown) or not left.span or (limit := integer(right)) is None:
        return None
    if isinstance(op, ast.Eq | ast.NotEq):
        return None if limit in left.span else isinstance(op, ast.NotEq)
    if type(op) not in _COMPARISONS:
        return None
    first, last = (bool(_COMPARISONS[type(op)](index, limit)) for index in (left.span[0], left.span[-1]))
    return first if first == last else None


def _outcome(op: ast.cmpop, left: Value, right: Value, version: int | None) -> bool | None:
    if isinstance(op, ast.In | ast.NotIn):
        if (choices := members(right)) is None:
            return None
        equal = [_outcome(ast.Eq(), left, item, version) for item in choices]
        return None if None in equal else any(equal) == isinstance(op, ast.In)
    if isinstance(op, ast.Is | ast.IsNot):
        op = ast.Eq() if isinstance(op, ast.Is) else ast.NotEq()
    a, b = _number(left, version), _number(right, version)
    if a is not None and b is not None:
        return bool(_COMPARISONS[type(op)](a, b))
    same = _same(left, right) if isinstance(op, ast.Eq | ast.NotEq) else None
    return None if same is None else same == isinstance(op, ast.Eq)


def _same(left: Value, right: Value) -> bool | None:
    if isinstance(left, Const) and isinstance(right, Const):
        return bool(left.value == right.value)
    if NONE in (left, right):
        other = right if left == NONE else left
        is_something = isinstance(other, Tile | Items | ListValue | Function) or (type(other) is Ref and other.package)
        return False if is_something else None
    if isinstance(left, Ref) and isinstance(right, Ref) and left.package and right.package:
        # Other names may be two spellings of one thing, as `nl.hbm` and `nl.private_hbm` are.
        distinct = left.name in _ON_CHIP or right.name in _ON_CHIP or (dtype_of(left) and dtype_of(right))
        return left.name == right.name if distinct else None
    return None


def _number(value: Value, version: int | None) -> int | float | None:
    if value is NC_VERSION:
        return version
    if isinstance(value, Ref) and (found := _GENERATION.fullmatch(value.name)):
        return int(found[1])
    return number(value)
