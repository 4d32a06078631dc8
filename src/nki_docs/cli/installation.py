"""`status` and `model fetch`."""

import os
from datetime import date

import typer

from nki_docs import __version__
from nki_docs.catalog.catalog import bundled_catalog
from nki_docs.catalog.store import FORMAT, DamagedStore
from nki_docs.catalog.synced import Folder, open_local, open_official
from nki_docs.cli.options import AsJson, Sdk, Target
from nki_docs.cli.output import print_json, print_markdown, print_notices
from nki_docs.context import Context, make_context
from nki_docs.folders import data_folder, synced_folders, synced_releases
from nki_docs.present.text import code_span
from nki_docs.records.results import SCHEMA, Json
from nki_docs.records.stored import Entry, Release

app = typer.Typer()
model_app = typer.Typer(help="The embedding model that search uses.", no_args_is_help=True)


@model_app.command()
def fetch() -> None:
    """Download the model now, or repair it. NKI_DOCS_MODEL_DIR names another folder."""
    from nki_docs.search import model

    wanted = model.model_of(bundled_catalog().bundled)
    model.fetch(wanted)
    print(f"{wanted.name} is ready in {wanted.folder}")


def _synced(sdk: str, notices: list[str]) -> Json:
    try:
        store = open_official(sdk)
        store.verify()
    except DamagedStore as error:
        notices.append(str(error))
        return {"sdk": sdk, "state": "damaged"}
    return {
        "sdk": sdk,
        "state": "ready",
        "commit": store.get(Release, sdk)[0].commit,
        "format": FORMAT,
        "semantic": store.blob("vectors") is not None,
        "bytes": os.path.getsize(store.path),
    }


def _folder(name: str, notices: list[str]) -> Json:
    try:
        store = open_local(name)
        store.verify()
    except DamagedStore as error:
        notices.append(str(error))
        return {"name": name, "state": "damaged"}
    path = store.get(Folder, name)[0].path
    if not os.path.isdir(path):
        notices.append(
            f"{path} is gone, and its notes are still searched; `nki-docs sync --remove --name {name}` drops them"
        )
    return {
        "name": name,
        "state": "ready",
        "folder": path,
        "entries": len(store.keys(Entry)),
        "date": date.fromtimestamp(os.path.getmtime(store.path)).isoformat(),
        "semantic": store.blob("vectors") is not None,
        "bytes": os.path.getsize(store.path),
    }


def _store_line(item: Json) -> str:
    """A synced release or folder."""
    name = f"SDK {item['sdk']}" if "sdk" in item else f"Folder {item['name']}"
    if item["state"] != "ready":
        return f"  - {name}: damaged"
    if "sdk" in item:
        source = f"commit {item['commit'][:12]}"
    else:
        notes = "1 note" if item["entries"] == 1 else f"{item['entries']} notes"
        source = f"{code_span(item['folder'])} as of {item['date']}, {notes}"
    index = "keywords and vectors" if item["semantic"] else "keywords only"
    return f"  - {name}: {source}, {index}, {item['bytes'] / 1e6:.1f} MB"


def _chosen(context: Context, given_target: str | None) -> Json:
    """Each setting, and where it came from."""
    from nki_docs.kernels.rules.table import ignored_by

    assert context.choice
    project, unset = context.project, "not set"
    target_reason = project.origin("target") if project.target else unset
    return {
        "sdk": context.choice.sdk,
        "sdk_reason": context.choice.reason,
        "target": context.chip.name if context.chip else None,
        "target_reason": "as asked" if given_target else target_reason,
        "ignore": sorted(ignored_by(project)),
        "ignore_reason": project.origin("ignore") if project.ignore else unset,
    }


@app.command()
def status(sdk: Sdk = None, target: Target = None, json: AsJson = False) -> None:
    """Show the release and chip in use and why, the model and what is synced."""
    from nki_docs.search.model import model_of

    catalog = bundled_catalog()
    context, model = make_context(sdk, target), model_of(catalog.bundled)
    chosen = _chosen(context, target)
    entries = len(catalog.bundled.keys(Entry))
    newest, notices = catalog.newest, [context.choice.notice] if context.choice and context.choice.notice else []
    days_old = max(0, (date.today() - date.fromisoformat(newest.date)).days)
    releases, state = [release.sdk for release in catalog.releases], model.state()
    synced = [_synced(name, notices) for name in synced_releases()]
    folders = [_folder(name, notices) for name in synced_folders()]
    if json:
        print_json(
            {
                "schema": SCHEMA,
                "version": __version__,
                **chosen,
                "bundled": {"entries": entries, "releases": releases},
                "newest": {"sdk": newest.sdk, "date": newest.date, "days_old": days_old},
                "model": {"name": model.name, "state": state, "folder": str(model.folder)},
                "data_folder": str(data_folder()),
                "synced": synced,
                "folders": folders,
                "notices": notices,
            }
        )
        return
    hint = "" if state == "ready" else "; run `nki-docs model fetch`"
    stores = [*synced, *folders]
    where = f"in {code_span(str(data_folder()))}" if stores else "nothing; `nki-docs sync` gets the official text"
    lines = [
        f"# nki-docs {__version__}\n",
        f"- Release: SDK {chosen['sdk']} ({chosen['sdk_reason']})",
        f"- Chip: {chosen['target'] or 'any'} ({chosen['target_reason']})",
        f"- Rules ignored: {', '.join(chosen['ignore']) or 'none'} ({chosen['ignore_reason']})",
        f"- Bundled: {entries} entries, with facts for SDK {releases[0]} to {releases[-1]}",
        f"- Newest known: SDK {newest.sdk} of {newest.date}, {days_old} days old; `nki-docs sync` can add a later one",
        f"- Model: {model.name}, {state} in {code_span(str(model.folder))}{hint}",
        f"- Synced: {where}",
        *map(_store_line, stores),
    ]
    print_notices(notices)
    print_markdown("\n".join(lines))
