"""A user's store outlives the nki-docs that wrote it. If a change fails here, raise `store.FORMAT`."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import faiss
import numpy as np
import pytest

from nki_docs import NkiDocs
from nki_docs.catalog.passages import passage, passage_count
from nki_docs.catalog.synced import open_official
from nki_docs.catalog.writing import SCHEMA
from nki_docs.folders import official_store
from nki_docs.records import stored
from nki_docs.records.codec import encode
from nki_docs.search.vectors import VECTORS_PER_PASSAGE

DUMP = Path(__file__).with_name("format-1.sql").read_text()


def run_script(script):
    official_store("2.99").parent.mkdir(parents=True, exist_ok=True)
    with closing(sqlite3.connect(official_store("2.99"))) as database:
        database.executescript(script)


@pytest.fixture
def store():
    run_script(DUMP)
    return open_official("2.99")


def test_the_tables_are_those_of_format_1(store):
    query = "SELECT sql FROM sqlite_master ORDER BY name"
    with closing(sqlite3.connect(":memory:")) as database:
        database.executescript(SCHEMA)
        assert database.execute(query).fetchall() == store.rows(query)


def test_every_record_and_passage_of_format_1_reads_whole(store):
    records = store.rows("SELECT type, data FROM records")
    assert {kind for kind, _ in records} >= {"Entry", "Release", "Symbol", "Code"}
    for kind, data in records:
        assert encode(store.decoded(getattr(stored, kind), data)) == json.loads(data)
    written = [json.loads(data) for (data,) in store.rows("SELECT data FROM passages ORDER BY id")]
    assert [encode(passage(store, number)) for number in range(passage_count(store))] == written


def test_every_entry_of_format_1_is_shown_with_all_its_text(store):
    for entry in store.all(stored.Entry):
        [result] = NkiDocs("2.99").show(entry.id, full=True).results
        assert result.origin == "official"
        assert all(section.text in result.text for section in entry.sections)


def test_a_store_of_format_1_still_answers(store, monkeypatch, tmp_path):
    monkeypatch.setenv("NKI_DOCS_MODEL_DIR", str(tmp_path / "no-model"))
    docs = NkiDocs("2.99")
    assert docs.show("tow").results[0].signature.text == "tow(dst, src, *, knots=3)"
    assert "dislikes whole numbers" in docs.show("EVRF013", full=True).results[0].text
    assert docs.show("harbour.rst", section="Ropes").results[0].sources[0].lines == (16, 20)
    assert docs.search("quokka").results[0].text == "A quokka keeps the tiles in order."
    index = faiss.deserialize_index(np.frombuffer(store.blob("vectors"), np.uint8))
    numbers = set(faiss.vector_to_array(index.id_map) // VECTORS_PER_PASSAGE)
    assert numbers == {number for (number,) in store.rows("SELECT id FROM passages")}


def test_a_store_of_another_format_is_named_and_left_out(cli):
    run_script(f"{DUMP}PRAGMA user_version = 999;")
    run = cli("dma_copy", "--sdk", "2.99")
    assert run.status == 0
    assert "it has format 999" in run.err
    assert "nki-docs sync --sdk 2.99" in run.err
