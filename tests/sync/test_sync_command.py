import io
import os
import pty
import resource
import shutil
import signal
import sqlite3
import subprocess
import time
from contextlib import closing
from types import SimpleNamespace

import pytest
from sample_repository import GUIDE, SCOPE, SDK, STUB, Repository

from nki_docs import NkiDocs, NkiDocsError
from nki_docs.catalog.catalog import bundled_catalog
from nki_docs.catalog.synced import open_official
from nki_docs.cli import progress
from nki_docs.folders import official_store
from nki_docs.records.credit import OFFICIAL_CREDIT
from nki_docs.records.stored import Release
from nki_docs.search.model import ModelUnavailable, ensure, model_of
from nki_docs.sync import fetch
from nki_docs.sync.storage import locked, official_cache, official_folder


@pytest.fixture
def docs(tmp_path, monkeypatch):
    """Without the model, which few of these tests need."""
    monkeypatch.setenv("NKI_DOCS_MODEL_DIR", str(tmp_path / "no-model"))
    return Repository(tmp_path / "docs")


@pytest.fixture
def model(docs, monkeypatch):
    monkeypatch.delenv("NKI_DOCS_MODEL_DIR")
    try:
        ensure(model_of(bundled_catalog().bundled))
    except ModelUnavailable as error:
        pytest.skip(str(error))


@pytest.fixture
def sync(cli, docs):
    def run(*args, source=None, **options):
        return cli("sync", "--source", source or docs.url, *args, **options)

    return run


@pytest.fixture
def unchanged(sync, docs):
    """Syncs, lets the source move on, and gives a check that the first text still answers."""
    assert sync().status == 0
    before = official_store(SDK).read_bytes()
    docs.append(GUIDE, "\nA later thought.\n")
    docs.release(f"v{SDK}.1")

    def check():
        assert official_store(SDK).read_bytes() == before
        assert "marmalade" in full("dma_copy").text

    return check


@pytest.fixture
def stalled(tmp_path):
    """An environment in which the serving git, as it starts to send, makes a file and waits for it to go."""
    hook, flag = tmp_path / "stall", tmp_path / "sending"
    hook.write_text(f'#!/bin/sh\ntouch "{flag}"\nwhile [ -e "{flag}" ]; do sleep 0.1; done\nexit 1\n')
    hook.chmod(0o755)
    (tmp_path / "gitconfig").write_text(f"[uploadpack]\npackObjectsHook = {hook}\n")
    yield {"GIT_CONFIG_GLOBAL": str(tmp_path / "gitconfig")}, flag
    flag.unlink(missing_ok=True)


def full(name, sdk=SDK):
    return NkiDocs(sdk).show(name, full=True).results[0]


def one_line(run):
    """The message of a failure, after the stages that were reached."""
    [message] = [line for line in run.err.splitlines() if not line.endswith("...")]
    assert (run.status, run.out) == (2, "")
    return message


def contents():
    store = open_official(SDK)
    return tuple(row for table in ("records", "passages", "blobs") for row in store.rows(f"SELECT * FROM {table}"))


def leftovers():
    return [path.name for path in official_folder().glob("*.unfinished")]


def test_full_gives_our_page_before_a_sync_and_the_official_one_after(cli, sync, docs):
    before = cli("show", "dma_copy", "--full", "--sdk", "2.26", "--json").json
    assert before["results"][0]["origin"] == "bundled"
    assert "nki-docs sync --sdk 2.26" in before["notices"][0]
    assert bundled_catalog().get(Release, "2.26")[0].commit in before["notices"][0]
    assert sync().out == f"Synced SDK {SDK} at v{SDK}.0: 10 entries, keywords only.\n"
    after = cli("show", "dma_copy", "--full").out
    assert "Ferries a tile across the marmalade bus.\n\n```python\nnisa.dma_copy(dst=far, src=near)" in after
    assert f"/blob/{docs.commit}/{STUB}?plain=1#L8-L18" in after
    assert OFFICIAL_CREDIT in after
    assert NkiDocs().show("dma_copy").results[0].origin == "bundled"


