"""A chip's roofline, from its peak rates and its HBM bandwidth."""

from math import log2
from typing import NamedTuple

from nki_docs.catalog.catalog import Catalog
from nki_docs.records.figures import Figure
from nki_docs.records.stored import Chip
from nki_docs.site.model import Block
from nki_docs.site.templates import template

_TYPES = {"fp32": "FP32", "bf16": "BF16", "fp8": "FP8", "mx": "MXFP8"}
_TB_PER_SECOND = {"GB/s": 0.001, "TB/s": 1.0}
# Both axes are logarithmic, and the same for every chip, so that the plots compare.
_INTENSITIES = (8, 32, 128, 512, 2048)
_RATES = (4, 16, 64, 256, 1024, 4096)
_LEFT, _RIGHT, _TOP, _BOTTOM = 64, 500, 30, 290


class Roof(NamedTuple):
    name: str
    peak: Figure
    ridge: float


def _x(intensity: float) -> float:
    return round(
        _LEFT + (_RIGHT - _LEFT) * log2(intensity / _INTENSITIES[0]) / log2(_INTENSITIES[-1] / _INTENSITIES[0]), 1
    )


def _y(rate: float) -> float:
    return round(_BOTTOM - (_BOTTOM - _TOP) * log2(rate / _RATES[0]) / log2(_RATES[-1] / _RATES[0]), 1)


class Roofline:
    def __init__(self, catalog: Catalog, chip: Chip) -> None:
        figures = {figure.key: figure for figure in catalog.all(Figure) if figure.chip == chip.name}
        self.chip = chip
        self.bandwidth = figures["hbm_bandwidth"]
        self.slope = float(self.bandwidth.value) * _TB_PER_SECOND[self.bandwidth.unit]
        roofs: dict[float, Roof] = {}
        for key, name in _TYPES.items():
            if peak := figures.get(f"peak_per_chip_{key}"):
                rate = float(peak.value)
                roofs[rate] = Roof(f"{roofs[rate].name}, {name}" if rate in roofs else name, peak, rate / self.slope)
        self.roofs = list(roofs.values())

    def block(self) -> Block:
        drawing = template("diagrams/roofline.svg", line=self, x=_x, y=_y, intensities=_INTENSITIES, rates=_RATES)
        caption = (
            f"The roofline of one {self.chip.title} chip, derived from its peak rates and {self.bandwidth.text} "
            "of HBM bandwidth. Each dot is the intensity from which a type is bound by compute."
        )
        return Block(caption, "figure", drawing)
