"""Tests on the operators and constants that an instruction is given."""

from nki_docs.kernels.rules.call import Call
from nki_docs.kernels.rules.operands import Const, Ref, describe, each, number
from nki_docs.records.names import qualified
from nki_docs.records.stored import Constraint


def allowed_operator(call: Call, row: Constraint) -> str | None:
    """`allowed` holds operators or their groups. An operator in no group is not judged."""
    allowed = set(map(qualified, row.allowed))
    for name in row.params:
        value = call.arguments.get(name)
        groups = call.api.groups.get(value.name) if isinstance(value, Ref) else None
        if isinstance(value, Ref) and groups and value.name not in allowed and not groups & allowed:
            problem = f"{call.name} does not take `{describe(value)}` as `{name}`."
            return " ".join(filter(None, (problem, call.api.workarounds.get(value.name))))
    return None


def same_group(call: Call, row: Constraint) -> str | None:
    """The operators do not come from different groups among `allowed`."""
    values = [call.arguments.get(name) for name in row.params]
    groups = [call.api.groups.get(value.name, set()) & set(row.allowed) for value in values if isinstance(value, Ref)]
    if len(groups) > 1 and all(groups) and not set.intersection(*groups):
        return f"{call.name} pairs {' with '.join(f'`{describe(value)}`' for value in values)}."
    return None


def allowed_number(call: Call, row: Constraint) -> str | None:
    """A number, or each of a list, is among `allowed`."""
    for name in row.params:
        for value in each(call.arguments.get(name)):
            if isinstance(value, Const) and number(value) is not None and value.value not in map(float, row.allowed):
                return f"{call.name} has {describe(value)} in `{name}`, which takes only {', '.join(row.allowed)}."
    return None
