"""Tells the name of a log file from the text of a message."""

import re

from nki_docs.records.names import MODULE_ALIASES, qualified

_LOG_ENDING = r"(?i)\.(?:log|txt|out|err|gz|bz2|xz|zst|zip|csv|tar|tgz|jsonl?|ipynb|py|[eo]\d+)(?:[.-]\d+)*$"


def looks_like_a_path(text: str) -> bool:
    """A message may hold a path too, but then has more words, or punctuation."""
    if text.count(" ") > 3 or any(mark in text for mark in ("\n", ": ", "'", "[", "(")):
        return False
    is_nki_name = qualified(text).startswith(tuple(f"{module}." for module in MODULE_ALIASES.values()))  # nl.log
    has_log_ending = bool(re.search(_LOG_ENDING, text)) and not is_nki_name
    if " " in text:
        return text.startswith(("/", "./", "../", "~/")) or ("/" in text and has_log_ending)
    return "/" in text or has_log_ending
