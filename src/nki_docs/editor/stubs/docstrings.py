"""A symbol's page as its docstring."""

from nki_docs.answers.names import target_of
from nki_docs.answers.page import page
from nki_docs.context import Context
from nki_docs.editor.stubs.parameters import is_literal
from nki_docs.records.page import section_markdown
from nki_docs.records.stored import Symbol


def description(context: Context, symbol: Symbol) -> str:
    """The summary comes first, since a list of completions shows only the start."""
    target = target_of(context.catalog, symbol.name)
    if target is None:
        return f"Source: {symbol.source.url}"
    result = page(context, target)
    parts = result.page
    sections = [section_markdown(section) for section in parts.sections]
    if parts.member:
        summary = "".join(sections[:1]).partition("\n\n")[0]
        lead, rest = [f"See `{target.entry.id}`: {summary}"], []
    else:
        lead, rest = sections[:1], sections[1:]
    facts = " ".join(f"{fact.text}." for fact in parts.facts)
    opening = [*parts.notes, *lead] if parts.notes_first else [*lead, *parts.notes]
    source = (*result.sources, symbol.source)[0]
    return "\n\n".join(filter(None, [*opening, facts, _defaults(symbol), *rest, f"Source: {source.url}"]))


def _defaults(symbol: Symbol) -> str:
    """Those that the stub's signature shows as `...`."""
    hidden = [param for param in symbol.params or () if param.default and not is_literal(param.default)]
    return f"Defaults: {', '.join(f'`{param.name}={param.default}`' for param in hidden)}." if hidden else ""


def docstring(text: str) -> str:
    """The text as a Python literal."""
    escaped = text.replace("\\", "\\\\").replace('"""', '\\"\\"\\"')
    return f'"""{escaped}\n"""'
