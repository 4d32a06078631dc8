"""Converts the real documentation, when NKI_DOCS_UPSTREAM names a clone of it."""

import re
from collections import Counter

import pytest
from markdown_it import MarkdownIt
from sample_repository import SCOPE

from nki_docs.catalog.catalog import bundled_catalog
from nki_docs.upstream.entries import official_entries
from nki_docs.upstream.facts import extract
from nki_docs.upstream.git import Tree
from nki_docs.upstream.pages import written_text
from nki_docs.upstream.stubs import definitions

MARKDOWN = MarkdownIt("commonmark").enable("table")
# What a reader of the built pages does not see either. This knows RST by patterns alone, apart from the converter.
UNSEEN = [
    r"<!--(?s:.*?)-->",
    r"(?<=\])\([^()\s]*\)|^\(\S+\)=$|[:`]{3,}\{[\w-]+\}",  # MyST's links, targets and directives
    r"^( *)\.\. (?:meta|toctree|contents|raw)::.*\n(?:\1 .*\n|\n)*",
    r"^( *)\.\. (?!.*::).*\n(?:\1 .*\n|\n)*",  # comments and targets
    r"\.\. (?:[\w:]*(?:function|method|class|option|tab|tab-item|card|rubric|table|admonition)|note|warning)::",
    r"\.\. .*::.*",
    r"^ *:(?!r(?:eturn|aise)|param|type|rtype)[\w-]+:(?: .*)?$",
    r":(?:param|returns?|rtype)\b|:type \S+:",
    r"<[^<>`]+>(?=`)",
    r":(?:ref|doc|numref):`[^`<]*`(?<![ \n]`)",
    r":[\w:-]+:(?=`)",
]


def words(text):
    return Counter(re.findall(r"[a-z]{2,}", text.lower()))


def prose_words(rst):
    for pattern in UNSEEN:
        rst = re.sub(pattern, " ", rst + "\n", flags=re.MULTILINE)
    return words(rst)


def text_of(entry):
    return "\n\n".join([entry.title, *(f"{section.heading}\n\n{section.text}" for section in entry.sections)])


def raw_markup(entry):
    for token in MARKDOWN.parse(text_of(entry)):
        if token.type == "fence" and token.info == "rst" and token.content.count("\n") > 5:
            yield "the page was not converted"
        if token.type == "fence" and token.info.startswith("{"):
            yield token.info
        if token.type == "html_block" and "<!--" in token.content:
            yield token.content
        text = "".join(child.content if child.type == "text" else "`" for child in token.children or ())
        yield from re.findall(
            r"\.\. [\w:-]+::.{0,40}|:(?:py:)?(?:ref|doc|numref|func|meth|class|attr|math):`.{0,40}", text
        )
        yield from re.findall(r":::+\{.*|\{(?:ref|doc)\}`", text)


@pytest.mark.parametrize("release", bundled_catalog().releases, ids=lambda release: release.sdk)
def test_a_release_keeps_its_words_and_loses_its_markup(upstream, release):
    tree = Tree(upstream, release.commit)
    if not tree.exists:
        pytest.skip(f"the clone lacks SDK {release.sdk}")
    facts = extract(tree, release.sdk)
    entries = official_entries(tree, SCOPE, release.sdk, facts, lambda code: code)
    by_name = {name: entry for entry in entries for name in (entry.id, *entry.aliases)}
    originals = [(path, written_text(tree, path)) for path in SCOPE.pages(tree)]
    originals += [(symbol.name, text.value) for symbol, text in definitions(tree, release.sdk) if text]
    total, lost = 0, Counter()
    for name, rst in originals:
        wanted = prose_words(rst)
        total += wanted.total()
        lost[name] = (wanted - words(text_of(by_name.get(name) or by_name[name.rpartition(".")[0]]))).total()
    print(f"{release.sdk}: {1 - lost.total() / total:.2%} of {total} words survive")
    assert lost.total() <= 0.01 * total, lost.most_common(5)
    assert [(entry.id, found) for entry in entries for found in raw_markup(entry)] == []
    assert [entry.id for entry in entries if "which could not be read" in text_of(entry)] == []
    assert [symbol.name for symbol in facts.symbols if symbol.kind != "member" and symbol.name not in by_name] == []
    assert [code.name for code in facts.codes if not by_name[code.name].sections] == []
    for source in {source for entry in entries for section in entry.sections for source in section.sources}:
        assert 1 <= source.lines[0] <= source.lines[1] <= len(tree.lines(source.path)), source
