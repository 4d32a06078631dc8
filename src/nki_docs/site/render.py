"""Turns a page's blocks into HTML, and keeps its headings for the menu and its text for search.

MkDocs parses another dialect than CommonMark, in which lists, tables, fences and `<name>` all differ. So it is
handed the finished HTML.
"""

import re
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from markdown_it.token import Token

from nki_docs.site.addresses import Addresses
from nki_docs.site.links import Linker
from nki_docs.site.markup import MARKDOWN, code_html, frame_tables, html_of, raw, text_of
from nki_docs.site.model import Block, Page

_SEARCHED_STYLES = ("", "signature", "note")


class Heading(NamedTuple):
    anchor: str
    text: str  # as written
    html: str
    releases: tuple[str, ...]


class Part(NamedTuple):
    """The plain text of a block under one heading, for search. `heading` is as written."""

    anchor: str
    heading: str
    text: str
    releases: tuple[str, ...]


class Rendering:
    """A page as HTML. Blocks for other releases than `newest` are hidden, until release.js shows them."""

    def __init__(self, page: Page, addresses: Addresses, newest: str) -> None:
        self.page = page
        self._newest = newest
        self._linker = Linker(page, addresses)
        self.headings: list[Heading] = []
        self.parts: list[Part] = []
        # A long name may break after its dots on a narrow screen.
        title = re.sub(r"(?<=[a-z]\.)(?=[A-Za-z])", "<wbr>", MARKDOWN.renderInline(page.title))
        pieces = [f'<h1 id="top">{title}</h1>']
        for releases, blocks in groupby(page.blocks, lambda block: block.releases):
            html = "\n".join(map(self._block, blocks))
            pieces.append(f'<div class="variant"{self.marks(releases)}>{html}</div>' if releases else html)
        self.body = "\n".join(pieces)

    @property
    def links(self) -> set[tuple[str, str]]:
        return self._linker.targets

    def marks(self, releases: tuple[str, ...]) -> str:
        """The attributes of an element that only those releases show."""
        if not releases:
            return ""
        return f' data-sdk="{" ".join(releases)}"' + ("" if self._newest in releases else " hidden")

    def _block(self, block: Block) -> str:
        if block.style in ("source", "sources"):
            return f'<div class="{block.style}">{_citation(block.text)}</div>'
        tokens = MARKDOWN.parse(block.text)
        texts: list[str] = []
        for place, token in enumerate(tokens):
            if token.type == "heading_open" and not token.level:
                self._add_part(block, texts)
                texts = []
                self._add_heading(block, token, tokens[place + 1])
            elif token.type in ("fence", "code_block"):
                is_signature = block.style in ("signature", "earlier")
                tokens[place] = raw(code_html(token.content, token.info, block.label, is_signature))
                texts.append(token.content)
            elif token.children and tokens[place - 1].type != "heading_open":
                token.children = list(self._linker.linked(token.children))
                texts.append(text_of(token.children))
        self._add_part(block, texts)
        frame_tables(tokens)
        if block.drawing:
            return f'<figure class="diagram">{block.drawing}<figcaption>{html_of(tokens)}</figcaption></figure>'
        return f'<div class="{block.style or "prose"}">{html_of(tokens)}</div>'

    def _add_heading(self, block: Block, opening: Token, inline: Token) -> None:
        anchor = re.sub(r"\W+", "-", inline.content.lower()).strip("-") or "section"
        while anchor in ("top", *(heading.anchor for heading in self.headings)):
            anchor += "_"
        opening.attrs["id"] = anchor
        self.headings.append(Heading(anchor, inline.content, html_of([inline]), block.releases))
        permalink = raw(f'<a class="headerlink" href="#{anchor}" aria-label="Link to this section"></a>')
        inline.children = [*(inline.children or ()), permalink]

    def _add_part(self, block: Block, texts: list[str]) -> None:
        if not texts or block.style not in _SEARCHED_STYLES:
            return
        # The last heading may be one that the block's releases do not show.
        above = [item for item in self.headings if _shown_together(item.releases, block.releases)]
        anchor, heading = (above[-1].anchor, above[-1].text) if above else ("", "")
        self.parts.append(Part(anchor, heading, " ".join(" ".join(texts).split()), block.releases))


def _shown_together(one: tuple[str, ...], other: tuple[str, ...]) -> bool:
    return not one or not other or not set(one).isdisjoint(other)


@lru_cache(maxsize=4096)
def _citation(markdown: str) -> str:
    """It has only links to other sites, so it reads the same on every page."""
    return str(MARKDOWN.renderInline(markdown))
