"""corpus/facts/log-patterns/, with a pattern added for each message that a page lists."""

import json
import re
from functools import lru_cache
from typing import Any, Literal, NamedTuple, get_args

from nki_docs.catalog.store import Store
from nki_docs.logs.layout import Codes, Envelopes, Instructions, Layout, NextSteps
from nki_docs.records.codec import decode
from nki_docs.records.stored import Code, Entry, Source

# In the order in which patterns are tried.
Role = Literal["warning", "remark", "cause", "follow-on", "wrapper", "unknown", "noise"]
# Which facts answer a message.
CallFacts = Literal["missing", "repeated", "keyword", "name", "unresolved"]
LimitFacts = Literal["buffers", "chips", "rules"]


class Pattern(NamedTuple):
    """docs/logs.md describes the fields. `quoted_by` are the pages that list `fragment` as a message."""

    id: str
    role: Role = "cause"
    cues: tuple[str, ...] = ()
    match: str = ""
    within: str = ""
    under_call: bool = False
    general: bool = False
    says: tuple[str, ...] = ()
    explain: str = ""
    facts: CallFacts | None = None
    limits: LimitFacts | None = None
    symbol: str = ""
    implies: str = ""
    page: str = ""
    note: str = ""
    related: tuple[str, ...] = ()
    source: Source | None = None
    fragment: str = ""
    quoted_by: tuple[str, ...] = ()

    @property
    def reads_status(self) -> bool:
        """Whether it finds a runtime status by its number."""
        return "(?P<status>" in self.match

    def refines(self, code: str) -> bool:
        """Whether it adds to the official page of a code, by saying which fault or which memory it is."""
        return self.implies == code or self.page.startswith("errors/out-of-memory")


class LogFacts(NamedTuple):
    """All that we know of logs."""

    envelopes: Envelopes
    layout: Layout
    codes: Codes
    instructions: Instructions
    next_steps: NextSteps
    filler: tuple[str, ...]
    patterns: tuple[Pattern, ...]
    statuses: dict[str, int]
    by_cue: dict[str, list[int]]  # indexes into `patterns`

    def cued(self, text: str) -> list[tuple[Pattern, str]]:
        """The patterns worth trying on a text, in order, each with the word that suggests it."""
        # A long line has hundreds of words, and nearly none is a cue.
        cues = [word for word in words(text) if word in self.by_cue or word.endswith(("error", "exception"))]
        found = {index: word for word in cues for index in self.by_cue.get(cue_of(word), ())}
        return [(self.patterns[index], found[index]) for index in sorted(found)]

    def status_named(self, number: int) -> str | None:
        """The name of the runtime status with that number."""
        return next((name for name, value in self.statuses.items() if value == number), None)


def words(text: str) -> list[str]:
    """Runs of letters, in lower case."""
    return re.findall("[a-z]+", text.lower())


def cue_of(word: str) -> str:
    """Exceptions have too many names to list, so they share the cue of their ending."""
    if word.endswith("exception"):
        return "*exception"
    if word.endswith("error") and word != "error":
        return "*error"
    return word


@lru_cache(maxsize=4)
def load_log_facts(store: Store) -> LogFacts:
    """From the bundled store."""
    patterns = [decode(Pattern, row) for row in _data_file(store, "log-patterns")]
    patterns = sorted([*patterns, *_fragments(store)], key=_precedence)
    by_cue: dict[str, list[int]] = {}
    for index, pattern in enumerate(patterns):
        for cue in pattern.cues:
            by_cue.setdefault(cue_of(cue), []).append(index)
    data = _data_file(store, "log-layout")
    return LogFacts(
        decode(Envelopes, data["envelopes"]),
        decode(Layout, data["layout"]),
        decode(Codes, data["codes"]),
        decode(Instructions, data["instructions"]),
        decode(NextSteps, data["next_steps"]),
        tuple(data["filler"]),
        tuple(patterns),
        store.field(Code, "number"),
        by_cue,
    )


def _data_file(store: Store, name: str) -> Any:
    data = json.loads(store.blob(name) or "[]")
    if not data:
        raise store.damaged("it has no log patterns")
    return data


def _precedence(pattern: Pattern) -> tuple[int, bool, bool]:
    return get_args(Role).index(pattern.role), not pattern.reads_status, pattern.general


def _fragments(store: Store) -> list[Pattern]:
    pages: dict[str, list[str]] = {}
    for name, messages in store.field(Entry, "messages").items():
        for fragment in messages:
            pages.setdefault(fragment, []).append(name)
    return [
        Pattern(
            fragment,
            cues=(max(words(fragment), key=len),),
            match=f"(?i){re.escape(' '.join(fragment.split()))}",
            fragment=fragment,
            quoted_by=tuple(names),
        )
        for fragment, names in pages.items()
        if words(fragment)
    ]
