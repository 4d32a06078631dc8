"""Rules on a kernel as a whole: its signature, its arguments, its outputs and its loops."""

import ast

from nki_docs.kernels.static.arguments import Call
from nki_docs.kernels.static.review import Review, Role
from nki_docs.kernels.static.values import NEW, OLD, Function, Items, Tile, Value

JIT = "nki.jit"


def mark_kernel(review: Review, function: Function, package: str | None) -> None:
    node, api = function.node, review.platform.api
    review.kernels.add(node)
    if package != NEW and not api.event(OLD, "removed"):
        return
    review.modern_kernels.add(node)
    if node.args.kwonlyargs and (row := api.requirement(JIT, "kernel-signature")):
        message = f"The kernel has the keyword-only parameter `{node.args.kwonlyargs[0].arg}`. {row.advice}"
        review.report(node, "kernel-signature", message, row.source)
    if row := api.requirement(JIT, "list-argument"):
        for default in (*node.args.defaults, *node.args.kw_defaults):
            if isinstance(default, ast.List):
                message = f"A parameter of the kernel defaults to a list. {row.advice}"
                review.report(default, "list-argument", message, row.source)


def check_launch(review: Review, function: Function, call: Call) -> None:
    """Device code may hand a list to a kernel that it inlines."""
    row = review.platform.api.requirement(JIT, "list-argument")
    if row and function.node in review.modern_kernels:
        for node, value in (*call.positional, *call.keywords.values()):
            if isinstance(value, Items) and value.is_list:
                message = f"The kernel `{getattr(function.node, 'name', 'lambda')}` is given a list. {row.advice}"
                review.report(
                    node, "list-argument", message, row.source, severity=lambda role: None if role.device else "warning"
                )


def check_output(review: Review, value: Value) -> None:
    """The finding is at the allocation, where the fix goes."""
    row, scope = review.platform.api.requirement(JIT, "output-buffer"), review.scope
    if not row or not scope.reach.may:
        return

    def in_hbm(role: Role) -> str | None:
        return "error" if role.entry and scope.node in review.modern_kernels else None

    def on_chip(role: Role) -> str | None:
        # Unless this file launches it, a kernel in another file may inline it.
        return in_hbm(role) and ("error" if role.launched else "warning")

    # A kernel that returns an on-chip tile only on request is meant to be inlined.
    blame_on_chip = bool(scope.reach.must)
    for tile in (value.values or ()) if isinstance(value, Items) else (value,):
        if not isinstance(tile, Tile) or not tile.allocation or tile.buffer in (None, "shared_hbm"):
            continue
        message = f"The kernel returns this tensor, which is in `nl.{tile.buffer}`. {row.advice}"
        if tile.memory == "hbm":
            review.report(tile.allocation, "output-buffer", message, row.source, severity=in_hbm)
        elif blame_on_chip:
            message += " Only a kernel that another kernel calls may return an on-chip tile."
            review.report(tile.allocation, "output-buffer", message, row.source, severity=on_chip)
            blame_on_chip = False


def check_register_loop(review: Review, node: ast.While) -> None:
    if row := review.platform.api.requirement("nki.isa.VirtualRegister", "deprecated"):
        message = f"A `while` loop on a register is deprecated since SDK {row.since}. {row.advice}"
        review.report(node, "deprecated", message, row.source)
