"""The built site, as files."""

import posixpath
import re
import subprocess
from html import unescape
from urllib.parse import unquote, urlsplit
from urllib.request import ProxyHandler, build_opener

import pytest

from nki_docs import NkiDocs
from nki_docs.catalog.catalog import bundled_catalog
from nki_docs.present.answers import answer_markdown
from nki_docs.records.stored import Entry

NEWEST = bundled_catalog().newest.sdk


def text_of(page):
    return " ".join(
        re.sub(r"<button.*?</button>|<[^>]+>", "", page.partition("<article")[2].partition("</article>")[0]).split()
    )


def test_every_entry_has_a_page_a_twin_and_a_line_in_llms_txt(site, html):
    listed = re.findall(r"^- \[.+?\]\((\S+)\.md\): \S", (site / "llms.txt").read_text("utf-8"), re.MULTILINE)
    assert sorted([*listed, "index"]) == sorted(name.removesuffix(".html") for name in html)
    assert len({name.lower() for name in html}) == len(html) > len(bundled_catalog().all(Entry)) > 300
    full = (site / "llms-full.txt").read_text("utf-8")
    assert all((site / f"{name}.md").read_text("utf-8").startswith("# ") for name in listed)
    assert (site / "errors/NCC_EVRF013.md").read_text("utf-8") in full


def test_no_link_or_anchor_is_broken(site, html):
    files = {path.relative_to(site).as_posix() for path in site.rglob("*")}
    anchors = {name: set(re.findall(r' id="([^"]+)"', page)) for name, page in html.items()}
    for name, page in html.items():
        for target in set(re.findall(r'<\w[^<>]* (?:href|src)="(?!https?:)([^"]*)"', page)):
            _, _, file, _, anchor = urlsplit(unquote(target))
            path = posixpath.normpath(posixpath.join(posixpath.dirname(name), file)) if file else name
            assert path in files and (not anchor or anchor in anchors[path]), (name, target)
        assert not re.search(r'<(script|link|img|iframe)[^>]+"(https?:)?//', page), name


def test_no_markup_leaks_into_a_page(html):
    for name, page in html.items():
        prose = text_of(re.sub(r"<code>.*?</code>", "", page, flags=re.DOTALL))
        assert not re.search(r"```|\{#|\| --- \||&lt;/?(div|p|span)\b|\]\((http|\.\./)|&lt;!--", prose), name


def test_a_twin_is_what_the_command_prints(site):
    for name, path in [("nki.isa.nc_matmul", "api/nki.isa.nc_matmul"), ("guides/tiling", "guides/tiling")]:
        assert (site / f"{path}.md").read_text("utf-8").startswith(answer_markdown(NkiDocs(NEWEST).show(name)))


def test_questions_are_never_shown(root, site, html):
    asks = re.findall(r"<!-- ask: (.{30,}) -->", (root / "corpus/guides/tiling.md").read_text("utf-8"))
    shown = html["guides/tiling.html"] + (site / "llms-full.txt").read_text("utf-8")
    assert asks and not [ask for ask in asks if ask in shown]


@pytest.mark.parametrize(
    ("name", "wanted"),
    [
        ("api/nki.isa.nc_matmul", "nc_matmul( dst, stationary, moving,"),
        ("api/nki.isa.nc_matmul", f"Documented in SDK 2.20-{NEWEST}"),
        ("api/nki.isa.nc_matmul", "SDK 2.22-2.26 nc_matmul(stationary, moving, *,"),
        ("api/nki.isa.nc_matmul", "N ≤ 512"),
        ("api/nki.isa.nc_matmul_mx", "Chips: Trn3 only"),
        ("api/nki.language.arange", f"Not in SDK {NEWEST}."),
        ("errors/index", "NCC_EVRF013 TopK on an integer tensor"),
        ("arch/instructions", "nisa.nc_matmul_mx no no yes"),
        ("arch/instructions", "dge_mode=hwdge"),
        ("arch/compare", "SBUF per core 24 MiB 28 MiB 32 MiB"),
        ("arch/compare", "MXFP8/MXFP4 per core none none 315 TFLOPS"),
        ("arch/compare", "LNC by default none 2 not stated"),
        ("profile/DmaPacket", "crc integer (int64), required A checksum of the data."),
        ("profile/Summary", "fraction (0-1) &lt;engine&gt;_engine_active_time_percent: that as a share of the run"),
        ("guides/setup", "pip.repos.neuron.amazonaws.com"),
        ("guides/quickstart", "as run.py"),
        ("guides/quickstart", "NEURON_LOGICAL_NC_CONFIG=1"),
        ("arch/roofline", "BF16 667 TFLOPS 230"),
        ("arch/roofline", "FP32 47.5 TFLOPS 58"),
        ("arch/trn1", "NeuronCore-v2 16 DMA engines SBUF, 24 MiB"),
        ("guides/tiling", "Partition axis P: shape[0]"),
        ("releases/2.27", "Imports change from neuronxcc.nki to nki"),
    ],
)
def test_a_page_says(html, name, wanted):
    assert wanted in text_of(html[f"{name}.html"])


