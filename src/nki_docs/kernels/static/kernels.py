"""Rules on a kernel as a whole: its signature, its arguments, its outputs and its loops."""

import ast

from nki_docs.kernels.rules.breach import breach_of
from nki_docs.kernels.rules.operands import NEW, OLD, Items, Tile, each
from nki_docs.kernels.static.review import Review, Role
from nki_docs.kernels.static.values import Function, Value, WrittenCall
from nki_docs.records.findings import Severity

JIT = "nki.jit"


def mark_kernel(review: Review, function: Function, package: str | None) -> None:
    node, api = function.node, review.rules.api
    review.kernels.add(node)
    if package != NEW and not api.event(OLD, "removed"):
        return
    review.modern_kernels.add(node)
    if node.args.kwonlyargs and (row := api.requirement(JIT, "kernel-signature")):
        message = f"The kernel has the keyword-only parameter `{node.args.kwonlyargs[0].arg}`."
        review.report(node, breach_of(row, message))
    if row := api.requirement(JIT, "list-argument"):
        for default in (*node.args.defaults, *node.args.kw_defaults):
            if isinstance(default, ast.List):
                message = "A parameter of the kernel defaults to a list."
                review.report(default, breach_of(row, message))


def check_launch(review: Review, function: Function, call: WrittenCall) -> None:
    """Device code may hand a list to a kernel that it inlines."""
    row = review.rules.api.requirement(JIT, "list-argument")
    if row and function.node in review.modern_kernels:
        for node, value in call.arguments:
            if isinstance(value, Items) and value.is_list:
                message = f"The kernel `{getattr(function.node, 'name', 'lambda')}` is given a list."
                review.report(node, breach_of(row, message), lambda role: None if role.device else "warning")


def check_output(review: Review, value: Value) -> None:
    """The finding is at the allocation, where the fix goes."""
    row, scope = review.rules.api.requirement(JIT, "output-buffer"), review.scope
    if not row or not scope.reach.may:
        return

    def in_hbm(role: Role) -> Severity | None:
        return "error" if role.entry and scope.node in review.modern_kernels else None

    def on_chip(role: Role) -> Severity | None:
        # Unless this file launches it, a kernel in another file may inline it.
        if not in_hbm(role):
            return None
        return "error" if role.launched else "warning"

    # A kernel that returns an on-chip tile only on request is meant to be inlined.
    blame_on_chip = bool(scope.reach.must)
    for tile in each(value):
        if (
            not isinstance(tile, Tile)
            or not isinstance(tile.allocation, ast.AST)
            or tile.buffer in (None, "shared_hbm")
        ):
            continue
        found = breach_of(row, f"The kernel returns this tensor, which is in `nl.{tile.buffer}`.")
        if tile.memory == "hbm":
            review.report(tile.allocation, found, in_hbm)
        elif blame_on_chip:
            message = f"{found.message} Only a kernel that another kernel calls may return an on-chip tile."
            review.report(tile.allocation, found._replace(message=message), on_chip)
            blame_on_chip = False


def check_register_loop(review: Review, node: ast.While) -> None:
    if row := review.rules.api.requirement("nki.isa.VirtualRegister", "deprecated"):
        message = f"A `while` loop on a register is deprecated since SDK {row.since}."
        review.report(node, breach_of(row, message))
