"""The stub files of one release."""

from nki_docs.context import Context
from nki_docs.editor.stubs.declarations import Declarations
from nki_docs.editor.stubs.docstrings import docstring
from nki_docs.editor.stubs.outline import LIBRARY, Outline, owner_of

_KERNEL_MODULE = "nki._kernel"
_KERNEL = '''from collections.abc import Callable
from typing import Any, Generic
from typing_extensions import ParamSpec

_P = ParamSpec("_P")

class Kernel(Generic[_P]):
    """A jitted function. Call it with a framework's tensors, or as `kernel[2](...)` to run it on two cores."""
    def __call__(self, *args: _P.args, **kwargs: _P.kwargs) -> Any: ...
    def __getitem__(self, grid: Any) -> Kernel[_P]: ...
    def __getattr__(self, name: str) -> Any: ...

def launchable(function: Callable[_P, Any]) -> Kernel[_P]: ...
'''
_IMPORTS = """from collections.abc import Callable
from typing import Any, overload
from typing_extensions import Self, TypeAlias, deprecated"""
_ANY_OTHER_NAME = "def __getattr__(name: str) -> Any: ..."


def stub_files(context: Context) -> dict[str, str]:
    """The text of each file, by its path within the folder."""
    outline, package = Outline(context), context.release.package
    parents = set(map(owner_of, outline.modules))
    files = {_file(_in_package(_KERNEL_MODULE, package), is_package=False): _KERNEL}
    for module in outline.modules:
        files[_file(_in_package(module, package), is_package=module in parents)] = _module(outline, module)
    if outer := owner_of(package):
        files[_file(outer, is_package=True)] = (
            f"from typing import Any\nfrom . import nki as nki\n\n{_ANY_OTHER_NAME}\n"
        )
    return files


def _module(outline: Outline, module: str) -> str:
    package, declarations = outline.context.release.package, Declarations(outline)
    about = f"`{_in_package(module, package)}` as SDK {outline.context.sdk} documents it."
    imports = [_IMPORTS, f"from {_in_package(_KERNEL_MODULE, package)} import Kernel, launchable"]
    imports += [_submodule(outline, other) for other in outline.modules if owner_of(other) == module]
    row = outline.api.event(module, "available")
    if row and row.rename:
        imports.append(f"from {_in_package(row.rename, package)} import *")
    blocks = [docstring(about), "\n".join(imports), *map(declarations.of, outline.members.get(module, ()))]
    if module == "nki":
        blocks.append("__version__: str")
    if outline.is_open(module):
        blocks.append(_ANY_OTHER_NAME)
    return "\n\n".join(blocks) + "\n"


def _submodule(outline: Outline, module: str) -> str:
    name = module.rpartition(".")[2]
    # Some of the library's packages export a kernel under the name of its module, and the reference does not say which.
    inside = (symbol.short_name for path, symbol in outline.symbols.items() if path.startswith(f"{module}."))
    if module.startswith(LIBRARY) and name in inside:
        return f"{name}: Any"
    return f"from . import {name} as {name}"


def _in_package(module: str, package: str) -> str:
    """The module as the release imports it: `neuronxcc.nki.isa` for `nki.isa` in Beta 1."""
    top, dot, rest = module.partition(".")
    return f"{package}{dot}{rest}" if top == "nki" else module


def _file(module: str, is_package: bool) -> str:
    path = module.replace(".", "/")
    return f"{path}/__init__.pyi" if is_package else f"{path}.pyi"
