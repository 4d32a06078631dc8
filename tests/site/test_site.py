"""The built site, as files and in a browser. One module, so that it is built once."""

import os
import posixpath
import re
import shutil
import subprocess
import threading
from urllib.parse import unquote
from urllib.request import ProxyHandler, build_opener

import pytest

from nki_docs import NkiDocs
from nki_docs.catalog.catalog import bundled_catalog
from nki_docs.present.answers import answer_markdown
from nki_docs.records.stored import Entry
from nki_docs.site.serve import local_server

NEWEST = bundled_catalog().newest.sdk


@pytest.fixture(scope="session")
def site(tmp_path_factory, command):
    """Built where an old release is chosen, which must make no difference."""
    out = tmp_path_factory.mktemp("host") / "sub" / "nki"
    env = {**os.environ, "NKI_DOCS_SDK": "2.26"}
    done = subprocess.run([command, "site", "build", "--out", out], capture_output=True, text=True, env=env)
    assert (done.returncode, done.stderr) == (0, "")
    return out


@pytest.fixture(scope="session")
def html(site):
    return {path.relative_to(site).as_posix(): path.read_text("utf-8") for path in site.rglob("*.html")}


def text_of(page):
    return " ".join(re.sub(r"<[^>]+>", "", page.partition("<article")[2].partition("</article>")[0]).split())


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
            file, _, anchor = unquote(target).partition("#")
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


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
    if not chromium:
        pytest.skip("there is no Chromium on PATH")
    with pytest.importorskip("playwright.sync_api").sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=["--disable-gpu", "--disable-quic"])


@pytest.fixture(scope="module", params=["http", "file"])
def base(request, site):
    """Over HTTP, the site lies under a sub-path."""
    if request.param == "file":
        yield f"{site.as_uri()}/"
        return
    with local_server(site.parent.parent, 0) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/sub/nki/"
        server.shutdown()


@pytest.fixture
def tab(browser, base):
    """Fails the test on a console error, or a request for anything outside the site."""
    page, faults = browser.new_page(viewport={"width": 1360, "height": 900}), []
    page.on("console", lambda message: message.type == "error" and faults.append(message.text))
    page.on("pageerror", lambda error: faults.append(str(error)))
    page.route(lambda url: not url.startswith(base), lambda route: (faults.append(route.request.url), route.abort()))
    page.goto(f"{base}index.html")
    yield page
    page.close()
    assert faults == []


def results(tab, base, query):
    tab.fill("[name=query]", query)
    tab.wait_for_function("query => document.querySelector('[data-query]')?.dataset.query === query", arg=query)
    return [url.removeprefix(base) for url in tab.eval_on_selector_all(".hit", "links => links.map(a => a.href)")]


FIRST_RESULTS = {
    "nc_matmul": "api/nki.isa.nc_matmul.html",
    "nisa.dma_copy": "api/nki.isa.dma_copy.html",
    "nl.dropout(x, 0.1)": "api/nki.language.dropout.html",
    "nki.isa.dge_mode.hwdge": "api/nki.isa.dge_mode.html",
    "tensor_tensor_sc": "api/nki.isa.tensor_tensor_scan.html",
    "EVRF013": "errors/NCC_EVRF013.html",
    "NCC_EOOM001": "errors/NCC_EOOM001.html",
    "[ERROR] [NCC_EVRF007] too many instructions": "errors/NCC_EVRF007.html",
    "nrt_resource": "errors/NRT_RESOURCE.html",
    "--auto-cast=none": "settings/auto-cast.html",
    "Trainium2": "arch/trn2.html",
    "SBUF size on Trn2": "arch/trn2.html#sbuf-and-psum-size-on-trn2",
}


def test_search_ranks(tab, base):
    assert {query: results(tab, base, query)[0] for query in FIRST_RESULTS} == FIRST_RESULTS
    wanted = {"api/nki.isa.nc_matmul.html", "api/nki.language.matmul.html", "tutorials/matmul.html"}
    assert wanted <= set(results(tab, base, "matmul")[:5])
    for query in ["zzqqxx", "(*[\\", " "]:
        assert results(tab, base, query) == []
    for query in ["constructor", "__proto__", "<img src=x onerror=alert(1)>"]:
        results(tab, base, query)
        assert tab.locator(".md-search img").count() == 0


def test_search_by_keyboard(tab, base):
    tab.keyboard.press("/")
    tab.keyboard.type("EVRF013")
    tab.keyboard.press("Enter")
    tab.wait_for_url(f"{base}errors/NCC_EVRF013.html")
    tab.keyboard.press("Control+k")
    second = results(tab, base, "nc_matmul")[1]
    tab.keyboard.press("Escape")
    assert not tab.is_checked("#__search")
    tab.keyboard.press("/")
    tab.locator(".hit").nth(1).wait_for()
    for key in ["ArrowDown", "ArrowDown", "Enter"]:
        tab.keyboard.press(key)
    tab.wait_for_url(base + second)


def test_navigate_and_copy(tab, base):
    tab.click(".card >> text=All error codes")
    tab.click("article >> text=NCC_EVRF013")
    assert tab.inner_text("h1").startswith("NCC_EVRF013: TopK")
    tab.click(".md-tabs >> text=Guides")
    tab.click("article a[href$='/tiling.html']")
    tab.click("article a:has(code:text-is('nisa.nc_matmul'))")
    tab.wait_for_url(f"{base}api/nki.isa.nc_matmul.html")
    tab.evaluate("addEventListener('copy', () => window.copied = document.activeElement.value)")
    tab.click(".signature [title='Copy to clipboard']")
    assert tab.evaluate("window.copied").startswith("nc_matmul(\n    dst,\n")


def test_dark_mode_is_kept(tab):
    tab.click("[title='Switch to dark mode']")
    tab.click(".card >> text=Quickstart")
    tab.wait_for_selector("body[data-md-color-scheme=slate] .page")


def test_on_a_phone(tab, base):
    tab.set_viewport_size({"width": 375, "height": 740})
    for name in ["api/index", "arch/compare", "arch/trn2", "library/nkilib.core.mlp.mlp", "releases/2.29", "index"]:
        tab.goto(f"{base}{name}.html")
        assert tab.evaluate("document.documentElement.scrollWidth") <= 375, name
    tab.click("[title=Menu]")
    tab.click(".md-sidebar--primary >> text=Errors")
    tab.wait_for_url(f"{base}errors/index.html")
    tab.click("[title=Search]")
    tab.keyboard.type("nc_matmul")
    tab.click(".hit >> text=nki.isa.nc_matmul >> nth=0")
    tab.wait_for_url(f"{base}api/nki.isa.nc_matmul.html")
