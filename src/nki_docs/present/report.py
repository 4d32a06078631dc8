"""The findings of `check` as text, and as GitHub annotations."""

import re
from collections import Counter

from nki_docs.present.text import one_line, printable
from nki_docs.records.findings import Example, Finding, Fixed, Report, Safety, Severity

_GITHUB_LEVELS: dict[Severity, str] = {"error": "error", "warning": "warning", "note": "notice"}


def report_text(report: Report) -> str:
    lines = []
    shown: set[Example] = set()
    for finding in report.findings:
        cell = f":cell {finding.cell}" if finding.cell else ""
        place = f"{_path(finding.path)}{cell}:{finding.line}:{finding.column}"
        lines.append(f"{place}: {finding.severity}[{finding.rule}] {one_line(finding.message)}")
        lines += [f"    {source.url}" for source in finding.sources[:1]]
        if finding.example and finding.example not in shown:
            shown.add(finding.example)
            lines += _example(finding.example)
    lines += [f"{_path(path)}: not checked: {one_line(cause)}" for path, cause in report.unreadable]
    return "\n".join([*lines, "", _summary(report)] if lines else [_summary(report)])


def _example(example: Example) -> list[str]:
    before, after = (text.split("\n") for text in example)
    return ["    For example:", *(f"    - {line}" for line in before), *(f"    + {line}" for line in after)]


def fixable_summary(report: Report) -> str:
    """Empty if nothing has a fix."""
    counts = Counter(finding.safety for finding in report.findings)
    options: tuple[tuple[Safety, str], ...] = (("safe", "`--fix`"), ("unsafe", "`--fix --unsafe-fixes`"))
    parts = [f"{_count(counts[safety], 'finding')} with {option}" for safety, option in options if counts[safety]]
    return f"Fixable: {', '.join(parts)}. `--diff` shows the edits." if parts else ""


def fixed_summary(fixed: Fixed, is_written: bool) -> str:
    lines = [f"{_path(path)}: not fixed: {one_line(cause)}" for path, cause in fixed.failures]
    if fixed.files:
        verb = "Fixed" if is_written else "Would fix"
        lines.append(f"{verb} {_count(fixed.resolved, 'finding')} in {_count(len(fixed.files), 'file')}.")
    return "\n".join(lines) or "Nothing was changed."


def fixes_markdown(fixed: Fixed, is_whole: bool) -> str:
    """The fixed code of one text, or only its diff."""
    if not fixed.files:
        return "Nothing here has an automatic fix."
    text = str(fixed.source) if is_whole else fixed.files[0].diff
    fence = "`" * max(3, *(len(run) + 1 for run in re.findall("`*", text)))
    lead = "The fixed code, which the findings above are about" if is_whole else "These edits fix what can be fixed"
    return f"{lead}. Read it, then dry-run it:\n\n{fence}{'python' if is_whole else 'diff'}\n{text.rstrip()}\n{fence}"


def report_github(report: Report) -> str:
    lines = [_annotation(finding) for finding in report.findings]
    lines += [_command("error", {"file": path, "title": "Not checked"}, cause) for path, cause in report.unreadable]
    return "\n".join([*lines, _summary(report)])


def _path(path: str) -> str:
    return printable(path).replace("\n", "?")


def _count(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def _summary(report: Report) -> str:
    counts = Counter(finding.severity for finding in report.findings)
    found = ", ".join(_count(counts[level], level) for level in _GITHUB_LEVELS if counts[level]) or "no findings"
    target = f" on {report.target}" if report.target else ""
    checked = f"{_count(report.calls, 'call')} in {_count(report.files, 'file')}"
    lines = [f"Checked {checked} for SDK {report.sdk}{target}: {found}."]
    gaps = (
        (report.unreadable, f"{_count(len(report.unreadable), 'input')} that could not be read"),
        (report.unbound_calls, f"{_count(report.unbound_calls, 'call')} with unpacked arguments or no known signature"),
        (report.unknown_shapes, f"{_count(report.unknown_shapes, 'shape')} that did not fold to constants"),
        (not report.target, "what the chip supports (give --target)"),
    )
    if unchecked := [text for applies, text in gaps if applies]:
        lines.append(f"Not checked: {'; '.join(unchecked)}.")
    hint = " `nki-docs show RULE` explains a rule." if report.findings else ""
    return "\n".join([*lines, f"A clean result does not mean that a kernel compiles.{hint}"])


def _annotation(finding: Finding) -> str:
    message = "\n".join([finding.message, *(source.url for source in finding.sources[:1])])
    properties = {"file": finding.path, "line": str(finding.line), "col": str(finding.column), "title": finding.rule}
    if finding.cell:  # GitHub would count the line within the notebook's JSON
        del properties["line"], properties["col"]
        message = f"Cell {finding.cell}, line {finding.line}: {message}"
    return _command(_GITHUB_LEVELS[finding.severity], properties, message)


def _command(level: str, properties: dict[str, str], message: str) -> str:
    fields = (f"{key}={_escaped(value).replace(':', '%3A').replace(',', '%2C')}" for key, value in properties.items())
    return f"::{level} {','.join(fields)}::{_escaped(message)}"


def _escaped(text: str) -> str:
    return printable(text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A"))
