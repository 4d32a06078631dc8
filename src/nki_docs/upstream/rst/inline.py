"""Inline markup and roles."""

import re
from collections.abc import Iterable

from docutils import nodes

from nki_docs.upstream.rst import markdown
from nki_docs.upstream.rst.links import Link, Links
from nki_docs.upstream.rst.parser import Directive, Role, parse

_TITLED = re.compile(r"(.+?)\s*(?<!\0)<([^<>]+)>")
_STRAY_ROLE = re.compile(r"(?<![\w`]):(?:ref|doc):(?=`)")  # typed with double backticks, it is left before a literal
_VERBATIM_ROLES = {"", "code", "literal", "samp", "file", "kbd", "command"}
_NAME_ROLES = {"func", "meth", "class", "attr", "mod", "data", "const", "obj", "exc", "option", "envvar"}
_FORMATS = {
    **dict.fromkeys(("sup", "superscript"), "^{}"),
    **dict.fromkeys(("sub", "subscript"), "\\_{}"),
    **dict.fromkeys(("strong", "guilabel"), "**{}**"),
    "emphasis": "*{}*",
}


class Inline:
    """Renders the inline markup of the page at `path`."""

    def __init__(self, links: Links, path: str) -> None:
        self.links, self.path = links, path
        self._addresses: dict[str, str] = {}
        self._substitutions: dict[str, Directive] = {}
        self._expanding = False

    def learn(self, document: nodes.document) -> None:
        """Targets and substitutions may be defined after their use."""
        for node in document.findall(nodes.Element):
            if isinstance(node, nodes.target) and "refuri" in node:
                self._addresses |= dict.fromkeys((*node["names"], *node["dupnames"]), node["refuri"])
            elif isinstance(node, Directive) and node.substitution:
                self._substitutions[node.substitution.lower()] = node

    def render(self, children: Iterable[nodes.Node]) -> str:
        return _STRAY_ROLE.sub("", "".join(map(self._node, children))).replace("\n", " ").strip()

    def text(self, rst: str) -> str:
        """A title or caption. The escaped space keeps `1. Load` from being read as a list."""
        return self.render(node for block in parse("\\ " + " ".join(rst.split())) for node in block.children)

    def link(self, target: Link, title: str = "") -> str:
        if title and target.title == f"``{target.address}``" and f".{target.address}".endswith(f".{title}"):
            return markdown.code(title)
        text = markdown.escape(title) if title else self._once(target.title)
        is_plain = target.address == self.path or text == markdown.code(target.address or "")
        return text if is_plain else markdown.link(text, target.address)

    def image(self, node: Directive) -> str:
        target = node.argument.strip()
        text = markdown.escape(node.options.get("alt") or target.rpartition("/")[2])
        address = self.links.file(self.path, target)
        return f"!{markdown.link(text, address)}" if address else f"(image: {text})"

    def _once(self, rst: str) -> str:
        """A title may refer to itself, and so may a substitution."""
        if self._expanding:
            return markdown.escape(rst)
        self._expanding = True
        try:
            return self.text(rst)
        finally:
            self._expanding = False

    def _node(self, node: nodes.Node) -> str:
        match node:
            case Role():
                return self._role(node)
            case nodes.literal():
                return markdown.code(node.astext())
            case nodes.strong():
                # RST cannot nest markup, yet authors write code in bold.
                parts = re.split(r"``(.+?)``", node.astext())
                styled = (markdown.code(part) if odd % 2 else markdown.escape(part) for odd, part in enumerate(parts))
                return f"**{''.join(styled)}**"
            case nodes.emphasis():
                return f"*{self.render(node.children)}*"
            case nodes.reference():
                address = node.get("refuri") or self._addresses.get(node.get("refname"))
                if address in (node.astext(), f"mailto:{node.astext()}"):
                    return f"<{node.astext()}>" if ":" in node.astext() else node.astext()
                # With no target, `name_` is no reference but a name that ends in an underscore.
                is_name = not address and node.rawsource.rstrip("_") == node.astext()
                return (
                    markdown.escape(node.rawsource) if is_name else markdown.link(self.render(node.children), address)
                )
            case nodes.substitution_reference():
                found = self._substitutions.get(node.astext().lower())
                if found is None:
                    return markdown.escape(node.rawsource)
                return self.image(found) if found.name == "image" else self._once(found.rawsource)
            case nodes.footnote_reference() | nodes.citation_reference():
                return markdown.escape(node.rawsource.rstrip("_"))
            case nodes.system_message():
                return ""
        return markdown.escape(node.astext())

    def _role(self, role: Role) -> str:
        raw = " ".join(role.rawsource.split())
        if role.name == "math":
            return "$" + raw.replace("\0", "\\") + "$"
        if role.name in _VERBATIM_ROLES:
            return markdown.code(raw.replace("\0", "\\"))
        titled = _TITLED.fullmatch(raw)
        title, target = (part.replace("\0", "").strip() for part in (titled.groups() if titled else ("", raw)))
        if role.name in _NAME_ROLES:
            return markdown.code(title or (target.rpartition(".")[2] if target[:1] == "~" else target).lstrip("~!"))
        if role.name in ("ref", "numref"):
            return self.link(self.links.label(target), "" if "%s" in title else title)
        if role.name == "doc":
            return self.link(self.links.page(self.path, target), title)
        if role.name == "download":
            return markdown.link(markdown.escape(title or target), self.links.file(self.path, target))
        return _FORMATS.get(role.name, "{}").format(markdown.escape(title or target))
