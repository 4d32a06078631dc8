"""Keeps a user's text as text."""

import re

# Control characters but tab and newline, and the marks that reorder text on screen.
_UNPRINTABLE = dict.fromkeys(
    [*range(9), *range(11, 32), *range(127, 160), *range(0x202A, 0x202F), *range(0x2066, 0x206A)], "?"
)


def printable(text: str) -> str:
    """No escape sequence survives to reach a terminal."""
    return text.translate(_UNPRINTABLE)


def one_line(text: str) -> str:
    return printable(" ".join(text.split()))


def code_span(text: str, limit: int = 200) -> str:
    """Inline code that no backtick in the text can end."""
    text = one_line(text if len(text) <= limit else text[:limit] + "...")
    ticks = "`" * (1 + max(map(len, re.findall("`+", text)), default=0))
    return f"`{text}`" if len(ticks) == 1 else f"{ticks} {text} {ticks}"
