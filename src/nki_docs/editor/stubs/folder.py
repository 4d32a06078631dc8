"""The folder of stubs. A file's first line holds a digest of the rest, which tells ours from the user's."""

import hashlib
from pathlib import Path
from typing import NamedTuple

from nki_docs.editor.stubs.outline import LIBRARY
from nki_docs.records.names import OLD_PACKAGE
from nki_docs.records.stored import NkiDocsError

_PACKAGES = ("nki", LIBRARY, OLD_PACKAGE.partition(".")[0])
_MARK = "# Written by `nki-docs type-stubs`, which replaces it unless it has been edited. Digest: "
# A formatter or a linter's fix would count as an edit.
_LEAVE_ALONE = "# fmt: off\n# ruff: noqa\n"


class Written(NamedTuple):
    """`left` are stubs that are not ours to remove, and that a type checker will still read."""

    files: int
    removed: int
    left: tuple[Path, ...]


def write_stubs(out: Path, files: dict[str, str]) -> Written:
    """Changes nothing at all if a file that is not ours is in the way."""
    present = {path for package in _PACKAGES for path in (out / package).rglob("*.pyi")}
    ours = {path for path in present if _is_ours(out, path)}
    wanted = {out / name: _LEAVE_ALONE + text for name, text in files.items()}
    for path in sorted(wanted.keys() - ours):
        _require_free(out, path)
    stale = ours - wanted.keys()
    for path, text in wanted.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        _replace(path, f"{_first_line(text)}\n{text}")
    for path in stale:
        path.unlink()
        _remove_empty(out, path.parent)
    return Written(len(wanted), len(stale), tuple(sorted(present - ours)))


def _first_line(text: str) -> str:
    return _MARK + hashlib.sha256(text.encode()).hexdigest()[:16]


def _is_ours(out: Path, path: Path) -> bool:
    if _is_linked(out, path) or not path.is_file():
        return False
    # Reading as text undoes the line endings that git may have given it.
    first_line, _, text = path.read_text("utf-8-sig", errors="replace").partition("\n")
    return first_line == _first_line(text)


def _is_linked(out: Path, path: Path) -> bool:
    return path.resolve() != out.resolve() / path.relative_to(out)


def _require_free(out: Path, path: Path) -> None:
    for parent in path.parents:
        if parent.exists() and not parent.is_dir():
            raise NkiDocsError(f"{parent} is not a folder")
    if _is_linked(out, path):
        raise NkiDocsError(f"{path} would be written through a link; name another folder with --out")
    if path.exists():
        raise NkiDocsError(f"{path} was edited, or not written by `type-stubs`; move it away, or use --out")
    if path.with_suffix(".py").exists():
        raise NkiDocsError(f"{path.with_suffix('.py')} would be hidden by a stub; name another folder with --out")


def _replace(path: Path, text: str) -> None:
    """A file that was cut short would fail its digest, and the next run would refuse it."""
    partial = path.with_name(f".{path.name}.nki-docs")
    try:
        partial.write_text(text, "utf-8", newline="\n")
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def _remove_empty(out: Path, folder: Path) -> None:
    """An empty folder would still be importable, as a namespace package."""
    while folder != out and not any(folder.iterdir()):
        folder.rmdir()
        folder = folder.parent
