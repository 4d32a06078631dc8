"""Tensors seen as grids of tiles, or of blocks of tiles."""

from itertools import pairwise
from typing import Any, NamedTuple, Self

from nki_docs.kernels.dry_run.stops import Refusal, bounds_fault, view_fault
from nki_docs.kernels.dry_run.tensors.dtypes import DType
from nki_docs.kernels.dry_run.tensors.storage import MemoryRegion, Shape
from nki_docs.kernels.dry_run.tensors.strides import whole
from nki_docs.kernels.dry_run.tensors.view import View

_MOST_TILES = 10**6  # along one axis, each of which is listed


class Axis(NamedTuple):
    """One dimension of the source. `cells` holds the numbers of the tiles in each tile or block that is selected."""

    extent: int
    tile: int
    stride: int
    tile_stride: int
    cells: tuple[tuple[int, ...], ...]
    block: int = 1
    is_open: bool = True  # whether an index can still pick along it
    is_batch: bool = False

    @property
    def tiles(self) -> list[int]:
        return [tile for cell in self.cells for tile in cell]

    @property
    def sizes(self) -> list[int]:
        return [min(self.tile, self.extent - tile * self.tile) for tile in self.tiles]

    @property
    def step(self) -> int | None:
        """From one selected tile to the next, if that is always the same."""
        steps = {after - before for before, after in pairwise(self.tiles)} or {1}
        return steps.pop() * self.tile_stride if len(steps) == 1 else None

    @property
    def is_one_run(self) -> bool:
        return len(self.tiles) == 1 or self.step == self.tile * self.stride

    def grouped(self, block: int) -> "Axis":
        tiles = self.tiles
        cells = tuple(tuple(tiles[first : first + block]) for first in range(0, len(tiles), block))
        return self._replace(cells=cells, block=block, is_open=self.is_open or not self.is_batch)


def tiled(extent: int, tile: int, stride: int, tile_stride: int | None = None, is_batch: bool = False) -> Axis:
    count = -(-extent // tile)
    if count > _MOST_TILES:
        raise Refusal(f"this grid has {count:,} tiles along one axis, and the dry run takes {_MOST_TILES:,}")
    cells = tuple((number,) for number in range(count))
    return Axis(extent, tile, stride, tile * stride if tile_stride is None else tile_stride, cells, is_batch=is_batch)


class NkiGrid:
    """`base` gives the storage, the type and the place of the first element."""

    def __init__(self, base: View, axes: tuple[Axis, ...]) -> None:
        self.base, self.axes = base, axes

    def __repr__(self) -> str:
        return f"a grid of {list(self.tile_shape)} tiles over {self.dtype}{list(self.element_shape)}"

    @property
    def shape(self) -> Shape:
        return tuple(len(axis.cells) for axis in self.axes if axis.is_open)

    @property
    def tile_shape(self) -> Shape:
        return tuple(axis.tile for axis in self.axes if not axis.is_batch)

    @property
    def element_shape(self) -> Shape:
        return tuple(sum(axis.sizes) for axis in self.axes if axis.is_open or not axis.is_batch)

    @property
    def index_step_elements(self) -> Shape:
        axes = [axis for axis in self.axes if axis.is_open]
        return tuple(
            axis.tile * (axis.cells[1][0] - axis.cells[0][0] if axis.cells[1:] else axis.block) for axis in axes
        )

    @property
    def dtype(self) -> DType:
        return self.base.dtype

    @property
    def buffer(self) -> MemoryRegion:
        return self.base.storage.buffer

    @property
    def is_remainder(self) -> bool:
        return any(axis.sizes[-1] < axis.tile for axis in self.axes)

    @property
    def is_data_representable(self) -> bool:
        return self._layout() is not None

    @property
    def first_element(self) -> int:
        return sum(axis.tiles[0] * axis.tile_stride for axis in self.axes)

    @property
    def data(self) -> View:
        layout = self._layout()
        if layout is None:
            raise view_fault(f"One access pattern cannot describe {self!r}: take its partial tiles one by one.")
        shape, strides = zip(*layout, strict=True)
        return self.base.derived(shape, strides, self.first_element)

    def _layout(self) -> list[tuple[int, int]] | None:
        """Sizes and strides: the partitions, then the counts of tiles, then the free axes of one tile."""
        counts: list[tuple[int, int]] = []
        within: list[tuple[int, int]] = []
        for axis in self.axes:
            sizes, step = axis.sizes, axis.step
            if step is None:
                return None
            if len(set(sizes)) > 1:
                if not within or not axis.is_one_run:
                    return None
                sizes = [sum(sizes)]
            if len(sizes) > 1:
                counts.append((len(sizes), step))
            if not axis.is_batch:
                within.append((sizes[0], axis.stride))
        return [within[0], *counts, *within[1:]]

    def __getitem__(self, key: Any) -> Self:
        keys = key if isinstance(key, tuple) else (key,)
        places = [place for place, axis in enumerate(self.axes) if axis.is_open]
        if len(keys) > len(places):
            raise bounds_fault(f"{len(keys)} indices are too many for a grid of shape {list(self.shape)}.")
        axes = list(self.axes)
        for place, item in zip(places, keys, strict=False):
            cells = axes[place].cells
            if isinstance(item, slice):
                if not cells[item] or (item.step or 1) < 1:
                    raise bounds_fault(f"A slice of a grid of shape {list(self.shape)} is empty, or runs backwards.")
                axes[place] = axes[place]._replace(cells=cells[item])
            elif -len(cells) <= whole(item, "An index of a grid") < len(cells):
                axes[place] = axes[place]._replace(cells=(cells[item],), is_open=False)
            else:
                raise bounds_fault(f"Index {item} is outside a grid of shape {list(self.shape)}.")
        return type(self)(self.base, tuple(axes))


class NkiTileGrid(NkiGrid):
    pass


class NkiBlockGrid(NkiGrid):
    @property
    def block_shape(self) -> Shape:
        return tuple(axis.block for axis in self.axes if not axis.is_batch)
