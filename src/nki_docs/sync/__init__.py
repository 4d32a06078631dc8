"""Brings the official text of a release into the user's data folder. docs/sync.md describes it."""
