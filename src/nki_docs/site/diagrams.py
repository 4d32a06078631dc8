"""Puts each diagram on the pages that site/diagrams.yaml names."""

from itertools import pairwise
from typing import NamedTuple

import yaml

from nki_docs.context import Context, require_chip
from nki_docs.records.figures import Figure
from nki_docs.site.model import FILES, Block, Page
from nki_docs.site.roofline import Roofline
from nki_docs.site.templates import template


class _Placement(NamedTuple):
    diagram: str
    page: str
    chip: str
    caption: str = ""
    after: str = ""


def illustrated(context: Context, pages: list[Page]) -> list[Page]:
    by_path = {page.path: page for page in pages}
    for name, fields in yaml.safe_load((FILES / "diagrams.yaml").read_text("utf-8")).items():
        for place in fields["pages"]:
            placement = _Placement(name, caption=fields.get("caption", ""), **place)
            page = by_path[placement.page]
            at, releases = _position(page, placement.after)
            blocks = (*page.blocks[:at], _block(context, placement)._replace(releases=releases), *page.blocks[at:])
            by_path[page.path] = page._replace(blocks=blocks)
    return list(by_path.values())


def _position(page: Page, after: str) -> tuple[int, tuple[str, ...]]:
    """The end of the section whose heading opens with those words, and its releases; or else the end of the lead."""
    starts = [place for place, block in enumerate(page.blocks) if block.is_heading]
    for start, end in pairwise(starts):
        if after and page.blocks[start].text.startswith(f"## {after}"):
            return end, page.blocks[start].releases
    return starts[0], ()


def _block(context: Context, placement: _Placement) -> Block:
    chip = require_chip(context.catalog, placement.chip)
    if placement.diagram == "roofline":
        return Roofline(context.catalog, chip).block()
    figures = {figure.key: figure for figure in context.catalog.all(Figure) if figure.chip == chip.name}
    drawing = template(f"diagrams/{placement.diagram}.svg", chip=chip, **figures)
    return Block(f"{placement.caption} The figures are for {chip.title}.", "figure", drawing)
