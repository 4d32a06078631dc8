"""The reference in an editor: type stubs, and the language server."""
