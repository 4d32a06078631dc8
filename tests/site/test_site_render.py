import pytest
from hypothesis import given, strategies

from nki_docs import NkiDocsError
from nki_docs.answers.names import target_of
from nki_docs.answers.page import page
from nki_docs.records.stored import Entry
from nki_docs.site.addresses import Addresses, entry_paths
from nki_docs.site.build import check_links
from nki_docs.site.columns import meaning, with_meanings
from nki_docs.site.model import Block, Page, newest_context
from nki_docs.site.render import Rendering
from nki_docs.site.variants import merged


@pytest.fixture(scope="module")
def addresses():
    return Addresses(newest_context())


def rendering(addresses, text):
    return Rendering(Page("guides/example", "Example", "", (Block(text),)), addresses, "2.33")


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("Open <name>.neff", "Open &lt;name&gt;.neff"),
        ("<script>alert(1)</script>", "&lt;script&gt;alert(1)&lt;/script&gt;"),
        ("Lead:\n- one\n  - two", "<li>one\n<ul>\n<li>two</li>"),
        ("3. third", '<ol start="3">'),
        ("| a |\n|---|\n| `x \\| y` |", "<td><code>x | y</code></td>"),
        ("```python fails=missing-dst sdk=2.28\nx\n```", "Wrong: missing-dst, For SDK 2.28</span>"),
        ("```nolanguage\n<a>\n\n# b\n```", "<code>&lt;a&gt;\n\n# b\n</code>"),
        ("1. Run:\n\n   ```python\n   pass\n   ```", '<span class="k">pass</span>'),
        (
            "## Opt #1: a*b, <c> and `d_e`",
            '<h2 id="opt-1-a-b-c-and-d_e">Opt #1: a*b, &lt;c&gt; and <code>d_e</code><a ',
        ),
        ("See guides/dma, and/or ask.", '<a href="../guides/dma.html">DMA transfers</a>, and/or ask.'),
        ("See `guides/dma`.", '<a href="../guides/dma.html">DMA transfers</a>'),
        ("Run `nki-docs show guides/dma`.", '<a href="../guides/dma.html"><code>nki-docs show guides/dma</code></a>'),
        (f"| a | b | c |\n|-|-|-|\n| x | y | {'word ' * 20}|", '<td data-column="b">y</td>'),
        ("## Fix\n\n## Fix", '<h2 id="fix_">'),
        ("It fails with NCC_EVRF013.", 'with <a href="../errors/NCC_EVRF013.html">NCC_EVRF013</a>.'),
        ("[`nl.load`](../guides/dma.md)", '<p><a href="../guides/dma.html"><code>nl.load</code></a></p>'),
    ],
)
def test_commonmark_becomes_html(addresses, text, wanted):
    assert wanted in rendering(addresses, text).body


@pytest.mark.parametrize(
    ("code", "path"),
    [
        ("nisa.dma_copy(dst, src)", "api/nki.isa.dma_copy"),
        ("@nki.jit", "api/nki.jit"),
        ("nc_transpose", "api/nki.isa.nc_transpose"),
        ("nl.tile_size.pmax", "api/nki.language.tile_size"),
        ("NkiTensor.ap", "api/nki.language.NkiTensor.ap"),
        ("tutorials/matmul", "tutorials/matmul"),
        ("--auto-cast=none", "settings/auto-cast"),
        ("NEURON_RT_LOG_LEVEL=INFO", "settings/NEURON_RT_LOG_LEVEL"),
        *((code, None) for code in ["max", "tile_size", "zeros_like", "torch.topk", "--output", "nl.no_such", "a + b"]),
        *((code, None) for code in ["RMS_NORM", "SiLU", "s_active"]),
    ],
)
def test_only_a_certain_name_links(addresses, code, path):
    assert addresses.of_code(code, None) == path


def test_paths_differ_on_a_disk_that_ignores_case():
    ids = ["nki.language.DType", "nki.language.dtype", "profile/Error", "profile/error", "guides/index", "a/b/c d"]
    paths = entry_paths(Entry(name, "api", name, (), ()) for name in ids)
    assert [paths[name] for name in ids] == [
        "api/nki.language.DType_",
        "api/nki.language.dtype",
        "profile/Error_",
        "profile/error",
        "guides/index_",
        "a/b-c-d",
    ]


@pytest.mark.parametrize("target", ["../guides/gone.md", "#gone"])
def test_a_broken_link_stops_the_build(addresses, target):
    check_links([rendering(addresses, "## Here\n\n[a](#here)")])
    with pytest.raises(NkiDocsError, match=r"guides/example links to .*gone"):
        check_links([rendering(addresses, f"[a]({target})")])


@given(strategies.lists(strategies.text("abcd", max_size=6), min_size=1, max_size=5))
def test_merged_blocks_give_back_each_version(texts):
    versions = {f"2.{minor}": [Block(letter) for letter in text] for minor, text in enumerate(texts, 8)}
    blocks = merged(versions)
    for sdk, version in versions.items():
        assert [Block(block.text) for block in blocks if sdk in block.releases or not block.releases] == version


def test_what_releases_share_stands_once():
    blocks = merged({"2.28": [Block("a"), Block("old")], "2.29": [Block("a"), Block("new")]})
    assert [(block.text, block.releases) for block in blocks] == [("a", ()), ("new", ("2.29",)), ("old", ("2.28",))]


@pytest.mark.parametrize(
    ("name", "wanted"),
    [
        ("id", "Unique."),
        ("end", "`start`, `end`: its time."),
        ("dma_size", "`<kind>_size` is in bytes."),
        ("other", "It joins `other` by `id`."),
        ("read_id", "Unique."),
        ("unsaid", ""),
    ],
)
def test_the_meaning_of_a_column(name, wanted):
    statements = [
        "It joins `other` by `id`.",
        "Some have the prefix `read_`.",
        "`id`: unique.",
        "`start`, `end`: its time.",
        "`<kind>_size` is in bytes.",
    ]
    assert meaning(name, statements) == wanted


def test_every_column_of_a_profile_table_has_a_meaning(addresses):
    context = newest_context()
    rows = []
    for entry_id in addresses.paths:
        if entry_id.startswith("profile/"):
            target = target_of(context.catalog, entry_id)
            sections = with_meanings(context, target.entry, page(context, target).page.sections)
            listings = [section.text for section in sections if section.heading == "Columns"]
            rows += [(entry_id, row) for listing in listings for row in listing.splitlines()]
    assert len(rows) > 700
    assert [(entry_id, row) for entry_id, row in rows if not row.split("|")[-2].strip()] == []
