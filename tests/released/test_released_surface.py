"""A program written against a release keeps working. Each JSON file here is the surface of one, by its commit."""

import json
from pathlib import Path

import pytest
from surface import PARTS

from nki_docs import NkiDocs

RELEASES = {path.stem: json.loads(path.read_text()) for path in Path(__file__).parent.glob("*.json")}


@pytest.mark.parametrize("part", [part for part in PARTS if part != "ids"])
@pytest.mark.parametrize("commit", RELEASES)
def test_nothing_that_was_released_is_gone(commit, part):
    assert set(RELEASES[commit][part]) - set(PARTS[part]()) == set()


@pytest.mark.parametrize("commit", RELEASES)
def test_every_released_id_still_opens_its_page(commit):
    docs = NkiDocs("2.32")
    assert [name for name in RELEASES[commit]["ids"] if name not in (item.id for item in docs.show(name).results)] == []
