"""Finds shared HBM that one core reads and the other writes, with no barrier between."""

import numpy as np

from nki_docs.kernels.dry_run.tensors.contents import notes_of
from nki_docs.kernels.dry_run.tensors.dtypes import Array
from nki_docs.kernels.dry_run.tensors.indirect import Located
from nki_docs.kernels.dry_run.tensors.storage import MemoryRegion, Storage

_WRITE, _READ = 0, 1
# An access is stamped with a byte that counts the meetings before it. Zero is never, and the last value long ago.
_STAMPS, _LONG_AGO = 254, 255


class Races:
    """The cores run in turn, so either order of a race would go unseen in the numbers."""

    def __init__(self) -> None:
        self._meetings = [0, 0]  # how many barriers and exchanges each core has passed
        self._touched: dict[Storage, Array] = {}

    def note_meeting(self, core: int) -> None:
        """The first core to pass a meeting knows that the other has reached it, so it can retire the stamps of both."""
        self._meetings[core] += 1
        if self._meetings[core] % _STAMPS == 0 and self._meetings[core] > self._meetings[1 - core]:
            for stamps in self._touched.values():
                stamps[stamps != 0] = _LONG_AGO

    def meets_other(self, core: int, place: Located, writes: bool) -> bool:
        """Notes an access, and tells whether it races with one of the other core."""
        storage = place.direct.storage
        if storage.buffer is not MemoryRegion.shared_hbm or not (writes or storage in self._touched):
            return False
        if storage not in self._touched:
            self._touched[storage] = np.zeros((2, 2, storage.row_bytes // storage.dtype.itemsize), np.uint8)
        own, other = ([notes_of(place.direct, row) for row in self._touched[storage][n]] for n in (core, 1 - core))
        now, key = self._meetings[core] % _STAMPS + 1, place.key
        if writes:
            own[_WRITE][key] = now
            return bool((other[_READ][key] == now).any())
        # Where a core reads back what it wrote itself, both are taken to compute the same.
        foreign = own[_WRITE][key] == 0
        own[_READ][key] = foreign * np.uint8(now)
        return bool((foreign & (other[_WRITE][key] == now)).any())
