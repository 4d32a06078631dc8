"""Reading the site in a browser, on a phone and on a desktop."""

import pytest
from axe_playwright_python.sync_playwright import Axe

# One page of each make.
PAGES = [
    "index.html",
    "tutorials/index.html",
    "api/nki.isa.nc_matmul.html",
    "arch/instructions.html",
    "failures/divide.html",
    "profile/DmaPacket.html",
    "releases/compare.html",
    "rules/missing-dst.html",
    "tutorials/softmax.html",
]


def serious_findings(tab):
    violations = Axe().run(tab).response["violations"]
    serious = [item for item in violations if item["impact"] in ("serious", "critical")]
    return [(tab.url, item["id"], node["html"][:120]) for item in serious for node in item["nodes"][:3]]


@pytest.mark.parametrize(("width", "scheme"), [(390, "dark"), (1440, "light")])
def test_axe_finds_nothing_serious(visit, base, width, scheme):
    tab, findings = visit("index.html", width, color_scheme=scheme), []
    for name in PAGES:
        tab.goto(base + name)
        findings += serious_findings(tab)
    tab.goto(f"{base}failures/divide.html")
    tab.keyboard.press("/")
    tab.keyboard.insert_text("matmul")
    tab.wait_for_selector(".hit")
    tab.wait_for_function("() => document.getAnimations().length === 0")
    assert [*findings, *serious_findings(tab)] == []


def test_a_phone_needs_no_sideways_scrolling_and_no_button_covers_code(visit, base):
    tab = visit("index.html", 390)
    wide = ["api/index.html", "arch/compare.html", "arch/instances.html", "library/nkilib.core.mlp.mlp.html"]
    for name in [*PAGES, *wide, "releases/2.29.html"]:
        tab.goto(base + name)
        assert tab.evaluate("document.documentElement.scrollWidth") <= 390, name
        overlaps = tab.eval_on_selector_all(
            ".copy:visible",
            """buttons => buttons.map((button) => button.getBoundingClientRect().bottom
                 - button.closest('.highlight').querySelector('code').getBoundingClientRect().top)""",
        )
        assert all(overlap <= 0.5 for overlap in overlaps), name


@pytest.mark.parametrize("width", [390, 1440])
def test_a_table_keeps_its_headers(visit, width):
    tab = visit("arch/compare.html", width)
    tab.locator("td:text-is('Sparse per chip')").evaluate("cell => cell.scrollIntoView({block: 'center'})")
    assert tab.locator("th:text-is('Trn3')").evaluate(
        """cell => {
          const box = cell.getBoundingClientRect();
          return document.elementFromPoint(box.x + 5, box.y + 9) === cell;
        }"""
    )


def test_a_wordy_table_names_each_cell_on_a_phone(visit):
    cell = visit("profile/DmaPacket.html", 390).locator("td:visible:has-text('A checksum')")
    assert "Meaning" in cell.evaluate("cell => getComputedStyle(cell, '::before').content")


@pytest.mark.parametrize("base", ["http", "file"], indirect=True)
@pytest.mark.parametrize("width", [390, 1440])
def test_back_returns_to_the_reading_position(visit, base, width):
    tab = visit("guides/tiling.html?sdk=2.28", width)
    link = tab.locator(".related a").first
    link.scroll_into_view_if_needed()
    position = tab.evaluate("scrollY")
    assert position > 1000
    link.click()
    tab.wait_for_url(lambda url: "tiling" not in url)
    tab.go_back()
    tab.wait_for_function("position => Math.abs(scrollY - position) < 5", arg=position)
    tab.keyboard.press("/")
    tab.keyboard.type("EVRF013")
    tab.keyboard.press("Enter")
    tab.wait_for_url(f"{base}errors/NCC_EVRF013.html")
    tab.go_back()
    tab.wait_for_function("position => Math.abs(scrollY - position) < 5", arg=position)


@pytest.mark.parametrize("width", [390, 1024])
def test_the_menu_by_keyboard(visit, base, width):
    tab = visit("guides/setup.html", width)
    assert not tab.is_visible("#menu")
    for _ in range(4):
        if tab.evaluate("document.activeElement.title") != "Menu":
            tab.keyboard.press("Tab")
    tab.keyboard.press("Enter")
    assert tab.get_attribute("[title=Menu]", "aria-expanded") == "true"
    tab.keyboard.press("Escape")
    assert not tab.is_visible("#menu")
    for key in ["Space", "Tab", "Enter"]:
        tab.keyboard.press(key)
    tab.wait_for_url(f"{base}guides/quickstart.html")
    tab.click("[title=Menu]")
    tab.click("#menu >> text=Errors")
    tab.wait_for_url(f"{base}errors/index.html")


def test_navigate_copy_and_download(visit, base, site):
    tab = visit("index.html", permissions=["clipboard-read", "clipboard-write"])
    tab.click(".card >> text=All error codes")
    tab.click("article >> text=NCC_EVRF013")
    assert tab.inner_text("h1").startswith("NCC_EVRF013: TopK")
    tab.click(".md-tabs >> text=Tutorials")
    tab.click("article a[href$='/softmax.html']")
    tab.click(".file .copy")
    tab.wait_for_selector("text=Copied")
    code = (site / "tutorials/softmax.py").read_text("utf-8")
    assert tab.evaluate("navigator.clipboard.readText()") == code
    with tab.expect_download() as download:
        tab.click(".download a[href$='.py']:visible")
    assert (download.value.suggested_filename, download.value.path().read_text("utf-8")) == ("softmax.py", code)


def test_dark_mode_is_kept(visit):
    tab = visit("index.html")
    tab.click("[title='Switch to dark mode']")
    tab.click(".card >> text=set up an NKI")
    tab.wait_for_selector("body[data-md-color-scheme=slate] .page")
