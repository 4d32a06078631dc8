"""Rules on Python that the simulator runs and the compiler refuses."""

import ast

from nki_docs.kernels.static.flow import Scope
from nki_docs.kernels.static.kernels import JIT
from nki_docs.kernels.static.review import Review, Role
from nki_docs.kernels.static.values import REGISTER, DeviceIndex, Value
from nki_docs.records.findings import Severity

_REGISTER = "nki.isa.VirtualRegister"
_ALLOCATOR = "nki.isa.register_alloc"


def check_loop_target(review: Review, node: ast.For | ast.AsyncFor) -> None:
    if isinstance(node.target, ast.Tuple | ast.List):
        _refused(review, node.target, "A `for` in a kernel takes a single name. Loop over a `range`, and index.")


def check_inner_function(review: Review, node: ast.FunctionDef | ast.AsyncFunctionDef) -> None:
    """The body of a device loop is one that the docs ask for."""
    if not isinstance(review.scope.node, ast.Module):
        problem = f"`{node.name}` is defined inside a kernel. Move it to the module, and pass it what it needs."
        _refused(review, node, problem, unless_loop_body=True)


def check_closure(review: Review, scope: Scope) -> None:
    """Called after a kernel is read. The parser sees its arguments and the module's names, and no others."""
    outer = scope.parent
    if scope.node not in review.modern_kernels or not outer or isinstance(outer.node, ast.Module):
        return
    enclosed: set[str] = set()
    while outer and not isinstance(outer.node, ast.Module):
        enclosed.update(outer.settled)
        outer = outer.parent
    body = getattr(scope.node, "body", [])
    nodes = (node for part in (body if isinstance(body, list) else [body]) for node in ast.walk(part))
    uses = [node for node in nodes if isinstance(node, ast.Name) and node.id in enclosed - scope.settled.keys()]
    if uses:
        names = ", ".join(f"`{name}`" for name in list(dict.fromkeys(node.id for node in uses))[:4])
        problem = f"The kernel takes {names} from the function around it. Use arguments, or names of the module."
        _refused(review, min(uses, key=lambda node: (node.lineno, node.col_offset)), problem)


def check_arithmetic(review: Review, node: ast.AST, *values: Value) -> None:
    """For an operator or a comparison, which Python itself would have to work out."""
    for value in values:
        if type(value) is DeviceIndex:
            problem = "This computes with the index of a loop that runs on the device."
            if found := review.rules.breach("run-time-value", value.loop, problem):
                review.report(node, found)
            return


def check_condition(review: Review, node: ast.AST, value: Value) -> None:
    """For a value that Python branches or counts on."""
    check_arithmetic(review, node, value)
    if value is REGISTER and (
        found := review.rules.breach("run-time-value", _ALLOCATOR, "Python cannot read a register.")
    ):
        review.report(node, found)


def check_register_loop(review: Review, node: ast.While) -> None:
    if row := review.rules.api.requirement(_REGISTER, "deprecated"):
        problem = f"A `while` loop on a register is deprecated since SDK {row.since}."
        found = review.rules.breach("deprecated", _REGISTER, problem)
    else:
        problem = f"A `while` loop on a register raises `TypeError` in SDK {review.rules.api.sdk}."
        found = review.rules.breach("run-time-value", _ALLOCATOR, problem)
    if found:
        review.report(node, found)


def _refused(review: Review, node: ast.AST, problem: str, unless_loop_body: bool = False) -> None:
    def severity(role: Role) -> Severity | None:
        return "warning" if role.parsed and not (unless_loop_body and node in review.loop_bodies) else None

    if not review.scope.caller and (found := review.rules.breach("unsupported-python", JIT, problem)):
        review.report(node, found, severity)
