"""The cells of a notebook, and where their lines stand in its file. Outputs are never read."""

import json
import re
from collections.abc import Iterator
from typing import NamedTuple

from nki_docs.upstream.commonmark import Block
from nki_docs.upstream.myst.blocks import MystRenderer

_SHELL_CELL = re.compile(r"%%(?:bash|sh)\b|!")


class Cell(NamedTuple):
    """`lines` is the range of the file that holds `text`. `kind` is markdown, code, or a raw cell's media type."""

    kind: str
    text: str
    lines: tuple[int, int]


def cells(notebook: str) -> Iterator[Cell]:
    """Jupyter saves each line of a cell on a line of its own. In any other layout, a cell cites the whole file."""
    listed, lines = json.loads(notebook)["cells"], notebook.removesuffix("\n").split("\n")
    indent = re.search(r'^( *)"cell_type":', notebook, re.MULTILINE)
    starts = [number for number, line in enumerate(lines, 1) if indent and line.startswith(f'{indent[1]}"source":')]
    for index, cell in enumerate(listed):
        place = (1, len(lines))
        if len(starts) == len(listed):
            start = starts[index]
            place = (start + 1, start + len(cell["source"])) if lines[start - 1].endswith("[") else (start, start)
        kind = cell.get("metadata", {}).get("raw_mimetype", "raw") if cell["cell_type"] == "raw" else cell["cell_type"]
        yield Cell(kind, "".join(cell["source"]).removesuffix("\n"), place)


def notebook_blocks(page: MystRenderer, notebook: str) -> Iterator[Block]:
    """Each cell is read alone, so that a fence which one leaves open does not swallow the next."""
    for cell in cells(notebook):
        first, last = cell.lines
        if cell.kind == "markdown":
            is_line_by_line = last - first == cell.text.count("\n")
            blocks = [
                block._replace(first=first + block.first - 1, last=first + block.last - 1)
                if is_line_by_line
                else block._replace(first=first, last=last)
                for block in page.blocks(cell.text)
            ]
        else:
            already = len(page.included)
            blocks = [Block(_shown(page, cell), first, last, included=tuple(page.included[already:]))]
        yield from blocks
        if blocks and blocks[-1].text:
            yield Block("", last, last)


def _shown(page: MystRenderer, cell: Cell) -> str:
    if cell.kind in ("text/restructuredtext", "raw"):  # Sphinx reads a raw cell of no type as RST
        return page.rst(cell.text)
    if cell.kind != "code":
        return page.code(cell.text, "text")
    return page.code(cell.text, "bash" if _SHELL_CELL.match(cell.text) else "python")
