"""Sizes and offsets as polynomials, which can be compared and written out again."""

from collections.abc import Iterable
from dataclasses import dataclass
from hashlib import sha256

from nki_docs.kernels.fixes.layout import as_operand

Terms = tuple[tuple[tuple[str, ...], int], ...]  # each a product of factors, and its multiple
Stamps = frozenset[tuple[str, int]]  # variables, each with the number of the assignment that is meant
_MAX_TERMS = 40
_MAX_LENGTH = 2000  # characters


def _collected(terms: Iterable[tuple[tuple[str, ...], int]]) -> Terms:
    totals: dict[tuple[str, ...], int] = {}
    for factors, multiple in terms:
        totals[factors] = totals.get(factors, 0) + multiple
    return tuple(term for term in totals.items() if term[1])


def _product(left: Terms, right: Terms) -> Terms:
    if len(left) * len(right) > _MAX_TERMS:
        return (((f"({_written(left)})", f"({_written(right)})"), 1),)
    return _collected((tuple(sorted(a + b)), m * n) for a, m in left for b, n in right)


def _bounded(value: Terms) -> Terms:
    """`n = n * n`, repeated, doubles in length each time. A long value gets a name, which only its equals share."""
    if sum(multiple.bit_length() + sum(map(len, factors)) for factors, multiple in value) <= _MAX_LENGTH:
        return value
    parts = [(factors, hex(multiple)) for factors, multiple in sorted(value)]
    return (((f"?{sha256(repr(parts).encode()).hexdigest()}",), 1),)


def _written(terms: Terms) -> str:
    text = ""
    for factors, multiple in sorted(terms, key=lambda term: (term[1] < 0, not term[0])):
        parts = [*factors, str(abs(multiple))] if abs(multiple) != 1 or not factors else factors
        text += (" - " if multiple < 0 else " + ") + " * ".join(parts)
    return "-" + text[3:] if text.startswith(" - ") else text[3:] or "0"


@dataclass(frozen=True)
class Size:
    """`shown` is in the user's own names, and `value` sees through them. `source` is how the user wrote it."""

    shown: Terms
    value: Terms
    stamps: Stamps = frozenset()
    source: str | None = None

    @staticmethod
    def of(number: int) -> "Size":
        terms: Terms = (((), number),) if number else ()
        return Size(terms, terms)

    @staticmethod
    def unknown(text: str, identity: str, stamps: Stamps) -> "Size":
        """Two with one `identity` are equal."""
        return Size((((as_operand(text),), 1),), (((identity,), 1),), stamps, text)

    def named(self, text: str, stamps: Stamps) -> "Size":
        """The same number, reached through another expression."""
        return Size((((as_operand(text),), 1),), self.value, stamps, text)

    @property
    def constant(self) -> int | None:
        return None if any(factors for factors, _ in self.value) else sum(multiple for _, multiple in self.value)

    @property
    def identity(self) -> str:
        return _written(tuple(sorted(self.value)))

    @property
    def is_positive(self) -> bool:
        """Given that every factor is a size."""
        return bool(self.value) and all(multiple > 0 for _, multiple in self.value)

    @property
    def text(self) -> str:
        return self.source or _written(self.shown)

    def equals(self, other: "Size") -> bool:
        return self.value == other.value or set(self.value) == set(other.value)

    def __add__(self, other: "Size") -> "Size":
        if not self.shown or not other.shown:
            return self if self.shown else other
        shown, value = _collected(self.shown + other.shown), _collected(self.value + other.value)
        return Size(shown, value, self.stamps | other.stamps)

    def __mul__(self, other: "Size") -> "Size":
        if self.shown == ONE.shown or other.shown == ONE.shown:
            return other if self.shown == ONE.shown else self
        value = _bounded(_product(self.value, other.value))
        return Size(_product(self.shown, other.shown), value, self.stamps | other.stamps)

    def __neg__(self) -> "Size":
        return self * Size.of(-1)

    def __sub__(self, other: "Size") -> "Size":
        return self + -other


ZERO, ONE = Size.of(0), Size.of(1)
Shape = tuple[Size, ...]


def product(sizes: Iterable[Size]) -> Size:
    total = ONE
    for size in sizes:
        total *= size
    return total


def differ(left: Size, right: Size) -> bool:
    """Whether they are certainly not equal."""
    return bool((left - right).constant)