def test_every_page_gives_credit(html):
    assert all("Copyright 2019 Amazon.com" in page and "licenses/by-sa/4.0/" in page for page in html.values())
    assert all("not affiliated with AWS" in page for page in html.values())


def test_serve_listens_on_loopback(site, command):
    with subprocess.Popen([command, "site", "serve", "--port", "0", "--out", site], stdout=subprocess.PIPE) as server:
        try:
            address = re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline().decode())[0]
            with build_opener(ProxyHandler({})).open(f"{address}api/nki.isa.nc_matmul.md") as reply:
                assert reply.headers["Content-Type"] == "text/plain; charset=utf-8"
                assert reply.readline().decode() == f"# nki.isa.nc_matmul (SDK {NEWEST})\n"
        finally:
            server.terminate()


def test_every_address_of_the_first_release_still_works(root, site):
    addresses = (root / "tests/site/addresses.txt").read_text("utf-8").split()
    files = [f"{address}{suffix}" for address in addresses for suffix in (".html", ".md")]
    assert len(files) > 1800 and [name for name in files if not (site / name).is_file()] == []


def followed(html, name, rel):
    found = re.search(rf'<a rel="{rel}" href="\.\./([^"]+)\.html"', html[f"{name}.html"])
    return found and found[1]


def test_there_is_one_reading_order(html):
    order = []
    while following := followed(html, order[-1] if order else "learn/index", "next"):
        order.append(following)
    assert order[:3] == ["guides/overview", "guides/setup", "guides/quickstart"]
    assert order[-1] == "tutorials/kernel-optimization"
    assert [followed(html, name, "prev") for name in order[1:]] == order[:-1]
    cards = html["index.html"].partition('<div class="card">')[2]
    assert re.findall(r'href="(\S+)\.html"', cards)[: len(order)] == order
    menu = html["guides/setup.html"].partition("<details")[2].partition("</nav>")[0]
    assert re.findall(r'href="\.\./(\S+)\.html"', menu) == order
    overview = NkiDocs(NEWEST).show("guides/overview", section="Reading order").results[0].text
    steps = "".join(line for line in overview.splitlines() if line[:1].isdigit())
    assert re.findall(r"`(\w+/\S+?)`", steps) == order[1:]


def test_previous_and_next_reach_every_page(html):
    reached = {"index"}
    for name in [name.removesuffix(".html") for name in html if name.endswith("/index.html")]:
        while name:
            assert name not in reached
            reached.add(name)
            name = followed(html, name, "next")
    assert reached == {name.removesuffix(".html") for name in html}


def test_every_tutorial_offers_its_file(site, html):
    tutorials = [entry for entry in bundled_catalog().all(Entry) if entry.kind == "tutorial"]
    assert len(tutorials) >= 10
    for entry in tutorials:
        page = html[f"{entry.id}.html"]
        name = re.search(r'href="(\w+\.py)"', page)[1]
        assert (site / "tutorials" / name).read_text("utf-8") == entry.code
        assert " ".join(entry.code.split()) in unescape(text_of(page))
        assert f"nki-docs dry-run {name}" in text_of(page)


def test_no_page_shows_an_id_for_a_title(html):
    ids = {entry.id for entry in bundled_catalog().all(Entry) if "/" in entry.id} | {"arch/compare"}
    for name, page in html.items():
        assert not ids.intersection(re.findall(r">([\w./-]+)</(?:code|a)>", page)), name


def test_no_table_has_a_bare_dash(html):
    assert [name for name, page in html.items() if re.search(r"<td[^>]*>[-\u2013\u2014]</td>", page)] == []
