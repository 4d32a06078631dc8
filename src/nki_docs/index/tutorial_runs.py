"""Dry-runs the cases that the tutorials show. A build only reads the result, and so runs no kernel."""

import json
from pathlib import Path

from nki_docs.context import make_context
from nki_docs.corpus.runs import TARGET, Case, Figures, cases, command, figures_file
from nki_docs.kernels.dry_run.process import run_in_child
from nki_docs.kernels.dry_run.request import Options, Request, Typed
from nki_docs.records.run_limits import DEFAULT_MAX_MEMORY, DEFAULT_TIMEOUT
from nki_docs.records.runs import Run
from nki_docs.records.stored import NkiDocsError


def typed_arguments(case: Case) -> dict[str, Typed]:
    pairs = (word.split("=", 1) for word in case.arguments.split())
    return {name: Typed(value) for name, value in pairs}


def figures_of(run: Run) -> Figures:
    (launch,) = run.launches
    cost = launch.cost
    return Figures(launch.sbuf.peak, launch.psum.peak, cost.hbm_bytes, round(cost.microseconds, 1), cost.bound_by)


def _measure(corpus: Path, file: str, case: Case) -> Figures:
    """The figures of a run that has no finding and matches its reference."""
    path = str(corpus / "tutorials" / "kernels" / file)
    options = Options(case.lnc, None, False, 0, frozenset(), DEFAULT_TIMEOUT, DEFAULT_MAX_MEMORY)
    sdk, keywords = make_context("latest").sdk, tuple(typed_arguments(case).items())
    run = run_in_child(Request(sdk, TARGET, path, case.kernel, options, (), keywords, (path, case.reference)))
    if run.status != "passed" or run.findings:
        raise NkiDocsError(f"this does not pass cleanly: {command(file, case)}")
    return figures_of(run)


def refresh(corpus: Path) -> int:
    """Rewrites the file of figures, one run a line. Returns the number of runs."""
    lines = [
        f"{json.dumps(command(file, case))}: {json.dumps(_measure(corpus, file, case)._asdict())}"
        for file, listed in cases(corpus).items()
        for case in listed
    ]
    figures_file(corpus).write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")
    return len(lines)
