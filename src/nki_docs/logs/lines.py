"""Cuts a log into lines as its program wrote them, undoing what terminals and serialisers did since.

Two marks keep the numbering of the file: a line that ends with SPLIT shares its number with the next, and
each JOINT within a line stands for a line break that a terminal added. All work is on whole blocks of bytes,
because a Python loop over every line would be too slow.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator

SPLIT, JOINT = b"\x1e", b"\x1f"
MAX_LINE = 2000
_BREAK = SPLIT + b"\n"
_CONTROLS = bytes([*range(9), 11, 12, *range(14, 32), 127])
_ESCAPE_SEQUENCE = rb"\x1b(?:\[[0-?]{0,40}[ -/]?[@-~]|\][^\x07\x1b\n]{0,400}(?:\x07|\x1b\\)|[(#][0-9A-Z])"
_SPELLED_ESCAPES = (rb"\u001b[", rb"\u001B[", rb"\x1b[", rb"\033[", b"#033[", b"^[[")
_QUOTING = ((rb"\r\n", _BREAK), (rb"\n", _BREAK), (rb"\t", b" "), (rb"\"", b'"'), (rb"\'", b"'"))
_NEW_ENTRY = (
    rb"[^a-z\n]{0,48}(?:ERROR|WARN|INFO|USER)|\d{4}-\w+-\d\d[ T]|\[rank|Traceback|.{0,24}\wError: |\[?N(?:CC|RT)_"
)
_SPLIT_CODE = rb"(?:\[|NCC_|\[?NC?C?_?)[A-Z]{0,5}\d{0,2}"
_TERMINAL_WIDTHS = (40, 60, 72, 80, 100, 120, 132)


def line_blocks(chunks: Iterable[bytes]) -> Iterator[list[bytes]]:
    for block in _whole_lines(chunks):
        block = _unquoted(_unwrapped(_plain(block)))
        lines = block.removesuffix(b"\n").split(b"\n")
        if not block.endswith(b"\n"):
            lines[-1] += SPLIT
        if _may_have_long_line(block):
            lines = [piece for line in lines for piece in _pieces(line)]
        yield lines


def _may_have_long_line(block: bytes) -> bool:
    step = MAX_LINE // 2
    return any(block.find(b"\n", start, start + step) < 0 for start in range(0, len(block) - step, step))


def _whole_lines(chunks: Iterable[bytes]) -> Iterator[bytes]:
    held = b""
    for chunk in chunks:
        if len(held) > 8 * MAX_LINE:
            cut = _last_boundary(held)
            yield held[:cut]
            held = held[cut:]
        held += chunk.replace(b"\0", b"")
    if held:
        yield held


def _last_boundary(text: bytes) -> int:
    """After a line that is too short to have been wrapped, or failing that, between words."""
    *lines, rest = text[-4 * MAX_LINE :].split(b"\n")
    if not lines:
        return _word_boundary(text, len(text))
    longest = max(map(len, lines))
    kept = next((count for count, line in enumerate(reversed(lines[1:])) if len(line) < longest), 0)
    return len(text) - len(rest) - sum(len(line) + 1 for line in lines[len(lines) - kept :])


def _word_boundary(text: bytes, end: int) -> int:
    start = end - MAX_LINE // 2
    return next((place for mark in (b" ", b"[", b".") if (place := text.rfind(mark, start, end)) > 0), end - 32)


def _plain(block: bytes) -> bytes:
    if b"\x1b" in block:
        # A log repeats a few colours, and replacing those is several times as fast as the expression.
        for colour in list(dict.fromkeys(re.findall(rb"\x1b\[[0-9;]{0,40}m", block[:MAX_LINE])))[:4]:
            block = block.replace(colour, b"")
        block = re.sub(_ESCAPE_SEQUENCE, b"", block)
    block = block.translate(None, _CONTROLS)
    if b"\r" in block:
        block = block.replace(b"\r\n", b"\n").replace(b"\r\n", b"\n")
        # Among other line ends, a lone return redraws a progress bar.
        block = block.replace(b"\r", _BREAK if b"\n" in block else b"\n")
    return block


def _wrap_width(block: bytes) -> int | None:
    """A terminal breaks lines at one width, even within a word, so no line is longer and many are that long."""
    lengths = list(map(len, block.split(b"\n")))
    if not 20 <= (width := max(lengths)) <= 400:
        return None
    counts = Counter(lengths)
    nearly = sum(counts[width - less] for less in range(2, 9))
    usual = counts[width] > 1 + (width < 60) or width in _TERMINAL_WIDTHS
    return width if usual and counts[width] >= nearly else None


def _unwrapped(block: bytes) -> bytes:
    if width := _wrap_width(block):
        block = re.sub(rb"(?m)\n(?<=^(.{4}).{%d}\n)(?!\1|%s)(?=.)" % (width - 4, _NEW_ENTRY), JOINT, block)
    if len(block) < 8 * MAX_LINE and b"\n" in block.strip():
        # A few lines show no width, yet two halves of a code are still plain to see.
        block = re.sub(rb"(%s)\n(?=([A-Z_]{0,9}\d{0,3}\]?))" % _SPLIT_CODE, _mended, block)
    return block


def _mended(found: re.Match[bytes]) -> bytes:
    whole = re.fullmatch(rb"\[?NCC_[A-Z]{3,5}\d{3}\]?|\[[A-Z]{1,5}\d{3}\]", found[1] + found[2])
    return found[1] + JOINT if whole else found[0]


def _unquoted(block: bytes) -> bytes:
    for spelling in _SPELLED_ESCAPES:
        if spelling[:1] in block and spelling in block:
            block = re.sub(re.escape(spelling) + rb"[0-9;]{0,40}[A-Za-z]", b"", block)
    if b"\\" in block:
        # A repr inside JSON doubles each backslash, and may do so twice.
        block = block.replace(b"\\\\", b"\\").replace(b"\\\\", b"\\")
        for quoted, plain in _QUOTING:
            block = block.replace(quoted, plain)
    # The NKI compiler may list several diagnostics on one line.
    return re.sub(rb"- \[x\d+\] ", _BREAK, block) if b"- [x" in block else block


def _pieces(line: bytes) -> Iterator[bytes]:
    start = 0
    while len(line) - start > MAX_LINE:
        end = _word_boundary(line, start + MAX_LINE)
        yield line[start:end] + SPLIT
        start = end
    yield line[start:]
