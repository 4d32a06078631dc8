"""Binds a call to its signature, and the rules on calls that do not fit."""

from collections.abc import Iterator
from typing import NamedTuple

from nki_docs.answers.facts import release_ranges
from nki_docs.kernels.rules.breach import Breach, breach
from nki_docs.kernels.rules.call import Call, Site, positional_names
from nki_docs.kernels.rules.names import event_breaches
from nki_docs.kernels.rules.operands import NONE, Const, Items, Ref, describe
from nki_docs.kernels.rules.platform import Platform
from nki_docs.kernels.rules.table import closest
from nki_docs.records.signatures import takes_dst_first
from nki_docs.records.stored import Source, Symbol


class _Fit(NamedTuple):
    """Where the arguments and the signature disagree. `unknown` maps a keyword to the parameter likely meant."""

    unknown: dict[str, str | None]
    missing: list[str]
    twice: list[str]


def bind(platform: Platform, symbol: Symbol, site: Site) -> tuple[Call | None, list[Breach]]:
    """No call if the positional arguments are out of place, since every later rule would then misread them."""
    names, keywords = positional_names(symbol), dict(site.keywords)
    by_position = dict(zip(names, site.positional, strict=False))
    call = Call(platform, platform.api_of(site.package), symbol, site, by_position | keywords)
    fit = _fit(call, names, [name for name in by_position if name in keywords])
    if lacking := _missing_dst(call, fit):
        return None, [lacking]
    stars = {param.name.count("*") for param in symbol.params or ()}
    takes_any_keyword = 2 in stars
    breaches = [found for item in fit.unknown.items() for found in _keyword(call, *item, takes_any_keyword)]
    if fit.twice:
        message = f"{call.name} gets `{fit.twice[0]}` both by position and by keyword. {_order(symbol)}"
        return None, [*breaches, _misfit(call, "argument-order", message, fit.twice[0])]
    if len(site.positional) > len(names) and 1 not in stars:
        message = f"{call.name} has too many arguments: {len(site.positional)} for {len(names)}. {_order(symbol)}"
        return None, [*breaches, _misfit(call, "argument-order", message)]
    if fit.missing and (takes_any_keyword or all(fit.unknown.values())):
        # With one argument short and the result unused, either end of the call may be the one left out.
        or_dst = ", or the `dst` before its inputs" if "dst" in by_position and len(fit.missing) == 1 else ""
        message = f"{call.name} is missing {_listed(fit.missing)}{or_dst}. {_order(symbol)}"
        breaches.append(_misfit(call, "missing-argument", message))
    if fit.missing and site.positional:
        return None, breaches
    for row in call.api.lifecycle.get(symbol.name, ()):
        if row.param in call.arguments and (row.status == "deprecated" or call.is_set(row.param)):
            breaches += event_breaches(f"`{row.param}` of {call.name}", row)
    return call, breaches


def _fit(call: Call, names: list[str], twice: list[str]) -> _Fit:
    api, symbol = call.api, call.symbol
    unknown = {
        keyword: _meant(call, keyword, names)
        for keyword, _ in call.site.keywords
        if keyword not in (*names, "self") and not api.event(symbol.name, "available", keyword)
    }
    required = [param.name for param in symbol.params or () if param.default is None and param.name in names]
    absent = [name for name in required if name not in call.arguments and name not in unknown.values()]
    missing = [name for name in absent if call.site.complete and not api.event(symbol.name, "optional", name)]
    return _Fit(unknown, missing, twice)


def _missing_dst(call: Call, fit: _Fit) -> Breach | None:
    """Plain binding would blame the last parameter of a Beta 1 call, when what it lacks is the first."""
    if not takes_dst_first(call.symbol) or "dst" in dict(call.site.keywords):
        return None
    row, first = call.api.requirement(call.symbol.name.rpartition(".")[0], "missing-dst"), call.value("dst")
    not_a_tile = isinstance(first, Items | Const) or (isinstance(first, Ref) and bool(first.package))
    not_a_tile = not_a_tile and first != NONE and bool(call.site.chips)
    used_as_before = call.site.result_used and (fit.missing or fit.twice)
    if not row or not ("dst" in fit.missing or not_a_tile or used_as_before):
        return None
    message = f"{call.name} writes into `dst`, its first argument since SDK {row.since}. {row.advice}"
    if fit.unknown:
        message += f" It takes no {_listed(list(fit.unknown))}."
    return breach("missing-dst", message, row.source, call.symbol.source)


def _meant(call: Call, keyword: str, names: list[str]) -> str | None:
    if row := call.api.event(call.symbol.name, "removed", keyword):
        return row.rename
    return closest(keyword, (name for name in names if name not in call.arguments), cutoff=65)


def _keyword(call: Call, keyword: str, meant: str | None, takes_any: bool) -> Iterator[Breach]:
    api = call.api
    if row := api.event(call.symbol.name, "removed", keyword):
        message = f"{call.name} takes no `{keyword}={describe(call.value(keyword))}` since SDK {row.since}."
        yield _misfit(call, "removed-keyword", f"{message} {row.advice}", keyword, row.source)
    elif not takes_any:
        earlier, later = api.history(call.symbol.name)
        sdks = [item.sdk for item in (*earlier, *later) if any(param.name == keyword for param in item.params or ())]
        hint = f"Did you mean `{meant}`?" if meant else _order(call.symbol)
        if sdks:
            hint = f"It has one in SDK {release_ranges(api.catalog, sdks)}. {_order(call.symbol)}"
        message = f"{call.name} has no parameter `{keyword[:60]}` in SDK {api.sdk}. {hint}"
        yield _misfit(call, "unknown-keyword", message, keyword)


def _misfit(call: Call, rule: str, message: str, param: str | None = None, source: Source | None = None) -> Breach:
    """A warning where the release's signatures are known not to be exact."""
    source = source or call.symbol.source
    if doubt := call.api.inexact:
        return breach(rule, f"{message} {doubt.advice}", source, param=param, severity="warning")
    return breach(rule, message, source, param=param)


def _listed(names: list[str]) -> str:
    return ", ".join(f"`{name[:60]}`" for name in names)


def _order(symbol: Symbol) -> str:
    return f"It takes `({', '.join(param.name for param in symbol.params or ())})`."
