"""A whole entry and its citation, as Markdown."""

from collections.abc import Sequence

from nki_docs.records.results import Result
from nki_docs.records.stored import Source

CREDIT = "Official text, from the AWS Neuron documentation (CC BY-SA 4.0), converted to Markdown."
_MAX_CITED_FILES = 3


def entry_markdown(result: Result, sdk: str, short_links: bool = False) -> str:
    """The title, the text and the sources."""
    blocks = [f"# {result.title} (SDK {sdk})", result.text, citation(result.sources, short_links=short_links)]
    if result.origin == "official":
        blocks.append(CREDIT)
    return "\n\n".join(blocks)


def source_link(source: Source, short: bool = False) -> str:
    """A permalink is two lines long, so a terminal gets a `short` link that has it as its target."""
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
