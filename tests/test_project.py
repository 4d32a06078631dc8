"""The release and chip that a project states, or has installed."""

import pytest

from nki_docs import NkiDocs, NkiDocsError

TABLE = '[tool.nki-docs]\nsdk = "2.30"\ntarget = "trn1"\nignore = ["deprecated-alias", "missing-dst"]\n'
KERNEL = "import nki.isa as nisa\n\ndef kernel(a, b):\n    return nisa.nc_matmul(a, b)\n"


@pytest.fixture(autouse=True)
def in_project(tmp_path, monkeypatch):
    (tmp_path / "project/kernels").mkdir(parents=True)
    monkeypatch.chdir(tmp_path / "project/kernels")


def install(prefix, name, lib="lib"):
    (prefix / lib / "python3.10/site-packages" / f"{name}.dist-info").mkdir(parents=True)
    (prefix / "bin").mkdir()
    (prefix / "bin/neuronx-cc").touch()


@pytest.mark.parametrize("saved", [TABLE.encode(), TABLE.replace("\n", "\r\n").encode("utf-8-sig")])
def test_the_project_comes_after_options_and_the_variable_and_before_detection(saved, tmp_path, monkeypatch):
    install(tmp_path / "project/.venv", "nki-0.2.0")
    assert NkiDocs().sdk == "2.28"
    (tmp_path / "project/pyproject.toml").write_bytes(saved)
    (tmp_path / "project/kernels/pyproject.toml").write_text("[tool.ruff]\n")
    assert NkiDocs().sdk == "2.30"
    report = NkiDocs().check_source(KERNEL)
    assert (report.target, report.findings) == ("trn1", ())
    assert NkiDocs(target="trn2").check_source(KERNEL).target == "trn2"
    monkeypatch.setenv("NKI_DOCS_SDK", "2.31")
    assert (NkiDocs().sdk, NkiDocs("2.29").sdk) == ("2.31", "2.29")


def test_the_command_line_honours_it_and_status_says_so(cli, tmp_path):
    project = tmp_path / "project"
    (project / "pyproject.toml").write_text(TABLE)
    (project / "kernels/a.py").write_text(KERNEL)
    assert cli("iota", "--json", cwd=project).json["sdk"] == "2.30"
    assert cli("check", "project/kernels/a.py", "--json", cwd=tmp_path).json["sdk"] == "2.30"
    status = cli("status", "--json", cwd=project).json
    assert (status["target"], status["ignore"]) == ("trn1", ["deprecated-alias", "missing-dst"])
    for key in ("sdk", "target", "ignore"):
        assert status[f"{key}_reason"] == f"from `{key}` in {project / 'pyproject.toml'}"


@pytest.mark.parametrize(
    ("line", "named"),
    [
        ("sdk = 2.30", "`sdk`"),
        ('sdk = "soon"', "`sdk`"),
        ('target = "h100"', "`target`"),
        ('ignore = "deprecated"', "`ignore`"),
        ('ignore = ["depricated"]', "`ignore`"),
        ('version = "2.30"', "`version`"),
        ("sdk = ", "not valid TOML"),
    ],
)
def test_a_bad_value_names_the_file_and_the_key(line, named, tmp_path):
    (tmp_path / "project/pyproject.toml").write_text(f"[tool.nki-docs]\n{line}\n")
    with pytest.raises(NkiDocsError) as raised:
        NkiDocs().check_source(KERNEL)
    assert str(tmp_path / "project/pyproject.toml") in str(raised.value)
    assert named in str(raised.value)


def test_a_table_named_like_the_module_is_not_passed_over(tmp_path):
    (tmp_path / "project/pyproject.toml").write_text('[tool.nki_docs]\nsdk = "2.30"\n')
    with pytest.raises(NkiDocsError, match="with a dash"):
        NkiDocs().check_source(KERNEL)


@pytest.mark.parametrize("lib", ["lib", "lib64"])
@pytest.mark.parametrize("entry", ["neuron/bin", "neuron/bin/", "links"])
def test_the_compiler_on_the_path_is_found(entry, lib, tmp_path, monkeypatch):
    install(tmp_path / "neuron", "neuronx_cc-2.24.5133.0", lib)
    (tmp_path / "links").mkdir()
    (tmp_path / "links/neuronx-cc").symlink_to(tmp_path / "neuron/bin/neuronx-cc")
    monkeypatch.setenv("PATH", f"{tmp_path}/{entry}")
    assert NkiDocs().sdk == "2.29"


def test_a_compiler_older_than_we_know_is_said(tmp_path):
    install(tmp_path / "project/venv", "neuronx_cc-2.14.227.0+2d4f85be")
    answer = NkiDocs().lookup("nc_matmul")
    assert answer.sdk == "2.20"
    assert "neuronx-cc 2.14.227.0" in answer.notices[0]
