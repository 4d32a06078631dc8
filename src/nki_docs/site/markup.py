"""CommonMark as tokens, plain text and HTML, with our own markup for code and tables."""

import re
from collections.abc import Sequence
from functools import lru_cache
from html import escape

from markdown_it import MarkdownIt
from markdown_it.token import Token
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import get_lexer_by_name
from pygments.util import ClassNotFound

MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table")
_FORMATTER = HtmlFormatter(nowrap=True)
_FENCE_OPTIONS = {"fails": "Wrong: {}", "sdk": "For SDK {}", "target": "For {}"}
# A table with three or more columns and more characters than this in its mean row is no grid for a phone.
_WORDY_ROW = 60


def inline_tokens(markdown: str) -> list[Token]:
    return MARKDOWN.parseInline(markdown)[0].children or []


@lru_cache(maxsize=8192)
def plain_text(markdown: str) -> str:
    return text_of(inline_tokens(markdown))


def text_of(inline: Sequence[Token]) -> str:
    return "".join(" " if token.type.endswith("break") else token.content for token in inline)


def html_of(tokens: Sequence[Token]) -> str:
    return str(MARKDOWN.renderer.render(tokens, MARKDOWN.options, {}))


def raw(html: str) -> Token:
    """A token that renders as that HTML."""
    return Token("html_block", "", 0, content=html)


@lru_cache(maxsize=1024)
def code_html(source: str, info: str, label: str, is_signature: bool) -> str:
    """The words after a fence's language, which tell `check` how to read the example, become its label."""
    language, *words = info.split() or ["text"]
    options = dict(word.partition("=")[::2] for word in words)
    label = label or ", ".join(text.format(options[name]) for name, text in _FENCE_OPTIONS.items() if name in options)
    try:
        code = highlight(source, get_lexer_by_name(language), _FORMATTER)
    except ClassNotFound:
        code = escape(source)
    if is_signature:
        # To the lexer a signature is a call, which has no colours.
        code = re.sub(r'(?m)^<span class="n">(?=\w+</span><span class="p">\()', '<span class="nf">', code)
    # The button has a bar to itself, so that it covers no code.
    bar = f'<div class="bar"><span>{escape(label)}</span><button class="copy needs-script">Copy</button></div>'
    style = "highlight fails" if "fails" in options else "highlight"
    return f'<div class="{style}">{bar}<pre><code>{code}</code></pre></div>\n'


def frame_tables(tokens: list[Token]) -> None:
    """Gives each table a frame to scroll in. The cells of a wordy one get their column's name, to stand as cards."""
    start = 0
    for place, token in enumerate(tokens):
        if token.type == "table_open":
            start = place
        elif token.type == "table_close":
            style = "table wordy" if _label_cells(tokens[start:place]) else "table"
            tokens[start], tokens[place] = raw(f'<div class="{style}"><table>'), raw("</table></div>\n")


def _label_cells(table: Sequence[Token]) -> bool:
    """Returns whether the table is wordy."""
    cells = [
        (token, text_of(table[place + 1].children or []))
        for place, token in enumerate(table)
        if token.type in ("th_open", "td_open")
    ]
    names = [text for token, text in cells if token.type == "th_open"]
    body = cells[len(names) :]
    rows = len(body) / len(names)
    if len(names) < 3 or sum(len(text) for _, text in body) <= rows * _WORDY_ROW:
        return False
    for place, (token, _) in enumerate(body):
        token.attrs["data-column"] = names[place % len(names)]
    return True
