"""`type-stubs` and `lsp`."""

import os
from pathlib import Path
from typing import Annotated

import typer

from nki_docs import NkiDocsError
from nki_docs.cli.options import Sdk, Target
from nki_docs.cli.output import print_notices
from nki_docs.context import make_context
from nki_docs.present.text import printable

app = typer.Typer()


@app.command("type-stubs")
def type_stubs(
    out: Annotated[str, typer.Option(metavar="FOLDER", help="Where to write them.")] = "typings",
    sdk: Sdk = None,
    target: Target = None,
) -> None:
    """Write .pyi files of `nki` and `nkilib`, so that editors complete, explain and check your calls."""
    from nki_docs.editor.stubs.folder import write_stubs
    from nki_docs.editor.stubs.modules import stub_files

    if not out.strip():
        raise NkiDocsError("give a folder for --out")
    context, folder = make_context(sdk, target), Path(os.path.expanduser(out))
    written = write_stubs(folder, stub_files(context))
    print_notices([*context.notices, *(f"{path} is not ours, or was edited, so it stays" for path in written.left)])
    removed = f", and removed {written.removed} of another release" if written.removed else ""
    about = f"`{context.release.package}`, SDK {context.sdk}"
    print(printable(f"Wrote {written.files} stubs ({about}) to {folder}{removed}."))


@app.command()
def lsp(
    sdk: Sdk = None,
    target: Target = None,
    stdio: Annotated[bool, typer.Option("--stdio", help="Changes nothing. Some editors always pass it.")] = False,
) -> None:
    """Serve findings, fixes and hovers to an editor, on standard input and output. It never runs your code."""
    from nki_docs.editor.lsp.server import serve

    serve(sdk, target)
