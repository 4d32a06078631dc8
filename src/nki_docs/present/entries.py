"""A whole entry and its citation, as Markdown."""

from collections.abc import Sequence

from nki_docs.present.text import code_span
from nki_docs.records.credit import OFFICIAL_CREDIT
from nki_docs.records.results import Result
from nki_docs.records.stored import Source

CREDIT = f"Official text, converted to Markdown, from {OFFICIAL_CREDIT}."
_MAX_CITED_FILES = 3
_LONGEST_PATH = 4096


def entry_markdown(result: Result, sdk: str, short_links: bool = False) -> str:
    """The title, the text and the sources."""
    about = "local" if result.origin == "local" else f"SDK {sdk}"
    blocks = [f"# {result.title} ({about})", result.text, citation(result.sources, short_links=short_links)]
    if result.origin == "official":
        blocks.append(CREDIT)
    return "\n\n".join(blocks)


def source_link(source: Source, short: bool = False) -> str:
    """A permalink is two lines long, so a terminal gets a `short` link that has it as its target."""
    if source.link and source.lines:  # a file of the user's own
        return code_span(f"{source.path}:{source.lines[0]}-{source.lines[1]}", limit=_LONGEST_PATH)
    if short and source.commit and source.lines:
        return f"[`{source.path}:{source.lines[0]}-{source.lines[1]}` at {source.commit[:8]}]({source.url})"
    if short and source.commit:
        return f"[`{source.path}` at {source.commit[:8]}]({source.url})"
    return f"<{source.url}>"


def citation(sources: Sequence[Source], limit: int = _MAX_CITED_FILES, short_links: bool = False) -> str:
    """The main source's permalink, then up to `limit` more files by name. `--json` has every one in full."""
    if not sources:
        return ""
    files: dict[str, Source] = {}
    for source in sources:
        files.setdefault(source.path or source.url, source)
    text = f"Source: {source_link(sources[0], short_links)}"
    others = [_file_name(source) for source in files.values()][1:]
    if others and limit:
        text += f"  \nAlso: {', '.join(others[:limit])}"
        if len(others) > limit:
            text += f" and {len(others) - limit} more"
    return text


def _file_name(source: Source) -> str:
    if source.lines:
        return f"`{source.path}:{source.lines[0]}`"
    return f"`{source.path}`" if source.path else f"<{source.url}>"
