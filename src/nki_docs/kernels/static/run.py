"""Checks files and gathers a report, which has a finding for every place. `Report.merged` folds the repeats."""

import ast
import os
from collections.abc import Iterable

from nki_docs.context import Context
from nki_docs.kernels.rules.rulebook import Rulebook
from nki_docs.kernels.rules.table import RULES, require_rules
from nki_docs.kernels.static.comments import ignored_rules
from nki_docs.kernels.static.files import Program, Unreadable, find_files, read_file, read_program
from nki_docs.kernels.static.review import Fault, Review
from nki_docs.kernels.static.statements import review_module
from nki_docs.records.findings import Finding, Report
from nki_docs.records.stored import NkiDocsError


def check_paths(context: Context, paths: Iterable[str | os.PathLike[str]], ignore: Iterable[str]) -> Report:
    run, given = _Run(context, ignore), [os.fspath(path) for path in paths]
    if not given:
        raise NkiDocsError("give a file or a folder to check")
    seen: set[str] = set()
    for path in given:
        files = list(find_files(path))
        if not files:
            run.unreadable.append((path, "it holds no .py or .ipynb file"))
        for file in files:
            try:
                if (place := os.path.abspath(file)) not in seen:
                    seen.add(place)
                    run.check(read_file(file), file)
            except Unreadable as error:
                run.unreadable.append((file, str(error)))
    return run.report()


def check_source(context: Context, source: str | bytes, name: str, ignore: Iterable[str]) -> Report:
    run = _Run(context, ignore)
    try:
        run.check(source, name)
    except Unreadable as error:
        run.unreadable.append((name, str(error)))
    return run.report()


class _Run:
    def __init__(self, context: Context, ignore: Iterable[str]) -> None:
        self.ignore, self.rules = require_rules(ignore), Rulebook(context)
        self.findings: list[Finding] = []
        self.unreadable: list[tuple[str, str]] = []
        self.notices: list[str] = []
        self.files = self.calls = self.unbound_calls = self.unknown_shapes = 0

    def check(self, source: str | bytes, name: str) -> None:
        program = read_program(source, name)
        self.unreadable += [(name, cause) for cause in program.unparsed]
        if any(word in program.text for word in ("nki", "nl.", "nisa.")):
            try:
                review = review_module(self.rules, program.module, program.text)
            except RecursionError:
                raise Unreadable("it nests too deeply") from None
            self.calls += review.calls
            self.unbound_calls += review.unbound_calls
            self.unknown_shapes += review.unknown_shapes
            self._collect(review, program, name)
        self.files += 1

    def _collect(self, review: Review, program: Program, name: str) -> None:
        if review.lacks_imports:
            self.notices.append(f"{name}: `nl` or `nisa` is not imported there, so its calls are not checked")
        comments = ignored_rules(program.text)
        for rule in sorted(set().union(*comments.values()) - RULES.keys()):
            self.notices.append(f"{name}: an ignore comment names {rule[:40]!r}, which is not a rule")
        faults = sorted(review.judged(), key=lambda item: _position(item[0].node))
        found = []
        for fault, severity in faults:
            rule, _, message, sources, *_ = fault.breach
            if rule not in self.ignore and not any(rule in comments.get(line, ()) for line in _lines(fault)):
                cell, line, column, end_line, end_column = program.place(fault.node)
                place = (cell, end_line, end_column)
                found.append(Finding(name, line, column, rule, severity, message, sources, *place, topic=fault.topic))
        self.findings += dict.fromkeys(found)

    def report(self) -> Report:
        target = self.rules.target
        return Report(
            self.rules.release.sdk,
            target.name if target else None,
            tuple(self.findings),
            self.files,
            self.calls,
            self.unbound_calls,
            self.unknown_shapes,
            tuple(self.unreadable),
            tuple(self.notices),
        )


def _position(node: ast.AST) -> tuple[int, int]:
    return getattr(node, "lineno", 1), getattr(node, "col_offset", 0)


def _lines(fault: Fault) -> set[int]:
    """Where a comment may stand: on the line itself, or at either end of a statement that spans several."""
    line, statement = _position(fault.node)[0], fault.statement
    if statement and not hasattr(statement, "body") and statement.lineno <= line <= (statement.end_lineno or 0):
        return {line, statement.lineno, statement.end_lineno or line}
    return {line}
