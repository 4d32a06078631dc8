from hypothesis import given, settings
from hypothesis import strategies as st

from nki_docs import Answer, Source
from nki_docs.index.chunks import passages, split
from nki_docs.present.answers import answer_markdown
from nki_docs.present.budget import fit
from nki_docs.records.page import Page
from nki_docs.records.results import result_of
from nki_docs.records.stored import Entry, Section

words = st.lists(st.text("abc123", min_size=1, max_size=8), min_size=1, max_size=12).map(" ".join)
code_lines = st.one_of(words, st.sampled_from(["", "## not a heading", "- not an item", "| a | b |"]))
blocks = st.one_of(
    words,
    st.lists(words, min_size=1, max_size=6).map(lambda items: "\n".join(f"- {item}" for item in items)),
    st.lists(code_lines, max_size=12).map(lambda lines: "\n".join(["```python", *lines, "```"])),
    st.lists(words, min_size=1, max_size=6).map(
        lambda rows: "\n".join(["| H |", "|---|", *(f"| {row} |" for row in rows)])
    ),
)
seeded = settings(derandomize=True, database=None, deadline=None)


@seeded
@given(st.lists(blocks, min_size=1, max_size=10), st.integers(1, 300))
def test_chunking_loses_no_text_and_never_splits_code(parts, size):
    def content(text):
        return [line for line in text.split("\n") if line not in ("", "| H |", "|---|")]

    pieces = split("\n\n".join(parts), size)
    assert content("\n".join(pieces)) == content("\n".join(parts))
    for code in (part for part in parts if part.startswith("```")):
        assert any(code in piece for piece in pieces)


@seeded
@given(st.text(), st.integers(1, 50))
def test_any_text_survives_chunking(text, size):
    assert set("".join("".join(split(text, size)).split())) == set("".join(text.split()))


def test_a_cut_table_repeats_its_header():
    assert split("| H |\n|---|\n| a |\n| b |", 10) == ["| H |\n|---|\n| a |", "| H |\n|---|\n| b |"]


def test_a_question_goes_with_the_piece_that_answers_it():
    section = Section("Fruit", "apples " * 150 + "\n\n" + "pears " * 150, asks=("Are there pears?", "Anything else?"))
    found = passages(Entry("guides/fruit", "guide", "Fruit", (section,), ()))
    assert [passage.asks for passage in found] == [("Anything else?",), ("Are there pears?",)]


def test_a_comment_in_code_is_no_place_to_cut():
    sections = (Section("", "lead"), Section("A", "```\n## code\n```"), Section("B", "word " * 200))
    result = result_of(Entry("guides/x", "guide", "X", sections, ()), Page(sections), [Source(link="x")])
    [cut] = fit(Answer("x", "2.32", "found", (result,)), 100, answer_markdown).results
    assert cut.text.startswith("lead\n\n## A\n\n```\n## code\n```\n\nCut to fit. Left out: B.")
