"""A symbol's history, and the difference between two releases, as Markdown."""

from collections.abc import Iterable, Sequence

from nki_docs.present.entries import source_link
from nki_docs.present.text import code_span
from nki_docs.records.changes import Change, Changes
from nki_docs.records.names import is_code


def changes_markdown(reply: Changes, short_links: bool = False) -> str:
    """`short_links` are for a terminal."""
    if reply.name is not None:
        return _history(reply, short_links)
    blocks = [f"# From SDK {reply.old} to {reply.new}", diff_sections(reply) if reply.files is None else _by_use(reply)]
    if reply.steps:
        blocks.insert(1, "Migration steps: " + ", ".join(f"`nki-docs show {step}`" for step in reply.steps))
    return "\n\n".join(blocks)


def _history(reply: Changes, short_links: bool) -> str:
    if not reply.changes:
        return f"No release from {reply.old} to {reply.new} documents a symbol or code {code_span(reply.name or '')}."
    blocks = []
    for name, changes in _grouped((change.name, change) for change in reply.changes).items():
        blocks.append(f"# History of {name} (SDK {reply.old} to {reply.new})")
        for sdk, its in _grouped((change.sdk, change) for change in changes).items():
            rows = "\n".join(f"- {change.text}{' **(breaking)**' if change.breaking else ''}" for change in its)
            blocks.append(f"## {sdk}\n\n{rows}\n\nSource: {source_link(its[0].source, short_links)}")
    return "\n\n".join(blocks)


def diff_sections(reply: Changes) -> str:
    blocks = []
    for heading, rows in diff_rows(reply).items():
        bullet = "" if heading.startswith("New ") else "- "
        blocks.append(f"## {heading}\n\n" + "\n".join(bullet + row for row in rows))
    return "\n\n".join(blocks) or "The documented API and error codes are the same."


def diff_rows(reply: Changes) -> dict[str, list[str]]:
    """The lines under each heading of a diff, most urgent heading first."""
    groups = _grouped((_heading(change), change) for change in reply.changes)
    return {heading: _rows(groups[heading]) for heading in _HEADINGS if heading in groups}


def _by_use(reply: Changes) -> str:
    """Each change with the lines that it touches."""
    blocks = []
    groups = _grouped((_heading(change), change) for change in reply.changes)
    for heading in filter(groups.__contains__, _HEADINGS):
        rows = [f"- `{change.name}`: {change.text.rstrip('.')}.{_places(change)}" for change in groups[heading]]
        blocks += [f"## {heading}", "\n".join(rows)]
    return (
        "\n\n".join(blocks) or f"No documented change touches the code in {reply.files} file{'s' * (reply.files != 1)}."
    )


def _places(change: Change) -> str:
    lines: dict[str, list[str]] = {}
    for path, line, cell in change.uses:
        lines.setdefault(f"{path}:cell {cell}" if cell else path, []).append(str(line))
    return "".join("\n  - " + code_span(f"{place}:{', '.join(numbers)}") for place, numbers in lines.items())


_HEADINGS = (
    "Breaks in behaviour",
    "Breaking changes",
    "Breaking changes in the NKI Library",
    "Deprecations and known issues",
    "New names",
    "New error codes",
    "Other changes",
)


def _heading(change: Change) -> str:
    if change.breaking and change.name.startswith("nkilib"):
        return "Breaking changes in the NKI Library"
    if change.breaking:
        return "Breaks in behaviour" if change.kind == "changed" else "Breaking changes"
    if change.kind in ("deprecated", "known_issue"):
        return "Deprecations and known issues"
    if change.kind == "added" and not change.param:
        return "New error codes" if is_code(change.name) else "New names"
    return "Other changes"


def _rows(changes: Sequence[Change]) -> list[str]:
    """Names with the same change share a row."""
    by_name = _grouped((change.name, change) for change in changes)
    names: dict[str, list[str]] = {}
    for name, its in by_name.items():
        texts = [change.text.rstrip(".") for change in its]
        # A change of behaviour is a sentence or two, and has a row to itself.
        for text in texts if its[0].kind == "changed" else ["; ".join(texts)]:
            names.setdefault(text, []).append(f"`{name}`")
    return [
        ", ".join(group) if text == "first documented" else f"{', '.join(group)}: {text}."
        for text, group in names.items()
    ]


def _grouped(pairs: Iterable[tuple[str, Change]]) -> dict[str, list[Change]]:
    groups: dict[str, list[Change]] = {}
    for key, change in pairs:
        groups.setdefault(key, []).append(change)
    return groups
