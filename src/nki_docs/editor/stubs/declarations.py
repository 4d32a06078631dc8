"""One symbol as the text of a stub."""

from textwrap import indent

from nki_docs.editor.stubs.docstrings import description, docstring
from nki_docs.editor.stubs.hints import TENSOR
from nki_docs.editor.stubs.outline import LIBRARY, Outline, owner_of
from nki_docs.editor.stubs.parameters import declared, parameters_of
from nki_docs.records.names import TENSOR_CLASS
from nki_docs.records.stored import Param, Symbol

_INDENT = "    "
_BINARY = "add sub mul truediv floordiv mod pow and or xor lshift rshift matmul".split()
_OPERATORS = [*_BINARY, *(f"r{name}" for name in _BINARY), "lt", "le", "gt", "ge"]


class Declarations:
    """Every type that a declaration names is one of its own module, since no hint crosses modules."""

    def __init__(self, outline: Outline) -> None:
        self.outline, self.hints, self.api = outline, outline.hints, outline.api

    def of(self, path: str) -> str:
        """The declaration of a module's name."""
        symbol = self.outline.symbols[path]
        name = symbol.short_name
        if path == self.outline.tensor:
            return self._class(path, name)
        if path == self.hints.tensor_constructor:
            return f"{name} = {self._type(TENSOR)}\n{self._docstring(symbol)}"
        if path in self.hints.decorators:
            return self._decorator(symbol)
        if path in self.hints.aliases:
            return f"{name}: TypeAlias = Any\n{self._docstring(symbol)}"
        if self._is_object(path):
            return f"{self._class(path, f'_{name}')}\n\n{name}: _{name}\n{self._docstring(symbol)}"
        if symbol.kind == "class":
            return self._class(path, name)
        if symbol.kind != "function":
            return self._value(symbol)
        # The reference does not say which library functions are jitted, so each may be launched with brackets.
        launchable = "@launchable\n" if path.startswith(LIBRARY) else ""
        return launchable + self._function(symbol, parameters_of(self.api, symbol))

    def _is_object(self, path: str) -> bool:
        is_constant = self.outline.symbols[path].kind == "constant"
        return path in self.hints.objects or (is_constant and path in self.outline.members)

    def _type(self, hint: str) -> str:
        path = self.outline.tensor if hint == TENSOR else hint
        if not path.startswith("nki."):
            return path
        return self.outline.symbols[path].short_name if path in self.outline.symbols else "Any"

    def _docstring(self, symbol: Symbol) -> str:
        return docstring(description(self.outline.context, symbol))

    def _deprecation(self, symbol: Symbol) -> str:
        """The decorator, if there is to be one. A name can be removed while the reference still lists it."""
        row = self.api.event(symbol.name, "removed") or self.api.event(symbol.name, "deprecated")
        if row is None:
            return ""
        message = f"{row.status.capitalize()} in SDK {row.since}. {row.advice}"
        return f"@deprecated({message!r})\n"

    def _value(self, symbol: Symbol) -> str:
        return f"{symbol.short_name}: {self._type(self.hints.type_of(symbol.name))}\n{self._docstring(symbol)}"

    def _function(self, symbol: Symbol, params: list[Param], receiver: tuple[str, ...] = ()) -> str:
        returns = self._type(self.hints.type_of(symbol.name))
        head = _head(symbol.short_name, [*receiver, *declared(params)], returns)
        return self._deprecation(symbol) + _block(head, self._docstring(symbol))

    def _decorator(self, symbol: Symbol) -> str:
        """It decorates a function when given one, and otherwise makes a decorator."""
        function, *options = parameters_of(self.api, symbol)
        applied = [f"{function.name}: Callable[..., Any]", *declared(options)]
        configured = [f"{function.name}: None = None", *declared(options)]
        heads = (
            _head(symbol.short_name, applied, "Kernel[...]"),
            _head(symbol.short_name, configured, "Callable[[Callable[..., Any]], Kernel[...]]"),
        )
        text = self._docstring(symbol)
        return "\n".join(f"@overload\n{_block(head, text)}" for head in heads)

    def _class(self, path: str, name: str) -> str:
        symbol, base = self.outline.symbols[path], self.hints.bases.get(path)
        body = [self._docstring(symbol), self._constructor(path)]
        body += [self._member(member) for member in self.outline.members.get(path, ())]
        kind = TENSOR if path == self.outline.tensor else path
        if kind in self.hints.subscripted:
            body.append("def __getitem__(self, key: Any) -> Self: ...")
        if kind == TENSOR:
            body.append("def __setitem__(self, key: Any, value: Any) -> None: ...")
        if kind in self.hints.arithmetic:
            body += [f"def __{operator}__(self, other: Any) -> Any: ..." for operator in _OPERATORS]
            body += [f"def __{operator}__(self) -> Any: ..." for operator in ("neg", "invert")]
        if self.outline.is_open(path) and not base:
            body.append("def __getattr__(self, name: str) -> Any: ...")
            body.append("def __setattr__(self, name: str, value: Any) -> None: ...")
        head = f"class {name}({self._type(base)}):" if base else f"class {name}:"
        return self._deprecation(symbol) + _block(head, "\n".join(body))

    def _constructor(self, path: str) -> str:
        if path == self.outline.tensor:
            maker = self.outline.symbols[self.hints.tensor_constructor]
            head = _head("__init__", ["self", *declared(parameters_of(self.api, maker))], "None")
            return _block(head, self._docstring(maker))
        params = parameters_of(self.api, self.outline.symbols[path])
        return f"{_head('__init__', ['self', *declared(params)], 'None')} ..."

    def _member(self, path: str) -> str:
        symbol, owner = self.outline.symbols[path], owner_of(path)
        if symbol.kind not in ("method", "function"):
            # Only a property can be marked, and only the members of an object can be properties.
            is_marked = self._is_object(owner) and self._deprecation(symbol)
            return f"@property\n{self._function(symbol, [], ('self',))}" if is_marked else self._value(symbol)
        params = parameters_of(self.api, symbol)
        if owner_of(symbol.name) == TENSOR_CLASS:
            return self._function(symbol, params, ("self",))
        # The facts do not tell class methods from others, and this form can be called either way.
        return f"@staticmethod\n{self._function(symbol, params)}"


def _head(name: str, params: list[str], returns: str) -> str:
    return f"def {name}({', '.join(params)}) -> {returns}:"


def _block(head: str, body: str) -> str:
    return f"{head}\n{indent(body, _INDENT)}"
