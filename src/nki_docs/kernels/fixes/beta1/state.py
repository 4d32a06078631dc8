"""What is known at one point of a function, and the lines that its current statement needs before it."""

import ast
from collections.abc import Iterable
from dataclasses import replace
from itertools import count
from typing import NamedTuple

from nki_docs.kernels.fixes.beta1.sizes import ONE, Shape, Size, Stamps
from nki_docs.kernels.fixes.beta1.values import Blocks, Grid, Index, Kind, Lost, Mask, Obstacle, Plain, Sum, Tile, Value
from nki_docs.kernels.fixes.layout import as_operand, call_text, fresh_name, on_one_line, tuple_text
from nki_docs.kernels.fixes.workshop import MANUAL_PORT, Workshop


class Binding(NamedTuple):
    value: Value
    stamp: int


class Frame(NamedTuple):
    """A loop or a branch. A `sure` one is taken to run at least once. `counter` runs below `trips`."""

    sure: bool
    is_traced: bool = False  # a loop whose body Beta 1 ran only once
    counter: Size | None = None
    trips: Size | None = None


class State:
    """`is_beta1` is false for a function of the `nki` package in which only some calls are out of date."""

    def __init__(self, shop: Workshop, is_beta1: bool, step: str, words: set[str]) -> None:
        self.shop, self.is_beta1, self.step = shop, is_beta1, step
        self.names: dict[str, Binding] = {}
        self.frames: list[Frame] = []
        self.lines: list[str] = []
        self.sums: list[Sum] = []
        self.vector_sums: set[ast.AST] = set()  # the allocations that matmuls cannot add into by themselves
        self.started_sums: set[ast.AST] = set()  # those whose zeros the first matmul makes needless
        self.ceilings: dict[str, tuple[Size, Size]] = {}  # numerator and denominator, by the identity of the result
        self.quotients: dict[str, tuple[Size, Size]] = {}
        self.aliases: dict[str, Size] = {}  # sizes that the function asserts to be equal to another
        self.carried: set[int] = set()  # the stamps of names that a loop hands from one pass to the next
        self.is_certain = True  # nothing but spelling has changed
        self.can_hoist = True
        self._words = words  # those of the function, which a new name must avoid
        self._made: set[str] = set()
        self._numbers = count(1)

    def nl(self, name: str) -> str:
        return self.shop.imports.spell(f"nki.language.{name}")

    def nisa(self, name: str) -> str:
        return self.shop.imports.spell(f"nki.isa.{name}")

    def inline(self, function: str, *positional: str, **keywords: str) -> str | None:
        """A call of an `nl` function, if the release has it."""
        if not self.shop.can_call(f"nki.language.{function}"):
            return None
        return call_text(self.nl(function), *positional, **keywords)

    def accepts(self, node: ast.expr | ast.stmt) -> bool:
        """Whether a comment on its line says that its new meaning is the one wanted."""
        return MANUAL_PORT in self.shop.ignored.get(node.lineno, ())

    def unique(self) -> str:
        return f"?{next(self._numbers)}"

    def plain(self, text: str, kind: Kind = "host", stamps: Stamps = frozenset()) -> Plain:
        """A value of which nothing else is known."""
        return Plain(text, Size((((f"({text})",), 1),), (((self.unique(),), 1),), stamps, text), kind)

    def emit(self, line: str) -> None:
        if not self.can_hoist:
            raise Obstacle("This needs a statement of its own, so take it out of the expression around it.", "dst")
        self.is_certain = False
        self.lines.append(line)

    def fresh(self, wanted: str) -> str:
        name = fresh_name(wanted, self._words, self._made)
        self._made.add(name)
        return name

    def leave_frame(self) -> None:
        """Names that we made in it may not have been assigned."""
        self.frames.pop()
        self.names = {name: binding for name, binding in self.names.items() if name not in self._made}

    def bind(self, name: str, value: Value) -> None:
        stamp = next(self._numbers)
        stamps = frozenset({(name, stamp)})
        if isinstance(value, Plain):
            value = replace(value, text=name, size=value.size.named(name, stamps))
        elif isinstance(value, Tile):
            value = replace(value, text=name, stamps=stamps)
        elif isinstance(value, Blocks):
            value = replace(value, text=name, tile=replace(value.tile, stamps=stamps))
        self.names[name] = Binding(value, stamp)

    def forget(self, name: str, candidates: Iterable[Value]) -> None:
        """For a name that may hold any of several values."""
        values = list(candidates)
        tiles = [value for value in values if isinstance(value, Tile)]
        kinds = {value.kind if isinstance(value, Plain) else "unknown" for value in values}
        for tile in tiles:
            if tile.sum:
                tile.sum.is_written_otherwise = True
        if any(isinstance(value, Lost) for value in values):
            self.bind(name, next(value for value in values if isinstance(value, Lost)))
        elif any(isinstance(value, Index | Grid | Mask | Blocks) for value in values):
            self.bind(name, Lost(f"`{name}` holds indices or blocks that depend on the path taken to here."))
        elif tiles and len(tiles) == len(values):
            self.bind(name, self._common(tiles))
        elif "unknown" in kinds or not kinds:
            self.bind(name, self.plain(name, "unknown"))
        else:
            self.bind(name, self.plain(name))

    def _common(self, tiles: list[Tile]) -> Tile:
        first = tiles[0]
        same_shape = all(self.same_shape(tile, first) for tile in tiles)
        return Tile(
            first.text,
            first.identity if same_shape else self.unique(),
            first.dtype if all(tile.dtype == first.dtype for tile in tiles) else self.unique(),
            first.shape if same_shape else None,
            first.buffer if all(tile.buffer == first.buffer for tile in tiles) else None,
            all(tile.is_contiguous for tile in tiles),
            masked=frozenset().union(*(tile.masked for tile in tiles)),
        )

    def is_current(self, stamps: Stamps) -> bool:
        return all(name in self.names and self.names[name].stamp == stamp for name, stamp in stamps)

    def written(self, size: Size) -> str:
        """A size as an expression that is right at this point."""
        if self.is_current(size.stamps):
            is_long = size.source is None and len(size.shown) > 1
            return str(size.constant) if is_long and size.constant is not None else on_one_line(size.text)
        if size.constant is None:
            reason = f"A variable in `{on_one_line(size.text)}` is assigned again before this use. Rename one of them."
            raise Obstacle(reason, "index")
        return str(size.constant)

    def equal(self, left: Size, right: Size) -> bool:
        return self.aliases.get(left.identity, left).equals(self.aliases.get(right.identity, right))

    def same_shape(self, left: Tile, right: Tile) -> bool:
        if left.shape is None or right.shape is None:
            return left.shape is right.shape and left.identity == right.identity
        return len(left.shape) == len(right.shape) and all(map(self.equal, left.shape, right.shape))

    def extent(self, tile: Tile, axis: int) -> Size:
        """The size of one axis, through the tile's own `shape` if nothing simpler is right here."""
        text = f"{as_operand(tile.text)}.shape[{axis}]"
        if tile.shape is None or not -len(tile.shape) <= axis < len(tile.shape):
            return Size.unknown(text, f"{tile.identity}[{axis}]", tile.stamps)
        size = tile.shape[axis]
        return size if self.is_current(size.stamps) else size.named(text, tile.stamps)

    def shape_of(self, tile: Tile, rank: int) -> Shape:
        return tuple(self.extent(tile, axis) for axis in range(rank))

    def shape_text(self, tile: Tile) -> str:
        is_flat = tile.shape is not None and len(tile.shape) == 1
        if tile.shape is None or (tile.text.isidentifier() and not is_flat):
            return f"{as_operand(tile.text)}.shape"
        return self.tuple_of(self.shape_of(tile, len(tile.shape)) + (ONE,) * is_flat)

    def tuple_of(self, shape: Shape) -> str:
        return tuple_text([self.written(size) for size in shape])

    def dtype_text(self, tile: Tile) -> str:
        if not tile.dtype.startswith("?"):
            return self.nl(tile.dtype)
        is_view = tile.access is not None and not tile.text.isidentifier()
        return self.dtype_text(tile.access.base) if tile.access and is_view else f"{as_operand(tile.text)}.dtype"
