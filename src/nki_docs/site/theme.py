"""Runs MkDocs, which sets each finished page in the theme of site/theme/."""

import json
import os
from collections.abc import Sequence
from functools import cache
from html import escape
from pathlib import Path

from nki_docs.context import Context
from nki_docs.records.stored import NkiDocsError
from nki_docs.site.markup import MARKDOWN, plain_text
from nki_docs.site.model import CREDIT, FILES, Page
from nki_docs.site.render import Rendering
from nki_docs.site.sections import Tab, places_of


def front_matter(page: Page) -> str:
    """All that MkDocs reads of a page. The templates find the rest by its `path`."""
    fields = {
        "path": page.path,
        "title": escape(plain_text(page.title)),
        "description": escape(plain_text(page.summary)),
    }
    return f"---\n{json.dumps(fields, ensure_ascii=False)}\n---\n"


def run_mkdocs(
    context: Context, tabs: Sequence[Tab], renderings: Sequence[Rendering], docs: Path, built: Path, url: str
) -> None:
    os.environ.setdefault("NO_MKDOCS_2_WARNING", "1")
    from mkdocs.commands.build import build
    from mkdocs.config import load_config
    from mkdocs.exceptions import MkDocsException

    try:
        config = load_config(str(FILES / "mkdocs.yml"), docs_dir=str(docs), site_dir=str(built), site_url=url or None)
        config.copyright = MARKDOWN.renderInline(CREDIT)
        config["extra"] = {
            "releases": context.catalog.releases[::-1],
            "tabs": tabs,
            "places": places_of(tabs),
            "renderings": {item.page.path: item for item in renderings},
            "label": _label,
        }
        if not url:
            # It is served at any depth, so it cannot find its styles without the site's address.
            config.theme.static_templates.discard("404.html")
        build(config)
    except MkDocsException as error:
        raise NkiDocsError(f"MkDocs failed: {' '.join(str(error).split())}") from None


@cache
def _label(markdown: str) -> str:
    """As HTML. A long name may break after an underscore."""
    return escape(plain_text(markdown), quote=False).replace("_", "_<wbr>")
