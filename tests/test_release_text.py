"""Each reader gets the text of their own release."""

import pytest

from nki_docs import NkiDocs
from nki_docs.context import make_context
from nki_docs.corpus.availability import Availability
from nki_docs.corpus.examples import example_key, examples
from nki_docs.corpus.facts import Facts
from nki_docs.corpus.scoping import scoped
from nki_docs.corpus.spans import take_spans
from nki_docs.index.chunks import passages
from nki_docs.index.examples import objections
from nki_docs.records.ranges import includes, range_of
from nki_docs.records.stored import Entry, Section
from nki_docs.records.wording import section_for, text_for

RELEASES = [release.sdk for release in make_context("latest").catalog.releases]


@pytest.fixture(scope="module")
def names(root):
    return Availability(Facts(root / "corpus"))


def section(heading, marked, **fields):
    text, spans = take_spans(marked, RELEASES)
    return Section(heading, text, spans=spans, **fields)


def shown(entry, sdk):
    return [item.text for item in (section_for(item, sdk) for item in entry.sections) if item]


def test_ranges():
    assert [sdk for sdk in RELEASES if includes("-2.21, 2.28, 2.32+", sdk)][:5] == [
        "2.20",
        "2.21",
        "2.28",
        "2.32",
        "2.33",
    ]
    assert includes("2.33+", "2.100")
    assert range_of({"2.20", "2.21", "2.30", RELEASES[-1]}, RELEASES, True) == f"2.20-2.21, 2.30, {RELEASES[-1]}+"


@pytest.mark.parametrize(
    ("marked", "old", "new"),
    [
        ("Goes <sdk -2.32>up</sdk><sdk 2.33+>down</sdk>.", "Goes up.", "Goes down."),
        ("One. <sdk 2.33+>Two.</sdk> Three.", "One. Three.", "One. Two. Three."),
        ("<sdk 2.33+>Zero.</sdk> One.", "One.", "Zero. One."),
        ("- a\n<sdk 2.33+>- b</sdk>\n- c", "- a\n- c", "- a\n- b\n- c"),
        ("- a\n- <sdk 2.33+>b</sdk>\n\nEnd.", "- a\n\nEnd.", "- a\n- b\n\nEnd."),
        ("A.\n\n<sdk 2.33+>\nB.\n\nC.\n</sdk>\n\nD.", "A.\n\nD.", "A.\n\nB.\n\nC.\n\nD."),
        ("<sdk 2.30+>A<sdk 2.33+>, B</sdk>.</sdk>", "A.", "A, B."),
        ("- a\n<sdk 2.33+>- b</sdk>\n<sdk 2.33+>- c</sdk>\n- d", "- a\n- d", "- a\n- b\n- c\n- d"),
        ("A <sdk 2.33+>b</sdk><sdk 2.33+>c</sdk> d", "A d", "A b c d"),
        (
            "```python\nif a:\n<sdk 2.33+>    b()</sdk>\n    c()\n```",
            "```python\nif a:\n    c()\n```",
            "```python\nif a:\n    b()\n    c()\n```",
        ),
    ],
)
def test_a_cut_leaves_no_gap(marked, old, new):
    text, spans = take_spans(marked, RELEASES)
    assert (text_for(text, spans, "2.32"), text_for(text, spans, "2.33")) == (old, new)


def test_what_can_be_computed_is(names):
    code = "nisa.nc_matmul(c, a, b, accumulate=True)"
    sections = (
        section("", "Multiplies."),
        section("Parameters", "- `dst`: result.\n- `accumulate`, `name`: more."),
        section("Traps", "- Sizes.\n- Mind `nl.fori_loop`.\n\nOr use `nl.while_loop`."),
        section("Example", f"Like so:\n\n```python\n{code}\n```"),
        section("Old", "Add with `+=`.", releases="2.20-2.26"),
    )
    entry = scoped(Entry("nki.isa.nc_matmul", "api", "", sections, ()), names, {example_key(code): "2.29+"})
    assert shown(entry, "2.26") == ["Multiplies.", "Add with `+=`."]
    assert shown(entry, "2.28") == [
        "Multiplies.",
        "- `dst`: result.\n- `name`: more.",
        "- Sizes.\n\nOr use `nl.while_loop` (from SDK 2.32).",
    ]
    assert shown(entry, "2.32") == [item.text for item in sections[:4]]


