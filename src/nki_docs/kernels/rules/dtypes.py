"""Tests on the data types of operands."""

import re
from itertools import combinations

from nki_docs.kernels.rules.call import Call
from nki_docs.kernels.rules.operands import Tile
from nki_docs.records.stored import Constraint


def byte_size(dtype: str | None) -> int | None:
    """Read off the name, as in `bfloat16` or `float4_e2m1fn_x4`."""
    bits = re.match(r"[a-z]+(\d+)", dtype or "")
    if not bits or not dtype:
        return 1 if dtype == "bool_" else None
    return int(bits[1]) * (4 if dtype.endswith("_x4") else 1) // 8


def allowed_dtype(call: Call, row: Constraint) -> str | None:
    """`allowed` holds types, or the kinds `integer` and `float`."""
    for name, tile in _typed(call, row):
        if tile.dtype not in row.allowed and tile.kind not in row.allowed:
            return f"`{name}` of {call.name} is {tile.dtype}, and must be {' or '.join(row.allowed)}."
    return None


def same_dtype(call: Call, row: Constraint) -> str | None:
    for (name, tile), (other_name, other) in combinations(_typed(call, row), 2):
        if tile.dtype != other.dtype:
            return f"{call.name} has `{name}` of type {tile.dtype} and `{other_name}` of type {other.dtype}."
    return None


def both_or_neither(call: Call, row: Constraint) -> str | None:
    """If one has a type among `allowed`, so has the other."""
    for (name, tile), (other_name, other) in combinations(_typed(call, row), 2):
        if (tile.dtype in row.allowed) != (other.dtype in row.allowed):
            return f"{call.name} has `{name}` of type {tile.dtype} and `{other_name}` of type {other.dtype}."
    return None


def float32_column(call: Call, row: Constraint) -> str | None:
    """Of two tiles, one with a single element a partition beside a wider one is float32."""
    tiles = call.tiles(row.params)
    if any((tile.free_size or 1) > 1 for _, tile in tiles):
        for name, tile in _typed(call, row):
            if tile.free_size == 1 and tile.dtype != "float32":
                return f"`{name}` of {call.name} is a column of type {tile.dtype}."
    return None


def _typed(call: Call, row: Constraint) -> list[tuple[str, Tile]]:
    """A boolean is stored as a byte, and the docs do not say where it passes for one."""
    tiles = [(name, call.tile(name)) for name in row.params]
    return [(name, tile) for name, tile in tiles if tile.dtype and tile.dtype != "bool_"]
