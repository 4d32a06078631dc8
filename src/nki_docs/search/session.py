"""Opens the ONNX model. Optimising its graph is a third of a cold search, so the result is kept in the cache."""

import os
from contextlib import suppress
from pathlib import Path
from typing import Any

import onnxruntime

from nki_docs.folders import cache_folder
from nki_docs.search.model import Model, ensure

_LEVELS = onnxruntime.GraphOptimizationLevel


def open_session(model: Model, threads: int) -> Any:
    """Raises ModelUnavailable. With 0 `threads`, ONNX Runtime takes one for each core."""
    # A copy that is missing or damaged is made anew, and ONNX Runtime has no common class for its errors.
    with suppress(Exception):
        return _session(_optimised_copy(model), _options(threads, _LEVELS.ORT_DISABLE_ALL))
    ensure(model)
    # The last level adds only layouts for convolutions, which also tie the result to one processor.
    options, copy = _options(threads, _LEVELS.ORT_ENABLE_EXTENDED), _optimised_copy(model)
    unfinished = copy.with_suffix(f".{os.getpid()}.onnx")
    with suppress(Exception):  # the cache may be read-only or full
        copy.parent.mkdir(parents=True, exist_ok=True)
        for outdated in copy.parent.iterdir():
            outdated.unlink()
        options.optimized_model_filepath = str(unfinished)
        session = _session(model.path_ending(".onnx"), options)
        unfinished.replace(copy)
        return session
    return _session(model.path_ending(".onnx"), _options(threads, _LEVELS.ORT_ENABLE_EXTENDED))


def _optimised_copy(model: Model) -> Path:
    """Its name changes with the model's files, so that it stands only for files whose digests were checked."""
    stamps = [model.path(file).stat() for file, _ in model.files]
    name = "-".join([onnxruntime.__version__, *(f"{stamp.st_size:x}-{stamp.st_mtime_ns:x}" for stamp in stamps)])
    return cache_folder() / "optimised" / f"{name}.onnx"


def _options(threads: int, level: Any) -> Any:
    options = onnxruntime.SessionOptions()
    options.log_severity_level = 4
    options.intra_op_num_threads = threads
    options.graph_optimization_level = level
    # Waiting threads would otherwise spin, and slow the BM25 query that follows.
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    return options


def _session(path: Path, options: Any) -> Any:
    return onnxruntime.InferenceSession(str(path), options, providers=["CPUExecutionProvider"])
