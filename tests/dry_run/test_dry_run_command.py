"""The installed command and the Python method, with their child process."""

import os
import subprocess
import time
from pathlib import Path

import ml_dtypes
import numpy as np
import pytest
from in_process import dry_run

from nki_docs import NkiDocs, NkiDocsError

KERNEL = """\
import os, nki, nki.language as nl, numpy as np

@nki.jit
def scale(x, by=2.0):
    print("tracing")
    os.write(1, b"below Python\\n")
    assert by, "by must not be zero"
    out = nl.ndarray(x.shape, x.dtype, nl.shared_hbm)
    nl.store(out, nl.multiply(nl.load(x), by))
    return out

def reference(x, by):
    return x * by

def wrong(x):
    return x

if __name__ == "__main__":
    ones = np.ones((4, 4), np.float32)
    assert nki.simulate(scale)(ones).sum() == scale[2](ones, by=2.0).sum() == 32
"""
ENDLESS = """\
import os, subprocess, sys

def spin():
    helper = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(600)"])
    with open("pids.part", "w") as file:
        print(os.getpid(), helper.pid, file=file)
    os.rename("pids.part", "pids")
    while True:
        print("x" * 100)
"""
X = "x=bfloat16[8,16]"


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    (tmp_path / "k.py").write_text(KERNEL)
    (tmp_path / "k.ipynb").write_text('{"cells": [], "metadata": null}')
    (tmp_path / "wide.py").write_text(KERNEL, "utf-16")
    (tmp_path / "endless.py").write_text(ENDLESS)
    monkeypatch.chdir(tmp_path)


def test_the_json_has_the_documented_fields_and_the_prints_stay_out_of_it(cli, root):
    done = cli("dry-run", "k.py::scale", X, "by=0.5", "--reference", "k.py", "--json")
    report = done.json
    assert (done.status, report["status"], report["target"], report["printed"]) == (
        0,
        "passed",
        "trn2",
        "tracing\nbelow Python\n",
    )
    (launch,) = report["launches"]
    assert launch["outputs"] == [{"shape": [8, 16], "dtype": "bfloat16"}]
    assert launch["memory"]["sbuf"]["tiles"][0]["path"] == "k.py"
    documented = (root / "docs/json.md").read_text()
    for fields in (report, launch, launch["comparison"], launch["cost"], launch["cost"]["lines"][0]):
        assert all(f'"{field}":' in documented for field in fields)
    assert not Path("__pycache__").exists()


def test_a_mismatch_exits_with_1(cli):
    done = cli("dry-run", "k.py::scale", X, "--reference", "k.py::wrong")
    assert (done.status, done.err) == (1, "tracing\nbelow Python\n")
    assert "Output 0: " in done.out
    assert "Dry run failed" in done.out


def test_a_script_reports_each_launch(cli):
    assert [launch["lnc"] for launch in cli("dry-run", "k.py", "--json").json["launches"]] == [1, 2]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["missing.py::scale"], "missing.py: no such file"),
        (["k.py::scale", "x"], "is not NAME=VALUE"),
        (["k.py::scale", X, X], "given twice"),
        (["k.py", X], "go with one kernel"),
        (["k.py::scale", X, "--sdk", "2.28"], "check --fix --unsafe-fixes"),
        (["k.py:scale", X], "write k.py::scale"),
        (["k.ipynb::scale", X], "k.ipynb is a notebook"),
        (["k.py::scale", X, "--reference", "wide.py"], "wide.py is binary or UTF-16"),
        (["k.py::scale", X, "--lnc", "3"], "--lnc is 1 or 2"),
        (["k.py::scale", X, "--timeout", "nan"], "--timeout must be"),
        (["k.py::scale", "x=float32[100000,100000]"], "raise --max-memory"),
        (["k.py::scale", "x=flaot32[8,8]"], "NKI has no type 'flaot32'"),
    ],
)
def test_bad_usage_gets_one_line(cli, words, cause):
    done = cli("dry-run", *words)
    assert (done.status, done.out, done.err.count("\n")) == (2, "", 1)
    assert cause in done.err


@pytest.mark.parametrize(
    ("kernel", "arguments", "options", "cause"),
    [
        ("scal", {}, {}, "has no kernel `scal`; it has scale"),
        ("scale", {}, {}, r"scale\(x, by=\.\.\.\): missing a required argument: 'x'"),
        ("scale", {"y": "1"}, {}, "unexpected keyword argument 'y'"),
        ("scale", {"x": "float32[8,0]"}, {}, "a shape is whole numbers above 0"),
        ("scale", {"x": "float32[8,8]:3..1"}, {}, "is empty"),
        ("scale", {"x": "uint8[8,8]:0..999"}, {}, "cannot hold the range"),
        ("scale", {"x": "float32[8,8"}, {}, "is not a value"),
        ("scale", {"x": "same"}, {}, "quote a string"),
        ("scale", {"x": "@nothing.npy"}, {}, "cannot read nothing.npy"),
        ("scale", {"x": "@k.py"}, {}, "not an array"),
        ("scale", {"x": "float32[8,8]"}, {"lnc": 2, "target": "trn1"}, "has no LNC 2"),
        ("scale", {"x": "float32[8,8]"}, {"expected": (1, 2)}, "the kernel has 1 outputs and the reference 2"),
    ],
)
def test_bad_input_names_its_cause(kernel, arguments, options, cause):
    from nki_docs.kernels.dry_run.request import Typed

    with pytest.raises(NkiDocsError, match=cause):
        dry_run("k.py", kernel, (), {name: Typed(text) for name, text in arguments.items()}, **options)


