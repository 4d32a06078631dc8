"""Hands each use of an NKI name to the rules, and finds names from the wrong package."""

import ast

from nki_docs.kernels.rules.breach import Breach, breach
from nki_docs.kernels.rules.names import removal
from nki_docs.kernels.rules.operands import NEW, OLD, Const, Ref, ref_of
from nki_docs.kernels.rules.rulebook import Rulebook
from nki_docs.kernels.static.review import Review, Role
from nki_docs.kernels.static.values import OPAQUE, PROBE, Value
from nki_docs.records.findings import Severity

_VERSION = "nki.__version__"


def member_name(review: Review, owner: Ref, member: str) -> Ref:
    name = f"{owner.name}.{member}"
    if not owner.package:
        return ref_of(name)
    return Ref(review.rules.api_of(owner.package).canonical(name), owner.package)


def use_name(review: Review, node: ast.AST, ref: Ref) -> Value:
    """A name that is reported as wrong becomes opaque, so that nothing made from it is reported again."""
    if ref not in review.name_values:
        review.name_values[ref] = _value_of(review.rules, ref)
    if not review.scope.caller:
        _judge(review, node, ref)
    return review.name_values[ref]


def _value_of(rules: Rulebook, ref: Ref) -> Value:
    if not ref.package:
        return ref
    if ref.name == _VERSION:
        return PROBE
    wrong = any(found.rule in ("removed-symbol", "unknown-name") for found in rules.check_name(ref.name, ref.package))
    if wrong or (ref.package == NEW and rules.release.package == OLD):
        return OPAQUE
    value = rules.constant(ref)
    return ref if value is None else Const(value)


def _judge(review: Review, node: ast.AST, ref: Ref) -> None:
    rules = review.rules
    api = rules.api_of(ref.package)
    if not ref.package:
        if row := api.event(ref.name, "removed"):
            review.report(node, removal(row))
        return
    if ref.name == _VERSION:
        return
    if ref.package == OLD:
        _old_package(review, node, ref)
    elif rules.release.package == OLD:
        message = f"SDK {api.sdk} documents NKI as `{OLD}`, not `{NEW}`, so this code is not checked against it."
        review.report(node, breach("unknown-name", f"{message} Pass a later `--sdk`."), topic=NEW)
        return
    for found in rules.check_name(ref.name, ref.package):
        if found.rule == "removed-symbol":
            _removed(review, node, ref, found)
        elif found.rule == "unknown-name":
            _unknown(review, node, api.status(ref.name).name, found)
        else:
            review.report(node, found)


def _unknown(review: Review, node: ast.AST, missing: str, found: Breach) -> None:
    # Tools reach into modules that no release documents, such as `nki.framework`.
    is_private = missing.count(".") == 1 and not found.sources
    if missing not in review.rules.api.symbols:  # the old package grew after its reference was last published
        review.report(node, found._replace(severity="note") if is_private else found)


def _removed(review: Review, node: ast.AST, ref: Ref, found: Breach) -> None:
    def severity(role: Role) -> Severity:
        # The old package still imports, so Python may yet find the name there.
        return "warning" if ref.package == OLD and not role.device else "error"

    review.report(node, found, severity)


def _old_package(review: Review, node: ast.AST, ref: Ref) -> None:
    api = review.rules.api
    if row := api.event(OLD, "deprecated"):
        level: Severity = "note" if row.harmless else "warning"
        found = breach("old-namespace", f"`{OLD}` is deprecated. {row.advice}", row.source)
        review.report(node, found, lambda role: level if role.device else "note", topic=OLD)
    elif row := api.event(OLD, "removed"):
        parts = ref.name.split(".")
        module = f"{OLD}.{parts[1]}" if len(parts) > 2 else OLD
        message = f"`{module}` in a kernel is a compile error since SDK {row.since}. {row.advice}"
        review.report(
            node,
            breach("old-namespace", message, row.source),
            lambda role: "error" if role.device or ref.name == "nki.jit" else "note",
            topic=f"{module} in the scope at line {getattr(review.scope.node, 'lineno', 0)}",
        )
