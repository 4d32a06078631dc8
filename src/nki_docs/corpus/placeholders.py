"""Fills a page's `{{...}}` from the facts, so that each fact stands once."""

import ast
import re
from itertools import groupby
from pathlib import Path

from nki_docs.corpus.facts import Facts
from nki_docs.corpus.runs import commands_block, costs_table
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


def _columns(name: str, facts: Facts) -> str:
    """A profile table's columns: one listing for each run of releases in which they stay the same."""
    held = [(sdk, t.columns) for sdk, release in facts.extracted.items() for t in release.tables if t.name == name]
    runs = [(columns, [sdk for sdk, _ in run]) for columns, run in groupby(held, key=lambda pair: pair[1])]
    listings = []
    for number, (columns, sdks) in enumerate(runs, 1):
        rows = [(f"`{c.name}`", c.type, c.unit, "yes" if c.required else "") for c in columns]
        listing = markdown_table(("Column", "Type", "Unit", "Required"), rows)
        if len(runs) == 1:
            return listing
        # The oldest listing also serves the releases whose schema is not on record.
        releases = f"{sdks[0]}+" if number == len(runs) else f"{sdks[0] if number > 1 else ''}-{sdks[-1]}"
        listings.append(f"<sdk {releases}>\n{listing}\n</sdk>")
    return "\n\n".join(listings)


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
            if text := _columns(name, facts):
                return text
        case ["command", file]:
            return commands_block(facts.folder.parent, file)
        case ["costs", file]:
            return costs_table(facts.folder.parent, file)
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
