"""`nki-docs sync`."""

import sys
from collections.abc import Iterator, Sequence
from typing import Annotated, TypeVar

import typer

from nki_docs.catalog.catalog import bundled_catalog
from nki_docs.catalog.store import FORMAT
from nki_docs.cli.options import AsJson, Sdk
from nki_docs.cli.output import print_json, print_notices
from nki_docs.context import choose_release
from nki_docs.records.results import SCHEMA
from nki_docs.records.stored import OFFICIAL_REPOSITORY, NkiDocsError

T = TypeVar("T")

app = typer.Typer()


class _Display:
    """A progress bar on a terminal, and notices as they come, unless JSON is to carry them."""

    def __init__(self, json: bool) -> None:
        from rich.console import Console
        from rich.progress import Progress

        self.notices: list[str] = []
        self._json = json
        self.progress = Progress(console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty())

    def notify(self, text: str) -> None:
        self.notices.append(text)
        if not self._json:
            print_notices([text])

    def stage(self, name: str, total: int | None = None) -> None:
        for task in self.progress.task_ids:
            self.progress.remove_task(task)
        self.progress.add_task(name, total=total)

    def track(self, name: str, steps: Sequence[T]) -> Iterator[T]:
        self.stage(name, len(steps))
        for step in steps:
            yield step
            self.progress.advance(self.progress.task_ids[0])
        self.stage("Indexing")


@app.command()
def sync(
    sdk: Sdk = None,
    source: Annotated[
        str | None,
        typer.Option(metavar="URL_OR_PATH", help="A git URL, or a clone on this machine. Default: AWS's repository."),
    ] = None,
    remove: Annotated[
        bool, typer.Option("--remove", help="Delete what is synced: every release, or the one that --sdk names.")
    ] = False,
    json: AsJson = False,
) -> None:
    """Get the official text of a release, for `show --full` and search."""
    catalog, display = bundled_catalog(), _Display(json)
    if remove:
        if source is not None:
            raise NkiDocsError("--remove takes no --source")
        _remove(None if sdk is None else choose_release(catalog, sdk).sdk, display, json)
        return
    chosen = choose_release(catalog, sdk).sdk
    from nki_docs.sync import run

    with display.progress:
        done = run.sync(catalog, chosen, OFFICIAL_REPOSITORY if source is None else source, display)
    release = done.release
    if json:
        print_json(
            {
                "schema": SCHEMA,
                "sdk": release.sdk,
                "tag": release.tag,
                "commit": release.commit,
                "format": FORMAT,
                "path": str(done.path),
                "entries": done.entries,
                "semantic": done.semantic,
                "embedded": done.embedded,
                "reused": done.reused,
                "notices": display.notices,
            }
        )
    else:
        index = f"{done.embedded} texts embedded, {done.reused} reused" if done.semantic else "keywords only"
        print(f"Synced SDK {release.sdk} at {release.tag or release.commit[:12]}: {done.entries} entries, {index}.")


def _remove(sdk: str | None, display: _Display, json: bool) -> None:
    from nki_docs.sync.folder import remove

    removed = remove(sdk, display.notify)
    if json:
        print_json({"schema": SCHEMA, "removed": removed, "notices": display.notices})
    elif removed:
        print(f"Removed SDK {', '.join(removed)}.")
    else:
        print(f"SDK {sdk} is not synced." if sdk else "Nothing is synced.")
