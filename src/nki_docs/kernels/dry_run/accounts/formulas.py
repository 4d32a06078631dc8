"""How long one instruction keeps its engine busy."""

from collections.abc import Callable, Mapping, Sequence
from math import ceil
from typing import Any, NamedTuple

from nki_docs.kernels.dry_run.accounts.hardware import Hardware
from nki_docs.kernels.dry_run.tensors.storage import MemoryRegion
from nki_docs.kernels.dry_run.tensors.view import View
from nki_docs.records.runs import Engine


class Issued(NamedTuple):
    """An instruction with its operands. The first of `writes` is its main result."""

    name: str
    arguments: Mapping[str, Any]
    reads: Sequence[View]
    writes: Sequence[View]
    merges: bool = False  # whether the main result keeps some of what it held

    @property
    def streamed(self) -> list[View]:
        """The operands that pass through the engine, which those with one value a partition do not."""
        operands = [*self.writes[:1], *self.reads]
        return [view for view in operands if view.width > 1] or operands


def choice_of(argument: Any) -> str:
    """The name of the operator or enum member that an argument is."""
    return str(getattr(argument, "name", argument))


class Work(NamedTuple):
    engine: Engine
    nanoseconds: float
    hbm_bytes: int = 0
    flops: int = 0
    peak_share: float = 1.0  # of the chip's bfloat16 rate, for a matmul's type
    moving: float = 0.0  # the part of a transfer's time in which bytes move


def _in_psum(views: Sequence[View]) -> int:
    return sum(view.buffer is MemoryRegion.psum for view in views)


def _is_half(view: View) -> bool:
    return view.dtype in ("bfloat16", "float16")


# What the `when` of a formula may name, besides `parameter=choice`.
CONDITIONS: dict[str, Callable[[Issued], bool]] = {
    "16-bit": lambda call: all(map(_is_half, call.streamed)),
    "bfloat16": lambda call: all(view.dtype == "bfloat16" for view in call.streamed),
    "32-bit integers": lambda call: all(view.dtype in ("int32", "uint32") for view in call.streamed),
    "float32 inputs": lambda call: call.arguments["stationary"].dtype == "float32",
    "contiguous": lambda call: all(view.strides[-1] == 1 for view in call.streamed),
    "in SBUF": lambda call: not _in_psum(call.streamed),
    "in SBUF only": lambda call: all(view.buffer is MemoryRegion.sbuf for view in call.streamed),
    "one in PSUM": lambda call: _in_psum(call.streamed) == 1,
    "input in PSUM": lambda call: _in_psum(call.reads) > 0,
    "SBUF to PSUM": lambda call: _in_psum(call.writes) > 0 and not _in_psum(call.reads),
    "zero": lambda call: bool(call.arguments.get("value") == 0),
    "ones and zeros": lambda call: any(call.arguments.get(f"is_{side}_onezero") for side in ("stationary", "moving")),
    "transposing": lambda call: bool(call.arguments.get("is_transpose")),
}


def _holds(condition: str, call: Issued) -> bool:
    parameter, is_choice, choices = condition.partition("=")
    if is_choice:
        return choice_of(call.arguments.get(parameter)) in choices.split(" or ")
    return CONDITIONS[condition](call)


def work_of(call: Issued, hardware: Hardware) -> Work:
    formula = next(row for row in hardware.formulas[call.name] if all(_holds(item, call) for item in row.when))
    if formula.engine == "dma":
        return _transfer(call, hardware, formula.per_element)
    floor, gigahertz = hardware.constants["least_cycles"], hardware.gigahertz[formula.engine]
    if formula.engine == "tensor":
        return _matmul(call, floor, formula.per_element, hardware)
    elements = call.arguments.get("n") or max((view.width for view in call.streamed), default=1)
    return Work(formula.engine, (formula.fixed + max(floor, formula.per_element * elements)) / gigahertz)


def _matmul(call: Issued, floor: float, per_element: float, hardware: Hardware) -> Work:
    result, stationary = call.writes[0], call.arguments.get("stationary") or call.reads[0]
    cycles = per_element * max(min(floor, result.shape[0]), result.width)
    if tile := call.arguments.get("tile_size"):
        # Matmuls on different tiles of the array run side by side.
        cycles *= tile[0] * tile[1] / hardware.partitions**2
    nanoseconds = cycles / hardware.gigahertz["tensor"]
    if call.name == "nc_transpose" or call.arguments.get("is_transpose"):
        return Work("tensor", nanoseconds)
    depth = stationary.size // result.shape[0] * (4 if stationary.dtype.family == "packed" else 1)
    return Work("tensor", nanoseconds, 0, 2 * depth * result.size, depth / stationary.shape[0] / per_element)


def _bytes_of(views: Sequence[View]) -> int:
    return sum(view.size * view.dtype.itemsize for view in views)


def _transfer(call: Issued, hardware: Hardware, slowdown: float) -> Work:
    operands = [*call.writes, *call.reads]
    in_hbm = _bytes_of([view for view in operands if not view.storage.on_chip])
    moved = max(_bytes_of(call.reads), _bytes_of(call.writes))
    # Each DMA engine serves its own few partitions, so a short tile leaves some idle.
    heights = [view.shape[0] for view in operands if view.storage.on_chip] or [hardware.partitions]
    engines = min(ceil(max(heights) * hardware.dma_engines / hardware.partitions), hardware.dma_engines)
    nanoseconds = slowdown * moved / (engines * hardware.dma_engine_rate)
    return Work("dma", max(nanoseconds, hardware.constants["dma_least_ns"]), in_hbm, moving=nanoseconds)
