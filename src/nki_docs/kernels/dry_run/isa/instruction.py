"""Turns a function that computes a result into an instruction that is also paid for."""

from collections.abc import Callable, Mapping
from functools import wraps
from typing import Any

from nki_docs.kernels.dry_run.accounts.formulas import Issued
from nki_docs.kernels.dry_run.isa.placement import check_placement
from nki_docs.kernels.dry_run.machine.calls import models
from nki_docs.kernels.dry_run.machine.core import Core
from nki_docs.kernels.dry_run.stops import Fault, view_fault
from nki_docs.kernels.dry_run.tensors.grids import NkiGrid
from nki_docs.kernels.dry_run.tensors.view import View

Body = Callable[..., Any]
_TENSORS = frozenset("dst src data data0 data1 data2 stationary moving on_true on_true_tile".split())


class NkiInstruction:
    """The handle that an instruction returns. The model runs in program order, so a dependency changes nothing."""

    def depends_on(self, *producers: object, **options: object) -> "NkiInstruction":
        return self


def instruction(*written: str, merges: Callable[[Mapping[str, Any]], bool] | None = None) -> Callable[[Body], Body]:
    """`written` names the results, by default `dst`. `merges` tells whether a call keeps some of what `dst` held.

    The body runs only with data. The instruction takes the core, then its arguments by name.
    """

    def define(body: Body) -> Body:
        @models(f"nki.isa.{body.__name__}")
        @wraps(body)
        def issue(core: Core, **arguments: Any) -> NkiInstruction:
            account(core, body.__name__, arguments, written or ("dst",), bool(merges and merges(arguments)))
            if core.has_data:
                body(core, **arguments)
            return NkiInstruction()

        return issue

    return define


def always(arguments: Mapping[str, Any]) -> bool:
    return True


def account(
    core: Core, name: str, arguments: Mapping[str, Any], written: tuple[str, ...], merges: bool = False
) -> None:
    """Enters an instruction in the core's ledger."""
    reads: list[View] = list(arguments.get("srcs", ()))
    writes: list[View] = []
    for key, value in arguments.items():
        if isinstance(value, View):
            if key == written[0]:
                writes.insert(0, value)
            else:
                (writes if key in written else reads).append(value)
        elif isinstance(value, NkiGrid):
            raise view_fault(f"`nisa.{name}` takes tensors, and got {value!r}: pass its `.data`.")
        elif key in _TENSORS and (name, key) != ("tensor_copy_predicated", "src"):
            raise Fault("wrong-buffer", "nki.isa", f"`{key}` of `nisa.{name}` must be a tensor, and is {value!r}.")
    call = Issued(name, arguments, reads, writes, merges)
    check_placement(core, call)
    for view in writes:
        view.storage.was_written = True
        view.storage.was_scattered |= bool(view.indirections)
    core.inputs.clear()
    needed = core.ledger.enter(call, core.site, core.call_key)
    if needed > core.hardware.capacity["sbuf"]:
        _report_oversized(core, needed, [view for view in (*writes, *reads) if view.storage.on_chip])
    if core.has_data and writes:
        writes[0].storage.block.require_room()


def _report_oversized(core: Core, needed: int, operands: list[View]) -> None:
    """A tile that is too wide by itself is one mistake, however many instructions use it."""
    capacity = core.hardware.capacity["sbuf"]
    core.shared.had_oversized_call = True
    if core.session.journal.has_size_error and any(view.width * view.dtype.itemsize > capacity for view in operands):
        return
    tiles = ", ".join(dict.fromkeys(map(repr, operands)))
    problem = f"The operands of this one instruction take {needed} bytes of an SBUF partition, of {capacity}"
    core.report("over-capacity", "nki.language.sbuf", f"{problem}: {tiles}.")
