"""`sync --folder`, on the notes under `notes/`, which we wrote."""

import os
import shutil
from pathlib import Path

import pytest

from nki_docs import NkiDocs
from nki_docs.catalog.catalog import bundled_catalog
from nki_docs.folders import local_store
from nki_docs.search.model import ModelUnavailable, ensure, model_of
from nki_docs.sync.storage import local_cache, local_folder

ATTENTION = "local/team/kernels/attention.md"


@pytest.fixture
def notes(tmp_path, monkeypatch):
    """Without the model, which few of these tests need."""
    monkeypatch.setenv("NKI_DOCS_MODEL_DIR", str(tmp_path / "no-model"))
    return shutil.copytree(Path(__file__).with_name("notes"), tmp_path / "team")


@pytest.fixture
def model(notes, monkeypatch):
    monkeypatch.delenv("NKI_DOCS_MODEL_DIR")
    try:
        ensure(model_of(bundled_catalog().bundled))
    except ModelUnavailable as error:
        pytest.skip(str(error))


def failure(run):
    assert (run.status, run.out) == (2, "")
    return run.err.splitlines()[-1]


def test_a_note_is_marked_local_and_cites_its_file_and_lines(cli, notes):
    assert cli("sync", "--folder", "team").out == f"Synced {notes} as team: 5 entries, keywords only.\n"
    file = notes / "kernels/attention.md"
    first = cli("HERON_MASK_FLOOR", "--json").json["results"][0]
    assert (first["id"], first["origin"]) == (ATTENTION, "local")
    assert first["sources"][0] == {"path": str(file), "lines": [9, 16], "commit": None, "url": file.as_uri()}
    text = cli("HERON_MASK_FLOOR", "--sdk", "2.26").out
    assert f"*`{ATTENTION}`, local*" in text
    assert f"Source: `{file}:9-16`" in text
    shown = cli("show", ATTENTION).out
    assert shown.startswith("# Our attention kernel (local)\n")
    assert "# not a heading\nexport" in shown
    assert "CC BY-SA" not in shown
    for name in (ATTENTION, "kernels/attention.md", "Attention.md"):
        [result] = NkiDocs().show(name, section="384", full=True).results
        assert (result.id, result.sources[0].lines) == (ATTENTION, (5, 7))


def test_a_note_neither_shadows_a_page_nor_takes_its_facts(cli, notes):
    before = [NkiDocs().lookup(name) for name in ("nc_matmul", "NCC_EVRF013", "trn2")]
    for name in ("nki.isa.nc_matmul", "nc_matmul", "NCC_EVRF013", "trn2"):
        (notes / f"{name}.md").write_text(f"---\nid: {name}\naliases: [{name}]\n---\n# {name}\n\nAsk the wombat.\n")
    cli("sync", "--folder", notes, "--name", "nki.isa")
    assert [NkiDocs().lookup(name) for name in ("nc_matmul", "NCC_EVRF013", "trn2")] == before
    results = [*NkiDocs().search("wombat").results, *NkiDocs().show("nki.isa.nc_matmul.md").results]
    assert [(item.origin, item.signature, item.text) for item in results] == [("local", None, "Ask the wombat.")] * 5


ANSWERED = {
    "how do I book a trn2 instance": "runbooks/reserving-machines.md",
    "why is our attention key tile 384 wide": "kernels/attention.md",
    "attention gives NaN with padded batches": "kernels/attention.md",
    "what does a kernel pull request need before merge": "kernels/review.md",
    "on which night is our compile cache emptied": "compile-cache.md",
}
OURS = ["maximum size of a matmul tile", "how big is SBUF", "what is the partition dimension limit", "transpose a tile"]


@pytest.mark.parametrize("kept", ["*", "compile-cache.md", "lunch.md"])
@pytest.mark.parametrize("semantic", [True, False])
def test_a_note_ranks_first_only_when_it_answers(cli, notes, request, kept, semantic):
    if semantic:
        request.getfixturevalue("model")
    before = [NkiDocs().search(question, limit=3) for question in OURS]
    for path in list(notes.rglob("*.md")):
        if not path.match(kept):
            path.unlink()
    cli("sync", "--folder", notes)
    for question, name in ANSWERED.items():
        if (notes / name).exists():
            answer = NkiDocs().lookup(question)
            assert (answer.status, answer.results[0].id) == ("found", f"local/team/{name}"), question
    assert [NkiDocs().search(question, limit=3) for question in OURS] == before
    assert NkiDocs().search("how do I book a cheap flight to Rome").status == "weak"


def test_syncing_again_embeds_only_what_changed(cli, notes, model):
    def counts():
        reply = cli("sync", "--folder", notes, "--json").json
        return reply["embedded"], reply["reused"]

    total, _ = counts()
    assert counts() == (0, total)
    (notes / "lunch.md").write_text((notes / "lunch.md").read_text().replace("Mondays", "Fridays"))
    assert counts() == (2, total - 2)  # the passage, and the sentence
    (notes / "lunch.md").unlink()
    assert counts()[0] == 0
    assert not NkiDocs().show("lunch.md").results


