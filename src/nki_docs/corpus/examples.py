"""The Python examples of a page, and the table of the releases in which each passes `check`."""

import hashlib
import json
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from nki_docs.corpus.blocks import Block, blocks


class Example(NamedTuple):
    """`options` are the words after the language, such as `fails=missing-dst`."""

    block: Block
    code: str
    options: dict[str, str]

    @property
    def is_labelled(self) -> bool:
        """Whether it shows a fault or another release on purpose, so that every reader gets it."""
        return "sdk" in self.options or "fails" in self.options

    @property
    def key(self) -> str:
        return example_key(self.code, self.options.get("target", ""))


def example_key(code: str, target: str = "") -> str:
    """The name of an example in the table."""
    return hashlib.sha256(f"{target}\n{code.strip()}".encode()).hexdigest()[:16]


def examples(text: str) -> Iterator[Example]:
    """The `python` blocks of a section's text."""
    for block in blocks(text) if "```python" in text else ():
        language, *words = block.info.split() or [""]
        if language == "python":
            yield Example(block, block.code, {name: value for name, _, value in (w.partition("=") for w in words)})


def read_table(path: Path) -> dict[str, str]:
    """The range of releases of each example, by its key."""
    return dict(json.loads(path.read_bytes())) if path.exists() else {}


def write_table(path: Path, ranges: Mapping[str, str]) -> None:
    """One example a line, so that an edit changes few bytes."""
    path.write_text(json.dumps(ranges, indent=0, sort_keys=True) + "\n", "ascii")
