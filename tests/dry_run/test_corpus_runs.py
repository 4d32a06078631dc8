"""The examples of the corpus run, given the tensors that `example_inputs.yaml` names for them."""

import builtins
import re
import symtable
from pathlib import Path
from typing import NamedTuple

import pytest
import yaml
from in_process import newest

from nki_docs.corpus.examples import examples, read_table
from nki_docs.corpus.facts import Facts
from nki_docs.corpus.pages import page_files, read_page
from nki_docs.kernels.dry_run.request import FIRST_SDK
from nki_docs.records.ranges import includes, release_key

ROOT = Path(__file__).parents[2]
FACTS = Facts(ROOT / "corpus")
RANGES = read_table(ROOT / "index/examples.json")
INPUTS = yaml.safe_load(Path(__file__).with_name("example_inputs.yaml").read_text())
RELEASES = [sdk for sdk in reversed(FACTS.releases) if release_key(sdk) >= release_key(FIRST_SDK)]
TILE = re.compile(r"(?:(sbuf|psum) )?(\w+\[[\d,]+\]\S*)")


class Case(NamedTuple):
    name: str
    code: str
    sdk: str
    target: str
    given: dict


def free_names(code):
    def used(table):
        yield from (item.get_name() for item in table.get_symbols() if item.is_referenced() and item.is_global())
        for child in table.get_children():
            yield from used(child)

    top = symtable.symtable(code, "example", "exec")
    defined = {item.get_name() for item in top.get_symbols() if item.is_assigned() or item.is_imported()}
    return set(used(top)) - defined - {*dir(builtins), "nki", "nl", "nisa", "ncc"}


def cases():
    """Those that call NKI, show no fault on purpose, and hold for a release that we model."""
    pages = [path for path in page_files(ROOT / "corpus") if "```python" in path.read_text(encoding="utf-8")]
    pages = [path for path in pages if path.parent.name != "tutorials"]  # their files run whole, in tests/tutorials
    for entry in (entry for path in pages for entry in read_page(path, FACTS)):
        for section in entry.sections:
            for example in () if section.borrowed else examples(section.text):
                passing = RANGES.get(example.key, newest())
                sdks = [
                    sdk
                    for sdk in RELEASES
                    if passing and includes(passing, sdk) and includes(section.releases or sdk, sdk)
                ]
                sdks = [sdk for sdk in sdks if example.options.get("sdk", sdk) == sdk]
                if sdks and "fails" not in example.options and re.search(r"\b(nl|nisa)\.\w+\(", example.code):
                    name = f"{entry.id}#{section.heading}"
                    given = {**INPUTS.get(entry.id, {}), **INPUTS.get(name, {})}
                    yield Case(name, example.code, sdks[0], example.options.get("target", "trn2"), given)


def kernel_of(case):
    """A body and its inputs. A tensor is in HBM unless its row says `sbuf` or `psum`."""
    inputs, lines = {}, []
    for name, value in case.given.items():
        found = TILE.fullmatch(str(value))
        if found:
            inputs[name] = found[2]
        if found and found[1]:
            lines.append(f"{name} = nl.load({name})")
        if found and found[1] == "psum":
            lines.append(f"_, {name} = {name}, nl.empty_like({name}, buffer=nl.psum); nisa.tensor_copy({name}, _)")
        if not found and not name.startswith("$"):
            lines.append(f"{name} = {value}")
    return "\n".join([*lines, case.code, f"return {case.given.get('$call')}"]), inputs


def errors_of(run, case):
    options = {"lnc": case.given.get("$lnc"), "ignore": {case.given.get("$ignore")}}
    result = run(*kernel_of(case), sdk=case.sdk, target=case.target, **options)
    errors = [f"{item.rule}: {item.message}" for item in result.findings if item.severity == "error"]
    return errors + [gap.name for gap in result.unsupported if not gap.name.startswith("ncc.")]


CASES = list(cases())
RUNNABLE = [case for case in CASES if free_names(case.code) <= case.given.keys() and "$skip" not in case.given]


@pytest.mark.parametrize("case", RUNNABLE, ids=lambda case: case.name)
def test_an_example_runs(run, case):
    assert errors_of(run, case) == [], case.code


def test_most_examples_have_their_inputs():
    assert len(RUNNABLE) > 0.8 * len(CASES), sorted({case.name for case in CASES} - {case.name for case in RUNNABLE})
