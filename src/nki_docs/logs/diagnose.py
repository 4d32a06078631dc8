"""The stages from a log to its failures: read, scan, judge, fold."""

from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice
from typing import BinaryIO

from nki_docs.context import Context
from nki_docs.logs import stream, typed
from nki_docs.logs.lines import JOINT, SPLIT, line_blocks
from nki_docs.logs.patterns import Rules, compiled, load_rules
from nki_docs.logs.scan import Occurrence, Scanner
from nki_docs.logs.sightings import Sighting
from nki_docs.records.failures import Diagnosis, Failure

_SHORT = 600  # bytes that may be typed words, not a log
_SEARCHES = 3


def diagnose(context: Context, log: str | BinaryIO) -> Diagnosis:
    rules = load_rules(context.catalog.bundled)
    notices: dict[str, None] = {}
    chunks = _encoded(log) if isinstance(log, str) else stream.chunks(log, notices.setdefault)
    found = _occurrences(rules, chunks, notices.setdefault, sure=True)
    return Diagnosis(context.sdk, _failures(context, rules, found), tuple(notices))


def diagnose_query(context: Context, text: str) -> Diagnosis | None:
    rules = load_rules(context.catalog.bundled)
    notices: dict[str, None] = {}
    found = _occurrences(rules, _encoded(text), notices.setdefault, sure=False)
    return Diagnosis(context.sdk, _failures(context, rules, found), tuple(notices)) if found else None


def _encoded(text: str) -> Iterator[bytes]:
    for start in range(0, len(text), stream.CHUNK):
        piece = text[start : start + stream.CHUNK]
        yield (typed.with_codes_in_capitals(piece) if len(text) < _SHORT else piece).encode(errors="ignore")


def _occurrences(rules: Rules, chunks: Iterable[bytes], notice: Callable[[str], None], sure: bool) -> list[Occurrence]:
    blocks = line_blocks(chunks)
    head = list(islice(blocks, 2))
    text = _short_text(head)
    if text and (code := typed.bare_code(rules, text, sure)):
        return [Occurrence(code, 0, 1, 1)]
    found = Scanner(rules, notice).scan(chain(head, blocks))
    if found or not text:
        return found
    warned = sure and any(item.lastgroup != "error" for item in compiled(rules.layout.level).finditer(text))
    last: Sighting | None = None if warned else typed.described(rules, text, sure)
    last = last or (typed.unrecognised(rules, text) if sure else None)
    return [Occurrence(last, 0, 1, 1)] if last else []


def _short_text(blocks: list[list[bytes]]) -> str:
    if len(blocks) != 1 or len(blocks[0]) > 5 or sum(map(len, blocks[0])) > _SHORT:
        return ""
    text = b" ".join(blocks[0]).replace(JOINT, b"").replace(SPLIT, b"").decode("utf-8-sig", errors="ignore")
    return " ".join(text.split())


def _failures(context: Context, rules: Rules, found: list[Occurrence]) -> tuple[Failure, ...]:
    from nki_docs.logs import pages
    from nki_docs.logs.fold import folded
    from nki_docs.logs.verdict import judged

    failures: list[Failure] = []
    for item in folded([judged(context, rules, occurrence) for occurrence in found]):
        failure = item.failure
        said = failure.message.replace(failure.code or "\0", "")
        ours = failure.code or compiled(rules.layout.neuron).search(said)
        if ours and said.count(" ") > 1 and len(failures) < _SEARCHES and failure.status == "unknown":
            known = {result.id for result in failure.results}
            more = (result for result in pages.searched(context, said) if result.id not in known)
            failure = failure._replace(results=(*failure.results, *more))
        failures.append(failure)
    return tuple(failures)
