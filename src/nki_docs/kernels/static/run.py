"""Checks files and gathers a report, which has a finding for every place. `Report.merged` folds the repeats."""

import ast
import gc
import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from nki_docs.context import Context
from nki_docs.kernels.rules.rulebook import Rulebook
from nki_docs.kernels.rules.table import RULES, require_rules
from nki_docs.kernels.static.comments import ignored_rules
from nki_docs.kernels.static.files import find_files, read_file, read_program
from nki_docs.kernels.static.parsing import Program, Unreadable
from nki_docs.kernels.static.project import Project
from nki_docs.kernels.static.review import Fault, Review
from nki_docs.kernels.static.roles import Roles
from nki_docs.records.findings import Finding, Report
from nki_docs.records.stored import NkiDocsError

_SIGNS_OF_NKI = ("nki", "nl.", "nisa.", "ncc.")


@contextmanager
def no_collection() -> Iterator[None]:
    """The trees of all the files stay alive, and Python's collector would go through them again and again."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


def check_source(context: Context, source: str | bytes, name: str, ignore: Iterable[str]) -> Report:
    """The source may be a snippet: fenced, indented, or without its imports."""
    run = Run(context, ignore, is_snippet=True)
    run.add(name, source)
    return run.report()


class Run:
    """Add the inputs, then ask for the report. `rules` of an earlier run bring the verdicts that it reached."""

    def __init__(
        self, context: Context, ignore: Iterable[str], is_snippet: bool, rules: Rulebook | None = None
    ) -> None:
        self.ignore, self.rules, self.is_snippet = require_rules(ignore), rules or Rulebook(context), is_snippet
        self.programs: dict[str, Program] = {}
        self.others: list[str] = []  # their trees are not kept, since a folder may hold very many
        self.causes: dict[str, str | None] = {}  # of every input in order: why it is unreadable, if it is
        self.notices: list[str] = []
        self.reviews: list[Review] = []  # what the last report was made from

    @no_collection()
    def add_paths(self, paths: Iterable[str | os.PathLike[str]]) -> None:
        given = [os.fspath(path) for path in paths]
        if not given:
            raise NkiDocsError("give a file or a folder to check")
        seen: set[str] = set()
        for path in given:
            files = list(find_files(path))
            if not files:
                self.causes[path] = "it holds no .py or .ipynb file"
            for file in files:
                if (place := os.path.abspath(file)) not in seen:
                    seen.add(place)
                    self.add(file)

    def add(self, name: str, source: str | bytes | None = None) -> None:
        self.causes[name] = None
        try:
            program = read_program(read_file(name) if source is None else source, name, self.is_snippet)
        except Unreadable as error:
            self.causes[name] = str(error)
            return
        self.add_program(name, program)

    def add_program(self, name: str, program: Program) -> None:
        self.causes[name] = None
        self.notices += [f"{name}: {cause}" for cause in program.unparsed]
        if any(word in program.text for word in _SIGNS_OF_NKI):
            self.programs[name] = program
        else:
            self.others.append(name)

    @no_collection()
    def report(self) -> Report:
        project, reviews = Project(self.rules, self.programs, self.others, self.is_snippet), []
        for path in self.programs:
            try:
                reviews.append(project.review(path))
            except Unreadable as error:
                self.causes[path] = str(error)
        self.reviews = reviews
        target = self.rules.target.name if self.rules.target else None
        roles = Roles(reviews, target)
        findings = [finding for review in reviews for finding in self._findings(review, roles)]
        project.close()
        return Report(
            self.rules.release.sdk,
            target,
            tuple(findings),
            len(reviews) + len(self.others),
            sum(review.calls for review in reviews),
            sum(review.unbound_calls for review in reviews),
            sum(review.unknown_shapes for review in reviews),
            tuple((path, cause) for path, cause in self.causes.items() if cause),
            tuple(self.notices),
        )

    def _findings(self, review: Review, roles: Roles) -> list[Finding]:
        path, program = review.path, self.programs[review.path]
        comments = ignored_rules(program.text)
        self._notice(review, comments)
        found = []
        for fault, severity in roles.judged(review):
            rule, _, message, sources, *_ = fault.breach
            if rule in self.ignore or any(rule in comments.get(line, ()) for line in _lines(fault)):
                continue
            cell, line, column, end_line, end_column = program.place(fault.node)
            message += self._through(fault, path)
            finding = Finding(path, line, column, rule, severity, message, sources, cell, end_line, end_column)
            found.append(finding._replace(topic=fault.topic))
        return sorted(dict.fromkeys(found), key=lambda finding: (finding.cell or 0, finding.line, finding.column))

    def _through(self, fault: Fault, path: str) -> str:
        """Names the call whose arguments bring a fault about."""
        caller = fault.caller
        if not caller or caller.path not in self.programs or fault.breach.rule == "run-time-value":
            return ""
        if not isinstance(caller.node, ast.Call):
            return " This follows from the kernel's default arguments."
        cell, line, *_ = self.programs[caller.path].place(caller.node)
        of_cell = f" of cell {cell}" if cell else ""
        in_file = f" in {caller.path}" if caller.path != path else ""
        return f" This follows from the call on line {line}{of_cell}{in_file}."

    def _notice(self, review: Review, comments: dict[int, set[str]]) -> None:
        if review.unimported and self.is_snippet:
            aliases = ", ".join(f"`{alias}`" for alias in sorted(review.unimported))
            self.notices.append(f"{review.path}: {aliases} not imported there, so the usual imports are assumed")
        elif review.unimported:
            self.notices.append(f"{review.path}: `nl` or `nisa` is not imported there, so its calls are not checked")
        for rule in sorted(set().union(*comments.values()) - RULES.keys()):
            self.notices.append(f"{review.path}: an ignore comment names {rule[:40]!r}, which is not a rule")


def _lines(fault: Fault) -> set[int]:
    """Where a comment may stand: on the line itself, or at either end of a statement that spans several."""
    line, statement = getattr(fault.node, "lineno", 1), fault.statement
    if statement and not hasattr(statement, "body") and statement.lineno <= line <= (statement.end_lineno or 0):
        return {line, statement.lineno, statement.end_lineno or line}
    return {line}
