"""Folds comparisons, so that a test of `nisa.get_nc_version()` tells which chips take a branch."""

import ast
import re

from nki_docs.kernels.rules.operands import Const, Items, Ref, number
from nki_docs.kernels.rules.platform import Platform
from nki_docs.kernels.static.values import COMPARISONS, NC_VERSION, PROBE, Test, Value

_GENERATION = re.compile(r"nki\.isa\.nc_version\.gen(\d)")


def compare(platform: Platform, op: ast.cmpop, left: Value, right: Value) -> Test:
    chips = platform.all_chips
    if left is None or right is None:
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


def _outcome(op: ast.cmpop, left: Value, right: Value, version: int | None) -> bool | None:
    if isinstance(op, ast.In | ast.NotIn):
        if not isinstance(right, Items) or right.values is None:
            return None
        equal = [_outcome(ast.Eq(), left, item, version) for item in right.values]
        return None if None in equal else any(equal) == isinstance(op, ast.In)
    if isinstance(op, ast.Is | ast.IsNot):
        op = ast.Eq() if isinstance(op, ast.Is) else ast.NotEq()
    a, b = _number(left, version), _number(right, version)
    if a is not None and b is not None:
        return bool(COMPARISONS[type(op)](a, b))
    if isinstance(op, ast.Eq | ast.NotEq) and isinstance(left, Const) and isinstance(right, Const):
        return bool(COMPARISONS[type(op)](left.value, right.value))
    return None


def _number(value: Value, version: int | None) -> int | float | None:
    if value is NC_VERSION:
        return version
    if isinstance(value, Ref) and (found := _GENERATION.fullmatch(value.name)):
        return int(found[1])
    return number(value)
