"""Builds the site: makes the pages, checks their links, and runs MkDocs in strict mode."""

import hashlib
import json
import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from nki_docs import __version__
from nki_docs.catalog.store import BUNDLED
from nki_docs.context import Context
from nki_docs.records.results import Json
from nki_docs.records.stored import Entry, NkiDocsError
from nki_docs.site.addresses import Addresses
from nki_docs.site.comparison import comparison_data, upgrade_page
from nki_docs.site.diagrams import illustrated
from nki_docs.site.downloads import kernel_files
from nki_docs.site.entries import entry_page
from nki_docs.site.hardware import comparison_page, instructions_page, roofline_page
from nki_docs.site.llms import text_files
from nki_docs.site.model import FILES, Block, Page, newest_context
from nki_docs.site.output import publish, read_manifest
from nki_docs.site.releases import release_pages
from nki_docs.site.render import Rendering
from nki_docs.site.search import search_data
from nki_docs.site.sections import Tab, arrange
from nki_docs.site.templates import template
from nki_docs.site.theme import front_matter, run_mkdocs


def build_site(out: Path, url: str = "") -> int:
    """Returns the number of pages. `url` is the site's public address, if it is known."""
    if url and not re.fullmatch(r"https?://[^\s/?#\"<>()]+(/[^\s?#\"<>()]*)?", url):
        raise NkiDocsError(f"--url takes an address such as https://example.com/nki/, not {url[:60]!r}")
    url = url and url.rstrip("/") + "/"
    read_manifest(out)  # to refuse a folder before the work, not after
    context, built_from = newest_context(), stamp()
    addresses = Addresses(context)
    entries = sorted(context.catalog.all(Entry), key=lambda entry: entry.id.lower())
    content = [entry_page(context, addresses, entry) for entry in entries]
    content += [comparison_page(context), instructions_page(context), roofline_page(context), *release_pages(context)]
    content = illustrated(context, [*content, upgrade_page()])
    addresses.add(content)
    tabs = arrange(context, content)
    home = _home(context, tabs[0])
    pages = [*content, home, *(tab.index_page for tab in tabs)]
    renderings = [Rendering(page, addresses, context.sdk) for page in pages]
    check_links(renderings)
    scripts = [
        _script("search", search_data(context, tabs, renderings[: len(content)])),
        _script("compare", comparison_data(context, addresses)),
    ]
    with TemporaryDirectory(prefix="nki-docs-site-") as scratch:
        docs, built = Path(scratch, "docs"), Path(scratch, "site")
        _write(docs, ((f"{page.path}.md", front_matter(page)) for page in pages))
        run_mkdocs(context, tabs, renderings, docs, built, url)
        _write(built, [*text_files(home, tabs, pages, url), *kernel_files(content), *scripts])
        publish(built, out, built_from)
    return len(pages)


def stamp() -> str:
    """Changes when a build would come out differently."""
    digest = hashlib.sha256(__version__.encode())
    for path in [Path(BUNDLED), *sorted(FILES.rglob("*.*")), *sorted(Path(__file__).parent.glob("*.py"))]:
        digest.update(path.read_bytes())
    return digest.hexdigest()


def check_links(renderings: Sequence[Rendering]) -> None:
    """MkDocs checks no link that is already HTML."""
    anchors = {(item.page.path, heading.anchor) for item in renderings for heading in item.headings}
    anchors |= {(item.page.path, "") for item in renderings}
    for item in renderings:
        if broken := item.links - anchors:
            raise NkiDocsError(
                f"the page {item.page.path} links to {'#'.join(filter(None, min(broken)))}, which is not there"
            )


def _home(context: Context, course: Tab) -> Page:
    filled = template("home.md", release=context.release, oldest=context.catalog.releases[0], course=course)
    title, summary, *paragraphs = filled.split("\n\n")
    blocks = [Block(summary, "tagline")]
    for text in filter(None, re.split(r"(?m)^(?=##+ )", "\n\n".join(paragraphs))):
        blocks.append(Block(text.strip(), "card" if text.startswith("### ") else ""))
    return Page("index", title.removeprefix("# "), summary, tuple(blocks))


def _script(name: str, data: Json) -> tuple[str, str]:
    """Data goes in a script, not in JSON, as a page on disk may load the one and not the other."""
    return f"assets/{name}-data.js", f"window.nki{name.title()}Data = {json.dumps(data, separators=(',', ':'))};\n"


def _write(folder: Path, files: Iterable[tuple[str, str]]) -> None:
    for name, text in files:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, "utf-8")
