"""`nki-docs sync`."""

from typing import TYPE_CHECKING, Annotated

import typer

from nki_docs.catalog.catalog import bundled_catalog
from nki_docs.catalog.store import FORMAT
from nki_docs.cli.options import AsJson, Sdk
from nki_docs.cli.output import print_json
from nki_docs.context import choose_release
from nki_docs.present.text import one_line
from nki_docs.records.results import SCHEMA, Json
from nki_docs.records.stored import OFFICIAL_REPOSITORY, NkiDocsError

if TYPE_CHECKING:
    from nki_docs.cli.progress import Display
    from nki_docs.sync.watcher import Indexed

app = typer.Typer()


@app.command()
def sync(
    sdk: Sdk = None,
    source: Annotated[
        str | None,
        typer.Option(metavar="URL_OR_PATH", help="A git URL, or a clone on this machine. Default: AWS's repository."),
    ] = None,
    folder: Annotated[
        str | None, typer.Option(metavar="PATH", help="Index a folder of your own Markdown, in place of a release.")
    ] = None,
    name: Annotated[
        str | None, typer.Option("--name", metavar="NAME", help="What to call that folder. Default: its own name.")
    ] = None,
    remove: Annotated[
        bool,
        typer.Option("--remove", help="Delete all official text, or the release or folder that you name."),
    ] = False,
    json: AsJson = False,
) -> None:
    """Get the official text of a release, or index your own notes, for `show` and search."""
    from nki_docs.cli.progress import Display

    is_local, display = folder is not None or name is not None, Display(json)
    if is_local and (sdk is not None or source is not None):
        raise NkiDocsError("--folder and --name take no --sdk or --source: notes are searched under every release")
    if remove and source is not None:
        raise NkiDocsError("--remove takes no --source")
    with display.bar:
        if remove:
            reply, summary = _remove_folder(folder, name, display) if is_local else _remove_official(sdk, display)
        else:
            reply, summary = _sync_folder(folder, name, display) if is_local else _sync_release(sdk, source, display)
    if json:
        print_json({"schema": SCHEMA, **reply, "notices": display.notices})
    else:
        print(one_line(summary))


def _sync_release(sdk: str | None, source: str | None, display: "Display") -> tuple[Json, str]:
    catalog = bundled_catalog()
    chosen = choose_release(catalog, sdk).sdk
    from nki_docs.sync.official import sync_release

    release, done = sync_release(catalog, chosen, OFFICIAL_REPOSITORY if source is None else source, display)
    reply = {"sdk": release.sdk, "tag": release.tag, "commit": release.commit, **_json(done)}
    return reply, f"Synced SDK {release.sdk} at {release.tag or release.commit[:12]}: {_summary(done)}."


def _sync_folder(path: str | None, name: str | None, display: "Display") -> tuple[Json, str]:
    from nki_docs.sync.local import sync_folder

    folder, done = sync_folder(bundled_catalog(), path, name, display)
    reply = {"name": folder.name, "folder": folder.path, **_json(done)}
    return reply, f"Synced {folder.path} as {folder.name}: {_summary(done)}."


def _json(done: "Indexed") -> Json:
    return {"format": FORMAT, **done._asdict(), "path": str(done.path)}


def _summary(done: "Indexed") -> str:
    index = f"{done.embedded} texts embedded, {done.reused} reused" if done.semantic else "keywords only"
    return f"{done.entries} {'entry' if done.entries == 1 else 'entries'}, {index}"


def _remove_official(sdk: str | None, display: "Display") -> tuple[Json, str]:
    from nki_docs.folders import synced_folders
    from nki_docs.sync.storage import remove_releases

    folders = synced_folders()
    if sdk is not None:
        sdk = choose_release(bundled_catalog(), sdk).sdk
        otherwise = f"SDK {sdk} is not synced."
    elif folders:
        otherwise = "No official text is synced."
        display.notify(f"notes stay indexed ({', '.join(folders)}); `nki-docs sync --remove --name NAME` drops one")
    else:
        otherwise = "Nothing is synced."
    removed = remove_releases(sdk, display.notify)
    summary = f"Removed SDK {', '.join(removed)}." if removed else otherwise
    return {"removed": removed, "removed_folders": []}, summary


def _remove_folder(path: str | None, name: str | None, display: "Display") -> tuple[Json, str]:
    from nki_docs.sync.local import names_of
    from nki_docs.sync.storage import remove_folder

    removed = [known for known in names_of(path, name) if remove_folder(known, display.notify)]
    summary = f"Removed the index of {', '.join(removed)}." if removed else f"{name or path} is not synced."
    return {"removed": [], "removed_folders": removed}, summary
