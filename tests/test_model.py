import shutil
import socket
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import numpy as np
import pytest

from nki_docs.catalog.catalog import bundled_catalog
from nki_docs.index.bundle import wanted_texts
from nki_docs.index.shipped import read_vectors
from nki_docs.search.encoder import load_encoder, reference_encoder
from nki_docs.search.model import fetch, model_of

SEARCH = ("search", "running sum along the free axis", "--json")


@pytest.fixture
def model():
    model = model_of(bundled_catalog().bundled)
    fetch(model)
    return model


@pytest.fixture
def hub(tmp_path):
    """A hub on loopback that serves the wrong bytes, and counts its requests."""
    requests = []

    class Handler(BaseHTTPRequestHandler):
        def do_HEAD(self):
            requests.append(self.headers.get("Authorization"))
            self.send_response(200)
            for name, value in (("X-Repo-Commit", "0" * 40), ("ETag", '"1"'), ("Content-Length", "11")):
                self.send_header(name, value)
            self.end_headers()

        def do_GET(self):
            self.do_HEAD()
            self.wfile.write(b"not a model")

        def log_message(self, *args):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield (
            {"HF_ENDPOINT": f"http://127.0.0.1:{server.server_port}", "NKI_DOCS_CACHE_DIR": str(tmp_path / "cache")},
            requests,
        )
        server.shutdown()


def test_the_first_search_downloads_the_model(cli, tmp_path):
    env = {"NKI_DOCS_CACHE_DIR": str(tmp_path / "cache")}
    assert cli("status", "--json", env=env).json["model"]["state"] == "missing"
    assert cli(*SEARCH, env=env).json["semantic"]
    assert cli("status", "--json", env=env).json["model"]["state"] == "ready"


def test_a_wrong_download_is_refused_and_the_token_is_sent(cli, hub):
    env, requests = hub
    answer = cli(*SEARCH, env={**env, "HF_TOKEN": "secret"}).json
    assert "does not match the index" in answer["notices"][0]
    assert (answer["semantic"], len(answer["results"])) == (False, 5)
    assert "Bearer secret" in requests
    assert cli("status", "--json", env=env).json["model"]["state"] == "missing"
    assert cli("model", "fetch", env=env).status == 2


def test_one_offline_search_does_not_hold_up_the_next(cli, tmp_path):
    env = {"NKI_DOCS_CACHE_DIR": str(tmp_path / "cache")}
    offline = cli(*SEARCH[:2], env={**env, "HF_HUB_OFFLINE": "1"})
    assert (offline.status, offline.err.count("\n")) == (0, 1)
    assert "keywords alone" in offline.err
    assert "tensor_tensor_scan" in offline.out
    assert cli(*SEARCH, env=env).json["semantic"]


def test_a_hub_that_never_answers_is_not_waited_for_twice(cli, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        env = {
            "HF_ENDPOINT": f"http://127.0.0.1:{silent.getsockname()[1]}",
            "HF_HUB_ETAG_TIMEOUT": "1",
            "NKI_DOCS_CACHE_DIR": str(tmp_path / "cache"),
        }
        first, second = cli(*SEARCH[:2], env=env), cli(*SEARCH[:2], env=env)
    assert "keywords alone: the model did not arrive in 30 seconds" in first.err
    assert "tensor_tensor_scan" in first.out
    assert (second.out, second.err.count("\n")) == (first.out, 1)
    assert "a few minutes ago" in second.err


def test_a_local_folder_serves_and_a_damaged_one_is_named_and_repaired(cli, model, hub, tmp_path):
    copy = shutil.copytree(model.folder, tmp_path / "copy")
    offline = {**hub[0], "NKI_DOCS_MODEL_DIR": str(copy)}
    assert cli(*SEARCH, env=offline).json["semantic"]
    (copy / "tokenizer.json").write_text("{}")
    answer = cli(*SEARCH, env=offline).json
    assert answer["results"]
    assert f"{copy} is damaged; run `nki-docs model fetch`" in answer["notices"][0]
    assert hub[1] == []
    assert cli("model", "fetch", env={"NKI_DOCS_MODEL_DIR": str(copy)}).status == 0
    assert cli(*SEARCH, env=offline).json["semantic"]


def cosines(ours, theirs):
    return np.array([a @ b / np.linalg.norm(a) / np.linalg.norm(b) for a, b in zip(ours, theirs, strict=True)])


def test_the_index_is_fresh(root):
    assert read_vectors(root / "index").keys() == wanted_texts(root).keys(), "run `nki-docs corpus index`"


def test_onnx_and_shipped_vectors_agree_with_sentence_transformers(model, root):
    pytest.importorskip("sentence_transformers", reason="needs the `embed` extra")
    sample = dict(sorted(wanted_texts(root).items())[:100])
    reference, shipped = reference_encoder(model.name)(list(sample.values())), read_vectors(root / "index")
    onnx = cosines(load_encoder(model)(list(sample.values())), reference)
    assert onnx.min() > 0.97
    assert onnx.mean() > 0.985
    assert cosines([shipped[key] for key in sample], reference).min() > 0.999
