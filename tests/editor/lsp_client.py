"""An editor's side of the protocol: pygls's client, talking to the installed command."""

import asyncio
import re

from lsprotocol import types
from pygls.lsp.client import LanguageClient

PATIENCE = 60


class Editor:
    """Its methods wait for the server, so a test reads from top to bottom."""

    def __init__(self, command, folder, *options, encodings=None):
        self.loop = asyncio.new_event_loop()
        self.client = LanguageClient("test-editor", "1")
        self.texts, self.versions, self.published, self.messages = {}, {}, {}, []

        @self.client.feature(types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS)
        def published(params):
            self.published[params.uri].put_nowait(params)

        @self.client.feature(types.WINDOW_SHOW_MESSAGE)
        def shown(params):
            self.messages.append(params.message)

        self.wait(lambda: self.client.start_io(command, "lsp", *options, cwd=folder))
        capabilities = types.ClientCapabilities(general=types.GeneralClientCapabilities(position_encodings=encodings))
        self.started = self.wait(lambda: self.client.initialize_async(types.InitializeParams(capabilities)))
        self.notify(self.client.initialized, types.InitializedParams())

    def wait(self, start):
        async def run():
            return await asyncio.wait_for(start(), PATIENCE)

        return self.loop.run_until_complete(run())

    def notify(self, method, params):
        async def send():
            method(params)

        self.wait(send)

    def quit(self):
        self.wait(lambda: self.client.shutdown_async(None))
        self.notify(self.client.exit, None)
        self.wait(self.client.stop)
        self.loop.close()
        assert self.client._server.returncode == 0

    def open(self, uri, text):
        self.texts[uri], self.versions[uri], self.published[uri] = text, 1, asyncio.Queue()
        item = types.TextDocumentItem(uri, "python", 1, text)
        self.notify(self.client.text_document_did_open, types.DidOpenTextDocumentParams(item))
        return self.diagnostics(uri)

    def type(self, uri, text):
        """Does not wait for the diagnostics."""
        self.texts[uri] = text
        self.versions[uri] += 1
        document = types.VersionedTextDocumentIdentifier(self.versions[uri], uri)
        params = types.DidChangeTextDocumentParams(document, [types.TextDocumentContentChangeWholeDocument(text)])
        self.notify(self.client.text_document_did_change, params)

    def change(self, uri, text):
        self.type(uri, text)
        return self.diagnostics(uri)

    def close(self, uri):
        params = types.DidCloseTextDocumentParams(types.TextDocumentIdentifier(uri))
        self.notify(self.client.text_document_did_close, params)
        return self.diagnostics(uri)

    def diagnostics(self, uri):
        """The next that are published for the present version."""
        while (params := self.wait(self.published[uri].get)).version not in (None, self.versions[uri]):
            pass
        return list(params.diagnostics)

    def hover(self, uri, position):
        params = types.HoverParams(types.TextDocumentIdentifier(uri), position)
        return self.wait(lambda: self.client.text_document_hover_async(params))

    def actions(self, uri, place, only=None):
        params = types.CodeActionParams(types.TextDocumentIdentifier(uri), place, types.CodeActionContext([], only))
        return list(self.wait(lambda: self.client.text_document_code_action_async(params)))


def _offset(text, position):
    """In bytes of UTF-16, worked out with none of the server's code."""
    starts = [0, *(found.end() for found in re.finditer("\r\n|\r|\n", text))]
    return len(text[: starts[position.line]].encode("utf-16-le")) + 2 * position.character


def covered(text, place):
    return text.encode("utf-16-le")[_offset(text, place.start) : _offset(text, place.end)].decode("utf-16-le")


def position_of(text, word):
    """Where the last `word` starts."""
    *above, before = re.split("\r\n|\r|\n", text[: text.rindex(word)])
    return types.Position(len(above), len(before.encode("utf-16-le")) // 2)


def applied(text, action):
    (edits,) = action.edit.changes.values()
    data = text.encode("utf-16-le")
    for edit in reversed(edits):
        start, end = _offset(text, edit.range.start), _offset(text, edit.range.end)
        data = data[:start] + edit.new_text.encode("utf-16-le") + data[end:]
    return data.decode("utf-16-le")
