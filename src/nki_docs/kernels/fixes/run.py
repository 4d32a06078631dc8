"""Checks with edits attached, and applies those edits until none is left."""

import os
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from nki_docs.context import Context
from nki_docs.kernels.fixes.diffs import unified
from nki_docs.kernels.fixes.plan import Plan
from nki_docs.kernels.fixes.rewriting import cell_sources, compatible, edited, text_of
from nki_docs.kernels.fixes.saving import save
from nki_docs.kernels.fixes.workshop import MANUAL_PORT
from nki_docs.kernels.static.files import Program, Unreadable, read_file, read_program
from nki_docs.kernels.static.run import Run, no_collection
from nki_docs.records.findings import Finding, Fixed, FixedFile, Report

Paths = Iterable[str | os.PathLike[str]]
_MAX_PASSES = 20  # one fix uncovers another only a few times over


class _Checked(NamedTuple):
    report: Report
    obstacles: list[Finding]


@no_collection()
def _planned(run: Run) -> _Checked:
    report = run.report()
    by_path: dict[str, list[Finding]] = {}
    for finding in report.findings:
        by_path.setdefault(finding.path, []).append(finding)
    plans = [Plan(run.rules, run.programs[path], findings) for path, findings in by_path.items()]
    findings = tuple(finding for plan in plans for finding in plan.findings)
    obstacles = [finding for plan in plans for finding in plan.obstacles if MANUAL_PORT not in run.ignore]
    return _Checked(report._replace(findings=findings), obstacles)


@no_collection()
def check_paths(context: Context, paths: Paths, ignore: Iterable[str]) -> Report:
    run = Run(context, ignore, is_snippet=False)
    run.add_paths(paths)
    return _planned(run).report


def check_source(context: Context, source: str | bytes, name: str, ignore: Iterable[str]) -> Report:
    run = Run(context, ignore, is_snippet=True)
    run.add(name, source)
    return _planned(run).report


class _Fixer:
    """Holds each file's text in memory while the passes go on."""

    def __init__(self, context: Context, ignore: Iterable[str], is_snippet: bool, unsafe: bool) -> None:
        self.context, self.is_snippet, self.unsafe = context, is_snippet, unsafe
        self.ignore = [ignore] if isinstance(ignore, str) else list(ignore)
        self.names: list[str] = []
        self.originals: dict[str, str | bytes] = {}
        self.sources: dict[str, str | bytes] = {}
        self.programs: dict[str, Program] = {}  # of the sources as they stand, so that none is parsed twice
        self.failures: dict[str, str] = {}

    def new_run(self) -> Run:
        return Run(self.context, self.ignore, self.is_snippet)

    def check(self) -> _Checked:
        run = self.new_run()
        for name in self.names:
            if name in self.programs:
                run.add_program(name, self.programs[name])
            else:
                run.add(name, self.sources.get(name))
        self.programs |= run.programs
        return _planned(run)

    def settle(self, checked: _Checked) -> _Checked:
        for _ in range(_MAX_PASSES):
            by_path: dict[str, list[Finding]] = {}
            for finding in checked.report.findings:
                if finding.edits and (self.unsafe or finding.safety == "safe") and finding.path not in self.failures:
                    by_path.setdefault(finding.path, []).append(finding)
            if not by_path:
                break
            for path, findings in by_path.items():
                self._apply(path, findings)
            checked = self.check()
        return checked

    def _apply(self, path: str, findings: list[Finding]) -> None:
        try:
            if path not in self.originals:
                self.originals[path] = self.sources[path] = read_file(path)
                if read_program(self.sources[path], path).text != self.programs[path].text:
                    raise Unreadable("it changed while it was being checked")
            after = edited(self.sources[path], compatible(finding.edits for finding in findings))
            program = read_program(after, path, self.is_snippet)
            if len(program.unparsed) != len(self.programs[path].unparsed):
                raise Unreadable("a part of it would not parse")
            self.sources[path], self.programs[path] = after, program
        except (Unreadable, UnicodeError, SyntaxError) as error:
            self.give_up(path, f"the edits could not be applied ({error})")

    def give_up(self, path: str, cause: str) -> None:
        self.failures[path] = cause
        self.programs.pop(path, None)
        if path in self.originals:
            self.sources[path] = self.originals[path]

    def changed(self) -> list[tuple[str, str | bytes, str | bytes]]:
        """Each path, with its content before and after."""
        return [(path, old, self.sources[path]) for path, old in self.originals.items() if old != self.sources[path]]

    def save(self) -> None:
        for path, before, after in self.changed():
            assert isinstance(before, bytes) and isinstance(after, bytes)
            try:
                save(path, before, after)
            except OSError as error:
                self.give_up(path, error.strerror or str(error))

    def outcome(self, first: _Checked, last: _Checked) -> Fixed:
        files = [
            FixedFile(path, after, "".join(_diff(path, before, after, bool(self.programs[path].cells))))
            for path, before, after in self.changed()
        ]
        order = {name: place for place, name in enumerate(self.names)}
        findings = sorted(
            [*last.report.findings, *last.obstacles],
            key=lambda item: (order[item.path], item.cell or 0, item.line, item.column),
        )
        report = last.report._replace(findings=tuple(findings), unreadable=first.report.unreadable)
        count = max(len(first.report.merged().findings) - len(last.report.merged().findings), len(files))
        return Fixed(report, tuple(files), count, tuple(self.failures.items()))


def fix_source(context: Context, source: str | bytes, name: str, ignore: Iterable[str], unsafe: bool) -> Fixed:
    fixer = _Fixer(context, ignore, is_snippet=True, unsafe=unsafe)
    fixer.names, fixer.originals, fixer.sources = [name], {name: source}, {name: source}
    first = fixer.check()
    return fixer.outcome(first, fixer.settle(first))._replace(source=fixer.sources[name])


def fix_paths(context: Context, paths: Paths, ignore: Iterable[str], unsafe: bool, write: bool) -> Fixed:
    fixer = _Fixer(context, ignore, is_snippet=False, unsafe=unsafe)
    run = fixer.new_run()
    run.add_paths(paths)
    fixer.programs = dict(run.programs)
    # A file that is reached through a link as well is fixed once.
    fixer.names = list({os.path.realpath(name): name for name in reversed([*run.programs, *run.others])}.values())[::-1]
    first = _planned(run) if len(fixer.names) == len(run.programs) + len(run.others) else fixer.check()
    unreadable = [*((path, cause) for path, cause in run.causes.items() if cause), *first.report.unreadable]
    first = first._replace(report=first.report._replace(unreadable=tuple(dict.fromkeys(unreadable))))
    last, failed = fixer.settle(first), len(fixer.failures)
    if write:
        fixer.save()
    return fixer.outcome(first, last if len(fixer.failures) == failed else fixer.check())


def _diff(path: str, before: str | bytes, after: str | bytes, is_notebook: bool) -> Iterator[str]:
    """A unified diff. That of a notebook shows its cells, and is for reading only."""
    parts = [(path, text_of(before), text_of(after))]
    if is_notebook:
        cells = zip(cell_sources(parts[0][1]), cell_sources(parts[0][2]), strict=True)
        parts = [(f"{path}:cell {number}", f"{old}\n", f"{new}\n") for number, (old, new) in enumerate(cells, 1)]
    for name, old, new in parts:
        yield from unified(name, old, new)
