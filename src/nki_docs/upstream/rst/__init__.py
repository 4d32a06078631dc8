"""Converts the official RST to Markdown. `convert.py` is the way in."""
