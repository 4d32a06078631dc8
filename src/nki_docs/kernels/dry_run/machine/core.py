"""One NeuronCore: its memory, and reading and writing the operands of its instructions."""

import sys
from collections import Counter
from collections.abc import Hashable
from typing import Any, ClassVar

import numpy as np

from nki_docs.kernels.dry_run.accounts.ledger import Ledger
from nki_docs.kernels.dry_run.machine.shared import Shared, UnwrittenRead
from nki_docs.kernels.dry_run.sites import Site, circumstances, current_site, position_in
from nki_docs.kernels.dry_run.stops import shape_fault
from nki_docs.kernels.dry_run.tensors import contents, sums
from nki_docs.kernels.dry_run.tensors.dtypes import Array, rounded
from nki_docs.kernels.dry_run.tensors.indirect import Located, locate
from nki_docs.kernels.dry_run.tensors.marks import UNWRITTEN, Data, chosen, joined
from nki_docs.kernels.dry_run.tensors.storage import Block, MemoryRegion
from nki_docs.kernels.dry_run.tensors.sums import Writer
from nki_docs.kernels.dry_run.tensors.view import View
from nki_docs.records.findings import Severity

# The partitions that one GpSimd core reaches, and those of a quadrant.
GROUP, QUADRANT = 16, 32


class Core:
    running: ClassVar["Core | None"] = None

    def __init__(self, shared: Shared, number: int) -> None:
        self.shared, self.number, self.session = shared, number, shared.session
        self.hardware, self.has_data = self.session.hardware, self.session.has_data
        self.ledger = Ledger(self.hardware)
        self.site: Site = current_site()
        self.call_key: Hashable = None  # of the call that is running
        self.arenas: dict[MemoryRegion, tuple[Block, Any]] = {}  # for tiles with addresses, with their usage
        self.allocations: Counter[tuple[Any, ...]] = Counter()
        self.accumulators: dict[str, Data] = {}
        self.random = np.random.default_rng([self.session.options.seed, number])
        self.inputs: list[Array] = []  # what the running instruction has read
        self.index_group = GROUP

    def report(self, rule: str, symbol: str, problem: str, severity: Severity | None = None) -> None:
        self.session.journal.report_here(self.session.journal.cited(rule, symbol, problem, severity))

    def locate(self, view: View, skip: bool = False) -> Located:
        return locate(view, self.read, skip, self.index_group) if view.indirections else Located(view)

    def read(self, view: View) -> Data:
        """In its own type and shape."""
        return self.read_at(self.locate(view))

    def read_at(self, place: Located) -> Data:
        values, marks = contents.load(place.direct, place.key)
        self.inputs.append(values)
        self._look_for_race(place, writes=False)
        if marks is not None and (fresh := marks == UNWRITTEN).any():
            marks = np.where(fresh, np.uint8(self.mark_for(place.direct)), marks)
        return Data(values, joined(marks, place.marks))

    def rows(self, view: View) -> Data:
        """In its own type, with the free axes flattened."""
        data = self.read(view)
        return data if view.ndim == 2 else data.moved(lambda array: array.reshape(view.shape[0], -1))

    def floats(self, view: View) -> Data:
        return self.rows(view).as_floats()

    def column(self, operand: Any, like: View) -> Data:
        """A constant, or a tile with one value for each partition of `like`, in its own type."""
        if not isinstance(operand, View):
            self.inputs.append(np.asarray(0 if operand is None else operand))
            return Data(self.inputs[-1])
        if (operand.shape[0], operand.width) != (like.shape[0], 1):
            raise shape_fault(f"{operand!r} must have one element for each partition of {like!r}.")
        return self.rows(operand)

    def write(
        self, dst: View, data: Data, where: Data | None = None, is_computed: bool = True, writer: Writer = Writer.OTHER
    ) -> None:
        """Writes a result with the partitions of `dst`, rounding it. Elements outside `where` stay as they were."""
        values = data.values
        if values.ndim and (len(values) != dst.shape[0] or values.size != dst.size):
            raise shape_fault(f"The result has the shape {list(values.shape)}, which does not fit {dst!r}.")
        if is_computed and dst.dtype.family == "float":
            self._watch(data, dst)
        data = Data(rounded(values, dst.dtype), data.marks)
        if values.ndim and values.shape != dst.shape:
            data = data.moved(lambda array: array.reshape(dst.shape))
        place = self.locate(dst)
        if where is not None:
            where = where.moved(lambda array: np.broadcast_to(array, (dst.shape[0], dst.width)).reshape(dst.shape))
            data = chosen(where, data, contents.load(place.direct, place.key))
        self.write_at(place, data)
        sums.note(place, writer)

    def write_at(self, place: Located, data: Data) -> None:
        """The values have the type and the shape of the place already."""
        contents.store(place.direct, data.values, joined(data.marks, place.marks), place.key)
        self._look_for_race(place, writes=True)

    def _look_for_race(self, place: Located, writes: bool) -> None:
        if self.shared.races and self.shared.races.meets_other(self.number, place, writes):
            own, other = ("writes", "reads") if writes else ("reads", "writes")
            problem = f"Core {self.number} {own} part of {place.direct!r} that the other core {other}, in no set order."
            self.report("missing-barrier", "nki.isa.core_barrier", problem)

    def mark_for(self, view: View) -> int:
        storage = view.storage
        if mark := self.shared.marks.get((self.site, storage.site)):
            return mark
        position = position_in(sys._getframe())
        context = tuple(circumstances(position)) if position else ()
        where = storage.site.seen_from(self.site)
        tensor = f"the {storage} in {storage.buffer.name} allocated at {where}"
        return self.shared.new_mark(UnwrittenRead(self.site, storage.site, tensor, context))

    def _watch(self, data: Data, dst: View) -> None:
        """Notes the first line that makes a NaN, and the first that makes an infinity."""
        made, values = self.shared.non_finite, data.values
        if "NaN" in made or values.dtype.kind in "biu" or max(values.max(), -values.min()) <= dst.dtype.largest:
            return
        result = rounded(values, dst.dtype)[data.all_marks == 0].astype(np.float32)
        for name, test in (("Inf", np.isinf), ("NaN", np.isnan)):
            if name not in made and test(result).any() and not any(test(item).any() for item in self.inputs):
                made[name] = self.site


def same_layout(*views: View) -> None:
    """For operands that an instruction pairs element by element."""
    if len({(view.shape[0], view.width) for view in views}) > 1:
        raise shape_fault(
            f"These must agree in partitions and in elements per partition: {', '.join(map(repr, views))}."
        )
