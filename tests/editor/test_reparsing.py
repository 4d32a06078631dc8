"""Parsing only what changed gives the tree that parsing everything gives."""

import ast

import pytest

from nki_docs.editor.lsp.reparsing import reparsed
from nki_docs.kernels.static.files import read_program

LINES = [
    "import nki",
    "",
    "@nki.jit",
    "def first(x):",
    "    return x",
    "",
    "SIZE = 128",
    "class Second:",
    '    """Text."""',
    "@(",
    "    nki.jit)",
    "def third(x):",
    "    return (x,",
    "            x)",
    "def fourth(): ...",
    "",
]
TYPED = ["", "y = 1", "    y = 1", "@other", "def other():", "def other(): ...", '"""', "y = (", "y = 1 \\", "else: 1"]


def program_of(lines):
    return read_program("\n".join(lines), "kernel.py", is_snippet=True)


def dumped(module):
    return ast.dump(module, include_attributes=True)


@pytest.mark.parametrize(("added", "removed"), [(1, 1), (1, 0), (0, 1), (2, 2)])
def test_any_edit_gives_the_tree_of_the_whole_text(added, removed):
    earlier, answered = program_of(LINES), 0
    for place in range(len(LINES) + 1):
        for typed in TYPED:
            text = "\n".join([*LINES[:place], *[typed] * added, *LINES[place + removed :]])
            if program := reparsed(earlier, text):
                answered += 1
                assert (program.text, dumped(program.module)) == (text, dumped(ast.parse(text)))
    assert answered > 20


def test_only_the_touched_definition_is_parsed_again():
    earlier = program_of(LINES)
    program = reparsed(earlier, earlier.text.replace("return x", "return 2 * x").replace("\n", "\r\n"))
    assert [node.lineno for node in program.module.body if node not in earlier.module.body] == [4, 7]


def test_an_indented_snippet_is_left_to_be_parsed_whole():
    earlier = program_of([f"  {line}" for line in LINES])
    assert reparsed(earlier, earlier.text.replace("128", "64")) is None
