"""Reads the files of one run together, so that a name imported from one of them is followed there."""

import os
from collections.abc import Callable, Iterable
from pathlib import PurePath

from nki_docs.kernels.rules.operands import Ref, ref_of
from nki_docs.kernels.rules.rulebook import Rulebook
from nki_docs.kernels.static.files import Program, Unreadable, read_file, read_program
from nki_docs.kernels.static.flow import Names
from nki_docs.kernels.static.folding import BUILTINS
from nki_docs.kernels.static.following import Follower
from nki_docs.kernels.static.review import Review
from nki_docs.kernels.static.statements import Reader
from nki_docs.kernels.static.syntax import volatile_names
from nki_docs.kernels.static.values import UNIMPORTED, ListValue, Value
from nki_docs.records.names import MODULE_ALIASES

_MAX_HOPS = 8  # through modules that only pass a name on


class Project:
    """`programs` are the files to check. `others` use no NKI, and are read only if one of those imports them."""

    def __init__(
        self,
        rules: Rulebook,
        programs: dict[str, Program],
        others: Iterable[str] = (),
        is_snippet: bool = False,
        reader_class: Callable[..., Reader] = Reader,
    ) -> None:
        self._rules, self._programs, self._reader_class = rules, programs, reader_class
        self._follower = Follower()
        self._readers: dict[str, Reader | None] = {}
        self._files = {} if is_snippet else {os.path.abspath(path): path for path in (*programs, *others)}
        # Where a top-level package of each name may be: beside any folder of that name.
        self._homes: dict[str, set[str]] = {}
        for folder in {folder for file in self._files for folder in PurePath(file).parents}:
            self._homes.setdefault(folder.name, set()).add(str(folder.parent))
        self._ancestors: dict[str, list[str]] = {}  # each folder, and those above it
        self._modules: dict[tuple[str, str], tuple[str, list[str]] | None] = {}
        self._unbound: Names = {name: Ref(f"builtins.{name}", None) for name in BUILTINS}
        self._unbound |= _assumed_imports(rules) if is_snippet else dict.fromkeys(("nl", "nisa"), UNIMPORTED)

    def review(self, path: str) -> Review:
        """Reads the whole of a file. Later files may still add to its faults, by calling its functions."""
        reader = self._reader(path)
        if reader is None:
            raise Unreadable("it nests too deeply")
        try:
            reader.read_functions()
        except RecursionError:
            raise Unreadable("it nests too deeply") from None
        return reader.review

    def close(self) -> None:
        """Breaks the circles of references, so that the trees are freed without a pause for the collector."""
        for reader in filter(None, self._readers.values()):
            reader.readers.clear()
            reader.pending.clear()
            reader.review.faults.clear()
        self._follower.definitions.clear()
        self._readers.clear()

    def _reader(self, path: str) -> Reader | None:
        """With the top level of the file read. None if that failed, or is under way in a circle of imports."""
        if path not in self._readers:
            self._readers[path] = None
            try:
                program = self._programs.get(path) or read_program(read_file(path), path)
                review = Review(self._rules, program.module, path)
                volatile, folder = volatile_names(program.module.body, program.text), _folder(path)
                reader = self._reader_class(
                    review, volatile, self._unbound, lambda ref: self._resolve(folder, ref), self._follower
                )
                reader.block(program.module.body)
            except (Unreadable, RecursionError):
                return None
            self._readers[path] = reader
        return self._readers[path]

    def _resolve(self, folder: str, ref: Ref, hops: int = 0) -> Value:
        """What a dotted name holds, if it lies in one of the files. Otherwise the name itself."""
        if (folder, ref.name) not in self._modules:
            self._modules[folder, ref.name] = self._find_module(folder, ref.name)
        found = self._modules[folder, ref.name]
        if found is None or hops > _MAX_HOPS:
            return ref
        path, (name, *attributes) = found
        reader = self._reader(path)
        value = reader.review.scopes[reader.review.module].settled.get(name) if reader else None
        if isinstance(value, Ref):
            whole = Ref(".".join([value.name, *attributes]), value.package)
            if whole.package:
                return whole
            further = self._resolve(_folder(path), whole, hops + 1)
            return None if isinstance(further, Ref) and further.name.startswith(".") else further
        return None if attributes or isinstance(value, ListValue) else value

    def _find_module(self, folder: str, name: str) -> tuple[str, list[str]] | None:
        """The file that the longest start of a dotted name means, and the rest of the name."""
        if len(self._files) < 2:
            return None
        parts = name.lstrip(".").split(".")
        level = len(name) - len(name.lstrip("."))
        if folder not in self._ancestors:
            self._ancestors[folder] = [folder, *map(str, PurePath(folder).parents)]
        folders = self._ancestors[folder]
        if level:
            roots = folders[level - 1 : level]
        else:
            homes = self._homes.get(parts[0], set())
            roots = [*folders, *homes] if len(homes) == 1 else folders
        for root in roots:
            for count in range(len(parts) - 1, -1 if level else 0, -1):
                base = os.sep.join([root.rstrip(os.sep), *parts[:count]])
                if path := self._files.get(f"{base}{os.sep}__init__.py") or self._files.get(f"{base}.py"):
                    return path, parts[count:]
        return None


def _folder(path: str) -> str:
    return os.path.dirname(os.path.abspath(path))


def _assumed_imports(rules: Rulebook) -> Names:
    package = rules.release.package
    modules = {"nki": "nki", **MODULE_ALIASES}
    return {alias: ref_of(package + module.removeprefix("nki")) for alias, module in modules.items()}
