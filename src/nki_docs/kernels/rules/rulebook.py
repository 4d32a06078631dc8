"""Applies the rules to a call or a name. `check` knows some of a call's operands, and the dry run knows all."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from nki_docs.context import Context
from nki_docs.kernels.rules.allocation import allocated, too_many_partitions
from nki_docs.kernels.rules.binding import bind
from nki_docs.kernels.rules.breach import Breach, breach_of
from nki_docs.kernels.rules.call import Call, Site
from nki_docs.kernels.rules.constraints import row_breaches
from nki_docs.kernels.rules.enums import integer_enums, misplaced_member
from nki_docs.kernels.rules.matmul import matmul_sizes
from nki_docs.kernels.rules.names import name_breaches, uncallable
from nki_docs.kernels.rules.operands import NEW, Operand, Tile
from nki_docs.kernels.rules.platform import Platform
from nki_docs.kernels.rules.tested import tested_rows

CALL_RULES: tuple[Callable[[Call], Iterable[Breach]], ...] = (
    integer_enums,
    row_breaches,
    matmul_sizes,
    too_many_partitions,
    tested_rows,
)
_MAX_REMEMBERED = 20_000


class Verdict(NamedTuple):
    """`call` is None if the arguments do not fit the signature. `result` is the tile that the call makes."""

    call: Call | None = None
    breaches: tuple[Breach, ...] = ()
    result: Tile | None = None


class Rulebook(Platform):
    """The rules for one release and target. It remembers its verdicts, since a loop repeats its calls."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._verdicts: dict[Site, Verdict] = {}
        self._names: dict[tuple[str, str], tuple[Breach, ...]] = {}

    def check_call(
        self, name: str, positional: tuple[Operand, ...] = (), keywords: tuple[tuple[str, Operand], ...] = ()
    ) -> tuple[Breach, ...]:
        """For a call that is surely made."""
        return self.judge(Site(name, positional, keywords, self.all_chips)).breaches

    def check_name(self, name: str, package: str = NEW) -> tuple[Breach, ...]:
        if (name, package) not in self._names:
            self._names[name, package] = tuple(name_breaches(self.api_of(package), name))
        return self._names[name, package]

    def breach(self, rule: str, symbol: str, problem: str) -> Breach | None:
        """For a rule whose test needs more than one call. None if no row makes it hold in this release."""
        row = self.api.requirement(symbol, rule)
        return breach_of(row, problem) if row else None

    def judge(self, site: Site) -> Verdict:
        verdict = self._verdicts.get(site)
        if verdict is None:
            if len(self._verdicts) >= _MAX_REMEMBERED:
                self._verdicts.clear()
            verdict = self._verdicts[site] = self._judge(site)
        return verdict

    def _judge(self, site: Site) -> Verdict:
        api = self.api_of(site.package)
        if row := api.event(site.name, "not_callable"):
            return Verdict(None, (uncallable(row, api.sdk),))
        symbol = api.symbols.get(site.name)
        if symbol is None or symbol.params is None:
            return Verdict()
        call, breaches = bind(self, symbol, site)
        if call is None:
            return Verdict(None, tuple(breaches))
        if site.chips and (misplaced := misplaced_member(call)):
            breaches.append(misplaced)
        elif site.chips:
            breaches += [found for rule in CALL_RULES for found in rule(call)]
        return Verdict(call, tuple(breaches), allocated(call))