def test_an_error_is_not_explained_from_notes(cli, notes):
    (notes / "quokka.md").write_text("The quokka keeps the tiles in order.\n")
    cli("sync", "--folder", notes)
    assert NkiDocs().explain("RuntimeError: the quokka keeps tiles in order").errors[0].results == ()


def test_status_names_and_remove(cli, notes, tmp_path):
    other = shutil.copytree(notes, tmp_path / "elsewhere/team")
    cli("sync", "--folder", notes)
    assert f"the name team is taken by {notes}" in failure(cli("sync", "--folder", other))
    cli("sync", "--folder", other, "--name", "Ops")
    assert cli("sync", "--folder", other, "--json").json["name"] == "ops"
    assert cli("sync", "--name", "ops", "--json").json["folder"] == str(other)
    listed = cli("status", "--json").json["folders"]
    assert [(row["name"], row["folder"], row["entries"]) for row in listed] == [
        ("ops", str(other), 5),
        ("team", str(notes), 5),
    ]
    shutil.rmtree(other)
    status = cli("status")
    assert f"Folder team: `{notes}` as of " in status.out
    assert f"{other} is gone" in status.err
    assert cli("sync", "--remove", "--folder", other).out == "Removed the index of ops.\n"
    assert cli("sync", "--remove", "--name", "ops").out == "ops is not synced.\n"
    assert cli("sync", "--remove", "--sdk", "2.30", "--json").json["removed_folders"] == []
    bare = cli("sync", "--remove")
    assert (bare.out, "sync --remove --name NAME" in bare.err) == ("No official text is synced.\n", True)
    assert NkiDocs().show("lunch.md").results
    assert cli("sync", "--remove", "--name", "Team", "--json").json["removed_folders"] == ["team"]
    local_cache("interrupted").touch()
    cli("sync", "--remove", "--name", "interrupted")
    assert {path.name for path in local_folder().iterdir()} <= {"lock"}
    assert (notes / "lunch.md").exists()


def test_bad_input_gets_a_clear_error_and_the_index_stays(cli, notes, tmp_path):
    cli("sync", "--folder", notes)
    before = local_store("team").read_bytes()
    (tmp_path / "blank").mkdir()
    (tmp_path / "blank/empty.md").write_text("\n")
    (tmp_path / "loop").symlink_to("loop")
    for arguments, words in [
        (["--folder", "blank", "--name", "team"], "has no Markdown to index"),
        (["--folder", "missing", "--name", "team"], "No such file or directory"),
        (["--folder", "team/lunch.md", "--name", "team"], "Not a directory"),
        (["--folder", "loop", "--name", "team"], "cannot read the folder"),
        (["--folder", ""], "this one is empty"),
        (["--folder", "team", "--name", "../team"], "--name takes"),
        (["--folder", "team", "--sdk", "2.30"], "take no --sdk"),
        (["--name", "nobody"], "no folder is known by the name nobody"),
    ]:
        assert words in failure(cli("sync", *arguments))
    assert local_store("team").read_bytes() == before


@pytest.mark.skipif(os.geteuid() == 0, reason="root reads everything")
def test_what_may_not_be_read(cli, notes):
    (notes / "kernels").chmod(0)
    reply = cli("sync", "--folder", notes, "--json").json
    assert (reply["entries"], reply["notices"][0]) == (3, f"skipped {notes}/kernels: Permission denied")
    notes.chmod(0)
    assert "Permission denied" in failure(cli("sync", "--folder", notes))
    assert NkiDocs().show("lunch.md").results
    for folder in (notes, notes / "kernels"):
        folder.chmod(0o755)


def test_a_damaged_index_is_named_and_can_be_removed(cli, notes):
    cli("sync", "--folder", notes)
    local_store("team").write_text("damaged" * 100)
    assert "nki-docs sync --folder PATH --name team" in NkiDocs().search("transpose a tile").notices[0]
    assert cli("status", "--json").json["folders"] == [{"name": "team", "state": "damaged"}]
    assert cli("sync", "--remove", "--name", "team").out == "Removed the index of team.\n"


def test_odd_names_open_by_their_ids(cli, notes):
    names = ["with space #1 100%.md", "tick`s [x].MD", "заметки.markdown", "two\nlines.md", "-dash.md"]
    for name in names:
        (notes / name).write_text("Ask the wombat.\n")
    cli("sync", "--folder", notes)
    results = NkiDocs().search("wombat", limit=9).results
    assert {item.sources[0].url for item in results} == {(notes / name).as_uri() for name in names}
    for item in results:
        assert [found.id for found in NkiDocs().show(item.id).results] == [item.id]
    assert "`` local/team/tick`s [x].MD ``" in cli("search", "wombat").out
