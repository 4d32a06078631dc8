"""Rules on a kernel as a whole: its signature, its launch, its arguments, and its outputs."""

import ast

from nki_docs.kernels.rules.breach import breach, breach_of
from nki_docs.kernels.rules.call import Call
from nki_docs.kernels.rules.operands import NEW, OLD, Tile, integer
from nki_docs.kernels.static.review import Review, Role
from nki_docs.kernels.static.unknowns import Unknown
from nki_docs.kernels.static.values import (
    KERNEL_INPUT,
    Argument,
    Function,
    ListValue,
    Value,
    WrittenCall,
    members,
    storage_of,
)
from nki_docs.records.findings import Severity

JIT = "nki.jit"
_TENSOR_PARAMS = ("dst", "data", "data0", "data1", "data2", "src", "stationary", "moving")


def mark_kernel(review: Review, function: Function, package: str | None, is_local: bool = True) -> None:
    node, api = function.node, review.rules.api
    if review.scope.caller:
        return
    review.kernels.add(node)
    if package != NEW and not api.event(OLD, "removed"):
        return
    review.modern_kernels.add(node)
    # A function of another file has no place in this one to be reported at.
    if not is_local:
        return
    if node.args.kwonlyargs and (row := api.requirement(JIT, "kernel-signature")):
        message = f"The kernel has the keyword-only parameter `{node.args.kwonlyargs[0].arg}`."
        review.report(node, breach_of(row, message))
    if row := api.requirement(JIT, "list-argument"):
        for default in list_defaults(node):
            review.report(default, breach_of(row, "A parameter of the kernel defaults to a list."))


def list_defaults(node: ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda) -> list[ast.List]:
    return [default for default in (*node.args.defaults, *node.args.kw_defaults) if isinstance(default, ast.List)]


def check_launch(review: Review, home: Review, function: Function, call: WrittenCall) -> None:
    """`home` is the file that defines the function. Device code may hand a list to a kernel that it inlines."""
    if review.scope.caller or not (function.node in review.kernels or function.node in home.kernels):
        return
    row = review.rules.api.requirement(JIT, "list-argument")
    for node, value in call.arguments:
        if not isinstance(value, ListValue):
            continue
        review.given_lists.add(function.node)
        if row and _is_modern(review, home, function):
            message = f"The kernel `{getattr(function.node, 'name', 'lambda')}` is given a list."
            review.report(node, breach_of(row, message), lambda role: None if role.device else "warning")


def check_grid(review: Review, home: Review, function: Function, node: ast.Subscript, grid: Value) -> None:
    """Of `kernel[grid]`, where `home` is the file that defines the function."""
    row = review.rules.api.requirement(JIT, "launch-grid")
    if not row or not _is_modern(review, home, function):
        return
    axes = members(grid) or (grid,)
    if len(axes) > 1:
        review.report(node.slice, breach_of(row, f"The kernel is launched on a grid of {len(axes)} axes."))
    elif (cores := integer(axes[0])) is not None and str(cores) not in row.allowed:
        review.report(node.slice, breach_of(row, f"The kernel is launched on {cores} cores."))


def _is_modern(review: Review, home: Review, function: Function) -> bool:
    """Either file may be the one that applies `nki.jit`."""
    return function.node in review.modern_kernels or function.node in home.modern_kernels


def check_inputs(review: Review, call: Call, arguments: dict[str, Argument]) -> None:
    """A tensor that Python hands to a kernel is in HBM, where only a DMA can reach it.

    A kernel that returns no tensor in HBM may be written for another to call, and is not judged.
    """
    scope = review.scope.caller.scope if review.scope.caller else review.scope
    if not any(is_input(value) for _, value in arguments.values()):
        return
    for row in call.rows:
        if not row.buffers or "hbm" in row.buffers or row.doubt or row.when or row.param not in arguments:
            continue
        node, value = arguments[row.param]
        # An argument that was never indexed may be a number, where the instruction takes one.
        if is_input(value) and (isinstance(value, Tile) or row.param in _TENSOR_PARAMS):
            scope.computes_on_input = True
            message = (
                f"`{row.param}` of {call.name} is an argument of the kernel, which is in HBM unless another kernel "
                "passes it. Go through a tile in SBUF, with `nisa.dma_copy`."
            )
            if review.must:
                found = breach("wrong-buffer", message, row.source, param=row.param)
                review.report(node, found, lambda role: _if_entry(role) if scope.returns_hbm else None)
            return


def check_output(review: Review, node: ast.Return, value: Value) -> None:
    """The finding is at the allocation, where the fix goes."""
    row, scope = review.rules.api.requirement(JIT, "output-buffer"), review.scope
    if not row or not scope.reach.may or scope.caller:
        return

    def in_hbm(role: Role) -> Severity | None:
        return "error" if role.entry and scope.node in review.modern_kernels else None

    def on_chip(role: Role) -> Severity | None:
        # A kernel that takes tiles on chip and returns one is written to be called by another.
        return _if_entry(role) if in_hbm(role) and (role.launched or not scope.computes_on_input) else None

    # So is a kernel that returns an on-chip tile only on request.
    blame_on_chip = bool(scope.reach.must)
    for tile in members(value) or (value,):
        storage = storage_of(tile)
        scope.returns_hbm |= isinstance(tile, Tile) and tile.memory == "hbm"
        if not isinstance(tile, Tile) or not storage or tile.buffer in (None, "shared_hbm"):
            continue
        place = storage.node if storage.module is review.module else node
        found = breach_of(row, f"The kernel returns this tensor, which is in `nl.{tile.buffer}`.")
        if not tile.on_chip:
            review.report(place, found, in_hbm)
        elif blame_on_chip:
            message = f"{found.message} Only a kernel that another kernel calls may return an on-chip tile."
            review.report(place, found._replace(message=message), on_chip)
            blame_on_chip = False


def is_input(value: Value) -> bool:
    if isinstance(value, Unknown):
        return value.is_input
    return isinstance(value, Tile) and value.allocation is KERNEL_INPUT


def _if_entry(role: Role) -> Severity | None:
    """Unless these files launch it, a kernel in another file may inline it."""
    if not role.entry:
        return None
    return "error" if role.launched else "warning"
