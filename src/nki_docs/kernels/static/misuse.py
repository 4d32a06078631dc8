"""Rules on what code does with a tile, or with what it takes for one, outside any call of an instruction."""

import ast

from nki_docs.kernels.rules.breach import breach
from nki_docs.kernels.rules.operands import NEW, NONE, Tile, integer
from nki_docs.kernels.static.review import Review
from nki_docs.kernels.static.tiles import Overrun, pattern_of
from nki_docs.kernels.static.values import INSTRUCTION, KERNEL_INPUT, Value, storage_of
from nki_docs.records.names import TENSOR_CLASS


def check_bounds(review: Review, node: ast.AST, tile: Tile, overruns: list[Overrun]) -> None:
    if not overruns:
        return
    storage, reach = storage_of(tile), review.scope.reach
    # Beta 1 let an index run past the end, under a mask, and NumPy always does.
    is_modern = storage.package == NEW if storage else tile.allocation is KERNEL_INPUT
    if not is_modern or not reach.may:
        return
    for axis, excess, in_a_loop in overruns:
        when = " in the last iteration" if in_a_loop else ""
        problem = f"This runs {excess} past the end of axis {axis}{when}, in a tensor of shape {tile.shape_text}."
        if (reach.must or not in_a_loop) and (found := review.rules.breach("out-of-bounds", TENSOR_CLASS, problem)):
            review.report(node, found)


def check_pattern(review: Review, node: ast.AST, tile: Tile, arguments: dict[str, Value]) -> None:
    """The first step of an on-chip access pattern goes from one partition to a later one."""
    storage, pattern = storage_of(tile), pattern_of(arguments)
    if not (storage and pattern and tile.on_chip and review.scope.reach.may) or storage.package != NEW:
        return
    whole, (step, count) = storage.tile, map(integer, pattern[0])
    same_type = arguments.get("dtype", NONE) == NONE and tile.dtype == whole.dtype and tile.ranked
    if same_type and whole.free_size and step and (count or 0) > 1 and step % whole.free_size:
        problem = (
            f"The first step of the pattern is {step}, and must be {whole.free_size}: "
            f"the elements in one partition of the tile, which was allocated with shape {whole.shape_text}."
        )
        if found := review.rules.breach("invalid-view", TENSOR_CLASS, problem):
            review.report(node, found)


def check_result_use(review: Review, node: ast.AST, *values: Value) -> None:
    """For values that are used as tiles."""
    if INSTRUCTION in values and (row := review.rules.api.requirement("nki.isa", "missing-dst")):
        message = f"This takes the result of an instruction for a tile. Since SDK {row.since}, read its `dst` instead."
        review.report(node, breach("missing-dst", message, row.source))
