"""The release and chip that a query is about, from the user's options, environment and project."""

import os
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from nki_docs.catalog.catalog import Catalog, bundled_catalog
from nki_docs.catalog.store import DamagedStore
from nki_docs.choices.installed import installed_release
from nki_docs.choices.project import Project, find_project, project_folders
from nki_docs.choices.releases import Choice, ahead_of, require_release, squashed
from nki_docs.records.stored import Chip, NkiDocsError, Release, release_key

if TYPE_CHECKING:
    from collections.abc import Callable

    from nki_docs.records.answers import Answer
    from nki_docs.records.changes import Changes
    from nki_docs.records.failures import Diagnosis
    from nki_docs.records.findings import Report
    from nki_docs.records.runs import Run

    Reply = TypeVar("Reply", Answer, Diagnosis, Report, Changes, Run)


class Context(NamedTuple):
    """What an answer depends on, besides the query."""

    catalog: Catalog
    release: Release
    chip: Chip | None
    choice: Choice | None = None  # what the user asked for, which may be newer than `release`
    project: Project = Project()

    @property
    def sdk(self) -> str:
        return self.release.sdk

    @property
    def notices(self) -> tuple[str, ...]:
        """What every reply must say: a layer that is damaged, or a release that we lack."""
        sdk, reason, notice = self.choice or Choice(self.sdk, "")
        if sdk == self.sdk:
            return (*self.catalog.notices, notice) if notice else self.catalog.notices
        dated = f"{self.sdk} ({self.release.date})" if self.release.date else self.sdk
        newer = (
            f"SDK {sdk} ({reason}) is newer than our facts, so this is for {dated}; `nki-docs sync --sdk {sdk}` adds it"
        )
        return (*self.catalog.notices, newer)

    def on(self, catalog: Catalog) -> "Context":
        """The same choice, answered from other layers."""
        wanted = release_key(self.choice.sdk if self.choice else self.sdk)
        release = [item for item in catalog.releases if release_key(item.sdk) <= wanted][-1]
        return self._replace(catalog=catalog, release=release)

    def with_synced(self) -> "Context":
        """With all that the user has synced, as it is now. Finding that would double the time of a lookup."""
        from nki_docs.catalog.synced import whole_catalog

        return self.on(whole_catalog(self.choice.sdk if self.choice else self.sdk))

    def ask_all_layers(self, ask: "Callable[[Context], Reply]") -> "Reply":
        """Asks with all that is synced. A layer that proves damaged is named in a notice, and left out."""
        context: Context = self.with_synced()
        while True:
            try:
                reply: Reply = ask(context)
            except DamagedStore as damage:
                context = context.on(context.catalog.without(damage))
            else:
                return reply._replace(notices=(*context.notices, *reply.notices))


def as_of(catalog: Catalog) -> str:
    """How to end a sentence that calls something unknown, since a later release may have it."""
    newest = catalog.releases[-1]
    dated = f"{newest.sdk} ({newest.date})" if newest.date else newest.sdk
    return f"as of SDK {dated}; `nki-docs sync --sdk {ahead_of(newest, 1)}` would look in a later release"


def make_context(sdk: str | None = None, target: str | None = None, folder: str | None = None) -> Context:
    """It holds the bundle alone, unless the release is newer than that. The project is looked for from `folder`."""
    catalog, folders = bundled_catalog(), project_folders(folder)
    project = find_project(folders)
    choice = _release_for(catalog, sdk, project, folders)
    chip = None
    if target is not None:
        chip = require_chip(catalog, target)
    elif project.target is not None:
        chip = require_chip(catalog, project.target, project.origin("target"))
    context = Context(catalog, catalog.newest, chip, choice, project)
    if release_key(choice.sdk) > release_key(catalog.newest.sdk):
        return context.with_synced()
    return context.on(catalog)


def choose_release(catalog: Catalog, given: str | None) -> Choice:
    """The release given, or else the one for the working folder."""
    folders = project_folders(None)
    return _release_for(catalog, given, Project() if given else find_project(folders), folders)


def _release_for(catalog: Catalog, given: str | None, project: Project, folders: list[str]) -> Choice:
    stated = (
        (given, "as asked"),
        (os.environ.get("NKI_DOCS_SDK") or None, "from NKI_DOCS_SDK"),
        (project.sdk, project.origin("sdk")),
    )
    for text, reason in stated:
        if text is not None:
            return require_release(catalog, text, reason)
    return installed_release(catalog, folders) or Choice(catalog.newest.sdk, "the newest known; no NKI install found")


def find_chip(catalog: Catalog, text: str) -> Chip | None:
    """Takes any name of a chip, or an instance type such as trn2.48xlarge."""
    wanted = squashed(text.partition(".")[0] if text.lower().endswith("xlarge") else text)
    return next((chip for chip in catalog.chips if wanted in map(squashed, (chip.name, chip.title, *chip.names))), None)


def require_chip(catalog: Catalog, text: str, origin: str = "") -> Chip:
    """Raises if the text names no chip. `origin` says where it was written."""
    if chip := find_chip(catalog, text):
        return chip
    names = ", ".join(f"{chip.name} ({chip.core})" for chip in catalog.chips)
    where = f" ({origin})" if origin else ""
    raise NkiDocsError(f"unknown chip {text[:40]!r}{where}: give {names}, or inf2, which goes with trn1")
