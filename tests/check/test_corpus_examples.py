"""Every example that we publish passes our own checker, or fails as it is marked."""

from pathlib import Path

import pytest
from markdown_it import MarkdownIt

from nki_docs import NkiDocs
from nki_docs.context import make_context
from nki_docs.corpus.facts import Facts
from nki_docs.corpus.pages import page_files, read_page
from nki_docs.kernels.rules.table import RULES
from nki_docs.kernels.rules.tested import TESTS

CORPUS = Path(__file__).parents[2] / "corpus"
FACTS = Facts(CORPUS)
PAGES = [path for path in page_files(CORPUS) if "```python" in path.read_text(encoding="utf-8")]


def examples(path):
    for entry in read_page(path, FACTS):
        for section in entry.sections:
            for token in () if section.borrowed else MarkdownIt().parse(section.text):
                if token.type == "fence" and token.info.split()[:1] == ["python"]:
                    yield entry.id, dict(word.split("=") for word in token.info.split()[1:]), token.content


def findings(code, options):
    package = make_context(options.get("sdk")).release.package
    prelude = f"import {package} as nki, {package}.language as nl, {package}.isa as nisa, {package}.collectives as ncc"
    report = NkiDocs(options.get("sdk"), options.get("target")).check_source(f"{prelude}\n{code}")
    assert not report.unreadable, code
    return report.findings


@pytest.mark.parametrize("path", PAGES, ids=lambda path: str(path.relative_to(CORPUS)))
def test_examples_pass_or_fail_as_marked(path):
    for entry, options, code in examples(path):
        assert options.keys() <= {"fails", "sdk", "target"}
        marked = set(filter(None, options.get("fails", "").split(",")))
        found = findings(code, options)
        # The page of a deprecated symbol has to show it in use.
        own = f".{entry.rpartition('.')[2]}` is deprecated"
        alarms = [item for item in found if item.severity != "note" and own not in item.message]
        assert [item.message for item in alarms if item.rule not in marked] == [], f"{entry}:\n{code}"
        assert marked <= {item.rule for item in found}, f"{entry}:\n{code}"


@pytest.mark.parametrize("target", ["trn1", "trn2", "trn3"])
def test_tutorial_kernels_are_clean(target):
    report = NkiDocs(target=target).check(CORPUS / "tutorials" / "kernels")
    assert report.calls > 100 and not report.unreadable
    alarms = [item for item in report.findings if item.severity != "note"]
    assert [item for item in alarms if target == "trn3" or not item.rule.startswith("unsupported-")] == []


def test_each_rule_has_a_page_with_a_failing_case_and_a_clean_fix():
    assert {path.stem for path in (CORPUS / "rules").glob("*.md")} == RULES.keys()
    for rule in RULES:
        assert NkiDocs().show(rule).results[0].id == f"rules/{rule}"
        if RULES[rule].needs != "source":
            continue
        (_, failing, _), (_, options, fixed) = examples(CORPUS / "rules" / f"{rule}.md")
        assert failing["fails"] == rule
        assert findings(fixed, options) == ()


def test_facts_name_real_rules_figures_and_parameters():
    figures = {figure.key for figure in FACTS.figures}
    for row in FACTS.constraints:
        assert row.rule in (None, *RULES) and row.figure in (None, *figures) and row.test in (None, *TESTS), row
        named = {row.param, *row.params, *(condition.partition("=")[0] for condition in row.when)} - {None, "self"}
        assert not named or named <= {param.name for param in FACTS.symbols[row.symbol].params}, row
