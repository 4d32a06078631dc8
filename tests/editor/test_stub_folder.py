"""`type-stubs` replaces only the files that it wrote."""

import pytest

from nki_docs import NkiDocsError
from nki_docs.editor.stubs.folder import write_stubs

OLD = {"nki/__init__.pyi": "a: int\n", "nkilib/core/gone.pyi": "b: int\n", "nki/gone.pyi": "c: int\n"}
NEW = {"nki/__init__.pyi": "a: str\n", "nki/new.pyi": "d: int\n"}


def contents(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_the_command_follows_the_project_and_switches_release(cli, tmp_path):
    (tmp_path / "pyproject.toml").write_text('[tool.nki-docs]\nsdk = "2.26"\n')
    assert "SDK 2.26" in cli("type-stubs").out
    assert [path.name for path in (tmp_path / "typings").iterdir()] == ["neuronxcc"]
    assert cli("type-stubs", "--sdk", "2.27").status == 0
    assert sorted(path.name for path in (tmp_path / "typings").iterdir()) == ["nki", "nkilib"]
    refused = cli("type-stubs", "--out", "pyproject.toml/stubs")
    assert (refused.status, "pyproject.toml is not a folder" in refused.err) == (2, True)


def test_switching_leaves_what_is_not_ours(tmp_path):
    write_stubs(tmp_path, OLD)
    for name in ("torch.pyi", "nki/mine.pyi", "nki/notes.txt"):
        (tmp_path / name).write_text("mine")
    with (tmp_path / "nki/gone.pyi").open("a") as file:
        file.write("edited: int\n")
    written = write_stubs(tmp_path, NEW)
    assert (written.removed, [path.name for path in written.left]) == (1, ["gone.pyi", "mine.pyi"])
    assert contents(tmp_path).keys() == {*NEW, "torch.pyi", "nki/mine.pyi", "nki/notes.txt", "nki/gone.pyi"}
    assert not (tmp_path / "nkilib").exists()


def test_files_are_still_ours_with_other_line_endings(tmp_path):
    write_stubs(tmp_path, OLD)
    for name, data in contents(tmp_path).items():
        (tmp_path / name).write_bytes(data.replace(b"\n", b"\r\n"))
    assert write_stubs(tmp_path, NEW) == (2, 2, ())


@pytest.mark.parametrize("name", ["nki/__init__.pyi", "nki/new.pyi", "nki/new.py"])
def test_a_file_in_the_way_stops_everything(tmp_path, name):
    write_stubs(tmp_path, OLD)
    with (tmp_path / name).open("ab") as file:
        file.write(b"mine \xff\n")
    before = contents(tmp_path)
    with pytest.raises(NkiDocsError, match=name):
        write_stubs(tmp_path, NEW)
    assert contents(tmp_path) == before


def test_nothing_is_written_through_a_link_inside_the_folder(tmp_path):
    for name in ("out", "elsewhere"):
        (tmp_path / name).mkdir()
    (tmp_path / "out/nki").symlink_to(tmp_path / "elsewhere")
    with pytest.raises(NkiDocsError, match="link"):
        write_stubs(tmp_path / "out", NEW)
    assert contents(tmp_path / "elsewhere") == {}
    assert write_stubs(tmp_path / "out/nki", NEW).files == 2
