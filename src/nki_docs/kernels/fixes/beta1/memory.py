"""Remembers the port of each function, since an editor asks again at every change to any one of them."""

import ast
from collections.abc import Hashable
from typing import NamedTuple

from nki_docs.kernels.fixes.beta1.parameters import is_called_by_kernel
from nki_docs.kernels.fixes.beta1.port import Port, Survey, port
from nki_docs.kernels.fixes.beta1.values import Obstacle
from nki_docs.kernels.fixes.code import Patch, first_line
from nki_docs.kernels.fixes.workshop import Workshop

_MAX_REMEMBERED = 500


class _Remembered(NamedTuple):
    """Patches count from the function's first line, and an obstacle has the number of its node within it."""

    patches: list[Patch]
    obstacles: list[tuple[Obstacle, int]]
    is_certain: bool
    needed: dict[str, str]


_PORTS: dict[Hashable, _Remembered] = {}


def remembered_port(shop: Workshop, found: Survey) -> Port:
    code, imports, function = shop.code, shop.imports, found.function
    if code.program.cells:  # a patch there depends on where its cell ends
        return port(shop, found)
    start = code.starts[first_line(function) - 1]
    text, nodes = code.text[start : code.starts[function.end_lineno or 0]], code.within(function)
    setting = (shop.api.catalog.bundled, shop.api.sdk, imports.signature, is_called_by_kernel(shop, function))
    key = (*setting, found.is_old, text)
    known = _PORTS.get(key)
    if known is None:
        earlier, imports.needed = imports.needed, {}
        result = port(shop, found)
        numbers: dict[ast.AST | None, int] = {node: place for place, node in enumerate(nodes) if result.obstacles}
        known = _Remembered(
            [Patch(first - start, last - start, new) for first, last, new in result.patches],
            [(_at(item), numbers.get(item.node, 0)) for item in result.obstacles],
            result.is_certain,
            imports.needed,
        )
        imports.needed = earlier
        if len(_PORTS) >= _MAX_REMEMBERED:
            _PORTS.clear()
        _PORTS[key] = known
    imports.needed |= known.needed
    patches = [Patch(first + start, last + start, new) for first, last, new in known.patches]
    return Port(patches, [_at(item, nodes[number]) for item, number in known.obstacles], known.is_certain)


def _at(obstacle: Obstacle, node: ast.AST | None = None) -> Obstacle:
    """A copy with no traceback, which would keep the whole tree alive."""
    moved = Obstacle(obstacle.reason, obstacle.topic, obstacle.silent)
    moved.node = node
    return moved
