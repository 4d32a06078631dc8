"""Applies edits to a file as it is stored, keeping its encoding, its line endings and a notebook's layout."""

import codecs
import io
import json
import re
import tokenize
from bisect import bisect_left, insort
from collections.abc import Iterable, Sequence
from itertools import accumulate

from nki_docs.kernels.fixes.code import Patch, patched
from nki_docs.records.findings import Edit

_LINE = re.compile(r"[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+")
_SOURCE_KEY = re.compile(r'"source"\s*:\s*')


def lines_of(text: str) -> list[str]:
    """With their endings. Unlike `str.splitlines`, it does not break at a form feed."""
    return _LINE.findall(text)


def encoding_of(data: bytes) -> str:
    """One under which a byte order mark stays in the text, and so is written back."""
    if data[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE):
        return "utf-16-le" if data[:2] == codecs.BOM_UTF16_LE else "utf-16-be"
    return tokenize.detect_encoding(io.BytesIO(data).readline)[0].removesuffix("-sig")


def text_of(source: str | bytes) -> str:
    return source if isinstance(source, str) else source.decode(encoding_of(source))


def compatible(groups: Iterable[Sequence[Edit]]) -> list[Edit]:
    """The edits of each group that touches none taken before it. The rest wait for the next pass."""
    taken: dict[Edit, None] = {}
    in_order: list[Edit] = []
    for group in groups:
        new = [edit for edit in group if edit not in taken]
        if not any(_touches(edit, in_order) for edit in new):
            taken.update(dict.fromkeys(new))
            for edit in new:
                insort(in_order, edit, key=_span)
    return list(taken)


def _touches(edit: Edit, in_order: list[Edit]) -> bool:
    """Those do not overlap, so it can touch one only if it touches a neighbour."""
    start, end = _span(edit)
    place = bisect_left(in_order, (start, end), key=_span)
    return any(start <= last and first <= end for first, last in map(_span, in_order[max(place - 1, 0) : place + 1]))


def _span(edit: Edit) -> tuple[tuple[int, int, int], tuple[int, int, int]]:
    return (edit.cell or 0, edit.line, edit.column), (edit.cell or 0, edit.end_line, edit.end_column)


def edited(source: str | bytes, edits: Sequence[Edit]) -> str | bytes:
    text = text_of(source)
    text = _edited_notebook(text, edits) if edits[0].cell else _edited_text(text, edits)
    return text if isinstance(source, str) else text.encode(encoding_of(source))


def _edited_text(text: str, edits: Iterable[Edit]) -> str:
    mark = "\ufeff" * text.startswith("\ufeff")
    lines = lines_of(text.removeprefix(mark))
    starts = list(accumulate(map(len, lines), initial=len(mark)))
    endings = [line[len(line.rstrip("\r\n")) :] for line in lines]
    usual = next(filter(None, endings), "\n")
    patches = []
    for edit in edits:
        ending = (endings[edit.line - 1] if edit.line <= len(lines) else "") or usual
        start, end = starts[edit.line - 1] + edit.column - 1, starts[edit.end_line - 1] + edit.end_column - 1
        patches.append(Patch(start, end, edit.text.replace("\n", ending)))
    return patched(text, patches)


def cell_sources(text: str) -> list[str]:
    return ["".join(cell["source"]) for cell in json.loads(text.removeprefix("\ufeff"))["cells"]]


def _edited_notebook(text: str, edits: Sequence[Edit]) -> str:
    """Only the `source` of a changed cell is written anew, so outputs and metadata stay byte for byte."""
    decoder, patches, position = json.JSONDecoder(), [], 0
    by_cell: dict[int | None, list[Edit]] = {}
    for edit in edits:
        by_cell.setdefault(edit.cell, []).append(edit)
    for number, cell in enumerate(json.loads(text.removeprefix("\ufeff"))["cells"], 1):
        for key in _SOURCE_KEY.finditer(text, position):
            value, position = decoder.raw_decode(text, key.end())
            if value == cell["source"]:
                break
        if own := by_cell.get(number):
            code = _edited_text("".join(cell["source"]), own)
            patches.append(Patch(key.end(), position, _as_json(code, text[key.end() : position])))
    return patched(text, patches)


def _as_json(code: str, before: str) -> str:
    """In the layout of the value that it replaces."""
    is_escaped = before.isascii()
    spacing = re.fullmatch(r"\[(\s*).*?(\s*)\]", before, re.DOTALL)
    if spacing is None:
        return json.dumps(code, ensure_ascii=is_escaped)
    items = (json.dumps(line, ensure_ascii=is_escaped) for line in lines_of(code))
    return f"[{spacing[1]}{(',' + (spacing[1] or ' ')).join(items)}{spacing[2]}]"
