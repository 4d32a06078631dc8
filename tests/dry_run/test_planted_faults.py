"""Each fault is found on its line, which `#!` marks, and what working kernels do draws no error."""

# ruff: noqa: E501 (one case a line)

from pathlib import Path

import numpy as np
import pytest
from in_process import alarms

from nki_docs import NkiDocs, NkiDocsError
from nki_docs.kernels.rules.table import RULES

X = {"x": "float32[200,64]", "ids": "int32[128,1]:0..300"}
OUT = "out = nl.ndarray(x.shape, x.dtype, nl.shared_hbm)"
TWO = {"lnc": 2}
# The rule and its level, part of the message, the kernel's body, and options.
FAULTS = [
    ("out-of-bounds", "error", "(top=128)", "for top in range(0, 200, 128):\n    nl.load(x[top : top + 128, :])  #!", {}),
    ("out-of-bounds", "error", "elements 1 to 12800", "nl.load(x.ap([[6400, 2], [1, 6400]], 1))  #!", {}),
    ("invalid-view", "error", "must be 80", "tile(8, 80).ap([[64, 8], [1, 64]])  #!", {}),
    ("invalid-view", "error", "partition axis", "tile(8, 4).reshape((4, 8))  #!", {}),
    ("invalid-view", "error", "not contiguous", "x[:, :32].reshape((6400,))  #!", {}),
    ("invalid-view", "error", "`.data`", "nisa.dma_copy(tile(8, 8), nl.tiles(x, tile_shape=(8, 8))[0, 0])  #!", {}),
    ("operand-shape", "error", "", "nisa.tensor_tensor(tile(8, 8), tile(8, 8), tile(1, 8), nl.add)  #!", {}),
    ("operand-shape", "error", "", "nisa.iota(tile(8, 8), [[1, 9]])  #!", {}),
    ("dma-size", "error", "", "nisa.dma_copy(tile(128, 64), x[128:200])  #!", {}),
    ("wrong-buffer", "error", "", "nisa.nc_matmul(tile(8, 8), tile(8, 8), tile(8, 8))  #!", {}),
    ("missing-dst", "error", "", "nisa.nc_matmul(stationary=tile(8, 8), moving=tile(8, 8))  #!", {}),
    ("removed-symbol", "error", "", "nl.arange(8)  #!", {}),
    ("unsupported-instruction", "error", "", "nisa.exponential(tile(8, 8), tile(8, 8))  #!", {}),
    ("output-buffer", "error", "", "out = nl.ndarray((8, 8), nl.float32)  #!\nnisa.memset(out, 0.0)\nreturn out", {}),
    ("index-out-of-range", "error", "outside 0 to 199", "nl.load(x.vector_select(0, nl.load(ids)))  #!", {}),
    ("index-out-of-range", "error", "150", "nl.load(x[nl.ds(nisa.register_alloc(150), 64), :])  #!", {}),
    ("index-out-of-range", "error", "64 elements", "nisa.nc_n_gather(tile(128, 1), nl.load(x[:128]), nl.load(ids, nl.uint32))  #!", {}),
    ("unwritten-output", "error", "rows 128:200 and columns 0:64", f"{OUT}  #!\nnl.store(out[:128], nl.load(x[:128]))\nreturn out", {}),
    ("unwritten-output", "error", "Nothing writes", f"{OUT}  #!\nreturn out", {"shapes_only": True}),
    ("unwritten-output", "warning", "", f"{OUT}  #!\nnisa.dma_copy(out.vector_select(0, nl.load(ids)), nl.load(x[:128]), oob_mode=nisa.oob_mode.skip)\nreturn out", {}),
    ("unwritten-data", "error", "allocated at line 4", "total = tile(128, 64)\nnisa.tensor_tensor(total, total, nl.load(x[:128]), nl.add)  #!\nreturn stored(total)", {}),
    ("unwritten-data", "error", "", "a = tile(128, 64)\nnisa.dma_copy(a[:72], x[128:])\nreturn stored(\n nl.matmul(a, a, True)  #!\n)", {}),
    ("unwritten-data", "warning", "multiplied by zero", "zeros = nl.multiply(tile(8, 8), 0.0)  #!\nreturn stored(zeros)", {}),
    ("unwritten-data", "error", "registers", "r = tile(8, 1)\nnisa.activation(tile(8, 64), nl.exp, nl.load(x[:8]), reduce_op=nl.add, reduce_res=r)  #!\nreturn stored(r)", {}),
    ("psum-accumulation", "warning", "no matmul", "a = nl.load(x[:8])\nnisa.nc_matmul(tile(64, 64, buffer=nl.psum), a, a, accumulate=True)  #!", {}),
    ("psum-accumulation", "warning", "another kind", "a = nl.load(x[:8])\nnisa.nc_matmul(nl.zeros((64, 64), nl.float32, nl.psum), a, a)  #!", {}),
    ("over-capacity", "error", "240000 bytes", "a = nl.zeros((8, 30000), nl.float32)\nnisa.tensor_copy(tile(8, 30000), a)  #!", {}),
    ("over-capacity", "error", "byte 229380", "nl.ndarray((8, 1), nl.float32, address=(0, 229376))  #!", {}),
    ("over-capacity", "warning", "18432 bytes", "sums = [nl.zeros((8, 512), nl.float32, nl.psum) for _ in range(9)]  #!\nfor item in sums: nl.copy(item)", {}),
    ("psum-bank", "error", "byte 512", "nl.ndarray((8, 8), nl.float32, nl.psum, address=(0, 512))  #!", {}),
    ("psum-bank", "warning", "two banks", "nisa.nc_matmul(tile(8, 1024, buffer=nl.psum)[:, 256:768], tile(8, 8), tile(8, 512))  #!", {}),
    ("matmul-size", "error", "tile_size=(32, 128)", "nisa.nc_matmul(tile(8, 8, buffer=nl.psum), tile(64, 8), tile(64, 8), tile_position=(0, 0), tile_size=(32, 128))  #!", {}),
    ("invalid-view", "error", "moves 2 partitions", "nisa.tensor_copy(tile(128, 8)[::2], tile(64, 8))  #!", {}),
    ("invalid-view", "error", "from a partition", "nl.load(x.ap([[64, 8], [1, 64]], vector_offset=nl.zeros((1, 8), nl.int32)))  #!", {}),
    ("invalid-view", "error", "one element", "nl.load(x[nl.load(ids)])  #!", {}),
    ("wrong-buffer", "error", "Load it", "nl.load(x.select(0, ids[:1]))  #!", {"shapes_only": True}),
    ("operand-dtype", "warning", "int32", "nl.load(x.vector_select(0, nl.zeros((8, 1), nl.float32)))  #!", {}),
    ("dma-size", "error", "", "nisa.dma_copy(tile(128, 32), x.vector_select(0, nl.load(ids)))  #!", {"shapes_only": True}),
    ("run-time-value", "error", "", "range(nisa.register_alloc(2))  #!", {}),
    ("activation-range", "warning", "nl.sin", "nisa.activation(tile(8, 64), nl.sin, nl.load(x[:8]), scale=9.0)  #!", {}),
    ("non-finite", "warning", "makes Inf", "e = nl.exp(nl.multiply(nl.load(x[:8]), 99.0))  #!\nreturn stored(nl.subtract(e, e))", {}),
    ("repeated-index", "warning", "", "rows = x.ap([[64, 128], [1, 64]], vector_offset=nl.zeros((128, 1), nl.int32))\nnisa.dma_compute(rows, [rows, nl.load(x[:128])], nl.add)  #!", {}),
    ("core-mismatch", "error", "waits here", "if nl.program_id(0):\n    nisa.core_barrier(x, (0, 1))  #!", TWO),
    ("core-mismatch", "error", "the launch has 1", "nisa.sendrecv(tile(8, 8), tile(8, 8), 1, 1, 0)  #!", {}),
    ("missing-barrier", "warning", "Core 1 reads", f"{OUT}\nif nl.program_id(0):\n    nl.load(out[:8])  #!\nelse:\n    nl.store(out[:8], nl.load(x[:8]))", TWO),
    ("run-time-value", "error", "", "if nisa.scalar_load(ids[:1]):  #!\n    pass", {}),
    ("run-time-value", "error", "", "nl.static_range(nisa.register_alloc(2))  #!", {}),
]  # fmt: skip


