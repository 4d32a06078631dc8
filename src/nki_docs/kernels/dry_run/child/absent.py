"""Stands in for packages that are not installed, so that a file imports even if its host code needs them."""

import sys
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from types import FunctionType, ModuleType
from typing import Any, ClassVar

from nki_docs.kernels.dry_run.machine.core import Core
from nki_docs.kernels.dry_run.standins.kernel import Kernel
from nki_docs.kernels.dry_run.stops import Refusal
from nki_docs.records.names import OLD_PACKAGE

# Files often define their kernels only `if` these import, so they must seem to be there.
_FRAMEWORKS = frozenset(
    "torch torch_xla torch_neuronx jax jaxlib jax_neuronx libneuronxla neuronx_distributed neuronxcc".split()
)


class Absent:
    """Takes whatever a module does with it while it is imported. Any later use is refused."""

    is_importing: ClassVar[bool] = False

    def __init__(self, name: str) -> None:
        self.__name__ = name

    def __getattr__(self, member: str) -> "Absent":
        if member.startswith("__") and member != "__version__":
            raise AttributeError(member)
        return Absent(f"{self.__name__}.{member}")

    def __call__(self, *positional: Any, **keywords: Any) -> Any:
        if len(positional) == 1 and isinstance(positional[0], FunctionType | type | Kernel):
            return positional[0]
        if Core.running or not Absent.is_importing:
            package = self.__name__.partition(".")[0]
            raise Refusal(f"`{self.__name__}` is called, and {package} is not installed")
        return self

    def __mro_entries__(self, bases: object) -> tuple[type]:
        return (type(self.__name__, (), {"__init__": lambda *_, **__: None}),)

    def __or__(self, other: object) -> "Absent":
        return self

    __ror__ = __getitem__ = __or__

    def __iter__(self) -> Any:
        return iter(())

    def __instancecheck__(self, instance: object) -> bool:
        return False

    def __repr__(self) -> str:
        return self.__name__


class AbsentPackages(MetaPathFinder, Loader):
    """It is asked last, so whatever is installed is the real thing."""

    def __init__(self) -> None:
        self.names = set(_FRAMEWORKS)

    def install(self) -> None:
        sys.meta_path.append(self)

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> ModuleSpec | None:
        top = name.partition(".")[0]
        is_real = top != name and getattr(sys.modules.get(top), "__loader__", self) is not self
        return ModuleSpec(name, self, is_package=True) if top in self.names and not is_real else None

    def exec_module(self, module: ModuleType) -> None:
        vars(module)["__getattr__"] = Absent(module.__name__).__getattr__
        if module.__name__ == OLD_PACKAGE.partition(".")[0]:
            import_module(OLD_PACKAGE)
