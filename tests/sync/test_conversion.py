import re
from pathlib import Path

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from sample_repository import GUIDE, SCOPE, SDK, Repository

from nki_docs.records.stored import Param, Release, Source, Symbol
from nki_docs.upstream.docstrings import as_rst
from nki_docs.upstream.git import Tree
from nki_docs.upstream.outdated import Outdated
from nki_docs.upstream.rst.convert import Converter
from nki_docs.upstream.rst.links import Links

CASES = re.findall(
    r"^==== (.*)\n((?s:.*?))---- gives\n((?s:.*?))\n(?=^==== |\Z)",
    Path(__file__).with_name("conversions.txt").read_text(),
    re.MULTILINE,
)


@pytest.fixture(scope="module")
def converter(tmp_path_factory):
    folder = tmp_path_factory.mktemp("conversion")
    (folder / "private.txt").write_text("the combination")
    repository = Repository(folder / "docs")
    (repository.folder / "nki/guides/link.txt").symlink_to(folder / "private.txt")
    repository.release(f"v{SDK}.1")
    return Converter(Links(Tree(repository.folder, repository.commit), SCOPE), lambda code: code)


def sections(converter, rst):
    return converter.fragment(rst, Source("nki/guides/new.rst", (1, rst.count("\n") + 1)), "nki/guides/new.rst")


@pytest.mark.parametrize(("rst", "markdown"), [pytest.param(*case[1:], id=case[0]) for case in CASES])
def test_conversion(converter, rst, markdown):
    assert [section.text for section in sections(converter, rst)] == [markdown]


def test_sections_keep_their_lines_and_those_that_they_include(converter):
    title, found = converter.page(GUIDE)
    assert title == "The harbour"
    assert [(item.heading, [(source.path, source.lines) for source in item.sources]) for item in found] == [
        ("", [(GUIDE, (1, 9))]),
        ("Mooring > Ropes", [(GUIDE, (16, 20)), ("nki/examples/ferry.py", (1, 1))]),
        ("Old habits", [(GUIDE, (22, 28))]),
    ]


def test_overlined_titles_and_skipped_levels(converter):
    rst = "=====\n One\n=====\nRun:\n.. note:: a\n\nTwo\n---\n\nSub\n~~~\nb\n\n=====\nThree\n=====\n\nSkip\n~~~~\nc"
    assert [(item.heading, item.sources[0].lines) for item in sections(converter, rst)] == [
        ("One", (1, 5)),
        ("One > Two > Sub", (10, 12)),
        ("Three > Skip", (18, 20)),
    ]


@pytest.mark.parametrize("directive", ["include", "literalinclude", "nki_example"])
def test_nothing_outside_the_commit_is_read(converter, directive):
    private = converter.links.tree.repository.parent / "private.txt"
    for target in (private, "../../../private.txt", "link.txt", "/.git/config"):
        [section] = sections(converter, f".. {directive}:: {target}\n   :whole-file:")
        assert section.text == f"(The page includes `{target}`, which could not be read.)"
    assert sections(converter, f".. raw:: html\n   :file: {private}\n\n.. csv-table::\n   :file: {private}") == ()


def test_a_command_is_shown_and_not_run(converter, tmp_path):
    [section] = sections(converter, f".. program-output:: touch {tmp_path}/ran")
    assert section.text == f"```\ntouch {tmp_path}/ran\n```"
    assert not (tmp_path / "ran").exists()


def test_a_page_that_defeats_the_parser_is_kept_as_rst(converter):
    rst = "\n\n".join(" " * depth + "deeper" for depth in range(400))
    assert [section.text for section in sections(converter, rst)] == [f"```rst\n{rst}\n```"]


def test_google_lists_and_markdown_fences_in_a_docstring(converter):
    docstring = """
    Rows.

    Args:
        a: one
            more
        b: two

    ```python
    row()
    ```
    """
    assert as_rst(docstring).split("\n").index("Args:") == 3
    [section] = sections(converter, as_rst(docstring))
    assert section.text == "Rows.\n\n**Args:**\n\n- a: one more\n- b: two\n\n```python\nrow()\n```"


PIECES = [
    *(f".. {name}::" for name in ("note", "list-table", "csv-table", "raw", "toctree", "card", "include", "figure")),
    *["\n", "\n\n", "\n   ", " ", "word", "`", "``", "*", "|", "_", "::", ":", "\\", "* - ", "+--+\n", "====\n", '"'],
    *[":ref:`", ":param ", ":lines: ", " html", "<tr>", "<td>", "[#]_", "\0", "\f", "\u2028", "界", "(", "loop.txt"],
]


@settings(derandomize=True, database=None, deadline=None, max_examples=200)
@given(st.lists(st.sampled_from(PIECES), max_size=20).map("".join))
@example(":\u2003: a field whose name is blank")
def test_any_text_converts(converter, rst):
    for section in sections(converter, rst):
        assert not section.text.startswith("```rst")
        assert "\0" not in section.text + section.heading
        assert 1 <= section.sources[0].lines[0] <= section.sources[0].lines[1] <= rst.count("\n") + 1


@pytest.mark.parametrize(
    ("code", "flag"),
    [
        ("from neuronxcc import nki", "imports neuronxcc.nki"),
        ("import neuronxcc.nki.language as nl", "imports neuronxcc.nki"),
        ("y = nisa.reciprocal(x)", "calls nisa.reciprocal without dst"),
        ("nki.isa.reciprocal(\n  data=f(dst=x))", "calls nki.isa.reciprocal without dst"),
        ("i = nl.mgrid[0:4]", "nl.mgrid is no longer documented"),
        ("nisa.reciprocal(y, x)", None),
        ("nisa.reciprocal(data=x[0, (1)], dst=y)", None),
        ("nisa.reciprocal(data=x, ...)", None),
        ("op = nisa.reciprocal", None),
        ("# was: y = nisa.reciprocal(x)", None),
    ],
)
def test_outdated_examples(code, flag):
    symbol = Symbol("nki.isa.reciprocal", "2.32", "function", Source(), (Param("dst"), Param("data")))
    shown = Outdated(Release("2.32", ""), [symbol], ["nki.language.mgrid"]).annotate(code)
    assert shown == (f"# nki-docs: outdated for SDK 2.32: {flag}\n{code}" if flag else code)


def test_the_old_package_is_current_in_an_old_release():
    code = "import neuronxcc.nki"
    assert Outdated(Release("2.26", "", package="neuronxcc.nki"), [], []).annotate(code) == code