@pytest.mark.parametrize(("rule", "level", "words", "body", "options"), FAULTS, ids=[row[0] for row in FAULTS])
def test_a_fault_is_found_once_on_its_line(run, rule, level, words, body, options):
    result = run(body, X, **options)
    (finding,) = [item for item in result.findings if item.rule == rule]
    assert "#!" in Path(finding.path).read_text().splitlines()[finding.line - 1]
    assert (finding.severity, result.status) == (level, "failed" if level == "error" else "passed")
    assert words in finding.message
    assert finding.sources


@pytest.mark.parametrize(
    ("rule", "body"),
    [
        ("operand-size", "a = tile(8, 70000)\nnisa.memset(a, 0.0)\nnl.sum(a, axis=1)"),
        ("operand-size", "a = tile(8, 8192, buffer=nl.psum)\nnisa.memset(a, 0.0)\nnl.sum(a, axis=1)"),
        ("matmul-size", "nisa.nc_matmul(tile(8, 16384, buffer=nl.psum), tile(8, 8), tile(8, 16384))"),
        ("over-capacity", "a = nl.load(nl.ndarray((8, 70000), nl.float32, nl.hbm))\nnl.sum(nl.exp(a), axis=1)"),
        ("operand-shape", "nisa.tensor_partition_reduce(tile(8, 64), nl.add, tile(8, 64))"),
        ("operand-shape", "nisa.nonzero_with_count(tile(16, 64, dtype=nl.int32), tile(16, 64))"),
    ],
)
def test_one_wrong_size_is_one_finding_with_no_data(run, rule, body):
    assert [finding.rule for finding in run(body, shapes_only=True).findings] == [rule]


