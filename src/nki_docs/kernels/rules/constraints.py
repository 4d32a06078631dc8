"""Rules that are wholly data: the chips and buffers that a call needs, and values that are wrong."""

from collections.abc import Iterator

from nki_docs.kernels.rules.breach import Breach, breach, breach_of, doubted
from nki_docs.kernels.rules.call import Call
from nki_docs.kernels.rules.operands import Tile, each
from nki_docs.kernels.rules.patterns import applies, uses
from nki_docs.records.stored import Constraint


def row_breaches(call: Call) -> Iterator[Breach]:
    """One wrong tile can break several rows, and a missing instruction makes its arguments moot."""
    blamed: set[str] = set()
    for row in call.rows:
        found = None
        if row.chips:
            cause = row.value or row.param or "instruction"
            if not blamed & {"instruction", cause} and applies(call, row):
                found = _lacking_chip(call, row)
        elif row.buffers:
            cause = "wrong-buffer"
            if not row.when or (cause not in blamed and applies(call, row)):
                found = _wrong_buffer(call, row)
        elif row.value and row.rule and row.rule not in blamed and applies(call, row):
            cause, found = row.rule, breach_of(row, f"{call.name} has {uses(call, row)}.", row.param)
        if found:
            blamed.add(cause)
            yield found


def _wrong_buffer(call: Call, row: Constraint) -> Breach | None:
    memories = [tile.memory for tile in each(call.arguments.get(row.param or "")) if isinstance(tile, Tile)]
    memory = next((memory for memory in memories if memory and memory not in row.buffers), None)
    if not memory:
        return None
    if row.advice:
        fix = row.advice
    elif row.buffers == ("hbm",):
        fix = "Use a tile allocated with `buffer=nl.shared_hbm`."
    elif "dst" in (row.param or ""):
        fix = f"Use a tile allocated with `buffer=nl.{row.buffers[0]}`."
    else:
        fix = f"Copy it to SBUF first, with `nisa.{'dma_copy' if memory == 'hbm' else 'tensor_copy'}`."
    wanted = " or ".join(buffer.upper() for buffer in row.buffers)
    message = f"`{row.param}` of {call.name} must be in {wanted}, and this tile is in {memory.upper()}. {fix}"
    return breach("wrong-buffer", f"{message} {row.doubt}", row.source, param=row.param, severity=doubted(row))


def _lacking_chip(call: Call, row: Constraint) -> Breach | None:
    """Only a note, unless there is a target."""
    target, chips = call.platform.target, call.site.chips
    if not (chips & {target.name} if target else chips) - set(row.chips):
        return None
    subject = f"{call.name} with {uses(call, row)}" if row.param else call.name
    needed = [f"{chip.title} ({chip.core})" for name, chip in call.platform.chips.items() if name in row.chips]
    message, advice = f"{subject} needs {' or '.join(needed)}", row.doubt or row.advice
    rule = row.rule or ("unsupported-argument" if row.param else "unsupported-instruction")
    if not target:
        return breach(rule, f"{message}. {advice}", row.source, param=row.param, severity="note")
    message += f", and the target is {target.title}. {advice or 'Branch on `nisa.get_nc_version()` to support both.'}"
    return Breach(rule, "warning" if row.doubt else "error", message, (row.source,), row.param, if_guarded="note")
