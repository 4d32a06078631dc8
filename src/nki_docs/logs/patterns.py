"""corpus/facts/log-patterns.yaml, with a pattern added for each message that a page lists."""

import json
import re
from functools import lru_cache
from typing import NamedTuple

from nki_docs.catalog.store import Store
from nki_docs.records.codec import decode
from nki_docs.records.stored import Source

ROLES = ("remark", "cause", "follow-on", "unknown", "noise")
_ERROR_IDS = ("NCC_", "NRT_", "errors/", "runtime/", "community/")


class Pattern(NamedTuple):
    """docs/logs.md describes the fields. `quoted_by` are the pages that list `fragment` as a message."""

    id: str
    role: str = "cause"
    cues: tuple[str, ...] = ()
    match: str = ""
    within: str = ""
    says: tuple[str, ...] = ()
    explain: str = ""
    facts: str = ""
    symbol: str = ""
    implies: str = ""
    page: str = ""
    related: tuple[str, ...] = ()
    source: Source | None = None
    fragment: str = ""
    quoted_by: tuple[str, ...] = ()


class Layout(NamedTuple):
    """Regular expressions for the parts of a line. The YAML file says what each is."""

    wrapper: str
    head: str
    level: str
    routine: str
    alarming: tuple[str, ...]
    opening: str
    unfinished: str
    boilerplate: str
    source_line: str
    telling_digits: str
    complaint: str
    all_clear: str
    neuron: str


class Codes(NamedTuple):
    families: tuple[str, ...]
    decoys: tuple[str, ...]
    debugging: str
    undocumented: str

    def in_family(self, letters: str) -> bool:
        return letters in self.families or (letters[0] in "EI" and letters[1:] in self.families)


class Rules(NamedTuple):
    layout: Layout
    codes: Codes
    filler: tuple[str, ...]
    patterns: tuple[Pattern, ...]
    statuses: dict[str, int]
    by_cue: dict[str, list[int]]  # places in `patterns`

    def cued(self, text: str) -> list[tuple[Pattern, str]]:
        """The patterns worth trying on a text, in order, each with the word that suggests it."""
        found = {place: word for word in words(text) for place in self.by_cue.get(cue_of(word), ())}
        return [(self.patterns[place], found[place]) for place in sorted(found)]


def words(text: str) -> list[str]:
    return re.findall("[a-z]+", text.lower())


def cue_of(word: str) -> str:
    """Exceptions have too many names to list, so they share the cue of their ending."""
    return "*exception" if word.endswith("exception") else "*error" if word[1:].endswith("error") else word


@lru_cache(maxsize=512)
def compiled(expression: str) -> re.Pattern[str]:
    """On first use, as a question needs few of them. A long one takes several lines of the YAML file."""
    return re.compile(expression.replace("\n", ""), re.ASCII)


@lru_cache(maxsize=4)
def load_rules(store: Store) -> Rules:
    data = json.loads(store.blob("log-patterns") or "[]")
    if not data:
        raise store.damaged("it has no log patterns")
    patterns = [*(decode(Pattern, row) for row in data["patterns"]), *_fragments(store)]
    patterns.sort(key=lambda pattern: ROLES.index(pattern.role))
    by_cue: dict[str, list[int]] = {}
    for place, pattern in enumerate(patterns):
        for cue in pattern.cues:
            by_cue.setdefault(cue_of(cue), []).append(place)
    query = "SELECT key, json_extract(data, '$.number') FROM records WHERE type = 'Code' AND key GLOB 'NRT_*'"
    layout, codes = decode(Layout, data["layout"]), decode(Codes, data["codes"])
    return Rules(layout, codes, tuple(data["filler"]), tuple(patterns), dict(store.rows(query)), by_cue)


def _fragments(store: Store) -> list[Pattern]:
    # Reading every entry would double the time of a first question, and these ranges of ids use the index.
    query = "SELECT key, json_extract(data, '$.messages') FROM records WHERE type = 'Entry' AND key BETWEEN ? AND ?"
    rows = [row for start in _ERROR_IDS for row in store.rows(query, start, f"{start}~")]
    pages: dict[str, list[str]] = {}
    for name, messages in rows:
        for fragment in json.loads(messages or "[]"):
            pages.setdefault(fragment, []).append(name)
    return [
        Pattern(
            fragment,
            cues=(max(words(fragment), key=len),),
            match=f"(?i){re.escape(fragment)}",
            fragment=fragment,
            quoted_by=tuple(names),
        )
        for fragment, names in pages.items()
        if words(fragment)
    ]
