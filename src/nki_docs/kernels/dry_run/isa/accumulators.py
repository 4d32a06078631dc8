"""The registers in which the Vector and Scalar Engines reduce, one for each partition. They outlive an instruction."""

from typing import Any, Literal

import numpy as np

from nki_docs.kernels.dry_run.accounts.formulas import choice_of
from nki_docs.kernels.dry_run.isa.operators import IDENTITIES, apply, illegal, name_of, reduced
from nki_docs.kernels.dry_run.machine.core import Core
from nki_docs.kernels.dry_run.machine.shared import UnwrittenRead
from nki_docs.kernels.dry_run.tensors.marks import UNWRITTEN, Data
from nki_docs.kernels.dry_run.tensors.view import View

Engine = Literal["vector", "scalar"]


def starting_value(core: Core, engine: Engine, command: str, op: Any, like: View, loaded: Any = None) -> Data:
    """What the registers hold as an instruction begins."""
    height = like.shape[0]
    if command == "load_reduce":
        return core.column(loaded, like).as_floats().moved(lambda array: np.broadcast_to(array, (height, 1)))
    if command in ("reset", "reset_reduce"):
        if name_of(op) not in IDENTITIES:
            raise illegal(op, "an operator that the registers can reduce with")
        return Data(np.full((height, 1), IDENTITIES[name_of(op)], np.float32))
    values, marks = _registers(core, engine).moved(lambda array: array[:height].copy())
    assert marks is not None
    if (fresh := marks == UNWRITTEN).any():
        what = f"the {engine.title()} Engine's reduction registers, which no `reset_reduce` has set"
        read = UnwrittenRead(core.site, core.site, what, ())
        marks[fresh] = core.shared.marks.get((core.site, core.site)) or core.shared.new_mark(read)
    return Data(values, marks if marks.any() else None)


def keep(core: Core, engine: Engine, state: Data) -> None:
    values, marks = _registers(core, engine)
    assert marks is not None
    values[: len(state.values)], marks[: len(state.values)] = state.values, state.all_marks


def _registers(core: Core, engine: Engine) -> Data:
    if engine not in core.accumulators:
        shape = (core.hardware.partitions, 1)
        core.accumulators[engine] = Data(np.zeros(shape, np.float32), np.full(shape, UNWRITTEN, np.uint8))
    return core.accumulators[engine]


def accumulate(
    core: Core,
    engine: Engine,
    result: Data,
    like: View,
    *,
    op: Any,
    command: Any,
    into: View | None,
    loaded: Any = None,
    negate: bool = False,
) -> None:
    """Reduces an instruction's result as `command` says, and reads the registers out if there is a tile for them."""
    command = choice_of(command)
    if command == "idle" and into is None:
        return
    state = starting_value(core, engine, command, op, like, loaded)
    if command not in ("idle", "reset"):
        state = apply(op, state, reduced(op, result))
    keep(core, engine, state)
    if into is not None:
        core.write(into, Data(-state.values, state.marks) if negate else state)
