"""One line of a log among its neighbours: its level, and where a message in it starts and ends."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from typing import Literal, NamedTuple, cast

from nki_docs.logs.layout import Layout, compiled
from nki_docs.logs.reading.marks import JOINT, SPLIT

BEFORE, AFTER = 40, 12  # lines of context
MAX_MESSAGE = 800
# The first group has the letters of a compiler code that lacks its prefix.
CODE = r"NCC_[A-Z]{3,5}\d{3}(?!\d)|(?<![A-Za-z0-9_])(?:([A-Z]{3,5}|F(?=1[2-5]))\d{3}(?!\w)|NRT_[A-Z_]*[A-Z])"
_QUOTES = str.maketrans("\u2018\u2019\u201c\u201d", "''\"\"", "\ufeff\u200b")
Level = Literal["error", "warning", "info"]


class Line(NamedTuple):
    """`prefix` is what a launcher put before it. `text` is the rest, with each run of white space as one space."""

    prefix: str
    text: str
    indented: bool
    width: int


@lru_cache(maxsize=128)
def parsed(raw: bytes, joint: bytes, prefix: str) -> Line:
    """`joint` is what stands where a terminal wrapped the line."""
    text = raw.replace(JOINT, joint).replace(SPLIT, b"").decode(errors="ignore")
    if not text.isascii():
        text = text.translate(_QUOTES)
    start = 0
    while start < 300 and (found := compiled(prefix).match(text, start)):
        start = found.end()
    body = text[start:]
    return Line(text[:start], " ".join(body.split()), body.startswith(("  ", "\t")), len(text))


class Excerpt:
    """The line at `index`, whose text is `text`. Offsets count lines from it."""

    def __init__(self, layout: Layout, lines: Sequence[bytes], index: int, joint: bytes = b"") -> None:
        self.layout, self._lines, self._index, self._joint = layout, lines, index, joint
        self.text = self.line(0).text

    def line(self, offset: int) -> Line:
        """An empty one beyond either end."""
        index = self._index + offset
        return parsed(self._lines[index] if 0 <= index < len(self._lines) else b"", self._joint, self.layout.prefix)

    def joined(self, first: int, last: int) -> str:
        """Those lines as one."""
        return " ".join([self.line(offset).text for offset in range(first, last + 1)])

    @cached_property
    def neighbours(self) -> tuple[str, str]:
        """As much of the text before and after as a wrapped message may run over."""
        return self.joined(-2, -1)[-200:], self.joined(1, 2)[:200]

    def level_at(self, column: int) -> Level | None:
        """The last level that the line names before that column. An error that a warning quotes sets none."""
        level, has_failed = None, False
        for found in compiled(self.layout.level).finditer(self.text, max(0, column - 600), column):
            is_quoted = level == "warning" and not has_failed and found[0].endswith(":")
            if not is_quoted:
                level = found.lastgroup
                has_failed |= level == "error"
        return cast("Level | None", level)

    def message_start(self, match: int, limit: int) -> int:
        """After the last of the logger's own text that ends by `limit`, yet not far ahead of what matched."""
        heads = [found.end() for found in compiled(self.layout.head).finditer(self.text) if found.end() <= limit]
        start = max(heads, default=0)
        return start if match - start < 200 else match

    def trimmed(self, text: str) -> str:
        """Without the plea to open a ticket, and not too long."""
        text = compiled(self.layout.boilerplate).split(text)[0].strip()
        return text if len(text) <= MAX_MESSAGE else text[:MAX_MESSAGE] + "..."

    def completed(self, text: str) -> tuple[str, int]:
        """A message that ends this line, with the lines that it runs on to, and their number."""
        boilerplate = compiled(self.layout.boilerplate)
        following = self._until_next_entry()
        ends_later = any(boilerplate.search(line.text) for line in following)
        parts, previous = [text], self.line(0)
        for line in following:
            if boilerplate.search(parts[-1]) or not (ends_later or self._runs_on(parts, previous, line)):
                break
            parts.append(line.text)
            previous = line
        return self.trimmed("\n".join(parts)), len(parts)

    def _until_next_entry(self) -> list[Line]:
        lines = []
        for line in map(self.line, range(1, AFTER)):
            opens = compiled(self.layout.opening).match(line.text) or compiled(CODE).search(line.text)
            if not line.text or opens or "Error: " in line.text:
                break
            lines.append(line)
        return lines

    def _runs_on(self, parts: list[str], previous: Line, line: Line) -> bool:
        if line.text[:8] == previous.text[:8]:  # a repeat
            return False
        if compiled(self.layout.continuation).match(line.text):
            return True
        if compiled(self.layout.unfinished).search(parts[-1][-8:]) or (line.indented and len(parts) < 8):
            return True
        # Lines of about one length were wrapped there, and a last short one ends their sentence.
        as_long = abs(line.width - previous.width) < 16
        is_last = len(parts) > 1 and line.width < previous.width
        return previous.width >= 60 and (as_long or is_last) and not parts[-1].endswith(".")
