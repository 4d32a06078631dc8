"""The committed vectors of `index/`: a line for each text, keyed by its hash, so an edit changes few bytes."""

import base64
from collections.abc import Mapping
from pathlib import Path

import numpy as np

from nki_docs.search.vectors import Vector


def read_vectors(folder: Path) -> dict[str, Vector]:
    rows = (line.split() for path in folder.glob("vectors/*.txt") for line in path.read_text("ascii").splitlines())
    return {key: np.frombuffer(base64.b64decode(data), np.int8).astype(np.float32) for key, data in rows}


def write_vectors(folder: Path, vectors: Mapping[str, Vector]) -> None:
    """Only a vector's direction matters, so each is scaled to fill eight bits."""
    (folder / "vectors").mkdir(exist_ok=True)
    for digit in "0123456789abcdef":
        lines = []
        for key in sorted(key for key in vectors if key[0] == digit):
            scaled = np.round(vectors[key] * (127 / np.abs(vectors[key]).max())).astype(np.int8)
            lines.append(f"{key} {base64.b64encode(scaled.tobytes()).decode()}\n")
        (folder / "vectors" / f"{digit}.txt").write_text("".join(lines), "ascii")
