"""Names that are declared in RST and have no stub: the NKI Library, and `tile_size` in some releases."""

import re
from collections.abc import Iterator

from nki_docs.records.stored import Param, Symbol, SymbolKind
from nki_docs.upstream import outline, scope
from nki_docs.upstream.git import Tree

_KINDS: dict[str, SymbolKind] = {
    "function": "function",
    "method": "method",
    "classmethod": "method",
    "class": "class",
    "attribute": "member",
}
_SOURCE_LINK = re.compile(r"github\.com/aws-neuron/nki-library/blob/[^/]+/src/nkilib_src/(nkilib/[\w/]+)\.py")


def declared_symbols(tree: Tree, sdk: str) -> Iterator[Symbol]:
    for path in scope.matching(tree, scope.LIBRARY) + scope.matching(tree, scope.API_INDEXES):
        yield from _declared_in(tree, sdk, path)


def _declared_in(tree: Tree, sdk: str, path: str) -> Iterator[Symbol]:
    lines = tree.lines(path)
    links = [(number, found[1]) for number, line in enumerate(lines, 1) if (found := _SOURCE_LINK.search(line))]
    module, owner = "nkilib", None
    for span in outline.directives(lines):
        if span.directive == "currentmodule":
            module = span.name
        if span.directive not in _KINDS or not span.name:
            continue
        name, bracket, rest = span.name.partition("(")
        prefix = f"{module}.{owner.name.partition('(')[0]}" if owner and span.first <= owner.last else module
        if span.directive == "class":
            owner = span
        # `currentmodule` often is no import path, so only the page's own link to the code counts as one.
        above = [link for number, link in links if number < span.first]
        yield Symbol(
            f"{prefix}.{name.strip()}",
            sdk,
            _KINDS[span.directive],
            tree.source(path, span.first, span.last),
            _parameters(rest) if bracket else None,
            module=above[-1].replace("/", ".") if above else None,
        )


def _parameters(text: str) -> tuple[Param, ...]:
    """Splits by hand, since some declared signatures are not valid Python."""
    parts, depth, quote = [""], 0, ""
    for char in text:
        if quote:
            quote = "" if char == quote else quote
        elif char in "'\"":
            quote = char
        else:
            depth += (char in "([{") - (char in ")]}")
            if depth < 0:
                break
            if char == "," and not depth:
                parts.append("")
                continue
        parts[-1] += char
    params, keyword_only = [], False
    for part in parts:
        head, equals, default = part.partition("=")
        name = head.partition(":")[0].strip()
        if name not in ("", "*", "/", "self", "cls"):
            params.append(Param(name, default.strip() if equals else None, keyword_only and name[0] != "*"))
        keyword_only = keyword_only or name.startswith("*")
    return tuple(params)
