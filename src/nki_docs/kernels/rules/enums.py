"""Rules on enum arguments. A parameter's default shows which enum it takes."""

from collections.abc import Iterator

from nki_docs.kernels.rules.breach import Breach, breach, breach_of
from nki_docs.kernels.rules.call import Call
from nki_docs.kernels.rules.operands import Ref, describe, integer
from nki_docs.records.names import abbreviated


def misplaced_member(call: Call) -> Breach | None:
    """A member that landed on another parameter, after which no positional argument can be trusted."""
    enums = _enums(call)
    if not enums or call.api.inexact:
        return None
    for name, value in call.arguments.items():
        enum = value.name.rpartition(".")[0] if isinstance(value, Ref) else None
        owner = next((param for param in enums if enums[param] == enum), None)
        if owner and enums.get(name) != enum and call.takes(name):
            message = f"{call.name} gets `{describe(value)}` as `{name}`. Pass it by keyword, as `{owner}`."
            return breach("argument-order", message, call.symbol.source, param=name)
    return None


def integer_enums(call: Call) -> Iterator[Breach]:
    for name, enum in _enums(call).items():
        value = call.arguments.get(name)
        if integer(value) is not None and (row := call.api.requirement(enum, "integer-enum")):
            message = (
                f"{call.name} has `{name}={describe(value)}`, and an enum takes no integer in SDK {call.api.sdk}. "
                f"Use a member of `{abbreviated(enum)}`: {', '.join(call.api.members[enum])}."
            )
            yield breach_of(row, message, name)


def _enums(call: Call) -> dict[str, str]:
    enums = {}
    for param in call.symbol.params or ():
        if param.default and "." in param.default and isinstance(default := call.default(param.name), Ref):
            enums[param.name] = default.name.rpartition(".")[0]
    return enums
