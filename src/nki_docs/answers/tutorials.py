"""`tutorial`: opens the tutorial that a topic names, and never one that only resembles it."""

import re
from collections.abc import Sequence

from rapidfuzz import fuzz
from rapidfuzz.distance import OSA

from nki_docs.answers.names import Target
from nki_docs.answers.page import page
from nki_docs.context import Context
from nki_docs.records.answers import Answer
from nki_docs.records.page import Page
from nki_docs.records.ranges import includes
from nki_docs.records.stored import Entry, NkiDocsError

_FILLER = frozenset("a an and the in of for with nki kernel kernels tutorial tutorials example fused simple py".split())
_SHORTEST_TYPO = 5  # one letter makes another word of a shorter one: gemm, gemv
_NEAR = 75


def tutorial(context: Context, topic: str, code: bool) -> Answer:
    entries = context.catalog.all(Entry)
    tutorials = [entry for entry in entries if entry.id.startswith("tutorials/")]
    entry = _named(tutorials, _words(topic))
    if entry is None:
        notice = f"no such tutorial: {topic!r}; `nki-docs tutorial` lists them all"
        recipes = [entry for entry in entries if entry.id.startswith("recipes/")]
        nearest = _nearest([*tutorials, *recipes], _words(topic)) or tutorials
        return Answer(topic, context.sdk, "not_found", notices=(notice,), suggestions=tuple(n.id for n in nearest))
    result = page(context, Target(entry.id, entry, ()))
    fits = includes(entry.releases, context.sdk)
    answer = Answer(topic, context.sdk, "found" if fits else "other_release", (result,))
    if not code:
        return answer
    if entry.code is None:
        raise NkiDocsError(f"{entry.id} has no kernel file")
    notices = () if fits else (f"This kernel is for SDK {entry.releases}, and you asked for {context.sdk}",)
    return answer._replace(results=(result._replace(text=entry.code, page=Page()),), notices=notices)


def _words(text: str) -> list[str]:
    return [word for word in re.findall(r"[^\W_]+", text.lower()) if word not in _FILLER]


def _names(entry: Entry) -> list[list[str]]:
    """Keywords are left out: they name what a page is near to, as well as what it is."""
    return [_words(name) for name in (entry.id, entry.title, *entry.aliases)]


def _named(tutorials: Sequence[Entry], words: list[str]) -> Entry | None:
    for test in (_is_name, _is_misspelt_name, _is_made_of_names):
        found = [entry for entry in tutorials if test(words, _names(entry))]
        if len(found) == 1:
            return found[0]
    return None


def _is_name(words: list[str], names: list[list[str]]) -> bool:
    return any("".join(words) == "".join(name) for name in names)


def _is_misspelt_name(words: list[str], names: list[list[str]]) -> bool:
    return any(_is_typo("".join(words), "".join(name)) for name in names)


def _is_made_of_names(words: list[str], names: list[list[str]]) -> bool:
    """One whole name, and no word that the other names lack: "causal flash attention with GQA"."""
    known = {word for name in names for word in name}
    has_name = any(set(name) <= set(words) for name in names)
    return has_name and all(word in known or any(_is_typo(word, other) for other in known) for word in words)


def _is_typo(given: str, name: str) -> bool:
    """A digit is never a typo: fp4 is not fp8."""
    same_digits = re.findall(r"\d", given) == re.findall(r"\d", name)
    return len(name) >= _SHORTEST_TYPO and same_digits and OSA.distance(given, name) <= 1


def _nearest(entries: Sequence[Entry], words: list[str]) -> list[Entry]:
    """Up to three that share a word with the topic, or nearly do."""

    def closeness(entry: Entry) -> float:
        weights = dict.fromkeys(_words(" ".join(entry.keywords)), 0.7)
        weights |= {word: 0.85 for name in _names(entry) for word in name}
        weights |= dict.fromkeys(_words(entry.id), 1.0)
        total = 0.0
        for word in words:
            total += max(weight * fuzz.ratio(word, other, score_cutoff=_NEAR) for other, weight in weights.items())
        return total

    return sorted(filter(closeness, entries), key=closeness, reverse=True)[:3]
