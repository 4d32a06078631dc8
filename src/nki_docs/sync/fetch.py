"""Finds a release in a local clone, or fetches just its documentation from a remote."""

import re
from pathlib import Path

from nki_docs.records.stored import NkiDocsError, Release, release_key
from nki_docs.upstream.git import ANSWER_SECONDS, Tree, git, release_tags
from nki_docs.upstream.scope import Scope

FETCH_SECONDS = 900  # a server that cannot filter sends every image as well
_URL = re.compile(r"[\w+.-]+://|[\w.-]+@[\w.-]+:")
_REMOTE_SETTINGS = {
    "remote.origin.promisor": "true",
    "remote.origin.partialclonefilter": "blob:none",
    # Negotiating would tell the server that we have the commit, and so its files.
    "fetch.negotiationAlgorithm": "noop",
    "fetch.unpackLimit": "1",
    "http.lowSpeedLimit": "1",
    "http.lowSpeedTime": str(ANSWER_SECONDS),
}


class _SparseTree(Tree):
    """Fetches files as they are asked for, many in a request. Git's own lazy fetch makes a request for each."""

    def load(self, paths: list[str]) -> None:
        if wanted := {self.paths[path] for path in paths if path in self.paths and path not in self._texts}:
            present = git(self.repository, "cat-file", "--batch-all-objects", "--batch-check=%(objectname)")
            if missing := wanted - set(present.decode().split()):
                _fetch(self.repository, "--stdin", "origin", stdin="\n".join(sorted(missing)).encode() + b"\n")
        super().load(paths)


def _fetch(repository: Path, *args: str, stdin: bytes = b"") -> None:
    options = ("--quiet", "--no-tags", "--no-recurse-submodules", "--filter=blob:none")
    git(repository, "fetch", *options, *args, stdin=stdin, timeout=FETCH_SECONDS)


def shown(source: str) -> str:
    """Without the password or token that a URL may hold."""
    return re.sub(r"(?<=://)[^/]*@", "", source)


def open_release(source: str, wanted: Release, scope: Scope, scratch: Path) -> tuple[Release, Tree]:
    """The commit that `wanted` pins if the source has it, or else the release's newest patch tag."""
    is_remote = bool(_URL.match(source))
    location = source if is_remote else str(Path(source).expanduser().absolute())
    if not is_remote and not (source and Path(location).is_dir()):
        raise NkiDocsError(f"--source takes a git URL or the folder of a clone, and {source[:200]!r} is neither")
    git(scratch, "init", "--quiet", "--bare", "--template=")
    try:
        tags = release_tags(scratch, location)
    except NkiDocsError as error:
        raise NkiDocsError(f"cannot read {shown(source)}: {error}") from None
    if wanted.transcribed and any(tag.startswith(f"v{wanted.sdk}.") for tag in tags):
        wanted = wanted._replace(commit="", transcribed=False, other_commits=())  # its tag is surer
    if not is_remote:
        has_commit = wanted.commit and Tree(Path(location), wanted.commit).exists
        release = wanted if has_commit else _newest_patch(source, wanted, tags)
        return release, Tree(Path(location), release.commit)
    is_there = wanted.commit and (not wanted.tag or tags.get(wanted.tag) == wanted.commit)
    release = wanted if is_there else _newest_patch(source, wanted, tags)
    for name, value in {"remote.origin.url": location, **_REMOTE_SETTINGS}.items():
        git(scratch, "config", name, value)
    try:
        _fetch(scratch, "--depth=1", "origin", f"refs/tags/{release.tag}" if release.tag else release.commit)
        tree = _SparseTree(scratch, release.commit)
        tree.load([path for path in tree.paths if scope.is_read(path)])
    except NkiDocsError as error:
        raise NkiDocsError(f"cannot fetch SDK {release.sdk} from {shown(source)}: {error}") from None
    return release, tree


def _newest_patch(source: str, wanted: Release, tags: dict[str, str]) -> Release:
    ordered = sorted(tags, key=lambda tag: release_key(tag[1:]))
    if wanted.commit and not wanted.tag and not wanted.transcribed:  # its tag holds another release's text
        raise NkiDocsError(f"{shown(source)} lacks commit {wanted.commit[:12]}, which holds SDK {wanted.sdk}")
    if patches := [tag for tag in ordered if tag.startswith(f"v{wanted.sdk}.")]:
        return wanted._replace(commit=tags[patches[-1]], tag=patches[-1])
    has = f"its newest is {ordered[-1]}" if ordered else "it has no release tags"
    raise NkiDocsError(f"{shown(source)} has no tag of SDK {wanted.sdk}; {has}. Choose a release with --sdk")
