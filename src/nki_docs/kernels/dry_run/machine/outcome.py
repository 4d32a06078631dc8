"""What can be said only when a launch has ended: of its outputs, and of its peak memory."""

from math import prod

import numpy as np

from nki_docs.kernels.dry_run.accounts.usage import Origin
from nki_docs.kernels.dry_run.machine.shared import Shared
from nki_docs.kernels.dry_run.sites import Position, Site
from nki_docs.kernels.dry_run.tensors import contents
from nki_docs.kernels.dry_run.tensors.dtypes import Array
from nki_docs.kernels.dry_run.tensors.marks import HARMFUL, MOST_READS, UNWRITTEN, Data
from nki_docs.kernels.dry_run.tensors.storage import MemoryRegion
from nki_docs.kernels.dry_run.tensors.view import View
from nki_docs.kernels.rules.dtypes import byte_size
from nki_docs.records.findings import Severity


def ranges_of(mask: Array) -> tuple[tuple[int, int], ...]:
    """The smallest box around what a mask picks."""
    hits = (np.flatnonzero(mask.any(axis=tuple(set(range(mask.ndim)) - {axis}))) for axis in range(mask.ndim))
    return tuple((int(places[0]), int(places[-1]) + 1) for places in hits)


def extent(mask: Array) -> str:
    """Such as `512 of 4096 elements, within rows 128:136 and columns 0:64`."""
    spans = [f"{first}:{end}" for first, end in ranges_of(mask)]
    box = f"rows {spans[0]} and columns {spans[1]}" if len(spans) == 2 else f"[{', '.join(spans)}]"
    return f"{np.count_nonzero(mask)} of {mask.size} elements, within {box}"


def _report(shared: Shared, site: Site, rule: str, symbol: str, text: str, severity: Severity | None = None) -> None:
    journal = shared.session.journal
    journal.report(journal.cited(rule, symbol, text, severity), Position(site, ()))


def output_data(shared: Shared, number: int, view: View) -> Data | None:
    """Reports what is wrong with an output, and returns its values. Floats that are undefined become NaN."""
    storage, label = view.storage, f"output {number}, {view.dtype}{list(view.shape)}"
    if storage.buffer is not MemoryRegion.shared_hbm:
        _report(shared, storage.site, "output-buffer", "nki.jit", f"The kernel returns {view!r}.")
    if shared.is_spoilt:
        return None
    if not (storage.was_written or storage.is_input or shared.session.has_data):
        _report(shared, storage.site, "unwritten-output", "nki.language.ndarray", f"Nothing writes {label}.")
    if not shared.session.has_data:
        return None
    values, marks = contents.load(view)
    if marks is None:
        return Data(values.copy() if storage.block.is_borrowed else values)
    holds_scales = shared.made_scales and view.dtype in ("uint8", "float8_e8m0fnu")
    if (untouched := marks == UNWRITTEN).any():
        # Where data steers the writes, leaving some out may be the point.
        may_be_meant = holds_scales or storage.was_scattered or shared.had_dynamic_loop
        text = f"Part of {label}, is never written: {extent(untouched)}."
        _report(
            shared, storage.site, "unwritten-output", "nki.language.ndarray", text, "warning" if may_be_meant else None
        )
    for mark in sorted(set(np.unique(marks).tolist()) - {0, UNWRITTEN}, reverse=True):
        _report_read(shared, mark, f"{label}: {extent(marks == mark)}", holds_scales)
    undefined = marks >= HARMFUL
    if view.dtype.family == "float":
        values = np.where(undefined, np.asarray(np.nan).astype(values.dtype), values)
    return Data(values, undefined.astype(np.uint8))


def _report_read(shared: Shared, mark: int, reached: str, may_be_meant: bool) -> None:
    read = shared.read_marked(mark)
    context = f" ({', '.join(read.context)})" if read.context else ""
    text = f"This reads elements that nothing wrote{context}, of {read.tensor}. They reach {reached}."
    if mark % HARMFUL == MOST_READS:
        text += f" The run tells only {MOST_READS} such reads apart, so a later one may be to blame."
    if mark < HARMFUL:
        text += " They are multiplied by zero, which hides them unless the memory holds a NaN or an infinity."
    _report(
        shared,
        read.site,
        "unwritten-data",
        "nki.language.ndarray",
        text,
        "warning" if may_be_meant or mark < HARMFUL else None,
    )


def report_non_finite(shared: Shared, outputs: list[Data | None]) -> None:
    """An infinity or a NaN matters once it reaches an output."""
    for number, data in enumerate(outputs):
        if data is None or not shared.non_finite or data.values.dtype.kind in "iu":
            continue
        if (spoilt := ~np.isfinite(data.values) & (data.all_marks == 0)).any():
            made, site = next(iter(shared.non_finite.items()))
            text = f"This is the first line that makes {made}, and output {number} is not finite in {extent(spoilt)}."
            _report(shared, site, "non-finite", "nki.simulate", text)
            return


def report_peak(shared: Shared, buffer: MemoryRegion, shares: list[tuple[Origin, int]]) -> None:
    peak, capacity = sum(size for _, size in shares), shared.session.hardware.capacity[buffer.name]
    if peak <= capacity or (buffer is MemoryRegion.sbuf and shared.had_oversized_call):
        return
    (site, shape, dtype), size = shares[0]
    if prod(shape[1:]) * (byte_size(dtype) or 1) > capacity and shared.session.journal.has_size_error:
        return  # this one tile is too wide, which has been said
    text = (
        f"{peak} bytes a partition are live in {buffer.name.upper()} at once, and it holds {capacity}. "
        f"The {dtype}{list(shape)} allocated here accounts for {size}."
    )
    _report(shared, site, "over-capacity", f"nki.language.{buffer.name}", text, "warning")
