"""The tile that a call allocates, and the rule on its height."""

import re
from collections.abc import Iterator

from nki_docs.kernels.rules.breach import Breach, breach_of
from nki_docs.kernels.rules.call import Call
from nki_docs.kernels.rules.operands import NONE, Items, Operand, Ref, Tile, integer

_BUFFERS = frozenset({"sbuf", "psum", "hbm", "private_hbm", "shared_hbm"})
_DTYPE_MODULES = frozenset({"nki.language", "numpy", "ml_dtypes"})
_DTYPE = re.compile(r"(?:u?int|[bt]?float)\d\w*|bool_")


def allocated(call: Call) -> Tile | None:
    """None unless the call is `nl.ndarray`, `nl.load` or one of their kin."""
    name, arguments = call.symbol.name, call.arguments
    if name == "nki.language.load":
        return _copy_of(call, "src", "sbuf")
    if name == "nki.language.load_transpose2d":
        tile = _copy_of(call, "src", "sbuf")
        return tile._replace(shape=tile.shape[::-1] if len(tile.shape) == 2 else (None, None), ranked=True)
    if name.startswith("nki.language.") and name.endswith("_like"):
        return _copy_of(call, "x", _buffer(arguments.get("buffer")))
    if not call.api.requirement(name, "partition-size"):
        return None
    # A keyword that the signature lacks may be a misspelt `buffer`.
    all_known = call.site.complete and all(map(call.takes, arguments))
    buffer = arguments.get("buffer", NONE if all_known else None)
    place = "sbuf" if buffer == NONE else _buffer(buffer)
    return Tile(place, dtype_of(arguments.get("dtype")), *shape_of(arguments.get("shape")))


def too_many_partitions(call: Call) -> Iterator[Breach]:
    row = call.api.requirement(call.symbol.name, "partition-size")
    tile = allocated(call) if row else None
    if not row or not tile or not tile.on_chip or not tile.partitions:
        return
    limits = call.platform.limits([row.figure], call.site.chips)
    if limits and tile.partitions > int(limits[-1].value):
        yield breach_of(
            row,
            f"{call.name} puts {tile.partitions} rows on the partition axis of a tile in {str(tile.memory).upper()}, "
            f"and the limit is {limits[-1].value}.",
        )


def dtype_of(value: object) -> str | None:
    """`float32` for `nl.float32` or `np.float32`."""
    module, _, name = value.name.rpartition(".") if isinstance(value, Ref) else ("", "", "")
    return name if module in _DTYPE_MODULES and _DTYPE.fullmatch(name) else None


def shape_of(value: object) -> tuple[tuple[int | None, ...], bool]:
    """The sizes that a shape argument gives, and whether it shows the rank."""
    if not isinstance(value, Items) or value.values is None:
        return (), False
    return tuple(size if size and size > 0 else None for size in map(integer, value.values)), True


def _copy_of(call: Call, param: str, buffer: str | None) -> Tile:
    model = call.tile(param)
    dtype = dtype_of(call.arguments["dtype"]) if "dtype" in call.arguments else model.dtype
    return Tile(buffer, dtype, model.shape, model.ranked)


def _buffer(value: Operand) -> str | None:
    name = value.name.rpartition(".")[2] if isinstance(value, Ref) and value.package else None
    return name if name in _BUFFERS else None
