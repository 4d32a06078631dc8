"""Rules on where an operand lies and how it is indexed, which its shape and type do not show."""

from nki_docs.kernels.dry_run.accounts.formulas import Issued
from nki_docs.kernels.dry_run.machine.core import Core
from nki_docs.kernels.dry_run.stops import Fault
from nki_docs.kernels.dry_run.tensors.patterns import require_inside
from nki_docs.kernels.dry_run.tensors.storage import MemoryRegion
from nki_docs.kernels.dry_run.tensors.strides import reach
from nki_docs.kernels.dry_run.tensors.view import Indirection, View

_TENSOR = "nki.language.NkiTensor"


def check_placement(core: Core, call: Issued) -> None:
    for view in (*call.reads, *call.writes):
        if view.is_patterned:
            require_inside(view)
        for item in view.indirections:
            _check_index(core, view, item)
        storage = view.storage
        if storage.on_chip and view.shape[0] > 1 and view.strides[0] * view.dtype.itemsize != storage.row_bytes:
            _report_partition_step(core, call, view)
    if call.name == "nc_matmul":
        _check_matmul(core, call)
    elif call.name == "dma_copy" and call.reads[0].size != call.writes[0].size:
        problem = f"{call.reads[0]!r} and {call.writes[0]!r} differ in their count of elements."
        raise Fault("dma-size", "nki.isa.dma_copy", problem)


def _report_partition_step(core: Core, call: Issued, view: View) -> None:
    """Official kernels do it in a DMA, which is not bound to the lanes of an engine."""
    if not call.name.startswith("dma_"):
        step = view.strides[0] * view.dtype.itemsize // view.storage.row_bytes
        core.report("invalid-view", _TENSOR, f"{view!r} moves {step} partitions a step, and an engine moves by one.")


def _check_index(core: Core, view: View, item: Indirection) -> None:
    index = item.by
    if not isinstance(index, View) or item.kind == "columns":
        return
    if item.kind == "scalar" and index.size != 1:
        raise Fault("invalid-view", _TENSOR, f"A run-time index is one element, and this is {index!r}.")
    if item.kind == "vector" and index.shape[0] < min(view.shape[0], core.hardware.partitions):
        problem = f"Each of the {view.shape[0]} rows takes its index from a partition, and the indices are {index!r}."
        core.report("invalid-view", _TENSOR, problem)
    if index.storage.buffer is not MemoryRegion.sbuf:
        core.report("wrong-buffer", f"{_TENSOR}.ap", f"The index of this view is {index!r}.")
    elif index.dtype.family != "integer":
        core.report("operand-dtype", f"{_TENSOR}.ap", f"The index of this view is {index!r}.")


def _check_matmul(core: Core, call: Issued) -> None:
    dst, stationary = call.writes[0], call.arguments["stationary"]
    if tile := call.arguments.get("tile_size"):
        position = call.arguments.get("tile_position") or (0, 0)
        if stationary.shape[0] > tile[0] or dst.shape[0] > tile[1] or position[0] % tile[0] or position[1] % tile[1]:
            problem = f"`stationary` is {stationary!r}, with `tile_size={tile}` and `tile_position={position}`."
            core.report("matmul-size", "nki.isa", problem)
    bank, storage = core.hardware.bank_bytes, dst.storage
    if storage.row_bytes > bank and core.hardware.is_before_trn3 and storage.buffer is MemoryRegion.psum:
        start = dst.offset * dst.dtype.itemsize % storage.row_bytes
        last = start + reach(dst.shape[1:], dst.strides[1:])[1] * dst.dtype.itemsize
        if start // bank != last // bank and dst.width * dst.dtype.itemsize <= bank:
            problem = f"The result lies at bytes {start} to {last} of its tile, and so in two banks of {bank}."
            core.report("psum-bank", "nki.isa.nc_matmul", problem, "warning")
