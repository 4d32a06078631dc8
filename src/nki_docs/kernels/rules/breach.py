"""What a rule returns."""

from typing import NamedTuple

from nki_docs.kernels.rules.table import RULES
from nki_docs.records.findings import Severity
from nki_docs.records.stored import Constraint, Source


class Breach(NamedTuple):
    """A broken rule, with no place in a file yet. `param` is the argument to blame, if it is one alone."""

    rule: str
    severity: Severity
    message: str
    sources: tuple[Source, ...]
    param: str | None = None
    if_guarded: Severity | None = None  # other chips accept it, so this is its level where the target may not get


def breach(
    rule: str, message: str, *sources: Source, param: str | None = None, severity: Severity | None = None
) -> Breach:
    """At the level of the table of rules, unless `severity` lowers it."""
    return Breach(rule, severity or RULES[rule].severity, message.strip(), sources, param)


def breach_of(row: Constraint, problem: str, param: str | None = None) -> Breach:
    """The row gives the rule, the fix and the source."""
    message = " ".join(filter(None, (problem, row.advice, row.doubt)))
    return breach(row.rule or "", message, row.source, param=param, severity=doubted(row))


def doubted(row: Constraint) -> Severity | None:
    """The level that a row lowers its rule to, if any."""
    if row.harmless:
        return "note"
    return "warning" if row.doubt else None
