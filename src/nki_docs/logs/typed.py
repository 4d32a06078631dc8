"""What a person types in place of a log: a code, a status number, a name or a few words."""

import re

from nki_docs.answers.names import normalise
from nki_docs.logs.patterns import Pattern, Rules, compiled
from nki_docs.logs.sightings import Sighting

_UNEXPLAINED = Pattern("unexplained", role="unknown")
_NAME = Pattern("name", facts="name")


def bare_code(rules: Rules, text: str, sure: bool) -> Sighting | None:
    """`sure` means that the user asked about an error, so that a mere number or word may be one."""
    word = re.sub(r"(?i)^(?:error|code|error code)\W+", "", text).strip("[]()`'\":.,? ")
    upper = word.upper()
    if found := re.fullmatch(r"(NCC[-_ ]?)?([A-Z]{3,5}|F(?=1[2-5]))[-_ ]?([0-9]{3})", upper):
        prefix, letters, digits = found.groups()
        plain = (sure or word.isupper()) and word.isalnum() and letters not in rules.codes.decoys
        if prefix or plain or letters == "F" or (rules.codes.in_family(letters) and (sure or word.isalnum())):
            return Sighting(text, f"{'NCC_' if prefix or len(letters) > 3 else ''}{letters}{digits}")
    if re.fullmatch(r"NCC_[A-Z]{1,8}[0-9]{1,6}", upper):
        return Sighting(text, upper)
    name = re.sub("[- ]", "_", upper)
    if name in rules.statuses or (sure and f"NRT_{name}" in rules.statuses):
        return Sighting(text, f"NRT_{name.removeprefix('NRT_')}")
    if re.fullmatch("NRT_[A-Z_]{1,60}", word) and sure:
        return Sighting(text, word)
    found = re.fullmatch(r"((?:NRT|RUNTIME|STATUS|ERR|ERROR|CODE)[ _=:]+)*([0-9]{1,4})", upper)
    if found and (found[1] or sure) and not (described(rules, word, sure=False) and not found[1]):
        code = next((name for name, number in rules.statuses.items() if number == int(found[2])), None)
        return Sighting(text, code, None if code else _UNEXPLAINED, (("status", found[2]),))
    return None


def _stems(rules: Rules, text: str) -> frozenset[str]:
    return frozenset(word[:5] for word in re.findall(r"[a-z]+|-?[0-9]+", text.lower()) if word not in rules.filler)


def described(rules: Rules, text: str, sure: bool) -> Sighting | None:
    """Unless `sure`, the words must be those of a description and no more, which a question's never are."""
    if len(text.split()) > (12 if sure else 6) or (text.endswith("?") and not sure):
        return None
    said = _stems(rules, text)
    options = [(_stems(rules, phrase), pattern) for pattern in rules.patterns for phrase in pattern.says]
    fitting = [item for item in options if item[0] == said or (sure and len(item[0]) > 1 and item[0] < said)]
    return Sighting(text, pattern=max(fitting, key=lambda item: len(item[0]))[1]) if fitting else None


def unrecognised(rules: Rules, text: str) -> Sighting | None:
    """A short text that no pattern knows is still a failure if it complains, or is just an NKI name."""
    if re.fullmatch(r"nki\.[\w.]{1,100}", name := normalise(text), re.ASCII):
        return Sighting(text, pattern=_NAME, names=(("name", name),))
    layout = rules.layout
    levels = {found.lastgroup for found in compiled(layout.level).finditer(text)}
    if levels - {"error"} or compiled(layout.all_clear).search(text) or not compiled(layout.complaint).search(text):
        return None
    return Sighting(text, pattern=_UNEXPLAINED)


def with_codes_in_capitals(text: str) -> str:
    return re.sub(r"(?i)\bncc_[a-z]{3,5}[0-9]{3}\b", lambda found: found[0].upper(), text)
