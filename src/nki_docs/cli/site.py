"""`site build` and `site serve`."""

from pathlib import Path
from typing import Annotated

import typer

from nki_docs.cli.output import print_notices
from nki_docs.present.text import printable

app = typer.Typer(help="The reference as a static site.", no_args_is_help=True)


@app.command()
def build(
    out: Annotated[Path, typer.Option(metavar="DIR", help="A new or empty folder, or one built before.")] = Path(
        "public"
    ),
    url: Annotated[
        str, typer.Option(metavar="ADDRESS", help="Where it will be hosted, for the sitemap and llms.txt.")
    ] = "",
) -> None:
    """Build the site, which works from any static host and from disk."""
    from nki_docs.site.build import build_site

    print(printable(f"Built {build_site(out, url)} pages. Open {out / 'index.html'}"))


@app.command()
def serve(
    port: Annotated[int, typer.Option(min=0, max=65535, metavar="N", help="0 takes any free port.")] = 8000,
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Where to keep the site. Default: the cache folder.")
    ] = None,
) -> None:
    """Serve the site to this machine only. It is built first, if it is missing or out of date."""
    from nki_docs.folders import cache_folder
    from nki_docs.site.build import build_site, stamp
    from nki_docs.site.output import read_manifest
    from nki_docs.site.serve import local_server

    out = out or cache_folder() / "site"
    with local_server(out, port) as server:
        manifest = read_manifest(out)
        if manifest.stamp != stamp() or not all((out / name).exists() for name in manifest.files):
            print_notices([f"Building the site in {out}"])
            build_site(out)
        print(f"Serving at http://127.0.0.1:{server.server_port}/ (Ctrl+C stops it)", flush=True)
        server.serve_forever()
