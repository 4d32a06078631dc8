"""MyST pages, notebooks and the scope, on pages that we wrote."""

import json

import pytest
from sample_repository import SCOPE, SDK, Repository

from nki_docs.upstream.git import Tree
from nki_docs.upstream.myst.blocks import MystRenderer
from nki_docs.upstream.pages import converted_page
from nki_docs.upstream.rst.convert import Converter
from nki_docs.upstream.rst.links import Links
from nki_docs.upstream.scope import Remark

FERRY = "vllm-neuron/docs/guides/ferry.md"
NOTEBOOK = "libraries/nxd-inference/tutorials/tug.ipynb"
CARD = "libraries/nxd-inference/models/barge/barge.rst"
CELLS = [
    {"cell_type": "markdown", "source": ["# Tugs\n", "\n", "They push.\n", "```"]},
    {"cell_type": "raw", "source": [".. note:: Wear a vest."]},
    {"cell_type": "markdown", "source": ["## Start\n", "Turn the key."]},
    {"cell_type": "code", "outputs": [{"source": "x", "text": "splash"}], "source": ["# go\n", "tug.start()"]},
]
FILES = {
    FERRY: "# Ferries\n\n<!-- REVIEW:\n\n# ticket 7 -->\n\nThey cross.\n\n"
    "(fares)=\n## Fares\n\n``` bash\n# cheap\n```\n",
    "vllm-neuron/docs/guides/tide.txt": "It is **high**.",
    NOTEBOOK: json.dumps({"cells": CELLS}, indent=1),
    NOTEBOOK.replace("tug", "flat"): json.dumps({"cells": CELLS}),
    NOTEBOOK.replace("tug", "broken"): "{",
    CARD: ".. datatemplate:yaml:: card.yml\n   :template: t\n\nMore\n----\n\n.. csv-table::\n   :file: loads.csv\n"
    "   :header-rows: 1\n\n.. include:: /shared.txt\n   :start-line: 1\n   :end-line: 2\n",
    CARD.replace("barge.rst", "card.yml"): "unset:\nhull: &hull\n  lengths: [20, 30]\nspare: *hull\n",
    CARD.replace("barge.rst", "loads.csv"): "Load,Fits\nCoal,✅\n",
    "shared.txt": "One.\nTwo.\nThree.\n",
}


@pytest.fixture(scope="module")
def converter(tmp_path_factory):
    repository = Repository(tmp_path_factory.mktemp("myst") / "docs")
    for name, text in FILES.items():
        repository.append(name, text)
    repository.release(f"v{SDK}.1")
    scope = SCOPE._replace(remarks=(Remark("ferry.md", "They cross", "Not in fog."),))
    return Converter(Links(Tree(repository.folder, repository.commit), scope), lambda code: code)


def outline(converter, path):
    title, sections = converted_page(converter, path)
    return title, [(item.heading, item.text, item.sources[0].lines) for item in sections]


@pytest.mark.parametrize(
    ("myst", "markdown"),
    [
        (":::{note}\nMind the *gap*.\n:::", "> **Note:** Mind the *gap*."),
        ("```{warning} Wet.\n```", "> **Warning:** Wet."),
        ("- a\n\n  :::{tip}\n  Row.\n  :::", "- a\n\n  > **Tip:** Row."),
        ("::::{grid} 2\n:gutter: 3\n\n:::{grid-item-card} Go\n:link: ferry\n:link-type: doc\n\nNow.\n:::\n::::",
         f"**[Go]({FERRY})**\n\nNow."),
        ("```{code-block} python\n---\ncaption: Oars\n---\nrow()\n```", "Oars\n\n```python\nrow()\n```"),
        ("```{toctree}\n:hidden:\n\nferry\n```", ""),
        (".. contents:: Boats\n   :local:", ""),
        ("```{include} tide.txt\n```", "It is **high**."),
        ("```{eval-rst}\nUse ``oars``.\n```", "Use `oars`."),
        ("``` python\n# row <!-- on --> [a](b.md)\n```", "```python\n# row <!-- on --> [a](b.md)\n```"),
        ("Row <!-- ticket\n7 -->on, `<!-- kept -->` `{ref}`.", "Row on, `<!-- kept -->` `{ref}`."),
        ("See {ref}`the prices <fares>` and :ref:`fares`.", f"See [the prices]({FERRY}) and [Fares]({FERRY})."),
        ("[`a`](../guides/ferry.md#fares) [b](#here) [c](gone.md) [d](https://example.invalid/x)",
         f"[`a`]({FERRY}) b c [d](https://example.invalid/x)"),
        ('<div class="alert">\n<b>Note:</b> <img src="gone.png" alt="A buoy"/>\n</div>', "**Note:** (image: A buoy)"),
        ("| a | b | c |\n|---|---|---|\n| ✅ | ❌ | ❌ Not supported |",
         "| a | b | c |\n|---|---|---|\n| supported | not supported | Not supported |"),
    ],
)  # fmt: skip
def test_conversion(converter, myst, markdown):
    assert MystRenderer(converter.links, "vllm-neuron/docs/guides/new.md", str).nested(myst) == markdown


def test_a_page_names_its_stack_and_keeps_its_lines(converter):
    assert outline(converter, FERRY) == (
        "vLLM Neuron: Ferries",
        [("", "They cross.\n\n> **nki-docs:** Not in fog.", (7, 7)), ("Fares", "```bash\n# cheap\n```", (10, 14))],
    )


def test_a_notebook_gives_its_cells_and_no_outputs(converter):
    title, [(_, lead, _), (heading, text, (first, last))] = outline(converter, NOTEBOOK)
    assert (title, lead) == ("NxD Inference: Tugs", "They push.\n\n> **Note:** Wear a vest.")
    assert (heading, text) == ("Start", "Turn the key.\n\n```python\n# go\ntug.start()\n```")
    lines = FILES[NOTEBOOK].split("\n")
    assert (lines[first - 1].strip(), lines[last - 1].strip()) == ('"## Start\\n",', '"tug.start()"')
    assert outline(converter, NOTEBOOK.replace("tug", "flat"))[1][1] == (heading, text, (1, 1))
    assert outline(converter, NOTEBOOK.replace("tug", "broken"))[1] == [("", "```text\n{\n```", (1, 1))]


def test_data_files_and_selected_lines_are_taken_in(converter):
    title, [(_, card, _), (_, more, _)] = outline(converter, CARD)
    assert title == "NxD Inference: barge"
    assert card == "- hull:\n\n  - lengths: 20, 30\n\n- spare: as above"
    assert more == "| Load | Fits |\n|---|---|\n| Coal | supported |\n\nTwo."


@pytest.mark.parametrize(
    ("path", "kind"),
    [
        (FERRY, "serving"),
        ("frameworks/jax/setup/jax-neuronx-known-issues.rst", "framework"),
        ("general/appnotes/transformers-neuronx/generative-llm-inference-with-neuron.rst", "serving"),
        ("general/nki/tutorials/matmul.rst", "tutorial"),
        ("vllm-neuron/docs/index.md", None),
        ("libraries/nxd-inference/developer_guides/vllm-user-guide.rst", None),
        ("libraries/vllm-neuron/neuron-inference-overview.rst", None),
        ("archive/nki/faq.rst", None),
    ],
)
def test_the_scope(path, kind):
    part = SCOPE.part_of(path)
    assert (part and part.kind) == kind
