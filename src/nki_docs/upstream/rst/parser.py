"""Parses RST with docutils, leaving directives, roles and titles for us to interpret.

Stock docutils drops an unknown directive with its body, and a title that skips a level. Its own directives
can read files and URLs. Here none of them runs, and its process-wide registries are left alone.
"""

import re
import textwrap
from functools import cache
from typing import Any

from docutils import frontend, nodes, utils
from docutils.parsers.rst import Parser, states

_DIRECTIVE = re.compile(r"\.\. +(?:\|([^|]+)\| +)?(\w[\w:.+-]*?) ?::(?: +|$)")
_ROLE_BEFORE_WORD = re.compile(r":(?:doc|ref):`[^`]+`(?=\w)")  # with no space after it, a role is plain text
_WORD_BEFORE_ROLE = re.compile(r"[ (][a-z]+(?=:(?:doc|ref):`[^`])")  # and so it is with none before it
_OPTION = re.compile(r"( *):([\w-]+):(?: +(.*))?")


class Directive(nodes.Element):
    """`rawsource` is all that follows `::`."""

    def __init__(self, name: str, substitution: str | None, lines: list[str]) -> None:
        super().__init__("\n".join(lines))
        self.name, self.substitution = name.lower().removeprefix("py:"), substitution
        self.argument, *rest = lines or [""]
        while rest and rest[0] and self.argument.count("(") > self.argument.count(")"):
            self.argument += f" {rest.pop(0).strip()}"
        self.options: dict[str, str] = {}
        while rest and (option := _OPTION.fullmatch(rest[0])):
            value, _ = option[3] or "", rest.pop(0)
            while rest and rest[0].startswith(f"{option[1]} ") and not _OPTION.fullmatch(rest[0]):
                value += f" {rest.pop(0).strip()}"
            self.options[option[2]] = value.strip()
        self.body = textwrap.dedent("\n".join(rest)).strip("\n")


class Role(nodes.Element):
    def __init__(self, name: str, text: str) -> None:
        super().__init__(text)
        self.name = name.lower().removeprefix("py:")


class Heading(nodes.Element):
    """A title among its siblings: sections are not nested. `first` is its first line."""

    def __init__(self, style: object, first: int, title: list[nodes.Node]) -> None:
        super().__init__("", *title)
        self.style, self.first = style, first


class _Lenient:
    """Mixed into each state of the parser."""

    nested_sm_cache: Any = []  # noqa: RUF012 (docutils keeps its spare parsers on the class)

    def __init__(self: Any, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.nested_sm_kwargs = {"state_classes": _STATES, "initial_state": "Body"}

    def explicit_construct(self: Any, match: re.Match[str]) -> Any:
        found = _DIRECTIVE.match(match.string)
        if not found:
            return super().explicit_construct(match)  # type: ignore[misc]
        lines, _, _, blank_finish = self.state_machine.get_first_known_indented(found.end(), strip_top=False)
        return [Directive(found[2], found[1], list(lines))], blank_finish

    def section(self: Any, title: str, _source: str, style: str | tuple[str, str], line: int, _messages: Any) -> None:
        overlined = isinstance(style, tuple)
        self.parent += Heading(style, line - overlined, self.inline_text(title, line)[0])


_STATES = [type(state.__name__, (_Lenient, state), {}) for state in states.state_classes]


@cache
def _settings() -> Any:
    settings = frontend.get_default_settings(Parser)
    settings.report_level = settings.halt_level = 5
    settings.file_insertion_enabled = settings.raw_enabled = False
    return settings


def parse(text: str) -> nodes.document:
    document = utils.new_document("", _settings())
    # Inliner cannot be subclassed: it builds its patterns from the attributes of its own class.
    inliner: Any = states.Inliner()
    inliner.interpreted = lambda _raw, content, role, _line: ([Role(role, content)], [])
    # Only a newline ends a line, as in git, so that line numbers hold.
    lines: list[str] = []
    numbers = []
    for number, raw in enumerate(re.sub(r"[\0\v\f\r]", " ", text).split("\n"), 1):
        line = raw.expandtabs(8).rstrip()
        if "|" not in line:  # a table's columns must stay where they are
            line = _WORD_BEFORE_ROLE.sub(r"\g<0> ", _ROLE_BEFORE_WORD.sub(r"\g<0> ", line))
        if _DIRECTIVE.match(line.lstrip()) and lines and re.match(rf" {{{line.index('.')}}}\w", lines[-1]):
            lines.append("")  # without it, the directive would be more words of the paragraph above
            numbers.append(number)
        lines.append(line)
        numbers.append(number)
    machine: Any = states.RSTStateMachine(_STATES, "Body")
    machine.run(lines, document, inliner=inliner)
    for node in document.children:
        if isinstance(node, Heading):
            node.first = numbers[node.first - 1]
    return document
