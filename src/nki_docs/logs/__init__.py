"""Finds and explains the failures in a log."""
