"""What `nki-docs error` knows of codes and messages, as data for site/theme/assets/errors.js."""

import re
from collections.abc import Sequence

from nki_docs.context import Context
from nki_docs.logs.patterns import Pattern, load_log_facts
from nki_docs.records.results import Json
from nki_docs.site.markup import plain_text
from nki_docs.site.render import Rendering

_UNKNOWN_CODE = "errors/overview"
_UNKNOWN_STATUS = "errors/overview#Runtime status"


def log_data(context: Context, renderings: Sequence[Rendering]) -> Json:
    facts = load_log_facts(context.catalog.bundled)
    by_id = {item.page.entry.id: item for item in renderings if item.page.entry}
    patterns = [_pattern(pattern, by_id) for pattern in facts.patterns if pattern.role not in ("unknown", "noise")]
    return {
        "patterns": patterns,
        "families": facts.codes.families,
        "decoys": facts.codes.decoys,
        "filler": facts.filler,
        "statuses": {number: facts.status_named(number) for number in facts.statuses.values()},
        "codeGuide": _address(_UNKNOWN_CODE, by_id),
        "statusGuide": _address(_UNKNOWN_STATUS, by_id),
    }


def _pattern(pattern: Pattern, by_id: dict[str, Rendering]) -> Json:
    references = (pattern.page, pattern.implies, pattern.note, pattern.symbol, *pattern.related)
    urls = [_address(reference, by_id) for reference in references]
    urls += [_quoting(by_id[name], pattern.fragment) for name in pattern.quoted_by]
    fields = {
        "match": _for_javascript(pattern.match),
        "within": _for_javascript(pattern.within),
        "cues": [cue for cue in pattern.cues if not pattern.fragment],
        "says": pattern.says,
        "explain": plain_text(pattern.explain),
        "urls": list(dict.fromkeys(filter(None, urls))),
        "isCause": pattern.role == "cause",
    }
    return {name: value for name, value in fields.items() if value}


def _for_javascript(expression: str) -> list[str]:
    """A source and its flags. Not every browser takes a flag within a pattern, so it goes to the whole."""
    if not expression:
        return []
    source = expression.replace("(?P<", "(?<").replace("(?i)", "").replace("(?i:", "(?:")
    return [re.sub(r"\(\?P=(\w+)\)", r"\\k<\1>", source), "i" if "(?i" in expression else ""]


def _address(reference: str, by_id: dict[str, Rendering]) -> str:
    """A reference is an id, or `id#words of a heading`. One to no page has no address."""
    name, _, words = reference.partition("#")
    if name not in by_id:
        return ""
    rendering = by_id[name]
    anchors = [f"#{item.anchor}" for item in rendering.headings if words and words.lower() in item.text.lower()]
    return f"{rendering.page.path}.html{anchors[0] if anchors else ''}"


def _quoting(rendering: Rendering, fragment: str) -> str:
    """The section of a troubleshooting page that quotes a message. A page about one error opens at its top."""
    entry, url = rendering.page.entry, f"{rendering.page.path}.html"
    if entry and entry.kind == "error":
        return url
    for part in rendering.parts:
        if part.anchor and fragment.lower() in f"{part.heading} {part.text}".lower():
            return f"{url}#{part.anchor}"
    return url
