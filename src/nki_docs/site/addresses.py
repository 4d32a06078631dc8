"""Where each entry lives, and which entry a name in prose stands for."""

import re
from collections.abc import Iterable

from nki_docs.answers.names import Target, normalise, resolve
from nki_docs.context import Context
from nki_docs.records.names import is_compiler_code
from nki_docs.records.stored import Entry, Symbol
from nki_docs.site.model import Page

_FOLDERS = {"error": "errors", "library": "library"}
_NAME = re.compile(r"@?([-\w./]+)(\(.*\)|[= ]\S+)?")
_COMMAND = re.compile(r"nki-docs (show|tutorial) (\S+)( --.*)?")
_CERTAIN = re.compile(r"nki(lib)?\..+|[A-Z]\w+\.\w+|\w+/.+|[A-Z][A-Z\d]*[_\d]\w+|--\w+[-_].+")
_UNCOMMON = re.compile(r"[a-z]+[_\d]\w*|[A-Z]\w*[a-z][A-Z]\w*")


def entry_paths(entries: Iterable[Entry]) -> dict[str, str]:
    """A path is the id, in a folder. Where a disk that ignores case would merge two, the capitals give way."""
    paths: dict[str, str] = {}
    taken: set[str] = set()
    for entry in sorted(entries, key=lambda entry: entry.id.swapcase()):
        folder, name = entry.id.split("/", 1) if "/" in entry.id else (_FOLDERS.get(entry.kind, "api"), entry.id)
        name = re.sub(r"[^\w.-]+", "-", name)
        path = f"{folder}/{name}"
        # MkDocs takes the last two for a folder's own page.
        while path.lower() in (*taken, f"{folder}/index", f"{folder}/readme"):
            path += "_"
        taken.add(path.lower())
        paths[entry.id] = path
    return paths


class Addresses:
    """A wrong link misleads, so a word links only when it can hardly mean anything else."""

    def __init__(self, context: Context) -> None:
        self._context = context
        entries = context.catalog.all(Entry)
        self.paths = entry_paths(entries)
        self._titles = {self.paths[entry.id]: entry.full_title for entry in entries}
        symbols = context.catalog.all(Symbol, context.sdk)
        self._parameters = {param.name for symbol in symbols for param in symbol.params or ()}
        self._targets: dict[str, list[Target]] = {}

    def add(self, pages: Iterable[Page]) -> None:
        """Lets the path of a page that is no entry, such as `arch/compare`, link like an id."""
        for page in pages:
            if page.entry is None:
                self.paths[page.path], self._titles[page.path] = page.path, page.title

    def title_of(self, code: str) -> str | None:
        """The title of the page with that id, as Markdown. A symbol or an error code is a title itself."""
        return self._titles[self.paths[code]] if "/" in code and code in self.paths else None

    def of_code(self, code: str, here: Entry | None) -> str | None:
        """The path for a code span, such as `nisa.dma_copy(dst, src)` or `--lnc=2`."""
        if command := _COMMAND.fullmatch(code):
            return self.paths.get(command[2] if command[1] == "show" else f"tutorials/{command[2]}")
        if "/" in code and code in self.paths:
            return self.paths[code]
        if not (found := _NAME.fullmatch(code)):
            return None
        name = normalise(found[1])
        if here and f"{here.id}.{name}" in self.paths:
            return self.paths[f"{here.id}.{name}"]
        # A short flag, such as --output, is the compiler's only on a page about the compiler.
        is_flag = name.startswith("--") and here and (here.kind == "setting" or is_compiler_code(here.id))
        certain = is_flag or _CERTAIN.fullmatch(name)
        if not certain and (name in self._parameters or not _UNCOMMON.fullmatch(name)):
            return None
        if name not in self._targets:
            self._targets[name] = resolve(self._context, name)[0]
        if len(self._targets[name]) != 1:
            return None
        [target] = self._targets[name]
        short = target.name.rpartition(".")[2]
        if name != short and name.lower() == short.lower():
            return None  # `RMS_NORM` is some enum's member, not `nl.rms_norm`
        if not certain and name.islower():
            # NumPy shares such names as `zeros_like` with nki.language, and a field's name may be any variable's.
            is_kernel = target.entry.kind == "library" and target.name == target.entry.id
            if not (is_kernel or target.name.startswith("nki.isa.")):
                return None
        return self.paths[target.entry.id]
