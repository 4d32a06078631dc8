"""Every documented call of the releases that we model has a model or a reason, and the facts fit the code."""

import ast
import inspect
import json

import pytest

from nki_docs import NkiDocs
from nki_docs.context import make_context
from nki_docs.kernels.dry_run.accounts.formulas import CONDITIONS
from nki_docs.kernels.dry_run.machine.calls import INERT, MODELS
from nki_docs.kernels.dry_run.request import FIRST_SDK
from nki_docs.kernels.dry_run.standins import modules  # noqa: F401 (importing it registers the models)
from nki_docs.records.stored import Symbol, release_key

CATALOG = make_context().catalog
RELEASES = [item.sdk for item in CATALOG.releases if release_key(item.sdk) >= release_key(FIRST_SDK)]
FACTS = json.loads(CATALOG.bundled.blob("dry-run"))
UNSUPPORTED = tuple(f"{name}." for row in FACTS["unsupported"] for name in row["names"])


def symbols(sdk):
    return [symbol for symbol in CATALOG.all(Symbol, sdk) if symbol.name.startswith("nki.")]


@pytest.mark.parametrize("sdk", RELEASES)
def test_every_function_is_modelled_with_its_parameters_and_defaults(sdk):
    for symbol in symbols(sdk):
        if symbol.kind != "function" or symbol.name == "nki.jit" or f"{symbol.name}.".startswith(UNSUPPORTED):
            continue
        ours = inspect.signature(MODELS[symbol.name].run).parameters
        for param in symbol.params:
            assert param.name in ours.keys() | INERT, (symbol.name, param.name)
            if param.name in INERT or param.default is None:
                continue
            default = ours[param.name].default
            assert default is not inspect.Parameter.empty, (symbol.name, param.name)
            if param.default[0] in "-0123456789TF":
                assert default == pytest.approx(ast.literal_eval(param.default)), (symbol.name, param.name)
            elif param.default.startswith(("reduce_cmd.", "oob_mode.")):
                assert param.default.endswith(f".{default}"), (symbol.name, param.name)


@pytest.mark.parametrize("sdk", RELEASES)
def test_every_other_name_has_a_value(run, sdk):
    """A name that the model lacks would be a mere placeholder, which answers to any attribute."""
    internal = ("device_value", "sim_value", "is_identity", "NkiScalar.dtype")  # the last is set on each scalar
    names = [item.name for item in symbols(sdk) if item.kind != "function" and not item.name.endswith(internal)]
    body = f"""
        import functools
        for name in {names}:
            value = functools.reduce(getattr, name.split(".")[1:], nki)
            is_operator = name.rpartition(".")[2] in ("average", "bypass", "prelu")
            assert type(value).__name__ not in ("Named", "Undocumented") or is_operator, name
    """
    assert run(body, sdk=sdk).status == "passed"


def test_every_formula_has_known_conditions_and_a_source_or_a_basis():
    for row in [*FACTS["instructions"], *FACTS["constants"].values(), *FACTS["ranges"].values()]:
        assert row.keys() & {"source", "basis"}, row
        assert all(condition in CONDITIONS or "=" in condition for condition in row.get("when", ())), row


def test_every_instruction_has_a_formula_without_conditions():
    plain = {name for row in FACTS["instructions"] if not row.keys() & {"when", "chips"} for name in row["names"]}
    paid_for = {name.rpartition(".")[2] for name, model in MODELS.items() if hasattr(model.run, "__wrapped__")}
    assert paid_for <= plain


@pytest.mark.parametrize("advice", FACTS["advice"].values(), ids=FACTS["advice"])
def test_advice_leads_to_a_section(advice):
    assert advice["section"] in NkiDocs().show(advice["guide"], section=advice["section"]).results[0].text
