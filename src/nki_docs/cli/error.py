"""`nki-docs error`. It imports no typer, so that explaining a code stays quick."""

from collections.abc import Sequence

from nki_docs import NkiDocs
from nki_docs.cli.output import Options, print_json, print_markdown, print_notices
from nki_docs.present.diagnosis import failures_markdown


def run_error(words: Sequence[str], options: Options) -> int:
    diagnosis = NkiDocs(options.sdk, options.target).explain(" ".join(words))
    if options.json:
        print_json(diagnosis.to_json())
    else:
        print_notices(diagnosis.notices)
        print_markdown(failures_markdown(diagnosis.errors, diagnosis.sdk))
    return 0 if diagnosis.explained else 1
