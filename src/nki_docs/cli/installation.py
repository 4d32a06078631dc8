"""`status` and `model fetch`."""

import os
from datetime import date

import typer

from nki_docs import __version__
from nki_docs.catalog.catalog import bundled_catalog
from nki_docs.catalog.store import FORMAT, DamagedStore
from nki_docs.catalog.synced import open_official
from nki_docs.cli.options import AsJson, Sdk
from nki_docs.cli.output import print_json, print_markdown, print_notices
from nki_docs.context import choose_release
from nki_docs.folders import data_folder, synced_releases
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


@app.command()
def status(sdk: Sdk = None, json: AsJson = False) -> None:
    """Show the release in use, the model and what is synced."""
    from nki_docs.search.model import model_of

    catalog = bundled_catalog()
    choice, model = choose_release(catalog, sdk), model_of(catalog.bundled)
    entries = len(catalog.bundled.keys(Entry))
    newest, notices = catalog.newest, list[str]()
    days_old = max(0, (date.today() - date.fromisoformat(newest.date)).days)
    releases, state = [release.sdk for release in catalog.releases], model.state()
    synced = [_synced(name, notices) for name in synced_releases()]
    if json:
        print_json(
            {
                "schema": SCHEMA,
                "version": __version__,
                "sdk": choice.sdk,
                "sdk_reason": choice.reason,
                "bundled": {"entries": entries, "releases": releases},
                "newest": {"sdk": newest.sdk, "date": newest.date, "days_old": days_old},
                "model": {"name": model.name, "state": state, "folder": str(model.folder)},
                "data_folder": str(data_folder()),
                "synced": synced,
                "notices": notices,
            }
        )
        return
    hint = "" if state == "ready" else "; run `nki-docs model fetch`"
    where = f"in {code_span(str(data_folder()))}" if synced else "nothing; `nki-docs sync` gets the official text"
    lines = [
        f"# nki-docs {__version__}\n",
        f"- Release: SDK {choice.sdk} ({choice.reason})",
        f"- Bundled: {entries} entries, with facts for SDK {releases[0]} to {releases[-1]}",
        f"- Newest known: SDK {newest.sdk} of {newest.date}, {days_old} days old; `nki-docs sync` can add a later one",
        f"- Model: {model.name}, {state} in {code_span(str(model.folder))}{hint}",
        f"- Synced: {where}",
    ]
    for item in synced:
        if item["state"] == "ready":
            index = "keywords and vectors" if item["semantic"] else "keywords only"
            lines.append(f"  - SDK {item['sdk']}: commit {item['commit'][:12]}, {index}, {item['bytes'] / 1e6:.1f} MB")
        else:
            lines.append(f"  - SDK {item['sdk']}: damaged")
    print_notices(notices)
    print_markdown("\n".join(lines))
