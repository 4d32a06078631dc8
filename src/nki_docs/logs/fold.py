"""Folds repeats and follow-on errors into their causes, and puts the root cause first."""

from typing import NamedTuple

from nki_docs.logs.scan import Occurrence
from nki_docs.records.failures import Failure

_NEAR = 30  # lines between two errors of one incident
_WRAPPING_EXCEPTIONS = ("RuntimeError", "CalledProcessError", "CompilerInternalError", "XlaRuntimeError")


class Candidate(NamedTuple):
    """`topics` are the pages, patterns and codes that it is about: two that share one may be the same failure."""

    failure: Failure
    occurrence: Occurrence
    role: str
    topics: frozenset[str]

    @property
    def place(self) -> int:
        return self.occurrence.place


def folded(candidates: list[Candidate]) -> list[Candidate]:
    candidates = _without_repeats(sorted(candidates, key=lambda item: item.place))
    causes, remarks, follow_ons, unknown, noise = (
        [item for item in candidates if item.role == role]
        for role in ("cause", "remark", "follow-on", "unknown", "noise")
    )
    unknown = [item for item in unknown if not any(_wraps(item, cause) for cause in causes)]
    explaining = [item for item in (*causes, *unknown) if not _is_status(item)]
    # A status says little, so the line that led to it stays.
    leading = [
        run[0]
        for run in _runs(noise)
        if not any(_touches(run, item) for item in explaining)
        and not any(0 <= run[0].place - item.place <= _NEAR for item in causes)
    ]
    causes = _without_restatements(causes)
    kept = causes + sorted(unknown + leading, key=lambda item: item.place)
    if not causes:
        heralds = [item for item in follow_ons if any(0 <= other.place - item.place <= 4 for other in unknown)]
        helpful = [item for item in follow_ons if item.failure.explanation and item not in heralds]
        kept += sorted(helpful, key=lambda item: not item.failure.results)[:1] or ([] if kept else follow_ons[:1])
    shown = {id(item) for item in (*kept, *remarks)}
    return _annotated(kept, remarks, [item for item in candidates if id(item) not in shown])


def _without_repeats(candidates: list[Candidate]) -> list[Candidate]:
    """One undocumented code can cover unrelated faults, so its different messages stay apart."""
    kept: list[Candidate] = []
    for item in candidates:
        code = item.failure.code
        same = (
            place
            for place, other in enumerate(kept)
            if code and other.failure.code == code and (item.failure.status == "documented" or _alike(item, other))
        )
        if (place := next(same, None)) is None:
            kept.append(item)
            continue
        first = kept[place]
        fuller = item if not _gist(first) and _gist(item) else first
        total = first.failure.count + item.failure.count
        kept[place] = fuller._replace(failure=fuller.failure._replace(count=total))
    return kept


def _gist(item: Candidate) -> str:
    return "".join(filter(str.isalpha, item.failure.message.rpartition(item.failure.code or "\0")[2][:120]))


def _alike(one: Candidate, other: Candidate) -> bool:
    return _gist(one).startswith(_gist(other)) or _gist(other).startswith(_gist(one))


def _is_status(item: Candidate) -> bool:
    return (item.failure.code or "").startswith("NRT_")


def _inside(item: Candidate, other: Candidate) -> bool:
    return 0 < item.place - other.place < other.occurrence.sighting.length


def _without_restatements(causes: list[Candidate]) -> list[Candidate]:
    """A message with no code joins the code that it is about, or an earlier message of the same page."""
    coded = {place: item for place, item in enumerate(causes) if item.failure.code}
    kept = dict(coded)
    for place, item in enumerate(causes):
        if place in coded or any(_inside(item, other) for other in coded.values()):
            continue
        # A troubleshooting page covers many faults, so sharing one makes no two failures the same.
        topics = {name for name in item.topics if not name.startswith("runtime/")}
        owner = next((key for key, other in coded.items() if topics & other.topics), None)
        if owner is None:
            if not any(_continues(item, other) for other in kept.values()):
                kept[place] = item
        elif place < owner and kept[owner] is coded[owner] and _is_status(coded[owner]):
            # The runtime gives the details first, and the status last.
            detail, status = item.failure, coded[owner].failure
            explanation = status.explanation or (detail.explanation if not _is_quoted(item) else "")
            joined = status._replace(message=f"{detail.message}\n{status.message}", explanation=explanation)
            kept[owner] = coded[owner]._replace(failure=joined)
    return [kept[place] for place in sorted(kept)]


def _is_quoted(item: Candidate) -> bool:
    pattern = item.occurrence.sighting.pattern
    return bool(pattern and pattern.quoted_by)


def _continues(item: Candidate, earlier: Candidate) -> bool:
    return _is_quoted(item) and 0 <= item.place - earlier.place <= _NEAR and bool(item.topics & earlier.topics)


def _wraps(item: Candidate, cause: Candidate) -> bool:
    """Whether an unexplained error only passes a cause on."""
    head = item.failure.message.partition(":")[0]
    passing = head.endswith(_WRAPPING_EXCEPTIONS) or (cause.failure.code and not head.endswith(("Error", "Exception")))
    return _inside(item, cause) or _inside(cause, item) or bool(passing and abs(item.place - cause.place) <= _NEAR)


def _runs(noise: list[Candidate]) -> list[list[Candidate]]:
    runs: list[list[Candidate]] = []
    for item in noise:
        if not runs or item.place - runs[-1][-1].place > _NEAR // 3:
            runs.append([])
        runs[-1].append(item)
    return runs


def _touches(run: list[Candidate], item: Candidate) -> bool:
    return run[0].place - _NEAR <= item.place <= run[-1].place + _NEAR // 3


def _annotated(kept: list[Candidate], remarks: list[Candidate], dropped: list[Candidate]) -> list[Candidate]:
    def add(place: int, before: str = "", after: str = "") -> None:
        failure = kept[place].failure
        text = "\n\n".join(filter(None, (before, failure.explanation, after)))
        kept[place] = kept[place]._replace(failure=failure._replace(explanation=text))

    for remark in remarks:
        near = [place for place, item in enumerate(kept) if 0 <= item.place - remark.place <= _NEAR]
        if near:
            add(near[0], before=remark.failure.explanation)
        else:
            kept.append(remark)
    if kept and (lines := sorted({item.failure.line for item in dropped} - {item.failure.line for item in kept})):
        listing = ", ".join(map(str, lines[:8])) + (f" and {len(lines) - 8} more" if len(lines) > 8 else "")
        add(0, after=f"Folded away as repeats or follow-on errors: line{'s' * (len(lines) > 1)} {listing}.")
    return kept
