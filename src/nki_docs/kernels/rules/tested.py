"""Rules that are a row which names a test and the operands to give it."""

from collections.abc import Callable, Iterator

from nki_docs.kernels.rules import axes, counts, dtypes, limits, operators, shapes
from nki_docs.kernels.rules.breach import Breach, breach_of
from nki_docs.kernels.rules.call import Call
from nki_docs.kernels.rules.operands import NEW
from nki_docs.kernels.rules.patterns import conditions_hold
from nki_docs.records.stored import Constraint

TESTS: dict[str, Callable[[Call, Constraint], str | None]] = {
    "same-partitions": shapes.same_partitions,
    "same-free-size": shapes.same_free_size,
    "same-tile-size": shapes.same_tile_size,
    "same-count": shapes.same_count,
    "same-count-as-sliced": shapes.same_count_as_sliced,
    "broadcastable": shapes.broadcastable,
    "broadcasts-to": shapes.broadcasts_to,
    "column": shapes.column,
    "one-more": counts.one_more,
    "times-as-many": counts.times_as_many,
    "gathered": counts.gathered,
    "snake": counts.snake,
    "fills-pattern": shapes.fills_pattern,
    "transposed": shapes.transposed,
    "permuted": shapes.permuted,
    "trailing-axes": axes.trailing_axes,
    "axis-0-alone": axes.axis_0_alone,
    "from-four": axes.from_four,
    "reduced": axes.reduced,
    "keeps-count": shapes.keeps_count,
    "keeps-partitions": shapes.keeps_partitions,
    "free-size": limits.free_size,
    "partitions": limits.partitions,
    "rank": limits.rank,
    "allocated-rank": limits.allocated_rank,
    "length": limits.length,
    "amount": limits.amount,
    "fits-memory": limits.fits_memory,
    "aligned-start": limits.aligned_start,
    "dtype": dtypes.allowed_dtype,
    "same-dtype": dtypes.same_dtype,
    "both-or-neither": dtypes.both_or_neither,
    "float32-column": dtypes.float32_column,
    "operator": operators.allowed_operator,
    "same-group": operators.same_group,
    "number": operators.allowed_number,
}


def tested_rows(call: Call) -> Iterator[Breach]:
    """Each rule speaks once a call. Beta 1 had other rules, so its code is spared until it is ported."""
    if call.site.package != NEW:
        return
    blamed = set()
    for row in call.rows:
        if row.test and row.rule not in blamed and conditions_hold(call, row):
            problem = TESTS[row.test](call, row)
            if problem:
                blamed.add(row.rule)
                yield breach_of(row, problem, row.params[0] if len(row.params) == 1 else None)
