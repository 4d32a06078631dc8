"""Loops, and what a program knows of its launch."""

from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from typing import Any

from nki_docs.kernels.dry_run.isa.registers import VirtualRegister
from nki_docs.kernels.dry_run.isa.scalars import NkiScalar, scalar_fault
from nki_docs.kernels.dry_run.machine.calls import models
from nki_docs.kernels.dry_run.machine.core import Core
from nki_docs.kernels.dry_run.machine.session import Session
from nki_docs.kernels.dry_run.stops import Fault
from nki_docs.kernels.dry_run.tensors.scalars import RunTimeValue, value_of
from nki_docs.kernels.dry_run.tensors.storage import ON_CHIP, MemoryRegion
from nki_docs.kernels.dry_run.tensors.view import DynamicSlice


@models(
    "nki.language.affine_range",
    "nki.language.sequential_range",
    "nki.language.static_range",
    "nki.language.range",
    needs_launch=False,
)
def static_range(session: Session, start: Any, stop: Any = None, step: int = 1) -> range:
    if any(isinstance(bound, RunTimeValue) for bound in (start, stop, step)):
        raise Fault("run-time-value", "nki.isa.VirtualRegister", "This loop is unrolled, and a bound is a register.")
    return range(0, start, step) if stop is None else range(start, stop, step)


@models("nki.language.dynamic_range")
def dynamic_range(core: Core, start: Any, stop: Any = None, step: int = 1) -> range:
    core.shared.had_dynamic_loop = True
    bounds = (0, start) if stop is None else (start, stop)
    first, end = (value_of(bound, "a loop on a register") for bound in bounds)
    return range(first, end, step)


@models("nki.language.fori_loop")
def fori_loop(core: Core, lower: Any, upper: Any, body_fun: Callable[[Any], Any], step: int = 1) -> None:
    if any(isinstance(bound, NkiScalar) and bound.dtype != "int32" for bound in (lower, upper)):
        raise scalar_fault("A bound of this loop is an int64 scalar, and only int32 can be one.")
    has_register = any(isinstance(bound, VirtualRegister) for bound in (lower, upper))
    counter = NkiScalar if core.session.is_since("2.33") and not has_register else VirtualRegister
    for count in dynamic_range(core, lower, upper, step):
        body_fun(counter(count))


@models("nki.language.while_loop")
def while_loop(core: Core, init: Any, body_fun: Callable[[Any], Any]) -> None:
    core.shared.had_dynamic_loop = True
    if isinstance(init, NkiScalar):
        raise scalar_fault("The condition of `nl.while_loop` is a register, and this is a scalar.")
    condition = init
    while count := value_of(condition, "a loop on a register"):
        condition = body_fun(VirtualRegister(count))
        if not isinstance(condition, RunTimeValue):
            problem = f"The body of `nl.while_loop` must return a register, and returned {condition!r}."
            raise Fault("run-time-value", "nki.language.while_loop", problem)


@models("nki.language.no_reorder", needs_launch=False)
def no_reorder(session: Session) -> AbstractContextManager[None]:
    return nullcontext()


@models("nki.language.profiler_region_open", "nki.language.profiler_region_close")
def profiler_region(core: Core, label: str = "", color: str = "") -> None:
    """A region only labels a profile."""


@models("nki.language.ds", needs_launch=False)
def ds(session: Session, start: Any, size: Any) -> DynamicSlice:
    return DynamicSlice(start, size)


@models("nki.language.program_id")
def program_id(core: Core, axis: int = 0) -> int:
    return core.number


@models("nki.language.num_programs")
def num_programs(core: Core, axes: Any = 0) -> int:
    return core.shared.cores


@models("nki.language.program_ndim")
def program_ndim(core: Core) -> int:
    return int(core.shared.has_grid)


@models("nki.language.is_sbuf", needs_launch=False)
def is_sbuf(session: Session, buffer: Any) -> bool:
    return buffer is MemoryRegion.sbuf


@models("nki.language.is_psum", needs_launch=False)
def is_psum(session: Session, buffer: Any) -> bool:
    return buffer is MemoryRegion.psum


@models("nki.language.is_on_chip", needs_launch=False)
def is_on_chip(session: Session, buffer: Any) -> bool:
    return buffer in ON_CHIP


@models("nki.language.is_hbm", needs_launch=False)
def is_hbm(session: Session, buffer: Any) -> bool:
    return buffer in (MemoryRegion.private_hbm, MemoryRegion.shared_hbm)
