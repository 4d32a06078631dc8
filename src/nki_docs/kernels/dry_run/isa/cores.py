"""Instructions between the two cores of LNC 2."""

from typing import Any, TypeVar

import numpy as np

from nki_docs.kernels.dry_run.isa.instruction import NkiInstruction, account
from nki_docs.kernels.dry_run.isa.operators import apply
from nki_docs.kernels.dry_run.machine.calls import models
from nki_docs.kernels.dry_run.machine.core import Core, same_layout
from nki_docs.kernels.dry_run.machine.turns import Deadlock
from nki_docs.kernels.dry_run.stops import Fault
from nki_docs.kernels.dry_run.tensors.marks import Data
from nki_docs.kernels.dry_run.tensors.view import View

T = TypeVar("T")


def _exchange(core: Core, name: str, channel: Any, message: T, to: int, source: int) -> T:
    """Posts a message, and waits for the one that `source` posts on the same channel."""
    shared = core.shared
    if not (0 <= to < shared.cores and 0 <= source < shared.cores):
        problem = f"`nisa.{name}` names the cores {to} and {source}, and the launch has {shared.cores}."
        raise Fault("core-mismatch", f"nki.isa.{name}", problem)
    shared.mail[core.number, to, channel].append(message)
    inbox = shared.mail[source, core.number, channel]
    try:
        shared.turns.wait(core.number, lambda: inbox)
    except Deadlock:
        problem = f"Core {core.number} waits here for ever: core {source} never reaches a matching `nisa.{name}`."
        raise Fault("core-mismatch", f"nki.isa.{name}", problem) from None
    finally:
        Core.running = core
    if shared.races and source != core.number:
        shared.races.note_meeting(core.number)
    reply: T = inbox.popleft()
    return reply


@models("nki.isa.core_barrier")
def core_barrier(core: Core, data: View, cores: Any, engine: Any = None) -> NkiInstruction:
    if core.shared.cores == 2:
        _exchange(core, "core_barrier", "barrier", None, 1 - core.number, 1 - core.number)
    return NkiInstruction()


def _received(core: Core, name: str, src: View, dst: View, to: int, source: int, pipe: Any) -> Data | None:
    """Sends `src`, and returns what the other core sent."""
    same_layout(src, dst)
    account(core, "sendrecv", {"dst": dst, "src": src}, ("dst",))
    data = core.rows(src).moved(np.copy) if core.has_data else None
    sent: Data | None
    theirs, sent = _exchange(core, name, ("pipe", pipe), (src, data), to, source)
    if (theirs.shape[0], theirs.width, theirs.dtype) != (src.shape[0], src.width, src.dtype):
        raise Fault("core-mismatch", f"nki.isa.{name}", f"Core {source} sends {theirs!r}, where this one has {dst!r}.")
    return sent


@models("nki.isa.sendrecv")
def sendrecv(
    core: Core, src: View, dst: View, send_to_rank: int, recv_from_rank: int, pipe_id: int, dma_engine: Any = None
) -> NkiInstruction:
    if data := _received(core, "sendrecv", src, dst, send_to_rank, recv_from_rank, pipe_id):
        core.write(dst, data, is_computed=False)
    return NkiInstruction()


@models("nki.isa.sendrecv_compute")
def sendrecv_compute(
    core: Core, src: View, dst: View, send_to_rank: int, recv_from_rank: int, reduce_op: Any
) -> NkiInstruction:
    if data := _received(core, "sendrecv_compute", src, dst, send_to_rank, recv_from_rank, None):
        core.write(dst, apply(reduce_op, core.rows(src), data))
    return NkiInstruction()
