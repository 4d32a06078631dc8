"""Finds, checks and downloads the files of the ONNX embedding model."""

import hashlib
import json
import os
import threading
import time
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from nki_docs.catalog.store import Store
from nki_docs.folders import cache_folder
from nki_docs.records.stored import NkiDocsError

# With no network the hub's client retries for half a minute, which must not hold up every search.
SLOW_FAILURE_SECONDS, PAUSE_SECONDS = 10, 600
WAIT_SECONDS = 30


class ModelUnavailable(NkiDocsError):
    pass


class Model(NamedTuple):
    """The model of the index. One with no ONNX files runs through sentence-transformers."""

    name: str
    repository: str = ""
    revision: str = ""
    max_tokens: int = 0
    files: tuple[tuple[str, str], ...] = ()  # a path in the repository, and its SHA-256

    @property
    def folder(self) -> Path:
        return Path(os.environ.get("NKI_DOCS_MODEL_DIR") or cache_folder() / "models" / self.name.replace("/", "--"))

    def path(self, file: str) -> Path:
        """A copied folder may keep the repository's layout, or be flat."""
        flat = self.folder / file.rpartition("/")[2]
        return flat if os.path.exists(flat) else self.folder / file

    def path_ending(self, suffix: str) -> Path:
        """The path of the network (`.onnx`) or the tokenizer (`.json`)."""
        return next(self.path(file) for file, _ in self.files if file.endswith(suffix))

    def fault(self, file: str, digest: str) -> str | None:
        try:
            with self.path(file).open("rb") as data:
                return None if hashlib.file_digest(data, "sha256").hexdigest() == digest else "damaged"
        except OSError:
            return "missing"

    def state(self) -> str:
        faults = {self.fault(*file) for file in self.files}
        return next((fault for fault in ("damaged", "missing") if fault in faults), "ready")


@lru_cache(maxsize=8)
def model_of(store: Store) -> Model:
    """The model that made a store's vectors."""
    manifest = json.loads(store.blob("manifest") or b"{}")
    onnx = manifest.get("onnx", {})
    return Model(manifest["model"], **{**onnx, "files": tuple(onnx.get("files", {}).items())})


def ensure(model: Model) -> None:
    """Downloads the model on first use. A folder that the user names is never downloaded into."""
    state = model.state()
    if state == "ready":
        return
    if state == "damaged" or os.environ.get("NKI_DOCS_MODEL_DIR"):
        raise ModelUnavailable(f"the model in {model.folder} is {state}")
    marker, started = model.folder / "download-failed", time.time()
    with suppress(OSError):
        if started - marker.stat().st_mtime < PAUSE_SECONDS:
            raise ModelUnavailable("the model could not be downloaded a few minutes ago")
    try:
        _fetch_in_time(model)
    except ModelUnavailable:
        if time.time() - started > SLOW_FAILURE_SECONDS:
            with suppress(OSError):
                marker.touch()
        raise


def _fetch_in_time(model: Model) -> None:
    """A hub that never answers would keep its client trying for six minutes, so a search stops waiting."""
    failures: list[ModelUnavailable] = []

    def download() -> None:
        try:
            fetch(model)
        except ModelUnavailable as error:
            failures.append(error)

    worker = threading.Thread(target=download, daemon=True)
    worker.start()
    worker.join(WAIT_SECONDS)
    if worker.is_alive():
        raise ModelUnavailable(f"the model did not arrive in {WAIT_SECONDS} seconds")
    if failures:
        raise failures[0]


def fetch(model: Model) -> None:
    """Downloads the files that are missing or damaged. The hub's client brings the token, retries and progress bar."""
    from huggingface_hub import hf_hub_download

    for file, digest in model.files:
        if not model.fault(file, digest):
            continue
        try:
            model.path(file).unlink(missing_ok=True)
            hf_hub_download(model.repository, file, revision=model.revision, local_dir=model.folder)
        except Exception as error:  # each release of the hub's HTTP client has its own kinds
            cause = str(error.__cause__ or error).partition("\n")[0][:120]
            raise ModelUnavailable(f"the model could not be downloaded to {model.folder} ({cause})") from None
        if model.fault(file, digest):
            model.path(file).unlink()
            raise ModelUnavailable(f"the downloaded {file} does not match the index")
