"""One version of an open document, and what is worked out from it, each when first needed."""

import ast
from functools import cached_property

from nki_docs.editor.lsp.reparsing import reparsed
from nki_docs.editor.lsp.settings import Settings
from nki_docs.editor.lsp.text import Text
from nki_docs.kernels.fixes import run as fixes
from nki_docs.kernels.static.parsing import Program
from nki_docs.kernels.static.run import Run
from nki_docs.records.findings import Finding, Report

_NAME = "<document>"  # not the file's own, since a notebook's cell comes under the notebook's name


class Document:
    """Only the editor's text is read: never the file, nor any that it imports. `earlier` is the last version."""

    def __init__(self, text: Text, settings: Settings, earlier: Program | None = None) -> None:
        self.text, self.settings, self._earlier = text, settings, earlier
        self._fixed: dict[bool, str] = {}

    @cached_property
    def _run(self) -> Run:
        run = Run(self.settings.context, self.settings.ignore, is_snippet=True, rules=self.settings.rules)
        if self._earlier and (program := reparsed(self._earlier, self.text.source)):
            run.add_program(_NAME, program)
        else:
            run.add(_NAME, self.text.source)
        return run

    @property
    def program(self) -> Program | None:
        """None while the text does not parse, or has no sign of NKI."""
        return self._run.programs.get(_NAME)

    @cached_property
    def report(self) -> Report:
        """With no edits, which cost more than the check and are rarely asked for."""
        return self._run.report()

    @cached_property
    def fixable(self) -> list[Finding]:
        report = fixes.check_source(self.settings.context, self.text.source, _NAME, self.settings.ignore)
        return [finding for finding in report.findings if finding.edits]

    def fixed(self, unsafe: bool) -> str:
        """The text as `check --fix` would leave it."""
        if unsafe not in self._fixed:
            result = fixes.fix_source(self.settings.context, self.text.source, _NAME, self.settings.ignore, unsafe)
            self._fixed[unsafe] = result.source if isinstance(result.source, str) else self.text.source
        return self._fixed[unsafe]

    @property
    def tensor_members(self) -> list[ast.Attribute]:
        """The attributes of what the check took for a tensor."""
        if self.report.unreadable:
            return []
        return [node for review in self._run.reviews for node in review.tensor_members]
