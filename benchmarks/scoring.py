"""The question sets, and how an answer to one is scored. docs/benchmarks.md gives the method."""

import json
import re
from collections.abc import Sequence
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from nki_docs import Answer, Source

FOLDER = Path(__file__).parent / "questions"
RELEASE = "2.32"  # the one that the labels are for
TEXT_LIMIT = 6000


class Question(NamedTuple):
    """`gold` holds entry ids and official paths. It is empty when the docs have no answer."""

    q: str
    kind: str
    gold: list[str]
    facts: list[str]

    def is_gold(self, entry: str, sources: Sequence[Source]) -> bool:
        return sources[0].path in self.gold or any(f"{entry}.".startswith(f"{name}.") for name in self.gold)

    def is_stated(self, text: str) -> bool:
        return all(re.search(fact, text, re.IGNORECASE) for fact in self.facts)


class Scores(NamedTuple):
    first: float
    in_five: float
    facts: float
    declined: float
    doubted: float


def load(name: str) -> list[Question]:
    """By the name of one of our sets, or by a path."""
    path = FOLDER / f"{name}.jsonl" if "." not in name else Path(name)
    return [Question(**json.loads(line)) for line in path.read_text(encoding="utf-8").splitlines()]


def score(questions: Sequence[Question], answers: Sequence[Answer]) -> Scores:
    first, in_five, facts, declined, doubted = ([] for _ in Scores._fields)
    for question, answer in zip(questions, answers, strict=True):
        (doubted if question.gold else declined).append(answer.status in ("weak", "not_found"))
        if question.gold:
            results = answer.results[:5]
            right = [question.is_gold(result.id, result.sources) for result in results]
            first.append(any(right[:1]))
            in_five.append(any(right))
            if question.facts:
                facts.append(question.is_stated(" ".join(f"{item.title} {item.text}" for item in results)[:TEXT_LIMIT]))
    return Scores(*map(fmean, (first, in_five, facts, declined, doubted)))
