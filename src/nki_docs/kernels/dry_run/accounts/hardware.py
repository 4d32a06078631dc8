"""One chip's figures and cost formulas, in the units that a run needs."""

import json
from collections.abc import Mapping
from typing import Any, NamedTuple

from nki_docs.records.figures import Figure
from nki_docs.records.runs import Engine
from nki_docs.records.stored import Chip

ENGINES: tuple[Engine, ...] = ("tensor", "vector", "scalar", "gpsimd", "dma")
_UNITS = {"KiB": 2**10, "MiB": 2**20}


class Formula(NamedTuple):
    """A row of `dry-run.yaml`: `fixed + max(floor, per_element * N)` cycles, where its conditions hold."""

    engine: Engine
    per_element: float = 1
    fixed: float = 0
    when: tuple[str, ...] = ()


class Hardware:
    def __init__(self, chip: Chip, figures: Mapping[tuple[str, str], Figure], model: bytes) -> None:
        self.chip = chip
        self.generation = next(int(name[3:]) for name in chip.names if name.startswith("gen"))
        self.is_before_trn3 = self.generation < 4
        self._figures = {key: figure for (key, name), figure in figures.items() if name == chip.name}
        self.facts: dict[str, Any] = json.loads(model)
        self.constants: dict[str, float] = {name: row["value"] for name, row in self.facts["constants"].items()}
        self.partitions = int(self.figure("sbuf_partitions"))
        self.capacity = {name: int(self.figure(f"{name}_per_partition")) for name in ("sbuf", "psum")}
        self.gigahertz: dict[Engine, float] = {
            engine: self.figure(f"clock_{engine}") for engine in ENGINES if engine != "dma"
        }
        self.bank_bytes = int(self.figure("psum_bank_bytes"))
        self.dma_engines = int(self.figure("dma_engines_per_core"))
        self.dma_engine_rate = self.figure("dma_bandwidth_per_engine")  # bytes a nanosecond
        self.formulas: dict[str, list[Formula]] = {}
        for row in self.facts["instructions"]:
            if chip.name in row.get("chips", [chip.name]):
                formula = Formula(row["engine"], row.get("per_element", 1), row.get("fixed", 0), row.get("when", ()))
                for name in row["names"]:
                    self.formulas.setdefault(name, []).append(formula)

    def figure(self, key: str) -> float:
        """Sizes come in bytes, and all else in the unit of `hardware.yaml`."""
        figure = self._figures[key]
        return float(figure.value) * _UNITS.get(figure.unit, 1)

    @property
    def has_two_cores(self) -> bool:
        return "2" in str(self._figures["lnc_options"].value)
