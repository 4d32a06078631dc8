"""Finds and reads the Markdown files of a user's folder."""

import os
from collections import deque
from collections.abc import Callable, Iterator
from pathlib import Path

import webencodings

from nki_docs.records.stored import NkiDocsError

SUFFIXES = (".md", ".markdown", ".mdx")
MAX_FILE_BYTES = 2_000_000
MAX_FOLDER_BYTES = 20_000_000
_NOT_NOTES = ("node_modules", "site-packages")  # these hold other people's READMEs


def read_notes(folder: Path, notify: Callable[[str], None]) -> dict[Path, str]:
    """The text of each note, with newlines for line ends. What cannot be read is skipped, with a notice."""
    texts, total = {}, 0
    for path in _markdown_files(folder, notify):
        try:
            size = path.stat().st_size
            if size > MAX_FILE_BYTES:
                notify(f"skipped {path}: it is over {MAX_FILE_BYTES / 1e6:.0f} MB")
                continue
            data = path.read_bytes()
        except OSError as error:
            notify(f"skipped {path}: {error.strerror}")
            continue
        total += size
        if total > MAX_FOLDER_BYTES:
            raise NkiDocsError(f"{folder} has over {MAX_FOLDER_BYTES / 1e6:.0f} MB of Markdown; sync a part of it")
        text, _ = webencodings.decode(data, "utf-8", errors="replace")  # a byte order mark overrules that
        if "\0" in text:
            notify(f"skipped {path}: it is not text; save it as UTF-8")
            continue
        texts[path] = text = text.replace("\r\n", "\n").replace("\r", "\n")
        if (stray := text.find("\N{REPLACEMENT CHARACTER}")) >= 0:
            line = text.count("\n", 0, stray) + 1
            notify(f"{path} has characters that cannot be read, first on line {line}; save it as UTF-8")
    return dict(sorted(texts.items()))


def _markdown_files(folder: Path, notify: Callable[[str], None]) -> Iterator[Path]:
    """Links are followed last, so that a file which has several paths is found once, under its own."""
    waiting, seen = deque([folder]), set[str]()
    while waiting:
        path = waiting.popleft()
        target = os.path.realpath(path)
        if target in seen:
            continue
        try:
            if path == folder or path.is_dir():
                seen.add(target)
                children = [child for child in sorted(path.iterdir()) if _is_looked_at(child.name)]
                waiting.extend(child for child in children if os.path.islink(child))
                waiting.extendleft(child for child in children if not os.path.islink(child))
            elif path.name.lower().endswith(SUFFIXES):
                # A link must not bring into the index what is no note, such as a key.
                if path.is_file() and target.lower().endswith(SUFFIXES):
                    seen.add(target)
                    yield path
                else:
                    notify(f"skipped {path}: it is no Markdown file, nor a link to one")
        except OSError as error:
            if path == folder:
                raise NkiDocsError(f"cannot read the folder {folder}: {error.strerror}") from None
            notify(f"skipped {path}: {error.strerror}")


def _is_looked_at(name: str) -> bool:
    return not name.startswith(".") and name not in _NOT_NOTES
