"""The classes, enums and constants of the stand-in modules."""

from enum import Enum
from functools import cache, total_ordering
from types import SimpleNamespace
from typing import Any

from nki_docs.kernels.dry_run.isa.instruction import NkiInstruction
from nki_docs.kernels.dry_run.isa.registers import VirtualRegister
from nki_docs.kernels.dry_run.isa.scalars import NkiScalar
from nki_docs.kernels.dry_run.machine.calls import Named, models
from nki_docs.kernels.dry_run.machine.nki_tensor import NkiTensor
from nki_docs.kernels.dry_run.machine.session import Session
from nki_docs.kernels.dry_run.standins.objects import CompiledObject, NKIObject
from nki_docs.kernels.dry_run.tensors.dtypes import DTYPES, FLOAT32
from nki_docs.kernels.dry_run.tensors.grids import NkiBlockGrid, NkiGrid, NkiTileGrid
from nki_docs.kernels.dry_run.tensors.storage import MemoryRegion


class NkiValidationError(Exception):
    """Never raised: the model reports a finding."""


class ReplicaGroup(NKIObject):
    """It may be made outside a kernel. The collectives that take it are unsupported."""

    def __init__(self, *groups: Any, **fields: Any) -> None:
        super().__init__(groups=groups, **fields)

    @classmethod
    def from_partition_op(cls, world_size: int, op: Any, operand: int) -> "ReplicaGroup":
        return cls(world_size=world_size, op=op, operand=operand)


@total_ordering
class _Ordered(Enum):
    """Kernels compare the members of `nc_version`."""

    def __lt__(self, other: Any) -> bool:
        return bool(self.value < getattr(other, "value", other))


@cache
def enum_named(session: Session, name: str) -> Any:
    """With the members that this release documents."""
    module, _, short = name.rpartition(".")
    members = session.rules.api.members[name]
    values = [int(member[3:]) for member in members] if short == "nc_version" else range(len(members))
    return _Ordered(short, dict(zip(members, values, strict=True)), module=module)  # type: ignore[call-arg]


@models("nki.isa.get_nc_version", needs_launch=False)
def get_nc_version(session: Session) -> Any:
    return enum_named(session, "nki.isa.nc_version")(session.hardware.generation)


@models("nki.isa.get_nc_sub_version", needs_launch=False)
def get_nc_sub_version(session: Session) -> int:
    return 0


def _tile_size(session: Session) -> SimpleNamespace:
    hardware = session.hardware
    bank, bank_bytes = int(hardware.figure("psum_bank_size")), hardware.bank_bytes
    usable = hardware.capacity["sbuf"] - int(hardware.constants["sbuf_reserved_bytes"])
    return SimpleNamespace(
        pmax=hardware.partitions,
        psum_fmax=bank,
        psum_bank_fmax=bank,
        psum_fmax_bytes=bank_bytes,
        psum_bank_fmax_bytes=bank_bytes,
        psum_num_banks=int(hardware.figure("psum_banks")),
        gemm_stationary_fmax=int(hardware.figure("matmul_stationary_free_max")),
        gemm_moving_fmax=bank,
        bn_stats_fmax=int(hardware.constants["bn_stats_fmax"]),
        psum_min_align=FLOAT32.itemsize,
        sbuf_min_align=1,
        sbuf_size_bytes=hardware.capacity["sbuf"] * hardware.partitions,
        sbuf_fmax=usable // FLOAT32.itemsize,
        sbuf_fmax_bytes=usable,
        total_available_sbuf_size=usable,
    )


def fixed_values(session: Session) -> dict[str, Any]:
    """By qualified name. A release that lacks one refuses it before this is asked."""
    base = NKIObject if session.is_since("2.33") else CompiledObject
    language = {
        **{kind.__name__: kind for kind in (NkiGrid, NkiTileGrid, NkiBlockGrid)},
        "Op": Named,
        **DTYPES,
        **MemoryRegion.__members__,
        "hbm": MemoryRegion.private_hbm,
        "DType": str,
        "MemoryRegion": MemoryRegion,
        "NkiTensor": NkiTensor,
        "NKIObject": base,
        "tile_size": _tile_size(session),
    }
    engines = enum_named(session, "nki.isa.engine")
    isa = {
        **{f"{name}_engine": engines[name] for name in ("tensor", "vector", "scalar", "gpsimd", "unknown")},
        "NKIObject": base,
        "NkiTensor": NkiTensor,
        "NkiScalar": NkiScalar,
        "NkiInstruction": NkiInstruction,
        "NkiValidationError": NkiValidationError,
        "VirtualRegister": VirtualRegister,
    }
    return {
        **{f"nki.language.{name}": value for name, value in language.items()},
        **{f"nki.isa.{name}": value for name, value in isa.items()},
        "nki.collectives.NKIObject": base,
        "nki.collectives.ReplicaGroup": ReplicaGroup,
    }
