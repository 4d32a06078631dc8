"""Edits that fix findings, and applying them. docs/porting.md describes what they do."""
