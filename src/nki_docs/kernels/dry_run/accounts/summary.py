"""The ledgers of a launch's cores, as the report gives them."""

from collections import Counter
from collections.abc import Sequence

from nki_docs.kernels.dry_run.accounts.ledger import Ledger
from nki_docs.kernels.dry_run.accounts.usage import Origin
from nki_docs.kernels.dry_run.tensors.storage import MemoryRegion, Shape
from nki_docs.records.runs import Cost, Engine, LineCost, LiveTiles, Memory

_MOST_LINES = 5
# Below this share of the time, the busiest engine is not what the kernel waits for.
_WELL_USED = 0.7


def fullest(ledgers: Sequence[Ledger], buffer: MemoryRegion) -> list[tuple[Origin, int]]:
    """What is live at the peak, on the core that has the highest."""
    return max((ledger.lives[buffer].peak() for ledger in ledgers), key=lambda shares: sum(n for _, n in shares))


def memory_of(shares: list[tuple[Origin, int]], capacity: int) -> Memory:
    by_line: Counter[tuple[str, int, Shape, str]] = Counter()
    for (site, shape, dtype), size in shares:
        by_line[site.path, site.line, shape, str(dtype)] += size
    tiles = [LiveTiles(*place, size) for place, size in by_line.most_common()]
    return Memory(sum(tile.bytes for tile in tiles), capacity, tuple(tiles))


def cost_of(ledgers: Sequence[Ledger]) -> Cost:
    slowest = max(ledgers, key=lambda ledger: ledger.nanoseconds)
    hardware = slowest.hardware
    bound_by = max(slowest.busy, key=lambda engine: slowest.busy[engine])
    hbm_bytes, flops = sum(ledger.hbm_bytes for ledger in ledgers), sum(ledger.flops for ledger in ledgers)
    peak_share = slowest.flops / slowest.flops_at_peak if slowest.flops else 1.0
    ridge = hardware.figure("peak_per_core_bf16") * 1000 * peak_share / hardware.figure("dma_bandwidth_per_core")
    advice = hardware.facts["advice"][_limit(slowest, bound_by)]
    return Cost(
        microseconds=_microseconds(slowest.nanoseconds),
        bound_by=bound_by,
        busy={engine: _microseconds(time) for engine, time in slowest.busy.items()},
        hbm_bytes=hbm_bytes,
        flops=flops,
        intensity=round(flops / hbm_bytes, 2) if hbm_bytes else None,
        ridge=round(ridge, 1),
        instructions=sum(ledger.count for ledger in ledgers),
        lines=_costliest(slowest),
        advice=advice["text"],
        guide=advice["guide"],
        section=advice["section"],
    )


def _costliest(ledger: Ledger) -> tuple[LineCost, ...]:
    totals: dict[tuple[str, int, str, Engine], tuple[float, float]] = {}
    for (site, name, engine), (calls, time) in ledger.lines.items():
        before = totals.get((site.path, site.line, name, engine), (0, 0))
        totals[site.path, site.line, name, engine] = (before[0] + calls, before[1] + time)
    lines = [LineCost(*place, int(calls), _microseconds(time)) for place, (calls, time) in totals.items()]
    return tuple(sorted(lines, key=lambda line: -line.microseconds)[:_MOST_LINES])


def _microseconds(nanoseconds: float) -> float:
    return round(nanoseconds / 1000, 3)


def _limit(ledger: Ledger, bound_by: Engine) -> str:
    """The key of the advice that fits."""
    if ledger.busy[bound_by] < _WELL_USED * ledger.nanoseconds:
        return "waiting"
    if bound_by == "dma":
        return "small transfers" if 2 * ledger.small_transfers > ledger.transfers else "traffic"
    return "tensor" if bound_by == "tensor" else "elementwise"
