"""Paragraphs, lists and the other blocks of a page."""

from collections.abc import Callable, Iterable

from docutils import nodes

from nki_docs.records.stored import Source
from nki_docs.upstream.rst import markdown, tables
from nki_docs.upstream.rst.directives import render_directive
from nki_docs.upstream.rst.inline import Inline
from nki_docs.upstream.rst.links import Links
from nki_docs.upstream.rst.parser import Directive, Heading, parse

_PARAMETER_FIELDS = {"param", "parameter", "arg", "argument", "keyword"}
_FIELD_LABELS = {"return": "Returns", "rtype": "Return type", "raise": "Raises"}
_ERROR = 3


class Renderer:
    """Renders one page. `included` gathers the lines of other files that it shows."""

    def __init__(self, links: Links, path: str, annotate: Callable[[str], str]) -> None:
        self.inline = Inline(links, path)
        self.included: list[Source] = []
        self.including = [path]
        self._annotate = annotate

    def parse(self, text: str) -> nodes.document:
        document = parse(text)
        self.inline.learn(document)
        return document

    def nested(self, text: str) -> str:
        """The body of a directive."""
        return self.render(self.parse(text).children) if text else ""

    def render(self, children: Iterable[nodes.Node]) -> str:
        return markdown.blocks(map(self._block, children))

    def code(self, text: str, language: str = "") -> str:
        is_python = language.lower() in ("", "python", "python3", "py")
        return markdown.fence(self._annotate(text) if is_python else text, language)

    def _block(self, node: nodes.Node) -> str:
        match node:
            case Directive():
                return render_directive(self, node)
            case Heading():
                return markdown.bold(self.inline.render(node.children))
            case nodes.term():
                text = self.inline.render(node.children)
                # A long term is mostly a sentence whose next line was indented.
                return markdown.bold(text) if len(text) < 60 else markdown.paragraph(text)
            case nodes.comment() | nodes.target() | nodes.substitution_definition():
                return ""
            case nodes.transition():
                return "---"
            case nodes.literal_block() | nodes.doctest_block():
                return self.code(node.astext())
            case nodes.system_message():
                # An error holds the text that docutils gave up on, such as a malformed table.
                lost = node.findall(nodes.literal_block) if node["level"] >= _ERROR else ()
                return markdown.blocks(markdown.fence(block.astext(), "text") for block in lost)
            case nodes.bullet_list() | nodes.option_list():
                return markdown.items(self.render(item.children) for item in node.children)
            case nodes.enumerated_list():
                return markdown.items((self.render(item.children) for item in node.children), node.get("start", 1))
            case nodes.option_group():
                return markdown.code(node.astext())
            case nodes.field_list():
                return self._fields(node)
            case nodes.line_block():
                return "  \n".join(filter(None, map(self._block, node.children)))
            case nodes.table():
                return tables.grid_table(node, self.render)
            case nodes.footnote() | nodes.citation():
                body = self.render(child for child in node.children if not isinstance(child, nodes.label))
                label = "#" * bool(node.get("auto")) + "".join(node["names"])
                return markdown.labelled(f"\\[{markdown.escape(label)}]", body)
            case nodes.TextElement():
                return markdown.paragraph(self.inline.render(node.children))
        # Quotes come here too: in these docs an indented block is rarely meant as one.
        return self.render(node.children)

    def _fields(self, fields: nodes.field_list) -> str:
        """Parameters become one list, each with its type."""
        rows = [
            (field.children[0].astext().split() or [""], self.render(field.children[1:])) for field in fields.children
        ]
        named = {words[-1] for words, _ in rows if words[0] in _PARAMETER_FIELDS}
        types = {words[-1]: body for words, body in rows if words[0] == "type" and words[-1] in named}
        parameters, others = [], []
        for (kind, *words), body in rows:
            if kind in _PARAMETER_FIELDS and words:
                of_type = types.get(words[-1]) or markdown.escape(" ".join(words[:-1]))
                name = markdown.code(words[-1])
                parameters.append(markdown.labelled(f"{name} ({of_type}):" if of_type else f"{name}:", body))
            elif not (kind == "type" and words and words[-1] in types):
                label = markdown.escape(" ".join([_FIELD_LABELS.get(kind.removesuffix("s"), kind), *words]))
                others.append(markdown.labelled(markdown.bold(f"{label}:"), body))
        return markdown.blocks(["**Parameters:**" * bool(parameters), markdown.items(parameters), *others])
