"""The release and chips that a kernel is held to."""

from nki_docs.context import Context
from nki_docs.kernels.rules.api import Api
from nki_docs.kernels.rules.operands import NEW, OLD, Chips, Ref
from nki_docs.records.figures import Figure


class Platform:
    """The release and chips that a run checks against."""

    def __init__(self, context: Context) -> None:
        catalog = context.catalog
        self.release, self.target = context.release, context.chip
        self.api = Api(context, context.release)
        self.chips = {chip.name: chip for chip in catalog.chips}
        self.all_chips: Chips = frozenset(self.chips)
        self.figures = {(figure.key, figure.chip): figure for figure in catalog.all(Figure)}
        # `nisa.nc_version.gen3` has the value 3.
        self.versions = {
            chip.name: int(name[3:]) for chip in catalog.chips for name in chip.names if name.startswith("gen")
        }
        self._constants: dict[str, int | None] = {}
        self._old_api = self.api
        if self.release.package == NEW and not self.api.event(OLD, "removed"):
            self._old_api = Api(context, [item for item in catalog.releases if item.package == OLD][-1])

    def api_of(self, package: str | None) -> Api:
        """While both packages ship, each has its own API. After that, old code is held to the new one."""
        return self._old_api if package == OLD else self.api

    def constant(self, ref: Ref) -> int | None:
        """The value of a name such as `nl.tile_size.pmax`, if every chip agrees."""
        if ref.name not in self._constants:
            self._constants[ref.name] = self._constant(ref.name)
        return self._constants[ref.name]

    def _constant(self, name: str) -> int | None:
        for row in self.api.constraints.get(name, ()):
            if row.figure and not row.param:
                values = {figure.value for figure in self.limits([row.figure], self.all_chips, on_target=False)}
                return int(values.pop()) if len(values) == 1 else None
        return None

    def limits(self, keys: list[str | None], chips: Chips, on_target: bool = True) -> list[Figure]:
        """Those figures on the target, or else on each of `chips`, with the most generous last."""
        if on_target and self.target and self.target.name in chips:
            chips = frozenset({self.target.name})
        found = [
            self.figures[key, chip] for chip in sorted(chips) for key in keys if key and (key, chip) in self.figures
        ]
        return sorted(found, key=lambda figure: int(figure.value))
