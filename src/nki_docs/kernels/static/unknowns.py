"""Arithmetic on integers that are not known, so that `(j + 1) * 512` is seen to lie 512 past `j * 512`."""

import operator
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count

from nki_docs.kernels.rules.operands import Const, integer

_MAX_TERMS = 8
_MAX_DEGREE = 3
_MAX_COEFFICIENT = 2**64
_OPERATORS = {"+": operator.add, "-": operator.sub, "*": operator.mul}
_serials = count()


class Unknown:
    """One value, the same wherever it appears. Only a loop's index is surely an integer, and it may have a `span`."""

    __slots__ = ("is_input", "is_integer", "serial", "span")

    def __init__(self, is_integer: bool = False, span: range | None = None, is_input: bool = False) -> None:
        self.is_input = is_input  # an argument of a kernel
        self.is_integer, self.span, self.serial = is_integer, span, next(_serials)


Terms = dict[tuple[Unknown, ...], int]  # each product of unknowns, with its coefficient


class Polynomial:
    """A sum of products of unknowns. It is never a plain constant."""

    __slots__ = ("terms",)

    def __init__(self, terms: Terms) -> None:
        self.terms = terms


def combined(sign: str, left: object, right: object) -> Polynomial | Const | None:
    """`sign` is `+`, `-` or `*`."""
    if left is None or right is None:
        return None
    if (a := integer(left)) is not None and (b := integer(right)) is not None:
        result = _OPERATORS[sign](a, b)
        return Const(result) if abs(result) <= _MAX_COEFFICIENT else None
    first, second = _terms(left), _terms(right)
    if first is None or second is None:
        return None
    if sign == "*":
        terms: Terms = {}
        for factors, coefficient in first.items():
            for others, other in second.items():
                product = tuple(sorted(factors + others, key=_serial)) if factors and others else factors or others
                terms[product] = terms.get(product, 0) + coefficient * other
    else:
        terms = dict(first)
        for factors, coefficient in second.items():
            terms[factors] = terms.get(factors, 0) + (coefficient if sign == "+" else -coefficient)
    return _simplified(terms)


def identity(value: object) -> object:
    """Equal for two values that are the same sum. None if it is none."""
    terms = _terms(value)
    return None if terms is None else frozenset(terms.items())


def is_integer(value: object) -> bool:
    """Whether it cannot be a slice, a tensor or anything else that indexes differently."""
    terms = _terms(value)
    return terms is not None and all(unknown.is_integer for factors in terms for unknown in factors)


def unknowns_in(value: object) -> list[Unknown]:
    return [unknown for factors in _terms(value) or () for unknown in factors]


@contextmanager
def without_spans(spans: dict[Unknown, range]) -> Iterator[None]:
    """For code that is not known to see every value of these indices."""
    for index in spans:
        index.span = None
    try:
        yield
    finally:
        for index, span in spans.items():
            index.span = span


def largest(value: object) -> int | None:
    """The most that it reaches over all iterations, if it is linear in indices whose spans are known."""
    if type(value) is Const:
        return integer(value)
    parts = _linear(value)
    return sum(max(coefficient * span[0], coefficient * span[-1]) for coefficient, span in parts) if parts else None


def at_second_iteration(value: object) -> int | None:
    """What it is one step into its loops, where a stride first shows."""
    parts = _linear(value)
    return sum(coefficient * span[:2][-1] for coefficient, span in parts) if parts else None


def _linear(value: object) -> list[tuple[int, range]] | None:
    """Each coefficient with the span of its index. The constant is one whose index is always 1."""
    parts = []
    for factors, coefficient in (_terms(value) or {}).items():
        span = factors[0].span if factors else range(1, 2)
        if len(factors) > 1 or not span:
            return None
        parts.append((coefficient, span))
    return parts


def _terms(value: object) -> Terms | None:
    if type(value) is Polynomial:
        return value.terms
    if type(value) is Unknown:
        return {(value,): 1}
    constant = integer(value)
    return None if constant is None else {(): constant}


def _simplified(terms: Terms) -> Polynomial | Const | None:
    kept = {factors: coefficient for factors, coefficient in terms.items() if coefficient}
    for factors, coefficient in kept.items():
        if len(factors) > _MAX_DEGREE or abs(coefficient) > _MAX_COEFFICIENT:
            return None
    if not any(kept):
        return Const(kept.get((), 0))
    return Polynomial(kept) if len(kept) <= _MAX_TERMS else None


def _serial(unknown: Unknown) -> int:
    return unknown.serial
