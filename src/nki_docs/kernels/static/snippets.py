"""Reads code as people paste it: indented, from a notebook, or in Markdown fences with prose around."""

import ast
import re

from nki_docs.kernels.static.notebooks import read_cell
from nki_docs.kernels.static.parsing import Program, Unreadable, parse_excerpt

_FENCED = re.compile(
    r"^[ \t]*(?P<fence>`{3,}|~{3,})[ \t]*(?P<language>\w*)[^\n`]*\n(?P<code>.*?)(?:^[ \t]*(?P=fence)|\Z)",
    re.MULTILINE | re.DOTALL,
)
_CODE = re.compile(r"^[ \t]*(?:import [\w.]+(?: as \w+)?$|from [\w.]+ import |def \w+\()", re.MULTILINE)
_PYTHON = ("", "python", "python3", "py", "nki")


def read_snippet(text: str) -> Program:
    """Lines and columns stay those of `text`."""
    try:
        return Program(parse_excerpt(text), text)
    except Unreadable:
        blocks = [block for block in _FENCED.finditer(text) if block["language"].lower() in _PYTHON]
        # With code outside the fences, it is broken Python whose docstrings hold examples.
        if blocks and not _CODE.search(_FENCED.sub("", text)):
            return _read_blocks(text, blocks)
        code, module = read_cell(text)
        if not module.body:
            raise
        return Program(module, code)


def _read_blocks(text: str, blocks: list[re.Match[str]]) -> Program:
    lines = [""] * (text.count("\n") + 1)
    body: list[ast.stmt] = []
    failures = []
    first = counted = 0
    for block in blocks:
        first, counted = first + text.count("\n", counted, block.start("code")), block.start("code")
        try:
            body += parse_excerpt(block["code"], first).body
        except Unreadable as error:
            failures.append(error)
            continue
        code = block["code"].split("\n")
        lines[first : first + len(code)] = code
    if len(failures) == len(blocks):
        raise failures[0]
    unparsed = tuple(f"a fenced block is not checked: {error}" for error in failures)
    return Program(ast.Module(body, []), "\n".join(lines), unparsed=unparsed)
