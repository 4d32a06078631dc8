"""Cold and warm speed and peak memory, on the corpus and on one ten times its size. Needs the `embed` extra."""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median

from scoring import load
from timing import encode, milliseconds, spread

import nki_docs
from nki_docs.catalog.catalog import bundled_catalog
from nki_docs.index.bundle import build_bundle
from nki_docs.search.encoder import reference_encoder
from nki_docs.search.model import fetch, model_of

HERE = Path(__file__).parent
QUESTION = "running sum along the free axis"
COMMAND = [sys.executable, "-c", "from nki_docs.cli.main import main; main()"]
LOOKUP_FLOOR = [sys.executable, "-c", "import sqlite3, json"]
SEARCH_FLOOR = [sys.executable, "-c", "import typer, sqlite3, faiss, onnxruntime, tokenizers"]
# A child starts with its parent's peak memory, so a small process in between does the measuring.
MEASURE = """import os, sys, time
start = time.perf_counter()
quiet = (os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0)
pid = os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ, file_actions=[quiet])
_, status, usage = os.wait4(pid, 0)
print(time.perf_counter() - start, usage.ru_maxrss / 1024)
sys.exit(status > 0)"""


def run(command: list[str], env: dict[str, str]) -> list[float]:
    """Seconds and peak megabytes."""
    done = subprocess.run([sys.executable, "-S", "-c", MEASURE, *command], env=env, check=True, capture_output=True)
    return [float(figure) for figure in done.stdout.split()]


def cold(label: str, command: list[str], floor: list[str], env: dict[str, str], runs: int) -> float:
    pairs = [(run(command, env), run(floor, env)) for _ in range(runs + 1)][1:]
    seconds, ratio = median(ours[0] for ours, _ in pairs), median(ours[0] / base[0] for ours, base in pairs)
    print(
        f"{label}: {seconds * 1000:.0f} ms, {ratio:.1f}x its import floor, {max(ours[1] for ours, _ in pairs):.0f} MB",
        flush=True,
    )
    return seconds


def warm() -> None:
    docs = nki_docs.NkiDocs("latest")
    names = [result.id for result in docs.entries("isa").results]
    print(f"warm lookup: {spread([milliseconds(docs.lookup, name) for name in names * 5])}")
    docs.search("load the model")
    pairs = [(milliseconds(encode, item.q), milliseconds(docs.search, item.q)) for item in load("tuning")]
    encoding, searching = zip(*pairs, strict=True)
    print(f"encoding alone: {spread(encoding)}\nwarm search: {spread(searching, encoding)}")


def measure(env: dict[str, str]) -> float:
    cold("cold lookup", [*COMMAND, "nc_matmul"], LOOKUP_FLOOR, env, 21)
    cold("cold error code", [*COMMAND, "error", "NCC_EVRF013"], LOOKUP_FLOOR, env, 21)
    seconds = cold("cold search", [*COMMAND, "search", QUESTION], SEARCH_FLOOR, env, 9)
    subprocess.run([sys.executable, __file__, "warm"], env=env, check=True)
    return seconds


def main() -> None:
    bundled = bundled_catalog().bundled
    model = model_of(bundled)
    fetch(model)
    reference_encoder(model.name)
    with tempfile.TemporaryDirectory() as folder:
        env = {**os.environ, "NKI_DOCS_DATA_DIR": folder}
        ours = measure(env)
        index = Path(folder, "vectors.faiss")
        index.write_bytes(bundled.blob("vectors"))
        plain = [sys.executable, str(HERE / "plain_search.py"), model.name, str(index), QUESTION]
        theirs = cold("plain script", plain, SEARCH_FLOOR, env, 3)
        print(f"our cold search is {theirs / ours:.1f} times as fast\n\nTen times the corpus:", flush=True)
        package = shutil.copytree(Path(nki_docs.__file__).parent, Path(folder, "nki_docs"))
        build_tenfold(package / "data" / "bundled.sqlite")
        measure({**env, "PYTHONPATH": folder})


def build_tenfold(store: Path) -> None:
    """Nine more copies of each entry, under other ids and with the same text."""
    from unittest.mock import patch

    from nki_docs.corpus.facts import Facts
    from nki_docs.corpus.pages import read_entries
    from nki_docs.index.texts import short_title

    corpus = HERE.parent / "corpus"
    entries = read_entries(corpus, Facts(corpus))
    copies = [
        item._replace(id=f"{item.id}-{n}", title=short_title(item), aliases=()) for n in range(9) for item in entries
    ]
    with patch("nki_docs.index.bundle.read_entries", return_value=entries + copies):
        build_bundle(HERE.parent, store)


if __name__ == "__main__":
    warm() if sys.argv[1:] == ["warm"] else main()
