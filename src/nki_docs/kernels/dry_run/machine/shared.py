"""What the cores of one launch share."""

from collections import defaultdict, deque
from typing import Any, NamedTuple

from nki_docs.kernels.dry_run.machine.races import Races
from nki_docs.kernels.dry_run.machine.session import Session
from nki_docs.kernels.dry_run.machine.turns import Turns
from nki_docs.kernels.dry_run.sites import Site
from nki_docs.kernels.dry_run.tensors.dtypes import DType
from nki_docs.kernels.dry_run.tensors.marks import HARMFUL, MOST_READS
from nki_docs.kernels.dry_run.tensors.storage import Storage


class UnwrittenRead(NamedTuple):
    """An instruction that read memory which nothing had written."""

    site: Site
    allocated: Site
    tensor: str
    context: tuple[str, ...]


class Shared:
    def __init__(self, session: Session, cores: int, has_grid: bool) -> None:
        self.session, self.cores, self.has_grid = session, cores, has_grid
        self.turns = Turns(cores)
        self.races = Races() if cores == 2 else None
        self.hbm: dict[tuple[Any, ...], Storage] = {}
        self.mail: defaultdict[tuple[Any, ...], deque[Any]] = defaultdict(deque)
        self.dtypes: set[DType] = set()
        self.unwritten_reads: list[UnwrittenRead] = []
        self.marks: dict[tuple[Site, Site], int] = {}
        self.non_finite: dict[str, Site] = {}  # the first site that made "NaN", and "Inf"
        self.is_spoilt = False  # an instruction could not be run, so the outputs mean nothing
        self.had_oversized_call = False
        self.made_scales = False  # MX scales fill only a few partitions of their tile
        self.used_random = False
        self.had_dynamic_loop = False

    def new_mark(self, read: UnwrittenRead) -> int:
        """Past the most that a byte can number, further reads share the last mark."""
        if len(self.unwritten_reads) < MOST_READS:
            self.unwritten_reads.append(read)
        mark = self.marks[read.site, read.allocated] = HARMFUL + len(self.unwritten_reads)
        return mark

    def read_marked(self, mark: int) -> UnwrittenRead:
        return self.unwritten_reads[mark % HARMFUL - 1]
