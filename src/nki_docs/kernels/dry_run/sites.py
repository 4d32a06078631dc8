"""Places in the user's code, and the loop iteration that it had reached."""

import ast
import linecache
import os
import sys
from functools import cache
from itertools import islice
from types import CodeType, FrameType
from typing import NamedTuple

_OUR_FOLDER = os.path.dirname(os.path.dirname(os.path.dirname(__file__))) + os.sep
_STANDARD_LIBRARY = os.path.dirname(os.__file__) + os.sep
_LONGEST_VALUE = 24


class Span(NamedTuple):
    """Counted from 1, with the end excluded."""

    line: int
    column: int
    end_line: int
    end_column: int


class Site(NamedTuple):
    """One operation of the user's code. It is cheap to make, and turned into lines only for a report."""

    path: str
    code: CodeType
    offset: int

    @property
    def span(self) -> Span:
        line, end_line, start, end = next(islice(self.code.co_positions(), max(self.offset, 0) // 2, None))
        line = line or self.code.co_firstlineno
        end_line = end_line or line
        return Span(line, self._column(line, start or 0), end_line, self._column(end_line, end or 0))

    @property
    def line(self) -> int:
        return self.span.line

    def seen_from(self, other: "Site") -> str:
        """The line, with its file if that is not the other's."""
        if self.path == other.path:
            return f"line {self.line}"
        return f"{os.path.basename(self.path)}:{self.line}"

    def _column(self, line: int, byte: int) -> int:
        return len(linecache.getline(self.path, line).encode()[:byte].decode(errors="ignore")) + 1


class Position(NamedTuple):
    """A site, and the stack of the user's calls that led there, outermost first."""

    site: Site
    frames: tuple[tuple[FrameType, int], ...]


def is_ours(path: str) -> bool:
    """Whether a file is part of what runs the user's code."""
    is_standard = path.startswith(_STANDARD_LIBRARY) and "-packages" not in path
    is_numpy = f"-packages{os.sep}numpy{os.sep}" in path or path.endswith(".pyx")  # compiled code has relative paths
    return is_standard or is_numpy or path.startswith((_OUR_FOLDER, "<"))


def shortened(path: str) -> str:
    """From the current folder, if it is in it."""
    return path.removeprefix(os.path.join(os.getcwd(), ""))


def current_site() -> Site:
    frame = sys._getframe(1)
    while frame.f_code.co_filename.startswith(_OUR_FOLDER) and frame.f_back:
        frame = frame.f_back
    return Site(frame.f_code.co_filename, frame.f_code, frame.f_lasti)


def position_in(frame: FrameType | None) -> Position | None:
    """Where a running stack stands."""
    frames = []
    while frame:
        frames.append((frame, frame.f_lasti))
        frame = frame.f_back
    return _position(frames[::-1])


def position_of(error: BaseException) -> Position | None:
    """Where an exception was raised."""
    frames, step = [], error.__traceback__
    while step:
        frames.append((step.tb_frame, step.tb_lasti))
        step = step.tb_next
    return _position(frames)


def _position(frames: list[tuple[FrameType, int]]) -> Position | None:
    # What called the dry run, such as a test, is no part of the run.
    first = next((n for n, (frame, _) in enumerate(frames) if frame.f_code.co_filename.startswith(_OUR_FOLDER)), 0)
    theirs = tuple((frame, offset) for frame, offset in frames[first:] if not is_ours(frame.f_code.co_filename))
    return Position(_site(*theirs[-1]), theirs) if theirs else None


def _site(frame: FrameType, offset: int) -> Site:
    return Site(frame.f_code.co_filename, frame.f_code, offset)


def circumstances(position: Position) -> list[str]:
    """The values of the loop variables around a position, and the line that called its function."""
    found = []
    for frame, offset in position.frames:
        line = _site(frame, offset).line
        for first, last, name in _loop_variables(frame.f_code.co_filename):
            if frame.f_code.co_firstlineno <= first <= line <= last and name in frame.f_locals:
                value = str(frame.f_locals[name])
                if len(value) <= _LONGEST_VALUE and name != "_":
                    found.append(f"{name}={value}")
    if len(position.frames) > 1 and position.frames[-2][0].f_code.co_name not in ("<module>", "main"):
        found.append(f"called from {_site(*position.frames[-2]).seen_from(position.site)}")
    return list(dict.fromkeys(found))


@cache
def _loop_variables(path: str) -> list[tuple[int, int, str]]:
    try:
        tree = ast.parse("".join(linecache.getlines(path)))
    except (SyntaxError, ValueError):
        return []
    return sorted(
        (loop.body[0].lineno, loop.end_lineno or loop.lineno, name.id)
        for loop in ast.walk(tree)
        if isinstance(loop, ast.For)
        for name in ast.walk(loop.target)
        if isinstance(name, ast.Name)
    )
