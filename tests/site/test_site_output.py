import json
import socket

import pytest

from nki_docs import NkiDocsError
from nki_docs.site.output import publish


def folder(path, files):
    for name, text in files.items():
        (path / name).parent.mkdir(parents=True, exist_ok=True)
        (path / name).write_text(text)
    return path


def contents(path):
    return {item.name: item.read_text() for item in path.rglob("[!.]*") if item.is_file()}


@pytest.mark.parametrize("verb", [["build"], ["serve", "--port", "0"]])
@pytest.mark.parametrize("name", ["notes.txt", ".hidden", ".nki-docs-site.json"])
def test_a_folder_of_the_users_is_refused(cli, tmp_path, verb, name):
    out = folder(tmp_path / "out", {name: "mine"})
    run = cli("site", *verb, "--out", out)
    assert (run.status, len(run.err.splitlines())) == (2, 1) and "did not make" in run.err
    assert [(item.name, item.read_text()) for item in out.iterdir()] == [(name, "mine")]


@pytest.mark.parametrize(
    ("options", "cause"),
    [(["--out", "file"], "not a folder"), (["--out", "file/site"], "not a folder"), (["--url", "nki"], "--url takes")],
)
def test_bad_options(cli, tmp_path, options, cause):
    folder(tmp_path, {"file": ""})
    run = cli("site", "build", *options)
    assert run.status == 2 and cause in run.err


def test_a_port_in_use(cli):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        run = cli("site", "serve", "--port", taken.getsockname()[1])
    assert run.status == 2 and "choose another with --port" in run.err


def test_a_rebuild_touches_only_its_own_files(tmp_path):
    out = tmp_path / "out"
    publish(folder(tmp_path / "first", {"a/old.html": "1", "index.html": "1"}), out, "1")
    folder(out, {"CNAME": "mine", "a/notes": "mine"})
    publish(folder(tmp_path / "second", {"index.html": "2"}), out, "2")
    assert contents(out) == {"CNAME": "mine", "notes": "mine", "index.html": "2"}
    with pytest.raises(NkiDocsError, match="CNAME was not made by"):
        publish(folder(tmp_path / "third", {"CNAME": "3", "index.html": "3"}), out, "3")
    assert contents(out) == {"CNAME": "mine", "notes": "mine", "index.html": "2"}


@pytest.mark.parametrize("name", ["../keep/file", "link/file"])
def test_a_manifest_cannot_reach_outside(tmp_path, name):
    keep = folder(tmp_path / "keep", {"file": "mine"})
    out = folder(tmp_path / "out", {".nki-docs-site.json": json.dumps({"stamp": "", "files": [name]})})
    (out / "link").symlink_to(keep)
    with pytest.raises(NkiDocsError, match="leads outside"):
        publish(folder(tmp_path / "built", {"index.html": ""}), out, "1")
    assert contents(keep) == {"file": "mine"}