def test_the_credit_has_what_the_licence_asks_for(root):
    assert "Copyright 2019 Amazon.com" in OFFICIAL_CREDIT
    assert "https://creativecommons.org/licenses/by-sa/4.0/" in OFFICIAL_CREDIT
    assert OFFICIAL_CREDIT in (root / "README.md").read_text()


def test_each_kind_of_name_finds_its_official_text(sync):
    sync()
    for name, entry, words in [
        ("EVRF013", "NCC_EVRF013", "dislikes whole numbers"),
        ("NRT_RESOURCE", "NRT_RESOURCE", "NRT_RESOURCE = 4"),
        ("nisa.engine.vector", "nki.isa.engine", "## vector\n\nThe one that adds rows."),
        ("nkilib.cumsum", "nkilib.core.cumsum.cumsum", "a row of pebbles"),
        (GUIDE, GUIDE, "quokka"),
        ("harbour.rst", GUIDE, f"outdated for SDK {SDK}: imports neuronxcc.nki; calls nisa.dma_copy without dst"),
    ]:
        result = full(name)
        assert (result.id, result.origin) == (entry, "official")
        assert words in result.text
    assert NkiDocs().show("nc_matmul", full=True).notices == (
        f"The official text of SDK {SDK} has no page for this, so this is ours",
    )


def test_a_text_is_searchable_under_one_entry(sync):
    sync()
    query = "SELECT entry FROM passages WHERE data LIKE ?"
    found = {word: open_official(SDK).rows(query, f"%{word}%") for word in ("pebbles", "abacus", "NRT_SUCCESS")}
    assert found == {
        "pebbles": [("nkilib.core.cumsum.cumsum",)],
        "abacus": [("nkilib.core.cumsum.Tally",)],
        "NRT_SUCCESS": [("neuron-runtime/api/nrt_status.rst",)],
    }


def test_every_kind_of_source_gives_the_same_store(sync, docs, tmp_path):
    docs.append(GUIDE, "\n.. include:: /elsewhere/shared.txt\n")
    docs.append("elsewhere/shared.txt", "Fetched on demand.\n")
    docs.release(f"v{SDK}.1")
    docs.git("clone", "--quiet", "--bare", ".", str(tmp_path / "bare"))
    docs.append(GUIDE, "\nNot committed.\n")
    stores = set()
    for source in (docs.url, "docs", tmp_path / "bare", (tmp_path / "bare").as_uri()):  # the last cannot filter
        assert sync(source=source).status == 0
        stores.add(contents())
    assert len(stores) == 1
    assert full(GUIDE).text.endswith("Fetched on demand.")


@pytest.mark.parametrize(
    "settings",
    [
        {"GIT_DEFAULT_HASH": "sha256"},
        {"GIT_CONFIG_COUNT": "1", "GIT_CONFIG_KEY_0": "safe.bareRepository", "GIT_CONFIG_VALUE_0": "explicit"},
    ],
    ids=["sha256", "explicit"],
)
def test_the_defaults_of_git_3(sync, docs, tmp_path, settings):
    docs.git("clone", "--quiet", "--bare", ".", str(tmp_path / "bare"))
    for source in (docs.url, docs.folder, tmp_path / "bare"):
        run = sync(source=source, env=settings)
        assert run.status == 0, run.err
        assert "marmalade" in full("dma_copy").text
        official_store(SDK).unlink()


def test_the_fetch_is_shallow_and_sparse(docs, tmp_path):
    docs.append("images/big.png", "pixels")
    docs.release(f"v{SDK}.1")
    (tmp_path / "scratch").mkdir()
    _, tree = fetch.open_release(docs.url, Release(SDK, ""), SCOPE, tmp_path / "scratch")
    objects = docs.git("-C", str(tmp_path / "scratch"), "cat-file", "--batch-all-objects", "--batch-check")
    assert objects.count(" commit ") == 1
    assert tree.paths[GUIDE] in objects
    assert tree.paths["images/big.png"] not in objects


