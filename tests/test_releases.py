import pytest

from nki_docs import NkiDocs, NkiDocsError, Param
from nki_docs.answers.signatures import differences


@pytest.mark.parametrize(
    ("typed", "sdk"),
    [
        ("2.29", "2.29"),
        ("2.29.1", "2.29"),
        ("v2.20.2", "2.20"),
        ("0.3.0", "2.29"),
        ("0.4", "2.30"),
        ("beta2", "2.28"),
        ("Beta 1", "2.26"),
    ],
)
def test_a_release_has_several_names(typed, sdk):
    assert NkiDocs(typed).sdk == sdk


@pytest.mark.parametrize("typed", ["2.19", "2.3", "3.0", "0.0.1", "soon", "", "2.x", "--help", "2." + "9" * 5000])
def test_an_unknown_release_is_refused(typed):
    with pytest.raises(NkiDocsError, match="unknown release"):
        NkiDocs(typed)


@pytest.mark.parametrize("typed", ["2.34", "0.8.0"])
def test_a_newer_release_gets_the_newest_with_a_notice(typed):
    answer = NkiDocs(typed).lookup("iota")
    assert answer.sdk == "2.33"
    assert "SDK 2.34" in answer.notices[0]
    assert "2.33 (2026-10-19)" in answer.notices[0]


@pytest.mark.parametrize(
    ("installed", "sdk"),
    [
        (["nki-0.3.0+23928721754.g18aa1271", "neuronx_cc-2.27.1.0"], "2.29"),
        (["neuronx_cc-2.20.9961.0+0acef03a"], "2.25"),
        (["neuronx_cc-2.27.5334.0"], "2.32"),
        (["neuronx_cc-2.28.7631.0"], "2.33"),
        (["neuron_cc-1.24.0", "nki_library-0.1.0"], "2.33"),
    ],
)
def test_the_installed_release_is_read_from_folder_names(installed, sdk, tmp_path, monkeypatch):
    for name in installed:
        (tmp_path / "lib/python3.10/site-packages" / f"{name}.dist-info").mkdir(parents=True)
    monkeypatch.setenv("VIRTUAL_ENV", str(tmp_path))
    assert NkiDocs().sdk == sdk
    monkeypatch.setenv("NKI_DOCS_SDK", "2.21")
    assert (NkiDocs().sdk, NkiDocs("2.22").sdk) == ("2.21", "2.22")


def params(text):
    return [Param(*item.split("=")) for item in text.split()]


@pytest.mark.parametrize(
    ("old", "new", "found"),
    [
        ("a", "a b=1", [("added", "b", False)]),
        ("a", "dst a", [("added", "dst", True)]),
        ("a b=1", "a c=2 b=1", [("added", "c", True)]),
        ("a b=1", "a", [("removed", "b", True)]),
        ("a b", "b a", [("reordered", "b", True)]),
        ("a=1", "a=2", [("default", "a", True)]),
        ("a", "a=2", [("default", "a", False)]),
        ("a=nl.maximum b='uint8' c=0 d=-1.5 e=1", "a=maximum b=uint8 c=engine.unknown d=... e=1.0", []),
        ("a **kwargs", "a", []),
    ],
)
def test_signature_differences(old, new, found):
    assert [(item.kind, item.param, item.breaking) for item in differences(params(old), params(new), [])] == found


def test_diff_puts_breaking_changes_first_and_names_the_migration_step():
    reply = NkiDocs().diff("2.29", "2.30")
    [priority] = [change for change in reply.changes if (change.name, change.param) == ("nki.isa.dma_copy", "priority")]
    assert priority.breaking
    assert "before `oob_mode`" in priority.text
    breaking = [change.breaking for change in reply.changes]
    assert breaking == sorted(breaking, reverse=True)
    assert reply.steps == ("migration/0.4.0",)
    assert not [change for change in reply.changes if change.kind == "default" and change.name.startswith("nki.")]


def test_diff_finds_new_codes_and_renames():
    assert ("NCC_EVRF035", "added") in [(change.name, change.kind) for change in NkiDocs().diff("2.31", "2.32").changes]
    assert "renamed" in [change.kind for change in NkiDocs().diff("2.28", "2.29").changes]
    assert NkiDocs().diff("2.32", "0.6.0").changes == ()


def test_history_follows_a_name_that_left_and_came_back():
    changes = NkiDocs().history("nl.load").changes
    steps = [(change.sdk, change.kind) for change in changes if not change.param]
    assert steps[:3] == [("2.20", "added"), ("2.27", "removed"), ("2.29", "restored")]
    assert ("2.32", "deprecated") in [
        (change.sdk, change.kind) for change in NkiDocs().history("dynamic_range").changes
    ]
