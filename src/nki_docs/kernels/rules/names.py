"""Rules on the use of a name: removed, deprecated or unknown."""

from collections.abc import Iterator

from nki_docs.answers.facts import release_ranges
from nki_docs.kernels.rules.api import Api
from nki_docs.kernels.rules.breach import Breach, breach
from nki_docs.kernels.rules.operands import NEW
from nki_docs.kernels.rules.table import closest
from nki_docs.records.names import MODULE_ALIASES, abbreviated
from nki_docs.records.stored import Lifecycle


def name_breaches(api: Api, name: str) -> Iterator[Breach]:
    status = api.status(name)
    if status.missing:
        yield _unknown(api, status.name)
    for row in status.rows:
        if row.status == "removed":
            yield removal(row)
            return
        yield from event_breaches(f"`{abbreviated(row.symbol)}`", row)


def removal(row: Lifecycle) -> Breach:
    message = f"`{abbreviated(row.symbol)}` was removed in SDK {row.since}. {row.advice}"
    return breach("removed-symbol", message, row.source)


def uncallable(row: Lifecycle, sdk: str) -> Breach:
    message = f"`{abbreviated(row.symbol)}` names an operator in SDK {sdk}, and cannot be called. {row.advice}"
    return breach("not-callable", message, row.source)


def event_breaches(subject: str, row: Lifecycle) -> Iterator[Breach]:
    """A deprecation or a known issue, of a symbol or a parameter."""
    if row.status == "known_issue":
        yield breach("known-issue", f"{subject} has a known issue. {row.advice}", row.source, param=row.param)
    elif row.status == "deprecated":
        message = f"{subject} is deprecated since SDK {row.since}. {row.advice}"
        yield breach("deprecated-alias" if row.harmless else "deprecated", message, row.source, param=row.param)


def _unknown(api: Api, name: str) -> Breach:
    message = f"`{abbreviated(name)}` is not in the reference of SDK {api.sdk}."
    earlier, later = api.history(name)
    if known := [*earlier, *later]:
        ranges = release_ranges(api.catalog, (symbol.sdk for symbol in known))
        nearest = later[0] if later else earlier[-1]
        return breach("unknown-name", f"{message} It is documented in SDK {ranges}.", nearest.source)
    owner, _, member = name.rpartition(".")
    elsewhere = (f"{module}.{member}" for module in (*MODULE_ALIASES.values(), NEW))
    meant = next((other for other in elsewhere if other in api.symbols), None)
    if not meant and (near := closest(member, api.members[owner])):
        meant = f"{owner}.{near}"
    if not meant:
        return breach("unknown-name", message)
    return breach("unknown-name", f"{message} Did you mean `{abbreviated(meant)}`?", api.symbols[meant].source)
