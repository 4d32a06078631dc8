"""Finds and reads the Markdown files of a user's folder."""

import os
from collections import deque
from collections.abc import Callable, Iterator
from pathlib import Path

from charset_normalizer import from_bytes

from nki_docs.records.stored import NkiDocsError

SUFFIXES = (".md", ".markdown", ".mdx")
MAX_FILE_BYTES = 2_000_000
MAX_FOLDER_BYTES = 20_000_000
_NOT_NOTES = ("node_modules", "site-packages")  # these hold other people's READMEs
_ENCODINGS = ["utf_8", "utf_16", "cp1252"]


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
        text = from_bytes(data, cp_isolation=_ENCODINGS, threshold=1, preemptive_behaviour=False).best()
        if text is None or "\0" in str(text):
            notify(f"skipped {path}: it is not text in UTF-8, UTF-16 or Windows-1252")
        else:
            texts[path] = str(text).replace("\r\n", "\n").replace("\r", "\n")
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
