"""Says what a sighting means: by its code, by its message, or both."""

from nki_docs.answers.names import normalise
from nki_docs.context import Context
from nki_docs.logs import calls, pages
from nki_docs.logs.fold import Candidate
from nki_docs.logs.patterns import Pattern, Rules, words
from nki_docs.logs.scan import Occurrence
from nki_docs.logs.sightings import Sighting, matching
from nki_docs.records.failures import Failure
from nki_docs.records.results import distinct
from nki_docs.records.stored import Code, Entry


def judged(context: Context, rules: Rules, occurrence: Occurrence) -> Candidate:
    sighting = occurrence.sighting
    failure = Failure(sighting.code, occurrence.line, occurrence.times, sighting.message, "unknown")
    patterns = list(matching(rules, sighting.message)) if sighting.code else []
    if sighting.code:
        failure, role = _by_code(context, rules, failure, sighting, patterns), "cause"
    else:
        assert sighting.pattern
        patterns = [sighting.pattern]
        failure, role = _by_message(context, failure, sighting, sighting.pattern), sighting.pattern.role
        if role == "cause" and failure.status == "unknown":
            role = "unknown"
    symbols = tuple(dict.fromkeys([*failure.symbols, *calls.mentioned(context, sighting.message)]))
    offered = [*failure.results]
    if failure.status != "documented":
        for name in symbols[:3]:
            offered += pages.related(context, name)
    topics = {name for item in patterns for name in (item.id, item.page, item.implies, *item.quoted_by)}
    failure = failure._replace(symbols=symbols, results=distinct(offered))
    return Candidate(failure, occurrence, role, frozenset(filter(None, (*topics, sighting.code))))


def _explanation(pattern: Pattern) -> str:
    return f"{pattern.explain}  \nSource: <{pattern.source.url}>" if pattern.source else pattern.explain


def _by_message(context: Context, failure: Failure, sighting: Sighting, pattern: Pattern) -> Failure:
    names = dict(sighting.names)
    if "status" in names:
        text = f"The runtime's status list has no number {names['status']}."
        return failure._replace(explanation=text, results=(*pages.related(context, "errors/overview#Runtime status"),))
    if pattern.quoted_by:
        return _by_wording(context, failure, pattern)
    text, symbol, background = _explanation(pattern), pattern.symbol, pattern.related
    if pattern.facts:
        advice = calls.advise(context, pattern.facts, names, sighting.elsewhere)
        if advice is None:
            return failure
        text, symbol, background = advice
    elif "function" in names:
        symbol = normalise(names["function"])
    results = pages.answer(context, pattern.page)
    if symbol and not results and (context.catalog.entry(symbol) or not pattern.facts):
        results += pages.answer(context, f"{symbol}#Summary")
    results += [result for name in background for result in pages.related(context, name)]
    status = (
        "unknown" if not (text or results) else "reported" if pattern.page.startswith("community/") else "diagnosed"
    )
    status = "unknown" if pattern.role == "unknown" else status
    return failure._replace(status=status, symbols=(symbol,) if symbol else (), results=(*results,), explanation=text)


def _by_wording(context: Context, failure: Failure, pattern: Pattern) -> Failure:
    first, *others = pattern.quoted_by
    if others:
        text = f"The log shows no code, and several pages share this wording: {', '.join(pattern.quoted_by)}."
        results = [result for name in pattern.quoted_by for result in pages.related(context, name)]
    else:
        text = "" if "/" in first else f"The log shows no code here, but the wording is that of {first}."
        results = pages.answer(context, pages.section_with(context, first, pattern.fragment))
    status = "reported" if first.startswith("community/") and not others else "diagnosed"
    return failure._replace(status=status, results=(*results,), explanation=text)


def _official(context: Context, code: str) -> str | None:
    return next((name for name in (code, f"NCC_{code}") if context.catalog.get(Code, name)), None)


def _note(context: Context, code: str) -> Entry | None:
    query = "SELECT target FROM names WHERE folded = ? AND target GLOB 'community/*'"
    rows = context.catalog.bundled.rows(query, code.removeprefix("NCC_").lower())
    return context.catalog.entry(rows[0][0]) if rows else None


def _by_code(context: Context, rules: Rules, failure: Failure, sighting: Sighting, found: list[Pattern]) -> Failure:
    code = sighting.code or ""
    worded = next((pattern for pattern in found if pattern.explain and not pattern.facts), None)
    if (name := _official(context, code)) and (results := pages.answer(context, name)):
        # Of the patterns only those about memory add to a page: they say which memory it is.
        memory = worded if worded and worded.page.startswith("errors/out-of-memory") else None
        text = " ".join(pattern.explain for pattern in (sighting.pattern, memory) if pattern).strip()
        results += pages.related(context, memory.page) if memory else []
        return failure._replace(status="documented", results=(*results,), explanation=text)
    kind = "is not in the runtime's status list" if code.startswith("NRT_") else "has no official page"
    texts, results, status = (
        [f"{code} is undocumented: it {kind}, as of SDK {context.catalog.newest.sdk}."],
        [],
        "unknown",
    )
    if worded:
        texts.append(f"From its message: {_explanation(worded)}")
        status = "diagnosed" if worded.role == "cause" else status
    if note := _note(context, code):
        said = sighting.message.upper().replace(code, "").replace(code.removeprefix("NCC_"), "")
        bare = set(words(said)) <= set(words(note.title)) or sighting.message.endswith("?")
        if bare or not note.messages or any(note.id in pattern.quoted_by for pattern in found) or _quotes(note, said):
            results, status = pages.answer(context, note.id), "reported"
        else:
            texts.append("The public reports that we have for this code show other messages, so they may not apply.")
            results = pages.related(context, note.id)
    background = [worded.page, *worded.related] if worded else [name for item in found for name in item.quoted_by]
    if twin := _twin(context, code):
        texts.append(f"It may be another spelling of {twin[0]}, though no source says so.")
        background.append(twin[1])
    listing = pages.related(context, rules.codes.undocumented)
    if any(code.removeprefix("NCC_") in result.text for result in listing):
        texts.append("The compiler's release notes name it, so a newer compiler may help.")
        background.append(rules.codes.undocumented)
    if status == "unknown" and not code.startswith("NRT_"):
        background.append(rules.codes.debugging)
    results += [result for name in background for result in pages.related(context, name)]
    return failure._replace(status=status, results=(*results,), explanation=" ".join(texts).replace("> ", ">  \n"))


def _quotes(note: Entry, said: str) -> bool:
    return any("".join(fragment.upper().split()) in "".join(said.split()) for fragment in note.messages)


def _twin(context: Context, code: str) -> tuple[str, str] | None:
    """Newer compilers seem to have put an E or an I before the older three letters. Gives a code and its page."""
    stem = code.removeprefix("NCC_")
    for other in (f"NCC_E{stem}", f"NCC_I{stem}") if len(stem) == 6 else (stem[1:],) if stem[0] in "EI" else ():
        if name := _official(context, other):
            return other, name
        if note := _note(context, other):
            return other, note.id
    return None
