"""Finds the layers that the user has synced. A lookup of a known name never imports this."""

from typing import NamedTuple

from nki_docs.catalog.catalog import Catalog, Layer, bundled_catalog
from nki_docs.catalog.store import DamagedStore, Store, open_store
from nki_docs.folders import local_store, official_store, synced_folders, synced_releases
from nki_docs.records.ranges import release_key
from nki_docs.records.stored import Release


class Folder(NamedTuple):
    """The record by which a local store says whose notes it holds."""

    name: str
    path: str


def open_local(name: str) -> Store:
    """The synced notes of that name. Raises DamagedStore."""
    store = open_store(str(local_store(name)), f"run `nki-docs sync --folder PATH --name {name}`")
    if not store.get(Folder, name):
        raise store.damaged(f"it does not hold the folder {name}")
    return store


def open_official(sdk: str) -> Store:
    """The synced text of a release. Raises DamagedStore."""
    store = open_store(str(official_store(sdk)), f"run `nki-docs sync --sdk {sdk}`")
    if not store.get(Release, sdk):
        raise store.damaged(f"it does not hold release {sdk}")
    return store


def whole_catalog(sdk: str) -> Catalog:
    """The bundle, the official text of this release and of any that is newer than the bundle, and the user's notes."""
    bundle = bundled_catalog()
    layers, notices = list(bundle.layers), []
    for synced in synced_releases():
        is_newer = release_key(synced) > release_key(bundle.newest.sdk)
        if is_newer or synced == sdk:
            try:
                layers.append(Layer("official", synced, open_official(synced), has_facts=is_newer))
            except DamagedStore as error:
                notices.append(str(error))
    for name in synced_folders():
        try:
            layers.append(Layer("local", name, open_local(name)))
        except DamagedStore as error:
            notices.append(str(error))
    return Catalog(tuple(layers), tuple(notices))
