"""The maintainer's commands, on a small official repository and corpus of our own."""

import json
import re
import subprocess

import pytest

STUB = '''raise SystemExit("the stub was run")

def spin(dst, turns=3, *, name=None):
    """Rotates a tile. At most 64 turns are allowed when the tile is in the slow memory."""

class mode:
    fast = 1
    """Quick."""

def _hidden(): ...
'''
LIBRARY = """.. currentmodule:: nkilib.core

Blend
=====

`blend.py <https://github.com/aws-neuron/nki-library/blob/main/src/nkilib_src/nkilib/core/mix/blend.py>`_

.. py:function:: blend(a: Tuple[int, int] = (1, 2), b, sep=",") -> Tile

   Mixes two tiles.

Usage
-----

.. code-block:: python

   first = load(a)
   second = load(b)
   mixed = blend(first, second)
   store(mixed)
"""
PAGE = """---
id: nki.isa.spin
kind: api
---
Turns a tile round, up to 64 times, in {{trn1.sbuf}} of memory.

## Parameters

- `dst`, `turns`: the tile, and how often.
- `name`: a label.
"""
HARDWARE = """chips:
  trn1: {title: Trn1, core: v2, names: []}
figures:
  sbuf:
    label: SBUF
    trn1:
      value: 64
      unit: MiB
      source: nki.isa.spin
conflicts: []
"""
SCOPE = """parts:
  - {kind: library, covered: true, paths: [nki/library/.+]}
  - {kind: serving, paths: [serving/.+]}
"""
SERVING = {
    "serving/boats.md": "# Boats\n\n```bash\n# Oars\n```\n\n## Oars\n\n"
    "A boat is rowed by the one who sits in the middle of it.\n",
    "serving/sails.ipynb": json.dumps(
        {
            "cells": [
                {"cell_type": "markdown", "source": ["The sail is lowered when\n", "the wind is too strong for it."]}
            ]
        }
    ),
}


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


def release(tmp_path, sdk, stub, listed=True):
    official = tmp_path / "official"
    write(official, {"nki/api/nki/isa/__init__.py": stub, "nki/library/api/blend.rst": LIBRARY, **SERVING})
    for args in (["init"], ["add", "."], ["commit", "-m", sdk], ["rev-parse", "HEAD"]):
        identity = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"]
        commit = subprocess.check_output(["git", *identity, *args], cwd=official, text=True).strip()
    subprocess.run(["git", "tag", f"v{sdk}.0"], cwd=official, check=True)
    if listed:
        with (tmp_path / "corpus/facts/releases.yaml").open("a") as table:
            table.write(f'- {{sdk: "{sdk}", commit: "{commit}"}}\n')
    return commit


@pytest.fixture
def corpus(cli, tmp_path, monkeypatch):
    write(
        tmp_path, {"corpus/facts/hardware.yaml": HARDWARE, "corpus/facts/scope.yaml": SCOPE, "corpus/api/spin.md": PAGE}
    )
    release(tmp_path, "2.40", STUB)
    monkeypatch.setenv("NKI_DOCS_UPSTREAM", str(tmp_path / "official"))
    assert cli("corpus", "facts").status == cli("corpus", "cite").status == 0
    return tmp_path / "corpus"


def test_facts_hold_public_names_signatures_and_lines(corpus):
    symbols = {row["name"]: row for row in json.loads((corpus / "facts/releases/2.40.json").read_text())["symbols"]}
    assert list(symbols) == ["nki.isa.mode", "nki.isa.mode.fast", "nki.isa.spin", "nkilib.core.blend"]
    assert symbols["nki.isa.spin"]["source"]["lines"] == [3, 4]
    assert symbols["nki.isa.spin"]["params"][1:] == [
        {"name": "turns", "default": "3"},
        {"name": "name", "default": "None", "keyword_only": True},
    ]
    blend = symbols["nkilib.core.blend"]
    assert [(param["name"], param.get("default")) for param in blend["params"]] == [
        ("a", "(1, 2)"),
        ("b", None),
        ("sep", '","'),
    ]
    assert blend["module"] == "nkilib.core.mix.blend"


def test_a_right_page_passes_and_gaps_are_reported(cli, corpus):
    assert "2.40:nki/api/nki/isa/__init__.py:3-4@" in (corpus / "api/spin.md").read_text()
    assert cli("corpus", "audit", "corpus/api").status == 0
    whole = cli("corpus", "audit")
    assert whole.status == 1
    assert "no entry covers the symbol nki.isa.mode " in whole.out
    assert "no entry covers the page nki/library/api/blend.rst" in whole.out
    assert "serving/" not in whole.out


