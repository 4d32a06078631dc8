"""What a dry run returns."""

from typing import Any, Literal, NamedTuple

from nki_docs.records.findings import Finding
from nki_docs.records.results import SCHEMA, Json
from nki_docs.records.stored import NkiDocsError

RunStatus = Literal["passed", "failed", "unsupported"]
Engine = Literal["tensor", "vector", "scalar", "gpsimd", "dma"]


class UserCodeError(NkiDocsError):
    """The user's code raised. `traceback` has their frames alone, and `printed` what they printed before."""

    traceback = ""
    printed = ""


class Output(NamedTuple):
    """`values` is a NumPy array, in Python and with data."""

    shape: tuple[int, ...]
    dtype: str
    values: Any = None


class Mismatch(NamedTuple):
    """`ranges` has, for each axis, the first index that differs and one past the last."""

    output: int
    message: str
    wrong: int = 0
    ranges: tuple[tuple[int, int], ...] = ()


class NonFinite(NamedTuple):
    """The first line that made a NaN or an infinity out of operands that held none."""

    path: str
    line: int
    made: str


class Comparison(NamedTuple):
    """`max_error` is a share of the output's scale, or None where shapes differ or a value is not finite."""

    matches: bool
    max_error: float | None
    tolerance: float
    mismatches: tuple[Mismatch, ...] = ()
    first_non_finite: NonFinite | None = None


class LiveTiles(NamedTuple):
    """What the tiles that one line allocated hold at the peak."""

    path: str
    line: int
    shape: tuple[int, ...]
    dtype: str
    bytes: int


class Memory(NamedTuple):
    """In bytes per partition."""

    peak: int
    capacity: int
    tiles: tuple[LiveTiles, ...] = ()


class LineCost(NamedTuple):
    path: str
    line: int
    instruction: str
    engine: Engine
    calls: int
    microseconds: float


class Cost(NamedTuple):
    """An estimate. Times are those of the slowest core, and counts those of all. Intensities are FLOPs a byte."""

    microseconds: float
    bound_by: Engine
    busy: dict[Engine, float]
    hbm_bytes: int
    flops: int
    intensity: float | None
    ridge: float
    instructions: int
    lines: tuple[LineCost, ...]
    advice: str
    guide: str  # the id of a page
    section: str


class Launch(NamedTuple):
    """One call of a kernel that ran to its end."""

    kernel: str
    lnc: int
    outputs: tuple[Output, ...]
    comparison: Comparison | None
    sbuf: Memory
    psum: Memory
    cost: Cost

    def to_json(self) -> Json:
        return {
            "kernel": self.kernel,
            "lnc": self.lnc,
            "outputs": [{"shape": list(output.shape), "dtype": output.dtype} for output in self.outputs],
            "comparison": _plain(self.comparison),
            "memory": {"sbuf": _plain(self.sbuf), "psum": _plain(self.psum)},
            "cost": _plain(self.cost),
        }


class Gap(NamedTuple):
    """Something that the kernel uses and the model lacks."""

    name: str
    path: str
    line: int
    reason: str


class Run(NamedTuple):
    """`printed` is the end of what the user's code wrote to its standard output and error."""

    sdk: str
    target: str
    findings: tuple[Finding, ...] = ()
    launches: tuple[Launch, ...] = ()
    unsupported: tuple[Gap, ...] = ()
    printed: str = ""
    notices: tuple[str, ...] = ()

    @property
    def status(self) -> RunStatus:
        differs = any(launch.comparison and not launch.comparison.matches for launch in self.launches)
        if differs or any(finding.severity == "error" for finding in self.findings):
            return "failed"
        return "unsupported" if self.unsupported else "passed"

    @property
    def outputs(self) -> tuple[Any, ...]:
        """The arrays of the last launch."""
        return tuple(output.values for output in self.launches[-1].outputs) if self.launches else ()

    def to_json(self) -> Json:
        return {
            "schema": SCHEMA,
            "sdk": self.sdk,
            "target": self.target,
            "status": self.status,
            "notices": list(self.notices),
            "findings": [finding.to_json() for finding in self.findings],
            "unsupported": _plain(self.unsupported),
            "launches": [launch.to_json() for launch in self.launches],
            "printed": self.printed,
        }


def _plain(value: Any) -> Any:
    if hasattr(value, "_asdict"):
        return {name: _plain(item) for name, item in value._asdict().items()}
    return [_plain(item) for item in value] if isinstance(value, tuple) else value
