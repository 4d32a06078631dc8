"""Reads one line of a log, with its neighbours, and says which failures start in it."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from nki_docs.logs.lines import JOINT, SPLIT
from nki_docs.logs.patterns import Pattern, Rules, compiled

BEFORE, AFTER = 6, 12  # lines of context
MAX_MESSAGE = 800
_CODE = r"NCC_[A-Z]{3,5}\d{3}(?!\d)|(?<![A-Za-z0-9_])(?:([A-Z]{3,5}|F(?=1[2-5]))\d{3}(?!\w)|NRT_[A-Z_]*[A-Z])"
_QUOTES = str.maketrans("\u2018\u2019\u201c\u201d", "''\"\"", "\ufeff\u200b")
_LOGGED_AS_ERROR = Pattern("logged-as-error", role="follow-on")


class Sighting(NamedTuple):
    """`names` are the groups that the pattern captured. `length` counts the lines of the message."""

    message: str
    code: str | None = None
    pattern: Pattern | None = None
    names: tuple[tuple[str, str], ...] = ()
    length: int = 1
    elsewhere: bool = False  # under a traceback that shows no sign of Neuron


class _Line(NamedTuple):
    wrapper: str
    text: str
    indented: bool
    width: int


@lru_cache(maxsize=64)
def _parsed(raw: bytes, joint: bytes, wrapper: str) -> _Line:
    text = raw.replace(JOINT, joint).replace(SPLIT, b"").decode(errors="ignore")
    text = text if text.isascii() else text.translate(_QUOTES)
    start = 0
    while start < 300 and (found := compiled(wrapper).match(text, start)):
        start = found.end()
    body = text[start:]
    return _Line(text[:start], " ".join(body.split()), body.startswith(("  ", "\t")), len(text))


def sightings(rules: Rules, lines: Sequence[bytes], index: int) -> list[Sighting]:
    """A wrap may have fallen within a word or between two, so the reading that finds more wins."""
    joints = (b"", b" ") if JOINT in lines[index] else (b"",)
    readings = [list(_Reading(rules, lines, index, joint).sightings()) for joint in joints]
    return max(readings, key=lambda found: sum(not item.pattern or item.pattern.role == "cause" for item in found))


def matching(rules: Rules, message: str) -> Iterator[Pattern]:
    """The causes that a message shows, whatever its code."""
    for pattern, _ in rules.cued(message):
        telling = pattern.role == "cause" or (pattern.role == "unknown" and pattern.explain)
        if telling and "(?P<status>" not in pattern.match and compiled(pattern.match).search(message):
            yield pattern


class _Reading:
    def __init__(self, rules: Rules, lines: Sequence[bytes], index: int, joint: bytes) -> None:
        self.rules, self.layout, self.lines, self.index, self.joint = rules, rules.layout, lines, index, joint
        self.text = self.line(0).text

    def line(self, offset: int) -> _Line:
        place = self.index + offset
        return _parsed(self.lines[place] if 0 <= place < len(self.lines) else b"", self.joint, self.layout.wrapper)

    def sightings(self) -> Iterator[Sighting]:
        if compiled(self.layout.source_line).match(self.text):
            return
        coded = list(self.codes())
        yield from coded
        for pattern, cue in self.rules.cued(self.text):
            if coded and pattern.role != "remark":
                return
            found = list(self.matches(pattern, cue))
            yield from found
            if found and pattern.role != "remark":
                return
        if not coded and "ERROR" in self.line(0).wrapper and self.text:
            yield Sighting(self.text[:MAX_MESSAGE], pattern=_LOGGED_AS_ERROR)

    def level(self, end: int) -> str | None:
        levels = [found.lastgroup for found in compiled(self.layout.level).finditer(self.text, max(0, end - 600), end)]
        return levels[-1] if levels else None

    def codes(self) -> Iterator[Sighting]:
        found = [item for item in compiled(_CODE).finditer(self.text) if self.is_code(item)]
        for item, following in zip(found, [*found[1:], None], strict=False):
            if item[0].startswith("NRT_"):
                start, end = self.start(item.start()), len(self.text)
            else:
                start = item.start() - (self.text[item.start() - 1 : item.start()] == "[")
                end = following.start() if following else len(self.text)
            text = self.text[start:end].rstrip("[ ")
            message, length = self.completed(text) if end == len(self.text) else (self.trimmed(text), 1)
            yield Sighting(message, item[0], length=length)

    def is_code(self, found: re.Match[str]) -> bool:
        text, letters, level = self.text, found[1], self.level(found.start())
        bracketed = text[found.start() - 1 : found.start()] == "[" and text[found.end() : found.end() + 1] == "]"
        # Wrappers pass on the compiler's errors at any level of their own.
        if level == "warning" or (level == "info" and not bracketed):
            return False
        if found[0].startswith("NRT_"):
            return bool(self.rules.statuses.get(found[0])) or text.endswith("Failure: ", 0, found.start())
        if letters == "F":
            return bracketed or "neuron" in text.lower()
        if letters is None or self.rules.codes.in_family(letters):
            return True
        return bracketed and letters not in self.rules.codes.decoys and level != "info"

    def matches(self, pattern: Pattern, cue: str) -> Iterator[Sighting]:
        if pattern.within and not compiled(pattern.within).search(self.text):
            return
        for text, first, last in self.windows(pattern):
            found = False
            for item in compiled(pattern.match).finditer(text):
                # A match across lines belongs to the line that has its cue.
                within = text[max(item.start(), first) : min(item.end(), last)].lower()
                if (text is self.text or cue in within) and self.counts(pattern, max(0, item.start() - first)):
                    start = first + self.start(item.start() - first, pattern) if item.start() >= first else item.start()
                    yield from self.sighting(pattern, item, text[start : max(last, item.end())], item.end() > last)
                    found = True
                    if not item.groupdict():
                        return
            if found:
                return

    def windows(self, pattern: Pattern) -> Iterator[tuple[str, int, int]]:
        """The line alone, then among its neighbours in case the message was wrapped, with its place there."""
        yield self.text, 0, len(self.text)
        if pattern.role == "cause" or pattern.role == "remark":
            before = " ".join(self.line(offset).text for offset in (-2, -1))[-200:] + " "
            after = " ".join(self.line(offset).text for offset in (1, 2))[:200]
            yield f"{before}{self.text} {after}", len(before), len(before) + len(self.text)

    def counts(self, pattern: Pattern, start: int) -> bool:
        level = self.level(start + 1 if pattern.role == "cause" else start)
        if pattern.fragment and pattern.fragment.count(" ") < 2:  # a word or two may well be harmless
            return level == "error" or (level is None and "error" in self.text.lower())
        if level == "info":
            return pattern.role == "remark" or (pattern.role == "unknown" and "Error:" in self.text)
        return level != "warning" or pattern.role == "remark"

    def sighting(self, pattern: Pattern, found: re.Match[str], text: str, whole: bool) -> Iterator[Sighting]:
        names = {name: value[:120] for name, value in found.groupdict().items() if value}
        code = None
        if "status" in names:
            if not (number := int(names["status"])):
                return
            code = next((name for name, value in self.rules.statuses.items() if value == number), None)
        message, length = (self.trimmed(text), 1) if whole else self.completed(text)
        near = " ".join(self.line(offset).text for offset in range(-BEFORE, 1)) if pattern.role != "noise" else text
        if pattern.role != "noise" or re.search("[A-Za-z]{3}", message):
            elsewhere = 'File "' in near and not compiled(self.layout.neuron).search(near)
            yield Sighting(message, code, pattern, tuple(names.items()), length, elsewhere)

    def start(self, before: int, pattern: Pattern | None = None) -> int:
        """Where the message starts: after the logger's own text, and not far ahead of what matched."""
        limit = len(self.text) if pattern and pattern.role in ("noise", "unknown") else before
        heads = [found.end() for found in compiled(self.layout.head).finditer(self.text) if found.end() <= limit]
        start = max(heads, default=0)
        return start if before - start < 200 else before

    def trimmed(self, text: str) -> str:
        text = compiled(self.layout.boilerplate).split(text)[0].strip()
        return text if len(text) <= MAX_MESSAGE else text[:MAX_MESSAGE] + "..."

    def completed(self, text: str) -> tuple[str, int]:
        """A message with the lines that it runs on to, and their number."""
        boilerplate = compiled(self.layout.boilerplate)
        rest = []
        for offset in range(1, AFTER):
            line = self.line(offset)
            if not line.text or compiled(self.layout.opening).match(line.text) or compiled(_CODE).search(line.text):
                break
            if "Error: " in line.text:
                break
            rest.append(line)
        closed = any(boilerplate.search(line.text) for line in rest)
        parts, last = [text], self.line(0)
        for line in rest:
            # Lines of about one length were wrapped there, and a last short one ends their sentence.
            filled = last.width >= 60 and (
                abs(line.width - last.width) < 16 or (len(parts) > 1 and line.width < last.width)
            )
            runs_on = compiled(self.layout.unfinished).search(parts[-1][-8:]) or (line.indented and len(parts) < 8)
            repeats = line.text[:8] == last.text[:8] and not closed
            if (
                boilerplate.search(parts[-1])
                or repeats
                or not (closed or runs_on or (filled and parts[-1][-1:] != "."))
            ):
                break
            parts.append(line.text)
            last = line
        return self.trimmed("\n".join(parts)), len(parts)
