"""Finds a matmul that adds onto PSUM which no matmul started."""

from nki_docs.kernels.rules.call import Call
from nki_docs.kernels.rules.operands import NONE, Const, Tile, number
from nki_docs.kernels.static.review import Review
from nki_docs.kernels.static.values import Argument, Test, storage_of

_MATMUL = "nki.isa.nc_matmul"
_MATMULS = (_MATMUL, "nki.isa.nc_matmul_mx")


def note_write(review: Review, call: Call, arguments: dict[str, Argument]) -> None:
    """Called for each instruction. The verdict waits for the whole file, as a later line may run first in a loop."""
    if "dst" not in arguments or not review.scope.reach.may:
        return
    name, (node, dst), accumulate = call.symbol.name, arguments["dst"], call.value("accumulate")
    written = arguments["accumulate"].value if "accumulate" in arguments else None
    if isinstance(written, Test) and not written.false:
        accumulate = Const(True)
    storage, scope = storage_of(dst), review.scope
    if name not in _MATMULS:
        if storage and isinstance(dst, Tile) and dst.buffer == "psum":
            value = arguments["value"].value if "value" in arguments else None
            storage.holds_data = name == "nki.isa.tensor_copy" or bool(number(value))
            storage.filled = True
            storage.maybe_started |= name == "nki.isa.nc_transpose"
        return
    if not storage:
        if accumulate != Const(True):
            scope.lose_track_of_psum()
        return
    if accumulate == Const(True):
        problem = "This matmul has `accumulate=True`, and no matmul overwrites its `dst` first."
        found = review.rules.breach("psum-accumulation", _MATMUL, problem)
        if found and not (storage.filled and _adds_onto_any_data(review)):
            review.report(
                node, found, lambda _: None if storage.maybe_started or scope.lost_track_of_psum else "warning"
            )
        return
    if accumulate == NONE and storage.holds_data and not storage.maybe_started:
        problem = "`dst` of this matmul holds data from another instruction, which the matmul is not sure to keep."
        if found := review.rules.breach("psum-accumulation", _MATMUL, problem):
            review.report(node, found)
    storage.maybe_started = True


def _adds_onto_any_data(review: Review) -> bool:
    """Whether the code may be meant for a chip on which a matmul can add onto what another instruction wrote."""
    target = review.rules.target
    chips = review.scope.reach.may & {target.name} if target else review.scope.reach.may
    row = review.rules.api.requirement(_MATMUL, "psum-accumulation")
    return not chips or bool(row and chips <= set(row.allowed))
