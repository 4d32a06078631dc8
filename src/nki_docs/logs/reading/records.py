"""What the records of JSON and the rows of CSV have in common: a message, a level, and other fields."""

from operator import add

from nki_docs.logs.layout import Envelopes

# By the first letter of a level.
_PREFIXES = {
    b"d": b"DEBUG - ",
    b"i": b"INFO - ",
    b"w": b"WARNING - ",
    b"e": b"ERROR - ",
    b"f": b"ERROR - ",
    b"c": b"ERROR - ",
}


def level_prefix(level: bytes) -> bytes:
    """What stands before a message of that level, so that it reads like a line of a plain log."""
    return _PREFIXES.get(level[:1].lower(), b"")


def with_levels(levels: list[bytes], messages: list[bytes]) -> list[bytes]:
    """There is a level for each message, or none at all."""
    if not levels:
        return messages
    prefixes = {level: level_prefix(level) for level in set(levels)}
    return list(map(add, map(prefixes.__getitem__, levels), messages))


def loses_a_failure(envelopes: Envelopes, block: bytes, taken: list[bytes]) -> bool:
    """Whether a word that shows a failure stands in the block outside the fields that were taken from it."""
    words = [word for word in map(str.encode, envelopes.failing_words) if word in block]
    text = b"\n".join(taken) if words else b""
    return any(block.count(word) > text.count(word) for word in words)
