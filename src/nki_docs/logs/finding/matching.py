"""Reads one line of a log closely, and says which failures start in it."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from nki_docs.logs.finding.excerpt import CODE, MAX_MESSAGE, Excerpt
from nki_docs.logs.finding.sightings import Sighting
from nki_docs.logs.finding.tracebacks import failing_call, frames_of
from nki_docs.logs.layout import compiled
from nki_docs.logs.patterns import LogFacts, Pattern
from nki_docs.logs.reading.marks import JOINT
from nki_docs.records.names import is_runtime_status

_LOGGED_AS_ERROR = Pattern("logged-as-error", role="follow-on")
_ASIDES = ("warning", "remark")  # roles that share a line with a failure


class _Window(NamedTuple):
    """A text to search, in which the line itself runs from `start` to `end`."""

    text: str
    start: int
    end: int


def sightings(facts: LogFacts, lines: Sequence[bytes], index: int) -> list[Sighting]:
    """A wrap may have fallen within a word or between two, so the reading that finds more causes wins."""
    joints = (b"", b" ") if JOINT in lines[index] else (b"",)
    readings = [list(_in_line(facts, Excerpt(facts.layout, lines, index, joint))) for joint in joints]
    return max(readings, key=lambda found: sum(not item.pattern or item.pattern.role == "cause" for item in found))


def patterns_in(facts: LogFacts, message: str) -> Iterator[tuple[Pattern, dict[str, str]]]:
    """The causes that a message shows, whatever its code, each with what it captured."""
    text = " ".join(message.split())
    for pattern, _ in facts.cued(text):
        explains = pattern.role == "cause" or (pattern.role == "unknown" and pattern.explain)
        if not explains or pattern.reads_status or pattern.under_call:
            continue
        if found := compiled(pattern.match).search(text):
            yield pattern, _groups(found)


def _groups(found: re.Match[str]) -> dict[str, str]:
    return {name: value[:120] for name, value in found.groupdict().items() if value}


def _in_line(facts: LogFacts, excerpt: Excerpt) -> Iterator[Sighting]:
    if compiled(facts.layout.source_line).match(excerpt.text):
        return
    coded = list(_codes(facts, excerpt))
    yield from coded
    for pattern, cue in facts.cued(excerpt.text):
        if coded and pattern.role not in _ASIDES:
            return
        found = _matches(facts, excerpt, pattern, cue)
        yield from found
        if found and pattern.role not in _ASIDES:
            return
    if not coded and excerpt.text and "ERROR" in excerpt.line(0).prefix:
        yield Sighting(excerpt.text[:MAX_MESSAGE], pattern=_LOGGED_AS_ERROR)


def _codes(facts: LogFacts, excerpt: Excerpt) -> Iterator[Sighting]:
    text = excerpt.text
    codes = [found for found in compiled(CODE).finditer(text) if _is_code(facts, excerpt, found)]
    ends = [found.start() for found in codes[1:]] + [len(text)]
    for code, end in zip(codes, ends, strict=False):
        if is_runtime_status(code[0]) or (len(codes) == 1 and _ends_its_message(facts, text, code)):
            start, end = excerpt.message_start(code.start(), code.start()), len(text)
        elif text.endswith("[", 0, code.start()):
            start = code.start() - 1
        else:
            start = code.start()
        said = text[start:end].rstrip("[ ")
        message, length = excerpt.completed(said) if end == len(text) else (excerpt.trimmed(said), 1)
        yield Sighting(message, code[0], length=length)


def _ends_its_message(facts: LogFacts, text: str, code: re.Match[str]) -> bool:
    """A code mostly opens its message, but some passes put it last."""
    return text[code.end() :] in ("", "]") and any(patterns_in(facts, text[: code.start()]))


def _is_code(facts: LogFacts, excerpt: Excerpt, found: re.Match[str]) -> bool:
    text, letters, level = excerpt.text, found[1], excerpt.level_at(found.start())
    bracketed = text.endswith("[", 0, found.start()) and text.startswith("]", found.end())
    # Wrappers pass on the compiler's errors at any level of their own.
    if level == "warning" or (level == "info" and not bracketed):
        return False
    if is_runtime_status(found[0]):
        return bool(facts.statuses.get(found[0])) or text.endswith("Failure: ", 0, found.start())
    if letters == "F":
        return bracketed or "neuron" in text.lower()
    if letters is None or facts.codes.in_family(letters):
        return True
    return bracketed and letters not in facts.codes.decoys and level != "info"


def _matches(facts: LogFacts, excerpt: Excerpt, pattern: Pattern, cue: str) -> list[Sighting]:
    if pattern.within and not compiled(pattern.within).search(excerpt.text):
        return []
    for window in _windows(excerpt, pattern):
        matches = []
        for found in compiled(pattern.match).finditer(window.text):
            # A match across lines belongs to the line that has its cue.
            own_part = window.text[max(found.start(), window.start) : min(found.end(), window.end)]
            is_ours = window.text is excerpt.text or cue in own_part.lower()
            if is_ours and _counts(excerpt, pattern, max(0, found.start() - window.start)):
                matches.append(found)
                if not found.groupdict():  # further matches could add nothing
                    break
        if matches:
            return [item for found in matches if (item := _sighting(facts, excerpt, pattern, window, found))]
    return []


def _windows(excerpt: Excerpt, pattern: Pattern) -> Iterator[_Window]:
    """The line alone, then among its neighbours in case the message was wrapped."""
    text = excerpt.text
    yield _Window(text, 0, len(text))
    if pattern.role == "cause" or pattern.role in _ASIDES:
        before, after = excerpt.neighbours
        yield _Window(f"{before} {text} {after}", len(before) + 1, len(before) + 1 + len(text))


def _counts(excerpt: Excerpt, pattern: Pattern, column: int) -> bool:
    """Whether a match at that column is a failure, given the line's level and traceback."""
    if pattern.role in _ASIDES:
        return True
    if pattern.under_call and not failing_call(frames_of(excerpt, 1)):
        return False
    level = excerpt.level_at(column + 1 if pattern.role == "cause" else column)
    if pattern.fragment and pattern.fragment.count(" ") < 2:  # a word or two may well be harmless
        return level == "error" or (level is None and "error" in excerpt.text.lower())
    if level == "info":
        return pattern.role == "unknown" and "Error:" in excerpt.text
    return level != "warning"


def _sighting(
    facts: LogFacts, excerpt: Excerpt, pattern: Pattern, window: _Window, found: re.Match[str]
) -> Sighting | None:
    groups, code = _groups(found), None
    if "status" in groups:
        if not (number := int(groups["status"])):
            return None
        code = facts.status_named(number)
    message, length = _message(excerpt, pattern, window, found)
    if pattern.role == "noise":
        return Sighting(message, code, pattern, (), length) if re.search("[A-Za-z]{3}", message) else None
    near = excerpt.joined(-6, 0)
    elsewhere = 'File "' in near and not compiled(facts.layout.neuron).search(near)
    return Sighting(message, code, pattern, tuple(groups.items()), length, elsewhere)


def _message(excerpt: Excerpt, pattern: Pattern, window: _Window, found: re.Match[str]) -> tuple[str, int]:
    start = found.start()
    if start >= window.start:
        column = start - window.start
        # What marks an unknown failure may be the logger's own text, with the message after it.
        limit = len(excerpt.text) if pattern.role in ("noise", "unknown") else column
        start = window.start + excerpt.message_start(column, limit)
    if found.end() > window.end:
        return excerpt.trimmed(window.text[start : found.end()]), 1
    return excerpt.completed(window.text[start : window.end])
