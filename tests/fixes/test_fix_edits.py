"""The edits of single findings, and what holds of every fix."""

import ast
import io
import random
import tokenize

import pytest
from port_cases import NEW_IMPORTS, OLD_IMPORTS, beta1_file, cases, in_kernel

from nki_docs import NkiDocs
from nki_docs.catalog.catalog import bundled_catalog
from nki_docs.kernels.fixes.diffs import LineMatcher
from nki_docs.kernels.fixes.recipes import recipes_of
from nki_docs.kernels.fixes.rewriting import edited


@pytest.mark.parametrize(("safety", "text"), [pytest.param(*item[1], item[2], id=item[0]) for item in cases("later")])
def test_a_later_step(safety, text):
    before, after = (in_kernel(NEW_IMPORTS, "a, b, c", part) for part in (text.split("---\n") * 2)[:2])
    docs = NkiDocs("2.33", "trn2")
    fixed = docs.fix_source(before, unsafe=True)
    assert fixed.source == after
    assert docs.fix_source(before).source == (after if safety == "safe" else before)
    assert [bool(item.example) for item in fixed.report.findings] == [True] * (safety == "left")


def test_a_signature_and_a_launch():
    source = NEW_IMPORTS + '@nki.jit(mode="auto")\ndef f(x, *, sizes=[2]): ...\nnki.simulate_kernel(f, 1, sizes=(3,))\n'
    expected = NEW_IMPORTS + "@nki.jit()\ndef f(x, sizes=(2,)): ...\nnki.simulate(f)(1, sizes=(3,))\n"
    assert NkiDocs("2.29").fix_source(source, unsafe=True).source == expected


def test_a_list_becomes_a_tuple_by_position_or_by_keyword():
    kernel = NEW_IMPORTS + "@nki.jit\ndef f(x, sizes): ...\n"
    fixed = NkiDocs("2.32").fix_source(kernel + "f([1, 2], sizes=[3])\n", unsafe=True)
    assert fixed.source == kernel + "f((1, 2), sizes=(3,))\n"


def test_the_edits_of_one_finding_stand_alone_and_import_what_they_need():
    source = "import nki.isa as nisa\ndef f(t):\n    é = nisa.reciprocal(t)\ndef g(t):\n    u = nisa.reciprocal(t)\n"
    docs = NkiDocs("2.33")
    after = edited(source, docs.check_source(source).findings[0].edits)
    assert after.startswith("import nki.language as nl\n") and "nisa.reciprocal(dst=é, data=t)" in after
    assert [item.line for item in docs.check_source(after).findings] == [7]


def test_a_function_that_moves_in_its_file_gets_the_same_port():
    docs, source = NkiDocs("2.33"), beta1_file(cases("beta1")[0][2])
    first = docs.fix_source(source, unsafe=True).source
    assert docs.fix_source(f"# é\n\n{source}", unsafe=True).source == f"# é\n\n{first}"
    assert docs.fix_source(source.replace("nisa", "ni"), unsafe=True).source == first.replace("nisa", "ni")


def test_a_name_that_means_something_else_in_the_file_is_not_written():
    source = in_kernel(NEW_IMPORTS, "a", "for i in nl.affine_range(2): pass\n")
    docs, shadowed = NkiDocs("2.33"), source + "if True:\n    range = 3\n"
    assert "in range(2)" in docs.fix_source(source).source and docs.fix_source(shadowed).source == shadowed


def test_an_ignored_rule_is_not_fixed():
    source = in_kernel(NEW_IMPORTS, "a", "t = nl.zeros((8, 8), nl.int32, 'sbuf')\n")
    assert NkiDocs("2.33").fix_source(source, ignore=["string-buffer"]).source == source


@pytest.mark.parametrize("example", sorted(set(recipes_of(bundled_catalog().bundled).examples.values())))
def test_an_example_ends_in_code_that_passes(example):
    ast.parse(example.before)
    report = NkiDocs("2.33").check_source(example.after)
    assert not report.unreadable and report.findings == ()


def comments(source):
    tokens = tokenize.generate_tokens(io.StringIO(source).readline)
    return sorted(token.string for token in tokens if token.type == tokenize.COMMENT)


def mutated(source, chance):
    """Lines are dropped, repeated, joined, broken and given comments."""
    lines = source.split("\n")
    for count in range(4):
        place = chance.randrange(8, len(lines) - 1)
        line = lines[place]
        code = line.partition("#")[0]
        lines[place] = chance.choice(
            [
                "",
                f"{line}\n{line}",
                f"{code}; {lines[place + 1].strip()}",
                f"{code}  # é {count}",
                code.replace(", ", f",  # note {count}\n  ", 1),
                code.replace(" = ", " = \\\n  ", 1),
                code.replace(" = ", " = (\n  ", 1) + ")",
                code.replace("(", "((", 1).replace(",", "),", 1),
                code.replace("nl.load", "helper"),
            ]
        )
    return "\n".join(lines)


