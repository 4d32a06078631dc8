"""The code that a finding points at."""

import ast
from typing import NamedTuple

from nki_docs.kernels.fixes.workshop import Workshop
from nki_docs.kernels.rules.call import positional_names
from nki_docs.kernels.rules.operands import Ref
from nki_docs.records.findings import Finding


class Spot(NamedTuple):
    """`call` is the nearest call of NKI that holds `node`, and `param` the parameter that `node` is given for."""

    rule: str
    node: ast.AST
    ref: Ref | None = None  # what `node` names
    call: ast.Call | None = None
    callee: Ref | None = None
    param: str | None = None
    argument: ast.expr | None = None

    @property
    def topics(self) -> list[str]:
        """The keys under which an example for it may stand, the closest first."""
        name = self.ref.name if self.ref else None
        callee = self.callee.name if self.callee else None
        if isinstance(self.node, ast.While):
            return ["while"]
        if self.rule == "removed-keyword":
            return [f"{callee}.{self.param}", str(self.param)]
        if self.rule in ("removed-symbol", "unknown-name", "deprecated", "not-callable", "known-issue"):
            return [str(name), str(callee)] if self.node is self.call else [str(name)]
        return [f"{self.rule} {callee}", self.rule]


def arguments_of(shop: Workshop, call: ast.Call, callee: Ref) -> dict[str, ast.expr]:
    symbol = shop.api.symbols.get(callee.name)
    names = positional_names(symbol) if symbol else []
    by_position = dict(zip(names, call.args, strict=False))
    return by_position | {keyword.arg: keyword.value for keyword in call.keywords if keyword.arg}


class Spots:
    def __init__(self, shop: Workshop) -> None:
        self.shop = shop
        self._starting_at: dict[tuple[int, int], list[ast.AST]] = {}  # by line, and by column in bytes
        for node in shop.code.nodes:
            if hasattr(node, "lineno") and hasattr(node, "col_offset"):
                self._starting_at.setdefault((node.lineno, node.col_offset), []).append(node)

    def of(self, finding: Finding) -> Spot | None:
        shop, code = self.shop, self.shop.code
        line = code.line_at(code.offset_of(finding.cell, finding.line, finding.column))
        end = code.offset_of(finding.cell, finding.end_line or finding.line, finding.end_column or finding.column)
        nodes = self._starting_at.get((line, len(code.lines[line - 1][: finding.column - 1].encode())), [])
        node = next((node for node in reversed(nodes) if code.end(node) == end), nodes[0] if nodes else None)
        if node is None:
            return None
        call = code.enclosing(node, ast.Call | ast.stmt)
        callee = shop.imports.resolve(call.func) if isinstance(call, ast.Call) else None
        spot = Spot(finding.rule, node, shop.imports.resolve(node))
        if callee is None or not callee.package:
            return spot
        for param, argument in arguments_of(shop, call, callee).items():
            if node in (argument, code.parents[argument]) and node is not call:
                return spot._replace(call=call, callee=callee, param=param, argument=argument)
        return spot._replace(call=call, callee=callee)
