"""A log reads the same however it reached the user."""

import csv
import gzip
import io
import json
import tarfile
import zipfile

import pytest

from nki_docs import NkiDocs, NkiDocsError
from nki_docs.logs.reading import stream

LOG = """\
step 1
2026-Jun-07 08:09:10.0001 5:6 ERROR  TDRV:dmem_alloc  Failed to allocate DEVICE memory (4096 bytes)
2026-Jun-07 08:09:10.0002 5:6  WARN  TDRV:consume  error notifications status=4
Traceback (most recent call last):
  File "/app/k.py", line 9, in kernel
    nisa.dma_copy(dst=tile, src=x)
AssertionError: dma_copy dst partition dimension 256 exceeds maximum 128
KeyError: 'caf\u00e9'
"""
LINES = LOG.splitlines()
EVENTS = [{"logStreamName": "job/1", "timestamp": 1000 + n, "message": line} for n, line in enumerate(LINES)]
TIME = 1767225600000
NEFF = bytes(range(256)) * 20


def explain(data):
    return NkiDocs().explain(io.BytesIO(data.encode() if isinstance(data, str) else data))


def found(data):
    return [(error.message, error.line, error.status, error.frames) for error in explain(data).errors]


def relayed(prefix):
    return "".join(f"{prefix.replace('#', str(n))}{line}\n" for n, line in enumerate(LINES))


def in_columns(row, messages=LINES):
    return "".join(row.format(time=TIME + n, message=message) + "\n" for n, message in enumerate(messages))


def one_a_line(records):
    return "".join(f"{json.dumps(record)}\n" for record in records)


def table(rows, delimiter=","):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows(rows)
    return text.getvalue()


def notebook(*outputs):
    cells = [{"cell_type": "markdown", "source": "NCC_EVRF013"}, {"source": "# [NCC_EVRF001]", "outputs": outputs}]
    return json.dumps({"cells": cells, "nbformat": 4}, indent=1)


def zipped(files, compression=zipfile.ZIP_DEFLATED):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", compression) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def tarred(files):
    data = io.BytesIO()
    with tarfile.open(fileobj=data, mode="w") as archive:
        for name, content in files.items():
            member = tarfile.TarInfo(name)
            member.size = len(content)
            archive.addfile(member, io.BytesIO(content))
    return data.getvalue()


DOCKER = one_a_line({"log": f"{line}\n", "stream": "stderr", "time": "2026-01-01T00:00:00Z"} for line in LINES)
FORMS = {
    "Airflow": relayed("[2026-03-04, 10:00:0# UTC] {subprocess.py:93} INFO - "),
    "logging with a time": relayed("2026-03-04 10:00:0#,123 - runner - INFO - "),
    "logging's default": relayed("INFO:launcher:"),
    "a level in brackets": relayed("10:00:0# [INFO] "),
    "standard error as warnings": relayed("2026-03-04 10:00:0# | WARNING | "),
    "a prefix with no level": relayed("build\tRun tests\thost-# >> "),
    "a relay of a relay": relayed("[2026-03-04, 10:00:00 UTC] {ssh.py:1} INFO - INFO:job:"),
    "a compact export": json.dumps({"events": EVENTS, "nextToken": "f/1"}),
    "an export with no spaces": json.dumps(EVENTS, separators=(",", ":")),
    "an indented export": json.dumps({"events": EVENTS}, indent=4),
    "pairs of field and value": json.dumps([[{"field": "@message", "value": line}] for line in LINES], indent=2),
    "Docker": DOCKER,
    "Docker, exported": json.dumps({"events": [{"message": line} for line in DOCKER.splitlines()]}),
    "records with a level": one_a_line({"level": "info", "msg": line} for line in LINES),
    "a prefix that ends in a tab": relayed("EVENTS\t100#\t"),
    "aws logs get-log-events, as text": in_columns("EVENTS\t{time}\t{message}\t{time}"),
    "the same, with line ends in the messages": in_columns("EVENTS\t{time}\t{message}\n\t{time}"),
    "the same, of one long message": f"EVENTS\t{TIME}\t{LOG}\t{TIME}\n",
    "the same, of Docker's records": in_columns("EVENTS\t{time}\t{message}\t{time}", DOCKER.splitlines()),
    "aws logs filter-log-events, as text": in_columns("EVENTS\t37{time}{time}\t{time}\tjob/algo-1\t{message}\t{time}"),
    "a query for times and messages, as text": in_columns("{time}\t{message}\n"),
    "aws logs get-query-results, as text": in_columns(
        "RESULTS\t@timestamp\t2026-01-01 00:00:00.000\nRESULTS\t@message\t{message}\nRESULTS\t@ptr\tCm{time}"
    ),
    "aws logs tail": relayed("2026-01-01T00:00:0#.123000+00:00 job/algo-1-1767225600 "),
    "a notebook": notebook(
        {"output_type": "stream", "text": LOG.splitlines(keepends=True)[:3]},
        {"output_type": "display_data", "data": {"image/png": "NRT_TIMEOUT"}},
        {"output_type": "error", "traceback": LINES[3:]},
    ),
    "a stored zip": zipped({"job.log": LOG}, zipfile.ZIP_STORED),
    "a gzip in a zip": zipped({"job.log.gz": gzip.compress(LOG.encode("utf-16"))}),
    "a tar.gz with a NEFF": gzip.compress(tarred({"a.bin": NEFF, "model.neff": NEFF, "stderr": LOG.encode()})),
}


