"""The records of corpus/facts/log-layout.yaml, whose comments say what each field is."""

import re
from functools import lru_cache
from typing import NamedTuple


class Envelopes(NamedTuple):
    """What may be around a log."""

    not_logs: tuple[str, ...]
    message_fields: tuple[str, ...]
    level_fields: tuple[str, ...]
    failing_words: tuple[str, ...]
    logger: str
    relay_name: str
    relayed_log: str
    relayed_error: str
    new_entry: str


class Layout(NamedTuple):
    """Regular expressions for the parts of a line."""

    prefix: str
    head: str
    level: str
    routine: str
    alarming: tuple[str, ...]
    opening: str
    continuation: str
    unfinished: str
    boilerplate: str
    source_line: str
    location: str
    carrier: str
    telling_digits: str
    complaint: str
    all_clear: str
    neuron: str


class Kin(NamedTuple):
    """What the codes with these letters have in common."""

    letters: str
    explain: str
    related: str


class Codes(NamedTuple):
    """How to tell a compiler code, and what to say of one that has no page."""

    families: tuple[str, ...]
    decoys: tuple[str, ...]
    carriers: tuple[str, ...]
    kin: tuple[Kin, ...]
    debugging: str
    undocumented: str
    statuses: str

    def in_family(self, letters: str) -> bool:
        """Whether the letters are those of a known family, alone or after an E or an I."""
        return letters in self.families or (letters[0] in "EI" and letters[1:] in self.families)


class Respelling(NamedTuple):
    """One step from the compiler's name for an instruction to the API's."""

    match: str
    write: str


class Shorthand(NamedTuple):
    """What else a user may have written to get this instruction."""

    symbol: str
    text: str


class Topic(NamedTuple):
    """The kernel rules that a message with these words is about."""

    match: str
    rules: tuple[str, ...]


class Instructions(NamedTuple):
    """How messages speak of instructions."""

    respellings: tuple[Respelling, ...]
    shorthands: tuple[Shorthand, ...]
    topics: tuple[Topic, ...]


class NextSteps(NamedTuple):
    """What to tell the reader of a failure that we cannot explain, by where it arose."""

    compiler: str
    runtime: str
    elsewhere: str
    runtime_sign: str


@lru_cache(maxsize=512)
def compiled(expression: str) -> re.Pattern[str]:
    """On first use, as a question needs few of them. A long one takes several lines of the YAML file."""
    return re.compile(expression.replace("\n", ""), re.ASCII)


@lru_cache(maxsize=32)
def compiled_for_bytes(expression: str) -> re.Pattern[bytes]:
    """The same, for a log that is not yet decoded."""
    return re.compile(expression.replace("\n", "").encode())