@pytest.mark.parametrize("seed", range(4))
def test_a_fix_parses_keeps_comments_and_is_final(seed):
    chance, changed = random.Random(seed), 0
    sources = [beta1_file(body) for *_, body in cases("beta1")]
    sources += [source.replace(OLD_IMPORTS, f"import math\nimport numpy as np\n{NEW_IMPORTS}") for source in sources]
    sources += [
        in_kernel(NEW_IMPORTS + "\n\n\n", "a, b, c", body.split("---")[0]) + "\n" for *_, body in cases("later")
    ]
    for source in (mutated(source, chance) for source in sources):
        docs = NkiDocs(chance.choice(["2.28", "2.30", "2.33"]))
        fixed = docs.fix_source(source, unsafe=True)
        if fixed.report.unreadable:
            continue
        ast.parse(fixed.source)
        assert fixed.failures == (), source
        assert comments(fixed.source) == comments(source), source
        assert docs.fix_source(fixed.source, unsafe=True).files == (), source
        changed += fixed.source != source
    assert changed >= 3


ALLOCATE = "from nki.language import ndarray, float32\n"
TILE = "ndarray((8, 8), float32, 'sbuf')"
LOOP = "for i in nl.affine_range(2): pass"


@pytest.mark.parametrize(
    "source",
    [
        f"{NEW_IMPORTS}{ALLOCATE}def f(nl):\n    return {TILE}\n",
        f"{ALLOCATE}def nl(): ...\n{TILE}\n",
        f"def g():\n    import nki.language as nl\ndef f():\n    {ALLOCATE}    {TILE}\n",
        f"try:\n    {ALLOCATE}except ImportError:\n    pass\ndef f():\n    {TILE}\n",
        f"{NEW_IMPORTS}def range(n): ...\ndef f():\n    {LOOP}\n",
        f"{NEW_IMPORTS}def g(*, range):\n    def f():\n        {LOOP}\n",
        f"{NEW_IMPORTS}@nki.jit(mode='simulation')\ndef f(): ...\n",
        in_kernel(NEW_IMPORTS, "a", "t = nl.ndarray(a.psum_shape, nl.int32, nl.hbm)\nnl.store(a, t)\n"),
        in_kernel(NEW_IMPORTS, "a", "t = nl.ndarray((8, 8), nl.int32, nl.psum)\nnl.store(a, t[:, next(a) :])\n"),
        in_kernel(NEW_IMPORTS, "a", "nisa.nc_matmul(a, a, a, psumAccumulateFlag=a.pop())\n"),
    ],
)
def test_no_safe_fix_changes_what_the_code_does(source):
    fixed = NkiDocs("2.33").fix_source(source)
    assert fixed.report.findings and fixed.source == source


def test_a_tile_of_a_list_is_staged():
    body = "sums = [nl.ndarray((8, 8), nl.int32, nl.psum) for _ in range(2)]\nnl.store(a, sums[1][:, nl.ds(0, 4)])\n"
    fixed = NkiDocs("2.33").fix_source(in_kernel(NEW_IMPORTS, "a", body))
    assert "src=sums[1][:, nl.ds(0, 4)])\n    nl.store(a, sums_sbuf)" in fixed.source and not fixed.report.findings


@pytest.mark.parametrize("seed", range(20))
def test_the_lines_that_a_diff_keeps_and_adds_make_the_new_text(seed):
    chance = random.Random(seed)
    old, new = ([f"{chance.randrange(25)}\n" for _ in range(chance.randrange(20))] for _ in range(2))
    steps = LineMatcher(old, new).get_opcodes()
    assert [line for _, first, last, _, _ in steps for line in old[first:last]] == old
    assert [line for kind, a, b, c, d in steps for line in (old[a:b] if kind == "equal" else new[c:d])] == new


@pytest.mark.parametrize(("axis", "written"), [("[2]", "1"), ("(1, 2)", "[3, 4]")])
def test_a_port_to_2_28_names_axes_as_its_parser_does(axis, written):
    body = f"t = nl.load(a[0:8, 0:2, 0:4])\nr = nisa.tensor_reduce(np.add, t, axis={axis})\n"
    fixed = NkiDocs("2.28").fix_source(in_kernel(OLD_IMPORTS, "a", body), unsafe=True)
    assert f"axis={written})" in fixed.source and not fixed.report.findings
