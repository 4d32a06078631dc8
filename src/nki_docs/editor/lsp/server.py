"""`nki-docs lsp`: keeps track of the open documents, and answers the editor."""

import asyncio
import gc
import os
import sys
from dataclasses import dataclass

from lsprotocol import types
from pygls.lsp.server import LanguageServer
from pygls.uris import to_fs_path

from nki_docs import __version__
from nki_docs.editor.lsp.actions import FIX_ALL, QUICK_FIX, code_actions
from nki_docs.editor.lsp.diagnostics import SOURCE, carried_over, diagnostic, not_checked
from nki_docs.editor.lsp.document import Document
from nki_docs.editor.lsp.hover import hover
from nki_docs.editor.lsp.settings import Projects, Settings
from nki_docs.editor.lsp.text import Text

_PAUSE = 0.01  # seconds before a check, so that a burst of changes is checked once
_POLL = 1.0  # seconds between looks at pyproject.toml; not every editor watches files for a server
_OBJECTS_BETWEEN_COLLECTIONS = 100_000


@dataclass
class _Open:
    """`findings` are None until the text has parsed once under these settings."""

    folder: str | None
    settings: Settings | str | None = None
    document: Document | None = None
    shown: Text | None = None  # the text that `findings` are placed in
    findings: list[types.Diagnostic] | None = None
    timer: asyncio.TimerHandle | None = None


class Server(LanguageServer):
    def __init__(self, sdk: str | None, target: str | None) -> None:
        # With whole texts, pygls never has to find a line; see `text`.
        super().__init__(SOURCE, __version__, text_document_sync_kind=types.TextDocumentSyncKind.Full)
        self._projects = Projects(sdk, target)
        self._open: dict[str, _Open] = {}
        self._said: set[str] = set()

    def opened(self, uri: str) -> None:
        path = to_fs_path(uri)
        self._open[uri] = _Open(os.path.dirname(path) if path else self.workspace.root_path)
        self.changed(uri)

    def changed(self, uri: str) -> None:
        if state := self._open.get(uri):
            if state.timer:
                state.timer.cancel()
            state.timer = asyncio.get_running_loop().call_later(_PAUSE, self._publish, uri)

    def closed(self, uri: str) -> None:
        state = self._open.pop(uri, None)
        if state and state.timer:
            state.timer.cancel()
        self.text_document_publish_diagnostics(types.PublishDiagnosticsParams(uri, []))

    def watch_projects(self) -> None:
        """Checks a document again when its project changes."""
        asyncio.get_running_loop().call_later(_POLL, self.watch_projects)
        current = {folder: self._projects.settings(folder) for folder in {item.folder for item in self._open.values()}}
        for uri, state in self._open.items():
            if current[state.folder] != state.settings:
                self.changed(uri)

    def document(self, uri: str) -> Document | None:
        """As the editor has it now. None if it is not open, or if its project has a bad value."""
        state = self._open.get(uri)
        settings = self._projects.settings(state.folder) if state else None
        if state is None or not isinstance(settings, Settings):
            return None
        text = self._text(uri)
        if not state.document or (state.document.text.source, state.document.settings) != (text.source, settings):
            state.document = Document(text, settings, state.document.program if state.document else None)
        return state.document

    def _text(self, uri: str) -> Text:
        return Text(self.workspace.get_text_document(uri).source, self.workspace.position_codec)

    def _publish(self, uri: str) -> None:
        state = self._open[uri]
        settings = self._projects.settings(state.folder)
        if settings != state.settings:
            state.settings, state.findings = settings, None
        if document := self.document(uri):
            for notice in document.settings.context.notices:
                self._say(notice, types.MessageType.Warning)
            found = _diagnostics(state, document)
        else:
            self._say(str(settings), types.MessageType.Error)
            found = _unchecked(self._text(uri), str(settings), types.DiagnosticSeverity.Error)
        version = self.workspace.get_text_document(uri).version
        self.text_document_publish_diagnostics(types.PublishDiagnosticsParams(uri, found, version))

    def _say(self, message: str, level: types.MessageType) -> None:
        """Once, however many documents and keystrokes it concerns."""
        if message not in self._said:
            self._said.add(message)
            self.window_show_message(types.ShowMessageParams(level, f"{SOURCE}: {message}"))


def _diagnostics(state: _Open, document: Document) -> list[types.Diagnostic]:
    """While the text does not parse, the last findings stay on the lines that have not changed."""
    text, report = document.text, document.report
    if not report.unreadable:
        state.findings = [diagnostic(text, finding) for finding in report.findings if finding.cell is None]
    elif state.findings is not None and state.shown:
        state.findings = list(carried_over(state.findings, state.shown, text))
    else:
        return _unchecked(text, report.unreadable[0][1], types.DiagnosticSeverity.Information)
    state.shown = text
    return state.findings


def _unchecked(text: Text, cause: str, severity: types.DiagnosticSeverity) -> list[types.Diagnostic]:
    """An editor sends every Python file, and most are no concern of ours."""
    return [not_checked(text, cause, severity)] if "nki" in text.source else []


def serve(sdk: str | None, target: str | None) -> None:
    """Runs until the editor goes. Options given here come before any project's."""
    server = Server(sdk, target)

    @server.feature(types.INITIALIZED)
    def initialized(params: types.InitializedParams) -> None:
        server.watch_projects()

    @server.feature(types.TEXT_DOCUMENT_DID_OPEN)
    def did_open(params: types.DidOpenTextDocumentParams) -> None:
        server.opened(params.text_document.uri)

    @server.feature(types.TEXT_DOCUMENT_DID_CHANGE)
    def did_change(params: types.DidChangeTextDocumentParams) -> None:
        server.changed(params.text_document.uri)

    @server.feature(types.TEXT_DOCUMENT_DID_CLOSE)
    def did_close(params: types.DidCloseTextDocumentParams) -> None:
        server.closed(params.text_document.uri)

    @server.feature(types.TEXT_DOCUMENT_HOVER)
    def on_hover(params: types.HoverParams) -> types.Hover | None:
        document = server.document(params.text_document.uri)
        return hover(document, params.position) if document else None

    @server.feature(types.TEXT_DOCUMENT_CODE_ACTION, types.CodeActionOptions([QUICK_FIX, FIX_ALL]))
    def on_code_action(params: types.CodeActionParams) -> list[types.CodeAction]:
        document = server.document(params.text_document.uri)
        return list(code_actions(document, params)) if document else []

    # The collector would otherwise go through every imported class, and a half-built tree, in the middle of a check.
    gc.freeze()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    # pygls closes its stream at the end, and the command still flushes standard output.
    with open(sys.stdout.fileno(), "wb", closefd=False) as stream:
        server.start_io(stdout=stream)
