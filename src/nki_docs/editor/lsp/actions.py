"""The fixes of `check` as code actions."""

from collections.abc import Iterator, Sequence

from lsprotocol import types

from nki_docs.editor.lsp.diagnostics import SOURCE, diagnostic, range_of
from nki_docs.editor.lsp.document import Document
from nki_docs.kernels.fixes.rewriting import edited
from nki_docs.records.findings import Finding

QUICK_FIX = types.CodeActionKind.QuickFix.value
FIX_ALL = f"{types.CodeActionKind.SourceFixAll.value}.{SOURCE}"
_MAX_SHOWN = 40  # characters of a replacement that fit in a menu


def code_actions(document: Document, params: types.CodeActionParams) -> Iterator[types.CodeAction]:
    """Editors apply fix-all on saving, unasked, so it makes only the safe fixes."""
    uri, text, only = params.text_document.uri, document.text, params.context.only

    def action(title: str, kind: str, source: str) -> types.CodeAction:
        return types.CodeAction(title, kind, edit=types.WorkspaceEdit({uri: text.edits_to(source)}))

    def is_here(finding: Finding) -> bool:
        place = range_of(text, finding)
        return place.start.line <= params.range.end.line and params.range.start.line <= place.end.line

    # Some editors ask at every move of the cursor, so where nothing is wrong, nothing is worked out.
    is_at_fault = any(map(is_here, document.report.findings))
    if is_at_fault and _is_wanted(QUICK_FIX, only):
        for finding in {finding.edits: finding for finding in filter(is_here, document.fixable)}.values():
            fix = action(_title(finding), QUICK_FIX, str(edited(text.source, finding.edits)))
            fix.diagnostics, fix.is_preferred = [diagnostic(text, finding)], finding.safety == "safe"
            yield fix
    is_asked = (is_at_fault or only) and document.report.findings
    if is_asked and _is_wanted(FIX_ALL, only) and document.fixed(unsafe=False) != text.source:
        yield action("nki-docs: fix all that is safe", FIX_ALL, document.fixed(unsafe=False))
    if is_at_fault and _is_wanted(QUICK_FIX, only) and any(item.safety == "unsafe" for item in document.fixable):
        yield action("nki-docs: fix all (unsafe: review the result)", QUICK_FIX, document.fixed(unsafe=True))


def _is_wanted(kind: str, only: Sequence[types.CodeActionKind | str] | None) -> bool:
    """Asking for a kind asks for those under it too."""
    asked = [item.value if isinstance(item, types.CodeActionKind) else item for item in only or ()]
    return not asked or any(kind == item or kind.startswith(f"{item}.") for item in asked)


def _title(finding: Finding) -> str:
    """Shows a short replacement, which tells two fixes on one line apart."""
    title, replacement = f"Fix {finding.rule}", finding.edits[0].text
    if len(finding.edits) == 1 and 0 < len(replacement) <= _MAX_SHOWN and "\n" not in replacement:
        title += f": {replacement}"
    return title if finding.safety == "safe" else f"{title} (unsafe: review the result)"
