"""Explains a wrong name or a wrong call from the signatures and lifecycle of each release."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from nki_docs.answers.facts import release_ranges
from nki_docs.answers.names import normalise, suggestions
from nki_docs.context import Context
from nki_docs.logs.patterns import CallFacts
from nki_docs.records.names import MODULE_ALIASES, OLD_PACKAGE
from nki_docs.records.signatures import takes_dst_first
from nki_docs.records.stored import Lifecycle, Symbol

_ISA = MODULE_ALIASES["nisa"]
_MODULES = tuple(dict.fromkeys([_ISA, *MODULE_ALIASES.values(), "nki"]))  # where to look for a bare name, in order
_OUR_PACKAGES = ("nki.", "nkilib.")
_DOTTED_NAME = rf"(?<![\w./])(?:neuronxcc\.)?((?:{'|'.join([*MODULE_ALIASES, *MODULE_ALIASES.values()])})\.\w+)"
_CLOSURE_PAGE = "community/closure"
_FOREIGN_NAME_PAGE = "community/foreign-name"
_DST_PAGE = "migration/beta1-to-beta2#Instructions write to dst"
_OTHER_RELEASE = (
    f"The code that failed probably ran on another release, or imports `{OLD_PACKAGE}`; set `--sdk` to yours."
)


class Advice(NamedTuple):
    """`page` answers in place of the symbol's own."""

    text: str
    symbol: str = ""
    related: tuple[str, ...] = ()
    page: str = ""


def qualified(context: Context, name: str, argument: str = "") -> str | None:
    """Python names a function without its module, so the module that has the argument is preferred."""
    name = normalise(name)
    if name.startswith(_OUR_PACKAGES):
        return name
    options = [f"{module}.{name}" for module in _MODULES if context.catalog.get(Symbol, f"{module}.{name}")]
    options.sort(key=lambda option: (not _current(context, option), not _taking(context, option, argument)))
    return next(iter(options), None)


def mentioned(context: Context, message: str) -> list[str]:
    """Names with their module, and instructions, which a message may name without."""
    dotted = re.findall(_DOTTED_NAME, message, re.ASCII)
    # In quotes before "op" stands the compiler's name for an instruction, which need not be the API's.
    documented = [normalise(name) for name in dotted if f"'{name}' op" not in message]
    bare = (f"{_ISA}.{word}" for word in re.findall(r"(?<![\w./])[a-z]+(?:_[a-z]+)+\b", message)[:20])
    return list(dict.fromkeys([*documented, *(name for name in bare if _current(context, name))]))[:8]


def _current(context: Context, name: str) -> Symbol | None:
    return next((row for row in context.catalog.get(Symbol, name) if row.sdk == context.sdk), None)


def _taking(context: Context, name: str, argument: str) -> list[Symbol]:
    return [row for row in context.catalog.get(Symbol, name) if any(item.name == argument for item in row.params or ())]


def _releases(context: Context, rows: Iterable[Symbol]) -> str:
    return f"SDK {release_ranges(context.catalog, (row.sdk for row in rows))}"


def _lifecycle(context: Context, name: str, param: str | None) -> str:
    rows = [row for row in context.catalog.get(Lifecycle, name) if row.param == param and row.holds_in(context.sdk)]
    return "".join(f" {row.advice}" for row in rows if row.status in ("removed", "deprecated"))


def missing(context: Context, name: str, argument: str) -> Advice:
    """A required argument was not given."""
    symbol, having = _current(context, name), _taking(context, name, argument)
    if symbol is None or symbol not in having:
        where = f"only in {_releases(context, having)}" if having else "in no release that we know"
        return Advice(f"`{name}` has a parameter `{argument}` {where}. {_OTHER_RELEASE}", name)
    required = [item.name for item in symbol.params or () if item.default is None and item.name[0] != "*"]
    if takes_dst_first(symbol) and argument in required:
        shift = (
            "" if argument == "dst" else f" Without it each argument moves up one place, and `{argument}` gets none."
        )
        text = f"**The call most likely lacks `dst`.** `{symbol.short_name}` takes the tile to write first.{shift}"
        call = f"nisa.{symbol.short_name}({', '.join(f'{item}=...' for item in required)})"
        return Advice(f"{text} Allocate the result with `nl.ndarray`, then call `{call}`.", name, (_DST_PAGE,))
    return Advice(f"Pass `{argument}`. `{name}` requires {', '.join(f'`{item}`' for item in required)}.", name)


