"""The output folder. It records the files that a build wrote, and no other file is ever replaced or removed."""

import json
import shutil
from pathlib import Path
from typing import NamedTuple

from nki_docs.records.stored import NkiDocsError

_MANIFEST = ".nki-docs-site.json"


class Manifest(NamedTuple):
    """`stamp` identifies what the site was built from, and is empty while files are being written."""

    stamp: str = ""
    files: tuple[str, ...] = ()


def read_manifest(out: Path) -> Manifest:
    """Refuses a folder that holds anything, unless a build made it."""
    for path in (out, *out.parents):
        if path.exists() and not path.is_dir():
            raise NkiDocsError(f"{path} is not a folder")
    if not out.exists() or not any(out.iterdir()):
        return Manifest()
    try:
        data = json.loads((out / _MANIFEST).read_text("utf-8"))
        return Manifest(str(data["stamp"]), tuple(map(str, data["files"])))
    except (FileNotFoundError, ValueError, KeyError, TypeError):
        raise NkiDocsError(f"{out} holds files that `site build` did not make; name a new or empty folder") from None


def publish(built: Path, out: Path, stamp: str) -> None:
    old = set(read_manifest(out).files)
    new = {path.relative_to(built).as_posix() for path in built.rglob("*") if path.is_file()}
    root = out.resolve()
    for name in sorted(old | new):
        if (root / name).resolve() != root / name or not (root / name).is_relative_to(root):
            raise NkiDocsError(f"{out / name} leads outside the site; name a new or empty folder")
        if name not in old and (root / name).exists():
            raise NkiDocsError(f"{out / name} was not made by `site build`, and would be replaced; move it away")
    root.mkdir(parents=True, exist_ok=True)
    # Should the copy be interrupted, the next build still knows these files for its own.
    _write_manifest(root, "", old | new)
    for name in old - new:
        (root / name).unlink(missing_ok=True)
    for name in new:
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(built / name, root / name)
    _write_manifest(root, stamp, new)


def _write_manifest(out: Path, stamp: str, files: set[str]) -> None:
    (out / _MANIFEST).write_text(json.dumps(Manifest(stamp, tuple(sorted(files)))._asdict(), indent=0), "utf-8")
