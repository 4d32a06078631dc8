"""What a result says, in parts, for the presenters to lay out."""

from typing import NamedTuple

from nki_docs.records.stored import Section

_MAX_HEADINGS_NAMED = 8


class Definition(NamedTuple):
    """A signature, with the lines that go before it: an import, or the release that it is from."""

    signature: str
    preamble: tuple[str, ...] = ()

    @property
    def markdown(self) -> str:
        return "\n".join(["```python", *self.preamble, self.signature, "```"])


class Fact(NamedTuple):
    """A short statement above the text, with no full stop. `limits` marks one that narrows where the page holds."""

    text: str
    limits: bool = False


class Cut(NamedTuple):
    """The headings that were left out to fit a budget, and what to pass to `show` for one of them."""

    headings: tuple[str, ...]
    name: str

    @property
    def markdown(self) -> str:
        named = "; ".join(self.headings[:_MAX_HEADINGS_NAMED])
        more = "; ..." if len(self.headings) > _MAX_HEADINGS_NAMED else ""
        advice = f"Get one with `nki-docs show {self.name} --section NAME` (over MCP, `section`)."
        return f"Cut to fit. Left out: {named}{more}. {advice}"


class Page(NamedTuple):
    """All is already fitted to the reader's release and chip. A lead is a section with no heading."""

    sections: tuple[Section, ...] = ()
    definition: Definition | None = None
    member: str = ""  # the name asked for, when it is described on another name's page
    facts: tuple[Fact, ...] = ()
    notes: tuple[str, ...] = ()
    notes_first: bool = False  # nobody should read a signature before learning that their release lacks it
    related: tuple[str, ...] = ()
    cut: Cut | None = None

    def markdown(self, level: int = 2) -> str:
        """This is a result's `text`. `level` is that of the headings."""
        head = [
            self.definition.markdown if self.definition else "",
            f"`{self.member}` is described here." if self.member else "",
            " ".join(f"{fact.text}." for fact in self.facts),
        ]
        notes = [f"> {note}" for note in self.notes]
        blocks = [*notes, *head] if self.notes_first else [*head, *notes]
        blocks += [section_markdown(section, level) for section in self.sections]
        if self.related:
            names = ", ".join(f"`{name}`" for name in self.related)
            blocks.append(section_markdown(Section("Related", names), level))
        if self.cut:
            blocks.append(self.cut.markdown)
        return "\n\n".join(filter(None, blocks))


def section_markdown(section: Section, level: int = 2) -> str:
    """A section under its heading, if it has one."""
    return f"{'#' * level} {section.heading}\n\n{section.text}" if section.heading else section.text
