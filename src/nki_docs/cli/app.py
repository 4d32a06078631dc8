"""Gathers the typer commands."""

from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from nki_docs import NkiDocsError, __version__
from nki_docs.cli import agents, check, dry_run, editor, installation, maintain, queries, site, sync
from nki_docs.cli.options import AsJson, MaxTokens, Sdk, Target, complete_name

_HELP = """The reference for NKI kernels on AWS Trainium: offline, for your release, with sources.

Give it a name, a code or a question, or one of the commands below:

\b
  nki-docs nc_matmul --sdk 2.26
  nki-docs error NCC_EVRF013
  nki-docs "running sum along the free axis"
  nki-docs check kernel.py --target trn2

New to NKI? Start with `nki-docs guides/quickstart`.
"""


class _Commands(TyperGroup):
    def shell_complete(self, ctx: Any, incomplete: str) -> list[Any]:
        """The first word may be a name as well as a command."""
        item = type(super().shell_complete(ctx, "")[0])
        names = [] if incomplete.startswith("-") else complete_name(incomplete)
        return [*super().shell_complete(ctx, incomplete), *map(item, names)]


app = typer.Typer(
    cls=_Commands,
    help=_HELP,
    subcommand_metavar="WORDS... | COMMAND [ARGS]...",
    context_settings={"help_option_names": ["-h", "--help"]},
    pretty_exceptions_enable=False,
)
app.add_typer(queries.app)
app.add_typer(check.app)
app.add_typer(dry_run.app)
app.add_typer(editor.app)
app.add_typer(sync.app)
app.add_typer(installation.app)
app.add_typer(installation.model_app, name="model")
app.add_typer(site.app, name="site")
app.add_typer(agents.app)
app.add_typer(agents.skill_app, name="skill")
app.add_typer(maintain.app, name="corpus")


def _print_version(wanted: bool) -> None:
    if wanted:
        print(f"nki-docs {__version__}")
        raise typer.Exit


@app.callback()
def _options(
    sdk: Sdk = None,
    target: Target = None,
    json: AsJson = False,
    max_tokens: MaxTokens = None,
    version: Annotated[
        bool, typer.Option("--version", help="Print the version.", callback=_print_version, is_eager=True)
    ] = False,
) -> None:
    """These are declared for the help page: `main` reads them itself, or moves them after the command."""


def run_app(arguments: list[str]) -> int:
    """A command's return value is its exit status. Bad usage becomes one line, like any other bad input."""
    try:
        return int(app(arguments or ["--help"], prog_name="nki-docs", standalone_mode=False) or 0)
    except typer.Abort:
        return 130
    except SystemExit as stop:
        if isinstance(stop.__context__, BrokenPipeError):  # typer makes that exit 1, which means "not found" here
            raise stop.__context__ from None
        raise
    except Exception as error:
        # Some releases of typer raise click's classes and others their own, which they do not export.
        if not hasattr(error, "format_message"):
            raise
        raise NkiDocsError(f"{error.format_message().rstrip('.') or 'a subcommand is missing'} (see --help)") from None
