"""Replies as Markdown, the same for the command line and the MCP server."""
