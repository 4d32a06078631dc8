"""Finds, checks and downloads the files of the ONNX embedding model."""

import hashlib
import json
import os
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from nki_docs.catalog.store import Store
from nki_docs.folders import cache_folder
from nki_docs.records.stored import NkiDocsError

PATIENCE_SECONDS = 3  # without a byte; with start-up and BM25, a search stays under five
FETCH_PATIENCE_SECONDS = 60
RETRY_SECONDS = 3600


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

    def fault(self, file: str, digest: str) -> str | None:
        try:
            with self.path(file).open("rb") as data:
                return None if hashlib.file_digest(data, "sha256").hexdigest() == digest else "damaged"
        except OSError:
            return "missing"

    def state(self) -> str:
        faults = {self.fault(*file) for file in self.files}
        return next((fault for fault in ("damaged", "missing") if fault in faults), "ready")


def model_of(store: Store) -> Model:
    manifest = json.loads(store.blob("manifest") or b"{}")
    onnx = manifest.get("onnx", {})
    return Model(manifest["model"], **{**onnx, "files": tuple(onnx.get("files", {}).items())})


def ensure(model: Model) -> None:
    """Downloads the model on first use. After a failure, searches do not wait for it again for an hour."""
    state = model.state()
    if state == "ready":
        return
    if state == "damaged" or os.environ.get("NKI_DOCS_MODEL_DIR"):
        raise ModelUnavailable(f"the model in {model.folder} is {state}")
    marker = model.folder / "download-failed"
    with suppress(OSError):
        if time.time() - marker.stat().st_mtime < RETRY_SECONDS:
            raise ModelUnavailable("the model could not be downloaded")
    try:
        fetch(model, PATIENCE_SECONDS)
    except ModelUnavailable:
        with suppress(OSError):
            marker.touch()
        raise


def fetch(model: Model, patience: float = FETCH_PATIENCE_SECONDS) -> None:
    for file, digest in model.files:
        if model.fault(file, digest):
            path = model.path(file)
            unfinished = path.with_name(f"{path.name}.{os.getpid()}.unfinished")
            try:
                path.parent.mkdir(parents=True, exist_ok=True)
                data = _download(model, file, patience)
                if hashlib.sha256(data).hexdigest() != digest:
                    raise ModelUnavailable(f"the downloaded {file} does not match the index")
                unfinished.write_bytes(data)
                unfinished.replace(path)
            except OSError as error:
                raise ModelUnavailable(f"cannot write the model to {model.folder} ({error.strerror})") from None
            finally:
                with suppress(OSError):
                    unfinished.unlink()


def _download(model: Model, file: str, patience: float) -> bytes:
    """Streams in a thread that we can walk away from: the hub's own downloader retries for minutes."""
    from huggingface_hub import get_session, hf_hub_url
    from rich.console import Console
    from rich.progress import BarColumn, DownloadColumn, Progress

    url = hf_hub_url(model.repository, file, revision=model.revision)
    data, failures = bytearray(), []
    columns = ("Downloading the search model", BarColumn(), DownloadColumn())
    progress = Progress(*columns, console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty())
    task = progress.add_task(file, total=None)

    def stream() -> None:
        try:
            with get_session().stream("GET", url, follow_redirects=True, timeout=patience) as response:
                if response.status_code != 200:
                    failures.append(f"HTTP {response.status_code}")
                    return
                progress.update(task, total=int(response.headers.get("content-length", 0)) or None)
                for chunk in response.iter_bytes():
                    data.extend(chunk)
                    progress.advance(task, len(chunk))
        except Exception as error:  # each release of the hub's HTTP client has its own kinds
            failures.append(type(error).__name__)

    worker = threading.Thread(target=stream, daemon=True)
    with progress:
        worker.start()
        size, moved = 0, time.monotonic()
        while worker.is_alive() and time.monotonic() - moved < patience:
            worker.join(0.05)
            if len(data) > size:
                size, moved = len(data), time.monotonic()
    if failures or worker.is_alive():
        raise ModelUnavailable(f"the model could not be downloaded ({failures[0] if failures else 'no answer'})")
    return bytes(data)
