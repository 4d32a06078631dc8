"""Turns an occurrence into an explained failure, and says what to try when it stays unexplained."""

from nki_docs.context import Context
from nki_docs.logs.explaining import calls, pages
from nki_docs.logs.explaining.by_code import by_code, carries_others, kin_of
from nki_docs.logs.explaining.by_message import Match, by_message
from nki_docs.logs.finding.matching import patterns_in
from nki_docs.logs.finding.sightings import Occurrence
from nki_docs.logs.finding.tracebacks import failing_call
from nki_docs.logs.folding.candidates import Candidate
from nki_docs.logs.layout import compiled
from nki_docs.logs.patterns import LogFacts, Role
from nki_docs.records.failures import Failure
from nki_docs.records.names import is_runtime_status
from nki_docs.records.results import distinct


def judged(context: Context, facts: LogFacts, occurrence: Occurrence) -> Candidate:
    """By its code if it has one, and otherwise by its message."""
    sighting, call = occurrence.sighting, failing_call(occurrence.frames)
    role: Role = "cause"
    if sighting.code:
        matches = [Match(*found, sighting.message, call) for found in patterns_in(facts, sighting.message)]
        verdict = by_code(context, facts, sighting, matches)
    else:
        assert sighting.pattern
        matches = [Match(sighting.pattern, dict(sighting.groups), sighting.message, call, sighting.elsewhere)]
        verdict = by_message(context, facts, matches[0])
        if sighting.pattern.role not in ("cause", "warning"):  # a warning gets here only when pasted by itself
            role = sighting.pattern.role
        elif verdict.status == "unknown":
            role = "unknown"
    symbols = tuple(dict.fromkeys(filter(None, (verdict.symbol, *calls.mentioned(context, sighting.message)))))
    background = [] if verdict.status == "documented" else pages.related(context, *symbols[:3])
    failure = Failure(
        sighting.code,
        occurrence.line,
        occurrence.times,
        sighting.message,
        verdict.status,
        symbols,
        distinct([*verdict.results, *background]),
        "\n\n".join(filter(None, verdict.paragraphs)),
        occurrence.path,
        occurrence.frames,
    )
    patterns = [match.pattern for match in matches]
    topics = {name for item in patterns for name in (item.id, item.page, item.implies, *item.quoted_by)}
    lacks_reason = carries_others(facts, sighting.code) and all(
        item.general or item.role != "cause" for item in patterns
    )
    return Candidate(failure, occurrence, role, frozenset(filter(None, (*topics, sighting.code))), lacks_reason)


def with_searched_pages(context: Context, facts: LogFacts, failure: Failure) -> Failure:
    """Adds the passages that share most words with an unknown failure, if it is Neuron's."""
    said = failure.message.replace(failure.code, "") if failure.code else failure.message
    is_ours = failure.code or compiled(facts.layout.neuron).search(said)
    # Words such as "memory" would lead away from what the family of the code tells.
    if not is_ours or said.count(" ") < 2 or kin_of(facts, failure.code):
        return failure
    return failure._replace(results=distinct([*failure.results, *pages.searched(context, said)]))


def with_next_steps(facts: LogFacts, failure: Failure, surroundings: str) -> Failure:
    """Adds what to try for an unknown failure, and what to put in a report."""
    steps = facts.next_steps
    evidence = " ".join([surroundings, failure.message, *(f"{frame.path} {frame.text}" for frame in failure.frames)])
    if is_runtime_status(failure.code or "") or (not failure.code and compiled(steps.runtime_sign).search(evidence)):
        text = steps.runtime
    elif failure.code or compiled(facts.layout.neuron).search(evidence) or failure.results:
        text = steps.compiler
    else:
        text = steps.elsewhere
    return failure.explaining(failure.explanation, text)
