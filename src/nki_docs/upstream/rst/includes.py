"""Which lines of a file an including directive shows."""

import re
import textwrap
from collections.abc import Mapping
from typing import NamedTuple

_MARKER = "NKI_EXAMPLE"


class Excerpt(NamedTuple):
    first: int
    last: int
    text: str


def excerpts(directive: str, options: Mapping[str, str], lines: list[str]) -> list[Excerpt]:
    numbered = list(enumerate(lines, 1))
    runs = _marked(options, numbered) if directive == "nki_example" else [_between(options, numbered)]
    return [
        Excerpt(min(run)[0], max(run)[0], textwrap.dedent("\n".join(line for _, line in run)).strip("\n"))
        for run in runs
        if run
    ]


def _marked(options: Mapping[str, str], lines: list[tuple[int, str]]) -> list[list[tuple[int, str]]]:
    """A marker may open several blocks, and its ends need not balance."""
    marker, skipped = options.get("marker") or _MARKER, options.get("skip_marker") or _MARKER
    inside = whole = "whole-file" in options
    runs: list[list[tuple[int, str]]] = [[]]
    for number, line in lines:
        if f"{marker}_BEGIN" in line or f"{marker}_END" in line:
            if not whole:
                inside = f"{marker}_BEGIN" in line
                runs.append([])
        elif inside and skipped not in line:
            runs[-1].append((number, line))
    return runs


def _number(option: str) -> int | None:
    return int(option) if re.fullmatch("-?[0-9]{1,9}", option) else None


def _between(options: Mapping[str, str], lines: list[tuple[int, str]]) -> list[tuple[int, str]]:
    start, end = (options.get(name, "") for name in ("start-line", "end-line"))  # these count as Python's slices do
    lines = lines[_number(start) : _number(end)]
    for name, shift in (("start-after", 1), ("start-at", 0), ("end-before", 0), ("end-at", 1)):
        if options.get(name):
            place = next((index for index, (_, line) in enumerate(lines) if options[name] in line), None)
            if place is None:
                return []
            lines = lines[place + shift :] if name.startswith("start") else lines[: place + shift]
    if "lines" not in options:
        return lines
    chosen = []
    for part in options["lines"].split(","):
        first, dash, last = part.partition("-")
        try:
            chosen += lines[max(int(first or 1), 1) - 1 : int((last or len(lines)) if dash else first)]
        except ValueError:
            return []
    return chosen
