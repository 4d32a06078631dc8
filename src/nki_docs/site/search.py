"""The data of the site's search, which site/theme/assets/search.js reads.

The theme's own search knows no aliases, indexes the whole site anew on each page, and from `file://` needs a
script from another host. Ours opens the names that the command line does, and loads when it is first used.
"""

from collections.abc import Sequence

from nki_docs.answers.names import target_of
from nki_docs.context import Context
from nki_docs.records.names import MODULE_ALIASES, OLD_PACKAGE
from nki_docs.records.results import Json
from nki_docs.site.markup import plain_text
from nki_docs.site.messages import log_data
from nki_docs.site.render import Rendering
from nki_docs.site.sections import Tab, places_of


def search_data(context: Context, tabs: Sequence[Tab], renderings: Sequence[Rendering]) -> Json:
    places, names = places_of(tabs), _names(context)
    pages = []
    for rendering in renderings:
        page, entry = rendering.page, rendering.page.entry
        # A section that a family shares is found under the family's first entry.
        borrowed = {section.heading for section in entry.sections if section.borrowed} if entry else set()
        parts = [
            [part.anchor, plain_text(part.heading), part.text, " ".join(part.releases)]
            for part in rendering.parts
            if part.heading not in borrowed
        ]
        pages.append(
            {
                "url": f"{page.path}.html",
                "title": plain_text(page.title),
                "summary": plain_text(page.summary),
                "tab": places[page.path].tab.title,
                "past": bool(entry and entry.sdk),
                "absent": " ".join(page.absent),
                "names": names.get(entry.id, {}) if entry else {},
                "hints": " ".join(entry.keywords + entry.messages) if entry else "",
                "parts": parts,
            }
        )
    return {
        "aliases": {**MODULE_ALIASES, OLD_PACKAGE: "nki"},
        "pages": pages,
        "logs": log_data(context, renderings),
    }


def _names(context: Context) -> dict[str, dict[str, int]]:
    """For each entry, the names that open it, each with its tier."""
    catalog = context.catalog
    rows = [(row.name.lower(), row.target, row.tier) for row in reversed(catalog.names_starting())]
    rows += [(name.lower(), f"arch/{chip.name}", 0) for chip in catalog.chips for name in (chip.name, *chip.names)]
    targets = {name: target_of(catalog, name) for name in {row[1] for row in rows}}
    names: dict[str, dict[str, int]] = {}
    for folded, name, tier in rows:
        if target := targets[name]:
            names.setdefault(target.entry.id, {})[folded] = tier
    return names
