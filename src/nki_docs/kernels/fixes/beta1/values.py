"""What an expression of a Beta 1 kernel stands for. `text` is always the expression as it reads once ported."""

import ast
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from nki_docs.kernels.fixes.beta1.sizes import ZERO, Shape, Size

Buffer = Literal["sbuf", "psum", "hbm"]
Kind = Literal["int", "float", "host", "unknown"]  # a host value is no tile, and an unknown one may be


class Obstacle(Exception):
    """Why a function cannot be ported. `topic` chooses the example. A `silent` one would raise no error if left."""

    def __init__(self, reason: str, topic: str = "", silent: bool = False) -> None:
        self.reason, self.topic, self.silent = reason, topic, silent
        self.node: ast.AST | None = None


@dataclass(frozen=True)
class Plain:
    """Any value that is not known to be a tensor or an index. `ref` is the imported name that it stands for."""

    text: str
    size: Size
    kind: Kind = "host"
    items: "tuple[Value, ...] | None" = None
    ref: str | None = None
    dtype: str | None = None  # if it is a data type
    shape_of: "Tile | None" = None


class Axis(NamedTuple):
    """One `nl.arange`. Beta 1 tells axes apart by `position`, their place in the shape of an index."""

    position: int
    size: Size


@dataclass(frozen=True)
class Index:
    """`offset` plus a multiple of each axis. `rank` is None for an `nl.arange` that has no shape yet."""

    offset: Size = ZERO
    steps: tuple[tuple[Axis, Size], ...] = ()
    rank: int | None = None


@dataclass(frozen=True)
class Grid:
    """The result of `nl.mgrid`."""

    indices: tuple[Index, ...]


@dataclass(frozen=True)
class Mask:
    """True where every one of `margins` is above zero."""

    margins: tuple[Index, ...]


@dataclass(eq=False)
class Sum:
    """A PSUM allocation that matmuls may add into. `depth` counts the loops and branches around it."""

    node: ast.AST
    depth: int
    is_zeroed: bool = False
    is_added_to: bool = False
    is_written_otherwise: bool = False


@dataclass(frozen=True)
class Tile:
    """A tensor. `dtype` is a name such as `float32`, or else starts with `?` and only tells equal types apart."""

    text: str
    identity: str  # tiles of unknown shape that share this have the same shape
    dtype: str
    shape: Shape | None = None
    buffer: Buffer | None = None
    is_contiguous: bool = False
    access: "Access | None" = None
    masked: frozenset[int] = frozenset()  # the axes along which a mask left elements unwritten
    sum: Sum | None = None
    stamps: frozenset[tuple[str, int]] = frozenset()


@dataclass(frozen=True)
class Access:
    """A view: one index for each axis of `base`, over the axes of `shape`."""

    base: Tile
    indices: tuple[Index, ...]
    shape: Shape


@dataclass(frozen=True)
class Blocks:
    """A tensor with block dimensions, which becomes `depth` nested lists of `tile`."""

    text: str
    depth: int
    tile: Tile


@dataclass(frozen=True)
class Pending:
    """A result that is not written yet, since its `dst` depends on where it goes.

    `inline` is the `nl` call that returns it, where the release has one. `reduced` is the first axis that it reduces.
    """

    instruction: str | None
    arguments: "dict[str, str | Tile]"
    result: Tile
    shape_text: str
    dtype_text: str
    inline: str | None = None
    mask: Mask | None = None
    is_cast: bool = False  # its type was asked for, so it must pass through that type
    reduced: int | None = None
    options: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Lost:
    """A name that cannot be used. With no `reason`, the obstacle that made it so is reported already."""

    reason: str = ""


Value = Plain | Index | Grid | Mask | Tile | Blocks | Pending | Lost
