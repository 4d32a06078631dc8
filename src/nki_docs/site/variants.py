"""Merges a page's text in every release into one run of blocks, each marked with the releases that show it."""

from collections.abc import Mapping, Sequence
from difflib import SequenceMatcher

from nki_docs.records.ranges import release_key
from nki_docs.site.model import Block


def merged(versions: Mapping[str, Sequence[Block]]) -> list[Block]:
    """`versions` are by release, oldest first. The blocks marked with a release are its version, in order."""
    sharing: dict[tuple[Block, ...], list[str]] = {}
    for sdk in reversed(list(versions)):
        sharing.setdefault(tuple(versions[sdk]), []).append(sdk)
    rows: list[tuple[Block, list[str]]] = []
    for version, sdks in sharing.items():
        rows = _with_version(rows, version, sdks)
    return [
        block if len(sdks) == len(versions) else block._replace(releases=tuple(sorted(sdks, key=release_key)))
        for block, sdks in rows
    ]


def _with_version(
    rows: list[tuple[Block, list[str]]], version: Sequence[Block], sdks: list[str]
) -> list[tuple[Block, list[str]]]:
    matcher = SequenceMatcher(None, [block for block, _ in rows], version, autojunk=False)
    result = []
    for change, start, end, its_start, its_end in matcher.get_opcodes():
        if change == "equal":
            result += [(block, earlier + sdks) for block, earlier in rows[start:end]]
        else:
            result += [*rows[start:end], *((block, sdks) for block in version[its_start:its_end])]
    return result