def test_an_exception_shows_the_users_frames_alone(command):
    done = subprocess.run([command, "dry-run", "k.py::scale", X, "by=0"], capture_output=True, text=True)
    assert (done.returncode, done.stderr.count("  File ")) == (2, 1)
    assert done.stderr.startswith("tracing\n")
    assert done.stderr.endswith("\nnki-docs: k.py:7: AssertionError: by must not be zero\n")


def test_saved_arrays_ranges_and_expressions(cli):
    np.save("w.npy", np.full((2, 2), 1.5, ml_dtypes.bfloat16))
    Path("show.py").write_text(
        "import enum, nki.language as nl\nMode = enum.Enum('Mode', 'a b')\n"
        "def kernel(w, pair, mode, act, text):\n"
        "    print(w, pair, mode, act, text)\n"
        "    nl.device_print('w', w)\n    nl.device_print('ids', pair[1])\n"
    )
    words = ["w=@w.npy", "pair=[float16[2,3], int8[2]:-7..-6]", "mode=Mode.b", "act=nl.gelu", "text='int8[2]'"]
    printed = cli("dry-run", "show.py::kernel", *words, "--json").json["printed"]
    assert "[float16[2, 3] in shared_hbm, int8[2] in shared_hbm] Mode.b nl.gelu int8[2]\n" in printed
    assert "w [[1.5 1.5]" in printed
    assert "ids [-7 -7]" in printed


def test_a_file_in_a_package_imports_its_neighbours_and_needs_no_framework(cli):
    folder = Path("project/nki")
    folder.mkdir(parents=True)
    Path("project/__init__.py").write_text("import jax_neuronx\nraise RuntimeError('no device')\n")
    Path("project/sizes.py").write_text("BY = 3.0\n")
    (folder / "__init__.py").write_text("")
    (folder / "k.py").write_text(
        "from ..sizes import BY\nimport not_installed_anywhere as host\nfrom torch_neuronx import Module\n"
        "class Model(Module):\n    pass\n" + KERNEL.replace("by=2.0)", "by: host.Number | None = BY)", 1)
    )
    assert cli("dry-run", "project/nki/k.py::scale", X, "--reference", "project/nki/k.py").status == 0


def is_running(pid):
    stat = Path(f"/proc/{pid}/stat")
    try:
        return stat.read_text().rpartition(") ")[2][0] != "Z"
    except OSError:
        return False


def assert_all_end(pids):
    deadline = time.monotonic() + 30
    while any(map(is_running, pids)) and time.monotonic() < deadline:
        time.sleep(0.05)
    assert not any(map(is_running, pids))


needs_proc = pytest.mark.skipif(not os.path.exists("/proc/self/stat"), reason="looks for processes in /proc")


@needs_proc
def test_an_endless_loop_is_refused_and_leaves_no_process(cli):
    done = cli("dry-run", "endless.py::spin", "--timeout", "4")
    assert (done.status, done.out) == (2, "")
    assert "still running after 4 s" in done.err
    assert done.err.startswith("nki-docs: endless.py:")
    assert_all_end(Path("pids").read_text().split())


@needs_proc
def test_killing_the_command_ends_the_run_too(command, tmp_path):
    with subprocess.Popen(
        [command, "dry-run", "endless.py::spin"], env={**os.environ, "TMPDIR": str(tmp_path)}
    ) as parent:
        while not Path("pids").exists() and parent.poll() is None:
            time.sleep(0.05)
        parent.kill()
    assert_all_end(Path("pids").read_text().split())


def test_a_kernel_that_ends_its_process_is_reported(cli):
    Path("exits.py").write_text("import os\ndef kernel():\n    os._exit(7)\n")
    assert "ended with status 7" in cli("dry-run", "exits.py::kernel").err


def test_python_takes_arrays_and_returns_them():
    x = np.arange(12, dtype=np.float32).reshape(4, 3).T
    run = NkiDocs(target="trn1").dry_run("k.py::scale", {"x": x, "by": 3.0}, reference=lambda x, by: by * x)
    assert (run.status, run.target, run.launches[0].comparison.max_error) == ("passed", "trn1", 0)
    np.testing.assert_array_equal(run.outputs[0], 3 * x, strict=True)
    with pytest.raises(NkiDocsError, match="NKI has no type float64"):
        NkiDocs().dry_run("k.py::scale", [np.ones((2, 2))])


def test_a_script_sees_what_a_kernel_wrote_to_its_input():
    Path("update.py").write_text(
        "import nki, nki.language as nl, numpy as np\n"
        "@nki.jit\ndef fill(cache):\n    nl.store(cache[:1], nl.ones((1, 2), nl.float32))\n"
        "cache = np.zeros((2, 2), np.float32)\nfill(cache)\nassert cache.tolist() == [[1, 1], [0, 0]]\n"
    )
    assert dry_run("update.py").launches[0].outputs[0].shape == (2, 2)
