"""Builds the bundled store from a checkout. The wheel's build hook calls this, with no model."""

import json
from pathlib import Path

from nki_docs.corpus.availability import Availability
from nki_docs.corpus.examples import read_table
from nki_docs.corpus.facts import Facts
from nki_docs.corpus.pages import read_entries
from nki_docs.corpus.scoping import scoped
from nki_docs.index.build import write_store
from nki_docs.index.chunks import passages
from nki_docs.index.shipped import read_vectors, write_vectors
from nki_docs.index.texts import embedded_texts, text_key
from nki_docs.search.vectors import Vector

# Data files that the store carries as JSON, for the code that reads them.
_DATA_FILES = {
    "scope": "scope.yaml",
    "vocabulary": "vocabulary.yaml",
    "log-layout": "log-layout.yaml",
    "log-patterns": "log-patterns",
    "dry-run": "dry-run.yaml",
    "fixes": "fixes.yaml",
    "typing": "typing.yaml",
}


def examples_file(root: Path) -> Path:
    """Where the releases of each example are kept, since checking them all is too slow for every build."""
    return root / "index" / "examples.json"


def build_bundle(root: Path, store: Path) -> None:
    """Writes the store from `corpus/` and `index/`."""
    facts = Facts(root / "corpus")
    extracted = [row for found in facts.extracted.values() for rows in found for row in rows]
    written = [*facts.chips, *facts.figures, *facts.conflicts, *facts.lifecycle, *facts.constraints]
    blobs = {name: json.dumps(facts.load(file, resolved=True)).encode() for name, file in _DATA_FILES.items()}
    blobs["manifest"] = (root / "index" / "manifest.json").read_bytes()
    shipped = read_vectors(root / "index")

    def embed(texts: list[str]) -> dict[str, Vector]:
        return {text: shipped[text_key(text)] for text in texts if text_key(text) in shipped}

    names, ranges = Availability(facts), read_table(examples_file(root))
    entries = [scoped(entry, names, ranges) for entry in read_entries(root / "corpus", facts)]
    write_store(store, entries, [*facts.releases.values(), *extracted, *written], embed, blobs)


def wanted_texts(root: Path) -> dict[str, str]:
    """Each text of the corpus that has a vector when `index/` is fresh, by its key."""
    entries = read_entries(root / "corpus", Facts(root / "corpus"))
    texts = (text for entry in entries for passage in passages(entry) for text in embedded_texts(entry, passage))
    return {text_key(text): text for text in texts}


def refresh_vectors(root: Path, model: str | None = None) -> int:
    """Embeds what changed, or everything for another model, and returns how many texts that was."""
    from nki_docs.search.encoder import reference_encoder

    folder = root / "index"
    manifest = json.loads((folder / "manifest.json").read_text("ascii"))
    same_model = model in (None, manifest["model"])
    vectors, wanted = read_vectors(folder) if same_model else {}, wanted_texts(root)
    missing = [key for key in wanted if key not in vectors]
    if missing:
        encoder = reference_encoder(model or manifest["model"])
        vectors.update(zip(missing, encoder([wanted[key] for key in missing]), strict=True))
    write_vectors(folder, {key: vectors[key] for key in wanted})
    if not same_model:
        (folder / "manifest.json").write_text(json.dumps({"model": model}, indent=2) + "\n", "ascii")
    return len(missing)
