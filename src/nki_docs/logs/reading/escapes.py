"""Undoes what terminals and serialisers do to characters: colours, control codes and backslashes."""

import re

from nki_docs.logs.reading.marks import BREAK, MAX_LINE

_CONTROLS = bytes([*range(9), 11, 12, *range(14, 32), 127])
_ESCAPE_SEQUENCE = rb"\x1b(?:\[[0-?]{0,40}[ -/]?[@-~]|\][^\x07\x1b\n]{0,400}(?:\x07|\x1b\\)|[(#][0-9A-Z])"
_SPELLED_ESCAPES = (rb"\u001b[", rb"\u001B[", rb"\x1b[", rb"\033[", b"#033[", b"^[[")
_QUOTING = ((rb"\r\n", BREAK), (rb"\n", BREAK), (rb"\t", b" "), (rb"\"", b'"'), (rb"\'", b"'"))
# From its first backslash on, never from a later one of a run, which would take quadratic time.
# Within one path, every separator is doubled as often as the first.
_WINDOWS_PATH = rb"""(?x) \\ (?<!\\\\) (?:
    (?<=[:.]\\) (?: (?<=\b[A-Za-z]:\\) | (?<=[\s'"]\.\\) | (?<=[\s'"]\.\.\\) )  # after a drive, or dots
    (\\*+) [^\\\s"']{1,80} (?: (?:\ [\w.()-]{1,40}){0,2} \\\1 [^\\\s"']{1,80} ){0,40}
  | (\\*+) (?: [\w.-]{1,80}+ \\\2 ){1,40}+ [\w-]{1,80}+ \.[a-z]{2,4} (?![\w.:(\\])  # folders, then a file
)"""


def without_controls(block: bytes) -> bytes:
    """With no colours or control codes, and one kind of line end."""
    if b"\x1b" in block:
        # A log repeats a few colours, and replacing those is several times as fast as the expression.
        for colour in list(dict.fromkeys(re.findall(rb"\x1b\[[0-9;]{0,40}m", block[:MAX_LINE])))[:4]:
            block = block.replace(colour, b"")
        block = re.sub(_ESCAPE_SEQUENCE, b"", block)
    block = block.translate(None, _CONTROLS)
    if b"\r" in block:
        block = block.replace(b"\r\n", b"\n").replace(b"\r\n", b"\n")
        # Among other line ends, a lone return redraws a progress bar.
        block = block.replace(b"\r", BREAK if b"\n" in block else b"\n")
    return block


def unescaped(block: bytes) -> bytes:
    """With the line breaks and quotes of a `repr` or a JSON string as themselves. A Windows path stays as it is."""
    for spelling in _SPELLED_ESCAPES:
        if spelling[:1] in block and spelling in block:
            block = re.sub(re.escape(spelling) + rb"[0-9;]{0,40}[A-Za-z]", b"", block)
    if b"\\" not in block:
        return block
    parts, done = [], 0
    for path in re.finditer(_WINDOWS_PATH, block):
        parts += [_unquoted(block[done : path.start()]), path[0]]
        done = path.end()
    return b"".join([*parts, _unquoted(block[done:])])


def _unquoted(text: bytes) -> bytes:
    # A repr inside JSON doubles each backslash, and may do so twice.
    if b"\\\\" in text:
        text = text.replace(b"\\\\", b"\\").replace(b"\\\\", b"\\")
    for quoted, plain in _QUOTING:
        if b"\\" in text:  # looking for one byte is many times as fast as looking for two
            text = text.replace(quoted, plain)
    return text
