"""Hardware facts as Markdown, the same on a page, in `arch` and on the site."""

from collections.abc import Iterable, Sequence

from nki_docs.records.figures import Conflict, Figure
from nki_docs.records.stored import Chip


def markdown_table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [header, ["---"] * len(header), *rows]
    return "\n".join("| " + " | ".join(cell.replace("|", "\\|") for cell in line) + " |" for line in lines)


def figures_table(chips: Sequence[Chip], figures: Iterable[Figure]) -> str:
    rows: dict[str, dict[str, str]] = {}
    for figure in figures:
        if any(chip.name == figure.chip for chip in chips):
            row = rows.setdefault(figure.label, dict.fromkeys(figure.lacking, "none"))
            row[figure.chip] = figure.text
    return markdown_table(
        ["Figure", *(chip.title for chip in chips)],
        [
            ["Core", *(chip.core for chip in chips)],
            *([label, *(row.get(chip.name, "not stated") for chip in chips)] for label, row in rows.items()),
        ],
    )


def conflicts_list(chips: Sequence[Chip], conflicts: Iterable[Conflict]) -> str:
    lines = []
    for conflict in conflicts:
        titles = [chip.title for chip in chips if chip.name in conflict.chips]
        if titles:
            which = f" ({', '.join(titles)})" if len(titles) < len(chips) else ""
            claims = "; or ".join(f"[{claim.text}]({claim.source.url})" for claim in conflict.claims)
            lines.append(f"- {conflict.topic}{which}: {claims}. {conflict.note}".rstrip())
    return "\n".join(lines)
