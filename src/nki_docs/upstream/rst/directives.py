"""What each directive becomes. One that is not listed here keeps its argument and body."""

import re
from collections.abc import Callable, Iterable
from typing import Protocol

import yaml
from docutils import nodes

from nki_docs.records.stored import Source
from nki_docs.upstream.rst import markdown, tables
from nki_docs.upstream.rst.data import data_list
from nki_docs.upstream.rst.includes import excerpts
from nki_docs.upstream.rst.inline import Inline
from nki_docs.upstream.rst.links import Link, resolve
from nki_docs.upstream.rst.parser import Directive

# Files may include each other, or one file many times over.
_MAX_INCLUDES = 200
_VERSION_NOTES = {"deprecated": "Deprecated since", "versionadded": "Added in", "versionchanged": "Changed in"}


class Page(Protocol):
    """What a directive needs of the page that it stands in, since its body is markup again."""

    inline: Inline
    included: list[Source]
    including: list[str]

    def parse(self, text: str) -> nodes.document: ...

    def nested(self, text: str) -> str: ...

    def render(self, children: Iterable[nodes.Node]) -> str: ...

    def code(self, text: str, language: str = "") -> str: ...


def render_directive(page: Page, node: Directive) -> str:
    """The Markdown of a directive."""
    return "" if node.substitution else _HANDLERS.get(node.name, _titled)(page, node)


def _title(page: Page, node: Directive) -> str:
    return markdown.bold(page.inline.text(node.argument))


def _titled(page: Page, node: Directive) -> str:
    return markdown.blocks([_title(page, node), page.nested(node.body)])


def _container(page: Page, node: Directive) -> str:
    """The argument is about layout."""
    return page.nested(node.body)


def _admonition(page: Page, node: Directive) -> str:
    label, body = node.name.capitalize(), f"{node.argument}\n\n{node.body}" if node.options else node.rawsource
    if node.name == "admonition":
        label, body = page.inline.text(node.argument), node.body
    elif node.name in _VERSION_NOTES:
        version, body = (*node.rawsource.split(None, 1), "", "")[:2]
        label = f"{_VERSION_NOTES[node.name]} {version}"
    return markdown.quote(markdown.labelled(markdown.bold(f"{label.rstrip(':')}:"), page.nested(body)))


def _code(page: Page, node: Directive) -> str:
    language, text = node.argument.strip(), node.body
    if " " in language:  # the code starts on the directive's own line
        language, text = "", node.rawsource
    return markdown.blocks([page.inline.text(node.options.get("caption", "")), page.code(text, language)])


def _readable(page: Page, target: str) -> str | None:
    """The path of a file that the page may take in."""
    path = resolve(page.inline.path, target.strip())
    is_allowed = path not in page.including and len(page.included) < _MAX_INCLUDES
    return path if is_allowed and path in page.inline.links.tree.paths else None


def _unread(target: str) -> str:
    return f"(The page includes {markdown.code(target)}, which could not be read.)"


def _whole_file(page: Page, target: str) -> str:
    """The text of a data file, which the section then cites, or nothing."""
    tree, path = page.inline.links.tree, _readable(page, target)
    if path is None:
        return ""
    page.included.append(tree.source(path))
    return tree.text(path)


def _data_template(page: Page, node: Directive) -> str:
    """A model card is YAML that a template lays out. No template is run, so this lists the data."""
    text = _whole_file(page, node.argument)
    if not text:
        return _unread(node.argument)
    try:
        return data_list(yaml.compose(text, yaml.SafeLoader))
    except yaml.YAMLError:
        return markdown.fence(text, "yaml")


def _include(page: Page, node: Directive) -> str:
    tree, path = page.inline.links.tree, _readable(page, node.argument)
    found = excerpts(node.name, node.options, tree.lines(path)) if path else []
    if not (path and found):
        return _unread(node.argument)
    page.included += [tree.source(path, part.first, part.last) for part in found]
    text = markdown.blocks(part.text for part in found)
    if node.name == "include" and not {"literal", "code"} & node.options.keys():
        page.including.append(path)
        text = page.nested(text)
        page.including.pop()
        return text
    language = node.options.get("language") or node.options.get("code") or "python" * path.endswith(".py")
    return markdown.blocks([page.inline.text(node.options.get("caption", "")), page.code(text, language)])


