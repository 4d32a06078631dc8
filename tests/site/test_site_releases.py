"""Choosing a release, and comparing two, in a browser."""

import pytest

from nki_docs import NkiDocs
from nki_docs.catalog.catalog import bundled_catalog
from nki_docs.present.changes import diff_rows
from nki_docs.site.markup import plain_text

NEWEST = bundled_catalog().newest.sdk


@pytest.mark.parametrize("base", ["http", "file"], indirect=True)
def test_the_choice_is_followed_and_kept(visit, base):
    tab = visit("api/nki.isa.nc_matmul.html")
    assert f"-{NEWEST}" in tab.inner_text(".signature:visible .bar")
    tab.select_option("select.release", "2.28")
    signature = tab.inner_text(".signature:visible")
    assert "Signature in SDK 2.27-2.28" in signature and "accumulate" not in signature
    tab.goto(f"{base}api/nki.language.fori_loop.html")
    assert tab.input_value("select.release") == "2.28" and "Not in SDK 2.28." in tab.inner_text("article")
    tab.select_option("select.release", "2.26")
    tab.go_back()
    assert "nc_matmul(\n    stationary," in tab.inner_text(".signature:visible")


@pytest.mark.parametrize("name", ["nki.isa.dma_copy", "nki.language.load", "guides/overview"])
def test_each_release_reads_as_the_command_prints_it(visit, name):
    tab = visit(f"{name}.html" if "/" in name else f"api/{name}.html")
    for release in bundled_catalog().releases:
        tab.select_option("select.release", release.sdk)
        page = NkiDocs(release.sdk).show(name).results[0].page
        wanted = [plain_text(section.heading) for section in page.sections if section.heading]
        headings = tab.locator("article h2:visible").all_inner_texts()
        assert headings[: len(wanted)] == wanted
        assert set(headings[len(wanted) :]) <= {"History", "Earlier signatures", "Related", "Sources"}
        assert tab.locator(".contents a:visible").all_inner_texts() == headings
        assert tab.locator(".note:visible").count() == len(page.notes)
        assert tab.locator(".prose pre:visible").count() == sum(item.text.count("```") for item in page.sections) // 2


def test_a_link_to_a_section_of_another_release(visit):
    tab = visit("guides/overview.html#affine_range-sequential_range-and-static_range")
    assert f"is not for SDK {NEWEST}" in tab.inner_text(".elsewhere")
    tab.click(".elsewhere a")
    tab.wait_for_selector("#affine_range-sequential_range-and-static_range")


def test_with_no_script_a_page_shows_the_newest_release(visit):
    tab = visit("api/nki.isa.nc_matmul.html", java_script_enabled=False)
    assert f"-{NEWEST}" in tab.inner_text(".signature:visible") and tab.locator(".signature:visible").count() == 1
    assert tab.locator("button:visible, select:visible").count() == 0


@pytest.mark.parametrize("base", ["http", "file"], indirect=True)
def test_a_comparison_agrees_with_diff(visit, base):
    tab = visit("releases/compare.html?sdk=2.28")
    assert (tab.input_value("[name=from]"), tab.input_value("[name=to]")) == ("2.28", NEWEST)
    for old, new in [("2.20", NEWEST), ("2.32", "2.29"), ("2.28", "2.32")]:
        tab.select_option("[name=from]", old)
        tab.select_option("[name=to]", new)
        changes = NkiDocs().diff(old, new)
        groups = diff_rows(changes)
        assert tab.locator(".changes h2").all_inner_texts() == ["Migration guides", *groups]
        assert tab.locator(".changes ol a").count() == len(changes.steps)
        shown = tab.locator(".changes ul li").all_text_contents()
        rows = [row for its in groups.values() for row in its]
        # Where a row names a page by its id, the site has the title.
        assert len(shown) == len(rows)
        assert [row for row, text in zip(rows, shown, strict=True) if "/" not in row and plain_text(row) != text] == []
    tab.reload()
    assert "From SDK 2.28 to 2.32" in tab.inner_text(".verdict")
    assert "It can no longer read PSUM" in tab.inner_text("#breaks-in-behaviour + ul")
    tab.select_option("[name=from]", "2.32")
    assert (tab.inner_text(".verdict"), tab.inner_text(".changes")) == ("Choose two different releases.", "")
