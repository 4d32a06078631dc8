import markdown
import pytest

from nki_docs import NkiDocsError
from nki_docs.records.stored import Entry
from nki_docs.site.addresses import Addresses, entry_paths
from nki_docs.site.build import check_links
from nki_docs.site.model import Block, Page, newest_context
from nki_docs.site.render import Rendering


@pytest.fixture(scope="module")
def addresses():
    return Addresses(newest_context())


def rendering(addresses, text):
    return Rendering(Page("guides/example", "Example", "", (Block(text),)), addresses)


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("Open <name>.neff", "Open &lt;name&gt;.neff"),
        ("<script>alert(1)</script>", "&lt;script&gt;alert(1)&lt;/script&gt;"),
        ("Lead:\n- one\n  - two", "<li>one\n<ul>\n<li>two</li>"),
        ("3. third", '<ol start="3">'),
        ("| a |\n|---|\n| `x \\| y` |", "<td><code>x | y</code></td>"),
        ("```python fails=missing-dst sdk=2.28\nx\n```", "Wrong: missing-dst, For SDK 2.28</span><pre>"),
        ("```nolanguage\n<a>\n\n# b\n```", "<code>&lt;a&gt;\n\n# b\n</code>"),
        ("1. Run:\n\n   ```python\n   pass\n   ```", '<span class="k">pass</span>'),
        (
            "## Opt #1: a*b, <c> and `d_e`",
            '<h2 id="opt-1-a-b-c-and-d_e">Opt #1: a*b, &lt;c&gt; and <code>d_e</code></h2>',
        ),
        ("## Fix\n\n## Fix", '<h2 id="fix_">'),
        ("It fails with NCC_EVRF013.", 'with <a href="../errors/NCC_EVRF013.html">NCC_EVRF013</a>.'),
        ("[`nl.load`](../guides/dma.md)", '<p><a href="../guides/dma.html"><code>nl.load</code></a></p>'),
    ],
)
def test_commonmark_survives_the_parser_of_mkdocs(addresses, text, wanted):
    assert wanted in markdown.markdown(rendering(addresses, text).body, extensions=["attr_list", "fenced_code"])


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