def repeated(context: Context, name: str, argument: str) -> Advice:
    """An argument was given twice."""
    symbol = _current(context, name)
    text = f"`{argument}` was given by position and again by keyword. Pass each argument of `{name}` by keyword."
    return Advice(text, name, (_DST_PAGE,) if symbol and takes_dst_first(symbol) else ())


def keyword(context: Context, name: str, argument: str) -> Advice:
    """A keyword was refused."""
    symbol, having = _current(context, name), _taking(context, name, argument)
    if symbol in having:
        return Advice(f"`{name}` does take `{argument}` in {_releases(context, having)}. {_OTHER_RELEASE}", name)
    advice = _lifecycle(context, name, argument)
    if having or advice:
        history = f" It is documented in {_releases(context, having)}." if having else ""
        return Advice(f"`{name}` takes no `{argument}` in SDK {context.sdk}.{history}{advice}", name)
    from rapidfuzz import fuzz, process

    params = [item.name for item in symbol.params or ()] if symbol else []
    close = process.extractOne(argument, params, scorer=fuzz.ratio, score_cutoff=75)
    hint = f" Did you mean `{close[0]}`?" if close else ""
    return Advice(f"No release that we know documents `{argument}` for `{name}`.{hint}", name)


def unknown_name(context: Context, name: str) -> Advice:
    """Python found no such attribute."""
    catalog = context.catalog
    history = catalog.get(Symbol, name)
    if _current(context, name):
        return Advice(f"`{name}` is documented in {_releases(context, history)}. {_OTHER_RELEASE}", name)
    # A page states the replacement itself.
    advice = "" if catalog.entry(name) else _lifecycle(context, name, None)
    if history:
        return Advice(f"`{name}` is not in SDK {context.sdk}, only in {_releases(context, history)}.{advice}", name)
    if advice or catalog.entry(name):
        return Advice(f"SDK {context.sdk} does not document `{name}`.{advice}", name)
    text = f"No release from {catalog.releases[0].sdk} to {catalog.newest.sdk} documents `{name}`."
    short = name.rpartition(".")[2]
    if moved := [f"{module}.{short}" for module in _MODULES if _current(context, f"{module}.{short}")]:
        return Advice(f"{text} That name is in another module: `{moved[0]}`.", name, tuple(moved))
    close = [item for item in suggestions(catalog, name) if _current(context, item)][:3]
    hint = f" Similar names: {', '.join(f'`{item}`' for item in close)}." if close else ""
    return Advice(f"{text}{hint} `nki-docs list api` shows what exists.", name, tuple(close))


def unresolved(context: Context, written: str) -> Advice:
    """The NKI parser found no such name. If NKI has it, the parser did not see the import."""
    name = normalise(written)
    if not name.startswith(_OUR_PACKAGES):
        return Advice("", page=_FOREIGN_NAME_PAGE)
    # The parser spells a module out once it has found it, so an alias with a known owner is a lost import too.
    owner = name.rpartition(".")[0]
    is_attribute = written != name and owner not in _MODULES and _current(context, owner)
    if not (_current(context, name) or is_attribute):
        return unknown_name(context, name)
    if written != name:
        return Advice("", name, page=_CLOSURE_PAGE)
    releases = _releases(context, context.catalog.get(Symbol, name))
    text = f"If the imports are at module level already, check your release: `{name}` is documented in {releases}."
    return Advice(text, name, page=_CLOSURE_PAGE)


_WRONG_CALLS = {"missing": missing, "repeated": repeated, "keyword": keyword}


def advise(context: Context, kind: CallFacts, groups: dict[str, str], elsewhere: bool) -> Advice | None:
    """None when the message is not about NKI. `elsewhere` means that its traceback shows no sign of NKI."""
    if kind == "unresolved":
        return unresolved(context, groups["name"])
    if kind == "name":
        owner = qualified(context, groups["class"]) if "class" in groups else groups.get("owner")
        name = normalise(f"{owner}.{groups['name']}" if owner else groups["name"])
        return unknown_name(context, name) if name.startswith(_OUR_PACKAGES) else None
    function = groups.get("function") or groups.get("callee")
    if not function or (found := qualified(context, function, groups["argument"])) is None:
        return None
    # Other libraries have a `load` and a `sum` too.
    ambiguous = function.isalpha() and not found.startswith(f"{_ISA}.")
    if ambiguous and elsewhere:
        return None
    if not context.catalog.get(Symbol, found):
        return unknown_name(context, found)
    advice = _WRONG_CALLS[kind](context, found, groups["argument"])
    return advice._replace(text=f"Assuming that `{function}` is NKI's: {advice.text}") if ambiguous else advice
