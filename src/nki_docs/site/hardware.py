"""The pages that are made from hardware facts alone."""

from nki_docs.answers.browse import architecture
from nki_docs.answers.facts import chip_titles, chips_of, constraints, is_instruction
from nki_docs.answers.names import target_of
from nki_docs.context import Context
from nki_docs.hardware import markdown_table
from nki_docs.records.page import section_markdown
from nki_docs.records.stored import Entry, Source
from nki_docs.site.entries import sources_section
from nki_docs.site.model import Block, Page
from nki_docs.site.roofline import Roofline


def comparison_page(context: Context) -> Page:
    [result] = architecture(context, ()).results
    summary = "Memory, tile limits, peak rates, clocks and bandwidth of each chip, in one table."
    blocks = (*(Block(section_markdown(section)) for section in result.page.sections), *sources_section(result.sources))
    return Page(result.id, result.title, summary, blocks, "Chips side by side")


def instructions_page(context: Context) -> Page:
    catalog, rows = context.catalog, []
    sources: list[Source] = []
    for name in sorted(entry.id for entry in catalog.all(Entry) if entry.kind == "api"):
        target = target_of(catalog, name)
        if not target or not is_instruction(catalog, target):
            continue
        chips = chips_of(context, target)
        limits = [row for row in constraints(context, name) if row.chips]
        sources += [row.source for row in limits]
        gated: dict[str, list[str]] = {}
        for row in limits:
            if row.param:
                use = f"`{row.param}={row.value.rpartition('.')[2]}`" if row.value else f"`{row.param}`"
                use += "".join(f" with `{condition}`" for condition in row.when)
                gated.setdefault(chip_titles(catalog, row.chips), []).append(use)
        marks = ["yes" if not chips or chip.name in chips else "**no**" for chip in catalog.chips]
        notes = "; ".join(f"{', '.join(uses)}: {titles}" for titles, uses in gated.items())
        rows.append([f"`{name.replace('nki.isa.', 'nisa.')}`", *marks, notes])
    summary = f"The chips that run each `nki.isa` function in SDK {context.sdk}."
    lead = f"{summary} Where the docs name no limit, the table says yes. Sizes and types also vary: see each page."
    header = ["Instruction", *(chip.title for chip in catalog.chips), "Arguments for some chips only"]
    blocks = (Block(lead), Block(markdown_table(header, rows), "support"), *sources_section(sources))
    return Page("arch/instructions", "Which chip has which instruction", summary, blocks, "Instructions by chip")


def roofline_page(context: Context) -> Page:
    summary = "The FLOPs for each byte of HBM traffic that a kernel needs to be bound by compute, on each chip."
    blocks = [
        Block(
            f"{summary} Left of a ridge, HBM bandwidth sets the speed; right of it, the peak rate does. "
            "We derive the ridges from the advertised figures of a whole chip, so they are estimates, "
            "and differ a little from a threshold that is quoted for one core. See `guides/performance`."
        )
    ]
    sources: list[Source] = []
    for chip in context.catalog.chips:
        roofline = Roofline(context.catalog, chip)
        rows = [(roof.name, roof.peak.text, f"{roof.ridge:.0f}") for roof in roofline.roofs]
        table = markdown_table(("Type", "Peak per chip", "Ridge, in FLOPs per byte"), rows)
        blocks += [Block(f"## {chip.title}"), roofline.block(), Block(table)]
        sources += [roofline.bandwidth.source, *(roof.peak.source for roof in roofline.roofs)]
    return Page("arch/roofline", "Rooflines", summary, (*blocks, *sources_section(sources)))
