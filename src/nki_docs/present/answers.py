"""Lookups, searches and lists as Markdown."""

from collections.abc import Sequence

from nki_docs.present.text import code_span
from nki_docs.records.answers import Answer
from nki_docs.records.results import Result
from nki_docs.records.stored import Source

_MAX_CITED_FILES = 3
_CREDIT = "Official text, from the AWS Neuron documentation (CC BY-SA 4.0), converted to Markdown."


def answer_markdown(answer: Answer) -> str:
    if answer.match == "log":
        from nki_docs.present.diagnosis import failures_markdown

        return failures_markdown(answer.errors, answer.sdk)
    blocks = []
    if not answer.results:
        blocks.append(f"Nothing found for {code_span(answer.query)} in SDK {answer.sdk}.")
    if answer.suggestions:
        blocks.append(f"Did you mean: {', '.join(f'`{name}`' for name in answer.suggestions)}?")
    if answer.match == "list":
        blocks += _listing(answer)
    elif answer.match == "search":
        blocks += _ranked(answer)
    else:
        blocks += [entry_markdown(result, answer.sdk) for result in answer.results]
    return "\n\n".join(blocks)


def entry_markdown(result: Result, sdk: str) -> str:
    credit = f"\n\n{_CREDIT}" if result.origin == "official" else ""
    return f"# {result.title} (SDK {sdk})\n\n{result.text}\n\n{citation(result.sources)}{credit}"


def citation(sources: Sequence[Source], limit: int = _MAX_CITED_FILES) -> str:
    """The main source's permalink, then the next files by name. `--json` has every one in full."""
    if not sources:
        return ""
    others: dict[str, Source] = {}
    for source in sources:
        others.setdefault(source.path or source.url, source)
    names = [f"`{item.path}:{item.lines[0]}`" if item.lines else f"<{item.url}>" for item in others.values()][1:]
    more = f" and {len(names) - limit} more" if len(names) > limit else ""
    also = f"  \nAlso: {', '.join(names[:limit])}{more}" if names and limit else ""
    return f"Source: <{sources[0].url}>{also}"


def _ranked(answer: Answer) -> list[str]:
    blocks = []
    if answer.status == "weak":
        blocks.append("**The docs probably do not answer this.** These are the nearest passages.")
    for rank, result in enumerate(answer.results, 1):
        name = "" if result.title.startswith(result.id) else f"`{result.id}`, "
        about = f"{name}{result.kind}, {result.origin}, SDK {answer.sdk}"
        blocks.append(f"# {rank}. {result.title}\n\n*{about}*\n\n{result.text}\n\n{citation(result.sources, 0)}")
    if any(result.origin == "official" for result in answer.results):
        blocks.append(_CREDIT)
    return blocks


def _listing(answer: Answer) -> list[str]:
    kinds: dict[str, list[Result]] = {}
    for result in answer.results:
        kinds.setdefault(result.kind, []).append(result)
    blocks = []
    for kind, results in sorted(kinds.items()):
        rows = "\n".join(f"- `{result.id}`: {_gist(result)}" for result in results)
        blocks.append(f"# {kind} ({len(results)} in SDK {answer.sdk})\n\n{rows}")
    return blocks


def _gist(result: Result) -> str:
    if result.title != result.id:
        return result.title.removeprefix(f"{result.id}: ")
    return result.text.partition(". ")[0].rstrip(".")
