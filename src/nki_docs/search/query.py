"""Understands a question: its terms and their synonyms, its typos, and the chips in it."""

import json
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from nki_docs.catalog.passages import words_starting
from nki_docs.catalog.store import Store
from nki_docs.records.stored import Chip
from nki_docs.search.postings import count_having
from nki_docs.search.terms import STOP_WORDS, TOKEN, parts, tokens

MAX_TERMS = 48
_LONGEST_KEY = 4


class Term(NamedTuple):
    """A passage has the term if it has the word, or one of the phrases that stand for it."""

    word: str
    synonyms: tuple[str, ...] = ()
    weight: float = 1.0


class Query(NamedTuple):
    text: str  # with typos mended, for the encoder
    terms: tuple[Term, ...]
    chips: frozenset[str]
    mended: tuple[tuple[str, str], ...] = ()  # each word that was taken for a typo, and what stands in its place


def understand(stores: Sequence[Store], text: str) -> Query:
    """The first store is the bundle. A word that any of the stores has is no typo."""
    store, typed = stores[0], tokens(text)
    mended = {token: word for token in list(dict.fromkeys(typed))[:MAX_TERMS] if (word := _mend(stores, token.lower()))}
    text = TOKEN.sub(lambda found: mended.get(found[0], found[0]), text)
    words = [mended.get(token, token).lower() for token in typed]
    synonyms = _synonyms(store, words)
    terms = {word: Term(word, tuple(synonyms.get(word, ()))) for word in words if word not in STOP_WORDS}
    for token in typed:
        for part in parts(token):
            if part not in STOP_WORDS:
                terms.setdefault(part, Term(part, weight=1 / len(parts(token))))
    said = {*words, *(phrase for phrases in synonyms.values() for phrase in phrases)}
    chips = frozenset(chip.name for chip in store.all(Chip) if chip.name in said)
    return Query(text, tuple(terms.values())[:MAX_TERMS], chips, tuple(mended.items()))


@lru_cache(maxsize=4)
def _vocabulary(store: Store) -> dict[str, list[str]]:
    rows = dict(json.loads(store.blob("vocabulary") or b"{}"))
    return {key: [" ".join(tokens(str(phrase))).lower() for phrase in phrases] for key, phrases in rows.items()}


@lru_cache(maxsize=4)
def _openings(store: Store) -> frozenset[str]:
    """The first words of the vocabulary's longer keys."""
    return frozenset(key.partition(" ")[0] for key in _vocabulary(store) if " " in key)


def _synonyms(store: Store, words: list[str]) -> dict[str, list[str]]:
    vocabulary = _vocabulary(store)
    found: dict[str, list[str]] = {}
    for start in range(len(words)):
        longest = _LONGEST_KEY if words[start] in _openings(store) else 1
        for end in range(start + 1, min(start + longest, len(words)) + 1):
            key = " ".join(words[start:end])
            phrases = vocabulary.get(key) or vocabulary.get(key.removesuffix("s"), [])
            for word in words[start:end] if phrases else ():
                known = found.setdefault(word, [])
                known += [phrase for phrase in phrases if phrase not in known]
    return found


def _mend(stores: Sequence[Store], word: str) -> str | None:
    """The commonest word of the corpus that is one slip away from a word that it lacks."""
    store = stores[0]
    if len(word) < 5 or not word.replace("_", "").isalpha() or word in STOP_WORDS or word in _vocabulary(store):
        return None
    if any(count_having(layer, word) for layer in stores):
        return None
    from rapidfuzz import process
    from rapidfuzz.distance import OSA

    known = words_starting(store, word[0])
    match = process.extractOne(word, known, scorer=OSA.distance, score_cutoff=1 + (len(word) > 9))
    return match[0] if match else None