def test_markdown_and_notebooks_are_cited_and_searched_for_shared_sentences(cli, corpus):
    copied = "A boat is rowed by the one who sits in the middle. The sail is lowered when the wind is too strong."
    write(
        corpus,
        {"guides/boats.md": f"---\nid: boats\nkind: guide\nsources:\n  - serving/boats.md#Oars\n---\n{copied}\n"},
    )
    assert cli("corpus", "cite").status == 0
    assert "serving/boats.md:7-9@" in (corpus / "guides/boats.md").read_text()
    faults = cli("corpus", "audit", "corpus/guides").out
    assert "official docs: a boat is rowed" in faults
    assert "official docs: the sail is lowered" in faults


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("64 times", "65 times", "the number 65"),
        ("{{trn1.sbuf}}", "64 MiB", "use a placeholder"),
        ("{{trn1.sbuf}}", "{{trn1.psum}}", "names nothing"),
        ("a label", "set by `--label`", "--label is not in its sources"),
        ("a label", "see `nisa.twirl`", "nisa.twirl is in no release"),
        ("- `name`", "- `mask`", "does not describe the parameters name"),
        ("- `name`", "- `name`, `mask`", "signature lacks: mask"),
        ("a label", "turns are allowed when the tile is in the slow memory", "shares words"),
        (
            "a label.",
            "x.\n\n```\nfirst = load(a)\nsecond=load(b)\nmixed = blend(first, second)\nstore(mixed)\n```",
            "shares code",
        ),
        (":3-4@", ":3-6@", "changed"),
        (":3-4@", ":3-400@", "has 10 lines"),
        ("## Parameters\n", "## Parameters\n<!-- source: nki/library/api/blend.rst -->\n", "not pinned"),
        ("{{trn1.sbuf}}", "{{trn1.sbuf}} MiB", "repeats its unit"),
        ("a label", "<sdk 2.39+>a label</sdk>", "no range of releases"),
        ("a label", "<sdk 2.40+>a label", "is not closed"),
        ("kind: api", "kind: api\ncolour: red", "unknown field colour"),
    ],
)
def test_the_audit_finds(cli, corpus, old, new, fault):
    page = corpus / "api/spin.md"
    page.write_text(page.read_text().replace(old, new))
    run = cli("corpus", "audit", page)
    assert run.status == 1
    assert fault in run.out


def test_cite_resolves_a_heading_and_names_a_wrong_one(cli, corpus):
    page = corpus / "api/spin.md"
    page.write_text(
        page.read_text()
        + "".join(f"<!-- source: nki/library/api/blend.rst#{name} -->\n" for name in ("Usage", "Nowhere"))
    )
    assert "Nowhere: no such heading" in cli("corpus", "cite").out
    assert "blend.rst:12-20@" in page.read_text()


def test_a_new_release_is_one_row_and_shows_what_it_outdates(cli, corpus, tmp_path):
    release(tmp_path, "2.41", STUB.replace("64", "128"))
    assert "2.41: 4 names" in cli("corpus", "facts").out
    assert "corpus/api/spin.md" in cli("corpus", "audit", "--outdated").out


def test_a_tagged_release_is_noticed_and_taken_in(cli, corpus, tmp_path):
    assert cli("corpus", "behind", "--source", "official").status == 0
    manifest = {"neuron_version": "2.41.0", "packages": [{"name": "nki", "version": "0.9.0+1"}]}
    manifest["packages"].append({"name": "neuronx-cc", "version": "2.36.7.0"})
    write(tmp_path, {"official/src/helperscripts/n2-manifest.json": json.dumps({"neuron_releases": [manifest]})})
    release(tmp_path, "2.41", STUB.replace("turns=3", "turns=4") + "def twirl(): ...\n", listed=False)
    behind = cli("corpus", "behind", "--source", "official")
    assert (behind.status, "take-in 2.41" in behind.out) == (1, True)
    assert cli("corpus", "take-in", "2.42").status == 2
    taken = cli("corpus", "take-in", "2.41").out
    for line in ('["0.9.0"], "compiler": "2.36"', "new symbol: nki.isa.twirl", "changed: nki.isa.spin", "api/spin.md"):
        assert line in taken
    assert cli("corpus", "behind", "--source", "official").status == 0


def test_a_transcribed_release_is_verified_once_the_clone_has_it(cli, corpus, tmp_path):
    commit = release(tmp_path, "2.41", STUB.replace("64", "96"), listed=False)
    write(corpus, {"facts/releases/2.41/all.json": (corpus / "facts/releases/2.40.json").read_text()})
    page, table = corpus / "api/spin.md", corpus / "facts/releases.yaml"
    limit = "\n## Limit\n<!-- sdk: 2.41+ -->\n<!-- source: 2.41:nki/api/nki/isa/__init__.py#spin -->\n\nUp to 97.\n"
    page.write_text(page.read_text() + limit)
    table.write_text(table.read_text() + f'- {{sdk: "2.41", commit: "{"1" * 40}", transcribed: true}}\n')
    facts = corpus / "facts/releases/2.41/all.json"
    facts.write_text(re.sub(r', "lines": \[.*?\]', "", facts.read_text()))
    unverified = cli("corpus", "audit", page)
    assert (unverified.status, "1 references are unverified" in unverified.out) == (0, True)
    table.write_text(table.read_text().replace("1" * 40, commit))
    assert "the number 97" in cli("corpus", "audit", page).out


def test_the_transcription_is_what_the_extractor_gives(root, upstream):
    from nki_docs.corpus.facts import Facts
    from nki_docs.upstream.facts import extract
    from nki_docs.upstream.git import Tree

    facts = Facts(root / "corpus")
    for sdk in (sdk for sdk, row in facts.releases.items() if row.transcribed):
        for commit in {symbol.source.commit for symbol in facts.extracted[sdk].symbols}:
            if not Tree(upstream, commit).exists:
                pytest.skip(f"the clone lacks SDK {sdk}")
            ours = [symbol for symbol in facts.extracted[sdk].symbols if symbol.source.commit == commit]
            paths = {symbol.source.path for symbol in ours}
            theirs = [symbol for symbol in extract(Tree(upstream, commit), sdk).symbols if symbol.source.path in paths]
            assert [symbol._replace(source=symbol.source._replace(lines=None)) for symbol in theirs] == ours


def test_the_real_corpus_is_clean(cli, root, upstream):
    run = cli("corpus", "audit", cwd=root)
    assert run.status == 0, run.out


def test_the_committed_facts_are_what_the_extractor_gives(root, upstream):
    from nki_docs.corpus.facts import Facts
    from nki_docs.upstream.facts import extract
    from nki_docs.upstream.git import Tree

    facts = Facts(root / "corpus")
    for sdk, row in facts.releases.items():
        if not row.transcribed:
            assert extract(Tree(upstream, row.commit), sdk) == facts.extracted[sdk]
