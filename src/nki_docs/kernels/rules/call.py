"""One call of the NKI API: as it is written, and bound to its signature."""

from collections.abc import Iterable
from typing import NamedTuple

from nki_docs.kernels.rules.api import Api
from nki_docs.kernels.rules.operands import NEW, Chips, Const, Operand, Ref, Tile, each
from nki_docs.kernels.rules.platform import Platform
from nki_docs.records.names import abbreviated
from nki_docs.records.stored import Constraint, Symbol


class Site(NamedTuple):
    """`positional` stops at the first `*`, and the call is `complete` if it has no `*` or `**`.

    A method gets its tensor as the keyword `self`.
    """

    name: str
    positional: tuple[Operand, ...]
    keywords: tuple[tuple[str, Operand], ...]
    chips: Chips  # those on which it may run
    complete: bool = True
    result_used: bool = False
    package: str | None = NEW


class Call(NamedTuple):
    """What a rule looks at. `arguments` holds only what was passed."""

    platform: Platform
    api: Api
    symbol: Symbol
    site: Site
    arguments: dict[str, Operand]

    @property
    def name(self) -> str:
        """For a message: `nisa.dma_copy`, with the backticks."""
        return f"`{abbreviated(self.symbol.name)}`"

    @property
    def rows(self) -> list[Constraint]:
        return self.api.constraints.get(self.symbol.name, [])

    def takes(self, param: str) -> bool:
        return param in self.api.defaults(self.symbol)

    def default(self, param: str) -> Operand:
        return self.api.defaults(self.symbol).get(param)

    def value(self, param: str) -> Operand:
        """The argument, or else its default."""
        if param in self.arguments:
            return self.arguments[param]
        return self.default(param) if self.site.complete else None

    def tile(self, param: str) -> Tile:
        """The argument as a tile, of which nothing is known if it may be something else."""
        value = self.arguments.get(param)
        return value if isinstance(value, Tile) else Tile()

    def tiles(self, params: Iterable[str]) -> list[tuple[str, Tile]]:
        """The tiles among those arguments, and in lists of them, whose shape is what the instruction sees."""
        found = [(param, value) for param in params for value in each(self.arguments.get(param))]
        return [(param, value) for param, value in found if isinstance(value, Tile) and not value.indirect]

    def is_set(self, param: str) -> bool:
        """Whether the argument is given, and known to differ from its default."""
        value = self.value(param)
        return isinstance(value, Const | Ref | Tile) and value != self.default(param)


def positional_names(symbol: Symbol) -> list[str]:
    """The keyword-only marker is ignored: the stubs gained and lost it with no change in the package."""
    return [param.name for param in symbol.params or () if param.name[0] != "*"]
