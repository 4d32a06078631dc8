"""Maps an instruction in a message back to its call, and quotes the facts that we hold on that call."""

import re

from nki_docs.context import Context
from nki_docs.logs.layout import Instructions, compiled
from nki_docs.logs.patterns import LimitFacts
from nki_docs.records.names import MODULE_ALIASES, abbreviated, qualified
from nki_docs.records.stored import Constraint, Symbol

_ISA = MODULE_ALIASES["nisa"]
_MAX_ROWS = 4


def instruction_named(context: Context, instructions: Instructions, name: str) -> str:
    """The API's name for what the compiler calls `nisa.matmul` or `QuantizeMx`, or nothing."""
    short = re.sub(r"(?<=[a-z])(?=[A-Z])", "_", qualified(name).removeprefix(f"{_ISA}.")).lower()
    spellings = [short]
    for step in instructions.respellings:
        spellings.append(compiled(step.match).sub(step.write, spellings[-1]))
    options = (f"{_ISA}.{spelling}" for spelling in dict.fromkeys(spellings))
    return next((option for option in options if context.catalog.get(Symbol, option)), "")


def written_as(instructions: Instructions, name: str, symbol: str) -> str:
    """A sentence on which call to look for, if the message names one that the user never wrote."""
    if name.rpartition(".")[2].lower() == symbol.rpartition(".")[2]:
        return ""
    others = "".join(f", or for {item.text}" for item in instructions.shorthands if item.symbol == symbol)
    return f"`{name}` is the compiler's own name: in your kernel, look for `{abbreviated(symbol)}`{others}."


def rules_about(instructions: Instructions, message: str) -> list[str]:
    """The ids of the kernel rules that the words of a message point to."""
    return [rule for topic in instructions.topics if compiled(topic.match).search(message) for rule in topic.rules]


def quoted_limits(context: Context, kind: LimitFacts, symbol: str, message: str, rules: list[str]) -> str:
    """A list of the cited rows on that call, for the reader's release. It is empty if we hold none."""
    rows = [row for row in context.catalog.get(Constraint, symbol) if row.holds_in(context.sdk)]
    if kind == "buffers":
        rows = [row for row in rows if row.buffers and not row.rule]
    elif kind == "chips":
        rows = [row for row in rows if row.chips and not row.rule]
    else:
        rows = [row for row in rows if row.rule in rules]
    named = set(re.findall(r"\w+", message))
    rows = [row for row in rows if not _params(row) or named.intersection(_params(row))] or rows
    rows.sort(key=lambda row: bool(row.when))
    statements = {text: row for row in rows if (text := _statement(context, row))}
    bullets = [f"- {text} ([source]({row.source.url}))" for text, row in statements.items()][:_MAX_ROWS]
    return "\n".join([f"For `{abbreviated(symbol)}` in SDK {context.sdk}:\n", *bullets]) if bullets else ""


def _params(row: Constraint) -> tuple[str, ...]:
    return (row.param,) if row.param else row.params


def _statement(context: Context, row: Constraint) -> str:
    subject = ", ".join(f"`{name}`" for name in _params(row))
    if row.value and row.param:
        subject = f"`{row.param}={abbreviated(row.value)}`"
    if row.rule:
        return _rule_statement(row, subject)
    if row.buffers:
        return f"{subject} must be in {' or '.join(name.upper() for name in row.buffers)}. {row.doubt}".strip()
    chips = " or ".join(chip.title for chip in context.catalog.chips if chip.name in row.chips)
    return f"{subject or 'It'} needs {chips}. {row.doubt}".strip()


def _rule_statement(row: Constraint, subject: str) -> str:
    types = f"The type must be {' or '.join(row.allowed)}." if row.test == "dtype" and row.allowed else ""
    text = " ".join(filter(None, (types, row.advice)))
    if not text:
        return ""
    conditions = [f"with `{condition}`" for condition in row.when]
    if row.chips:
        conditions.append(f"on {' and '.join(row.chips)}")
    scope = ", ".join(filter(None, (subject, *conditions)))
    return f"{scope}: {text}" if scope else text
