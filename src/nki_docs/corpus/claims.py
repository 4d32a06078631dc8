"""Holds what an entry states against its cited lines and our facts."""

import re
from collections.abc import Iterator

from nki_docs.corpus.facts import Facts
from nki_docs.corpus.placeholders import PLACEHOLDER
from nki_docs.records.names import MODULE_ALIASES
from nki_docs.records.stored import Entry, Symbol

_FENCE = re.compile(r"^ *```.*?^ *```", re.MULTILINE | re.DOTALL)
_NUMBER = re.compile(r"(?<![\w.])(\d{1,3}(?:,\d{3})+(?!\d)(?:\.\d+)?|\d+(?:\.\d+)*)")
_SETTING = re.compile(r"(?<![\w-])--[a-z][\w-]+|\b(?:NEURON|NKI|XLA)_[A-Z0-9_]*[A-Z0-9]\b")
_API_NAME = re.compile(r"(?<![\w./-])(nl|nisa|ncc|nki(?:\.language|\.isa|\.collectives)?)\.(\w+)")
_OWN_COMMAND = re.compile(r"nki-docs [^`\n]*|NKI_DOCS_\w+")
# Figures in these units belong to the hardware. A bare 128 or 512 may be anything.
_HARDWARE_UNITS = ("KiB", "MiB", "GiB", "GHz", "GB/s", "TB/s", "TFLOPS", "TOPS")


def unsupported_claims(text: str, cited: str, facts: Facts) -> Iterator[str]:
    """`text` has its placeholders unfilled, and `cited` is the text of all its sources."""
    yield from _repeated_units(text, facts)
    text = _OWN_COMMAND.sub(" ", PLACEHOLDER.sub(" ", text))
    yield from _numbers(text, cited, facts)
    for setting in sorted(set(_SETTING.findall(text))):
        if setting not in cited:
            yield f"{setting} is not in its sources"
    for module, name in sorted(set(_API_NAME.findall(text))):
        qualified = f"{MODULE_ALIASES.get(module, module)}.{name}"
        known = qualified in facts.symbols or qualified in MODULE_ALIASES.values()
        if (
            not known
            and not re.search(rf"\b{name}\b", cited)
            and all(row.symbol != qualified for row in facts.lifecycle)
        ):
            yield f"{module}.{name} is in no release, nor in its sources"


def _repeated_units(text: str, facts: Facts) -> Iterator[str]:
    for figure in facts.figures:
        placeholder = f"{{{{{figure.chip}.{figure.key}}}}}"
        if figure.unit and placeholder in text:
            unit = re.escape(figure.unit.removesuffix("s"))
            if re.search(rf"{re.escape(placeholder)} (?:[A-Z]+ )?{unit}s?\b", text):
                yield f"{placeholder} is {figure.text!r}, and the text repeats its unit"


def _numbers(text: str, cited: str, facts: Facts) -> Iterator[str]:
    # Numbers in code are example values, unless the code is only that number.
    prose = re.sub(r"`(?![\d.]+`)[^`\n]*`|`([\d.]+)`", r" \1 ", _FENCE.sub(" ", text))
    prose = re.sub(r"^ *\d+\. |https?://\S+", " ", prose, flags=re.MULTILINE)
    known = {"0", "1", "2"} | {number.replace(",", "") for number in re.findall(r"\d+(?:[.,]\d+)*", cited)}
    known |= set(re.findall(r"\d+(?:\.\d+)?", cited))
    for release in facts.releases.values():
        known |= {release.sdk, f"{release.sdk}.0", (release.tag or "").lstrip("v"), *release.nki}
    for number in sorted({number.replace(",", "") for number in _NUMBER.findall(prose)} - known):
        yield f"the number {number} is not in its sources; cite it, or mark it as {{{{={number}}}}}"
    typed = {
        f.text: f
        for f in facts.figures
        if f.unit in _HARDWARE_UNITS and re.search(rf"(?<![\d.]){re.escape(f.text)}", prose)
    }
    for figure in typed.values():
        yield f"{figure.text} is typed; use a placeholder such as {{{{{figure.chip}.{figure.key}}}}}"


def parameter_faults(entry: Entry, facts: Facts) -> Iterator[str]:
    """A callable's page describes each parameter that it has had in today's package, or a library kernel has now."""
    history = [symbol for symbol in facts.histories.get(entry.id, ()) if symbol.params is not None]
    if not history:
        return
    if all(entry.sources[0] != symbol.source for symbol in history):
        yield "its first source is not its own definition"
    if history[-1].sdk != facts.newest:
        return
    listing = "\n".join(section.text for section in entry.sections if section.heading == "Parameters")
    heads = re.findall(r"^- ((?:`[*\w]+`(?:, | and |, and )?)+)", listing, re.MULTILINE)
    described = {name for head in heads for name in re.findall(r"\w+(?=`)", head)}
    package = facts.releases[facts.newest].package
    current = [symbol for symbol in history if facts.releases[symbol.sdk].package == package]
    if missing := _param_names(history[-1:] if entry.kind == "library" else current) - described:
        yield f"does not describe the parameters {', '.join(sorted(missing))}"
    if extra := described - _param_names(history):
        yield f"describes parameters that its signature lacks: {', '.join(sorted(extra))}"


def _param_names(symbols: list[Symbol]) -> set[str]:
    return {param.name.lstrip("*") for symbol in symbols for param in symbol.params or ()}
