"""Checks files and gathers a report."""

import ast
import os
from bisect import bisect_right
from collections.abc import Iterable

from nki_docs.context import Context
from nki_docs.kernels.static.api import Platform
from nki_docs.kernels.static.comments import ignored_rules
from nki_docs.kernels.static.files import Program, Unreadable, find_files, read_file, read_program
from nki_docs.kernels.static.review import Fault, Review, condensed
from nki_docs.kernels.static.rules import SEVERITIES, require_rules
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
        self.ignore, self.platform = require_rules(ignore), Platform(context)
        self.findings: list[Finding] = []
        self.unreadable: list[tuple[str, str]] = []
        self.notices: list[str] = []
        self.files = self.calls = self.unbound_calls = self.unknown_shapes = 0

    def check(self, source: str | bytes, name: str) -> None:
        program = read_program(source, name)
        self.unreadable += [(name, cause) for cause in program.unparsed]
        if any(word in program.text for word in ("nki", "nl.", "nisa.")):
            try:
                review = review_module(self.platform, program.module, program.text)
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
        for rule in sorted(set().union(*comments.values()) - SEVERITIES.keys()):
            self.notices.append(f"{name}: an ignore comment names {rule[:40]!r}, which is not a rule")
        faults = [
            (fault, severity)
            for fault, severity in review.judged()
            if fault.rule not in self.ignore and not any(fault.rule in comments.get(n, ()) for n in _lines(fault))
        ]
        faults.sort(key=lambda item: _position(item[0].node))
        lines = program.text.split("\n")
        for fault, severity in condensed(faults):
            line, offset = _position(fault.node)
            # The parser counts bytes, and an editor counts characters.
            column = len(lines[line - 1].encode()[:offset].decode(errors="ignore")) + 1
            cell = None
            if program.cells:
                first, cell = program.cells[bisect_right(program.cells, line, key=lambda item: item[0]) - 1]
                line -= first - 1
            self.findings.append(Finding(name, line, column, fault.rule, severity, fault.message, fault.sources, cell))

    def report(self) -> Report:
        target = self.platform.target
        return Report(
            self.platform.release.sdk,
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