def test_every_rule_that_needs_a_run_has_a_fault_above_and_a_row_in_the_docs(root):
    rules = {name for name, rule in RULES.items() if rule.needs == "dry-run"}
    assert rules <= {row[0] for row in FAULTS}
    assert all(f"| `{rule}` |" in (root / "docs/dry-run.md").read_text() for rule in rules)
    assert all(NkiDocs().show(f"rules/{rule}").results for rule in rules)


@pytest.mark.parametrize(
    "body",
    [
        "a = tile(128, 64)\nnisa.dma_copy(a[:72], x[128:])\nreturn stored(nl.exp(a)[:72])",
        "a = tile(8, 8)\nnisa.affine_select(a, [[0, 8]], 0, a, -1.0, nl.greater)\nreturn stored(a)",
        "a = nl.load(x[:8])\nnever_used = a.ap([[64, 8], [1, 64]], 1)\nreturn stored(a)",
        "wide = tile(128, 50000)\nother = tile(128, 50000)\nnisa.dma_copy(wide[:, :64], x[:128])\nreturn stored(wide[:, :64])",
        "assert x.buffer == nl.hbm and x.buffer == nl.shared_hbm\nreturn stored(nl.load(x[range(8), range(8)]))",
        "return stored(nl.softmax(nl.where(nl.greater(nl.load(x[:8]), -1.0), nl.load(x[:8]), nl.full((8, 64), float('-inf'), nl.float32))))",
    ],
)  # fmt: skip
def test_what_working_kernels_do_passes(run, body):
    result = run(body, X)
    assert (alarms(result), result.status) == ([], "passed")


def test_what_ran_before_the_reference_forbade_it_is_a_warning(run):
    body = "return stored(nl.sum(nl.ones((8, 4), nl.float32).reshape((4, 8)), axis=(0, 1)))"
    result = run(body, sdk="2.29")
    assert (result.status, len(alarms(result)), result.outputs[0].item()) == ("passed", 2, 32)
    assert run(body, sdk="2.32").status == "failed"


def test_a_run_goes_on_after_a_faulty_instruction_and_counts_its_repeats(run):
    body = """
        for step in range(5):
            nisa.tensor_copy(tile(8, 8), tile(8, 8 + (step > 1)))
        nisa.dma_copy(tile(8, 8), x)
    """
    first, second = run(body, X).findings
    assert first.message.endswith("(step=2) It happens 3 times.")
    assert second.rule == "dma-size"


def test_a_finding_can_be_ignored_unless_it_ends_the_run(run):
    assert run(f"{OUT}  # nki-docs: ignore[unwritten-output]\nreturn out", X).status == "passed"
    assert run(f"{OUT}\nreturn out", X, ignore={"unwritten-output"}).status == "passed"
    assert run("x[300]", X, ignore={"out-of-bounds"}).status == "failed"
    assert run("nisa.dma_copy(tile(8, 8), x)", X, ignore={"dma-size"}).status == "failed"


@pytest.mark.parametrize(
    ("body", "name"),
    [
        ("ncc.rank_id()", "ncc.rank_id"),
        ("tile(8, 8) + 1", "an operator on a tensor"),
        ("nl.no_such_thing(x)", "nl.no_such_thing"),
        ("x.no_such_method()", "NkiTensor.no_such_method"),
    ],
)
def test_what_the_model_lacks_is_neither_a_pass_nor_a_failure(run, body, name):
    result = run(f"try:\n    {body}\nexcept ValueError:\n    pass", X)
    assert (result.status, result.launches) == ("unsupported", ())
    assert [(gap.name, gap.line) for gap in result.unsupported] == [(name, 15)]


