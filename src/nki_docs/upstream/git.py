"""The files of one commit, read through git's object store, so a bare clone serves as well as any."""

import os
import re
import signal
import subprocess
from functools import cached_property
from pathlib import Path

from nki_docs.records.stored import NkiDocsError, Source

ANSWER_SECONDS = 30
_TAG = re.compile(r"^(\w+)\trefs/tags/(v\d+\.\d+\.\d+)(?:\^\{\})?$", re.MULTILINE | re.ASCII)
_SYMLINK_MODE = "120000"


def git(folder: Path, *args: str, stdin: bytes = b"", timeout: float | None = None) -> bytes:
    # A hook's GIT_DIR would point git at another repository, and a password prompt would hang.
    env = {
        name: value for name, value in os.environ.items() if name not in ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE")
    }
    # A partial clone would fetch what it lacks from its own remote, one file at a time.
    env |= {"GIT_TERMINAL_PROMPT": "0", "GIT_NO_LAZY_FETCH": "1"}
    # The official repository has SHA-1 ids, and a new repository with other ids could not fetch from it.
    env["GIT_DEFAULT_HASH"] = "sha1"
    # Under safe.bareRepository=explicit, git uses a bare repository only if it is named.
    if (folder / "HEAD").is_file() and (folder / "objects").is_dir():
        env["GIT_DIR"] = str(folder.absolute())
    command = ["git", "-C", str(folder), "-c", "gc.auto=0", "-c", "maintenance.auto=false", *args]
    try:
        done = subprocess.run(command, input=stdin, capture_output=True, env=env, timeout=timeout)
    except FileNotFoundError:
        raise NkiDocsError("git is not installed, and reading the official docs needs it") from None
    except subprocess.TimeoutExpired:
        raise NkiDocsError(f"git {args[0]} gave no answer in {timeout:.0f} seconds") from None
    if done.returncode:
        killed = signal.strsignal(-done.returncode) if done.returncode < 0 else None
        lines = done.stderr.decode(errors="replace").strip().splitlines() or [killed or "no message"]
        cause = next((line for line in lines if line.startswith(("fatal:", "error:"))), lines[-1])
        raise NkiDocsError(f"git {args[0]} failed: {cause}")
    return done.stdout


def release_tags(folder: Path, location: str) -> dict[str, str]:
    """The commit of each release tag of a URL or a clone. `folder` is any folder to run git in."""
    listing = git(folder, "ls-remote", "--tags", "--", location, timeout=ANSWER_SECONDS)
    # An annotated tag is listed twice, the second time with its commit.
    return {tag: commit for commit, tag in _TAG.findall(listing.decode(errors="replace"))}


class Tree:
    """Only regular files of the commit can be read: no path leads outside it."""

    def __init__(self, repository: Path, commit: str) -> None:
        self.repository = repository
        self.commit = commit
        self._texts: dict[str, str] = {}

    @cached_property
    def exists(self) -> bool:
        """Whether the repository has the commit."""
        return b" commit " in git(self.repository, "cat-file", "--batch-check", stdin=f"{self.commit}\n".encode())

    @cached_property
    def paths(self) -> dict[str, str]:
        """Each file's path, and the id of its blob."""
        listing = git(self.repository, "ls-tree", "-r", "-z", "--full-tree", "--end-of-options", self.commit)
        rows = (row.split(None, 3) for row in listing.decode(errors="replace").split("\0") if row)
        return {path: blob for mode, kind, blob, path in rows if kind == "blob" and mode != _SYMLINK_MODE}

    def load(self, paths: list[str]) -> None:
        """Reads many files with one git process."""
        wanted = [path for path in paths if path not in self._texts]
        if not wanted:
            return
        if missing := [path for path in wanted if path not in self.paths]:
            raise NkiDocsError(f"{missing[0]} is not in commit {self.commit[:12]}")
        request = "".join(f"{self.paths[path]}\n" for path in wanted).encode()
        output, position = git(self.repository, "cat-file", "--batch", stdin=request), 0
        for path in wanted:
            body = output.index(b"\n", position) + 1
            header = output[position:body].split()
            if header[-1] == b"missing":
                raise NkiDocsError(f"{path} is missing from the clone at {self.repository}")
            end = body + int(header[-1])
            self._texts[path] = output[body:end].decode("utf-8-sig", errors="replace").replace("\r\n", "\n")
            position = end + 1

    def text(self, path: str) -> str:
        self.load([path])
        return self._texts[path]

    def lines(self, path: str) -> list[str]:
        return self.text(path).removesuffix("\n").split("\n")

    def source(self, path: str, first: int = 1, last: int | None = None) -> Source:
        return Source(path, (first, last or len(self.lines(path))), self.commit)


def local_clone() -> Path:
    clone = os.environ.get("NKI_DOCS_UPSTREAM")
    if not clone or not Path(clone).is_dir():
        raise NkiDocsError("set NKI_DOCS_UPSTREAM to a clone of github.com/aws-neuron/aws-neuron-sdk")
    return Path(clone).absolute()
