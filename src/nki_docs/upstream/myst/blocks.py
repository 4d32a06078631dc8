"""The blocks of a MyST page. Its directives are those of RST in another syntax, so they share their handlers."""

import re
import textwrap
from collections.abc import Iterator

from markdown_it.token import Token

from nki_docs.upstream import commonmark
from nki_docs.upstream.commonmark import Block
from nki_docs.upstream.myst.inline import prose
from nki_docs.upstream.rst import markdown
from nki_docs.upstream.rst.blocks import Renderer
from nki_docs.upstream.rst.directives import render_directive
from nki_docs.upstream.rst.parser import Directive

_DIRECTIVE = re.compile(r"\{([\w:-]+)\}\s*(.*)")
_RST_DIRECTIVE = re.compile(r"\.\. [\w-]+::")
_YAML_OPTIONS = re.compile(r"\A---\n(.*?)^---$", re.DOTALL | re.MULTILINE)
_FENCES = ("fence", "colon_fence")
_PROSE = ("paragraph_open", "heading_open", "tr_open", "html_block")


class MystRenderer(Renderer):
    """Renders one page, whose directives hold Markdown."""

    def nested(self, text: str) -> str:
        shown = (markdown.bold(block.text) if block.level else block.text for block in self.blocks(text))
        return "\n".join(shown).strip("\n")

    def rst(self, text: str) -> str:
        """For the RST that a directive or a raw cell holds."""
        return self.render(self.parse(text).children)

    def blocks(self, text: str) -> Iterator[Block]:
        """Every line of the text is in one block, but for what no reader sees, and for repeated blank lines."""
        lines, parsed = text.split("\n"), commonmark.tokens(text)
        headings = {heading.first: heading for heading in commonmark.headings(parsed)}
        starting = {
            token.map[0] + 1: token
            for token in parsed
            if token.map and token.type in (*_FENCES, *_PROSE, "code_block", "front_matter", "hr")
        }
        number, after_blank = 1, False
        while number <= len(lines):
            token = starting.get(number)
            last = token.map[1] if token and token.map else number
            written, already = "\n".join(lines[number - 1 : last]), len(self.included)
            if number in headings:
                yield headings[number]._replace(text=commonmark.plain(prose(self.inline, headings[number].text)))
                after_blank = True
            else:
                shown = self._shown(token, written) if token else written.rstrip()
                if shown or not after_blank:
                    yield Block(shown, number, last, included=tuple(self.included[already:]))
                after_blank = not shown
            number = last + 1

    def _shown(self, token: Token, written: str) -> str:
        if token.type == "code_block":
            return written
        if token.type in _FENCES:
            # In a list or a quote, the first line has the marker, and the others its width.
            marker = written[: written.index(token.markup)]
            indented = textwrap.indent(self._fence(token), re.sub("[^>]", " ", marker))
            return marker + indented[len(marker) :] if indented else ""
        if token.type == "paragraph_open" and _RST_DIRECTIVE.match(written):  # typed into a cell of the wrong type
            return self.rst(written)
        if token.type in _PROSE:
            return prose(self.inline, written, is_row=token.type == "tr_open").rstrip().lstrip("\n")
        return ""

    def _fence(self, token: Token) -> str:
        directive = _DIRECTIVE.fullmatch(token.info.strip())
        if not directive:
            is_code = token.type == "fence"
            return (
                self.code(token.content, token.info.strip().partition(" ")[0])
                if is_code
                else self.nested(token.content)
            )
        if directive[1] == "eval-rst":
            return self.rst(token.content)
        body = _YAML_OPTIONS.sub(lambda found: textwrap.indent(found[1], ":"), token.content)
        return render_directive(self, Directive(directive[1], None, [directive[2], *body.split("\n")]))
