"""Instructions that find the largest values, or where values are."""

import numpy as np

from nki_docs.kernels.dry_run.isa.elementwise import as_stored
from nki_docs.kernels.dry_run.isa.instruction import instruction
from nki_docs.kernels.dry_run.machine.core import GROUP, Core
from nki_docs.kernels.dry_run.stops import shape_fault
from nki_docs.kernels.dry_run.tensors.dtypes import Array
from nki_docs.kernels.dry_run.tensors.indirect import snaked
from nki_docs.kernels.dry_run.tensors.marks import Data, joined
from nki_docs.kernels.dry_run.tensors.view import View

_COUNT = 8


@instruction()
def max8(core: Core, dst: View, src: View) -> None:
    data = core.floats(src)
    core.write(dst, Data(np.sort(data.values, axis=1)[:, : -_COUNT - 1 : -1], data.row_marks), is_computed=False)


def _matched(data: Array, wanted: Array, order: range) -> tuple[Array, Array]:
    """Where each wanted value first is, or -1, and which elements were matched. None is matched twice."""
    if wanted.shape != (len(data), _COUNT):
        raise shape_fault(f"`vals` must have the shape {[len(data), _COUNT]}, and has {list(wanted.shape)}.")
    places, taken, rows = np.empty(wanted.shape, np.int64), np.zeros(data.shape, bool), np.arange(len(data))
    for column in order:
        hits = (data == wanted[:, column, None]) & ~taken
        first = hits.argmax(axis=1)
        found = hits[rows, first]
        places[:, column] = np.where(found, first, -1)
        taken[rows, first] |= found
    return places, taken


def _write_places(core: Core, dst: View, places: Data) -> None:
    core.write(dst, as_stored(dst, places) if dst.dtype.family == "integer" else places)


@instruction()
def nc_find_index8(core: Core, dst: View, data: View, vals: View) -> None:
    rows, wanted = core.floats(data), core.floats(vals)
    places, _ = _matched(rows.values, wanted.values, range(_COUNT))
    _write_places(core, dst, Data(places, joined(rows.row_marks, wanted.marks)))


@instruction("dst", "dst_idx")
def nc_match_replace8(core: Core, dst: View, data: View, vals: View, imm: float, dst_idx: View | None = None) -> None:
    rows, wanted = core.floats(data), core.floats(vals)
    places, taken = _matched(rows.values, wanted.values, range(_COUNT - 1, -1, -1))
    replaced = Data(np.where(taken, np.float32(imm), rows.values), joined(rows.marks, wanted.row_marks))
    core.write(dst, replaced, is_computed=False)
    if dst_idx is not None:
        _write_places(core, dst_idx, Data(places, joined(rows.row_marks, wanted.marks)))


@instruction()
def nonzero_with_count(core: Core, dst: View, src: View, index_offset: int = 0, padding_val: int = -1) -> None:
    data = core.rows(src)
    result = np.full((src.shape[0], src.width + 1), padding_val, np.int32)
    for row in range(0, len(result), GROUP):
        places = np.flatnonzero(data.values[row])
        result[row, : len(places)], result[row, -1] = places + index_offset, len(places)
    core.write(dst, Data(result, data.row_marks), where=Data(np.arange(len(result))[:, None] % GROUP == 0))


@instruction()
def sequence_bounds(core: Core, dst: View, segment_ids: View) -> None:
    data = core.rows(segment_ids)
    ids = data.values.ravel()
    edges = np.flatnonzero(np.r_[True, ids[1:] != ids[:-1], True])
    starts, ends = edges[:-1].repeat(np.diff(edges)), edges[1:].repeat(np.diff(edges))
    bounds = np.concatenate([np.where(ids == 0, len(ids), starts), np.where(ids == 0, -1, ends)])
    core.write(dst, Data(bounds[None], data.row_marks))


@instruction("val_dst", "idx_dst")
def topk(core: Core, val_dst: View, idx_dst: View, src: View, n: int, sorted: bool = False) -> None:
    data = core.floats(src).moved(lambda array: snaked(array, GROUP)[:, :n])
    places = np.argsort(-data.values, axis=1, kind="stable")[:, : val_dst.width]
    if not sorted:
        places = places[:, ::-1]
    # Result j lands at [j % 16, j // 16] of its group, and the rest of each output is left as it was.
    numbers = (np.arange(src.shape[0]) % GROUP)[:, None] + GROUP * np.arange(val_dst.width)
    is_result = numbers < places.shape[1]
    groups = np.arange(src.shape[0])[:, None] // GROUP
    picks = places[groups, np.where(is_result, numbers, 0)]
    marks = None if data.row_marks is None else data.row_marks[groups, 0]
    core.write(val_dst, Data(data.values[groups, picks], marks), where=Data(is_result), is_computed=False)
    core.write(idx_dst, Data(picks, marks), where=Data(is_result))
