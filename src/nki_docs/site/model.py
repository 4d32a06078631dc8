"""What the site is made from, and the records of a page."""

from pathlib import Path
from typing import NamedTuple

from nki_docs.catalog.catalog import bundled_catalog
from nki_docs.context import Context
from nki_docs.records.credit import OFFICIAL_CREDIT
from nki_docs.records.stored import Entry

_PACKAGE = Path(__file__).parent.parent
# A wheel carries a copy of site/, and an editable install reads the checkout's.
FILES = _PACKAGE / "data" / "site" if (_PACKAGE / "data" / "site").is_dir() else _PACKAGE.parent.parent / "site"
CREDIT = f"The facts come from {OFFICIAL_CREDIT}. nki-docs is an independent project, not affiliated with AWS."


class Block(NamedTuple):
    """CommonMark, set apart by the CSS classes in `style`. A `drawing` is SVG, which the text is the caption of."""

    text: str
    style: str = ""
    drawing: str = ""
    releases: tuple[str, ...] = ()  # the releases under which it is shown, oldest first; empty for all
    label: str = ""  # above the code that it holds

    @property
    def is_heading(self) -> bool:
        return self.text.startswith("## ")


class Page(NamedTuple):
    """`path` has no suffix. All pages but the home page are one folder deep, so a link opens with `../`."""

    path: str
    title: str
    summary: str
    blocks: tuple[Block, ...]
    label: str = ""  # in the navigation, when the title is too long
    entry: Entry | None = None
    plain: str = ""  # its Markdown file, when it is not just the blocks
    absent: tuple[str, ...] = ()  # the releases that lack what it describes

    @property
    def markdown(self) -> str:
        return (self.plain or "\n\n".join([f"# {self.title}", *(block.text for block in self.blocks)])) + "\n"


def newest_context() -> Context:
    """The site is the same on every machine, whatever was synced there."""
    catalog = bundled_catalog()
    return Context(catalog, catalog.newest, None)


def link(text: str, path: str) -> str:
    return f"[{text}](../{path}.md)"


def every_context(newest: Context) -> list[Context]:
    """One for each release, oldest first."""
    return [newest._replace(release=release) for release in newest.catalog.releases]
