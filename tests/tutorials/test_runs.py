"""What the tutorials' pages promise: their releases, their chips, and the figures of their dry runs."""

import json
import shlex

import pytest
from in_process import alarms, dry_run
from tutorial_kernels import KERNELS

from nki_docs import NkiDocs
from nki_docs.context import make_context
from nki_docs.corpus.runs import cases, command, figures_file
from nki_docs.index.tutorial_runs import figures_of, typed_arguments
from nki_docs.records.ranges import includes
from nki_docs.records.stored import Entry

CORPUS = KERNELS.parents[1]
CASES = [(file, case) for file, listed in cases(CORPUS).items() for case in listed]
RECORDED = json.loads(figures_file(CORPUS).read_text(encoding="utf-8"))
CATALOG = make_context("latest").catalog
SDKS = [release.sdk for release in CATALOG.releases]
PAGES = {entry.code: entry for entry in CATALOG.all(Entry) if entry.code}
each_file = pytest.mark.parametrize("path", sorted(KERNELS.glob("*.py")), ids=lambda path: path.stem)


def test_every_file_has_a_run_and_every_run_its_figures():
    assert {file for file, _ in CASES} == {path.name for path in KERNELS.glob("*.py")}
    assert [command(file, case) for file, case in CASES] == list(RECORDED)


@pytest.mark.parametrize(("file", "case"), CASES, ids=[f"{case.kernel} {case.label}".strip() for _, case in CASES])
def test_the_figures_are_fresh(file, case):
    run = dry_run(KERNELS / file, case.kernel, (), typed_arguments(case), lnc=case.lnc, shapes_only=True)
    assert figures_of(run)._asdict() == RECORDED[command(file, case)], "run `nki-docs corpus runs`"


@each_file
def test_a_file_matches_its_reference_wherever_its_page_says(path):
    """`main` makes the comparison. A file that only a guide shows is held to all that the dry run models."""
    page = PAGES.get(path.read_text(encoding="utf-8"))
    releases = [sdk for sdk in SDKS if includes(page.releases if page else "2.29+", sdk)]
    chips = (page and page.chips) or [chip.name for chip in CATALOG.chips]
    assert releases[0] == "2.29"
    for sdk in releases:
        for chip in chips:
            assert alarms(dry_run(path, sdk=sdk, target=chip)) == [], (sdk, chip)


@pytest.mark.parametrize("sdk", [sdk for sdk in SDKS if includes("2.29+", sdk)])
def test_check_accepts_every_file(sdk):
    assert NkiDocs(sdk, "trn2").check(KERNELS).findings == ()


def test_each_page_saves_its_own_file():
    for file in cases(CORPUS):
        if page := PAGES.get((KERNELS / file).read_text(encoding="utf-8")):
            topic = file.removesuffix(".py").replace("_", "-")
            assert f"nki-docs tutorial {topic} --code > {file}\n" in NkiDocs().tutorial(topic).results[0].text
            assert NkiDocs().tutorial(topic, code=True).results[0].text == page.code


def test_a_pages_command_runs_as_it_is_printed(cli, tmp_path):
    (tmp_path / "rope.py").write_text(cli("tutorial", "rope", "--code").out, encoding="utf-8")
    (line,) = [line for line in cli("tutorial", "rope").out.splitlines() if line.startswith("nki-docs dry-run")]
    assert "Dry run passed" in cli(*shlex.split(line)[1:]).out
