"""The findings of a run: each once, however often its line runs."""

import linecache
import sys
from collections import Counter
from functools import cache

from nki_docs.kernels.dry_run.sites import Position, Site, circumstances, current_site, position_in
from nki_docs.kernels.rules.breach import Breach
from nki_docs.kernels.rules.rulebook import Rulebook
from nki_docs.kernels.static.comments import ignored_rules
from nki_docs.records.findings import Finding, Severity
from nki_docs.records.runs import Gap

_Key = tuple[Site, str, str | None]
_ON_SIZES = ("operand-size", "matmul-size", "over-capacity")


class Journal:
    def __init__(self, rules: Rulebook, ignore: frozenset[str]) -> None:
        self.rules, self._ignore = rules, ignore
        self.gaps: list[Gap] = []
        self._found: dict[_Key, Finding | None] = {}
        self._times: Counter[_Key] = Counter()

    def cited(self, rule: str, symbol: str, problem: str, severity: Severity | None = None) -> Breach:
        """A breach with the advice and the source of its row of facts."""
        found = self.rules.breach(rule, symbol, problem) or Breach(rule, "error", problem, ())
        return found._replace(severity=severity) if severity else found

    def report_here(self, found: Breach) -> bool:
        """At the line that is running. Returns whether it stands as an error."""
        key = (current_site(), found.rule, found.param)
        if key not in self._found and (position := position_in(sys._getframe())):
            return self.report(found, position)
        self._times[key] += 1
        return self._is_error(key)

    def report(self, found: Breach, position: Position, can_ignore: bool = True) -> bool:
        """A fault that ends the run cannot be ignored, as the run would seem to pass."""
        site = position.site
        key = (site, found.rule, found.param)
        self._times[key] += 1
        if self._is_error(key) or (can_ignore and key in self._found):
            return self._is_error(key)
        span = site.span
        comments = _comments(site.path)
        silenced = (comments.get(line, ()) for line in range(span.line, span.end_line + 1))
        if can_ignore and (found.rule in self._ignore or any(found.rule in rules for rules in silenced)):
            self._found[key] = None
            return False
        context = circumstances(position) if found.severity != "note" else []
        message = f"{found.message} ({', '.join(context)})" if context else found.message
        self._found[key] = Finding(
            site.path,
            span.line,
            span.column,
            found.rule,
            found.severity,
            message,
            found.sources,
            end_line=span.end_line,
            end_column=span.end_column,
        )
        return found.severity == "error"

    def _is_error(self, key: _Key) -> bool:
        finding = self._found.get(key)
        return finding is not None and finding.severity == "error"

    @property
    def has_errors(self) -> bool:
        return any(map(self._is_error, self._found))

    @property
    def has_size_error(self) -> bool:
        return any(self._is_error(key) for key in self._found if key[1] in _ON_SIZES)

    def findings(self) -> tuple[Finding, ...]:
        """In the order that they were met, which puts a cause before its effects."""
        distinct: dict[tuple[str, int, str, str, str | None], Finding] = {}
        for key, finding in self._found.items():
            if finding:
                times = self._times[key] if finding.severity == "error" else 1
                message = finding.message + (f" It happens {times} times." if times > 1 else "")
                place = (finding.path, finding.line, finding.severity, *key[1:])
                distinct.setdefault(place, finding._replace(message=message))
        return tuple(distinct.values())

    def forget(self) -> None:
        self.gaps.clear()
        self._found.clear()
        self._times.clear()


@cache
def _comments(path: str) -> dict[int, set[str]]:
    return ignored_rules("".join(linecache.getlines(path)))
