"""Binds a call to its signature, and the rules on calls that do not fit."""

import ast
from typing import NamedTuple

from nki_docs.answers.facts import release_ranges
from nki_docs.kernels.static.api import Api
from nki_docs.kernels.static.names import report_event
from nki_docs.kernels.static.review import Review
from nki_docs.kernels.static.rules import closest
from nki_docs.kernels.static.values import Const, Items, Ref, Tile, Value, describe, short
from nki_docs.records.stored import Source, Symbol


class Argument(NamedTuple):
    node: ast.AST
    value: Value


class Call(NamedTuple):
    """`positional` stops at the first `*`, and the call is `complete` if it has no `*` or `**`."""

    node: ast.Call
    positional: list[Argument]
    keywords: dict[str, Argument]
    complete: bool


class Bound(NamedTuple):
    api: Api
    symbol: Symbol
    call: Call
    arguments: dict[str, Argument]

    @property
    def name(self) -> str:
        return f"`{short(self.symbol.name)}`"

    def takes(self, param: str) -> bool:
        return any(item.name == param for item in self.symbol.params or ())

    def default(self, param: str) -> Value:
        text = next((item.default for item in self.symbol.params or () if item.name == param), None)
        if text in ("None", "True", "False"):
            return Const(None if text == "None" else text == "True")
        name = f"{self.symbol.name.rpartition('.')[0]}.{text}"
        return Ref(name, "nki") if name in self.api.symbols else None

    def value(self, param: str) -> Value:
        if param in self.arguments:
            return self.arguments[param].value
        return self.default(param) if self.call.complete else None

    def node(self, param: str | None) -> ast.AST:
        return self.arguments[param].node if param and param in self.arguments else self.call.node

    def is_set(self, param: str) -> bool:
        """Whether the argument is given, and known to differ from its default."""
        value = self.value(param)
        return isinstance(value, Const | Ref | Tile) and value != self.default(param)


def bind(review: Review, api: Api, symbol: Symbol, call: Call, result_used: bool) -> Bound | None:
    """None if the positional arguments are out of place, since every later rule would then misread them."""
    params = symbol.params or ()
    # The keyword-only marker is ignored: the stubs gained and lost it with no change in the package.
    names = [param.name for param in params if param.name[0] != "*"]
    stars = {param.name.count("*") for param in params}
    by_position = dict(zip(names, call.positional, strict=False))
    bound = Bound(api, symbol, call, {**by_position, **call.keywords})
    unknown = [name for name in call.keywords if name not in names and not api.event(symbol.name, "available", name)]
    meant = {name: _meant(bound, name, names) for name in unknown}
    missing = [
        param.name
        for param in params
        if param.default is None and param.name[0] != "*" and param.name not in bound.arguments and call.complete
        if param.name not in meant.values() and not api.event(symbol.name, "optional", param.name)
    ]
    twice = [name for name in by_position if name in call.keywords]
    if names[:1] == ["dst"] and _missing_dst(review, bound, missing, twice, unknown, result_used):
        return None
    for name in unknown:
        _keyword(review, bound, name, meant[name], takes_any=2 in stars)
    if twice:
        message = f"{bound.name} gets `{twice[0]}` both by position and by keyword."
        _misfit(review, bound, bound.node(twice[0]), "argument-order", f"{message} {_order(symbol)}")
        return None
    if len(call.positional) > len(names) and 1 not in stars:
        message = f"{bound.name} has too many arguments: {len(call.positional)} for {len(names)}."
        _misfit(review, bound, call.node, "argument-order", f"{message} {_order(symbol)}")
        return None
    if missing and (not unknown or 2 in stars or all(meant.values())):
        # With one argument short and the result unused, either end of the call may be the one left out.
        or_dst = ", or the `dst` before its inputs" if "dst" in by_position and len(missing) == 1 else ""
        message = f"{bound.name} is missing {_listed(missing)}{or_dst}. {_order(symbol)}"
        _misfit(review, bound, call.node, "missing-argument", message)
    if missing and call.positional:
        return None
    for row in api.lifecycle.get(symbol.name, ()):
        if row.param in bound.arguments and (row.status == "deprecated" or bound.is_set(row.param)):
            report_event(review, bound.node(row.param), f"`{row.param}` of {bound.name}", row)
    return bound


def _missing_dst(
    review: Review, bound: Bound, missing: list[str], twice: list[str], unknown: list[str], result_used: bool
) -> bool:
    """Plain binding would blame the last parameter of a Beta 1 call, when what it lacks is the first."""
    row = bound.api.requirement(bound.symbol.name.rpartition(".")[0], "missing-dst")
    if not row or "dst" in bound.call.keywords:
        return False
    first = bound.value("dst")
    not_a_tile = isinstance(first, Items | Const) or (isinstance(first, Ref) and bool(first.package))
    not_a_tile = not_a_tile and first != Const(None) and bool(review.scope.reach.may)
    if not ("dst" in missing or not_a_tile or (result_used and (missing or twice))):
        return False
    advice = row.advice
    if unknown:
        advice += f" It takes no {_listed(unknown)}."
    message = f"{bound.name} writes into `dst`, its first argument since SDK {row.since}. {advice}"
    review.report(bound.call.node, "missing-dst", message, row.source, bound.symbol.source)
    return True


def _meant(bound: Bound, keyword: str, names: list[str]) -> str | None:
    if row := bound.api.event(bound.symbol.name, "removed", keyword):
        return row.rename
    return closest(keyword, (name for name in names if name not in bound.arguments), cutoff=65)


def _keyword(review: Review, bound: Bound, keyword: str, meant: str | None, takes_any: bool) -> None:
    api, node = bound.api, bound.node(keyword)
    if row := api.event(bound.symbol.name, "removed", keyword):
        given = describe(bound.value(keyword))
        message = f"{bound.name} takes no `{keyword}={given}` since SDK {row.since}. {row.advice}"
        _misfit(review, bound, node, "removed-keyword", message, row.source)
    elif not takes_any:
        earlier, later = api.history(bound.symbol.name)
        sdks = [item.sdk for item in (*earlier, *later) if any(param.name == keyword for param in item.params or ())]
        hint = f"Did you mean `{meant}`?" if meant else _order(bound.symbol)
        if sdks:
            hint = f"It has one in SDK {release_ranges(api.catalog, sdks)}. {_order(bound.symbol)}"
        message = f"{bound.name} has no parameter `{keyword[:60]}` in SDK {api.sdk}. {hint}"
        _misfit(review, bound, node, "unknown-keyword", message)


def _misfit(review: Review, bound: Bound, node: ast.AST, rule: str, message: str, source: Source | None = None) -> None:
    doubt = bound.api.inexact
    message = f"{message} {doubt.advice}" if doubt else message
    review.report(node, rule, message, source or bound.symbol.source, severity="warning" if doubt else None)


def _listed(names: list[str]) -> str:
    return ", ".join(f"`{name[:60]}`" for name in names)


def _order(symbol: Symbol) -> str:
    return f"It takes `({', '.join(param.name for param in symbol.params or ())})`."
