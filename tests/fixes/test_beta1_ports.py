"""Each kind of port is held to NumPy by the dry run, and what has no certain port is left alone."""

import runpy

import ml_dtypes
import numpy as np
import pytest
from in_process import alarms, dry_run
from port_cases import OLD_IMPORTS, beta1_file, cases, in_kernel

from nki_docs import NkiDocs

PORTS = [
    pytest.param(sdk, body, [item.split() for item in options if "since" not in item], id=f"{title}, {sdk}")
    for title, options, body in cases("beta1")
    for sdk in ("2.28", "2.33")
    if sdk > "2.29" or "since=2.29" not in options
]
PRELUDE = "out = nl.ndarray(x.shape, dtype=x.dtype, buffer=nl.shared_hbm)\nlane, column = nl.mgrid[0:128, 0:64]\n"


def drawn(text):
    """A number, or an array such as `int8[16,8]:60..120`."""
    if text.isdigit():
        return int(text)
    dtype, _, rest = text.partition("[")
    shape, _, bounds = rest.partition("]")
    random, shape = np.random.default_rng(0), tuple(map(int, shape.split(",")))
    values = random.uniform(*map(int, bounds[1:].split("..")), shape) if bounds else random.standard_normal(shape)
    return values.astype(getattr(ml_dtypes, dtype, dtype))


@pytest.mark.parametrize(("sdk", "body", "launches"), PORTS)
def test_a_port_computes_the_same(sdk, body, launches, tmp_path):
    fixed = NkiDocs(sdk, "trn2").fix_source(beta1_file(body), unsafe=True)
    assert [item.message for item in fixed.report.findings] == []
    (tmp_path / "ported.py").write_text(fixed.source)
    (tmp_path / "expected.py").write_text("import numpy as np\n" + body[body.index("def reference") :])
    reference = runpy.run_path(str(tmp_path / "expected.py"))["reference"]
    for launch in launches:
        arguments = list(map(drawn, launch))
        run = dry_run(tmp_path / "ported.py", "kernel", arguments, sdk=sdk)
        assert alarms(run) == [], fixed.source
        expected = reference(*(item.astype(float) if isinstance(item, np.ndarray) else item for item in arguments))
        tolerance = 1e-2 if "float16" in launch[0] else 1e-5
        assert np.abs(run.outputs[0] - expected).max() <= tolerance * np.abs(expected).max(), fixed.source


@pytest.mark.parametrize(("reason", "body"), [pytest.param(title, body, id=title) for title, _, body in cases("left")])
def test_what_is_not_certain_is_left_with_its_reason(reason, body):
    source = in_kernel(OLD_IMPORTS, "x", PRELUDE + body)
    fixed = NkiDocs("2.33").fix_source(source, unsafe=True)
    (note,) = [item for item in fixed.report.findings if item.rule == "manual-port"]
    assert fixed.source == source
    assert reason in note.message and note.example
    assert source.split("\n")[note.line - 1].endswith("# left")


def test_a_comment_accepts_the_new_meaning():
    source = in_kernel(OLD_IMPORTS, "x", "core = nl.program_id(0)  # nki-docs: ignore[manual-port]\n")
    assert "neuronxcc" not in NkiDocs("2.33").fix_source(source, unsafe=True).source


def test_imports_move_only_if_what_is_left_stays_an_error():
    docs, portable = NkiDocs("2.33"), "def other(t):\n    return nisa.reciprocal(t)\n"
    quiet = in_kernel(OLD_IMPORTS, "x", "top = nl.program_id(0)\n") + portable
    assert docs.fix_source(quiet, unsafe=True).source == quiet
    loud = docs.fix_source(in_kernel(OLD_IMPORTS, "x", PRELUDE + "top = nl.program_id(0)\n") + portable, unsafe=True)
    assert "neuronxcc" not in loud.source and "nisa.reciprocal(dst=" in loud.source
    assert [item.rule for item in loud.report.findings] == ["removed-symbol", "manual-port"]


def test_only_a_change_of_spelling_is_safe():
    docs = NkiDocs("2.33")
    sliced = in_kernel(OLD_IMPORTS, "x", PRELUDE + "nl.store(out[lane, column], nl.load(x[lane, column]))\n")
    assert "nl.store(out[0:128, 0:64], nl.load(x[0:128, 0:64]))" in docs.fix_source(sliced).source
    doubled = sliced.replace("column]))", "column]) * 2.0)")
    assert docs.fix_source(doubled).source == doubled != docs.fix_source(doubled, unsafe=True).source


def test_an_annotation_that_is_gone_is_replaced():
    source = in_kernel(OLD_IMPORTS, "x: nki.tensor", "return nl.load(x)\n")
    assert "def kernel(x: nl.NkiTensor):" in NkiDocs("2.33").fix_source(source, unsafe=True).source


def test_host_code_that_needs_the_old_package_keeps_it():
    source = OLD_IMPORTS + "timed = nki.benchmark(warmup=1)\n"
    assert NkiDocs("2.33").fix_source(source, unsafe=True).source == source


def test_a_loop_on_the_device_computes_the_same(tmp_path):
    body = """out = nl.ndarray(x.shape, dtype=x.dtype, buffer=nl.shared_hbm)
total, left = nl.load(x), nl.full((1, 1), 2, dtype=nl.int32)
more = nisa.register_alloc(3)
for step in nl.dynamic_range(more):
    nisa.tensor_scalar(total, total, nl.add, 1.0)
while more:
    nisa.tensor_scalar(total, total, nl.multiply, 2.0)
    nisa.tensor_scalar(left, left, nl.subtract, 1)
    nisa.register_load(more, left)
nl.store(out, total)
return out
"""
    source = in_kernel(OLD_IMPORTS.replace("from neuronxcc ", "").replace("neuronxcc.", ""), "x", body)
    (tmp_path / "ported.py").write_text(NkiDocs("2.33").fix_source(source, unsafe=True).source)
    x = drawn("float32[4,4]")
    run = dry_run(tmp_path / "ported.py", "kernel", [x], sdk="2.33")
    assert alarms(run) == [] and np.allclose(run.outputs[0], (x + 3) * 4)


def test_a_row_that_may_need_a_broadcast_is_left_where_the_release_has_none():
    source = in_kernel(OLD_IMPORTS, "x, row, out", "nl.store(out, nl.load(x) + nl.load(row[0:1, :]))\n")
    fixed = NkiDocs("2.28").fix_source(source, unsafe=True)
    assert fixed.source == source
    assert "no `nl.broadcast_to`" in next(item.message for item in fixed.report.findings if item.rule == "manual-port")
