"""Turns a stub's docstring into plain RST, line for line."""

import inspect
import re

_GOOGLE_LIST = re.compile(r"^(?:Args|Arguments|Attributes|Raises):\n(?: +.*\n|\n)+", re.MULTILINE)
_FENCE = re.compile(r"^( *)```(\w*) *\n(.*?)^ *``` *$", re.MULTILINE | re.DOTALL)


def as_rst(docstring: str) -> str:
    """Leading blank lines stay, so that line numbers hold."""
    blank = docstring[: len(docstring) - len(docstring.lstrip())].count("\n")
    text = "\n" * blank + inspect.cleandoc(docstring).lstrip("\n") + "\n"
    return _FENCE.sub(_code_block, _GOOGLE_LIST.sub(_bullets, text))


def _bullets(found: re.Match[str]) -> str:
    """RST would run the items of a Google-style list together."""
    header, *lines = found[0].split("\n")
    indent = min((len(line) - len(line.lstrip()) for line in lines if line.strip()), default=0)
    rows = (line[indent:] for line in lines)
    return "\n".join(
        [header, *(f"    {row.lstrip()}" if row[:1] in ("", " ") else f"  - {row}" for row in rows)]
    ).rstrip(" ")


def _code_block(found: re.Match[str]) -> str:
    indent, language, code = found.groups()
    return f"{indent}.. code-block:: {language}\n" + "".join(f"   {line}" for line in code.splitlines(keepends=True))
