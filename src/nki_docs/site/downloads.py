"""A tutorial's complete file, to read, copy and download."""

from collections.abc import Iterable, Iterator

from nki_docs.context import Context
from nki_docs.records.ranges import includes
from nki_docs.records.stored import Entry
from nki_docs.site.model import Block, Page


def file_name(entry: Entry) -> str:
    """A name that Python can import."""
    return entry.id.rpartition("/")[2].replace("-", "_") + ".py"


def complete_file(context: Context, entry: Entry) -> list[Block]:
    """Empty for an entry with no file."""
    if entry.code is None:
        return []
    name, newest = file_name(entry), context.catalog.newest.sdk
    options = f" --target {entry.chips[0]}" if entry.chips else ""
    text = f"[Download `{name}`]({name}), or print it with `nki-docs tutorial {entry.id.partition('/')[2]} --code`."
    if context.sdk != newest:
        text += f" It is written for SDK {newest}."
        if includes(entry.releases, context.sdk):
            text += f" To see what your release needs changed, run `nki-docs check {name} --sdk {context.sdk}`."
    return [
        Block("## The complete file"),
        Block(text, "download"),
        Block(f"This runs it on your CPU, with no Neuron SDK:\n\n```bash\nnki-docs dry-run {name}{options}\n```"),
        Block(f"```python\n{entry.code.rstrip()}\n```", "file", label=name),
    ]


def kernel_files(pages: Iterable[Page]) -> Iterator[tuple[str, str]]:
    """Paths and their text. Each file lies beside its page."""
    for page in pages:
        if page.entry and page.entry.code is not None:
            yield f"{page.path.partition('/')[0]}/{file_name(page.entry)}", page.entry.code
