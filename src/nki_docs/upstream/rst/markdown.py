"""Writes pieces of Markdown."""

import re
import textwrap
from collections.abc import Iterable

# Only what would be taken for markup, since most readers see the Markdown itself.
_MARKUP = re.compile(
    r"`|(?<=\S)\*|\*(?=\S)|(?<!\w)_(?=\S)|<(?=[A-Za-z/!?])|\\(?=[^\w\s]|$)|(?<=\])\(|&(?=#?\w+;)|~(?=~)"
)
_BLOCK_START = re.compile(r"^(\d*)((?<=\d)[.)](?= |$)|(?<!\d)(?:#(?=#* )|>|[-+*](?= |$)|-(?=-+$)))")
_YES, _NO = "\u2705\u2713\u2714\U0001f7e2", "\u274c\u2717\u2718\U0001f534"  # ticks and green; crosses and red
_MARK = re.compile(rf"([{_YES}{_NO}])\ufe0f?( (?=(?:not |un)?supported|yes\b|no\b))?", re.IGNORECASE)


def escape(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", text)


def paragraph(text: str) -> str:
    return _BLOCK_START.sub(r"\1\\\2", text.strip())


def _ticks(text: str, least: int) -> str:
    return "`" * max([least, *(len(run) + 1 for run in re.findall("`+", text))])


def code(text: str) -> str:
    text = text.replace("\n", " ").strip()
    ticks, space = _ticks(text, 1), " " * ("`" in text)
    return f"{ticks}{space}{text}{space}{ticks}" if text else ""


def fence(text: str, language: str = "") -> str:
    text = textwrap.dedent(text).strip("\n")
    ticks = _ticks(text, 3)
    return f"{ticks}{language if re.fullmatch(r'[A-Za-z0-9+-]+', language) else ''}\n{text}\n{ticks}" if text else ""


def bold(text: str) -> str:
    return f"**{text.replace('**', '').strip()}**" if text.strip() else ""


def link(text: str, address: str | None) -> str:
    if not address:
        return text
    return f"[{text}]({address.replace(' ', '%20').replace('(', '%28').replace(')', '%29')})"


def blocks(parts: Iterable[str]) -> str:
    return "\n\n".join(part for part in parts if part)


def labelled(label: str, body: str) -> str:
    """The label shares a line with the body if that opens with a paragraph."""
    opens_block = re.match(r"```|[-*] |\d+\. |[|>]", body)
    return blocks([label, body]) if opens_block else f"{label} {body}".strip()


def items(bodies: Iterable[str], first: int | None = None) -> str:
    """A list, numbered from `first` if that is given."""
    rows = []
    for index, body in enumerate(bodies):
        marker = "- " if first is None else f"{first + index}. "
        rows.append((marker + textwrap.indent(body, " " * len(marker)).lstrip(" ")).rstrip())
    return ("\n\n" if any("\n\n" in row for row in rows) else "\n").join(rows)


def quote(text: str) -> str:
    return "\n".join(f"> {line}".rstrip() for line in text.split("\n")) if text else ""


def marks_as_words(row: str) -> str:
    """The ticks and crosses of a support table, which search cannot see. One that is spelt out beside it just goes."""

    def words(found: re.Match[str]) -> str:
        if found[2]:
            return ""
        return "supported" if found[1] in _YES else "not supported"

    return _MARK.sub(words, row)


def table(header: list[str], rows: list[list[str]]) -> str:
    """Rows may be ragged. A cell cannot hold code or a table, so such a table becomes a list of its rows."""
    width = max(map(len, [header, *rows]))
    header, *rows = ([*map(marks_as_words, row)] + [""] * (width - len(row)) for row in [header, *rows])
    if any(re.search(r"^[ >]*(?:```|\|)", cell, re.MULTILINE) for row in rows for cell in row):
        labels = [bold(f"{name}:") if name else "" for name in header]
        return items(blocks(map(labelled, labels, row)) for row in rows)

    def line(row: list[str]) -> str:
        return "| " + " | ".join(re.sub(r"\s*\n\s*", "<br>", cell).replace("|", "\\|") for cell in row) + " |"

    return "\n".join([line(header), "|" + "---|" * width, *map(line, rows)]) if width else ""
