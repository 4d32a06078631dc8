"""Brings the official text of a release, or a folder of notes, into the user's data folder. See docs/sync.md."""
