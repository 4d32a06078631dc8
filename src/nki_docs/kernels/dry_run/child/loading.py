"""Imports the user's file as Python would, and finds a function in it."""

import re
import sys
from importlib import import_module
from importlib.machinery import ModuleSpec, SourceFileLoader
from importlib.util import module_from_spec, spec_from_loader
from pathlib import Path
from types import FunctionType, ModuleType
from typing import Any

from nki_docs.kernels.dry_run.child.absent import Absent, AbsentPackages
from nki_docs.kernels.dry_run.standins.kernel import Kernel
from nki_docs.kernels.dry_run.stops import Refusal

_MOST_LISTED = 20


def load(path: Path, absent: AbsentPackages) -> ModuleType:
    """Any package that is missing is stood in for too, and the import is tried again."""
    for module in list(sys.modules.values()):
        if vars(module).get("__file__") == str(path):
            return module
    Absent.is_importing = True
    try:
        while True:
            try:
                return _imported(path)
            except ModuleNotFoundError as error:
                if not error.name or "." in error.name or error.name in absent.names:
                    raise
                absent.names.add(error.name)
    finally:
        Absent.is_importing = False


def run_as_script(path: Path) -> None:
    sys.argv = [str(path)]
    _execute(path, "__main__", _prepare(path))


def _imported(path: Path) -> ModuleType:
    package = _prepare(path)
    stem = re.sub(r"\W", "_", path.stem)
    if package:
        name = package if stem == "__init__" else f"{package}.{stem}"
        if stem == path.stem and path.suffix == ".py" and (stem != "__init__" or name in sys.modules):
            return import_module(name)
        return _execute(path, name, package)
    return _execute(path, _free_name(stem), "")


def _free_name(name: str) -> str:
    """A file or folder may be called `nki`, or like a module that is in use."""
    return _free_name(f"_{name}") if name == "nki" or name in sys.modules else name


def _prepare(path: Path) -> str:
    """Makes the file's neighbours importable, and returns the name of its package."""
    folders = _package_folders(path)
    if not folders:
        sys.path.insert(0, str(path.parent))
        return ""
    # Last, because a package may hold a `logging.py` or a `types.py`.
    sys.path += [str(folders[0].parent), str(path.parent)]
    name = ""
    for folder in folders:
        name = f"{name}.{folder.name}" if name else _top_name(folder)
        if name not in sys.modules and folder / "__init__.py" != path:
            _open_package(name, folder)
    return name


def _top_name(folder: Path) -> str:
    is_loaded = str(folder) in getattr(sys.modules.get(folder.name), "__path__", ())
    return folder.name if is_loaded else _free_name(re.sub(r"\W", "_", folder.name))


def _package_folders(path: Path) -> list[Path]:
    """Outermost first. A folder with no `__init__.py` is a package if it lies between two that are."""
    folders: list[Path] = []
    for folder in path.parents:
        above = folder.parent / "__init__.py"
        if not (folder / "__init__.py").exists() and not (above.exists() and folder.name.isidentifier()):
            break
        folders.insert(0, folder)
    return folders


def _open_package(name: str, folder: Path) -> None:
    """A package whose own start-up fails, as on a framework that is absent, still holds its modules."""
    try:
        _execute(folder / "__init__.py", name, name)
    except Exception:
        spec = ModuleSpec(name, None, is_package=True)
        spec.submodule_search_locations = [str(folder)]
        sys.modules[name] = module_from_spec(spec)
    parent, _, member = name.rpartition(".")
    if parent:
        vars(sys.modules[parent]).setdefault(member, sys.modules[name])


def _execute(path: Path, name: str, package: str) -> ModuleType:
    loader = SourceFileLoader(name, str(path))
    spec = spec_from_loader(name, loader)
    assert spec
    module = sys.modules[name] = module_from_spec(spec)
    if name == "__main__":
        module.__spec__, module.__package__ = None, package
    try:
        loader.exec_module(module)
    except BaseException:
        del sys.modules[name]
        raise
    return module


def function_named(module: ModuleType, name: str, shown: str, what: str) -> Any:
    found: Any = module
    for part in name.split("."):
        found = getattr(found, part, None)
    if callable(found) and not isinstance(found, Absent):
        return found
    raise Refusal(f"{shown} has no {what} `{name[:60]}`; {listing(module, what)}")


def listing(module: ModuleType, what: str) -> str:
    """The file's kernels, or failing those its functions."""
    members = vars(module).items()
    kernels = [name for name, value in members if isinstance(value, Kernel) and what == "kernel"]
    names = kernels or [
        name for name, value in members if isinstance(value, FunctionType) and value.__module__ == module.__name__
    ]
    more = ", ..." if len(names) > _MOST_LISTED else ""
    return f"it has {', '.join(names[:_MOST_LISTED])}{more}" if names else "it defines no function"