def _header_rows(node: Directive) -> int:
    count = node.options.get("header-rows", "")
    return int(count) if re.fullmatch("[0-9]{1,3}", count) else 0


def _list_table(page: Page, node: Directive) -> str:
    document = page.parse(node.body)
    rows = tables.list_rows(document, page.render)
    body = tables.with_header(rows, _header_rows(node)) if rows else page.render(document.children)
    return markdown.blocks([_title(page, node), body])


def _csv_table(page: Page, node: Directive) -> str:
    header = tables.csv_rows(node.options.get("header", ""))
    body = _whole_file(page, node.options["file"]) if "file" in node.options else node.body
    rows = [[page.nested(cell) for cell in row] for row in (*header, *tables.csv_rows(body))]
    return markdown.blocks([_title(page, node), tables.with_header(rows, len(header) + _header_rows(node))])


def _figure(page: Page, node: Directive) -> str:
    return markdown.blocks([page.inline.image(node), page.nested(node.body)])


def _declaration(page: Page, node: Directive) -> str:
    text = node.argument
    text += "".join(
        f"{sign}{node.options[key]}" for key, sign in (("type", ": "), ("value", " = ")) if key in node.options
    )
    if node.name in ("class", "exception"):
        text = f"class {text}"
    signature = markdown.fence(text, "python") if "(" in text else markdown.bold(markdown.code(text))
    return markdown.blocks([signature, page.nested(node.body)])


def _card(page: Page, node: Directive) -> str:
    links, target = page.inline.links, node.options.get("link", "")
    address = {"ref": links.label(target), "doc": links.page(page.inline.path, target)}.get(
        node.options.get("link-type", ""), Link("", target)
    )
    title = page.inline.text(node.argument) or page.inline.text(address.title)
    body = re.sub(r"(?m)^(\^{3,}|\+{3,})$", "", node.body)  # these part a card's header and footer from its body
    return markdown.blocks([markdown.bold(markdown.link(title, address.address)), page.nested(body)])


def _toctree(page: Page, node: Directive) -> str:
    if "hidden" in node.options:
        return ""
    rows = (row.strip() for row in node.body.split("\n"))
    listed = (
        page.inline.text(row.lstrip("* ") if "`" in row else f":doc:`{row}`")
        for row in rows
        if row[:2] not in ("", "..")
    )
    return markdown.blocks([markdown.bold(page.inline.text(node.options.get("caption", ""))), markdown.items(listed)])


def _autosummary(_page: Page, node: Directive) -> str:
    rows = (row.strip().lstrip("~") for row in node.body.split("\n"))
    return markdown.items(markdown.code(row) for row in rows if row and not row.startswith(".."))


def _math(_page: Page, node: Directive) -> str:
    return markdown.fence(markdown.blocks([node.argument, node.body]), "math")


def _raw(_page: Page, node: Directive) -> str:
    return tables.html(node.body) if node.argument.strip() == "html" else markdown.fence(node.body)


_NAMES: dict[str, Callable[[Page, Directive], str]] = {
    "meta post contents currentmodule module program highlight index role default-role sectnum": lambda _page, _node: (
        ""
    ),
    "tabs tab-set grid grid-item container only glossary rst-class": _container,
    "note warning important tip hint caution danger attention error seealso todo admonition": _admonition,
    " ".join(_VERSION_NOTES): _admonition,
    "code code-block sourcecode parsed-literal program-output": _code,
    "include literalinclude nki_example": _include,
    "function method classmethod staticmethod class exception attribute property data option envvar": _declaration,
    "autoclass autodata autofunction": _declaration,
    "image figure": _figure,
    "card grid-item-card": _card,
    "list-table": _list_table,
    "csv-table": _csv_table,
    "datatemplate:yaml": _data_template,
    "toctree": _toctree,
    "autosummary": _autosummary,
    "math": _math,
    "raw": _raw,
}
_HANDLERS = {name: handler for names, handler in _NAMES.items() for name in names.split()}
