"""A page as a query returns it, and what the JSON of every reply shares (docs/json.md)."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from nki_docs.records.page import Page
from nki_docs.records.stored import Entry, Kind, Origin, Signature, Source

SCHEMA = 1
Json = dict[str, Any]


def source_json(source: Source) -> Json:
    lines = list(source.lines) if source.lines else None
    return {"path": source.path, "lines": lines, "commit": source.commit, "url": source.url}


class Result(NamedTuple):
    """A whole entry, or the passage of it that answers. `related` marks a page offered as background only."""

    id: str
    kind: Kind
    title: str
    origin: Origin
    text: str
    sources: tuple[Source, ...]
    signature: Signature | None = None
    related: bool = False
    page: Page = Page()  # the parts of `text`, for our own presenters

    def showing(self, page: Page) -> "Result":
        """The same result with other parts, and the text that they make."""
        return self._replace(text=page.markdown(), page=page)

    def to_json(self) -> Json:
        data = {**self._asdict(), "sources": [source_json(source) for source in self.sources]}
        del data["page"]
        if self.signature:
            params = [param._asdict() for param in self.signature.params]
            data["signature"] = {"text": self.signature.text, "params": params}
        else:
            del data["signature"]
        return data


def result_of(entry: Entry, page: Page, sources: Iterable[Source], signature: Signature | None = None) -> Result:
    """An entry's result, with each source once."""
    cited = tuple(dict.fromkeys(sources))
    return Result(entry.id, entry.kind, entry.full_title, entry.origin, page.markdown(), cited, signature, page=page)


def distinct(results: Iterable[Result]) -> tuple[Result, ...]:
    """Each entry once, with those that are only related last."""
    found: dict[str, Result] = {}
    for result in sorted(results, key=lambda result: result.related):
        found.setdefault(result.id, result)
    return tuple(found.values())
