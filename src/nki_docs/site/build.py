"""Builds the site: makes the pages, checks their links, and runs MkDocs in strict mode."""

import hashlib
import json
import os
import re
from collections.abc import Iterable, Sequence
from html import escape
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from markdown_it import MarkdownIt

from nki_docs import __version__
from nki_docs.catalog.store import BUNDLED
from nki_docs.context import Context
from nki_docs.records.stored import Entry, NkiDocsError
from nki_docs.site.addresses import Addresses
from nki_docs.site.diagrams import illustrated
from nki_docs.site.entries import entry_page
from nki_docs.site.hardware import comparison_page, instructions_page, roofline_page
from nki_docs.site.llms import text_files
from nki_docs.site.model import CREDIT, FILES, Block, Page, newest_context
from nki_docs.site.output import publish, read_manifest
from nki_docs.site.releases import release_pages
from nki_docs.site.render import Rendering, plain_text
from nki_docs.site.search import search_script
from nki_docs.site.sections import arrange, navigation
from nki_docs.site.templates import template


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
    content = illustrated(context, content)
    home, tabs = _home(context), arrange(context, content)
    pages = [*content, home, *(tab.index_page for tab in tabs)]
    renderings = [Rendering(page, addresses) for page in pages]
    check_links(renderings)
    with TemporaryDirectory(prefix="nki-docs-site-") as scratch:
        docs, built = Path(scratch, "docs"), Path(scratch, "site")
        _write(docs, ((f"{item.page.path}.md", _front_matter(item.page) + item.body) for item in renderings))
        _run_mkdocs(context, docs, built, navigation(tabs), url)
        search = search_script(context, tabs, renderings[: len(content)])
        _write(built, [*text_files(home, tabs, pages, url), ("assets/search-data.js", search)])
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
    anchors = {(item.page.path, part.anchor) for item in renderings for part in item.parts}
    for item in renderings:
        if broken := item.links - anchors:
            raise NkiDocsError(
                f"the page {item.page.path} links to {'#'.join(filter(None, min(broken)))}, which is not there"
            )


def _home(context: Context) -> Page:
    title, summary, *paragraphs = template(
        "home.md", release=context.release, oldest=context.catalog.releases[0]
    ).split("\n\n")
    blocks = [Block(summary, "tagline")]
    for text in re.split(r"(?m)^(?=##+ )", "\n\n".join(paragraphs)):
        blocks.append(Block(text.strip(), "card" if text.startswith("### ") else ""))
    return Page("index", title.removeprefix("# "), summary, tuple(blocks))


def _front_matter(page: Page) -> str:
    fields: dict[str, Any] = {"title": escape(plain_text(page.title)), "description": escape(plain_text(page.summary))}
    if page.path == "index":
        fields["hide"] = ["navigation", "toc"]
    return f"---\n{json.dumps(fields, ensure_ascii=False)}\n---\n"


def _write(folder: Path, files: Iterable[tuple[str, str]]) -> None:
    for name, text in files:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, "utf-8")


def _run_mkdocs(context: Context, docs: Path, built: Path, nav: list[Any], url: str) -> None:
    os.environ.setdefault("NO_MKDOCS_2_WARNING", "1")
    from mkdocs.commands.build import build
    from mkdocs.config import load_config
    from mkdocs.exceptions import MkDocsException

    try:
        config = load_config(
            str(FILES / "mkdocs.yml"), docs_dir=str(docs), site_dir=str(built), nav=nav, site_url=url or None
        )
        config.copyright = MarkdownIt().renderInline(CREDIT)
        config.extra["release"] = context.release
        if not url:
            # It is served at any depth, so it cannot find its styles without the site's address.
            config.theme.static_templates.discard("404.html")
        build(config)
    except MkDocsException as error:
        raise NkiDocsError(f"MkDocs failed: {' '.join(str(error).split())}") from None
