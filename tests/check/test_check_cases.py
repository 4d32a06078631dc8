"""Runs the kernels of cases/. Each opens with `=== title | options`, and marks all that must be found in it:

nisa.reciprocal(t)  # -> error missing-argument: words the message holds; a second finding
"""

import re
from pathlib import Path

import pytest

from nki_docs import NkiDocs

PRELUDE = "import nki, nki.isa as nisa, nki.language as nl\n"
CASES = [
    pytest.param(dict(word.split("=") for word in options.split()), code, id=f"{path.stem}: {title.strip()}")
    for path in sorted(Path(__file__).with_name("cases").glob("*.txt"))
    for title, options, code in re.findall(
        r"^=== ([^|\n]*)\|?([^\n]*)\n(.*?)(?=^===|\Z)", path.read_text(), re.M | re.S
    )
]


@pytest.mark.parametrize(("options", "code"), CASES)
def test_case(options, code):
    source = PRELUDE + code
    expected = [
        (number, *mark.partition(":")[0].split(), mark.partition(":")[2].split())
        for number, line in enumerate(source.split("\n"), 1)
        for mark in filter(None, line.partition("# -> ")[2].split("; "))
    ]
    report = NkiDocs(**options).check_source(source)
    assert not report.unreadable
    assert [(item.line, item.severity, item.rule) for item in report.findings] == [item[:3] for item in expected]
    for finding, (*_, words) in zip(report.findings, expected, strict=True):
        assert [word for word in words if word not in finding.message] == [], finding.message
        assert finding.sources or finding.rule == "unknown-name"
