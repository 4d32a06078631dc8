"""The pages that `error` answers from."""

import ast
import re
import textwrap

import pytest

from nki_docs import NkiDocs
from nki_docs.answers.wording import entry_for
from nki_docs.catalog.catalog import bundled_catalog
from nki_docs.context import make_context
from nki_docs.records.stored import Entry

ENTRIES = bundled_catalog().all(Entry)
FIX_PAGES = [entry for entry in ENTRIES if entry.id.startswith(("failures/", "community/"))]
IMPORTS = "import nki\nimport nki.language as nl\nimport nki.isa as nisa\nimport nki.collectives as ncc\n"
SHELL_EXAMPLES = {"failures/lnc-default"}


def after(entry):
    """The code that a page tells the reader to write."""
    text = "".join(section.text for section in entry.sections if section.heading == "Before and after")
    return textwrap.dedent("\n".join(re.findall(r"(?m)^[+ ] (.*)", text)))


@pytest.mark.parametrize("entry", FIX_PAGES, ids=lambda entry: entry.id)
def test_a_page_has_the_fix_then_the_example_then_the_evidence(entry):
    headings = [section.heading for section in entry.sections]
    assert "http" not in entry.sections[0].text
    if entry.id != "community/TEN404":  # a table of unrelated reports
        assert headings == [name for name in ("", "Before and after", "Evidence") if name in headings]
    assert (entry.origin == "community") == entry.id.startswith("community/")
    assert entry.origin != "community" or len(headings) > 1


@pytest.mark.parametrize("sdk", [release.sdk for release in bundled_catalog().releases if release.package == "nki"])
def test_every_example_that_a_release_shows_is_right_for_it(sdk):
    docs, context = NkiDocs(sdk), make_context(sdk)
    shown = [entry_for(context, entry) for entry in FIX_PAGES if entry.id not in SHELL_EXAMPLES]
    examples = {entry.id: after(entry) for entry in shown if after(entry)}
    assert len(examples) > 30
    for name, code in examples.items():
        ast.parse(code, name)
        findings = docs.check_source(IMPORTS + code).findings
        assert [item.message for item in findings if item.severity == "error"] == [], name


@pytest.mark.parametrize(
    "entry", [item for item in ENTRIES if item.messages and "/" in item.id], ids=lambda item: item.id
)
def test_a_listed_message_finds_its_page_whatever_the_id(entry):
    for fragment in entry.messages:
        results = [
            result.id for error in NkiDocs().explain(f"RuntimeError: {fragment}").errors for result in error.results
        ]
        # A pattern or a code may know the message better, and then some other page answers.
        assert results, fragment
        if entry.kind == "serving" or entry.id.startswith("serving/"):
            assert entry.id in results, fragment
