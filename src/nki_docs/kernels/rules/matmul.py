"""Rules on the sizes of a matmul's operands."""

from collections.abc import Iterator
from math import prod

from nki_docs.kernels.rules.breach import Breach, breach, breach_of
from nki_docs.kernels.rules.call import Call
from nki_docs.kernels.rules.patterns import conditions_hold
from nki_docs.records.stored import Constraint


def matmul_sizes(call: Call) -> Iterator[Breach]:
    """An operand that is too wide is not blamed for disagreeing as well."""
    rows = [row for row in call.rows if row.rule in ("matmul-size", "matmul-shape") and conditions_hold(call, row)]
    # `dst` is as wide as `moving`, so it is measured only in its place.
    rows = [row for row in rows if row.param != "dst" or not any(call.tile("moving").shape[1:])]
    too_wide = [found for row in rows if row.rule == "matmul-size" for found in _too_wide(call, row)]
    yield from too_wide
    for row in rows:
        if row.rule == "matmul-shape" and all(found.severity == "note" for found in too_wide):
            yield from _clash(call, row)


def _too_wide(call: Call, row: Constraint) -> Iterator[Breach]:
    platform = call.platform
    # An axis of unknown size has at least one element.
    size = prod(filter(None, call.tile(row.param or "").shape[1:]))
    # A narrower `dst` may raise the limit, and one of unknown type may be narrower.
    keys = [row.figure, f"{row.figure}_bf16"] if call.tile("dst").dtype in (None, "bfloat16") else [row.figure]
    limits = platform.limits(keys, call.site.chips)
    if not limits or size <= int(limits[0].value):
        return
    message, largest = f"`{row.param}` of {call.name} has a free size of {size}, and the limit is", limits[-1]
    if size > int(largest.value):
        differs = platform.target or limits[0].value != largest.value
        where = f" on {platform.chips[largest.chip].title}" if differs else ""
        found = breach_of(row, f"{message} {largest.value}{where}.", row.param)
        anywhere = (figure for (key, _), figure in platform.figures.items() if key == row.figure)
        fits_elsewhere = any(size <= int(figure.value) for figure in anywhere)
        yield found._replace(if_guarded="warning") if platform.target and fits_elsewhere else found
        return
    fitting = {figure.chip for figure in limits if size <= int(figure.value)}
    if lacking := [figure for figure in limits if figure.chip not in fitting]:
        titles = " or ".join(platform.chips[name].title for name in sorted(fitting))
        message = f"{message} {lacking[-1].value} on {platform.chips[lacking[-1].chip].title}, so it needs {titles}."
        yield breach("matmul-size", message, row.source, param=row.param, severity="note")


def _clash(call: Call, row: Constraint) -> Iterator[Breach]:
    dst, stationary, moving = call.tile("dst"), call.tile("stationary"), call.tile("moving")
    pairs = (
        (stationary.partitions, "partitions in `stationary`", moving.partitions, "in `moving`"),
        (stationary.free_size, "free elements in `stationary`", dst.partitions, "partitions in `dst`"),
        (moving.free_size, "free elements in `moving`", dst.free_size, "in `dst`"),
    )
    for size, first, other, second in pairs:
        if size and other and size != other:
            yield breach_of(row, f"{call.name} has {size} {first} but {other} {second}.")
            return