def test_a_kernel_that_does_nothing_is_not_passed_in_silence(run):
    assert "ran no instruction" in run("for _ in range(x.shape[1] // 128): nl.load(x)", X).notices[0]
    with pytest.raises(NkiDocsError, match="generator"):
        run("yield")


def test_names_follow_the_release(run):
    assert run("assert not hasattr(nl, 'arange')").status == "passed"
    assert run("from nki.language import arange").findings[0].rule == "removed-symbol"
    assert "2.32" in run("nisa.topk", sdk="2.29").findings[0].message
    assert run("import neuronxcc.nki.language as old\nold.load(x)", X).findings[0].rule == "old-namespace"


COPY = "return stored(nl.load(x))"


def test_a_mismatch_says_where_and_which_line_first_made_an_infinity(run):
    x = np.zeros((8, 6), np.float32)
    x[3:5, 2] = 200
    comparison = run("return stored(nl.exp(nl.load(x)))", {"x": x}, expected=np.ones_like(x)).launches[0].comparison
    (mismatch,) = comparison.mismatches
    assert (comparison.matches, comparison.max_error, mismatch.wrong, mismatch.ranges) == (
        False,
        None,
        2,
        ((3, 5), (2, 3)),
    )
    assert "rows 3:5 and columns 2:3; [3, 2] is inf, and should be 1" in mismatch.message
    assert comparison.first_non_finite[1:] == (14, "Inf")


@pytest.mark.parametrize(
    ("got", "expected", "options", "matches"),
    [
        (np.float32([[1, 0.001]]), [[1, 0.00105]], {}, True),
        (np.float32([[1, 0.001]]), [[1, 0.002]], {}, False),
        (np.float16([[1, 0.001]]), [[1, 0.002]], {}, True),
        (np.float32([[1, 0.001]]), [[1, 0.002]], {"tolerance": 0.01}, True),
        (np.float32([[-3e38, -3e38, 1]]), [[-3e38, -3e38, 2]], {}, False),
        (np.float32([[np.nan, -np.inf]]), [[np.nan, -np.inf]], {}, True),
        (np.float32([[1, 1]]), [[1, np.nan]], {}, False),
        (np.float32([[1, 2]]), [1, 2], {}, True),
        (np.float32([[1, 2]]), [[1, 2], [1, 2]], {}, False),
        (np.int32([[10**6, 2]]), [[10**6 + 1, 2]], {}, False),
    ],
)
def test_what_counts_as_a_match(run, got, expected, options, matches):
    result = run(COPY, {"x": got}, expected=np.array(expected), **options)
    assert (result.launches[0].comparison.matches, result.status == "passed") == (matches, matches)


@pytest.mark.parametrize("barriers", [0, 1, 254, 255, 508])
def test_any_number_of_barriers_orders_a_write_and_a_read(run, barriers):
    body = f"""
        shared = nl.ndarray((8, 64), nl.float32, nl.shared_hbm)
        for _ in range(254):
            nisa.core_barrier(shared, (0, 1))
        if nl.program_id(0) == 0:
            nl.store(shared, nl.load(x[:8]))
        for _ in range({barriers}):
            nisa.core_barrier(shared, (0, 1))
        if nl.program_id(0) == 1:
            nl.load(shared)
    """
    assert [item.rule for item in run(body, X, **TWO).findings] == ([] if barriers else ["missing-barrier"])


@pytest.mark.parametrize("call", ["nisa.memset(tile(128, 10**9), 0.0)", "nisa.iota(tile(128, 10**9), [[1, 10**9]])"])
def test_a_tile_too_large_to_hold_is_a_finding_and_is_not_computed(run, call):
    result = run(call)
    assert (result.status, "the tensors need 476.84 GiB" in result.notices[0]) == ("failed", True)


def test_sizes_alone_never_fill_the_memory(run):
    assert run("nl.shared_identity_matrix(10**6)", shapes_only=True).status == "failed"
    with pytest.raises(NkiDocsError, match="100,000,000 tiles along one axis"):
        run("nl.tiles(x, (1, 1))", {"x": "float32[100000000,8]"}, shapes_only=True)


def test_past_the_reads_that_are_told_apart_a_finding_says_so(run):
    result = run("nl.copy(tile(8, 8))\n" * 130 + "return stored(tile(8, 8))")
    assert ["a later one may be to blame" in item.message for item in result.findings] == [True]
