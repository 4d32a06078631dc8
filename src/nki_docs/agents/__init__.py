"""The ways in for coding agents: a skill and an MCP server."""
