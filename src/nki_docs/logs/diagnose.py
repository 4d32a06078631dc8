"""The stages from logs to their failures: read, find, explain, fold."""

from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import BinaryIO

from nki_docs.context import Context
from nki_docs.logs.finding import typed
from nki_docs.logs.finding.scan import Scanner
from nki_docs.logs.finding.sightings import Occurrence
from nki_docs.logs.patterns import LogFacts, load_log_facts
from nki_docs.logs.reading.archives import Log, Unpacker
from nki_docs.logs.reading.lines import line_blocks
from nki_docs.logs.reading.stream import CHUNK
from nki_docs.records.failures import Diagnosis, Failure

_SEARCHES = 3  # among the first failures


def diagnose(context: Context, log: str | BinaryIO) -> Diagnosis:
    """Of a text, or of a stream that holds a log or an archive of logs."""
    run = _Run(context)
    logs = [_text_log(log)] if isinstance(log, str) else run.unpacker.from_stream(log)
    return run.from_all_layers(run.occurrences(logs))


def diagnose_files(context: Context, paths: list[str]) -> Diagnosis:
    """Of files, archives and folders, read as one log. Only the command line calls this."""
    run = _Run(context)
    return run.from_all_layers(run.occurrences(run.unpacker.from_paths(paths)))


def diagnose_query(context: Context, text: str) -> Diagnosis | None:
    """None if the text is no failure, and so an ordinary question. The caller has opened the synced layers."""
    run = _Run(context)
    found = run.occurrences([_text_log(text)], sure=False)
    return run.diagnosis(context, found) if found else None


def _text_log(text: str) -> Log:
    if len(text) < typed.MAX_TYPED:
        text = typed.with_codes_in_capitals(text)
    return Log(None, (text[start : start + CHUNK].encode(errors="ignore") for start in range(0, len(text), CHUNK)))


class _Run:
    """One diagnosis, and the notices that its stages leave."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._facts = load_log_facts(context.catalog.bundled)
        self._notices: dict[str, None] = {}
        self.unpacker = Unpacker(self._facts.envelopes, self._notices.setdefault)

    def occurrences(self, logs: Iterable[Log], sure: bool = True) -> list[Occurrence]:
        """`sure` means that the user asked about an error."""
        scanner = Scanner(self._facts, self._notices.setdefault)
        texts: list[tuple[str | None, str]] = []  # of each log, if it is short
        for log in logs:
            blocks = line_blocks(self._facts.envelopes, log.chunks, self._notices.setdefault)
            head = list(islice(blocks, 2))
            texts.append((log.name, typed.short_text(self._facts, head)))
            scanner.scan(chain(head, blocks), log.name)
        found = scanner.occurrences()
        if len(texts) == 1 and texts[0][1]:
            return _in_typed_text(self._facts, *texts[0], found, sure)
        return self._without_warnings(found) or list(islice(_in_short_files(self._facts, texts), 1))

    def _without_warnings(self, found: list[Occurrence]) -> list[Occurrence]:
        """In a log a warning is no failure, so those that we know become notices."""
        failures = []
        for item in found:
            if (pattern := item.sighting.pattern) and _is_warning(item):
                where = f"{item.path} line {item.line}" if item.path else f"Line {item.line}"
                self._notices.setdefault(f"{where} has a warning that `nki-docs show {pattern.page}` explains")
            else:
                failures.append(item)
        return failures

    def from_all_layers(self, found: list[Occurrence]) -> Diagnosis:
        """A stream can be read only once, so if a synced layer proves damaged, only the explaining is done again."""
        return self._context.ask_all_layers(lambda context: self.diagnosis(context, found))

    def diagnosis(self, context: Context, found: list[Occurrence]) -> Diagnosis:
        """Explains and folds what was found."""
        if not all(map(_is_warning, found)):
            found = self._without_warnings(found)
        failures = tuple(_failures(context, self._facts, found)) if found else ()
        return Diagnosis(context.sdk, failures, tuple(self._notices))


def _is_warning(item: Occurrence) -> bool:
    return bool(item.sighting.pattern and item.sighting.pattern.role == "warning")


def _in_typed_text(
    facts: LogFacts, name: str | None, text: str, found: list[Occurrence], sure: bool
) -> list[Occurrence]:
    sighting = typed.bare_code(facts, text, sure)
    if sighting is None and not found:
        sighting = typed.loosely(facts, text, sure)
    return [Occurrence(sighting, path=name)] if sighting else found


def _in_short_files(facts: LogFacts, texts: list[tuple[str | None, str]]) -> Iterator[Occurrence]:
    """Among several files, one that holds a bare number or word is a process id or a marker, and no failure."""
    for name, text in texts:
        if " " in text and (sighting := typed.loosely(facts, text, sure=True)):
            yield Occurrence(sighting, path=name)


def _failures(context: Context, facts: LogFacts, found: list[Occurrence]) -> Iterator[Failure]:
    # An ordinary question comes this far with nothing found, and need not load these.
    from nki_docs.logs.explaining.judge import judged, with_next_steps, with_searched_pages
    from nki_docs.logs.folding.fold import folded

    for rank, candidate in enumerate(folded([judged(context, facts, occurrence) for occurrence in found])):
        failure = candidate.failure
        if failure.status == "unknown" and rank < _SEARCHES:
            failure = with_searched_pages(context, facts, failure)
        if failure.status == "unknown" and rank == 0:
            failure = with_next_steps(facts, failure, candidate.occurrence.surroundings)
        yield failure.explaining(failure.explanation, candidate.folded_away)