def test_the_passages_of_a_long_section_keep_their_ranges():
    rows = [f"| row {number} | {'x' * 60} |" for number in range(60)]
    marked = [f"<sdk 2.33+>{row}</sdk>" if number % 3 == 0 else row for number, row in enumerate(rows)]
    entry = Entry("guides/x", "guide", "", (section("Table", "\n".join(["| a | b |", "|---|---|", *marked])),), ())
    texts = [text_for(item.text, item.spans, "2.32").split("\n") for item in passages(entry)]
    assert len(texts) > 2
    assert {lines[0] for lines in texts} == {"| a | b |"}
    assert [row for lines in texts for row in lines[2:]] == [row for number, row in enumerate(rows) if number % 3]


@pytest.mark.parametrize("sdk", RELEASES)
def test_every_entry_reads_cleanly_and_its_examples_pass_check(sdk):
    docs, faults = NkiDocs(sdk), []
    for name in (item.id for item in docs.entries().results):
        result = docs.show(name).results[0]
        assert "<sdk " not in result.text and "</sdk>" not in result.text
        assert not result.page.sections[0].heading, f"{name} has no lead"
        for example in (example for item in result.page.sections for example in examples(item.text)):
            if not example.is_labelled:
                context = make_context(sdk, example.options.get("target"))
                faults += [f"{name}: {finding.message}" for finding in objections(context, example.code)]
        listing = "\n".join(item.text for item in result.page.sections if item.heading == "Parameters")
        if result.signature and result.id == name:
            params = {param.name.lstrip("*") for param in result.signature.params}
            heads = {line.split("`")[1].lstrip("*") for line in listing.split("\n") if line.startswith("- `")}
            faults += [f"{name}: describes `{head}`" for head in heads - params if head.isidentifier()]
    assert faults == [], "mend the pages, or run `nki-docs corpus index`"


def test_a_page_cites_the_definition_of_the_readers_release():
    for release in make_context("latest").catalog.releases:
        assert NkiDocs(release.sdk).show("nc_matmul").results[0].sources[0].commit == release.commit


def test_a_page_for_other_releases_says_so_first():
    answer = NkiDocs("2.26").tutorial("softmax")
    assert answer.status == "other_release"
    assert answer.results[0].text.startswith("> **Not for SDK 2.26.**")


def test_search_offers_no_symbol_that_is_yet_to_come_unless_it_is_named():
    def ids(question):
        return [result.id for result in NkiDocs("2.31").search(question, limit=50).results]

    assert "nki.language.fori_loop" not in ids("structured counted loop with a body function")
    assert "nki.language.fori_loop" in ids("how does fori_loop work")


def test_an_unknown_name_is_unknown_only_as_of_our_newest_release():
    newest = make_context("latest").release
    for reply in (NkiDocs().lookup("nl.no_such_thing"), NkiDocs().show("nothing"), NkiDocs().history("nothing")):
        assert f"as of SDK {newest.sdk} ({newest.date}); `nki-docs sync --sdk " in reply.notices[0]


def test_history_shows_a_signature_that_changed_while_undocumented():
    changes = NkiDocs().history("nl.zeros_like").changes
    kinds = [(change.kind, bool(change.param)) for change in changes if change.sdk == "2.29"]
    assert kinds[0] == ("restored", False)
    assert any(is_about_a_parameter for _, is_about_a_parameter in kinds)


def test_diff_gives_breaks_in_behaviour():
    breaks = [change for change in NkiDocs().diff("2.28", "2.30").changes if change.breaking]
    for words in ("PSUM", "shared_hbm"):
        assert any(words in change.text and change.kind == "changed" for change in breaks), words
    assert ("neuronxcc.nki", "removed") in [(change.name, change.kind) for change in breaks]
