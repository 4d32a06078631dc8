"""Finds prose and code that a text shares with the official docs."""

import re
from collections.abc import Iterable, Iterator

PROSE_RUN = 10
CODE_RUN = 4
# A run of names or numbers, such as a list of data types, is a fact and no sentence.
_GLUE = frozenset(
    "a an the of to is are and or that be with for can this from by when must it you not in on as if will".split()
)
_NOT_PROSE = re.compile(r"https?://\S+|^ *(?:from \S+ )?import [\w., ]+$", re.MULTILINE)
_TRIVIAL_CODE = re.compile(r"(?:import |from \S+ import |#|```|@|[\W_]*$)")


def _prose_runs(text: str) -> Iterator[str]:
    words = re.findall(r"[a-z0-9_]+", _NOT_PROSE.sub(" ", text.lower()))
    glue = [word in _GLUE for word in words]
    for start in range(len(words) - PROSE_RUN + 1):
        if sum(glue[start : start + PROSE_RUN]) >= 2:
            yield " ".join(words[start : start + PROSE_RUN])


def _code_runs(text: str) -> Iterator[str]:
    lines = ["".join(line.split()) for line in map(str.strip, text.split("\n")) if not _TRIVIAL_CODE.match(line)]
    for start in range(len(lines) - CODE_RUN + 1):
        yield "\n".join(lines[start : start + CODE_RUN])


class OfficialText:
    def __init__(self, texts: Iterable[str]) -> None:
        self._runs: set[int] = set()
        for text in texts:
            self._runs.update(map(hash, _prose_runs(text)), map(hash, _code_runs(text)))

    def shared_with(self, text: str) -> Iterator[str]:
        """One report for each stretch of consecutive shared runs."""
        for what, runs in (("words", _prose_runs(text)), ("code", _code_runs(text))):
            was_shared = False
            for run in runs:
                is_shared = hash(run) in self._runs
                if is_shared and not was_shared:
                    yield f"shares {what} with the official docs: {run.replace(chr(10), ' / ')}"
                was_shared = is_shared
