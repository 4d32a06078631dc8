"""The options that typer commands share, and their shell completion."""

from typing import Annotated

import typer

from nki_docs.catalog.catalog import bundled_catalog
from nki_docs.records.names import MODULE_ALIASES, bare_code
from nki_docs.records.stored import Code


def complete_name(incomplete: str) -> list[str]:
    short, dot, rest = incomplete.partition(".")
    module = MODULE_ALIASES.get(short, short) if dot else short
    start = f"{module}{dot}{rest}".lower()
    rows = bundled_catalog().names_starting(start) if incomplete else []
    names = sorted(row.name for row in rows if " " not in row.name)
    # The shell keeps only candidates that begin with what was typed.
    return list(dict.fromkeys(incomplete + name[len(start) :] for name in names))


def complete_code(incomplete: str) -> list[str]:
    codes = bundled_catalog().bundled.keys(Code)
    if not incomplete:
        return codes
    names = [name for code in codes for name in (code, bare_code(code)) if name.startswith(incomplete.upper())]
    return names if incomplete.isupper() else [name.lower() for name in names]


def complete_chip() -> list[str]:
    return [chip.name for chip in bundled_catalog().chips]


def complete_release() -> list[str]:
    return [release.sdk for release in bundled_catalog().releases]


Name = Annotated[str, typer.Argument(help="A symbol, code, setting or page id.", autocompletion=complete_name)]
Sdk = Annotated[
    str | None,
    typer.Option(
        metavar="RELEASE",
        help="An SDK release (2.29) or NKI version (0.3.0, beta2). "
        "Default: NKI_DOCS_SDK, the project's, the one installed, or else the newest.",
        autocompletion=complete_release,
    ),
]
Target = Annotated[
    str | None,
    typer.Option(
        metavar="CHIP", help="trn1, inf2, trn2 or trn3. Default: the project's.", autocompletion=complete_chip
    ),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]
MaxTokens = Annotated[
    int | None, typer.Option(min=1, metavar="N", help="Cut the answer to about N tokens, between sections.")
]
