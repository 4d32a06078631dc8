"""Functions that work element by element, and return a new tile in SBUF."""

from collections.abc import Callable
from typing import Any

import numpy as np

from nki_docs.kernels.dry_run.isa import activation, elementwise, random
from nki_docs.kernels.dry_run.isa.elementwise import as_stored
from nki_docs.kernels.dry_run.isa.instruction import account
from nki_docs.kernels.dry_run.isa.operators import ARITHMETIC, BITWISE, UNARY, apply
from nki_docs.kernels.dry_run.machine.calls import models
from nki_docs.kernels.dry_run.machine.core import Core
from nki_docs.kernels.dry_run.machine.nki_tensor import NkiTensor, allocate
from nki_docs.kernels.dry_run.stops import Fault, shape_fault
from nki_docs.kernels.dry_run.tensors.dtypes import DType
from nki_docs.kernels.dry_run.tensors.marks import Data, chosen
from nki_docs.kernels.dry_run.tensors.storage import Shape
from nki_docs.kernels.dry_run.tensors.view import View


def _tiles(*operands: Any) -> list[View]:
    tiles = [operand for operand in operands if isinstance(operand, View)]
    if not tiles:
        raise shape_fault(f"At least one operand must be a tile, and these are {operands!r}.")
    if stray := next((tile for tile in tiles if not tile.storage.on_chip), None):
        raise Fault("wrong-buffer", "nki.language", f"Compute reads tiles, and this is {stray!r}: load it first.")
    return tiles


def _common_shape(tiles: list[View]) -> Shape:
    widest = max(tiles, key=lambda tile: tile.size)
    if all(tile.shape[0] == widest.shape[0] and tile.width in (1, widest.width) for tile in tiles):
        return widest.shape
    return np.broadcast_shapes(*(tile.shape for tile in tiles))


def _common_type(tiles: list[View]) -> DType:
    """A float before an integer, then the wider."""
    return max((tile.dtype for tile in tiles), key=lambda dtype: (dtype.family == "float", dtype.itemsize))


def spread(core: Core, operand: Any, shape: Shape) -> Data:
    """A number or a tile, with the partitions and the width of `shape` or ready to broadcast to them."""
    if not isinstance(operand, View):
        return Data(np.asarray(operand))
    if operand.shape[0] == shape[0] and operand.width in (1, np.prod(shape[1:])):
        return core.rows(operand)
    return core.read(operand).moved(lambda array: np.broadcast_to(array, shape).reshape(shape[0], -1))


def _binary(name: str) -> Callable[..., NkiTensor]:
    def function(core: Core, x: Any, y: Any, dtype: Any = None) -> NkiTensor:
        tiles = _tiles(x, y)
        result = allocate(core, _common_shape(tiles), dtype or _common_type(tiles))
        if len(tiles) == 2 and x.shape == y.shape:
            elementwise.tensor_tensor(core, dst=result, data1=x, data2=y, op=name)
            return result
        is_narrow = len(tiles) == 1 or min(x.width, y.width) == 1
        account(core, "tensor_scalar" if is_narrow else "tensor_tensor", {"dst": result, "x": x, "y": y}, ("dst",))
        if core.has_data:
            left, right = spread(core, x, result.shape), spread(core, y, result.shape)
            data = apply(name, left, right) if isinstance(x, View) else apply(name, right, left, reverse=True)
            core.write(result, as_stored(result, data))
        return result

    return function


def _unary(name: str) -> Callable[..., NkiTensor]:
    def function(core: Core, x: View, dtype: Any = None) -> NkiTensor:
        result = allocate(core, _tiles(x)[0].shape, dtype or x.dtype)
        account(core, "reciprocal" if name == "reciprocal" else "activation", {"dst": result, "data": x}, ("dst",))
        if core.has_data:
            core.write(result, activation.activated(core, name, core.floats(x), has_range=False))
        return result

    return function


for _name in (ARITHMETIC.keys() | BITWISE.keys()) - {"invert"}:
    models(f"nki.language.{_name}")(_binary(_name))
for _name in UNARY.keys() - {"copy"}:
    models(f"nki.language.{_name}")(_unary(_name))


@models("nki.language.copy")
def copy(core: Core, x: View, dtype: Any = None) -> NkiTensor:
    result = allocate(core, _tiles(x)[0].shape, dtype or x.dtype)
    elementwise.tensor_copy(core, dst=result, src=x)
    return result


@models("nki.language.invert")
def invert(core: Core, x: View, dtype: Any = None) -> NkiTensor:
    result = allocate(core, _tiles(x)[0].shape, dtype or x.dtype)
    elementwise.tensor_scalar(core, dst=result, data=x, op0="invert", operand0=0)
    return result


@models("nki.language.where")
def where(core: Core, condition: Any, x: Any, y: Any, dtype: Any = None) -> NkiTensor:
    tiles = _tiles(condition, x, y)
    values = [tile for tile in (x, y) if isinstance(tile, View)] or tiles
    result = allocate(core, _common_shape(tiles), dtype or _common_type(values))
    account(core, "tensor_copy", {"dst": result, "y": y}, ("dst",))
    account(core, "tensor_copy_predicated", {"dst": result, "x": x, "predicate": condition}, ("dst",), merges=True)
    if core.has_data:
        test, first, second = (spread(core, operand, result.shape) for operand in (condition, x, y))
        if first.values.dtype != second.values.dtype:
            first, second = first.as_floats(), second.as_floats()
        core.write(result, chosen(Data(test.values != 0, test.marks), first, second), is_computed=False)
    return result


@models("nki.language.dropout")
def dropout(core: Core, x: View, rate: Any, dtype: Any = None) -> NkiTensor:
    result = allocate(core, x.shape, dtype or x.dtype)
    random.dropout(core, dst=result, data=x, prob=rate)
    return result
