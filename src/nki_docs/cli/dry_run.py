"""`nki-docs dry-run`."""

import os
import sys
from typing import Annotated

import typer

from nki_docs import NkiDocs, NkiDocsError
from nki_docs.cli.options import AsJson, Sdk, Target
from nki_docs.cli.output import print_json, print_notices
from nki_docs.kernels.dry_run.request import Typed
from nki_docs.present.text import printable
from nki_docs.records.run_limits import DEFAULT_MAX_MEMORY, DEFAULT_TIMEOUT
from nki_docs.records.runs import UserCodeError

app = typer.Typer()


@app.command("dry-run")
def dry_run(
    kernel: Annotated[str, typer.Argument(metavar="FILE[::KERNEL]", help="A kernel, or a script that launches some.")],
    arguments: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[NAME=VALUE]...",
            help="x='bfloat16[128,512]', ids='int32[128,1]:0..1000', w=@weights.npy, or a Python value.",
        ),
    ] = None,
    lnc: Annotated[int | None, typer.Option(metavar="N", help="Run on 1 or 2 NeuronCores.")] = None,
    reference: Annotated[
        str | None,
        typer.Option(metavar="FILE[::FUNCTION]", help="Compare with this function, by default `reference`."),
    ] = None,
    tolerance: Annotated[
        float | None,
        typer.Option(metavar="SHARE", help="The error allowed, as a share of the output's scale. Default: by type."),
    ] = None,
    shapes_only: Annotated[
        bool, typer.Option("--shapes-only", help="Compute no values, so that any size fits.")
    ] = False,
    seed: Annotated[int, typer.Option(metavar="N", help="Seeds the tensors that are drawn at random.")] = 0,
    ignore: Annotated[
        list[str] | None, typer.Option(metavar="RULE", help="A rule to leave out. Repeat it, or use commas.")
    ] = None,
    timeout: Annotated[float, typer.Option(metavar="SECONDS", help="Give up after this long.")] = DEFAULT_TIMEOUT,
    max_memory: Annotated[
        float, typer.Option(metavar="GIB", help="The most tensor data to hold.")
    ] = DEFAULT_MAX_MEMORY,
    sdk: Sdk = None,
    target: Target = None,
    json: AsJson = False,
) -> int:
    """Run a kernel with no SDK or hardware, and report its faults, numbers, memory and time.

    It runs your code, as pytest would, on a model of the documented hardware. The chip defaults to trn2.

    Example: nki-docs dry-run k.py::double x='float32[300,512]' --reference k.py
    """
    from nki_docs.present.run import run_text

    try:
        run = NkiDocs(sdk, target, folder=os.path.dirname(os.path.abspath(kernel))).dry_run(
            kernel,
            _named(arguments or []),
            reference=reference,
            lnc=lnc,
            tolerance=tolerance,
            shapes_only=shapes_only,
            seed=seed,
            ignore=ignore or (),
            timeout=timeout,
            max_memory=max_memory,
        )
    except UserCodeError as error:
        _relay(error.printed)
        _relay(error.traceback)
        raise
    if json:
        print_json(run.to_json())
    else:
        _relay(run.printed)
        print_notices(run.notices)
        print(run_text(run, bars=sys.stdout.isatty()))
    return int(run.status != "passed")


def _named(words: list[str]) -> dict[str, Typed]:
    arguments = {}
    for word in words:
        name, equals, value = word.partition("=")
        if not (equals and name.isidentifier()):
            raise NkiDocsError(f"{word[:60]!r} is not NAME=VALUE, such as x='float32[128,512]'")
        if name in arguments:
            raise NkiDocsError(f"the argument {name} is given twice")
        arguments[name] = Typed(value)
    return arguments


def _relay(text: str) -> None:
    """What the user's code printed goes to standard error, apart from the report."""
    if text:
        print(printable(text).rstrip("\n"), file=sys.stderr)