@pytest.mark.parametrize("tag", [f"v{SDK}.0", None])
@pytest.mark.parametrize("remote", [True, False])
def test_a_pinned_commit_beats_a_later_patch(docs, tmp_path, tag, remote):
    pinned = Release(SDK, docs.commit, tag)
    docs.append(GUIDE, "\nA later thought.\n")
    docs.release(f"v{SDK}.1")
    (tmp_path / "scratch").mkdir()
    release, tree = fetch.open_release(docs.url if remote else str(docs.folder), pinned, SCOPE, tmp_path / "scratch")
    assert release == pinned
    assert "later" not in tree.text(GUIDE)


def test_a_newer_tag_serves_lookups_and_check(cli, sync, docs):
    docs.append(STUB, '\ndef tow(dst, src, knots=3):\n    """Pulls a tile."""\n')
    docs.append("compiler/error-codes/EVRF999.rst", "NCC_EVRF999\n===========\n\nThe rope snapped.\n")
    for tag in ("v2.98.0", "v2.99.9", "v2.99.10", "v2.99.11.beta"):
        docs.append(STUB, f'\ndef tide():\n    """As of {tag}."""\n')
        docs.release(tag)
    assert sync("--sdk", "2.99", "--json").json["tag"] == "v2.99.10"
    sync("--sdk", "2.98")
    answer = cli("nisa.tow", "--sdk", "2.99", "--json").json
    assert (answer["sdk"], answer["status"], answer["notices"]) == ("2.99", "found", [])
    assert answer["results"][0]["signature"]["text"] == "tow(dst, src, knots=3)"
    assert NkiDocs("2.99").show("dma_copy").results[0].signature.text == "dma_copy(dst, src)"
    assert "As of v2.99.10" in NkiDocs("2.99").show("tide").results[0].text
    assert "The rope snapped." in cli("error", "NCC_EVRF999", "--sdk", "2.99").out
    assert NkiDocs(SDK).show("nisa.tow").status == "other_release"
    kernel = "import nki.isa as nisa\nnisa.tow(a, b, knots=1)\nnisa.tow(a, b, speed=1)\n"
    assert [finding.line for finding in NkiDocs("2.99").check_source(kernel).findings] == [3]


def test_an_error_draws_on_what_is_synced(cli, sync, docs, tmp_path):
    log = "RuntimeError: the quokka keeps tiles in order\n"
    (tmp_path / "train.log").write_text(log)
    docs.append("compiler/error-codes/EVRF999.rst", "NCC_EVRF999\n===========\n\nThe rope snapped.\n")
    docs.release("v2.99.0")
    sync()
    sync("--sdk", "2.99")
    for run in (cli("error", log, "--json"), cli("error", "train.log", "--json"), cli("error", "--json", stdin=log)):
        assert run.json["errors"][0]["results"][0]["id"] == GUIDE
    for text in ("NCC_EVRF999", "step 1\n[NCC_EVRF999] snapped\n"):
        [failure] = NkiDocs(SDK).explain(text).errors
        assert (failure.status, "The rope snapped." in failure.results[0].text) == ("documented", True)


def test_a_stream_is_explained_although_a_store_proves_damaged(sync):
    sync()
    with closing(sqlite3.connect(official_store(SDK))) as store:
        store.execute("DROP TABLE passages")
    diagnosis = NkiDocs().explain(io.BytesIO(b"RuntimeError: the quokka keeps tiles in order\n"))
    assert ([error.status for error in diagnosis.errors], len(diagnosis.notices)) == (["unknown"], 1)
    assert f"nki-docs sync --sdk {SDK}" in diagnosis.notices[0]


