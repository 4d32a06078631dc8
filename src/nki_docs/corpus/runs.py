"""The dry runs that the tutorials show: `tutorials/runs.yaml` lists them, and `facts/` keeps their figures."""

import json
import shlex
from pathlib import Path
from typing import NamedTuple

from nki_docs.corpus.facts import parse_yaml
from nki_docs.hardware import markdown_table
from nki_docs.records.codec import decode
from nki_docs.records.runs import Engine
from nki_docs.records.stored import NkiDocsError

TARGET = "trn2"
_ENGINES = {"tensor": "Tensor", "vector": "Vector", "scalar": "Scalar", "gpsimd": "GpSimd", "dma": "DMA"}


class Case(NamedTuple):
    """`arguments` are as on the command line. `label` tells apart two runs of one kernel."""

    kernel: str
    arguments: str
    reference: str = "reference"
    lnc: int = 1
    label: str = ""


class Figures(NamedTuple):
    """`sbuf` and `psum` are the peaks in one partition, in bytes."""

    sbuf: int
    psum: int
    hbm_bytes: int
    microseconds: float
    bound_by: Engine


def cases(corpus: Path) -> dict[str, list[Case]]:
    """By the name of the kernels' file."""
    path = corpus / "tutorials" / "runs.yaml"
    listed = parse_yaml(path.read_text(encoding="utf-8"), path)
    return {file: [decode(Case, row) for row in rows] for file, rows in listed.items()}


def figures_file(corpus: Path) -> Path:
    return corpus / "facts" / "tutorial-runs.json"


def command(file: str, case: Case) -> str:
    """It is also the key of the run's figures, so that a changed case cannot show its old ones."""
    reference = file if case.reference == "reference" else f"{file}::{case.reference}"
    cores = ["--lnc", str(case.lnc)] if case.lnc > 1 else []
    words = [f"{file}::{case.kernel}", *case.arguments.split(), "--reference", reference, *cores]
    return shlex.join(["nki-docs", "dry-run", *words])


def commands_block(corpus: Path, file: str) -> str:
    """Saves the file and runs its first case. The other cases are left to `costs_table`."""
    topic = file.removesuffix(".py").replace("_", "-")
    return f"```console\nnki-docs tutorial {topic} --code > {file}\n{command(file, _cases_of(corpus, file)[0])}\n```"


def costs_table(corpus: Path, file: str) -> str:
    recorded = json.loads(figures_file(corpus).read_text(encoding="utf-8"))
    rows = []
    for case in _cases_of(corpus, file):
        if command(file, case) not in recorded:
            raise NkiDocsError(f"a run of {file} has no figures yet; run `nki-docs corpus runs`")
        run = decode(Figures, recorded[command(file, case)])
        name = f"`{case.kernel}` {case.label}".strip()
        sizes = (f"{run.sbuf / 1024:.1f} KiB", f"{run.psum / 1024:.1f} KiB", f"{run.hbm_bytes / 1e6:.1f} MB")
        rows.append((name, *sizes, f"{run.microseconds:,.0f} us", _ENGINES[run.bound_by]))
    table = markdown_table(("Kernel", "SBUF", "PSUM", "HBM traffic", "Time", "Busiest"), rows)
    note = "the peak memory of a partition, and a time from documented formulas, which no device has measured"
    return f"{table}\n\nThese are the dry run's estimates for {TARGET.title()}: {note}."


def _cases_of(corpus: Path, file: str) -> list[Case]:
    if listed := cases(corpus).get(file):
        return listed
    raise NkiDocsError(f"tutorials/runs.yaml lists no run of {file}")
