import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from nki_docs import NkiDocs, NkiDocsError
from nki_docs.answers.question import search
from nki_docs.catalog.catalog import bundled_catalog
from nki_docs.context import make_context
from nki_docs.present.answers import answer_markdown
from nki_docs.search.query import understand


def ids(answer):
    return [result.id for result in answer.results]


def test_a_question_gets_five_entries_each_once_with_the_passage_that_answers():
    answer = NkiDocs().lookup("how large may the moving operand of nc_matmul be")
    assert (answer.status, answer.semantic, len(set(ids(answer)))) == ("found", True, 5)
    result = answer.results[ids(answer).index("nki.isa.nc_matmul")]
    assert "## Limits" in result.text
    assert len(result.text) < len(NkiDocs().show("nc_matmul").results[0].text)


def test_what_the_docs_lack_is_said_plainly(cli):
    run = cli("best hiking trails near the coast in autumn")
    assert run.status == 1
    assert run.out.startswith("**The docs probably do not answer this.**")


def test_a_kind_and_a_limit_narrow_the_list():
    results = NkiDocs().search("out of memory", kind="errors", limit=8).results
    assert [result.kind for result in results] == ["error"] * 8


def test_a_question_is_understood():
    query = understand([bundled_catalog().bundled], "Is bf16 tranpsose OK in DmaPacket on Trainium2?")
    terms = {term.word: term.synonyms for term in query.terms}
    assert "bfloat16" in terms["bf16"]
    assert {"transpose", "dmapacket", "dma", "packet"} <= terms.keys()
    assert "is" not in terms
    assert query.chips == {"trn2"}


def test_typo_repair_changes_whole_words_and_says_so():
    query = understand([bundled_catalog().bundled], "activatio vs activation_reduce")
    assert query.text == "activation vs activation_reduce"
    assert "'transpose' in place of 'tranpsose'" in NkiDocs().search("tranpsose a tile").notices[0]


def test_the_target_and_the_release_steer_the_order():
    for chip in ("trn1", "trn3"):
        assert ids(NkiDocs(target=chip).search("peak TFLOPS of the chip", kind="arch"))[0] == f"arch/{chip}"
    old, new = (ids(NkiDocs(sdk).search("index a tile with a mesh grid", limit=50)) for sdk in ("2.26", "2.32"))
    assert old.index("nki.language.mgrid") <= new.index("nki.language.mgrid")
    for sdk, first in (("2.26", "nki.simulate_kernel"), ("2.32", "nki.simulate")):
        assert ids(NkiDocs(sdk).search("simulate kernel on cpu", kind="api"))[0] == first


@pytest.mark.parametrize("words", ["spill", "layernorm", "argmax", "psum size", "torch.where"])
def test_a_word_or_two_is_not_doubted(words):
    assert NkiDocs().search(words).status == "found"


def test_a_limit_past_the_most_is_said():
    assert NkiDocs().search("tile", limit=51).notices == ("A search gives at most 50 results",)


def test_rule_pages_are_searched_only_on_request():
    assert "rules/matmul-size" not in ids(NkiDocs().search("matmul size limit", limit=50))
    assert "rules/matmul-size" in ids(NkiDocs().search("matmul size limit", kind="rule"))


def test_a_passage_carries_the_warning_of_its_symbol():
    [result] = [item for item in NkiDocs().search("nl.mgrid mesh grid").results if item.id == "nki.language.mgrid"]
    assert result.text.startswith("> **Not in SDK 2.33.**")
    assert result.signature is None


syntax = st.lists(
    st.sampled_from([*'"*()^:-{}[]%_\\`\0\x1b\ud800 ', "AND", "OR", "NOT", "NEAR(", "title:", "nl.", "--", "tile"])
)


@settings(derandomize=True, database=None, deadline=None, max_examples=300, suppress_health_check=list(HealthCheck))
@given(st.one_of(st.text(), syntax.map("".join)))
def test_any_string_is_a_safe_query(text):
    for ask in (NkiDocs().lookup, NkiDocs().search, NkiDocs().show):
        try:
            assert "\x1b" not in answer_markdown(ask(text))
        except NkiDocsError as error:
            assert "empty" in str(error)


@pytest.mark.parametrize(("semantic", "least"), [(True, (0.81, 0.96, 0.95, 0.75)), (False, (0.75, 0.93, 0.92, 0.68))])
def test_quality_does_not_drop(root, monkeypatch, semantic, least):
    monkeypatch.syspath_prepend(root / "benchmarks")
    from scoring import RELEASE, load, score

    questions, context = load("kept-aside"), make_context(RELEASE)
    *figures, doubted = score(questions, [search(context, item.q, semantic=semantic) for item in questions])
    assert all(figure >= floor for figure, floor in zip(figures, least, strict=True)), figures
    assert doubted <= 0.08
