"""From a call in the kernel to the rules that judge it and the model that runs it."""

import inspect
from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple, TypeVar

from nki_docs.kernels.dry_run.machine.core import Core
from nki_docs.kernels.dry_run.machine.operands import Name, breaches_of, key_of
from nki_docs.kernels.dry_run.machine.session import Session
from nki_docs.kernels.dry_run.sites import current_site, position_of
from nki_docs.kernels.dry_run.stops import Fault, Refusal, Stop, Unsupported, shape_fault
from nki_docs.records.names import abbreviated

F = TypeVar("F", bound=Callable[..., Any])
# Arguments that change neither a result nor its estimated cost.
INERT = frozenset({"name", "priority"})
_MOST_VERDICTS = 20_000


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


class Named(Name):
    """A name of NKI as a value: a function, which may also be the operator of an instruction."""

    def __init__(self, session: Session, qualified: str) -> None:
        super().__init__(qualified)
        self._session = session

    def __deepcopy__(self, memo: object) -> "Named":
        return self

    def __or__(self, other: object) -> "Named":
        """Kernels annotate with `nl.ndarray | None`."""
        return self

    __ror__ = __getitem__ = __or__
    __iter__ = None

    def __call__(self, *positional: Any, **keywords: Any) -> Any:
        return invoke(self._session, self.qualified, positional, keywords)


def invoke(session: Session, name: str, positional: tuple[Any, ...], keywords: dict[str, Any]) -> Any:
    model, core = MODELS.get(name), Core.running
    if core is None and (model is None or model.needs_launch):
        raise Refusal(f"`{abbreviated(name)}` was called outside a kernel: call it under `@nki.jit`")
    key = (name, *keywords, *map(key_of, positional), *map(key_of, keywords.values()))
    breaches = session.verdicts.get(key)
    if breaches is None:
        if len(session.verdicts) > _MOST_VERDICTS:
            session.verdicts.clear()
        breaches = session.verdicts[key] = breaches_of(session.rules, name, positional, keywords)
    is_wrong = False
    for found in breaches:
        is_wrong |= session.journal.report_here(found)
    if model is None:
        raise Stop if is_wrong else Unsupported(abbreviated(name), reason_for(session, name))
    if core:
        core.site, core.call_key = current_site(), key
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


@cache
def _positions(session: Session, name: str) -> list[str]:
    symbol = session.rules.api.symbols.get(name)
    if symbol and symbol.params is not None:
        return [param.name for param in symbol.params]
    return list(inspect.signature(MODELS[name].run).parameters)[1:]


def _bound(session: Session, name: str, model: Model, positional: tuple[Any, ...], given: dict[str, Any]) -> Any:
    """Positions mean what this release's signature says."""
    arguments = given
    if positional:
        names = _positions(session, name)
        if len(positional) > len(names):
            raise TypeError(f"it takes at most {len(names)} arguments")
        arguments = dict(zip(names, positional, strict=False), **given)
    if not model.parameters.issuperset(arguments):
        unknown = arguments.keys() - model.parameters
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
