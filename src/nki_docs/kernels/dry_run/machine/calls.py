"""From a call in the kernel to the rules that judge it and the model that runs it."""

import inspect
from collections.abc import Callable
from enum import Enum
from typing import Any, NamedTuple, TypeVar

import numpy as np

from nki_docs.kernels.dry_run.machine.core import Core
from nki_docs.kernels.dry_run.machine.session import Session
from nki_docs.kernels.dry_run.sites import current_site, position_of
from nki_docs.kernels.dry_run.stops import Fault, Refusal, Stop, Unsupported, shape_fault
from nki_docs.kernels.dry_run.tensors.dtypes import DType, dtype_named
from nki_docs.kernels.dry_run.tensors.storage import MemoryRegion
from nki_docs.kernels.dry_run.tensors.view import View
from nki_docs.kernels.rules.operands import Const, Items, Operand, Ref, Tile
from nki_docs.records.names import abbreviated

F = TypeVar("F", bound=Callable[..., Any])
# Arguments that change neither a result nor its estimated cost.
INERT = frozenset({"name", "priority"})


class Model(NamedTuple):
    """`run` takes the core, then the call's arguments by name. One that needs no launch gets the session instead."""

    run: Callable[..., Any]
    parameters: frozenset[str]
    needs_launch: bool = True


MODELS: dict[str, Model] = {}


def parameters_of(function: Callable[..., Any]) -> frozenset[str]:
    return frozenset(list(inspect.signature(function).parameters)[1:])


def models(*names: str, needs_launch: bool = True) -> Callable[[F], F]:
    """Makes a function the model of these qualified names."""

    def register(function: F) -> F:
        MODELS.update(dict.fromkeys(names, Model(function, parameters_of(function), needs_launch)))
        return function

    return register


class Named:
    """A name of NKI as a value: a function, which may also be the operator of an instruction."""

    def __init__(self, session: Session, qualified: str) -> None:
        self._session, self.qualified = session, qualified
        self.name = self.__name__ = qualified.rpartition(".")[2]

    def __repr__(self) -> str:
        return abbreviated(self.qualified)

    def __deepcopy__(self, memo: object) -> "Named":
        return self

    def __or__(self, other: object) -> "Named":
        """Kernels annotate with `nl.ndarray | None`."""
        return self

    __ror__ = __getitem__ = __or__
    __iter__ = None

    def __call__(self, *positional: Any, **keywords: Any) -> Any:
        return invoke(self._session, self.qualified, positional, keywords)


def operand_of(value: Any) -> Operand:
    """What the rules may know of a value."""
    if isinstance(value, View):
        storage = value.storage
        start = value.first_partition if storage.on_chip else None
        is_indirect = any(item.kind != "scalar" for item in value.indirections)
        return Tile(storage.buffer.name, str(value.dtype), value.shape, True, start, is_indirect)
    if isinstance(value, Named):
        return Ref(value.qualified)
    if isinstance(value, MemoryRegion):
        return Ref(f"nki.language.{value.name}")
    if isinstance(value, Enum):
        return Ref(f"{type(value).__module__}.{type(value).__name__}.{value.name}") if _is_nki(value) else None
    if isinstance(value, DType | np.dtype):
        return Ref(f"nki.language.{dtype_named(value)}") if dtype_named(value) else None
    if value is None or isinstance(value, bool | int | float | str | np.number):
        return Const(value.item() if isinstance(value, np.number) else value)
    if type(value) in (tuple, list):
        return Items(tuple(map(operand_of, value)), isinstance(value, list))
    if isinstance(value, np.ufunc):
        return Ref(f"numpy.{value.__name__}", None)
    return None


def _is_nki(value: Enum) -> bool:
    return type(value).__module__.partition(".")[0] == "nki"


def invoke(session: Session, name: str, positional: tuple[Any, ...], keywords: dict[str, Any]) -> Any:
    model, core = MODELS.get(name), Core.running
    if core is None and (model is None or model.needs_launch):
        raise Refusal(f"`{abbreviated(name)}` was called outside a kernel: call it under `@nki.jit`")
    rules = session.rules
    operands = tuple((key, operand_of(value)) for key, value in keywords.items())
    breaches = (*rules.check_name(name), *rules.check_call(name, tuple(map(operand_of, positional)), operands))
    is_wrong = any([session.journal.report_here(found) for found in breaches])  # noqa: C419 (each is reported)
    if model is None:
        raise Stop if is_wrong else Unsupported(abbreviated(name), reason_for(session, name))
    if core:
        core.site = current_site()
    try:
        arguments = _bound(session, name, model, positional, keywords)
        return model.run(core if model.needs_launch else session, **arguments)
    except (Fault, Unsupported, Exception) as error:
        if position_of(error):  # it comes from the body of a loop
            raise
        if is_wrong and core:
            return _skip(core, name)
        if isinstance(error, Fault | Unsupported | MemoryError):
            raise
        raise _explained(name, error, [*positional, *keywords.values()]) from None


def reason_for(session: Session, name: str) -> str:
    """Why a name has no model."""
    for row in session.hardware.facts["unsupported"]:
        if any(name == prefix or name.startswith(f"{prefix}.") for prefix in row["names"]):
            return str(row["reason"])
    return "the model does not have it" if name in session.rules.api.symbols else "the reference does not describe it"


def _bound(session: Session, name: str, model: Model, positional: tuple[Any, ...], given: dict[str, Any]) -> Any:
    """Positions mean what this release's signature says."""
    arguments = given
    if positional:
        symbol = session.rules.api.symbols.get(name)
        if symbol and symbol.params is not None:
            names = [param.name for param in symbol.params]
        else:
            names = list(inspect.signature(model.run).parameters)[1:]
        if len(positional) > len(names):
            raise TypeError(f"it takes at most {len(names)} arguments")
        arguments = dict(zip(names, positional, strict=False), **given)
    if unknown := arguments.keys() - model.parameters:
        if unknown - INERT:
            raise Unsupported(f"{abbreviated(name)}({min(unknown - INERT)}=...)", "the model lacks this argument")
        return {key: value for key, value in arguments.items() if key not in unknown}
    return arguments


def _skip(core: Core, name: str) -> None:
    """After a reported error, goes on to find others if the kernel does not need the call's result."""
    if not name.startswith("nki.isa.") and name != "nki.language.store":
        raise Stop
    core.shared.is_spoilt = True


def _explained(name: str, error: BaseException, values: list[Any]) -> Stop:
    """For operands that no rule refused and the model cannot take."""
    given = ", ".join(repr(value)[:60] for value in values)
    if isinstance(error, ValueError) and any(word in str(error) for word in ("shape", "broadcast", "dimension")):
        return shape_fault(f"The operands of `{abbreviated(name)}` do not fit together: {given}.")
    return Unsupported(abbreviated(name), f"the model cannot run it on {given} ({type(error).__name__}: {error})")
