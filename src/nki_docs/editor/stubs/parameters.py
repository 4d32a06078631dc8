"""The parameter list of a stub. The facts hold no types, so each parameter takes anything."""

import ast
from keyword import iskeyword

from nki_docs.kernels.rules.api import Api
from nki_docs.records.stored import Param, Symbol

_ANYTHING = (Param("*args"), Param("**kwargs"))


def parameters_of(api: Api, symbol: Symbol) -> list[Param]:
    """The signature, corrected by the lifecycle rows. Where it is not known, or not valid Python, it takes anything."""
    names = [param.name.lstrip("*") for param in symbol.params or ()]
    is_valid = len(set(names)) == len(names) and all(name.isidentifier() and not iskeyword(name) for name in names)
    if symbol.params is None or not is_valid:
        return list(_ANYTHING)
    params = []
    for param in symbol.params:
        is_optional = param.default is None and api.event(symbol.name, "optional", param.name)
        params.append(param._replace(default="...") if is_optional else param)
    for row in api.lifecycle.get(symbol.name, ()):
        if row.param and row.param not in names and row.status in ("available", "deprecated"):
            params.append(Param(row.param, "...", keyword_only=True))
    return sorted(dict.fromkeys(params), key=lambda param: param.name.startswith("**"))


def declared(params: list[Param]) -> list[str]:
    """Each parameter as a stub writes it, and a bare `*` where one is needed."""
    written = []
    after_star = after_default = False
    for name, default, keyword_only in params:
        if keyword_only and not after_star:
            written.append("*")
        after_star = after_star or keyword_only or name.startswith("*")
        # Some documented signatures put a required parameter after an optional one, which Python refuses.
        if default is None and after_default and not after_star:
            default = "..."
        after_default = default is not None
        if default is None:
            written.append(f"{name}: Any")
        else:
            written.append(f"{name}: Any = {default if is_literal(default) else '...'}")
    return written


def is_literal(default: str) -> bool:
    """Whether a default means the same in a stub, where the names of the real module are missing."""
    try:
        ast.literal_eval(default)
    except (ValueError, SyntaxError):
        return False
    return True
