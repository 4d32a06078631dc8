"""Making grids, and tensors like others."""

from math import prod
from typing import Any

from nki_docs.kernels.dry_run.machine.calls import models
from nki_docs.kernels.dry_run.machine.core import Core
from nki_docs.kernels.dry_run.machine.nki_tensor import allocate
from nki_docs.kernels.dry_run.stops import view_fault
from nki_docs.kernels.dry_run.tensors.grids import NkiBlockGrid, NkiGrid, NkiTileGrid, tiled
from nki_docs.kernels.dry_run.tensors.storage import ON_CHIP, MemoryRegion, Shape
from nki_docs.kernels.dry_run.tensors.strides import as_shape, row_major
from nki_docs.kernels.dry_run.tensors.view import View


def _sizes(given: Any, what: str, ranks: range) -> Shape:
    sizes = as_shape(given) if isinstance(given, tuple) else ()
    if len(sizes) not in ranks or min(sizes) < 1:
        raise view_fault(f"`{what}` must be a tuple of sizes above 0, one for each tiled axis, and is {given!r}.")
    return sizes


def _as_tensor(grid: NkiGrid) -> View:
    axes = [axis for axis in grid.axes if axis.is_open or not axis.is_batch]
    if not all(axis.is_one_run for axis in axes):
        raise view_fault(f"Other tiles over {grid!r} would not lie at the same addresses.")
    return grid.base.derived(grid.element_shape, tuple(axis.stride for axis in axes), grid.first_element)


@models("nki.language.tiles")
def tiles(core: Core, source: Any, tile_shape: Any = None) -> NkiTileGrid:
    if isinstance(source, NkiGrid):
        if tile_shape in (None, source.tile_shape):
            return NkiTileGrid(source.base, tuple(axis.grouped(1) for axis in source.axes))
        source = _as_tensor(source)
    if source.indirections:
        raise view_fault("A view with a run-time index cannot be tiled.")
    sizes = _sizes(tile_shape, "tile_shape", range(2, source.ndim + 1))
    batch = source.ndim - len(sizes)
    dimensions = zip(source.shape, (1,) * batch + sizes, source.strides, strict=True)
    return NkiTileGrid(source, tuple(tiled(*each, is_batch=place < batch) for place, each in enumerate(dimensions)))


@models("nki.language.blocks")
def blocks(core: Core, source: Any, block_shape: Any, tile_shape: Any = None) -> NkiBlockGrid:
    grid = tiles(core, source, tile_shape)
    rank = len(grid.tile_shape)
    counts = (1,) * (len(grid.axes) - rank) + _sizes(block_shape, "block_shape", range(rank, rank + 1))
    return NkiBlockGrid(grid.base, tuple(axis.grouped(count) for axis, count in zip(grid.axes, counts, strict=True)))


@models("nki.language.alloc_tiles")
def alloc_tiles(
    core: Core, tile_shape: Any, element_shape: Any, buffer: Any, dtype: Any, address: Any = None, name: str = ""
) -> NkiTileGrid:
    shape = as_shape(element_shape)
    sizes = _sizes(tile_shape, "tile_shape", range(2, len(shape) + 1))
    if buffer not in ON_CHIP:
        return tiles(core, allocate(core, shape, dtype, buffer, name), sizes)
    # On the chip each row of tiles starts at partition 0, and the rows lie one after another along the free axis.
    batch = len(shape) - len(sizes)
    height = min(sizes[0], shape[batch])
    if height > core.hardware.partitions:
        raise view_fault(f"A tile of {height} rows does not fit the {core.hardware.partitions} partitions.")
    free = (*shape[:batch], -(-shape[batch] // sizes[0]), *shape[batch + 1 :])
    base = allocate(core, (height, prod(free)), dtype, buffer, name, address)
    strides = row_major(free)
    axes = [tiled(*each, is_batch=True) for each in zip(shape[:batch], (1,) * batch, strides, strict=False)]
    axes.append(tiled(shape[batch], sizes[0], prod(free), strides[batch]))
    axes += [tiled(*each) for each in zip(shape[batch + 1 :], sizes[1:], strides[batch + 1 :], strict=True)]
    return NkiTileGrid(base, tuple(axes))


@models("nki.language.alloc_blocks")
def alloc_blocks(
    core: Core,
    tile_shape: Any,
    block_shape: Any,
    element_shape: Any,
    buffer: Any,
    dtype: Any,
    address: Any = None,
    name: str = "",
) -> NkiBlockGrid:
    return blocks(core, alloc_tiles(core, tile_shape, element_shape, buffer, dtype, address, name), block_shape)


@models("nki.language.empty_like")
def empty_like(
    core: Core,
    x: Any,
    dtype: Any = None,
    buffer: Any = None,
    name: str = "",
    transpose_axes: Any = None,
    address: Any = None,
) -> View | NkiGrid:
    dtype = dtype or x.dtype
    if transpose_axes is not None:
        source = x.data if isinstance(x, NkiGrid) else x
        shape = tuple(source.shape[axis] for axis in transpose_axes)
        return allocate(core, shape, dtype, buffer or MemoryRegion.sbuf, name, address)
    if not isinstance(x, NkiGrid):
        return allocate(core, x.shape, dtype, buffer or x.buffer, name, address)
    grid = alloc_tiles(core, x.tile_shape, x.element_shape, buffer or x.buffer, dtype, address, name)
    return blocks(core, grid, x.block_shape) if isinstance(x, NkiBlockGrid) else grid
