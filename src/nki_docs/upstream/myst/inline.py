"""The prose of a MyST page: its roles, links, targets, comments and HTML. All else is Markdown already."""

import re
from html import unescape

from nki_docs.upstream.rst import markdown
from nki_docs.upstream.rst.inline import Inline
from nki_docs.upstream.rst.parser import Role

# A code span comes first, so that nothing in one is touched. Pages that were once RST keep some of its roles.
_MARKUP = re.compile(
    r"(?P<role>\{[a-z:]+\}|:ref:|:doc:)?(?<![`\\])(?P<ticks>`+)(?!`)(?P<code>.+?)(?<!`)(?P=ticks)(?!`)"
    r"|(?P<image>!?)\[(?P<title>[^][]*)\]\((?P<target>[^()\s]+)\)"
    r"|(?P<img><img\b[^<>]*>)"
    r"|(?P<bold></?(?:b|strong)>)"
    r"|<!--.*?(?:-->|\Z)|</?(?:div|span|p|a|center|details|summary)(?:\s[^<>]*)?>|^ *\([^()\s]+\)= *$\n?|^% [^\n]*\n?",
    re.DOTALL | re.MULTILINE,
)
_ATTRIBUTE = re.compile(r'(\w+)="([^"]*)"')


def prose(inline: Inline, text: str, is_row: bool = False) -> str:
    """Comments go, since they hold review notes and ticket numbers. `is_row` says that the text is a table's row."""
    shown = _MARKUP.sub(lambda found: _replacement(inline, found), text)
    return markdown.marks_as_words(shown) if is_row else shown


def _replacement(inline: Inline, found: re.Match[str]) -> str:
    if found["role"]:
        return inline.render([Role(found["role"].strip("{}:"), found["code"])])
    if found["code"]:
        return found[0]
    if found["image"]:
        return _image(inline, found["title"], found["target"])
    if found["img"]:
        attributes = dict(_ATTRIBUTE.findall(found["img"]))
        return _image(inline, markdown.escape(unescape(attributes.get("alt", ""))), attributes.get("src", ""))
    if found["target"]:
        return markdown.link(found["title"], _address(inline, found["target"]))
    return "**" if found["bold"] else ""


def _image(inline: Inline, title: str, target: str) -> str:
    address = inline.links.file(inline.path, target)
    return f"!{markdown.link(title, address)}" if address else f"(image: {title})"


def _address(inline: Inline, target: str) -> str | None:
    """None for a place on the same page, or for one that does not exist."""
    if re.match(r"[a-z]+:", target):
        return target
    path, _, anchor = target.partition("#")
    links = inline.links
    address = links.page(inline.path, path).address if path else None
    address = address or links.file(inline.path, path) or links.label(path or anchor).address
    return None if address == inline.path else address
