"""What a person types in place of a log: a code, a status number, a name or a few words.

`sure` means that they asked about an error, so that a mere number or word may be one.
"""

import re

from nki_docs.answers.names import normalise
from nki_docs.logs.finding.excerpt import parsed
from nki_docs.logs.finding.sightings import Sighting
from nki_docs.logs.layout import compiled
from nki_docs.logs.patterns import LogFacts, Pattern
from nki_docs.records.names import COMPILER_PREFIX, RUNTIME_PREFIX

MAX_TYPED = 600  # bytes
_MAX_LINES = 5
_UNEXPLAINED = Pattern("unexplained", role="unknown")
_NAME = Pattern("name", facts="name")


def short_text(facts: LogFacts, blocks: list[list[bytes]]) -> str:
    """The whole input on one line, if it is short enough to have been typed."""
    if len(blocks) != 1 or len(blocks[0]) > _MAX_LINES or sum(map(len, blocks[0])) > MAX_TYPED:
        return ""
    lines = (parsed(line, b"", facts.layout.prefix).text for line in blocks[0])
    return " ".join(filter(None, lines))


def bare_code(facts: LogFacts, text: str, sure: bool) -> Sighting | None:
    """A compiler code or a runtime status, in any spelling, and nothing else."""
    word = re.sub(r"(?i)^(?:error|code|error code)\W+", "", text).strip("[]()`'\":.,? ")
    if code := _compiler_code(facts, word, sure) or _status_name(facts, word, sure):
        return Sighting(text, code)
    found = re.fullmatch(r"((?:NRT|RUNTIME|STATUS|ERR|ERROR|CODE)[ _=:]+)*([0-9]{1,4})", word.upper())
    if not found:
        return None
    label, number = found.groups()
    # Some bare numbers are exit statuses, which have descriptions.
    if not label and (not sure or described(facts, word, sure=False)):
        return None
    code = facts.status_named(int(number))
    return Sighting(text, code, None if code else _UNEXPLAINED, (("status", number),))


def _compiler_code(facts: LogFacts, word: str, sure: bool) -> str | None:
    upper = word.upper()
    if found := re.fullmatch(r"(NCC[-_ ]?)?([A-Z]{3,5}|F(?=1[2-5]))[-_ ]?([0-9]{3})", upper):
        prefix, letters, digits = found.groups()
        looks_like_one = (sure or word.isupper()) and word.isalnum() and letters not in facts.codes.decoys
        in_family = facts.codes.in_family(letters) and (sure or word.isalnum())
        if prefix or looks_like_one or in_family or letters == "F":
            is_new_style = prefix or len(letters) > 3
            return f"{COMPILER_PREFIX if is_new_style else ''}{letters}{digits}"
    return upper if re.fullmatch(COMPILER_PREFIX + r"[A-Z]{1,8}[0-9]{1,6}", upper) else None


def _status_name(facts: LogFacts, word: str, sure: bool) -> str | None:
    name = re.sub("[- ]", "_", word.upper())
    if name in facts.statuses:
        return name
    if not sure:
        return None
    if RUNTIME_PREFIX + name in facts.statuses:
        return RUNTIME_PREFIX + name
    return word if re.fullmatch(RUNTIME_PREFIX + "[A-Z_]{1,60}", word) else None


def _stems(facts: LogFacts, text: str) -> frozenset[str]:
    return frozenset(word[:5] for word in re.findall(r"[a-z]+|-?[0-9]+", text.lower()) if word not in facts.filler)


def described(facts: LogFacts, text: str, sure: bool) -> Sighting | None:
    """Unless `sure`, the words must be those of a description and no more, which a question's never are."""
    if len(text.split()) > (12 if sure else 6) or (text.endswith("?") and not sure):
        return None
    said = _stems(facts, text)
    best, most = None, 0
    for pattern in facts.patterns:
        for stems in (_stems(facts, phrase) for phrase in pattern.says):
            fits = stems == said or (sure and len(stems) > 1 and stems < said)
            if fits and len(stems) > most:
                best, most = pattern, len(stems)
    return Sighting(text, pattern=best) if best else None


def loosely(facts: LogFacts, text: str, sure: bool) -> Sighting | None:
    """The last resort for a short text that no pattern matches: a description, an NKI name or a complaint."""
    if not sure:
        return described(facts, text, sure)
    layout = facts.layout
    is_harmless = any(found.lastgroup != "error" for found in compiled(layout.level).finditer(text))
    if not is_harmless and (sighting := described(facts, text, sure)):
        return sighting
    if re.fullmatch(r"nki\.[\w.]{1,100}", name := normalise(text), re.ASCII):
        return Sighting(text, pattern=_NAME, groups=(("name", name),))
    if is_harmless or compiled(layout.all_clear).search(text) or not compiled(layout.complaint).search(text):
        return None
    return Sighting(text, pattern=_UNEXPLAINED)


def with_codes_in_capitals(text: str) -> str:
    """People type codes in lower case, and logs never do."""
    return re.sub(rf"(?i)\b{COMPILER_PREFIX}[a-z]{{3,5}}[0-9]{{3}}\b", lambda found: found[0].upper(), text)
