"""The arguments of a call, as the rules see them."""

from enum import Enum
from typing import Any

import numpy as np

from nki_docs.kernels.dry_run.tensors.dtypes import DType, dtype_named
from nki_docs.kernels.dry_run.tensors.storage import EitherHbm, MemoryRegion
from nki_docs.kernels.dry_run.tensors.view import View
from nki_docs.kernels.rules.breach import Breach
from nki_docs.kernels.rules.operands import Const, Items, Operand, Ref, Tile
from nki_docs.kernels.rules.rulebook import Rulebook
from nki_docs.records.names import abbreviated


class Name:
    """A name of NKI, as a value."""

    def __init__(self, qualified: str) -> None:
        self.qualified = qualified
        self.name = self.__name__ = qualified.rpartition(".")[2]

    def __repr__(self) -> str:
        return abbreviated(self.qualified)


def breaches_of(
    rules: Rulebook, name: str, positional: tuple[Any, ...], keywords: dict[str, Any]
) -> tuple[Breach, ...]:
    operands = tuple((key, operand_of(value)) for key, value in keywords.items())
    return (*rules.check_name(name), *rules.check_call(name, tuple(map(operand_of, positional)), operands))


def key_of(value: Any) -> object:
    """All that the rules and the cost formulas see of a value. Loops repeat their calls, and this is quick to make."""
    kind = type(value)
    if isinstance(value, View):
        storage = value.storage
        start = value.first_partition if storage.on_chip else None
        return storage.buffer, value.dtype, value.shape, value.strides[-1], start, value.indirections and _picks(value)
    if kind is tuple or kind is list:
        return kind, *map(key_of, value)
    return (kind, value) if value is None or isinstance(value, _PLAIN) else kind


def _picks(view: View) -> bool:
    """Whether a tile of indices picks its elements."""
    return any(item.kind != "scalar" for item in view.indirections)


_PLAIN = (int, str, Name, Enum, float, np.number, np.dtype, np.ufunc)


def operand_of(value: Any) -> Operand:
    """What the rules may know of a value."""
    if isinstance(value, View):
        storage = value.storage
        start = value.first_partition if storage.on_chip else None
        return Tile(storage.buffer.name, str(value.dtype), value.shape, True, start, _picks(value))
    if isinstance(value, Name):
        return Ref(value.qualified)
    if isinstance(value, MemoryRegion | EitherHbm):
        return Ref(f"nki.language.{value.name}")
    if isinstance(value, Enum):
        return Ref(f"{type(value).__module__}.{type(value).__name__}.{value.name}") if _is_nki(value) else None
    if isinstance(value, DType | np.dtype):
        return Ref(f"nki.language.{dtype_named(value)}") if dtype_named(value) else None
    if value is None or isinstance(value, bool | int | float | str | np.number):
        return Const(value.item() if isinstance(value, np.number) else value)
    if type(value) in (tuple, list):
        return Items(tuple(map(operand_of, value)), isinstance(value, list))
    if isinstance(value, np.ufunc):
        return Ref(f"numpy.{value.__name__}", None)
    return None


def _is_nki(value: Enum) -> bool:
    return type(value).__module__.partition(".")[0] == "nki"
