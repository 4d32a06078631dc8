"""Explains a failure that has a code: by its official page, a community note, or its message."""

from nki_docs.context import Context, as_of
from nki_docs.logs.explaining import pages
from nki_docs.logs.explaining.by_message import Match, by_message, facts_on_call, symbol_of, unofficial_opening
from nki_docs.logs.explaining.verdict import UNKNOWN, Verdict
from nki_docs.logs.finding.sightings import Sighting
from nki_docs.logs.patterns import LogFacts, words
from nki_docs.records.names import COMPILER_PREFIX, bare_code, is_code, is_runtime_status
from nki_docs.records.stored import Code, Entry


def by_code(context: Context, facts: LogFacts, sighting: Sighting, matches: list[Match]) -> Verdict:
    """`matches` are the patterns that its message shows."""
    code = sighting.code or ""
    if name := _official_name(context, code):
        return _documented(context, name, sighting, matches)
    note = _note(context, code)
    # A note that lists no messages is for every use of its code, unless that code only carries a reason.
    if note and (_is_about(note, sighting) or not (note.messages or carries_others(facts, code))):
        verdict = _by_note(context, facts, note, matches)
    else:
        verdict = _by_its_message(context, facts, matches)
        if note and verdict.status == "unknown" and not note.messages:
            verdict = _by_note(context, facts, note, matches)
        elif note:
            verdict = _with_note_as_background(context, verdict, note)
    return _as_undocumented(context, facts, code, verdict)


def carries_others(facts: LogFacts, code: str | None) -> bool:
    """Whether the code says nothing by itself, and only passes on a reason."""
    return bare_code(code or "") in facts.codes.carriers


def kin_of(facts: LogFacts, code: str | None) -> tuple[str, str] | None:
    """What the codes of its family have in common, and the page on that."""
    letters = bare_code(code or "")[:-3]
    return next(((kin.explain, kin.related) for kin in facts.codes.kin if letters.endswith(kin.letters)), None)


def _official_name(context: Context, code: str) -> str | None:
    names = (code, COMPILER_PREFIX + code)
    return next((name for name in names if context.catalog.get(Code, name) and context.catalog.entry(name)), None)


def _documented(context: Context, name: str, sighting: Sighting, matches: list[Match]) -> Verdict:
    paragraphs = [sighting.pattern.explain] if sighting.pattern else []
    results = pages.answer(context, name)
    # One code may cover several faults, and a pattern that implies it says which this is.
    if pattern := next((item.pattern for item in matches if item.pattern.refines(name)), None):
        paragraphs += [pattern.explain, unofficial_opening(context, pattern)]
        results += [*pages.answer(context, pattern.note), *pages.related(context, pattern.page)]
    for match in matches:
        guides = [page for page in match.pattern.quoted_by if not is_code(page)]
        results += pages.related(
            context, *(pages.section_with(context, page, match.pattern.fragment) for page in guides)
        )
    return Verdict("documented", tuple(paragraphs), tuple(results))


def _note(context: Context, code: str) -> Entry | None:
    names = (row.target for row in context.catalog.names(bare_code(code)) if row.target.startswith(pages.NOTES))
    return pages.entry_named(context, next(names, ""))


def _is_about(note: Entry, sighting: Sighting) -> bool:
    """Whether the message is one that the note's reports show, or no more than the code."""
    code = sighting.code or ""
    said = sighting.message.upper().replace(code, "").replace(bare_code(code), "")
    if set(words(said)) <= set(words(note.title)) or sighting.message.endswith("?"):
        return True
    return any("".join(fragment.upper().split()) in "".join(said.split()) for fragment in note.messages)


def _by_note(context: Context, facts: LogFacts, note: Entry, matches: list[Match]) -> Verdict:
    paragraphs, results, symbol = [note.sections[0].text], pages.answer(context, note.id), ""
    if match := next((item for item in matches if not item.pattern.fragment), None):
        paragraphs += facts_on_call(context, facts, match)
        results += pages.related(context, match.pattern.page, *match.pattern.related)
        symbol = symbol_of(context, facts, match)
    return Verdict("reported", tuple(paragraphs), tuple(results), symbol)


def _by_its_message(context: Context, facts: LogFacts, matches: list[Match]) -> Verdict:
    """A wording that another code's page lists is only background, since that code is not this one."""
    other_codes = [name for item in matches for name in item.pattern.quoted_by if _is_page_of_a_code(context, name)]
    verdicts = (
        by_message(context, facts, item) for item in matches if set(item.pattern.quoted_by).isdisjoint(other_codes)
    )
    verdict = next((item for item in verdicts if item != UNKNOWN), UNKNOWN)
    return verdict._replace(results=(*verdict.results, *pages.related(context, *other_codes)))


def _is_page_of_a_code(context: Context, name: str) -> bool:
    """A note has its codes as its aliases."""
    entry = context.catalog.entry(name) if name.startswith(pages.NOTES) else None
    return is_code(name) or bool(entry and entry.aliases)


def _with_note_as_background(context: Context, verdict: Verdict, note: Entry) -> Verdict:
    paragraphs = verdict.paragraphs
    if verdict.status == "unknown":
        paragraphs += ("The public reports that we have for this code show other messages, so they may not apply.",)
    return verdict._replace(paragraphs=paragraphs, results=(*verdict.results, *pages.related(context, note.id)))


def _as_undocumented(context: Context, facts: LogFacts, code: str, verdict: Verdict) -> Verdict:
    """Says that the code has no page, and for an unexplained one, what little else is known."""
    lack = "is not in the runtime's status list" if is_runtime_status(code) else "has no official page"
    sentences = [f"{code} is undocumented: it {lack}, {as_of(context.catalog)}."]
    background = []
    if other := _other_spelling(context, code):
        spelling, page = other
        background.append(page)
        if verdict.status == "unknown":
            sentences.append(f"It may be another spelling of {spelling}, though no source says so.")
    if verdict.status == "unknown" and not is_runtime_status(code):
        if kin := kin_of(facts, code):
            sentences.append(kin[0])
            background.append(kin[1])
        if any(bare_code(code) in result.text for result in pages.related(context, facts.codes.undocumented)):
            sentences.append("The compiler's release notes name it among the faults that some release fixed.")
            background.append(facts.codes.undocumented)
        background.append(facts.codes.debugging)
    return verdict._replace(
        paragraphs=(*verdict.paragraphs, " ".join(sentences)),
        results=(*verdict.results, *pages.related(context, *background)),
    )


def _other_spelling(context: Context, code: str) -> tuple[str, str] | None:
    """Newer compilers seem to have put an E or an I before the older three letters. Gives a code and its page."""
    stem = bare_code(code)
    if len(stem) == 6:
        spellings = [f"{COMPILER_PREFIX}E{stem}", f"{COMPILER_PREFIX}I{stem}"]
    elif stem.startswith(("E", "I")):
        spellings = [stem[1:]]
    else:
        return None
    for spelling in spellings:
        if name := _official_name(context, spelling):
            return spelling, name
        if note := _note(context, spelling):
            return spelling, note.id
    return None
