"""Where each entry lives, and which entry a name in prose stands for."""

import re
from collections.abc import Iterable

from nki_docs.answers.names import normalise, resolve
from nki_docs.context import Context
from nki_docs.records import Entry, Symbol

_FOLDERS = {"error": "errors", "library": "library"}
_NAME = re.compile(r"@?([-\w./]+)(\(.*\)|[= ]\S+)?")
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
        self.paths = entry_paths(context.catalog.all(Entry))
        symbols = context.catalog.all(Symbol, context.sdk)
        self._parameters = {param.name for symbol in symbols for param in symbol.params or ()}
        self._resolved: dict[str, Entry | None] = {}

    def of_code(self, code: str, here: Entry | None) -> str | None:
        """The path for a code span, such as `nisa.dma_copy(dst, src)` or `--lnc=2`."""
        if not (found := _NAME.fullmatch(code)):
            return None
        name = normalise(found[1])
        if here and f"{here.id}.{name}" in self.paths:
            return self.paths[f"{here.id}.{name}"]
        # A short flag, such as --output, is the compiler's only on a page about the compiler.
        is_flag = name.startswith("--") and here and here.id.startswith(("settings/", "NCC_"))
        if is_flag or _CERTAIN.fullmatch(name):
            entry = self._entry(name)
        elif _UNCOMMON.fullmatch(name) and name not in self._parameters:
            entry = self._entry(name)
            # NumPy and PyTorch share such names as `zeros_like` with nki.language.
            if entry and name.islower() and not entry.id.startswith(("nki.isa.", "nkilib.")):
                return None
        else:
            return None
        return self.paths[entry.id] if entry else None

    def _entry(self, name: str) -> Entry | None:
        if name not in self._resolved:
            targets = resolve(self._context, name)[0]
            self._resolved[name] = targets[0].entry if len(targets) == 1 else None
        return self._resolved[name]