def test_status_and_remove(cli, sync, docs):
    assert cli("sync", "--remove").out == "Nothing is synced.\n"
    docs.release("v2.31.0")
    docs.release("v2.30.0")
    for sdk in ("2.30", "0.5.0", SDK):
        sync("--sdk", sdk)
    assert [(row["sdk"], row["format"]) for row in cli("status", "--json").json["synced"]] == [
        ("2.30", 1),
        ("2.31", 1),
        (SDK, 1),
    ]
    assert cli("sync", "--remove", "--sdk", "2.31").out == "Removed SDK 2.31.\n"
    assert cli("sync", "--remove", "--sdk", "2.31").out == "SDK 2.31 is not synced.\n"
    assert "takes no --source" in one_line(sync("--remove"))
    assert cli("sync", "--remove", "--json").json["removed"] == ["2.30", SDK]
    assert {path.name for path in official_folder().iterdir()} <= {"lock"}
    assert full("dma_copy").origin == "bundled"


def test_without_the_model_the_index_has_keywords_alone(sync):
    reply = sync("--json").json
    assert reply["semantic"] is False
    assert "indexed by keywords alone" in reply["notices"][-1]
    first = NkiDocs().search("quokka").results[0]
    assert (first.id, first.origin) == (GUIDE, "official")


def test_only_new_texts_are_embedded(sync, docs, model, tmp_path):
    def counts(*args, **options):
        reply = sync("--json", *args, **options).json
        assert reply["semantic"]
        return reply["embedded"], reply["reused"]

    total, reused = counts()
    assert (total > 5, reused) == (True, 0)
    first = contents()
    assert counts(env={"NKI_DOCS_MODEL_DIR": str(tmp_path / "no-model")}) == (0, total)
    assert contents() == first
    docs.append(GUIDE, "\nTides\n-----\n\nThey turn twice a day.\n")
    docs.release("v2.99.0")
    assert counts("--sdk", "2.99") == (1, total)
    official_cache().write_text("not a database" * 100)
    assert counts() == (total, 0)


def test_a_sync_repairs_a_damaged_store(sync):
    sync()
    official_store(SDK).write_text("damaged" * 100)
    assert f"nki-docs sync --sdk {SDK}" in NkiDocs().show("dma_copy", full=True).notices[0]
    sync()
    assert full("dma_copy").origin == "official"


def test_a_log_gets_a_few_plain_lines(sync):
    run = sync("--json")
    assert run.err == "Fetching...\nConverting...\nEmbedding...\n"
    assert run.json["sdk"] == SDK


def test_a_long_stage_says_how_far_it_is(monkeypatch, capsys):
    clock = iter(range(0, 10_000, 11))
    monkeypatch.setattr(progress, "time", SimpleNamespace(monotonic=lambda: next(clock)))
    assert list(progress.Display(json=False).track("Embedding", "abcd")) == list("abcd")
    assert capsys.readouterr().err == "Embedding...\nEmbedding... 50%\nEmbedding... 100%\n"


def test_a_terminal_gets_progress_bars(command, docs):
    screen, terminal = pty.openpty()
    process = subprocess.Popen(
        [command, "sync", "--source", docs.url], stdout=terminal, stderr=terminal, env={**os.environ, "TERM": "xterm"}
    )
    os.close(terminal)
    shown = b""
    while b"Synced SDK" not in shown:
        shown += os.read(screen, 4096)
    assert process.wait() == 0
    os.close(screen)
    assert b"Fetching" in shown
    assert b"Converting" in shown


def test_bad_input_gets_one_line(sync, docs, tmp_path, unchanged):
    assert "unknown release 'soon'" in one_line(sync("--sdk", "soon"))
    assert f"has no tag of SDK 2.77; its newest is v{SDK}.1" in one_line(sync("--sdk", "2.77"))
    assert "is neither" in one_line(sync(source="--upload-pack=x"))
    assert "not appear to be a git repository" in one_line(sync(source=docs.folder / "nki"))
    assert "git is not installed" in one_line(sync(env={"PATH": str(tmp_path)}))
    assert "Not a directory" in one_line(sync(env={"NKI_DOCS_DATA_DIR": str(docs.folder / GUIDE)}))
    docs.release("v2.24.0")
    assert "lacks commit" in one_line(sync("--sdk", "2.24", source=docs.folder))
    docs.append(STUB, "def broken(:\n")
    docs.release(f"v{SDK}.2")
    assert "does not parse" in one_line(sync())
    shutil.rmtree(docs.folder / "nki")
    docs.release(f"v{SDK}.3")
    assert "has no NKI API" in one_line(sync())
    unchanged()


