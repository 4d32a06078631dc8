"""An entry's text and sources as they read for the user's release."""

from collections.abc import Iterable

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
    if len({source.commit for source in cited}) == 1:
        return cited
    releases = {commit: release for release in context.catalog.releases for commit in _commits(release)}
    files = list(dict.fromkeys(source.path for source in cited))

    def place(source: Source) -> tuple[int, bool, int]:
        release = releases.get(source.commit or "", context.release)
        distance = abs(release_key(release.sdk)[1] - release_key(context.sdk)[1])
        return files.index(source.path), source != own, distance

    return sorted(cited, key=place)


def _commits(release: Release) -> list[str]:
    return [release.commit, *(commit for _, commit in release.other_commits)]
