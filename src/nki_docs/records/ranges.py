"""Ranges of releases, as the corpus writes them: `2.29`, `2.27-2.28`, `-2.32`, `2.33+`, or several with commas."""

from collections.abc import Collection, Sequence
from functools import lru_cache

NO_RELEASE = "0.0"


@lru_cache(maxsize=256)
def release_key(sdk: str) -> tuple[int, ...]:
    """Orders release numbers, so that 2.100 follows 2.99."""
    return tuple(int(part) for part in sdk.split("."))


def bounds(releases: str) -> list[tuple[str, str]]:
    """The first and last release of each run. An open end is empty."""
    runs = []
    for run in releases.replace(" ", "").split(","):
        first, dash, last = run.replace("+", "-").partition("-")
        runs.append((first, last if dash else first))
    return runs


@lru_cache(maxsize=4096)
def includes(releases: str, sdk: str) -> bool:
    """The empty range includes every release."""
    key = release_key(sdk)
    return any(release_key(first or sdk) <= key <= release_key(last or sdk) for first, last in bounds(releases))


def range_of(wanted: Collection[str], known: Sequence[str], open_ended: bool = False) -> str:
    """Such as `2.20-2.26, 2.29-2.32`. With `open_ended`, a run that reaches the last of `known` goes on: `2.29+`."""
    runs: list[list[str]] = [[]]
    for sdk in known:
        if sdk in wanted:
            runs[-1].append(sdk)
        elif runs[-1]:
            runs.append([])
    texts = []
    for run in filter(None, runs):
        if open_ended and run[-1] == known[-1]:
            texts.append(f"{run[0]}+")
        elif len(run) == 1:
            texts.append(run[0])
        else:
            texts.append(f"{run[0]}-{run[-1]}")
    return ", ".join(texts) or NO_RELEASE
