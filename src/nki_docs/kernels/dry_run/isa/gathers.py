"""Moving data within the chip by index."""

from typing import Any

import numpy as np

from nki_docs.kernels.dry_run.isa.instruction import always, instruction
from nki_docs.kernels.dry_run.machine.core import GROUP, QUADRANT, Core
from nki_docs.kernels.dry_run.stops import Fault, shape_fault
from nki_docs.kernels.dry_run.tensors.indirect import snaked
from nki_docs.kernels.dry_run.tensors.marks import Data, joined
from nki_docs.kernels.dry_run.tensors.view import View

_UNCHANGED = 255


def _taken(core: Core, symbol: str, data: Data, indices: Data) -> Data:
    """Each row of `data` at its own row of `indices`."""
    places, count = indices.values.astype(np.int64), data.values.shape[1]
    outside = (places < 0) | (places >= count)
    if (wrong := outside & (indices.all_marks == 0)).any():
        problem = f"The index {places[wrong][0]} is outside the {count} elements of a partition."
        raise Fault("index-out-of-range", symbol, problem)
    result = data.moved(lambda array: np.take_along_axis(array, np.where(outside, 0, places), axis=1))
    return Data(result.values, joined(result.marks, indices.marks))


@instruction()
def nc_n_gather(core: Core, dst: View, data: View, indices: View) -> None:
    core.write(dst, _taken(core, "nki.isa.nc_n_gather", core.rows(data), core.rows(indices)), is_computed=False)


@instruction()
def local_gather(
    core: Core, dst: View, src_buffer: View, index: View, num_elem_per_idx: int = 1, num_valid_indices: Any = None
) -> None:
    starts = core.rows(index).moved(lambda array: snaked(array, GROUP)[:, :num_valid_indices].repeat(GROUP, axis=0))
    spread = starts.moved(lambda array: array.repeat(num_elem_per_idx, axis=1))
    places = spread.values.astype(np.int64) + np.arange(spread.values.shape[1]) % num_elem_per_idx
    result = _taken(core, "nki.isa.local_gather", core.rows(src_buffer), Data(places, spread.marks))
    spare = dst.width - places.shape[1]
    if spare > 0 and num_valid_indices is not None:
        padded = result.moved(lambda array: np.pad(array, ((0, 0), (0, spare))))
        core.write(dst, padded, where=Data(np.arange(dst.width) < places.shape[1]), is_computed=False)
    else:
        core.write(dst, result, is_computed=False)


@instruction(merges=always)
def nc_stream_shuffle(core: Core, dst: View, src: View, shuffle_mask: Any) -> None:
    if len(shuffle_mask) != QUADRANT:
        raise shape_fault(f"`shuffle_mask` needs {QUADRANT} entries, and has {len(shuffle_mask)}.")
    targets = np.arange(dst.shape[0])
    picks = np.asarray(shuffle_mask)[targets % QUADRANT]
    sources = targets // QUADRANT * QUADRANT + picks
    is_moved = picks != _UNCHANGED
    # The engine takes whole quadrants, so the mask may name partitions past the end of `src`.
    beyond = is_moved & (sources >= src.shape[0])
    data = core.rows(src).moved(lambda array: array[np.where(is_moved & ~beyond, sources, 0)])
    if beyond.any():
        data = Data(data.values, joined(data.marks, (beyond * np.uint8(core.mark_for(src)))[:, None]))
    core.write(dst, data, where=Data(is_moved[:, None]), is_computed=False)
