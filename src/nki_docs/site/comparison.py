"""The page that compares any two releases, and the data from which site/theme/assets/compare.js fills it."""

from itertools import permutations

from nki_docs.answers.history import diff
from nki_docs.context import Context
from nki_docs.present.changes import diff_rows
from nki_docs.records.results import Json
from nki_docs.site.addresses import Addresses
from nki_docs.site.links import Linker
from nki_docs.site.markup import MARKDOWN, html_of
from nki_docs.site.model import Block, Page

COMPARISON = "releases/compare"


def upgrade_page() -> Page:
    summary = "Choose the release that you run and the one that you want, and see all that breaks between them."
    lead = (
        f"{summary} It is what `nki-docs diff OLD NEW` prints. "
        "Give that command your files too, and it lists only the changes that touch them, with their lines."
    )
    return Page(COMPARISON, "Plan an upgrade", summary, (Block(lead),), "Compare two releases")


def comparison_data(context: Context, addresses: Addresses) -> Json:
    """Most rows recur in many pairs of releases, so `rows` has the HTML of each once, and a pair has their places."""
    places: dict[str, int] = {}

    def placed(rows: list[str]) -> list[int]:
        return [places.setdefault(row, len(places)) for row in rows]

    pairs = {}
    for old, new in permutations([release.sdk for release in context.catalog.releases], 2):
        changes = diff(context.catalog, old, new)
        pairs[f"{old} {new}"] = {
            "breaking": sum(change.breaking for change in changes.changes),
            "notices": placed([f"{notice}." for notice in changes.notices]),
            "steps": placed([f"`{step}`" for step in changes.steps]),
            "groups": [[heading, placed(rows)] for heading, rows in diff_rows(changes).items()],
        }
    linker = Linker(upgrade_page(), addresses)
    return {"pairs": pairs, "rows": [_row_html(row, linker) for row in places]}


def _row_html(row: str, linker: Linker) -> str:
    [inline] = MARKDOWN.parseInline(row)
    inline.children = list(linker.linked(inline.children or []))
    return html_of([inline])
