"""Parses only the definitions that an edit touched, and keeps the trees of the others."""

import ast

from nki_docs.kernels.fixes.code import first_line
from nki_docs.kernels.static.files import MAX_CODE_BYTES
from nki_docs.kernels.static.parsing import Program, Unreadable, parse, plain


def reparsed(earlier: Program, source: str) -> Program | None:
    """What parsing all of `source` would give. None if it takes that to know."""
    body, text = earlier.module.body, plain(source)
    if earlier.cells or len(source) > MAX_CODE_BYTES or any(node.col_offset for node in body):
        return None
    lines = text.split("\n")
    first, last = _changed_lines(earlier.lines, lines)
    cuts = _definition_lines(earlier)
    start = max((line for line in cuts if line < first), default=1)
    end = min((line for line in cuts if line > last), default=None)
    if start == 1 and end is None:
        return None
    touched = lines[start - 1 :] if end is None else [*lines[start - 1 : end - 1], ""]
    try:
        middle = parse("\n" * (start - 1) + "\n".join(touched)).body
    except Unreadable:
        return None
    before = [node for node in body if node.lineno < start]
    after = [node for node in body if end and node.lineno >= end]
    return Program(ast.Module([*before, *middle, *after], []), text)


def _changed_lines(old: list[str], new: list[str]) -> tuple[int, int]:
    """The first and the last, from 1. A line that is added or removed moves all those below it."""
    changed = [number for number, (was, now) in enumerate(zip(old, new, strict=False), 1) if was != now]
    if len(old) != len(new):
        changed += [min(len(old), len(new)), max(len(old), len(new))]
    return min(changed, default=0), max(changed, default=0)


def _definition_lines(program: Program) -> list[int]:
    """Where each function and class of the module starts. The code on either side of such a line parses alone."""
    definitions = [node for node in program.module.body if isinstance(node, ast.FunctionDef | ast.ClassDef)]
    starts = map(first_line, definitions)
    return [line for line in starts if program.lines[line - 1].startswith(("@", "def ", "class "))]
