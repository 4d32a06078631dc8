"""Notes as people save them."""

import os
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nki_docs import NkiDocsError
from nki_docs.sync import note_files
from nki_docs.sync.note_files import read_notes
from nki_docs.sync.note_passages import note_passages
from nki_docs.sync.notes import note_entry

NOTE = "---\ntitle: Café rules\ntags: [soup, 2024]\n---\nA naïve “guest” pays €5.\n\nHours\n-----\n\nNine to five.\n"


def entry(text, name="my_note.md"):
    return note_entry("team", Path("/notes"), Path("/notes", name), text)


def outline(text):
    return [(item.heading, item.text, item.sources[0].lines) for item in entry(text).sections]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_encodings_and_line_ends(tmp_path, encoding, newline):
    (tmp_path / "note.md").write_text(NOTE, encoding, newline=newline)
    assert read_notes(tmp_path, pytest.fail) == {tmp_path / "note.md": NOTE}


@pytest.mark.parametrize(
    ("data", "text", "line"),
    [
        (NOTE.encode() + b"It\x92s late.\n", NOTE + "It\ufffds late.\n", 11),
        ("Caf\u00e9 rules\n".encode("cp1252"), "Caf\ufffd rules\n", 1),
        (NOTE.encode("utf-16") + b"x", NOTE + "\ufffd", 11),
    ],
)
def test_a_stray_byte_costs_one_character_and_is_pointed_out(tmp_path, data, text, line):
    (tmp_path / "note.md").write_bytes(data)
    notices = []
    assert read_notes(tmp_path, notices.append) == {tmp_path / "note.md": text}
    assert [f"first on line {line};" in notice for notice in notices] == [True]


def test_front_matter_gives_a_title_and_keywords():
    assert (entry(NOTE).title, entry(NOTE).keywords) == ("Café rules", ("my note", "Hours", "soup", "2024"))
    assert outline(NOTE + "\n## Prices\n") == [
        ("", "A naïve “guest” pays €5.", (5, 5)),
        ("Hours", "Nine to five.", (7, 10)),
        ("Prices", "", (12, 12)),
    ]


@pytest.mark.parametrize(
    "text", ["---\n\nJust prose.\n\n---\n\nMore.", "---\ntitle: [broken\n\n---\n\nMore.", "---\nOpen"]
)
def test_what_only_looks_like_front_matter_stays_text(text):
    assert outline(text) == [("", text, (1, text.count("\n") + 1))]


def test_several_top_headings_are_sections_under_the_file_name():
    text = "# One?\nYes.\n# Two?\nNo.\n"
    assert entry(text).title == "my note"
    assert outline(text) == [("One?", "Yes.", (1, 2)), ("Two?", "No.", (3, 4))]


def test_a_note_with_no_text_is_no_entry():
    assert entry("") is entry("---\ntitle: Later\n---\n\n") is None


def test_a_name_that_is_not_utf_8():
    found = entry("Soup.", os.fsdecode(b"caf\xe9.md"))
    assert (found.id, found.sources[0].url) == ("local/team/caf\\xe9.md", "file:///notes/caf%E9.md")


def test_what_is_found_and_what_is_skipped(tmp_path):
    notes = tmp_path / "notes"
    for name in ("z/real.md", ".git/a.md", "._fork.md", "node_modules/b/README.md", "plain.txt", "../shared/c.md"):
        (notes / name).parent.mkdir(parents=True, exist_ok=True)
        (notes / name).write_text("Soup.")
    links = {"again.md": "z/real.md", "z/up": "..", "shared": "../shared", "dead.md": "gone.md", "key.md": "plain.txt"}
    for name, target in links.items():
        (notes / name).symlink_to(target)
    os.mkfifo(notes / "pipe.md")
    (notes / "binary.md").write_bytes(bytes(range(128)))
    (notes / "huge.md").write_bytes(b"x" * (note_files.MAX_FILE_BYTES + 1))
    notices = []
    assert list(read_notes(notes, notices.append)) == [notes / "shared/c.md", notes / "z/real.md"]
    skipped = {Path(notice.partition(": ")[0]).stem for notice in notices}
    assert skipped == {"dead", "key", "pipe", "binary", "huge"}


def test_a_folder_past_the_limit(tmp_path, monkeypatch):
    monkeypatch.setattr(note_files, "MAX_FOLDER_BYTES", 5)
    (tmp_path / "note.md").write_text("Too much.")
    with pytest.raises(NkiDocsError, match="sync a part of it"):
        read_notes(tmp_path, pytest.fail)


@pytest.mark.parametrize(
    ("opening", "row"),
    [("", "Entry {}.\n\n"), ("```\n", "step {}\n"), ("| a |\n|---|\n", "| row {} |\n"), ("", "w{} ")],
)
def test_a_long_note_is_cut_small_and_each_piece_cites_its_lines(opening, row):
    text = "# Log\n\n" + opening + "".join(row.format(number) for number in range(2000))
    passages = list(note_passages(entry(text)))
    assert max(len(item.text) for item in passages) < 1500
    [found] = [item for item in passages if row.format(1234).strip() in item.text]
    first, last = found.sources[0].lines
    assert row.format(1234).strip() in "\n".join(text.split("\n")[first - 1 : last])
    assert last - first < 300
    assert found.text.startswith(opening)


PIECES = [
    "\n",
    "\n\n",
    " ",
    "# ",
    "---",
    "```",
    "| a | b |\n",
    "|-|-|\n",
    "- ",
    "> ",
    "\t",
    "\u2028",
    ":::",
    "x: y",
    "w" * 700,
]


@settings(derandomize=True, database=None, deadline=None, max_examples=100)
@given(st.lists(st.sampled_from(PIECES), max_size=30).map("".join))
def test_any_text_is_cited_where_it_stands(text):
    lines = text.split("\n")
    for item in note_passages(found) if (found := entry(text)) else ():
        first, last = item.sources[0].lines
        assert 1 <= first <= last <= len(lines)
        assert ("w" in item.text) <= ("w" in "".join(lines[first - 1 : last]))
