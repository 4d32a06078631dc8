"""One core's account of time and memory, kept as its instructions are issued."""

from collections.abc import Hashable

from nki_docs.kernels.dry_run.accounts.formulas import Issued, Work, work_of
from nki_docs.kernels.dry_run.accounts.hardware import ENGINES, Hardware
from nki_docs.kernels.dry_run.accounts.lanes import Lane
from nki_docs.kernels.dry_run.accounts.usage import Lives, Stretch, stretches_of
from nki_docs.kernels.dry_run.sites import Site
from nki_docs.kernels.dry_run.tensors.storage import MemoryRegion
from nki_docs.kernels.dry_run.tensors.view import View
from nki_docs.records.runs import Engine

Touched = list[tuple[View, list[Stretch], bool]]


class Ledger:
    """An instruction waits for its operands. Times are in ns."""

    def __init__(self, hardware: Hardware) -> None:
        self.hardware = hardware
        self.lives = {MemoryRegion.sbuf: Lives(), MemoryRegion.psum: Lives()}
        self.count = self.hbm_bytes = self.flops = self.transfers = self.small_transfers = 0
        self.flops_at_peak = 0.0  # the bfloat16 FLOPs that would take as long
        self.busy: dict[Engine, float] = dict.fromkeys(ENGINES, 0.0)
        self.lines: dict[tuple[Site, str, Engine], list[float]] = {}  # calls, and their time
        self.finish = 0.0
        self._work: dict[Hashable, Work] = {}
        self._sbuf_capacity = hardware.capacity["sbuf"]
        constants = hardware.constants
        self._lanes = {engine: Lane(int(constants["gaps_filled"])) for engine in ENGINES}
        self._latency = {engine: constants["dependent_cycles"] / rate for engine, rate in hardware.gigahertz.items()}
        self._descriptors = Lane(int(constants["gaps_filled"]))

    @property
    def nanoseconds(self) -> float:
        return max(self.finish, *self.busy.values())

    def enter(self, call: Issued, site: Site, key: Hashable) -> int:
        """Calls with one `key` cost the same. Returns the SBUF bytes of the operands, if they may be too many."""
        work = self._work.get((key, call.name))
        if work is None:
            work = self._work[key, call.name] = work_of(call, self.hardware)
        reads = [*call.reads, call.writes[0]] if call.merges else call.reads
        for view in (*call.reads, *call.writes):
            if view.indirections:
                reads = [*reads, *(item.by for item in view.indirections if isinstance(item.by, View))]
        read = [(view, *stretches_of(view)) for view in reads if view.storage.on_chip]
        written = [(view, *stretches_of(view)) for view in call.writes if view.storage.on_chip]
        ready = _ready(work.engine, read, written)
        for view in reads:
            if view.storage.written_at > ready:
                ready = view.storage.written_at
        done = self._done(work, ready)
        touched = self._use(read, written, work.engine, done)
        for view in call.writes:
            if not view.storage.on_chip:
                view.storage.written_at = max(view.storage.written_at, done)
        self._total(call, site, work, done)
        return _sbuf_bytes(read + written) if touched > self._sbuf_capacity else 0

    def _done(self, work: Work, ready: float) -> float:
        """When the result can be used."""
        lane = self._lanes[work.engine]
        if work.engine != "dma":
            return lane.book(ready, work.nanoseconds) + work.nanoseconds + self._latency[work.engine]
        # A transfer's descriptors are made while it waits for its operands, and are part of its latency.
        setup, latency = self.hardware.constants["dma_least_ns"], self.hardware.constants["dma_latency_ns"]
        described = self._descriptors.book(ready - latency, setup) + setup
        return lane.book(max(ready, described), work.moving) + work.moving + latency - setup

    def _use(self, read: Touched, written: Touched, engine: Engine, done: float) -> int:
        """Returns the bytes touched, counting each as often as it is."""
        touched = 0
        for _, stretches, _ in read:
            for stretch in stretches:
                touched += stretch.size
                stretch.last = self.count
                if done > stretch.read_at:
                    stretch.read_at = done
        for view, stretches, replaces_all in written:
            storage = view.storage
            lives = self.lives[storage.buffer]
            origin = lives.origins.setdefault((storage.site, storage.shape, storage.dtype), len(lives.origins))
            for stretch in stretches:
                if replaces_all and stretch.last != self.count:
                    lives.end(stretch)
                if stretch.born < 0:
                    stretch.born, stretch.origin = self.count, origin
                touched += stretch.size
                stretch.last, stretch.writer = self.count, engine
                if done > stretch.written_at:
                    stretch.written_at = done
        return touched

    def _total(self, call: Issued, site: Site, work: Work, done: float) -> None:
        self.count += 1
        self.finish = max(self.finish, done)
        self.busy[work.engine] += work.nanoseconds
        self.hbm_bytes += work.hbm_bytes
        self.flops += work.flops
        self.flops_at_peak += work.flops / work.peak_share
        if work.engine == "dma":
            self.transfers += 1
            self.small_transfers += work.nanoseconds <= self.hardware.constants["dma_least_ns"]
        line = self.lines.setdefault((site, call.name, work.engine), [0, 0.0])
        line[0] += 1
        line[1] += work.nanoseconds


def _sbuf_bytes(operands: Touched) -> int:
    """A view that counts as the range enclosing it is left out, so that this is certain."""
    needed = {
        stretch
        for view, stretches, _ in operands
        if view.buffer is MemoryRegion.sbuf and view.width * view.dtype.itemsize >= sum(item.size for item in stretches)
        for stretch in stretches
    }
    return sum(stretch.size for stretch in needed)


def _ready(engine: Engine, read: Touched, written: Touched) -> float:
    """When the inputs exist, and nothing needs the old contents of the outputs."""
    ready = 0.0
    for view, stretches, _ in read:
        # A matmul adds to PSUM without waiting for the one before.
        adds = engine == "tensor" and view.buffer is MemoryRegion.psum
        for stretch in stretches:
            if stretch.written_at > ready and not (adds and stretch.writer == engine):
                ready = stretch.written_at
    for _, stretches, _ in written:
        for stretch in stretches:
            if stretch.writer != engine:
                ready = max(ready, stretch.written_at)
            if stretch.read_at > stretch.written_at:
                ready = max(ready, stretch.read_at)
    return ready
