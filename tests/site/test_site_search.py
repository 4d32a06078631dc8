"""The search box, in a browser."""

import pytest

from nki_docs.catalog.catalog import bundled_catalog
from nki_docs.records.stored import Entry
from nki_docs.site.addresses import entry_paths

STATUS = ".md-search-result__meta"


def results(tab, base, query):
    tab.keyboard.press("Control+k")
    tab.fill("[name=query]", query)
    tab.wait_for_function("query => document.querySelector('[data-query]')?.dataset.query === query", arg=query)
    return [url.removeprefix(base) for url in tab.eval_on_selector_all(".hit", "links => links.map(a => a.href)")]


NAMES = {
    "nc_matmul": "api/nki.isa.nc_matmul.html",
    "nisa.dma_copy": "api/nki.isa.dma_copy.html",
    "nl.dropout(x, 0.1)": "api/nki.language.dropout.html",
    "nki.isa.dge_mode.hwdge": "api/nki.isa.dge_mode.html",
    "tensor_tensor_sc": "api/nki.isa.tensor_tensor_scan.html",
    "EVRF013": "errors/NCC_EVRF013.html",
    "NCC_EOOM001": "errors/NCC_EOOM001.html",
    "nrt_resource": "errors/NRT_RESOURCE.html",
    "--auto-cast=none": "settings/auto-cast.html",
    "Trainium2": "arch/trn2.html",
    "SBUF size on Trn2": "arch/trn2.html#sbuf-and-psum-size-on-trn2",
}
TYPOS = {
    "nc_matmull": "api/nki.isa.nc_matmul.html",
    "nisa.dma_cpoy": "api/nki.isa.dma_copy.html",
    "tensor_scaler": "api/nki.isa.tensor_scalar.html",
    "nl.nc_transpose": "api/nki.isa.nc_transpose.html",
    "NEURON_RT_LOG_LEVL": "settings/NEURON_RT_LOG_LEVEL.html",
}
ERRORS = {
    "[ERROR] [NCC_EVRF007] too many instructions": "errors/NCC_EVRF007.html",
    "2025-01-01T10:00:00Z ERROR 4242 [neuronxcc.driver.CommandDriver]: [TEN404] (_add.12) Internal tensorizer error: "
    "please open a support ticket, and attach the files of the model and of the compiler": "community/TEN404.html",
    "1201": "errors/NRT_EXEC_HW_ERR_HBM_UE.html",
    "status 1004": "errors/NRT_EXEC_COMPLETED_WITH_ERR.html",
    "ERROR NRT:nrt_execute Failed to execute the model, status=1006": "errors/NRT_EXEC_OOB.html",
    "ValueError: number of partitions in the tile, 256, exceeds the limit of 128": "failures/partition-limit.html",
    "TypeError: nc_matmul() missing 1 required positional argument: 'moving'": "api/nki.isa.nc_matmul.html",
    "AttributeError: module 'nki.language' has no attribute 'arange'": "api/nki.language.arange.html",
    "sbuf overflow": "failures/sbuf-full.html",
}


@pytest.mark.parametrize("wanted", [NAMES, TYPOS, ERRORS], ids=["names", "typos", "errors"])
def test_the_first_result(visit, base, wanted):
    tab = visit("index.html")
    assert {query: next(iter(results(tab, base, query)), None) for query in wanted} == wanted


def test_words_and_nonsense(visit, base):
    tab = visit("index.html")
    wanted = {"api/nki.isa.nc_matmul.html", "api/nki.language.matmul.html", "tutorials/matmul.html"}
    assert wanted <= set(results(tab, base, "matmul")[:5])
    for query in ["zzqqxx", "(*[\\", " "]:
        assert results(tab, base, query) == []
    for query in ["constructor", "__proto__", "<img src=x onerror=alert(1)>"]:
        results(tab, base, query)
        assert tab.locator(".md-search img").count() == 0


def test_every_listed_message_finds_its_page(visit, base):
    tab = visit("index.html")
    results(tab, base, "load")
    entries = bundled_catalog().all(Entry)
    paths = entry_paths(entries)
    cases = [(f"12:00:01 failed: {text}", f"{paths[entry.id]}.html") for entry in entries for text in entry.messages]
    lost = tab.evaluate(
        """cases => {
          const read = nkiErrors(nkiSearchData.logs, () => [], () => true);
          return cases.filter(([line, page]) => !read(line).urls.some((url) => url.split("#")[0] === page));
        }""",
        cases,
    )
    assert len(cases) > 100 and lost == []


def test_an_unknown_code_says_so(visit, base):
    tab = visit("index.html")
    for query in ["NCC_EVRF999", "evrf999", "[ERROR] [NCC_EVRF999] the operator has a shape"]:
        assert results(tab, base, query) == ["errors/overview.html"]
        assert tab.inner_text(STATUS).endswith("EVRF999 has no page.")
    for query in ["NRT_NO_SUCH_STATUS", "status 9876"]:
        assert results(tab, base, query) == ["errors/overview.html#runtime-status-numbers"]
    assert results(tab, base, "NCC_EVRF01")[0].startswith("errors/NCC_EVRF01")


def test_search_follows_the_release(visit, base):
    tab = visit("index.html?sdk=2.28")
    assert results(tab, base, "nl.fori_loop")[0] == "api/nki.language.fori_loop.html"
    assert tab.inner_text(".hit-tab >> nth=0") == "API, not in SDK 2.28"


@pytest.mark.parametrize("base", ["http", "file"], indirect=True)
def test_search_by_keyboard(visit, base):
    tab = visit("index.html")
    tab.keyboard.press("/")
    tab.keyboard.type("EVRF013")
    tab.keyboard.press("Enter")
    tab.wait_for_url(f"{base}errors/NCC_EVRF013.html")
    tab.focus(".twin")
    second = results(tab, base, "nc_matmul")[1]
    for key in ["ArrowDown", "Escape"]:
        tab.keyboard.press(key)
    assert tab.evaluate("document.activeElement.className") == "twin" and not tab.is_visible(".hit >> nth=0")
    tab.keyboard.press("/")
    tab.locator(".hit").nth(1).wait_for()
    for key in ["ArrowDown", "ArrowDown", "Enter"]:
        tab.keyboard.press(key)
    tab.wait_for_url(base + second)


def test_a_new_query_starts_at_the_top(visit, base):
    tab = visit("index.html")
    results(tab, base, "tile")
    tab.locator(".hit").last.scroll_into_view_if_needed()
    scrolled = "document.querySelector('.md-search__scrollwrap').scrollTop"
    assert tab.evaluate(scrolled) > 0
    results(tab, base, "memory")
    assert tab.evaluate(scrolled) == 0


def test_a_result_on_the_same_page_scrolls_a_phone(visit):
    tab = visit("guides/setup.html", 390)
    tab.click("[title=Search]")
    tab.keyboard.insert_text("nrtpy needs its own environment")
    tab.click(".hit[href*='guides/setup.html#nrtpy']")
    tab.wait_for_function("() => Math.abs(document.querySelector(':target').getBoundingClientRect().top - 100) < 55")
    assert not tab.is_checked("#__search")