def test_a_url_is_shown_without_its_password():
    assert fetch.shown("https://name:pass@word@example.invalid/a@b") == "https://example.invalid/a@b"


def test_a_dead_remote(sync, docs, unchanged):
    blob = docs.git("rev-parse", f"HEAD:{GUIDE}")
    (docs.folder / ".git" / "objects" / blob[:2] / blob[2:]).unlink()
    assert f"cannot fetch SDK {SDK}" in one_line(sync())
    assert "is missing from the clone" in one_line(sync(source=docs.folder))
    shutil.rmtree(docs.folder)
    assert f"cannot read {docs.url}" in one_line(sync())
    unchanged()
    assert leftovers() == []


def test_a_silent_remote(docs, stalled, tmp_path, monkeypatch):
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", stalled[0]["GIT_CONFIG_GLOBAL"])
    monkeypatch.setattr(fetch, "FETCH_SECONDS", 1)
    (tmp_path / "scratch").mkdir()
    with pytest.raises(NkiDocsError, match="gave no answer"):
        fetch.open_release(docs.url, Release(SDK, ""), SCOPE, tmp_path / "scratch")


@pytest.mark.parametrize("room", [200, 6_000, 30_000], ids=["fetching", "caching", "indexing"])
def test_a_full_disk(command, docs, unchanged, room):
    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (room, room))

    official_cache().unlink()
    env = {**os.environ, "PYTHONDONTWRITEBYTECODE": "1"}
    done = subprocess.run([command, "sync", "--source", docs.url], capture_output=True, preexec_fn=limit, env=env)
    assert (done.returncode, done.stderr.count(b"nki-docs: ")) == (2, 1), done.stderr
    unchanged()
    assert leftovers() == []


def test_a_kill_while_fetching(command, sync, docs, unchanged, stalled):
    env, sending = stalled
    process = subprocess.Popen([command, "sync", "--source", docs.url], env={**os.environ, **env})
    while not sending.exists():
        assert process.poll() is None
        time.sleep(0.02)
    process.kill()
    process.wait()
    unchanged()
    assert sync().status == 0  # though the dead sync's git is still there
    assert leftovers() == []


@pytest.mark.parametrize("step", ["official_entries", "_embed", "_write_passages", "replace"])
def test_a_kill_at_each_later_step(sync, unchanged, tmp_path, step):
    (tmp_path / "sitecustomize.py").write_text(
        "import os, sys\n"
        "def watch(frame, event, _):\n"
        f"    if frame.f_code.co_name == {step!r} and 'nki_docs' in frame.f_back.f_code.co_filename:\n"
        "        os.kill(os.getpid(), 9)\n"
        "sys.settrace(watch)\n"
    )
    assert sync(env={"PYTHONPATH": str(tmp_path)}).status == -signal.SIGKILL
    unchanged()
    assert sync().status == 0
    assert "A later thought." in full(GUIDE).text
    assert leftovers() == []


def test_two_syncs_take_turns(command, docs, unchanged):
    with locked(official_folder(), print):
        both = [subprocess.Popen([command, "sync", "--source", docs.url], stderr=subprocess.PIPE) for _ in range(2)]
        assert [process.stderr.readline() for process in both] == [
            b"nki-docs: waiting for another sync to finish\n"
        ] * 2
        unchanged()
    for process in both:
        process.communicate()
    assert [process.returncode for process in both] == [0, 0]
    open_official(SDK).verify()
    assert "A later thought." in full(GUIDE).text
