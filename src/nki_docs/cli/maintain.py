"""`nki-docs corpus ...`, for maintainers in a checkout."""

from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

import typer

from nki_docs.records.stored import OFFICIAL_REPOSITORY, NkiDocsError

app = typer.Typer(help="For maintainers: extract facts, cite and audit pages, rebuild the index.", no_args_is_help=True)

Files = Annotated[list[Path] | None, typer.Argument(help="Pages, facts files or folders. Default: the whole corpus.")]


def _corpus() -> Path:
    for folder in (Path.cwd(), *Path.cwd().parents):
        if (folder / "corpus" / "facts" / "releases.yaml").is_file():
            return folder / "corpus"
    raise NkiDocsError("run this in a checkout of nki-docs: there is no corpus folder here")


def _chosen(given: list[Path] | None) -> list[Path]:
    from nki_docs.corpus.audit import corpus_files

    known = corpus_files(_corpus())
    chosen = []
    for path in given or [_corpus()]:
        under = [file for file in known if file.is_relative_to(path.resolve())]
        if not under:
            raise NkiDocsError(f"{path} holds no page or facts file of the corpus")
        chosen += under
    return chosen


def _report(faults: Iterable[str], files: int) -> None:
    found = dict.fromkeys(fault.replace(f"{Path.cwd()}/", "") for fault in faults)
    print(*found, f"{files} files, {len(found)} faults", sep="\n")
    raise typer.Exit(1 if found else 0)


@app.command()
def facts() -> None:
    """Extract the names, signatures and codes of every release from NKI_DOCS_UPSTREAM."""
    from nki_docs.corpus.facts import Facts
    from nki_docs.upstream.facts import extract
    from nki_docs.upstream.git import Tree, local_clone

    known = Facts(_corpus())
    for sdk, release in known.releases.items():
        if release.transcribed:
            continue
        found = extract(Tree(local_clone(), release.commit), sdk)
        known.save(sdk, found)
        print(f"{sdk}: {len(found.symbols)} names, {len(found.codes)} codes, {len(found.tables)} profile tables")


@app.command()
def behind(
    source: Annotated[
        str, typer.Option(metavar="URL_OR_PATH", help="Default: AWS's repository.")
    ] = OFFICIAL_REPOSITORY,
) -> int:
    """Fail if AWS has tagged a release that we lack."""
    from nki_docs.corpus.facts import Facts
    from nki_docs.corpus.intake import lacking

    known = Facts(_corpus())
    missing = lacking(known, str(Path(source).absolute()) if Path(source).is_dir() else source)
    for sdk in missing:
        print(f"SDK {sdk} is tagged, and we lack it: run `nki-docs corpus take-in {sdk}`")
    if not missing:
        print(f"No release is tagged after SDK {known.newest}")
    return 1 if missing else 0


@app.command("take-in")
def take_in(sdk: Annotated[str, typer.Argument(help="A release that NKI_DOCS_UPSTREAM has tagged.")]) -> None:
    """Add a new release's row and facts, and list what changed and the pages to rewrite."""
    from nki_docs.corpus import intake
    from nki_docs.upstream.git import local_clone

    for line in intake.take_in(_corpus(), local_clone(), sdk):
        print(line.replace(f"{Path.cwd()}/", ""))


@app.command()
def cite(files: Files = None) -> None:
    """Fill in the lines and digest of each reference."""
    from nki_docs.corpus.cite import Citer
    from nki_docs.corpus.facts import Facts
    from nki_docs.upstream.git import local_clone

    citer, chosen = Citer(Facts(_corpus()), local_clone()), _chosen(files)
    _report([fault for path in chosen for fault in citer.cite_file(path)], len(chosen))


@app.command()
def audit(
    files: Files = None,
    outdated: Annotated[
        bool, typer.Option("--outdated", help="List the pages that the newest release outdates.")
    ] = False,
) -> None:
    """Check pages against their cited lines, and the whole corpus for gaps."""
    from nki_docs.corpus.audit import Audit
    from nki_docs.upstream.git import local_clone

    auditor, chosen = Audit(_corpus(), local_clone()), _chosen(files)
    if outdated:
        _report(auditor.outdated(), len(chosen))
    faults = [fault for path in chosen for fault in auditor.file_faults(path)]
    if auditor.unverified:
        print(f"{auditor.unverified} references are unverified, since the clone lacks their commit")
    _report(faults or ([] if files else auditor.corpus_faults()), len(chosen))


@app.command()
def runs() -> None:
    """Dry-run the tutorials' kernels, and record the memory and time that their pages show."""
    from nki_docs.index.tutorial_runs import refresh

    print(f"recorded {refresh(_corpus())} runs; `nki-docs corpus index` puts them in the pages")


@app.command()
def index(
    model: Annotated[str | None, typer.Option(help="Switch to another sentence-transformers model.")] = None,
    embed: Annotated[bool, typer.Option(help="Embed changed texts, which needs the `embed` extra.")] = True,
    examples: Annotated[
        bool, typer.Option("--examples", help="With --no-embed: still find the releases that each example fits.")
    ] = False,
) -> None:
    """Bring index/ up to date, and rebuild the store of an editable install."""
    from nki_docs.corpus.examples import write_table
    from nki_docs.index.bundle import build_bundle, examples_file, refresh_vectors
    from nki_docs.index.examples import example_ranges

    root = _corpus().parent
    store = root / "src" / "nki_docs" / "data" / "bundled.sqlite"
    if embed or examples:
        build_bundle(root, store)  # `check` reads the facts from it
        write_table(examples_file(root), example_ranges(root))
    if embed:
        print(f"embedded {refresh_vectors(root, model)} texts")
    build_bundle(root, store)
    print("rebuilt the store")
