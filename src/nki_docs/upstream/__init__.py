"""Reads the official repository as data. Nothing in it is ever run."""
