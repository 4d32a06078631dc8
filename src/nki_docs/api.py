"""The one object that answers every query. Each method imports what it needs, to keep a lookup quick."""

from __future__ import annotations

from typing import TYPE_CHECKING, BinaryIO

from nki_docs.answers import lookup
from nki_docs.answers.queries import MAX_QUESTION, checked
from nki_docs.context import Context, make_context
from nki_docs.records.answers import Answer
from nki_docs.records.run_limits import DEFAULT_MAX_MEMORY, DEFAULT_TIMEOUT
from nki_docs.records.stored import NkiDocsError

if TYPE_CHECKING:
    from collections.abc import Iterable
    from os import PathLike

    from nki_docs.context import Reply
    from nki_docs.kernels.dry_run.run import Arguments, Reference
    from nki_docs.records.changes import Changes
    from nki_docs.records.failures import Diagnosis
    from nki_docs.records.findings import Fixed, Report
    from nki_docs.records.runs import Run

MAX_RESULTS = 50


class NkiDocs:
    """The NKI reference for one SDK release and, if given, one chip. Bad input raises `NkiDocsError`."""

    def __init__(
        self, sdk: str | None = None, target: str | None = None, *, folder: str | PathLike[str] | None = None
    ) -> None:
        self._context: Context = make_context(sdk, target, None if folder is None else str(folder))

    @property
    def sdk(self) -> str:
        """The release that answers are for."""
        return self._context.sdk

    def lookup(self, query: str) -> Answer:
        """Routes anything: a symbol, a code, a chip, a setting, a pasted error or a question."""
        text = checked(query, limit=None)
        if len(text) <= MAX_QUESTION and (answer := lookup.exact(self._context, text)):
            return self._with_notices(answer)
        from nki_docs.route import route

        return self._context.ask_all_layers(lambda context: route(context, text))

    def show(self, name: str, *, section: str | None = None, full: bool = False) -> Answer:
        """One entry by its name, with no search. `full` gives the official text, once synced."""
        text = checked(name)
        if not full and (answer := lookup.exact(self._context, text, section)):
            return self._with_notices(answer)
        return self._context.ask_all_layers(lambda context: lookup.by_name(context, text, section, full))

    def search(self, text: str, *, kind: str | None = None, limit: int = 5) -> Answer:
        """Ranked passages, at most one of an entry."""
        from nki_docs.answers.browse import require_kind
        from nki_docs.answers.question import search

        if limit < 1:
            raise NkiDocsError("the number of results must be at least 1")
        wanted = None if kind is None else require_kind(kind)
        count = min(limit, MAX_RESULTS)
        answer = self._context.ask_all_layers(lambda context: search(context, checked(text), wanted, count))
        if limit > MAX_RESULTS:
            return answer._replace(notices=(*answer.notices, f"A search gives at most {MAX_RESULTS} results"))
        return answer

    def entries(self, kind: str | None = None) -> Answer:
        """What there is, with a summary of each."""
        from nki_docs.answers.browse import listing

        return self._with_notices(listing(self._context, kind))

    def arch(self, *chips: str) -> Answer:
        """One chip's guide, or several chips compared."""
        from nki_docs.answers.browse import architecture

        return self._with_notices(architecture(self._context, chips))

    def tutorial(self, topic: str, *, code: bool = False) -> Answer:
        """A tutorial by its name or a synonym. With `code`, the text is its complete Python file."""
        from nki_docs.answers.tutorials import tutorial

        return self._with_notices(tutorial(self._context, checked(topic), code))

    def explain(self, log: str | BinaryIO) -> Diagnosis:
        """The failures in a log, a message or a bare code. A stream is read as it comes."""
        from nki_docs.logs.explain import explain

        return explain(self._context, log)

    def check(self, *paths: str | PathLike[str], ignore: Iterable[str] = ()) -> Report:
        """Checks Python files, notebooks and folders of them. None of their code is run."""
        from nki_docs.kernels.fixes.run import check_paths

        return self._with_notices(check_paths(self._context, paths, self._ignored(ignore)).merged())

    def check_source(self, source: str | bytes, *, name: str = "<source>", ignore: Iterable[str] = ()) -> Report:
        """Checks the text of one file."""
        from nki_docs.kernels.fixes.run import check_source

        return self._with_notices(check_source(self._context, source, name, self._ignored(ignore)).merged())

    def fix(
        self, *paths: str | PathLike[str], unsafe: bool = False, write: bool = True, ignore: Iterable[str] = ()
    ) -> Fixed:
        """Applies the safe fixes, or all, until none is left. Without `write`, no file is touched."""
        from nki_docs.kernels.fixes.run import fix_paths

        fixed = fix_paths(self._context, paths, self._ignored(ignore), unsafe, write)
        return fixed._replace(report=self._with_notices(fixed.report.merged()))

    def fix_source(
        self, source: str | bytes, *, name: str = "<source>", unsafe: bool = False, ignore: Iterable[str] = ()
    ) -> Fixed:
        """The same for the text of one file. The reply's `source` is the fixed text."""
        from nki_docs.kernels.fixes.run import fix_source

        fixed = fix_source(self._context, source, name, self._ignored(ignore), unsafe)
        return fixed._replace(report=self._with_notices(fixed.report.merged()))

    def dry_run(
        self,
        kernel: str | PathLike[str],
        arguments: Arguments = (),
        *,
        lnc: int | None = None,
        reference: Reference | None = None,
        tolerance: float | None = None,
        shapes_only: bool = False,
        seed: int = 0,
        ignore: Iterable[str] = (),
        timeout: float = DEFAULT_TIMEOUT,
        max_memory: float = DEFAULT_MAX_MEMORY,
    ) -> Run:
        """Runs the code of `FILE::KERNEL`, or of the script `FILE`, on a model of the documented hardware."""
        from nki_docs.kernels.dry_run.request import Options
        from nki_docs.kernels.dry_run.run import dry_run

        options = Options(lnc, tolerance, shapes_only, seed, self._ignored(ignore), timeout, max_memory)
        return self._with_notices(dry_run(self._context, kernel, arguments, reference, options))

    def history(self, name: str) -> Changes:
        """When a symbol or code was first documented, changed, deprecated, dropped and restored."""
        from nki_docs.answers.history import history

        return self._context.ask_all_layers(lambda context: history(context, checked(name)))

    def diff(self, old: str, new: str, *paths: str | PathLike[str]) -> Changes:
        """What changed between two releases, breaking changes first. With paths, only what touches them."""
        from nki_docs.answers.history import diff

        changes = self._context.ask_all_layers(lambda context: diff(context.catalog, old, new))
        if not paths:
            return changes
        from nki_docs.kernels.fixes.touched import touched

        return touched(make_context(changes.old), changes, paths)

    def _ignored(self, given: Iterable[str]) -> frozenset[str]:
        """The rules given, and those that the project ignores."""
        from nki_docs.kernels.rules.table import ignored_by, require_rules

        return require_rules(given) | ignored_by(self._context.project)

    def _with_notices(self, reply: Reply) -> Reply:
        return reply._replace(notices=(*self._context.notices, *reply.notices))
