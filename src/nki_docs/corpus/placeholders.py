"""Fills a page's `{{...}}` from the facts, so that each fact stands once."""

import ast
import re
from pathlib import Path

from nki_docs.corpus.facts import Facts
from nki_docs.hardware import conflicts_list, figures_table, markdown_table
from nki_docs.records.stored import NkiDocsError

PLACEHOLDER = re.compile(r"\{\{(=[^{}]+|[a-z][^{}]*)\}\}")


def kernel_source(facts: Facts, name: str) -> str:
    path: Path = facts.folder.parent / "tutorials" / "kernels" / name
    if not path.is_file():
        raise NkiDocsError(f"there is no kernel file {name}")
    return path.read_text(encoding="utf-8")


def fill(text: str, facts: Facts) -> str:
    return PLACEHOLDER.sub(lambda found: _render(found[1], facts), text)


def _render(placeholder: str, facts: Facts) -> str:
    if placeholder.startswith("="):
        return placeholder[1:]
    match placeholder.split():
        case ["hardware" | "conflicts" as what, *names]:
            chips = [chip for chip in facts.chips if chip.name in names]
            if chips and len(chips) == len(names):
                if what == "hardware":
                    return figures_table(chips, facts.figures)
                return conflicts_list(chips, facts.conflicts)
        case ["columns", name]:
            for table in facts.extracted[facts.newest].tables:
                if table.name == name:
                    rows = [(f"`{c.name}`", c.type, c.unit, "yes" if c.required else "") for c in table.columns]
                    return markdown_table(("Column", "Type", "Unit", "Required"), rows)
        case ["code", file]:
            return f"```python\n{kernel_source(facts, file).rstrip()}\n```"
        case ["code", file, function]:
            source = kernel_source(facts, file)
            for node in ast.parse(source).body:
                if isinstance(node, ast.FunctionDef) and node.name == function:
                    first = min([node.lineno, *(decorator.lineno for decorator in node.decorator_list)])
                    return "\n".join(["```python", *source.split("\n")[first - 1 : node.end_lineno], "```"])
        case [name]:
            for figure in facts.figures:
                if name == f"{figure.chip}.{figure.key}":
                    return figure.text
    raise NkiDocsError(f"the placeholder {{{{{placeholder}}}}} names nothing in the facts")
