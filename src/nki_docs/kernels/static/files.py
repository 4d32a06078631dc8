"""Finds the files to check, and reads each as Python would."""

import codecs
import os
import re
from collections.abc import Iterator
from importlib.util import decode_source
from typing import BinaryIO

from nki_docs.kernels.static import notebooks
from nki_docs.kernels.static.parsing import Program as Program
from nki_docs.kernels.static.parsing import Unreadable as Unreadable
from nki_docs.kernels.static.parsing import parse, plain
from nki_docs.kernels.static.snippets import read_snippet

MAX_CODE_BYTES = 5_000_000
MAX_BYTES = 200_000_000  # of a notebook, with its plots
_SUFFIXES = (".py", ".ipynb")
_SKIPPED_FOLDERS = {"__pycache__", "node_modules", "site-packages"}
_NOTEBOOK = re.compile(r'\s*\{\s*"(?:cells|metadata|nbformat\w*)"\s*:')


def find_files(path: str) -> Iterator[str]:
    """A file that is named is checked whatever its suffix. A folder that cannot be listed is yielded, to fail."""
    if not os.path.isdir(path):
        yield path
        return
    errors: list[OSError] = []
    for folder, folders, names in os.walk(path, onerror=errors.append):
        folders[:] = sorted(name for name in folders if not _is_skipped(folder, name))
        for name in sorted(names):
            file = os.path.normpath(os.path.join(folder, name))
            # Opening a pipe would hang.
            if name.endswith(_SUFFIXES) and name[0] != "." and (os.path.isfile(file) or not os.path.exists(file)):
                yield file
    yield from (error.filename for error in errors)


def _is_skipped(folder: str, name: str) -> bool:
    return name[0] == "." or name in _SKIPPED_FOLDERS or os.path.exists(os.path.join(folder, name, "pyvenv.cfg"))


def read_limited(stream: BinaryIO) -> bytes:
    """Enough to tell whether the input is too large."""
    data = stream.read(MAX_CODE_BYTES + 1)
    return data + stream.read(MAX_BYTES - MAX_CODE_BYTES) if len(data) > MAX_CODE_BYTES else data


def read_file(path: str) -> bytes:
    try:
        with open(path, "rb") as stream:
            return read_limited(stream)
    except (OSError, ValueError) as error:
        raise Unreadable(getattr(error, "strerror", None) or str(error)) from None


def read_program(source: str | bytes, name: str, is_snippet: bool = False) -> Program:
    _require_size(len(source), MAX_BYTES)
    if not name.endswith(".ipynb"):
        text = plain(source if isinstance(source, str) else _decode(source))
        # A notebook is often a valid Python dictionary, which would pass as clean.
        if not (_NOTEBOOK.match(text) and '"cell_type"' in text):
            _require_size(len(source), MAX_CODE_BYTES)
            return read_snippet(text) if is_snippet else Program(parse(text), text)
    cells = notebooks.code_cells(source)
    _require_size(sum(len(code) for _, code in cells), MAX_CODE_BYTES)
    return notebooks.joined(cells)


def _require_size(size: int, limit: int) -> None:
    if size > limit:
        raise Unreadable(f"{'its code' if limit == MAX_CODE_BYTES else 'it'} is over {limit // 1_000_000} MB")


def _decode(data: bytes) -> str:
    try:
        # Windows PowerShell writes UTF-16, to a pipe as well.
        return data.decode("utf-16") if data[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE) else decode_source(data)
    except (SyntaxError, ValueError, LookupError) as error:
        raise Unreadable(f"it is neither UTF-8 nor in an encoding that it declares ({error})") from None
