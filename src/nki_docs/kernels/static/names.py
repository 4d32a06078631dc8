"""Rules on the use of a name: removed, deprecated, unknown, or from the wrong package."""

import ast

from nki_docs.answers.facts import release_ranges
from nki_docs.kernels.static.api import Api
from nki_docs.kernels.static.review import Review, Role
from nki_docs.kernels.static.rules import closest
from nki_docs.kernels.static.values import NEW, OLD, OPAQUE, PROBE, Const, Ref, Value, short
from nki_docs.records.stored import Lifecycle, Source


def use_name(review: Review, node: ast.AST, ref: Ref) -> Value:
    """A name that is reported as wrong becomes opaque, so that nothing made from it is reported again."""
    platform = review.platform
    api = platform.api_of(ref)
    if not ref.package:
        if row := api.event(ref.name, "removed"):
            _removed(review, node, ref, row)
        return ref
    if ref.name == "nki.__version__":
        return PROBE
    if ref.package == OLD:
        _old_package(review, node, ref)
    elif platform.release.package == OLD:
        message = f"SDK {api.sdk} documents NKI as `{OLD}`, not `{NEW}`, so this code is not checked against it."
        review.report(node, "unknown-name", f"{message} Pass a later `--sdk`.", once=NEW)
        return OPAQUE
    standing = api.standing(ref.name)
    if standing.missing:
        if standing.name in platform.api.symbols:
            return OPAQUE  # the old package grew after its reference was last published
        message, sources = _unknown(api, standing.name)
        review.report(node, "unknown-name", message, *sources)
        return OPAQUE
    for row in standing.rows:
        if row.status == "removed":
            _removed(review, node, ref, row)
            return OPAQUE
        report_event(review, node, f"`{short(row.symbol)}`", row)
    value = platform.constant(ref)
    return ref if value is None else Const(value)


def report_event(review: Review, node: ast.AST, subject: str, row: Lifecycle) -> None:
    """A deprecation or a known issue, of a symbol or a parameter."""
    if row.status == "known_issue":
        review.report(node, "known-issue", f"{subject} has a known issue. {row.advice}", row.source)
    elif row.status == "deprecated":
        message = f"{subject} is deprecated since SDK {row.since}. {row.advice}"
        rule = "deprecated-alias" if row.harmless else "deprecated"
        review.report(node, rule, message, row.source, once=row.harmless)


def _removed(review: Review, node: ast.AST, ref: Ref, row: Lifecycle) -> None:
    def severity(role: Role) -> str:
        # The old package still imports, so Python may yet find the name there.
        return "warning" if ref.package == OLD and not role.device else "error"

    message = f"`{short(row.symbol)}` was removed in SDK {row.since}. {row.advice}"
    review.report(node, "removed-symbol", message, row.source, severity=severity)


def _old_package(review: Review, node: ast.AST, ref: Ref) -> None:
    api = review.platform.api
    if row := api.event(OLD, "deprecated"):
        level = "note" if row.harmless else "warning"
        message = f"`{OLD}` is deprecated. {row.advice}"
        review.report(
            node, "old-namespace", message, row.source, severity=lambda role: level if role.device else "note", once=OLD
        )
    elif row := api.event(OLD, "removed"):
        parts = ref.name.split(".")
        module = f"{OLD}.{parts[1]}" if len(parts) > 2 else OLD
        review.report(
            node,
            "old-namespace",
            f"`{module}` in a kernel is a compile error since SDK {row.since}. {row.advice}",
            row.source,
            severity=lambda role: "error" if role.device or ref.name == "nki.jit" else "note",
            once=(review.scope, module),
        )


def _unknown(api: Api, name: str) -> tuple[str, list[Source]]:
    message = f"`{short(name)}` is not in the reference of SDK {api.sdk}."
    earlier, later = api.history(name)
    if known := [*earlier, *later]:
        ranges = release_ranges(api.catalog, (symbol.sdk for symbol in known))
        return f"{message} It is documented in SDK {ranges}.", [(later or earlier[::-1])[0].source]
    owner, _, member = name.rpartition(".")
    elsewhere = (f"{module}.{member}" for module in ("nki.isa", "nki.language", "nki.collectives", "nki"))
    meant = next((other for other in elsewhere if other in api.symbols), None)
    if not meant and (near := closest(member, api.members[owner])):
        meant = f"{owner}.{near}"
    return (f"{message} Did you mean `{short(meant)}`?", [api.symbols[meant].source]) if meant else (message, [])
