"""Integers that exist only on the device, and that a kernel may do arithmetic on."""

import operator
from collections.abc import Callable
from typing import Any, NoReturn

import numpy as np

from nki_docs.kernels.dry_run.isa.instruction import NkiInstruction
from nki_docs.kernels.dry_run.isa.registers import loaded, register_store
from nki_docs.kernels.dry_run.machine.calls import models
from nki_docs.kernels.dry_run.machine.core import Core
from nki_docs.kernels.dry_run.stops import Fault
from nki_docs.kernels.dry_run.tensors.dtypes import DTYPES, DType
from nki_docs.kernels.dry_run.tensors.scalars import RunTimeValue
from nki_docs.kernels.dry_run.tensors.view import View

_SIGNED = (DTYPES["int32"], DTYPES["int64"])


def scalar_fault(text: str) -> Fault:
    return Fault("run-time-value", "nki.isa.NkiScalar", text)


def _arithmetic(combine: Callable[[int, int], int]) -> Callable[["NkiScalar", Any], "NkiScalar"]:
    def method(self: "NkiScalar", other: Any) -> "NkiScalar":
        limits = np.iinfo(self.dtype.numpy)
        if isinstance(other, NkiScalar) and other.dtype == self.dtype:
            value = other.held
        elif isinstance(other, int | np.integer) and limits.min <= other <= limits.max:
            value = int(other)
        else:
            raise scalar_fault(f"{self!r} is combined with {other!r}, which is not of its width.")
        if self.held is None or value is None:
            return NkiScalar(None, self.dtype)
        return NkiScalar((combine(self.held, value) - limits.min) % 2**limits.bits + limits.min, self.dtype)

    return method


def _refused(self: "NkiScalar", *others: object) -> NoReturn:
    raise scalar_fault("Python needs the value of a scalar here.")


class NkiScalar(RunTimeValue):
    def __init__(self, held: int | None, dtype: DType = _SIGNED[0]) -> None:
        super().__init__(held)
        self.dtype = dtype

    def __repr__(self) -> str:
        return f"an {self.dtype} scalar"

    def __neg__(self) -> "NkiScalar":
        return self * -1

    __add__ = __radd__ = _arithmetic(operator.add)
    __mul__ = __rmul__ = _arithmetic(operator.mul)
    __sub__ = _arithmetic(operator.sub)
    __rsub__ = _arithmetic(lambda own, other: other - own)
    __bool__ = __int__ = __index__ = __lt__ = __le__ = __gt__ = __ge__ = __floordiv__ = __mod__ = _refused


@models("nki.isa.scalar_load")
def scalar_load(core: Core, src: View) -> NkiScalar:
    if src.dtype not in _SIGNED:
        raise scalar_fault(f"A scalar is loaded from int32 or int64, and not from {src!r}.")
    return NkiScalar(loaded(core, src), src.dtype)


@models("nki.isa.scalar_store")
def scalar_store(core: Core, dst: View, value: Any) -> NkiInstruction:
    if not isinstance(value, NkiScalar) or value.dtype != dst.dtype:
        raise scalar_fault(f"{dst!r} takes a scalar of its own width, and not {value!r}.")
    return register_store(core, dst, value)
