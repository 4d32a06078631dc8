"""Where the paragraphs, list items, table rows and code blocks of a section's text are."""

from functools import lru_cache
from itertools import accumulate
from typing import Literal, NamedTuple

from markdown_it import MarkdownIt

BlockKind = Literal["paragraph", "item", "table", "row", "code"]
_KINDS: dict[str, BlockKind] = {
    "paragraph_open": "paragraph",
    "list_item_open": "item",
    "table_open": "table",
    "tr_open": "row",
    "fence": "code",
}
_MARKDOWN = MarkdownIt("commonmark").enable("table").disable("inline")


class Block(NamedTuple):
    """Whole lines, from `start` to just before the last line's end. A table holds its rows, and an item its blocks."""

    kind: BlockKind
    start: int
    end: int
    info: str = ""  # what follows the opening fence of a code block
    code: str = ""

    def holds(self, position: int) -> bool:
        return self.start <= position < self.end


@lru_cache(maxsize=8)
def blocks(text: str) -> tuple[Block, ...]:
    """In the order of their starts, the outer one first. A table's header is no row."""
    starts = [0, *accumulate(len(line) + 1 for line in text.split("\n"))]
    found: list[Block] = []
    for token in _MARKDOWN.parse(text):
        if token.type in _KINDS and token.map:
            start = starts[token.map[0]]
            end = start + len(text[start : starts[token.map[1]]].rstrip())
            is_header = token.type == "tr_open" and found[-1].start == start
            if not is_header:
                found.append(Block(_KINDS[token.type], start, end, token.info, token.content))
    return tuple(found)
