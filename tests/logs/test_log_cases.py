import io
import re
from pathlib import Path

import pytest
import yaml

from nki_docs import NkiDocs
from nki_docs.catalog.catalog import bundled_catalog
from nki_docs.logs.finding.matching import patterns_in
from nki_docs.logs.finding.scan import Scanner
from nki_docs.logs.patterns import load_log_facts
from nki_docs.logs.reading.lines import line_blocks
from nki_docs.records.stored import Constraint

CASES = [
    case for path in sorted(Path(__file__).parent.glob("cases/*.yaml")) for case in yaml.safe_load(path.read_text())
]
each_unwrapped_case = pytest.mark.parametrize(
    "case", [case for case in CASES if not case.get("wrapped")], ids=lambda case: case["title"]
)


def explain(case, log):
    return NkiDocs(case.get("sdk")).explain(io.BytesIO(log.encode())).errors


def summary(errors):
    return [
        f"{error.code or 'null'} {error.line} {error.status}" + (f" x{error.count}" if error.count > 1 else "")
        for error in errors
    ]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["title"])
def test_case(case):
    errors = explain(case, case["log"])
    assert summary(errors) == case["errors"]
    for first in errors[:1]:
        assert case.get("says", "") in first.explanation
        assert case.get("never", "\0") not in first.explanation
        assert case.get("frames") in (None, [f"{frame.path}:{frame.line}" for frame in first.frames])
        assert case.get("message", "") in first.message
        assert "support ticket" not in first.message
        assert list(first.symbols) == case.get("symbols", list(first.symbols))
        assert case.get("page") in [None, *(result.id for result in first.results if not result.related)]
        assert case.get("related") in [None, *(result.id for result in first.results if result.related)]
        assert first.status != "unknown" or all(result.related for result in first.results)


@each_unwrapped_case
@pytest.mark.parametrize(
    "prefix",
    [
        "[rank12]: ",
        "2026-02-03T04:05:06.7654321Z ",
        "\x1b[36m(Worker pid=8)\x1b[0m ",
        " 3: ",
        "[1,0]<stderr>:",
        "[2026-02-03T04:05:06.123+0000] {logging_mixin.py:188} INFO - ",
    ],
)
def test_a_prefix_changes_nothing(case, prefix):
    log = "".join(f"{prefix}{line}\r\n" for line in case["log"].splitlines())
    assert summary(explain(case, log)) == case["errors"]


@each_unwrapped_case
@pytest.mark.parametrize("width", [40, 60, 80])
def test_a_hard_wrap_changes_only_line_numbers(case, width):
    log = re.sub(rf"(.{{{width}}})(?=.)", "\\1\n", case["log"])
    expected = [row.split() for row in case["errors"]]
    assert [(error.code or "null", error.status) for error in explain(case, log)] == [
        (row[0], row[2]) for row in expected
    ]


def test_every_pattern_has_a_case():
    facts = load_log_facts(bundled_catalog().bundled)
    used = set()
    for case in CASES:
        scanner = Scanner(facts, print)
        scanner.scan(line_blocks(facts.envelopes, [case["log"].encode()], print))
        for sighting in (item.sighting for item in scanner.occurrences()):
            used.add(sighting.pattern)
            used.update(pattern for pattern, _ in patterns_in(facts, sighting.message) if sighting.code)
    assert [item.id for item in facts.patterns if item.match and not item.fragment and item not in used] == []


def test_every_page_that_a_pattern_names_exists():
    catalog = bundled_catalog()
    facts = load_log_facts(catalog.bundled)
    codes = facts.codes
    references = {codes.undocumented, codes.debugging, codes.statuses, *(kin.related for kin in codes.kin)}
    for item in facts.patterns:
        references |= {item.page, item.note, item.symbol, item.implies, *item.related}
    for reference in filter(None, references):
        name, _, heading = reference.partition("#")
        assert catalog.entry(name), reference
        assert any(heading in (section.heading or "Summary") for section in catalog.entry(name).sections), reference


def test_every_rule_that_a_topic_names_has_rows():
    catalog = bundled_catalog()
    topics = load_log_facts(catalog.bundled).instructions.topics
    assert {rule for topic in topics for rule in topic.rules} <= {row.rule for row in catalog.all(Constraint)}
