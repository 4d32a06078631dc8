"""Markdown on a terminal, through rich and the user's pager."""

import os
import re
import shlex
import signal
import subprocess
import sys
from typing import Any, ClassVar

from rich import box
from rich.console import Console, ConsoleOptions, RenderResult
from rich.markdown import CodeBlock, Heading, Markdown, TableElement
from rich.padding import Padding
from rich.segment import Segment, Segments
from rich.style import Style
from rich.syntax import Syntax
from rich.table import Table
from rich.theme import Theme

from nki_docs.search.terms import STOP_WORDS, tokens

_MAX_WIDTH = 110
# Only the terminal's own sixteen colours, and no backgrounds, so that light and dark themes both read well.
_THEME = Theme(
    {
        "markdown.h1": "bold underline",
        "markdown.h2": "bold blue",
        "markdown.h3": "bold",
        "markdown.code": "cyan",
        "markdown.em": "dim",
        "markdown.block_quote": "yellow",
        "markdown.item.bullet": "dim",
        "markdown.link": "none",
        "markdown.link_url": "underline",
    }
)
_MATCH = Style(bold=True, color="magenta")


class _Heading(Heading):
    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        self.text.justify = "left"
        yield self.text


class _Code(CodeBlock):
    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        code = Syntax(str(self.text).rstrip(), self.lexer_name, theme="ansi_light", word_wrap=True)
        yield Padding(code, (0, 0, 0, 2), expand=False)


class _Table(TableElement):
    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
        for cell in self.header.row.cells if self.header and self.header.row else ():
            table.add_column(cell.content, overflow="fold")
        for row in self.body.rows if self.body else ():
            table.add_row(*(cell.content for cell in row.cells))
        yield table


class _Page(Markdown):
    elements: ClassVar[dict[str, Any]] = {
        **Markdown.elements,
        "heading_open": _Heading,
        "fence": _Code,
        "code_block": _Code,
        "table_open": _Table,
    }


def _highlighted(segments: list[Segment], query: str) -> list[Segment]:
    stems = {
        re.sub(r"(?<=\w{4})(?:ing|ed|es|s|e)$", "", word.lower())
        for word in tokens(query)
        if word.lower() not in STOP_WORDS
    }
    if not stems:
        return segments
    pattern = re.compile(rf"(?<![^\W_])((?:{'|'.join(stems)})(?:ing|ed|es|s|e)?)(?![^\W_])", re.IGNORECASE)
    return [
        Segment(piece, (segment.style or Style()) + _MATCH if index % 2 else segment.style)
        for segment in segments
        for index, piece in enumerate(pattern.split(segment.text))
    ]


def show(markdown: str, highlight: str = "") -> None:
    console = Console(theme=_THEME, highlight=False, markup=False, emoji=False)
    console.width = min(console.width, _MAX_WIDTH)
    page = _Page(markdown)
    with console.capture() as capture:
        console.print(Segments(_highlighted(list(console.render(page)), highlight)))
    text = re.sub(r" +((?:\x1b\[0m)?)$", r"\1", capture.get(), flags=re.MULTILINE)
    if text.count("\n") < console.height or not _page(text):
        sys.stdout.write(text)


def _page(text: str) -> bool:
    """Whether the pager showed the text."""
    try:
        command = shlex.split(os.environ.get("PAGER", "less"))
        if not command:
            return False
        pager = subprocess.Popen(
            command, stdin=subprocess.PIPE, env={**os.environ, "LESS": os.environ.get("LESS", "FX") + " -R"}
        )
    except (OSError, ValueError):
        return False
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C now belongs to the pager
    pager.communicate(text.encode(sys.stdout.encoding, "replace"))
    return pager.returncode in (0, -signal.SIGINT)
