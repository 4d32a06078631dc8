"""The arguments of one call, by the names of its parameters."""

import ast

from nki_docs.kernels.fixes.beta1 import results
from nki_docs.kernels.fixes.beta1.indices import as_mask
from nki_docs.kernels.fixes.beta1.state import State
from nki_docs.kernels.fixes.beta1.values import Mask, Obstacle, Pending, Plain, Tile, Value
from nki_docs.records.names import abbreviated


def text_of(state: State, value: Value) -> str:
    """For a value that is handed to code which is not followed."""
    if isinstance(value, Plain):
        return value.text
    if isinstance(value, Tile) and value.sum:
        value.sum.is_written_otherwise = True
    return results.as_tile(state, value).text


class Arguments:
    """`target` is the variable that the call's result is assigned to."""

    def __init__(
        self, state: State, name: str, node: ast.Call, given: dict[str, tuple[ast.expr, Value]], target: str | None
    ) -> None:
        self.state, self.name, self.node, self.target = state, name, node, target
        self.nodes = {param: item[0] for param, item in given.items()}
        self.values = {param: item[1] for param, item in given.items()}

    def has(self, param: str) -> bool:
        value = self.values.get(param)
        return value is not None and not (isinstance(value, Plain) and value.text == "None")

    def value(self, param: str) -> Value:
        if param not in self.values:
            raise Obstacle(f"`{abbreviated(self.name)}` lacks its argument `{param}`.")
        return self.values[param]

    def plain(self, param: str) -> Plain:
        value = self.value(param)
        if not isinstance(value, Plain):
            raise Obstacle(f"`{param}` of `{abbreviated(self.name)}` is a tile or an index, which is not ported.")
        return value

    def tile(self, param: str) -> Tile:
        """Under a name or a subscript, so that it can be mentioned twice."""
        self.values[param] = tile = results.operand(self.state, self.value(param))
        return tile

    def flag(self, param: str) -> bool:
        text = self.plain(param).text if self.has(param) else "False"
        if text not in ("True", "False"):
            raise Obstacle(f"The result depends on `{param}`, which is not a constant here.")
        return text == "True"

    def text(self, param: str) -> str:
        value = self.value(param)
        if isinstance(value, Pending):
            self.values[param] = value = results.as_tile(self.state, value)
        return value.text if isinstance(value, Tile) else text_of(self.state, value)

    @property
    def mask(self) -> Mask | None:
        return as_mask(self.values["mask"]) if self.has("mask") else None

    def require_only(self, *params: str) -> None:
        for param in self.values:
            if param not in params and self.has(param):
                raise Obstacle(f"`{param}` of `{abbreviated(self.name)}` has no certain counterpart.", param)

    def as_written(self, function: str | None = None) -> str:
        """The call in its own layout, with its arguments ported."""
        parts: list[tuple[ast.AST, str]] = [(node, self.text(param)) for param, node in self.nodes.items()]
        return self.state.shop.code.spliced(self.node, [(self.node.func, function), *parts] if function else parts)
