"""A document's text, and places in it as the protocol counts them."""

from lsprotocol import types
from pygls.workspace import PositionCodec

from nki_docs.kernels.fixes.diffs import LineMatcher
from nki_docs.kernels.fixes.rewriting import lines_of

_BYTE_ORDER_MARK = "\ufeff"


class Text:
    """The client counts from 0, in UTF-16 units unless it chose others. Findings count characters from 1."""

    def __init__(self, source: str, codec: PositionCodec) -> None:
        self.source, self._codec = source, codec
        self.lines = lines_of(source)  # the protocol and Python agree on what ends a line, and pygls does not

    def line(self, index: int) -> str:
        """Without its ending. Past the last line it is empty."""
        return self.lines[index].rstrip("\r\n") if index < len(self.lines) else ""

    def position(self, line: int, column: int) -> types.Position:
        """The client's position for a finding's line and column."""
        text = self.line(line - 1)
        uncounted = int(line == 1 and text.startswith(_BYTE_ORDER_MARK))
        return types.Position(line - 1, self._codec.client_num_units(text[: column - 1 + uncounted]))

    def index(self, position: types.Position) -> int:
        """How many characters of its line come before a client's position."""
        text, units = self.line(position.line), 0
        for index, character in enumerate(text):
            units += self._codec.client_num_units(character)
            if units > position.character:
                return index
        return len(text)

    def span(self, line_index: int, start: int, end: int) -> types.Range:
        """The range of a slice of one line."""
        text = self.line(line_index)
        first, last = (types.Position(line_index, self._codec.client_num_units(text[:cut])) for cut in (start, end))
        return types.Range(first, last)

    def edits_to(self, source: str) -> list[types.TextEdit]:
        """Only the lines that differ are replaced, so the cursor and the editor's marks stay where they are."""
        new = lines_of(source)
        return [
            types.TextEdit(types.Range(self._start_of(first), self._start_of(last)), "".join(new[start:end]))
            for kind, first, last, start, end in LineMatcher(self.lines, new).get_opcodes()
            if kind != "equal"
        ]

    def _start_of(self, index: int) -> types.Position:
        """A text with no final line ending has no line after its last, so that is the end of the text."""
        if index == len(self.lines) and index and not self.source.endswith(("\r", "\n")):
            return types.Position(index - 1, self._codec.client_num_units(self.lines[-1]))
        return types.Position(index, 0)
