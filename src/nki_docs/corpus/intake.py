"""The mechanical steps of taking in a new Neuron release."""

import json
from collections.abc import Iterator
from pathlib import Path

from nki_docs.corpus.audit import Audit
from nki_docs.corpus.facts import Facts
from nki_docs.records.extracted import ReleaseFacts
from nki_docs.records.ranges import release_key
from nki_docs.records.stored import NkiDocsError, Release
from nki_docs.upstream import scope
from nki_docs.upstream.facts import extract
from nki_docs.upstream.git import Tree, git, release_tags


def lacking(facts: Facts, source: str) -> list[str]:
    """The releases that the repository has tagged and that are newer than ours."""
    tagged = {tag[1:].rpartition(".")[0] for tag in release_tags(facts.folder, source)}
    return sorted((sdk for sdk in tagged if release_key(sdk) > release_key(facts.newest)), key=release_key)


def take_in(corpus: Path, clone: Path, sdk: str) -> Iterator[str]:
    """Adds the release's row and facts. Yields what it did, and then the work that is left."""
    facts = Facts(corpus)
    if sdk not in lacking(facts, str(clone)):
        raise NkiDocsError(f"{clone} has no tag of an SDK {sdk[:20]} that is newer than ours, which is {facts.newest}")
    release = _release(clone, sdk, facts.releases[facts.newest].package)
    found = extract(Tree(clone, release.commit), sdk)
    if not found.symbols:
        raise NkiDocsError(f"{release.tag} has no NKI API where upstream/scope.py looks")
    before = facts.extracted[facts.newest]
    row = {name: value for name, value in release._asdict().items() if value}
    with (facts.folder / "releases.yaml").open("a", encoding="utf-8") as table:
        table.write(f"- {json.dumps(row)}\n")
    facts.save(sdk, found)
    yield f"added {json.dumps(row)}"
    if not (release.nki and release.compiler):
        yield "fill in `nki` and `compiler` in releases.yaml: the manifest lacks this release"
    yield from _differences(before, found)
    yield from Audit(corpus, clone).outdated()


def _release(clone: Path, sdk: str, package: str) -> Release:
    tags = release_tags(clone, str(clone))
    patches = sorted((tag for tag in tags if tag.startswith(f"v{sdk}.")), key=lambda tag: release_key(tag[1:]))
    date = git(clone, "log", "-1", "--format=%cs", tags[patches[0]]).decode().strip()
    versions = _package_versions(Tree(clone, tags[patches[-1]]), sdk)
    nki = (versions["nki"].partition("+")[0],) if "nki" in versions else ()
    compiler = ".".join(versions.get("neuronx-cc", "").split(".")[:2])
    return Release(sdk, tags[patches[-1]], patches[-1], date, nki, compiler, package)


def _package_versions(tree: Tree, sdk: str) -> dict[str, str]:
    listed = json.loads(tree.text(scope.MANIFEST))["neuron_releases"] if scope.MANIFEST in tree.paths else []
    packages: list[dict[str, str]]
    packages = next((row["packages"] for row in listed if row["neuron_version"].startswith(f"{sdk}.")), [])
    return {package["name"]: package["version"] for package in packages}


def _differences(before: ReleaseFacts, after: ReleaseFacts) -> Iterator[str]:
    old, new = ({symbol.name: symbol.params for symbol in facts.symbols} for facts in (before, after))
    yield from (f"new symbol: {name}" for name in new if name not in old)
    yield from (f"symbol gone: {name}" for name in old if name not in new)
    yield from (f"signature changed: {name}" for name in new if name in old and old[name] != new[name])
    known = {code.name for code in before.codes}
    yield from (f"new code: {code.name}" for code in after.codes if code.name not in known)
