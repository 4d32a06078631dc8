"""Decides which failures to show, and in what order.

1. The causes, in the order of the log, each once.
2. The errors that we cannot explain, unless they only pass a cause on.
3. With no cause, the one follow-on error that helps most.

The first failure then lists the lines of all that was folded away.
"""

from collections import defaultdict

from nki_docs.logs.folding.candidates import NEAR, Candidate
from nki_docs.logs.folding.repeats import without_repeated_codes, without_restatements
from nki_docs.logs.patterns import Role
from nki_docs.records.failures import Failure

_WRAPPING_EXCEPTIONS = ("RuntimeError", "CalledProcessError", "CompilerInternalError", "XlaRuntimeError")
_GAP_IN_A_RUN = 10  # lines between two errors of one run
_BANNER = 4  # lines from a banner to the message that it announces
_MAX_LINES_LISTED = 8


def folded(candidates: list[Candidate]) -> list[Candidate]:
    """The likely root cause comes first."""
    candidates = without_repeated_codes(_in_log_order(candidates))
    by_role: dict[Role, list[Candidate]] = defaultdict(list)
    for item in candidates:
        by_role[item.role].append(item)
    causes = by_role["cause"]
    unknown = [item for item in by_role["unknown"] if not any(_passes_on(item, cause) for cause in causes)]
    unexplained = _in_log_order(unknown + _openings_of_runs(by_role["noise"], causes, unknown))
    kept = without_restatements(causes) + unexplained
    if not causes:
        kept += _best_follow_on(by_role["follow-on"], by_role["wrapper"], unknown, alone=not kept)
    # A wrapper's line is part of the message that it carries, so it is not listed either.
    shown = {id(item) for item in (*kept, *by_role["remark"], *by_role["wrapper"])}
    dropped = [item.failure for item in candidates if id(item) not in shown]
    kept = _with_remarks(kept, by_role["remark"])
    if kept:
        kept[0] = kept[0]._replace(folded_away=_folded_lines([item.failure for item in kept], dropped))
    return kept


def _in_log_order(candidates: list[Candidate]) -> list[Candidate]:
    return sorted(candidates, key=lambda item: item.position)


def _passes_on(item: Candidate, cause: Candidate) -> bool:
    """Whether an unexplained error only reports a cause again."""
    if item.is_part_of(cause) or cause.is_part_of(item):
        return True
    if not item.is_near(cause):
        return False
    exception = item.failure.message.partition(":")[0]
    if exception.endswith(_WRAPPING_EXCEPTIONS):
        return True
    # Beside a code, only an exception with a name of its own is another failure.
    return bool(cause.failure.code) and not exception.endswith(("Error", "Exception"))


def _openings_of_runs(noise: list[Candidate], causes: list[Candidate], unknown: list[Candidate]) -> list[Candidate]:
    """The first of each run of ERROR lines that nothing nearby accounts for.

    A runtime status says little, so the run that led up to one stays.
    """
    accounts = [item for item in (*causes, *unknown) if not item.is_runtime_status]
    openings = []
    for run in _runs(noise):
        start, end = run[0].position - NEAR, run[-1].position + _GAP_IN_A_RUN
        is_accounted_for = any(start <= item.position <= end for item in accounts)
        if not is_accounted_for and not any(run[0].follows(cause) for cause in causes):
            openings.append(run[0])
    return openings


def _runs(noise: list[Candidate]) -> list[list[Candidate]]:
    runs: list[list[Candidate]] = []
    for item in noise:
        if runs and item.follows(runs[-1][-1], _GAP_IN_A_RUN):
            runs[-1].append(item)
        else:
            runs.append([item])
    return runs


def _best_follow_on(
    follow_ons: list[Candidate], wrappers: list[Candidate], unknown: list[Candidate], alone: bool
) -> list[Candidate]:
    """One that says where to look next, and best one with a page. If it would be `alone`, any will do."""
    helpful = [
        item
        for item in follow_ons
        if item.failure.explanation and not any(error.follows(item, _BANNER) for error in unknown)
    ]
    if not unknown:  # otherwise the wrapper carries one of those
        helpful += wrappers
    if helpful:
        return [next((item for item in helpful if item.failure.results), helpful[0])]
    return follow_ons[:1] if alone else []


def _with_remarks(kept: list[Candidate], remarks: list[Candidate]) -> list[Candidate]:
    """A remark opens the explanation of the failure that follows it, or else stands by itself."""
    kept = list(kept)
    for remark in remarks:
        index = next((index for index, item in enumerate(kept) if item.follows(remark)), None)
        if index is None:
            kept.append(remark)
            continue
        failure = kept[index].failure
        kept[index] = kept[index].with_failure(failure.explaining(remark.failure.explanation, failure.explanation))
    return kept


def _folded_lines(kept: list[Failure], dropped: list[Failure]) -> str:
    """A sentence on where the dropped ones are."""
    shown = {(item.path, item.line) for item in kept}
    places = list(dict.fromkeys((item.path, item.line) for item in dropped if (item.path, item.line) not in shown))
    here = [str(line) for path, line in places if path == kept[0].path]
    parts = []
    if here:
        more = f" and {len(here) - _MAX_LINES_LISTED} more" if len(here) > _MAX_LINES_LISTED else ""
        parts.append(f"{'lines' if here[1:] else 'line'} {', '.join(here[:_MAX_LINES_LISTED])}{more}")
    if len(places) > len(here):
        parts.append(f"{len(places) - len(here)} in other files")
    return f"Folded away as repeats or follow-on errors: {'; '.join(parts)}." if parts else ""
