"""The records that every layer shares.

They are named tuples because importing `dataclasses` would cost a lookup a fifth of its time.
Their class and field names are part of the store's format: add fields with defaults, and rename none.
"""

from typing import Literal, NamedTuple, get_args

from nki_docs.records.names import is_code
from nki_docs.records.ranges import release_key as release_key

OFFICIAL_REPOSITORY = "https://github.com/aws-neuron/aws-neuron-sdk"


Origin = Literal["bundled", "official", "community", "local"]
Kind = Literal[
    "api", "library", "error", "architecture", "guide", "recipe", "migration", "tutorial", "setting", "profile", "rule",
    "framework", "serving",
]  # fmt: skip
KINDS: tuple[Kind, ...] = get_args(Kind)
SymbolKind = Literal["function", "method", "class", "constant", "member"]


class NkiDocsError(Exception):
    """Bad input or a broken installation. The message is one line that names the cause."""


class Source(NamedTuple):
    """Lines of the official repository at a commit, or the `link` of a public report."""

    path: str | None = None
    lines: tuple[int, int] | None = None
    commit: str | None = None
    link: str | None = None

    @property
    def url(self) -> str:
        """The permalink."""
        if self.link or not self.path:
            return self.link or ""
        file = f"{OFFICIAL_REPOSITORY}/blob/{self.commit}/{self.path}"
        return f"{file}?plain=1#L{self.lines[0]}-L{self.lines[1]}" if self.lines else file


class Release(NamedTuple):
    sdk: str
    commit: str
    tag: str | None = None
    date: str = ""
    nki: tuple[str, ...] = ()
    compiler: str = ""
    package: str = "nki"
    migration: str | None = None  # the id of the page on moving to this release
    transcribed: bool = False  # its facts were copied from single files, as no clone had the commit
    other_commits: tuple[tuple[str, str], ...] = ()  # the files that were read at another commit, each with it

    def commit_of(self, path: str) -> str:
        """The commit at which a file of this release was read."""
        return dict(self.other_commits).get(path, self.commit)


class Param(NamedTuple):
    """`name` keeps the stars of `*args` and `**kwargs`. `default` is source text."""

    name: str
    default: str | None = None
    keyword_only: bool = False


class Signature(NamedTuple):
    text: str
    params: tuple[Param, ...]


class Symbol(NamedTuple):
    """A public name as one release documents it."""

    name: str
    sdk: str
    kind: SymbolKind
    source: Source
    params: tuple[Param, ...] | None = None
    listed: bool = True  # whether an official index page lists it
    module: str | None = None  # where a library kernel is imported from, if the docs say

    @property
    def short_name(self) -> str:
        return self.name.rpartition(".")[2]

    @property
    def signature(self) -> Signature | None:
        if self.params is None:
            return None
        parts: list[str] = []
        for param in self.params:
            if param.keyword_only and not any(part.startswith("*") for part in parts):
                parts.append("*")
            parts.append(param.name if param.default is None else f"{param.name}={param.default}")
        return Signature(f"{self.short_name}({', '.join(parts)})", self.params)


class Code(NamedTuple):
    """A compiler error code with a page in one release, or a runtime status, which has a number."""

    name: str
    sdk: str
    source: Source
    number: int | None = None


LifecycleStatus = Literal[
    "removed", "deprecated", "known_issue", "changed", "not_callable", "available", "optional", "inexact"
]


class Lifecycle(NamedTuple):
    """What the prose says of a symbol or one of its parameters, and the signatures cannot tell."""

    symbol: str
    status: LifecycleStatus
    since: str
    advice: str
    source: Source
    param: str | None = None
    until: str | None = None
    rename: str | None = None
    harmless: bool = False  # a deprecation that deserves only a note, or a change that breaks nothing
    when: tuple[str, ...] = ()  # what a use must be for a change to touch it

    def holds_in(self, sdk: str) -> bool:
        return release_key(self.since) <= release_key(sdk) <= release_key(self.until or sdk)


class Constraint(NamedTuple):
    """The chips, buffers or limit that a symbol or an argument needs, or with `rule` a use that is wrong."""

    symbol: str
    source: Source
    param: str | None = None
    value: str | None = None
    chips: tuple[str, ...] = ()
    buffers: tuple[str, ...] = ()
    since: str | None = None
    until: str | None = None
    when: tuple[str, ...] = ()  # what other arguments must be, each as `param=pattern`
    figure: str | None = None  # a key of hardware.yaml
    rule: str | None = None
    advice: str = ""
    doubt: str = ""  # why a breach may still compile
    test: str | None = None  # how `params` are compared or measured; docs/corpus.md lists the ways
    params: tuple[str, ...] = ()
    allowed: tuple[str, ...] = ()  # the types, operators or numbers that the test accepts
    least: int | None = None
    most: int | None = None
    multiple: int | None = None
    groups: tuple[str, ...] = ()  # the kinds of operator that the symbol is
    harmless: bool = False  # shipped code breaks it, so a breach deserves only a note

    def holds_in(self, sdk: str) -> bool:
        return release_key(self.since or sdk) <= release_key(sdk) <= release_key(self.until or sdk)


class Chip(NamedTuple):
    name: str
    title: str
    core: str
    names: tuple[str, ...]


class Span(NamedTuple):
    """The characters of a text that hold for a range of releases only. Other releases read `otherwise`."""

    start: int
    end: int
    releases: str
    otherwise: str = ""


class Section(NamedTuple):
    """The lead of an entry has an empty heading. With no sources, those of the entry hold."""

    heading: str
    text: str
    sources: tuple[Source, ...] = ()
    asks: tuple[str, ...] = ()
    borrowed: bool = False  # shown here, but indexed under the family that shares it
    releases: str = ""  # the range for which it holds; empty for all
    spans: tuple[Span, ...] = ()


class Entry(NamedTuple):
    """A page of any layer. A bundled one holds the text of every release: see `answers.wording`."""

    id: str
    kind: Kind
    title: str
    sections: tuple[Section, ...]
    sources: tuple[Source, ...]
    origin: Origin = "bundled"
    aliases: tuple[str, ...] = ()
    keywords: tuple[str, ...] = ()
    related: tuple[str, ...] = ()
    messages: tuple[str, ...] = ()
    chips: tuple[str, ...] = ()
    sdk: str | None = None  # the release described, for official text and for pages on a past release
    code: str | None = None
    date: str | None = None
    releases: str = ""  # the range for which it holds; empty for all
    documented: str = ""  # for a symbol, the range that has it; empty for all

    @property
    def full_title(self) -> str:
        """The title, after the code for an error."""
        return f"{self.id}: {self.title}" if is_code(self.id) and self.title != self.id else self.title

    @property
    def summary(self) -> str:
        """The first paragraph."""
        return self.sections[0].text.partition("\n\n")[0] if self.sections else ""
