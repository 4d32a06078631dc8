"""Makes `import nki` find the model. Which names exist comes from the facts of the release."""

import sys
from collections.abc import Sequence
from functools import partial
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from pkgutil import iter_modules
from types import FunctionType, ModuleType
from typing import Any

from nki_docs.kernels.dry_run.machine.calls import Named
from nki_docs.kernels.dry_run.machine.core import Core
from nki_docs.kernels.dry_run.machine.session import Session
from nki_docs.kernels.dry_run.standins.kernel import Kernel, jit
from nki_docs.kernels.dry_run.standins.values import enum_named, fixed_values
from nki_docs.kernels.dry_run.stops import Fault, Unsupported
from nki_docs.kernels.rules.breach import Breach
from nki_docs.records.names import MODULE_ALIASES, OLD_PACKAGE

for _package in map(import_module, ("nki_docs.kernels.dry_run.isa", "nki_docs.kernels.dry_run.language")):
    for _module in iter_modules(_package.__path__):
        import_module(f"{_package.__name__}.{_module.name}")  # each registers its models


class MissingName(AttributeError):
    """A name that another release has. `hasattr` sees it missing, and if nothing catches it, it becomes a finding."""

    breaches: Sequence[Breach] = ()


class Undocumented(Named):
    """A name that the reference lacks. It may well exist, so it serves as an annotation, and only using it fails."""

    def __getattr__(self, name: str) -> "Undocumented":
        if name.startswith("_"):
            raise AttributeError(name)
        return type(self)(self._session, f"{self.qualified}.{name}")

    def __call__(self, *positional: Any, **keywords: Any) -> Any:
        """The decorators of `nki.compiler` steer the compiler, and change nothing here."""
        if Core.running:
            return super().__call__(*positional, **keywords)
        if not self.qualified.startswith("nki.compiler."):
            raise Unsupported(repr(self), "the reference does not describe it")
        return positional[0] if positional and isinstance(positional[0], FunctionType | Kernel) else self


class OldName(Undocumented):
    """A name of the package that came before `nki`."""

    def __call__(self, *positional: Any, **keywords: Any) -> Any:
        """A decorator refuses only its own kernel, since the file may hold others that are ported."""
        if positional and isinstance(positional[0], FunctionType | Kernel):
            return self._refusing(positional[0])
        if Core.running or self.qualified.startswith((f"{OLD_PACKAGE}.language.", f"{OLD_PACKAGE}.isa.")):
            raise self._fault()
        return self._refusing

    def _fault(self) -> Fault:
        problem = f"`{self.qualified}` is of the package that SDK {self._session.sdk} has dropped."
        remedy = "`nki-docs check --fix --unsafe-fixes` ports much of such code."
        return Fault("old-namespace", OLD_PACKAGE, f"{problem} {remedy}")

    def _refusing(self, function: Any) -> Any:
        kernel = jit(self._session, function)
        kernel.refusal = self._fault()
        return kernel


class StandIns(MetaPathFinder, Loader):
    def __init__(self, session: Session) -> None:
        self.session = session
        self.last_missing: MissingName | None = None  # `from nki.isa import x` turns it into an ImportError
        self._values = {**fixed_values(session), "nki.jit": partial(jit, session)}

    def install(self) -> None:
        sys.meta_path.insert(0, self)

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> ModuleSpec | None:
        is_ours = f"{name}.".startswith(("nki.", f"{OLD_PACKAGE}."))
        # Python looks for a submodule when a name cannot be imported from its package.
        is_gone = name.startswith("nki.") and any(
            item.severity == "error" for item in self.session.rules.check_name(name)
        )
        return ModuleSpec(name, self, is_package=True) if is_ours and not is_gone else None

    def exec_module(self, module: ModuleType) -> None:
        vars(module)["__getattr__"] = partial(self._attribute, module)
        vars(module)["__all__"] = self.session.rules.api.members.get(module.__name__, [])

    def _attribute(self, module: ModuleType, member: str) -> Any:
        if member.startswith("__"):
            if member == "__version__" and module.__name__ == "nki":
                return self.session.rules.release.nki[0]
            raise AttributeError(member)
        name = f"{module.__name__}.{member}"
        if not name.startswith("nki."):
            return OldName(self.session, name)
        if name in MODULE_ALIASES.values() or name == "nki.isa.constants":
            return import_module(name)
        name = self.session.rules.api.canonical(name)
        breaches = self.session.rules.check_name(name)
        if any(found.severity == "error" for found in breaches):
            self.last_missing = MissingName(f"module {module.__name__!r} has no attribute {member!r}")
            self.last_missing.breaches = breaches
            raise self.last_missing
        if name not in self._values:
            self._values[name] = self._value(name)
        if not breaches:
            vars(module)[member] = self._values[name]
        elif Core.running:
            for found in breaches:
                self.session.journal.report_here(found)
        return self._values[name]

    def _value(self, name: str) -> Any:
        api = self.session.rules.api
        members = [api.symbols[f"{name}.{member}"] for member in api.members.get(name, ())]
        if members and all(member.kind == "member" for member in members):
            return enum_named(self.session, name)
        return (Named if name in api.symbols else Undocumented)(self.session, name)
