"""All that we know, as an ordered list of layers. A catalog never changes."""

from typing import NamedTuple, TypeVar

from nki_docs.catalog.store import BUNDLED, DamagedStore, Name, Store, open_store
from nki_docs.records.stored import Chip, Entry, Origin, Release

T = TypeVar("T")


class Layer(NamedTuple):
    """One store. Whatever built it gave its sources their addresses."""

    origin: Origin
    name: str  # the release of an official layer, or the name of a local one
    store: Store
    has_facts: bool = False  # whether its names and signatures count: the bundle's do, and a newer release's


class Catalog(NamedTuple):
    """The bundled layer comes first. `notices` say which layers had to be left out."""

    layers: tuple[Layer, ...]
    notices: tuple[str, ...] = ()

    @property
    def bundled(self) -> Store:
        return self.layers[0].store

    def official(self, sdk: str) -> Store | None:
        """The synced text of a release, if it is among the layers."""
        return next((layer.store for layer in self.layers if (layer.origin, layer.name) == ("official", sdk)), None)

    def without(self, damage: DamagedStore) -> "Catalog":
        """The same less a layer that proved unreadable. Without the bundle there is no answer, so that raises."""
        kept = tuple(layer for layer in self.layers if layer.store.path != damage.path)
        if damage.path == self.bundled.path or kept == self.layers:
            raise damage
        return Catalog(kept, (*self.notices, str(damage)))

    def get(self, record: type[T], key: str) -> list[T]:
        """The records of that name, oldest release first."""
        return [row for layer in self.layers if layer.has_facts for row in layer.store.get(record, key)]

    def all(self, record: type[T], sdk: str | None = None) -> list[T]:
        """Every record of a type, or those of one release."""
        return [row for layer in self.layers if layer.has_facts for row in layer.store.all(record, sdk)]

    def names(self, name: str) -> list[Name]:
        """The names that equal this one but for case."""
        return [row for layer in self.layers if layer.has_facts for row in layer.store.names(name)]

    def names_starting(self, start: str = "") -> list[Name]:
        """The names that start so but for case."""
        return [row for layer in self.layers if layer.has_facts for row in layer.store.names_starting(start)]

    def entry(self, name: str) -> Entry | None:
        """The entry with that id, as it is stored: with the text of every release."""
        return next(iter(self.get(Entry, name)), None)

    @property
    def releases(self) -> list[Release]:
        return self.all(Release)

    @property
    def newest(self) -> Release:
        """The newest release that the bundled pages describe."""
        return self.bundled.all(Release)[-1]

    @property
    def chips(self) -> list[Chip]:
        return self.all(Chip)


def bundled_catalog() -> Catalog:
    """The bundle alone, which is the same on every machine and the quickest to open."""
    store = open_store(BUNDLED, "reinstall nki-docs, or in a checkout run `nki-docs corpus index`")
    return Catalog((Layer("bundled", "bundled", store, has_facts=True),))
