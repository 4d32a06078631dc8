"""All that we know: the bundled store, and what the user has synced."""

import os
from functools import cached_property
from typing import TypeVar

from nki_docs.catalog.store import BUNDLED, DamagedStore, Store, open_store
from nki_docs.records.stored import Chip, Entry, Release, release_key

T = TypeVar("T")


class Catalog:
    """Synced releases newer than the bundle join in only after `include_newer`, as finding them costs time."""

    def __init__(self) -> None:
        self.bundled = open_store(BUNDLED, "reinstall nki-docs, or in a checkout run `nki-docs corpus index`")
        self.newer: dict[str, Store] = {}
        self.notices: list[str] = []

    def notice(self, text: str) -> None:
        if text not in self.notices:
            self.notices.append(text)

    def official(self, sdk: str) -> Store | None:
        """The synced text of a release. A damaged store is named in a notice, and left out."""
        from nki_docs.folders import official_store

        path = str(official_store(sdk))
        if not os.path.exists(path):
            return None
        try:
            store = open_store(path, f"run `nki-docs sync --sdk {sdk}`")
            if not store.get(Release, sdk):
                raise store.damaged(f"it does not hold release {sdk}")
        except DamagedStore as error:
            self.notice(str(error))
            return None
        return store

    def include_newer(self) -> None:
        from nki_docs.folders import synced_releases

        for sdk in synced_releases():
            if release_key(sdk) > release_key(self.newest.sdk) and (store := self.official(sdk)):
                self.newer[sdk] = store

    @property
    def stores(self) -> list[Store]:
        return [self.bundled, *self.newer.values()]

    def get(self, record: type[T], key: str) -> list[T]:
        """The records of that name, oldest release first."""
        return [row for store in self.stores for row in store.get(record, key)]

    def all(self, record: type[T], sdk: str | None = None) -> list[T]:
        return [row for store in self.stores for row in store.all(record, sdk)]

    def entry(self, name: str) -> Entry | None:
        return next(iter(self.get(Entry, name)), None)

    @property
    def releases(self) -> list[Release]:
        return self.all(Release)

    @cached_property
    def newest(self) -> Release:
        """The release that the bundled pages describe."""
        return self.bundled.all(Release)[-1]

    @property
    def chips(self) -> list[Chip]:
        return self.all(Chip)