@pytest.mark.parametrize("form", FORMS)
def test_every_envelope_reads_like_the_plain_log(form):
    assert [row[1] for row in found(LOG)] == [2, 7, 8]
    assert found(FORMS[form]) == found(LOG)


@pytest.mark.parametrize(
    "data",
    [
        table([("timestamp", "message"), *enumerate(LINES)]),
        table([("@message", "@logStream"), *((f"{line}\t", "job,1") for line in LINES)], ";").encode("utf-8-sig"),
        table([("timestamp", "message"), (1, LOG)], "\t").encode("utf-16"),
    ],
    ids=["a row a line", "from a spreadsheet", "one message of many lines"],
)
def test_a_csv_export_reads_like_the_plain_log_under_its_header(data):
    assert found(data) == found("header\n" + LOG)


def test_a_query_for_the_messages_alone_keeps_the_failing_line():
    assert found("\t".join(LINES) + "\n") == [(message, 1, *rest) for message, _, *rest in found(LOG)]


@pytest.mark.parametrize(
    "data", [LOG.replace("\n", "\n\n"), table([("message", "time"), *((f"{line}\n", 1) for line in LINES)])]
)
def test_a_double_spaced_traceback_keeps_its_frames(data):
    assert [(row[0], row[3]) for row in found(data)] == [(row[0], row[3]) for row in found(LOG)]


@pytest.mark.parametrize("form", ["indented", "one a line", "csv"])
def test_a_level_stays_with_its_message_across_chunks(monkeypatch, form):
    monkeypatch.setattr(stream, "CHUNK", 20_000)
    warning = {"message": '[NCC_EVRF035] a "dot"\tis cast', "level": "warning"}
    records = [warning, {"message": "[NCC_EVRF007] x\ny", "level": "error"}] * 2000
    forms = {
        "indented": json.dumps(records, indent=2),
        "one a line": one_a_line(records[:999]) + "plain\n" + one_a_line(records[999:]),
        "csv": table([("message", "level"), *(record.values() for record in records)]),
    }
    diagnosis = explain(forms[form] + "\n[NCC_EVRF013] TopK\n")
    assert [(error.code, error.count) for error in diagnosis.errors] == [("NCC_EVRF007", 2000), ("NCC_EVRF013", 1)]
    assert form == "indented" or diagnosis.errors[1].line == forms[form].count("\n") + 2


def test_a_csv_exports_levels_count_and_odd_rows_are_kept():
    rows = [("level", "message"), ("warning", "[NCC_EVRF035] cast\n"), ("info", "x " * 70_000), ("[NCC_EVRF013] TopK",)]
    assert [(error.code, error.line) for error in explain(table(rows)).errors] == [("NCC_EVRF013", 5)]


def test_a_programs_own_info_lines_stay_harmless():
    log = "".join(f"2026-03-04 10:00:0{n} - app - INFO - retrying after NRT_TIMEOUT\n" for n in range(7))
    assert found(log + "2026-03-04 10:00:08 - app - WARNING - ValueError: a sample was skipped\n") == []


def test_an_error_that_a_warning_quotes_is_no_failure():
    log = (
        "k.py:3: UserWarning: no image extension: ImportError: libjpeg.so.9\n"
        "k.py:8: RuntimeWarning: using the CPU after RuntimeError: NRT_RESOURCE\n"
        "2026-01-01 10:00:00 WARNING retrying after RuntimeError: NRT_TIMEOUT\n"
    )
    assert found(log) == []
    [error] = explain(log + "RuntimeError: it printed warning: slow, then error: [NCC_EVRF013] TopK\n").errors
    assert (error.code, error.line) == ("NCC_EVRF013", 4)


def test_a_records_level_and_traceback_count():
    records = [
        {"level": "warning", "message": "[NCC_EVRF035] a dot is cast"},
        {"level": "info", "message": "step 2", "exc_info": "Traceback:\n  x\nValueError: odd batch"},
    ]
    [error] = explain(one_a_line(records) + "done\n").errors
    assert (error.message, error.line) == ("ValueError: odd batch", 2)


