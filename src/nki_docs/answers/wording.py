"""An entry's text and sources as they read for the user's release."""

from collections.abc import Iterable
from functools import lru_cache

from nki_docs.catalog.catalog import Catalog
from nki_docs.context import Context
from nki_docs.records.ranges import includes, release_key
from nki_docs.records.stored import Entry, Release, Source, Symbol
from nki_docs.records.wording import section_for


def entry_for(context: Context, entry: Entry) -> Entry:
    """Only the text that holds for the release. A page for other releases reads as it does in the last of those."""
    if not entry.releases and not any(section.releases or section.spans for section in entry.sections):
        return entry
    sdk = context.sdk
    if not (includes(entry.releases, sdk) and section_for(entry.sections[0], sdk)):
        known = [release.sdk for release in context.catalog.releases]
        having = [other for other in known if includes(entry.releases, other) and section_for(entry.sections[0], other)]
        sdk = having[-1] if having else sdk
    return entry._replace(sections=tuple(filter(None, (section_for(section, sdk) for section in entry.sections))))


def sources_for(context: Context, sources: Iterable[Source], history: Iterable[object] = ()) -> list[Source]:
    """Each file keeps its place, with its lines in the user's release first. Those lines replace other definitions."""
    definitions = {row.sdk: row.source for row in history if isinstance(row, Symbol)}
    own = definitions.get(context.sdk)
    cited = list(dict.fromkeys(own if own and source in definitions.values() else source for source in sources))
    if len({source.commit for source in cited}) <= 1:
        return cited
    sdks = _sdks_by_commit(context.catalog)
    minor = release_key(context.sdk)[1]

    def ahead(source: Source) -> int:
        return release_key(sdks.get(source.commit or "", context.sdk))[1] - minor

    # A source that is later than both the reader's release and the main source backs text that they do not get.
    main = next((source for source in cited if source.lines and source != own), cited[0])
    kept = [source for source in cited if ahead(source) <= max(ahead(main), 0)]
    files = list(dict.fromkeys(source.path for source in kept))
    return sorted(kept, key=lambda source: (files.index(source.path), source != own, abs(ahead(source))))


@lru_cache(maxsize=8)
def _sdks_by_commit(catalog: Catalog) -> dict[str, str]:
    return {commit: release.sdk for release in catalog.releases for commit in _commits(release)}


def _commits(release: Release) -> list[str]:
    return [release.commit, *(commit for _, commit in release.other_commits)]
