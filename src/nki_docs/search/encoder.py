"""Turns texts into unit vectors: through ONNX, or through sentence-transformers, the reference."""

import os
import threading
from collections.abc import Callable, Sequence
from functools import lru_cache
from pathlib import Path

import numpy as np

from nki_docs.search.model import Model, ModelUnavailable
from nki_docs.search.vectors import Vector

Encoder = Callable[[Sequence[str]], list[Vector]]
_LOADING = threading.Lock()  # concurrent calls to a server share one download


def load_encoder(model: Model, bulk: bool = False) -> Encoder:
    """Raises ModelUnavailable. A loaded model stays loaded. In `bulk`, each core takes a text of its own."""
    with _LOADING:
        return _onnx_encoder(model, model.folder, bulk) if model.files else reference_encoder(model.name)


@lru_cache(maxsize=1)
def _onnx_encoder(model: Model, _folder: Path, bulk: bool) -> Encoder:
    from tokenizers import Tokenizer

    from nki_docs.search.session import open_session

    session = open_session(model, threads=1 if bulk else 0)
    tokenizer = Tokenizer.from_file(str(model.path_ending(".json")))
    tokenizer.no_padding()
    tokenizer.enable_truncation(model.max_tokens)

    def encode_one(text: str) -> Vector:
        # The model is quantized by the batch, so only alone does a text always get the same vector.
        ids = np.array([tokenizer.encode(text).ids], dtype=np.int64)
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        mean = session.run(None, inputs)[0][0].mean(axis=0)
        return np.asarray(mean / np.linalg.norm(mean), dtype=np.float32)

    def encode_side_by_side(texts: Sequence[str]) -> list[Vector]:
        from concurrent.futures import ThreadPoolExecutor

        with ThreadPoolExecutor(min(os.cpu_count() or 1, 8)) as pool:
            return list(pool.map(encode_one, texts))

    return encode_side_by_side if bulk else lambda texts: [encode_one(text) for text in texts]


@lru_cache(maxsize=1)
def reference_encoder(name: str) -> Encoder:
    try:
        from sentence_transformers import SentenceTransformer
    except ImportError:
        raise ModelUnavailable(f"running {name} needs the `embed` extra: pip install '.[embed]'") from None
    try:
        model = SentenceTransformer(name, device="cpu")
    except OSError as error:
        raise ModelUnavailable(f"cannot load {name}: {str(error).splitlines()[0]}") from None
    return lambda texts: list(model.encode(list(texts), normalize_embeddings=True, show_progress_bar=len(texts) > 200))
