"""Turns a page's CommonMark into what MkDocs reads.

MkDocs parses another dialect, in which lists, tables, fences and `<name>` all differ. So it is handed HTML,
and only the headings as Markdown, from which it makes the table of contents.
"""

import posixpath
import re
from collections.abc import Iterator, Sequence
from html import escape
from typing import NamedTuple

from markdown_it import MarkdownIt
from markdown_it.token import Token
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import get_lexer_by_name
from pygments.util import ClassNotFound

from nki_docs.site.addresses import Addresses
from nki_docs.site.model import Block, Page

_MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table")
_FORMATTER = HtmlFormatter(nowrap=True)
_ERROR_CODE = re.compile(r"\b((?:NCC|NRT)_[A-Z\d_]+)\b")
_FENCE_OPTIONS = {"fails": "Wrong: {}", "sdk": "For SDK {}", "target": "For {}"}


class Part(NamedTuple):
    """The plain text under one heading, for search. `heading` is as written."""

    anchor: str
    heading: str
    texts: list[str]


class Rendering:
    """`links` holds the target of every link within the site, as a path and an anchor."""

    def __init__(self, page: Page, addresses: Addresses) -> None:
        self.page = page
        self._addresses = addresses
        self._root = "../" * page.path.count("/")
        self.parts = [Part("", "", [])]
        self.links: set[tuple[str, str]] = set()
        # A long name may break after its dots on a narrow screen.
        title = re.sub(r"(?<=[a-z]\.)(?=[A-Za-z])", "<wbr>", _heading_text(_inline(page.title)))
        self.body = "\n\n".join([f"# {title} {{#top}}", *map(self._block, page.blocks)]) + "\n"

    def _block(self, block: Block) -> str:
        tokens = _MARKDOWN.parse(block.text)
        for place, token in enumerate(tokens):
            if token.type in ("fence", "code_block"):
                tokens[place] = Token(
                    "html_block", "", 0, content=_code(token, block.style in ("signature", "earlier"))
                )
            elif token.children and tokens[place - 1].type != "heading_open":
                token.children = list(self._linked(token.children))
            if block.style in ("", "signature"):
                if token.type == "heading_open" and not token.level:
                    self._open_part(token, tokens[place + 1])
                elif token.content and not (place and tokens[place - 1].type == "heading_open"):
                    self.parts[-1].texts.append(_plain(token.children) if token.children else token.content)
        if block.drawing:
            return f'<figure class="diagram">{block.drawing}<figcaption>{_html(tokens)}</figcaption></figure>'
        if block.style:
            return f'<div class="{block.style}">{_html(tokens)}</div>'
        return "\n\n".join(_between_headings(tokens))

    def _open_part(self, heading: Token, inline: Token) -> None:
        anchor = re.sub(r"\W+", "-", inline.content.lower()).strip("-") or "section"
        while anchor in ("top", *(part.anchor for part in self.parts)):
            anchor += "_"
        heading.attrs["id"] = anchor
        self.parts.append(Part(anchor, inline.content, []))

    def _linked(self, tokens: Sequence[Token]) -> Iterator[Token]:
        in_link = False
        for token in tokens:
            if token.type == "link_open":
                token.attrs["href"] = self._href(str(token.attrs["href"]))
            in_link = token.type == "link_open" or (in_link and token.type != "link_close")
            if in_link:
                yield token
            elif token.type == "code_inline":
                yield from self._to_entry(token)
            elif token.type == "text":
                for place, text in enumerate(_ERROR_CODE.split(token.content)):
                    piece = Token("text", "", 0, content=text)
                    yield from self._to_entry(piece) if place % 2 else [piece]
            else:
                yield token

    def _to_entry(self, token: Token) -> list[Token]:
        path = self._addresses.of_code(token.content, self.page.entry)
        if path in (None, self.page.path):
            return [token]
        href = self._href(f"{self._root}{path}.md")
        return [Token("link_open", "a", 1, {"href": href}), token, Token("link_close", "a", -1)]

    def _href(self, target: str) -> str:
        if re.match(r"\w+:", target) or target.endswith(".txt"):
            return target
        file, mark, anchor = target.partition("#")
        path = posixpath.normpath(posixpath.join(posixpath.dirname(self.page.path), file)).removesuffix(".md")
        self.links.add((path if file else self.page.path, anchor))
        return f"{file.removesuffix('.md')}.html{mark}{anchor}" if file else target


def plain_text(markdown: str) -> str:
    return _plain(_inline(markdown))


def _inline(markdown: str) -> list[Token]:
    return _MARKDOWN.parseInline(markdown)[0].children or []


def _plain(tokens: Sequence[Token]) -> str:
    return "".join(" " if token.type.endswith("break") else token.content for token in tokens)


def _html(tokens: Sequence[Token]) -> str:
    return str(_MARKDOWN.renderer.render(tokens, _MARKDOWN.options, {}))


def _between_headings(tokens: Sequence[Token]) -> Iterator[str]:
    start = 0
    for place, token in enumerate([*tokens, None]):
        if token is None or "id" in token.attrs:
            if start < place:
                yield f'<div class="prose">{_html(tokens[start:place])}</div>'
            if token:
                text = _heading_text(tokens[place + 1].children or [])
                yield f"{'#' * int(token.tag[1])} {text} {{#{token.attrs['id']}}}"
            start = place + 3


def _heading_text(tokens: Sequence[Token]) -> str:
    return "".join(
        f"{token.markup} {token.content} {token.markup}"
        if token.type == "code_inline"
        else re.sub(r"([\\`*_{}\[\]#])", r"\\\1", escape(token.content, quote=False))
        for token in tokens
    )


def _code(fence: Token, is_signature: bool) -> str:
    """The words after a fence's language, which tell `check` how to read the example, become its label."""
    language, *words = fence.info.split() or ["text"]
    options = dict(word.partition("=")[::2] for word in words)
    label = ", ".join(text.format(options[name]) for name, text in _FENCE_OPTIONS.items() if name in options)
    try:
        code = highlight(fence.content, get_lexer_by_name(language), _FORMATTER)
    except ClassNotFound:
        code = escape(fence.content)
    if is_signature:
        # To the lexer a signature is a call, which has no colours.
        code = re.sub(r'(?m)^<span class="n">(?=\w+</span><span class="p">\()', '<span class="nf">', code)
    caption = f'<span class="filename">{escape(label)}</span>' if label else ""
    style = "highlight fails" if "fails" in options else "highlight"
    return f'<div class="{style}">{caption}<pre><code>{code}</code></pre></div>\n'
