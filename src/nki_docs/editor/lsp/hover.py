"""The page of the name under the cursor."""

import ast
import re

from lsprotocol import types

from nki_docs.answers.names import Target, target_of
from nki_docs.answers.page import page
from nki_docs.editor.lsp.document import Document
from nki_docs.editor.lsp.imports import meanings
from nki_docs.kernels.rules.api import Api
from nki_docs.kernels.static.parsing import plain
from nki_docs.present.entries import entry_markdown
from nki_docs.records.names import OLD_PACKAGE, TENSOR_CLASS, qualified

_DOTTED = re.compile(r"\.?\w+(?:\.\w+)*")  # with a dot before it, it is an attribute of some expression
_WORD = re.compile(r"\w+")
_KEYWORD = re.compile(r"=(?!=)")


def hover(document: Document, position: types.Position) -> types.Hover | None:
    text, context = document.text, document.settings.context
    line, index = text.line(position.line), text.index(position)
    word, dotted = (_match_at(pattern, line, index) for pattern in (_WORD, _DOTTED))
    if not word or not dotted or _KEYWORD.match(line, word.end()):
        return None
    name = line[dotted.start() : word.end()]
    target = _imported(document, name, position.line) or _tensor_member(document, name, position.line, word.end())
    if target is None:
        return None
    markdown = entry_markdown(page(context, target), context.sdk, short_links=True)
    return types.Hover(types.MarkupContent(types.MarkupKind.Markdown, markdown), text.span(position.line, *word.span()))


def _match_at(pattern: re.Pattern[str], line: str, index: int) -> re.Match[str] | None:
    return next((found for found in pattern.finditer(line) if found.start() <= index <= found.end()), None)


def _imported(document: Document, name: str, line: int) -> Target | None:
    first, dot, rest = name.partition(".")
    outline = document.settings.outline
    for meaning in meanings(plain(document.text.source), first, line):
        path = f"{meaning}{dot}{rest}"
        if not path.startswith(("nki.", "nkilib.", f"{OLD_PACKAGE}.")) or _is_local(document, first, line):
            continue
        path = _canonical(outline.api, qualified(path))
        symbol = outline.symbols.get(path)
        if target := target_of(outline.context.catalog, symbol.name if symbol else path):
            return target
    return None


def _canonical(api: Api, path: str) -> str:
    """`nki.isa.constants.dge_mode.none` is `nki.isa.dge_mode.none`."""
    name, *members = path.split(".")
    for member in members:
        name = api.canonical(f"{name}.{member}")
    return name


def _is_local(document: Document, name: str, line: int) -> bool:
    """Whether a function around the line has a parameter or a variable of that name."""
    node: ast.AST | None = document.program.module if document.program else None
    while node:
        # Going down by lines alone keeps a hover quick in a long file.
        if isinstance(node, ast.FunctionDef):
            return any(_binds(inner, name) for inner in ast.walk(node))
        statements = (child for child in ast.iter_child_nodes(node) if isinstance(child, ast.stmt))
        node = next((child for child in statements if child.lineno <= line + 1 <= (child.end_lineno or 0)), None)
    return False


def _binds(node: ast.AST, name: str) -> bool:
    if isinstance(node, ast.arg):
        return node.arg == name
    return isinstance(node, ast.Name) and node.id == name and isinstance(node.ctx, ast.Store)


def _tensor_member(document: Document, name: str, line: int, end: int) -> Target | None:
    """`tile.reshape`, but only where `check` knows a tensor: NumPy's arrays have a `reshape` too."""
    _, dot, member = name.rpartition(".")
    target = target_of(document.settings.context.catalog, f"{TENSOR_CLASS}.{member}") if dot else None
    if not target or not document.program:
        return None
    for node in document.tensor_members:
        is_on_line = (node.attr, node.end_lineno) == (member, line + 1)
        if is_on_line and document.program.place(node).end_column == end + 1:
            return target
    return None
