"""What a rule can know of an argument. Operands are hashable, and `None` stands for one that is not known."""

from functools import lru_cache
from math import prod
from typing import Any, NamedTuple

from nki_docs.records.names import OLD_PACKAGE, abbreviated

NEW, OLD = "nki", OLD_PACKAGE
Chips = frozenset[str]


class Ref(NamedTuple):
    """An imported name. An NKI name starts with `nki` whichever `package` it came from; others have no package."""

    name: str
    package: str | None = NEW


class Const(NamedTuple):
    """A Python literal. 1, 1.0 and True are three operands, since rules tell them apart."""

    value: Any

    def __eq__(self, other: object) -> bool:
        return type(other) is Const and type(self.value) is type(other.value) and self.value == other.value

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return hash(self.value)


class Items(NamedTuple):
    """A tuple or list. `values` is None if even its length is not known."""

    values: "tuple[Any, ...] | None"
    is_list: bool = False


class Tile(NamedTuple):
    """A tensor. Unless it is `ranked`, it may have more or fewer free axes than `shape` shows."""

    buffer: str | None = None  # sbuf, psum, hbm, private_hbm or shared_hbm
    dtype: str | None = None
    shape: tuple[int | None, ...] = ()
    ranked: bool = False
    start: int | None = None  # its first partition
    indirect: bool = False  # addressed through a tile of indices, so its shape is not what moves
    allocation: object = None  # for whoever made the operand; no rule reads it
    symbols: tuple[Any, ...] = ()  # if given, one for each axis: two unknown sizes with equal symbols are equal

    @property
    def memory(self) -> str | None:
        """sbuf, psum or hbm."""
        return self.buffer and self.buffer.rpartition("_")[2]

    @property
    def on_chip(self) -> bool:
        return self.buffer in ("sbuf", "psum")

    @property
    def partitions(self) -> int | None:
        return self.shape[0] if self.shape else None

    @property
    def free_size(self) -> int | None:
        """The elements in each partition, if all the free axes are known."""
        free = self.shape[1:]
        return prod(filter(None, free)) if self.ranked and free and all(free) else None

    @property
    def size(self) -> int | None:
        """All its elements, if every axis is known."""
        return prod(filter(None, self.shape)) if self.ranked and self.shape and all(self.shape) else None

    @property
    def kind(self) -> str | None:
        """`integer` or `float`."""
        if self.dtype and self.dtype.startswith(("int", "uint")):
            return "integer"
        return "float" if self.dtype and "float" in self.dtype else None

    @property
    def shape_text(self) -> str:
        """Such as `(128, ?)`, or `(128, ...)` if more axes may follow."""
        sizes = [str(size or "?") for size in self.shape]
        if not self.ranked:
            sizes.append("...")
        return f"({sizes[0]},)" if len(sizes) == 1 else f"({', '.join(sizes)})"


Operand = Ref | Const | Items | Tile | None
NONE = Const(None)


@lru_cache(maxsize=4096)
def ref_of(name: str) -> Ref:
    """For a dotted name as it is imported."""
    for package in (NEW, OLD):
        if name == package or name.startswith(f"{package}."):
            return Ref(NEW + name.removeprefix(package), package)
    return Ref(name, None)


def integer(value: object) -> int | None:
    return value.value if isinstance(value, Const) and type(value.value) is int else None


def number(value: object) -> int | float | None:
    return value.value if isinstance(value, Const) and type(value.value) in (int, float) else None


def each(value: Any) -> tuple[Any, ...]:
    """The members of a tuple or list, or else the value alone."""
    return (value.values or ()) if isinstance(value, Items) else (value,)


def describe(value: object) -> str:
    """A short form for a message, as the user would write it."""
    if isinstance(value, Ref):
        return abbreviated(value.name)
    if isinstance(value, Const):
        return repr(value.value)[:40].replace("`", "'")
    if isinstance(value, Items):
        inner = "..." if value.values is None or len(value.values) > 6 else ", ".join(map(describe, value.values))
        return f"[{inner}]" if value.is_list else f"({inner})"
    return "..."
