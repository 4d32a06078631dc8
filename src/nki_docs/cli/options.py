"""The options that typer commands share, and their shell completion."""

from typing import Annotated

import typer

from nki_docs.answers.names import MODULE_ALIASES
from nki_docs.catalog.catalog import Catalog


def complete_name(incomplete: str) -> list[str]:
    short, dot, rest = incomplete.partition(".")
    module = MODULE_ALIASES.get(short, short) if dot else short
    start = f"{module}{dot}{rest}".lower()
    query = "SELECT DISTINCT name FROM names WHERE folded BETWEEN ? AND ? AND name NOT LIKE '% %' ORDER BY name"
    names = [name for (name,) in Catalog().bundled.rows(query, start, start + "\x7f")] if incomplete else []
    # The shell keeps only candidates that begin with what was typed.
    return list(dict.fromkeys(incomplete + name[len(start) :] for name in names))


def complete_code(incomplete: str) -> list[str]:
    codes = Catalog().bundled.rows("SELECT DISTINCT key FROM records WHERE type = 'Code' ORDER BY key")
    names = [name for (code,) in codes for name in ((code, code[4:]) if incomplete else (code,))]
    return [
        name if incomplete.isupper() or not incomplete else name.lower()
        for name in names
        if name.startswith(incomplete.upper())
    ]


def complete_chip() -> list[str]:
    return [chip.name for chip in Catalog().chips]


def complete_release() -> list[str]:
    return [release.sdk for release in Catalog().releases]


Name = Annotated[str, typer.Argument(help="A symbol, code, setting or page id.", autocompletion=complete_name)]
Sdk = Annotated[
    str | None,
    typer.Option(
        metavar="RELEASE",
        help="An SDK release (2.29) or NKI version (0.3.0, beta2). Default: the one installed.",
        autocompletion=complete_release,
    ),
]
Target = Annotated[
    str | None, typer.Option(metavar="CHIP", help="A chip: trn1, inf2, trn2 or trn3.", autocompletion=complete_chip)
]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]
MaxTokens = Annotated[
    int | None, typer.Option(min=1, metavar="N", help="Cut the answer to about N tokens, between sections.")
]
