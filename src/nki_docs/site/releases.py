"""What changed in each release."""

from collections.abc import Iterator

from nki_docs.answers.history import diff
from nki_docs.context import Context
from nki_docs.present.changes import diff_sections
from nki_docs.records.stored import OFFICIAL_REPOSITORY, Symbol
from nki_docs.site.comparison import COMPARISON
from nki_docs.site.model import Block, Page, link


def release_pages(context: Context) -> Iterator[Page]:
    """Newest first."""
    catalog = context.catalog
    releases = catalog.releases
    for previous, release in reversed(list(zip([None, *releases], releases, strict=False))):
        summary = f"NKI {', or '.join(release.nki)}, with compiler {release.compiler}. Released on {release.date}."
        source = f"[the official docs of this release]({OFFICIAL_REPOSITORY}/tree/{release.commit})"
        if previous:
            changes = diff(catalog, previous.sdk, release.sdk)
            texts = [
                f"{summary} This page compares {source} with those of {link(previous.sdk, f'releases/{previous.sdk}')}."
            ]
            texts += [f"> {notice}." for notice in changes.notices]
            texts += [f"For the steps to take, read `{step}`." for step in changes.steps]
            texts.append(diff_sections(changes))
            texts[0] += (
                f" To skip releases, [compare any two](../{COMPARISON}.md?from={previous.sdk}&to={release.sdk})."
            )
        else:
            names = ", ".join(f"`{row.name}`" for row in catalog.all(Symbol, release.sdk) if row.kind != "member")
            texts = [
                f"{summary} It is the oldest that we cover, and these names are in {source}.",
                f"## Names\n\n{names}",
            ]
        title = f"What changed in SDK {release.sdk}" if previous else f"SDK {release.sdk}"
        label = f"SDK {release.sdk} (NKI {release.nki[0]})"
        yield Page(f"releases/{release.sdk}", title, summary, tuple(map(Block, texts)), label)