def test_plain_text_among_records_is_read_too():
    log = '{"message": "step 1"}\nnrt_execute status=5\n{"message": "step 2"} [NCC_EVRF013] TopK\n'
    assert [(error.code, error.line) for error in explain(log).errors] == [("NRT_TIMEOUT", 2), ("NCC_EVRF013", 3)]


def test_an_export_larger_than_a_chunk_loses_nothing(monkeypatch):
    monkeypatch.setattr(stream, "CHUNK", 20_000)
    events = [{"timestamp": n, "message": f"[NCC_EVRF007] {n} instructions"} for n in range(3000)]
    diagnosis = explain(json.dumps({"events": events}))
    assert [(error.message, error.count) for error in diagnosis.errors] == [("[NCC_EVRF007] 0 instructions", 3000)]
    assert "line numbers count its messages" in diagnosis.notices[0]


@pytest.mark.parametrize(
    "path", [r"C:\new\tile.npy", r"C:\\new\\tile.npy", r"D:\My runs\new\t", r".\new\tile", r"runs\new\tile.npy"]
)
def test_a_windows_path_is_not_unescaped(path):
    assert explain(f"FileNotFoundError: no file '{path}'").errors[0].message == f"FileNotFoundError: no file '{path}'"


def test_an_escaped_line_break_after_a_windows_path_still_breaks():
    [error] = explain(r"OSError('cannot use C:\\new\\tile.npy\n[NCC_EVRF013] TopK')").errors[:1]
    assert (error.code, error.message) == ("NCC_EVRF013", "[NCC_EVRF013] TopK')")


def test_a_long_run_of_backslashes_is_read():
    assert [error.code for error in explain("\\" * 2_000_000 + " \n[NCC_EVRF013] TopK\n").errors] == ["NCC_EVRF013"]


def test_an_archive_names_its_members_and_what_it_skipped():
    diagnosis = explain(zipped({"k.py": "# [NCC_EVRF013]", "b/model": NEFF, "b/log": "ok\n[NCC_EVRF001] no\n"}))
    assert [(error.code, error.path, error.line) for error in diagnosis.errors] == [("NCC_EVRF001", "b/log", 2)]
    assert set(diagnosis.notices) == {"Skipped b/model (binary data)", "Skipped k.py (code or data)"}


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (zipped({"model": NEFF}), "no log in it; skipped model"),
        (zipped({"a.log": LOG})[:-30], "damaged"),
        (b"\x28\xb5\x2f\xfd\x04\x58\x11\x00\x00hello", "packed with zstd: unpack it first"),
        (notebook()[:-9], "a notebook that is damaged"),
    ],
)
def test_an_archive_with_nothing_to_read_is_not_clean(data, cause):
    with pytest.raises(NkiDocsError, match=cause):
        explain(data)


def test_a_cut_tar_gives_what_it_has():
    diagnosis = explain(tarred({"a.log": LOG.encode(), "b.log": b"step\n" * 9000})[:5000])
    assert (len(diagnosis.errors), "cut short" in diagnosis.notices[0]) == (3, True)


def test_a_known_warning_in_a_log_is_a_notice():
    warning = "k.py:3: FutureWarning: NKI kernels without an explicit LNC setting currently default to LNC=1.\n"
    diagnosis = explain(warning + "step\n" * 9)
    assert (diagnosis.errors, "failures/lnc-default" in diagnosis.notices[0]) == ((), True)


@pytest.mark.parametrize(
    ("line", "count"),
    [
        ("  error: 0.0", 0),
        ("[PASS] error: 1.2e-07 (tolerance 1e-3)", 0),
        ("Error: 5", 1),
        ("error: 2.5 is no index", 1),
    ],
)
def test_a_measured_error_is_no_failure(line, count):
    assert len(found("step\n" * 6 + line + "\n")) == count


@pytest.mark.parametrize("packed", [zipped, tarred])
def test_hidden_folders_of_an_archive_are_skipped(packed):
    stale = b"[NCC_EVRF007] x\n"
    files = {".git/logs/HEAD": stale, ".git/MSG": stale, "job/.venv/a": stale, "../job/.out": b"[NCC_EVRF013] TopK\n"}
    diagnosis = explain(packed(files))
    assert [error.code for error in diagnosis.errors] == ["NCC_EVRF013"]
    assert diagnosis.notices == ("Skipped .git, job/.venv (hidden folder)",)


def test_a_repeated_line_is_not_taken_for_a_wrapped_one():
    message = "[NCC_EVRF013] TopK does not support int32"
    [error] = explain("".join(f"attempt {n}\n[rank{n}]: {message}\n" for n in range(4))).errors
    assert (error.message, error.count) == (message, 4)
