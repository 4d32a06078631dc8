"""Rules on a kernel as a whole: its signature, its arguments, its outputs and its loops."""

import ast

from nki_docs.check.arguments import Call
from nki_docs.check.review import Review
from nki_docs.check.values import NEW, OLD, Function, Items, Tile, Value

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
    for tile in (value.values or ()) if isinstance(value, Items) else (value,):
        if isinstance(tile, Tile) and tile.allocation and tile.buffer not in (None, "shared_hbm"):
            # A kernel that returns an on-chip tile only on request is meant to be inlined by another.
            if tile.memory != "hbm" and not scope.reach.must:
                continue
            copy = "" if tile.memory == "hbm" else " Copy the result there with `nisa.dma_copy`."
            review.report(
                tile.allocation,
                "output-buffer",
                f"The kernel returns this tensor, which is in `nl.{tile.buffer}`. {row.advice}{copy}",
                row.source,
                severity=lambda role: "error" if role.entry and scope.node in review.modern_kernels else None,
            )


def check_register_loop(review: Review, node: ast.While) -> None:
    if row := review.platform.api.requirement("nki.isa.VirtualRegister", "deprecated"):
        message = f"A `while` loop on a register is deprecated since SDK {row.since}. {row.advice}"
        review.report(node, "deprecated", message, row.source)
