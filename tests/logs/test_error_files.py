"""What only the command line does: folders, several files, and the user's own line."""

from nki_docs import NkiDocs

KERNEL = """\
import nki
import nki.isa as nisa

@nki.jit
def kernel(a, b):
    return nisa.nc_matmul(a, b)
"""
TRACEBACK = """\
Traceback (most recent call last):
  File "/home/job/src/k.py", line 6, in kernel
    return nisa.nc_matmul(a, b)
TypeError: nc_matmul() missing 1 required positional argument: 'moving'
"""


def test_a_folder_is_read_by_content(cli, tmp_path):
    names = ["BUILD.LOG", "job.e4412", "stderr", "train.log.1"]
    for number, name in enumerate(names):
        (tmp_path / name).write_text(f"[NCC_EVRF04{number}] no\n")
    (tmp_path / "graph").write_bytes(bytes(range(256)) * 9)
    (tmp_path / "k.py").write_text("# avoids [NCC_EVRF013]\n")
    (tmp_path / "cut.zip").write_bytes(b"PK\x03\x04")
    (tmp_path / "pid").write_text("4\n")
    reply = cli("error", "--json", ".").json
    assert [error["path"] for error in reply["errors"]] == [f"./{name}" for name in names]
    assert sorted(reply["notices"]) == [
        "Skipped ./cut.zip (damaged or encrypted)",
        "Skipped ./graph (binary data)",
        "Skipped ./k.py (code or data)",
    ]


def test_ranks_fold_across_files_in_the_order_given(cli, tmp_path):
    for rank in range(64):
        text = "[NCC_EVRF013] TopK\n" if rank == 63 else f"step\nnrt_execute status=5 on rank {rank}\n"
        (tmp_path / f"rank{rank:02}.log").write_text(text)
    errors = cli("error", "--json", ".").json["errors"]
    assert [(error["code"], error["count"]) for error in errors] == [("NRT_TIMEOUT", 63), ("NCC_EVRF013", 1)]
    errors = cli("error", "--json", "rank63.log", "rank07.log").json["errors"]
    assert [(error["path"], error["line"]) for error in errors] == [("rank63.log", 1), ("rank07.log", 2)]


def test_a_missing_file_among_real_ones_is_named(cli, tmp_path):
    (tmp_path / "good.log").write_text("[NCC_EVRF013] TopK\n")
    for missing in ("missing.log.1", "stderr"):
        run = cli("error", "good.log", missing)
        assert (run.status, run.out, missing in run.err) == (2, "", True)


def test_words_that_name_a_file_are_still_a_message(cli, tmp_path):
    (tmp_path / "out").mkdir()
    assert "errors/out-of-memory" in [
        item["id"] for item in cli("error", "--json", "out", "of", "memory").json["errors"][0]["results"]
    ]


def test_the_users_line_is_shown_with_its_finding(cli, tmp_path):
    (tmp_path / "src").mkdir()
    (tmp_path / "src/k.py").write_text(KERNEL)
    [error] = cli("error", "--json", "-", stdin=TRACEBACK).json["errors"]
    assert error["kernel_line"] == {"path": "src/k.py", "line": 6, "text": "return nisa.nc_matmul(a, b)"}
    assert [finding["rule"] for finding in error["findings"]] == ["missing-dst"]
    out = cli("error", "-", stdin=TRACEBACK).out
    assert "At `src/k.py:6`" in out
    assert "error `missing-dst`" in out


def test_a_file_that_differs_from_the_log_is_not_shown(cli, tmp_path):
    (tmp_path / "k.py").write_text(KERNEL.replace("nc_matmul(a, b)", "iota(a, b)"))
    [error] = cli("error", "--json", "-", stdin=TRACEBACK).json["errors"]
    assert (error["kernel_line"], error["findings"]) == (None, [])


def test_the_library_opens_no_path(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "k.py").write_text(KERNEL)
    (tmp_path / "train.log").write_text(TRACEBACK)
    [error] = NkiDocs().explain(TRACEBACK).errors
    assert (error.frames[0].line, error.kernel_line) == (6, None)
    by_name = NkiDocs().explain("train.log")
    assert (by_name.errors, "read as text" in by_name.notices[0]) == ((), True)


def test_what_is_no_log_does_not_pass_for_a_clean_one(cli, tmp_path):
    (tmp_path / "k.py").write_text(KERNEL)
    assert "use `nki-docs check`" in cli("error", "--json", "k.py").json["notices"][0]
    assert cli("error", "--json", "stderr").json["notices"] == ["No file is named stderr, so it was read as a message"]
