"""The report of a dry run as text, with bars for a terminal."""

import shlex
from collections import Counter

from nki_docs.present.text import one_line, printable
from nki_docs.records.runs import Comparison, Cost, Launch, Memory, Run

_BAR_WIDTH = 24
_MOST_TILES = 3
_MOST_LAUNCHES = 8
_ENGINE_NAMES = {"tensor": "Tensor", "vector": "Vector", "scalar": "Scalar", "gpsimd": "GpSimd", "dma": "DMA"}


def run_text(run: Run, bars: bool = False) -> str:
    blocks = []
    problems = []
    for finding in run.findings:
        place = f"{finding.path}:{finding.line}:{finding.column}"
        problems.append(one_line(f"{place}: {finding.severity}[{finding.rule}] {finding.message}"))
        problems += [f"    {source.url}" for source in finding.sources[:1]]
    problems += [one_line(f"{gap.path}:{gap.line}: unsupported: {gap.name}: {gap.reason}.") for gap in run.unsupported]
    if problems:
        blocks.append(problems)
    blocks += [_launch(launch, bars) for launch in run.launches[:_MOST_LAUNCHES]]
    if len(run.launches) > _MOST_LAUNCHES:
        blocks.append([f"{len(run.launches) - _MOST_LAUNCHES} more launches ran; --json has them all."])
    blocks.append(_verdict(run))
    return printable("\n\n".join("\n".join(lines) for lines in blocks))


def _launch(launch: Launch, bars: bool) -> list[str]:
    outputs = ", ".join(f"{output.dtype}{list(output.shape)}" for output in launch.outputs) or "no tensor"
    cores = " on 2 cores" if launch.lnc == 2 else ""
    return [
        f"{launch.kernel}{cores} returns {outputs}",
        *(_comparison(launch.comparison) if launch.comparison else []),
        "",
        "Peak memory, per partition",
        *_memory("SBUF", launch.sbuf, bars),
        *_memory("PSUM", launch.psum, bars),
        "",
        *_cost(launch.cost, bars),
    ]


def _comparison(comparison: Comparison) -> list[str]:
    error = "" if comparison.max_error is None else f"largest error {comparison.max_error:.2g} of the output's scale, "
    measure = f"({error}tolerance {comparison.tolerance:g})"
    if comparison.matches:
        return [f"It matches the reference {measure}."]
    lines = [f"It differs from the reference {measure}."]
    lines += [f"  Output {mismatch.output}: {mismatch.message}." for mismatch in comparison.mismatches]
    if first := comparison.first_non_finite:
        lines.append(f"  The first {first.made} is made at {first.path}:{first.line}.")
    return lines


def _gauge(share: float, bars: bool) -> str:
    filled = min(round(share * _BAR_WIDTH), _BAR_WIDTH) or int(share > 0)
    bar = "█" * filled + "░" * (_BAR_WIDTH - filled) + " " if bars else ""
    return f"{bar}{share:4.0%}"


def _memory(name: str, memory: Memory, bars: bool) -> list[str]:
    gauge = _gauge(memory.peak / memory.capacity, bars)
    lines = [f"  {name:<7}{gauge}  {_binary_size(memory.peak)} of {_binary_size(memory.capacity)}"]
    for tile in memory.tiles[:_MOST_TILES]:
        lines.append(f"    {_binary_size(tile.bytes):>9}  {tile.path}:{tile.line}  {tile.dtype}{list(tile.shape)}")
    if rest := memory.tiles[_MOST_TILES:]:
        lines.append(f"    {_binary_size(sum(tile.bytes for tile in rest)):>9}  from {len(rest)} more")
    return lines


def _cost(cost: Cost, bars: bool) -> list[str]:
    lines = [f"Time, estimated from documented formulas: {_time(cost.microseconds)}"]
    if not cost.instructions:
        return lines
    lines[0] += f", with {_ENGINE_NAMES[cost.bound_by]} the busiest"
    for engine, busy in cost.busy.items():
        if busy:
            lines.append(f"  {_ENGINE_NAMES[engine]:<7}{_gauge(busy / cost.microseconds, bars)}  {_time(busy)}")
    traffic = f"  {_decimal(cost.hbm_bytes, 'B')} to and from HBM"
    if cost.flops and cost.intensity is not None:
        side = "above" if cost.intensity >= cost.ridge else "below"
        traffic += (
            f", {_decimal(cost.flops, 'FLOP')} of matmul: "
            f"{cost.intensity:.4g} FLOPs a byte, {side} the ridge point of {cost.ridge:.4g}"
        )
    lines += [traffic, "  Costliest lines"]
    for line in cost.lines:
        lines.append(f"    {_time(line.microseconds):>9}  {line.path}:{line.line}  {line.calls} x {line.instruction}")
    return [*lines, f"  {cost.advice}", f"  See: nki-docs show {cost.guide} --section {shlex.quote(cost.section)}"]


def _time(microseconds: float) -> str:
    return f"{microseconds / 1000:.4g} ms" if microseconds >= 1000 else f"{microseconds:.4g} us"


def _binary_size(size: int) -> str:
    return f"{size / 1024:.4g} KiB" if size >= 1024 else f"{size} B"


def _decimal(count: float, unit: str) -> str:
    for prefix in ("", "k", "M", "G"):
        if count < 1000:
            return f"{count:.4g} {prefix}{unit}"
        count /= 1000
    return f"{count:.4g} T{unit}"


def _verdict(run: Run) -> list[str]:
    counts = Counter(finding.severity for finding in run.findings)
    found = [f"{count} {level}{'s' * (count > 1)}" for level, count in sorted(counts.items())]
    if any(launch.comparison and not launch.comparison.matches for launch in run.launches):
        found.append("the output differs from the reference")
    if run.unsupported:
        found.append("the model lacks what the kernel uses, which is no fault of the kernel")
    lines = [f"Dry run {run.status} for SDK {run.sdk} on {run.target}: {', '.join(found) or 'no findings'}."]
    hint = " `nki-docs show RULE` explains a rule." if run.findings else ""
    return [*lines, f"This models the documentation, not the compiler: a kernel that passes may not compile.{hint}"]
