"""The tensors that a kernel holds, and allocating them."""

from typing import Any, NoReturn, Self, cast

from nki_docs.kernels.dry_run.machine.calls import invoke
from nki_docs.kernels.dry_run.machine.core import Core
from nki_docs.kernels.dry_run.stops import Fault, Refusal, Unsupported, shape_fault
from nki_docs.kernels.dry_run.tensors.patterns import require_dtype
from nki_docs.kernels.dry_run.tensors.storage import EITHER_HBM, ON_CHIP, Block, MemoryRegion, Storage, own_block
from nki_docs.kernels.dry_run.tensors.strides import as_shape, filled_in, row_major
from nki_docs.kernels.dry_run.tensors.tensor import Tensor
from nki_docs.kernels.dry_run.tensors.view import View


def _running() -> Core:
    if Core.running is None:
        raise Refusal("a tensor of a kernel was used after the kernel returned")
    return Core.running


def _undocumented(tensor: View, other: object = None) -> NoReturn:
    reason = "the reference gives tensors no operators; use `nl.add` and its kin, or `nisa.tensor_tensor`"
    raise Unsupported("an operator on a tensor", reason)


class NkiTensor(Tensor):
    __slots__ = ()

    def __setitem__(self, key: Any, value: Any) -> None:
        dst = self[key]
        if not isinstance(value, View):
            if not isinstance(value, int | float):
                raise Unsupported("assigning to a tensor", f"the value is {value!r}, not a tensor or a number")
            invoke(_running().session, "nki.isa.memset", (dst, value), {})
            return
        name = "nki.isa.tensor_copy" if dst.storage.on_chip and value.storage.on_chip else "nki.isa.dma_copy"
        invoke(_running().session, name, (dst, value), {})

    def reshape(self, shape: Any = None, new_shape: Any = None) -> Self:
        """Before 2.31 the simulator let a tile's partitions change too, and kernels that were tested on it do so."""
        sizes = filled_in(as_shape(new_shape if shape is None else shape), self.size)
        if not self.storage.on_chip or sizes[0] == self.shape[0] or (core := _running()).session.is_since("2.31"):
            return super().reshape(sizes)
        problem = (
            f"`reshape({list(sizes)})` changes the partition axis of {self!r}, which no view can do on the device."
        )
        core.report("invalid-view", "nki.language.NkiTensor", f"{problem} The dry run goes on with a copy.", "warning")
        copy = allocate(core, sizes, self.dtype, self.storage.buffer)
        if core.has_data:
            core.write(copy, core.read(self).moved(lambda array: array.reshape(sizes)), is_computed=False)
        return cast(Self, copy)

    def __len__(self) -> int:
        return self.shape[0]

    def __iter__(self) -> Any:
        return (self[place] for place in range(len(self)))

    __add__ = __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = __truediv__ = __rtruediv__ = _undocumented
    __matmul__ = __neg__ = __pow__ = __lt__ = __le__ = __gt__ = __ge__ = __and__ = __or__ = _undocumented


def allocate(
    core: Core, shape: Any, dtype: Any, buffer: Any = MemoryRegion.sbuf, name: str = "", address: Any = None
) -> NkiTensor:
    sizes, kind = as_shape(shape), require_dtype(dtype)
    region = MemoryRegion.sbuf if buffer is None else buffer
    if region is EITHER_HBM:
        region = MemoryRegion.shared_hbm
    if not isinstance(region, MemoryRegion):
        raise Fault("string-buffer", "nki.language.ndarray", f"{buffer!r} is not a memory such as `nl.sbuf`.")
    if min(sizes, default=0) < 1:
        raise shape_fault(f"A tensor cannot have the shape {list(sizes)}.")
    core.shared.dtypes.add(kind)
    storage = Storage(sizes, kind, region, name, core.site, own_block(sizes, kind, region, core.session.allowance))
    if region is MemoryRegion.shared_hbm:
        # Each core runs the allocation, and they mean the same tensor.
        key = (name, sizes, kind)
        core.allocations[key] += 1
        storage = core.shared.hbm.setdefault((*key, core.allocations[key]), storage)
    elif region in ON_CHIP and address is not None:
        _place(core, storage, as_shape(address))
    elif region in ON_CHIP:
        storage.usage = core.ledger.lives[region].new_usage(storage.row_bytes)
    return NkiTensor.of(storage, sizes, row_major(sizes))


def _place(core: Core, storage: Storage, address: tuple[int, ...]) -> None:
    """Tiles with addresses share one block, so those that overlap do so here too."""
    region, partitions = storage.buffer, core.hardware.partitions
    capacity = core.hardware.capacity[region.name]
    partition, start = address
    if min(address) < 0 or partition + storage.partitions > partitions or start + storage.row_bytes > capacity:
        raise Fault(
            "over-capacity",
            "nki.language.ndarray",
            f"At the address {address}, {storage} ends at partition "
            f"{partition + storage.partitions} and byte {start + storage.row_bytes}, and {region.name.upper()} has "
            f"{partitions} partitions of {capacity} bytes.",
        )
    if region is MemoryRegion.psum and start % core.hardware.bank_bytes:
        core.report("psum-bank", "nki.language.ndarray", f"This tile starts at byte {start} of PSUM.")
    if region not in core.arenas:
        block = Block(partitions, capacity, 4, core.session.allowance)
        core.arenas[region] = (block, core.ledger.lives[region].new_usage(capacity))
    storage.block, storage.usage = core.arenas[region]
    storage.corner = (partition, start)
