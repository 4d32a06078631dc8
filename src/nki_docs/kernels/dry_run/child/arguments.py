"""Turns what the user gave into the arguments of a kernel."""

import inspect
import re
from collections.abc import Callable
from importlib import import_module
from typing import Any

from nki_docs.kernels.dry_run.inputs import TENSOR, Maker
from nki_docs.kernels.dry_run.request import Request, Typed
from nki_docs.kernels.dry_run.stops import Refusal
from nki_docs.kernels.dry_run.tensors.dtypes import DTYPES, dtype_named
from nki_docs.records.names import MODULE_ALIASES

_FORMS = "a tensor such as 'float32[128,512]', @file.npy, or a Python value (quote a string: '\"same\"')"
_TEXT_OR_TENSOR = re.compile(rf"""'[^']*'|"[^"]*"|(?<![\w.]){TENSOR.pattern}""")


def arguments_for(function: Callable[..., Any], request: Request, maker: Maker, scope: dict[str, Any]) -> Any:
    """Bound to the kernel's signature. `scope` holds the names that a value may use."""
    signature = inspect.signature(function)
    try:
        signature.bind_partial(*request.positional, **dict(request.keywords))
        bound = signature.bind(*request.positional, **dict(request.keywords))
    except TypeError as error:
        takes = ", ".join(
            name if item.default is item.empty else f"{name}=..." for name, item in signature.parameters.items()
        )
        raise Refusal(f"{function.__name__}({takes}): {error}") from None
    for name, value in bound.arguments.items():
        if signature.parameters[name].kind is inspect.Parameter.VAR_KEYWORD:
            bound.arguments[name] = {key: _value(key, item, maker, scope) for key, item in value.items()}
        else:
            bound.arguments[name] = _value(name, value, maker, scope)
    return bound


def _value(name: str, given: Any, maker: Maker, scope: dict[str, Any]) -> Any:
    if not isinstance(given, Typed):
        return given
    text = given.text.strip()
    if text.startswith("@"):
        return maker.saved(name, text[1:])
    if (found := TENSOR.fullmatch(text)) and found[1] not in scope:
        return maker.described(name, found)
    tensors: dict[str, Any] = {}

    def set_aside(found: re.Match[str]) -> str:
        """A tensor may stand inside a list or a call."""
        if not dtype_named(found[1]):
            return found[0]
        key = f"_tensor{len(tensors)}"
        tensors[key] = maker.described(f"{name}[{len(tensors)}]", found)
        return key

    source = _TEXT_OR_TENSOR.sub(set_aside, text)
    modules = {alias: import_module(module) for alias, module in MODULE_ALIASES.items()}
    try:
        return eval(source, {**DTYPES, "inf": float("inf"), **modules, **scope, **tensors})
    except Exception as error:
        cause = "" if isinstance(error, SyntaxError) else f" ({error})"
        raise Refusal(f"{name}={text[:60]} is not a value{cause}: give {_FORMS}") from None
