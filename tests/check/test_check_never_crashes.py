"""Any valid Python gives a report, whose findings lie within it."""

import ast
import textwrap

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nki_docs import NkiDocs
from nki_docs.present.report import report_github, report_text

PRELUDE = "import nki, nki.isa as nisa, nki.language as nl, neuronxcc.nki.language as old\n"
CALLEES = """nl.ndarray nl.load nl.ds nl.zeros_like nl.par_dim nl.fori_loop nisa.nc_matmul nisa.dma_copy nisa.memset
    nisa.tensor_reduce nisa.register_alloc old.ndarray nki.jit a.reshape f min hasattr a.ap a.append a.permute range len
    nisa.tensor_tensor nisa.tensor_scalar nisa.iota nl.add nl.sum nl.matmul nl.store nl.dynamic_range""".split()
ATOMS = """a b f 0 1 256 2.5 1e999 None True ... 'é' b'' 1j nl nl.psum nl.int32 nl.tile_size.pmax nisa.engine.gpsimd
    nisa.get_nc_version() nisa.nc_version.gen3 a.shape a.dtype () nl.ndarray((4,600),nl.int8) [] [a] range(4)
    nl.add nl.ndarray((a,b),nl.float32,nl.psum)""".split()
KEYWORDS = ["", "", "", "*", "dst=", "buffer=", "shape=", "engine=", "mask=", "**"]
FORMS = """({}+{}) ({}**{}) ({}//{}) ({}<<{}) ({}<{}) ({}=={}) ({},{}) [{},*{}] ({})[{}] ({})[{}:] ({})[:,::{}]
    (-{}).x[{}] ({})({}) (lambda:{},(a:={})) {{{}:{}}}""".split()
FORMS += ["({} in {})", "({} or not {})", "({} if {} else a)", "[{} for a in b if {}]"]
LINES = [
    "{}",
    "a = {}",
    "a, *b = {}",
    "a, b = a.shape; {}",
    "b += {}",
    "return {}",
    "assert {}",
    "a[{}] = 1",
    "b: int = {}",
    "raise {}",
]
BLOCKS = [
    "if {}:\n{}\nelse:\n{}",
    "for a in {}:\n{}\n    break\nelse:\n{}",
    "while {}:\n{}\n    continue\n{}",
    "@nki.jit\ndef f(a, *, b={}):\n{}\n{}",
    "class f({}):\n{}\n{}",
    "with {} as a:\n{}\n{}",
    "try:\n    from nki.isa import *; {}\nexcept ImportError as b:\n{}\nfinally:\n{}",
    "match {}:\n  case [a, *b]:\n{}\n  case _:\n{}",
]


def call(callee, arguments):
    ordered = sorted(arguments, key=lambda item: KEYWORDS.index(item[0]))
    return f"{callee}({', '.join(prefix + value for prefix, value in ordered)})"


def compound(inner):
    arguments = st.lists(st.tuples(st.sampled_from(KEYWORDS), inner), max_size=4)
    return st.builds(call, st.sampled_from(CALLEES), arguments) | st.builds(
        str.format, st.sampled_from(FORMS), inner, inner
    )


def block(form, head, *bodies):
    return form.format(head, *(textwrap.indent(body, "    ") for body in bodies))


expressions = st.recursive(st.sampled_from(ATOMS), compound, max_leaves=6)
statements = st.recursive(
    st.builds(str.format, st.sampled_from(LINES), expressions),
    lambda inner: st.builds(block, st.sampled_from(BLOCKS), expressions, inner, inner),
    max_leaves=4,
)


def assert_survives(code, sdk="2.32", target=None):
    source = PRELUDE + code
    report = NkiDocs(sdk, target).check_source(source)
    assert not report.unreadable
    lines = source.split("\n")
    assert all(1 <= item.column <= len(lines[item.line - 1]) for item in report.findings)
    assert report_text(report) and report_github(report)


@settings(derandomize=True, database=None, deadline=None, max_examples=200)
@given(st.lists(statements, max_size=4), st.sampled_from(["2.26", "2.28", "2.32"]), st.sampled_from([None, "trn1"]))
def test_generated_programs(body, sdk, target):
    ast.parse(code := "\n".join(body))
    assert_survives(code, sdk, target)


@pytest.mark.parametrize(
    "code",
    [
        "x = 9 ** 9 ** 9 ** 9 << 10 ** 18",
        "x = 3\n" + "x *= x\n" * 200 + "nl.ndarray((x, 1), nl.int8)",
        "nl.ndarray((1, 1), nl.int8, 0x" + "f" * 5000 + ")",
        "a = (1, 1)\n" + "a = (a, a)\n" * 200 + "nl.load(a, mask=a)",
        "x = 1 // 0 + (-8) ** 0.5 + 1.5 ** 1e9 + (1 << -1)",
        "nl.ndarray((4, 4), nl.int8)[::0]",
        "a = []\na.append(a)\nb = [a]\n" + "b = [b, b]\n" * 200 + "nisa.dma_compute(a, b, nl.add)\nprint(g(a, b))",
        "def f(i, j):\n    x = i + j\n" + "    x = x * x + j\n" * 200 + "    return nl.load(i[x : x + 4])",
        "".join(f"def f{n}(x):\n    return f{n + 1}(x + 1) + f{n + 1}(x * 3)\n" for n in range(60)) + "nl.ds(f0(1), 1)",
        "for i in range(2 ** 63):\n    nl.ndarray((4, 4), nl.int8)[i : i + 1, i < 3]",
    ],
    ids=range(10),
)
def test_arithmetic_stays_bounded(code):
    assert_survives(code)


@pytest.mark.parametrize("start", ["x.shape[0]", "3"])
def test_arithmetic_stays_bounded_in_a_port(start):
    sizes = f"    n = {start}\n" + "    n = n * n + n + 1\n" * 60
    source = f"import neuronxcc.nki.language as nl\ndef f(x):\n{sizes}    nl.load(x[nl.arange(8)[:, None], 0:n])\n"
    assert "0:n]" in NkiDocs("2.33").fix_source(source, unsafe=True).source
