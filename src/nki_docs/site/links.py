"""Makes the links of one page: those that it writes, and those from the names that it mentions."""

import posixpath
import re
from collections.abc import Iterator, Sequence

from markdown_it.token import Token

from nki_docs.site.addresses import Addresses
from nki_docs.site.markup import inline_tokens
from nki_docs.site.model import Page

# What may be a name outside a code span: an error code, or a page's id.
_BARE_NAME = re.compile(r"\b((?:NCC|NRT)_[A-Z\d_]+|(?<![/.-])[a-z]+/[\w./-]*\w)\b")


class Linker:
    """`targets` holds the target of every link made within the site, as a path and an anchor."""

    def __init__(self, page: Page, addresses: Addresses) -> None:
        self._page = page
        self._addresses = addresses
        self.targets: set[tuple[str, str]] = set()

    def linked(self, inline: Sequence[Token]) -> Iterator[Token]:
        in_link = False
        for token in inline:
            if token.type == "link_open":
                token.attrs["href"] = self._href(str(token.attrs["href"]))
            in_link = token.type == "link_open" or (in_link and token.type != "link_close")
            if in_link:
                yield token
            elif token.type == "code_inline":
                yield from self._to_entry(token)
            elif token.type == "text":
                for place, text in enumerate(_BARE_NAME.split(token.content)):
                    piece = Token("text", "", 0, content=text)
                    yield from self._to_entry(piece) if place % 2 else [piece]
            else:
                yield token

    def _to_entry(self, token: Token) -> list[Token]:
        """An id is what the command line takes, and a reader of the site wants the title."""
        path = self._addresses.of_code(token.content, self._page.entry)
        title = self._addresses.title_of(token.content)
        words = inline_tokens(title) if title else [token]
        if path in (None, self._page.path):
            return words
        href = self._href(f"{'../' * self._page.path.count('/')}{path}.md")
        return [Token("link_open", "a", 1, {"href": href}), *words, Token("link_close", "a", -1)]

    def _href(self, target: str) -> str:
        if re.match(r"\w+:", target) or target.endswith((".txt", ".py")):
            return target
        file, rest = re.split(r"(?=[?#]|$)", target, maxsplit=1)
        path = posixpath.normpath(posixpath.join(posixpath.dirname(self._page.path), file)).removesuffix(".md")
        self.targets.add((path if file else self._page.path, rest.partition("#")[2]))
        return f"{file.removesuffix('.md')}.html{rest}" if file else target
