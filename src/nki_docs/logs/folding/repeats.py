"""Merges the candidates that tell of one failure: a code said again, and a message that restates a code."""

from nki_docs.logs.folding.candidates import Candidate


def without_repeated_codes(candidates: list[Candidate]) -> list[Candidate]:
    """One undocumented code can cover unrelated faults, so its different messages stay apart."""
    kept: list[Candidate] = []
    for item in candidates:
        index = next((index for index, earlier in enumerate(kept) if _repeats(item, earlier)), None)
        if index is None:
            kept.append(item)
            continue
        earlier = kept[index]
        fuller = item if _words_after_code(item) and not _words_after_code(earlier) else earlier
        kept[index] = fuller.with_failure(fuller.failure._replace(count=earlier.failure.count + item.failure.count))
    return kept


def _repeats(item: Candidate, earlier: Candidate) -> bool:
    if not item.failure.code or item.failure.code != earlier.failure.code:
        return False
    if item.failure.status == "documented":
        return True
    # Either may have been cut short.
    one, other = _words_after_code(item), _words_after_code(earlier)
    return one.startswith(other) or other.startswith(one)


def _words_after_code(item: Candidate) -> str:
    """Letters only, since numbers and spacing differ between repeats."""
    after = item.failure.message.rpartition(item.failure.code or "\0")[2]
    return "".join(filter(str.isalpha, after[:120]))


def without_restatements(causes: list[Candidate]) -> list[Candidate]:
    """A message with no code joins the code that it is about, or an earlier message of the same page."""
    coded = {index: item for index, item in enumerate(causes) if item.failure.code}
    kept = dict(coded)
    for index, item in enumerate(causes):
        if index in coded or any(item.is_part_of(other) for other in coded.values()):
            continue
        if item.is_general and any(other.is_part_of(item) and not other.is_general for other in causes):
            continue
        owner = next((key for key, other in coded.items() if _is_about(item, other, kept[key])), None)
        if owner is None:
            if not any(_continues(item, other) for other in kept.values()):
                kept[index] = item
        elif kept[owner].lacks_reason:
            kept[owner] = _with_reason(coded[owner], item)
        elif index < owner and kept[owner] is coded[owner] and coded[owner].is_runtime_status:
            kept[owner] = _with_details(coded[owner], item)
    return [kept[index] for index in sorted(kept)]


def _is_about(item: Candidate, coded: Candidate, as_kept: Candidate) -> bool:
    if as_kept.lacks_reason and item.is_near(coded):
        return True
    # A troubleshooting page covers many faults, so sharing one makes no two failures the same.
    return any(not topic.startswith("runtime/") for topic in item.topics & coded.topics)


def _with_reason(carrier: Candidate, reason: Candidate) -> Candidate:
    """The code of one, with the explanation of the other."""
    failure = reason.failure._replace(
        code=carrier.failure.code,
        line=carrier.failure.line,
        path=carrier.failure.path,
        count=carrier.failure.count,
        message=f"{carrier.failure.message}\n{reason.failure.message}",
    )
    return carrier._replace(failure=failure, lacks_reason=False)


def _with_details(status: Candidate, details: Candidate) -> Candidate:
    """The runtime gives the details first, and the status last."""
    failure = status.failure._replace(message=f"{details.failure.message}\n{status.failure.message}")
    if not failure.explanation and not _is_quoted_by_a_page(details):
        notes = [result for result in details.failure.results if result.origin == "community" and not result.related]
        failure = failure._replace(explanation=details.failure.explanation, results=(*failure.results, *notes))
    return status.with_failure(failure)


def _is_quoted_by_a_page(item: Candidate) -> bool:
    pattern = item.occurrence.sighting.pattern
    return bool(pattern and pattern.quoted_by)


def _continues(item: Candidate, earlier: Candidate) -> bool:
    """Whether it is a further line of the failure that the earlier one began."""
    if item.is_part_of(earlier):
        return item.is_general
    return _is_quoted_by_a_page(item) and item.follows(earlier) and bool(item.topics & earlier.topics)
