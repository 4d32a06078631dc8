"""Registers, and what a kernel may ask about its target."""

from typing import Any

import numpy as np

from nki_docs.kernels.dry_run.isa.elementwise import as_stored
from nki_docs.kernels.dry_run.isa.instruction import NkiInstruction, account
from nki_docs.kernels.dry_run.machine.calls import models
from nki_docs.kernels.dry_run.machine.core import Core
from nki_docs.kernels.dry_run.stops import Fault, shape_fault
from nki_docs.kernels.dry_run.tensors.marks import HARMFUL, Data
from nki_docs.kernels.dry_run.tensors.scalars import RunTimeValue, value_of
from nki_docs.kernels.dry_run.tensors.view import View


class VirtualRegister(RunTimeValue):
    def __bool__(self) -> bool:
        """Until 2.33 the compiler turned `while register:` into a loop on the device."""
        core = Core.running
        if core and core.session.is_since("2.33"):
            raise Fault("run-time-value", "nki.isa.VirtualRegister", "Python tests a register here.")
        if core:
            core.shared.had_dynamic_loop = True
        return value_of(self, "a loop on a register") != 0

    def __index__(self) -> int:
        raise Fault("run-time-value", "nki.isa.VirtualRegister", "Python needs the value of a register here.")


def held_by(value: Any) -> int | None:
    return value.held if isinstance(value, RunTimeValue) else int(value)


def loaded(core: Core, src: View) -> int | None:
    """The one element of a tensor, as an integer."""
    if src.size != 1:
        raise shape_fault(f"A register holds one element, and {src!r} has {src.size}.")
    account(core, "register_load", {"src": src}, ("dst",))
    if not core.has_data:
        return None
    data = core.read(src)
    if data.all_marks.max() >= HARMFUL:
        core.report("unwritten-data", "nki.language.ndarray", f"A register is loaded from {src!r}, which is undefined.")
    return int(np.nan_to_num(data.values).flat[0])


@models("nki.isa.register_alloc")
def register_alloc(core: Core, x: Any = None) -> VirtualRegister:
    if isinstance(x, View):
        return VirtualRegister(loaded(core, x))
    return VirtualRegister(0 if x is None else held_by(x))


@models("nki.isa.register_move")
def register_move(core: Core, dst: VirtualRegister, src: Any) -> NkiInstruction:
    dst.held = held_by(src)
    return NkiInstruction()


@models("nki.isa.register_load")
def register_load(core: Core, dst: VirtualRegister, src: View) -> NkiInstruction:
    dst.held = loaded(core, src)
    return NkiInstruction()


@models("nki.isa.register_store")
def register_store(core: Core, dst: View, src: Any) -> NkiInstruction:
    if dst.size != 1:
        raise shape_fault(f"A register holds one element, and {dst!r} has {dst.size}.")
    account(core, "register_store", {"dst": dst}, ("dst",))
    if core.has_data:
        data = Data(np.asarray(value_of(src, "a register"), np.int64))
        core.write(dst, as_stored(dst, data) if dst.dtype.family == "integer" else data)
    return NkiInstruction()
