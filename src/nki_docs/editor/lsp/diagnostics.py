"""The findings of `check` as diagnostics."""

from collections.abc import Iterator
from copy import copy
from itertools import takewhile

from lsprotocol import types

from nki_docs.editor.lsp.text import Text
from nki_docs.records.findings import Finding, Severity

SOURCE = "nki-docs"
_LEVELS: dict[Severity, types.DiagnosticSeverity] = {
    "error": types.DiagnosticSeverity.Error,
    "warning": types.DiagnosticSeverity.Warning,
    "note": types.DiagnosticSeverity.Hint,
}


def range_of(text: Text, finding: Finding) -> types.Range:
    end = text.position(finding.end_line or finding.line, finding.end_column or finding.column + 1)
    return types.Range(text.position(finding.line, finding.column), end)


def diagnostic(text: Text, finding: Finding) -> types.Diagnostic:
    """The rule's name links to the source."""
    link = next((source.url for source in finding.sources if source.url), None)
    return types.Diagnostic(
        range_of(text, finding),
        finding.message,
        _LEVELS[finding.severity],
        code=finding.rule,
        code_description=types.CodeDescription(link) if link else None,
        source=SOURCE,
        tags=[types.DiagnosticTag.Deprecated] if finding.rule.startswith("deprecated") else None,
    )


def not_checked(text: Text, cause: str, severity: types.DiagnosticSeverity) -> types.Diagnostic:
    """Silence would pass for a clean result."""
    return types.Diagnostic(text.span(0, 0, len(text.line(0))), f"Not checked: {cause}", severity, source=SOURCE)


def carried_over(diagnostics: list[types.Diagnostic], old: Text, new: Text) -> Iterator[types.Diagnostic]:
    """Those above and below the lines that changed, each still on its code."""
    above = _common_start(old.lines, new.lines)
    below = _common_start(old.lines[above:][::-1], new.lines[above:][::-1])
    shift = len(new.lines) - len(old.lines)
    for item in diagnostics:
        start, end = item.range.start, item.range.end
        if end.line < above:
            yield item
        elif start.line >= len(old.lines) - below:
            first, last = (types.Position(place.line + shift, place.character) for place in (start, end))
            moved = copy(item)
            moved.range = types.Range(first, last)
            yield moved


def _common_start(old: list[str], new: list[str]) -> int:
    return sum(1 for _ in takewhile(lambda pair: pair[0] == pair[1], zip(old, new, strict=False)))
