"""Two marks keep the numbering of the file while its lines are joined and split."""

SPLIT = b"\x1e"  # ends a line that shares its number with the next
JOINT = b"\x1f"  # stands for a line break that a terminal added
BREAK = SPLIT + b"\n"
MAX_LINE = 2000


def file_lines_in(lines: int, text: bytes) -> int:
    """How many lines of the file make up that many of ours."""
    return lines + _count(JOINT, text) - _count(SPLIT, text)


def _count(mark: bytes, text: bytes) -> int:
    """Most logs have no mark, and finding that out is far quicker than counting."""
    return text.count(mark) if mark in text else 0
