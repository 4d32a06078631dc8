"""Times single calls, and sets them against the time of encoding the same questions."""

import time
from collections.abc import Callable, Sequence
from statistics import median, quantiles

from nki_docs.catalog.catalog import bundled_catalog
from nki_docs.search.encoder import load_encoder
from nki_docs.search.model import model_of

_MODEL = model_of(bundled_catalog().bundled)


def encode(question: str) -> None:
    """The floor of a search."""
    load_encoder(_MODEL)([question])


def milliseconds(call: Callable[[str], object], query: str) -> float:
    start = time.perf_counter()
    call(query)
    return (time.perf_counter() - start) * 1000


def spread(times: Sequence[float], floor: Sequence[float] = ()) -> str:
    """The median and the 95th percentile, and their ratios to those of the floor."""
    middle, slow = _percentiles(times)
    text = f"median {middle:.1f} ms, 95th percentile {slow:.1f} ms"
    if not floor:
        return text
    floor_middle, floor_slow = _percentiles(floor)
    return f"{text}; {middle / floor_middle:.2f} and {slow / floor_slow:.2f} times the encoding"


def _percentiles(times: Sequence[float]) -> tuple[float, float]:
    return median(times), quantiles(times, n=20)[-1]
