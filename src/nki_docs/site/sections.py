"""Sorts pages into the sections of site/sections.yaml, and makes each section's index."""

from collections.abc import Sequence
from fnmatch import fnmatchcase
from typing import Any, NamedTuple

import yaml

from nki_docs.context import Context
from nki_docs.hardware import markdown_table
from nki_docs.site.entries import name_of
from nki_docs.site.model import FILES, Block, Page, link


class Group(NamedTuple):
    title: str
    pages: list[Page]

    @property
    def paths(self) -> list[str]:
        return [page.path for page in self.pages]


class Tab(NamedTuple):
    title: str
    index_page: Page
    groups: list[Group]

    @property
    def pages(self) -> list[Page]:
        return [page for group in self.groups for page in group.pages]


class Place(NamedTuple):
    """The tab whose menu a page shows, and its neighbours there."""

    tab: Tab
    previous: Page | None
    next: Page | None


def arrange(context: Context, pages: list[Page]) -> list[Tab]:
    """A page goes to the group with the longest pattern that matches it, and in the order of the group's patterns.

    The first tab is the reading order, whose pages are listed under their subject's tab too.
    """
    layout = yaml.safe_load((FILES / "sections.yaml").read_text("utf-8"))
    patterns = [pattern for tab in layout for its in tab["groups"].values() for pattern in its]
    matched: dict[str, list[Page]] = {}
    for page in pages:
        key = _key(context, page)
        best = max((pattern for pattern in patterns if fnmatchcase(key, pattern)), key=len)
        matched.setdefault(best, []).append(page)
    course = yaml.safe_load((FILES / "reading-order.yaml").read_text("utf-8"))
    return [_tab(course, {page.path: [page] for page in pages}), *(_tab(fields, matched) for fields in layout)]


def _tab(fields: dict[str, Any], matched: dict[str, list[Page]]) -> Tab:
    groups = [
        Group(title, members)
        for title, patterns in fields["groups"].items()
        if (members := [page for pattern in patterns for page in matched.get(pattern, ())])
    ]
    blocks = [Block(fields["lead"]), *(block for group in groups for block in _listing(group))]
    return Tab(fields["tab"], Page(f"{fields['folder']}/index", fields["title"], fields["lead"], tuple(blocks)), groups)


def places_of(tabs: Sequence[Tab]) -> dict[str, Place]:
    """By path. A page belongs to the first tab that lists it, and Previous and Next keep to one tab."""
    places: dict[str, Place] = {}
    for tab in tabs:
        run = [tab.index_page, *(page for page in tab.pages if page.path not in places)]
        for previous, page, following in zip([None, *run], run, [*run[1:], None], strict=False):
            places[page.path] = Place(tab, previous, following)
    return places


def _key(context: Context, page: Page) -> str:
    if page.entry is None:
        return page.path
    if page.entry.origin == "community":
        return f"community-note:{page.entry.kind}"
    if context.sdk in page.absent and "/" not in page.entry.id:
        return f"removed-symbol:{page.entry.kind}"
    return page.path


def _listing(group: Group) -> list[Block]:
    rows = [_row(page) for page in group.pages]
    return [Block(f"## {group.title}"), Block(markdown_table(("Page", "About"), rows), "listing")]


def _row(page: Page) -> tuple[str, str]:
    entry = page.entry
    if entry and page.label == entry.id != entry.title:
        return link(f"`{entry.id}`", page.path), entry.title
    if entry and entry.title == entry.id:
        return link(f"`{page.label}`" if page.label else name_of(entry), page.path), page.summary
    return link(page.label or page.title, page.path), page.summary
