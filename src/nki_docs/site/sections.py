"""Sorts pages into the sections of site/sections.yaml, and makes each section's index and the navigation."""

from fnmatch import fnmatchcase
from html import escape
from typing import Any, NamedTuple

import yaml

from nki_docs.answers.names import is_documented, target_of
from nki_docs.context import Context
from nki_docs.hardware import markdown_table
from nki_docs.site.entries import name_of
from nki_docs.site.model import FILES, Block, Page, link
from nki_docs.site.render import plain_text


class Group(NamedTuple):
    title: str
    pages: list[Page]


class Tab(NamedTuple):
    title: str
    index_page: Page
    groups: list[Group]


def arrange(context: Context, pages: list[Page]) -> list[Tab]:
    """A page goes to the group with the longest pattern that matches it, and in the order of the group's patterns."""
    layout = yaml.safe_load((FILES / "sections.yaml").read_text("utf-8"))
    patterns = [pattern for tab in layout for its in tab["groups"].values() for pattern in its]
    matched: dict[str, list[Page]] = {}
    for page in pages:
        key = _key(context, page)
        best = max((pattern for pattern in patterns if fnmatchcase(key, pattern)), key=len)
        matched.setdefault(best, []).append(page)
    tabs = []
    for tab in layout:
        groups = [
            Group(title, members)
            for title, its in tab["groups"].items()
            if (members := [page for pattern in its for page in matched.get(pattern, ())])
        ]
        blocks = [Block(tab["lead"]), *(block for group in groups for block in _listing(group))]
        tabs.append(Tab(tab["tab"], Page(f"{tab['folder']}/index", tab["title"], tab["lead"], tuple(blocks)), groups))
    return tabs


def navigation(tabs: list[Tab]) -> list[Any]:
    """As `nav` of mkdocs.yml. A tab's first group lies open, and the others fold."""

    def items(group: Group) -> list[Any]:
        return [{_label(page): f"{page.path}.md"} for page in group.pages]

    def tree(tab: Tab) -> list[Any]:
        return [
            f"{tab.index_page.path}.md",
            *items(tab.groups[0]),
            *({group.title: items(group)} for group in tab.groups[1:]),
        ]

    return [{"Home": "index.md"}, *({tab.title: tree(tab)} for tab in tabs if tab.groups)]


def _label(page: Page) -> str:
    """As HTML. A long name may break after an underscore."""
    return escape(plain_text(page.label or page.title), quote=False).replace("_", "_<wbr>")


def _key(context: Context, page: Page) -> str:
    if page.entry is None:
        return page.path
    if page.entry.origin == "community":
        return f"community-note:{page.entry.kind}"
    target = target_of(context.catalog, page.entry.id)
    return page.path if target and is_documented(context, target) else f"removed-symbol:{page.entry.kind}"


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
