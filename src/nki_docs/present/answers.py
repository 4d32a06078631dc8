"""Lookups, searches and lists as Markdown."""

from nki_docs.present.entries import CREDIT, citation, entry_markdown
from nki_docs.present.text import code_span
from nki_docs.records.answers import Answer
from nki_docs.records.results import Result


def answer_markdown(answer: Answer, short_links: bool = False) -> str:
    """`short_links` are for a terminal."""
    if answer.match == "log":
        from nki_docs.present.diagnosis import failures_markdown  # a lookup need not load it

        return failures_markdown(answer.errors, answer.sdk, short_links)
    blocks = []
    if not answer.results:
        blocks.append(f"Nothing found for {code_span(answer.query)} in SDK {answer.sdk}.")
    if answer.suggestions:
        blocks.append(f"Did you mean: {', '.join(f'`{name}`' for name in answer.suggestions)}?")
    if answer.match == "list":
        blocks += _listing(answer)
    elif answer.match == "search":
        blocks += _ranked(answer, short_links)
    else:
        blocks += [entry_markdown(result, answer.sdk, short_links) for result in answer.results]
    return "\n\n".join(blocks)


def _ranked(answer: Answer, short_links: bool) -> list[str]:
    blocks = []
    if answer.status == "weak":
        blocks.append("**The docs probably do not answer this.** These are the nearest passages.")
    for rank, result in enumerate(answer.results, 1):
        name = "" if result.title.startswith(result.id) else f"`{result.id}`, "
        about = f"{name}{result.kind}, {result.origin}, SDK {answer.sdk}"
        if result.origin == "local":  # a note has no kind or release, and its id may hold any character
            about = f"{code_span(result.id, len(result.id))}, local"
        blocks += [f"# {rank}. {result.title}", f"*{about}*", result.text, citation(result.sources, 0, short_links)]
    if any(result.origin == "official" for result in answer.results):
        blocks.append(CREDIT)
    return blocks


def _listing(answer: Answer) -> list[str]:
    kinds: dict[str, list[Result]] = {}
    for result in answer.results:
        kinds.setdefault(result.kind, []).append(result)
    blocks = []
    for kind, results in sorted(kinds.items()):
        rows = "\n".join(f"- `{result.id}`: {_description(result)}" for result in results)
        blocks.append(f"# {kind} ({len(results)} in SDK {answer.sdk})\n\n{rows}")
    return blocks


def _description(result: Result) -> str:
    if result.title != result.id:
        return result.title.removeprefix(f"{result.id}: ")
    return result.text.partition(". ")[0].rstrip(".")
