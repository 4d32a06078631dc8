"""What the functions of `nki.language` that compute a new tile return."""

from nki_docs.kernels.rules.allocation import dtype_of, shape_of
from nki_docs.kernels.rules.call import Call
from nki_docs.kernels.rules.operands import NEW, NONE, Const, Tile, each, integer

_REDUCTIONS = {"sum", "max", "min", "mean", "prod"}


def computed(call: Call) -> Tile | None:
    """The docs leave the type of a binary result open, so only that of its inputs is taken, where they agree."""
    name, x, y = call.symbol.short_name, call.tile("x"), call.tile("y")
    if call.site.package != NEW or not call.symbol.name.startswith("nki.language.") or not call.takes("x"):
        return None
    if name == "matmul":
        fits = call.value("transpose_x") == Const(True)
        return Tile("psum", None, (x.free_size, y.free_size) if fits else (), fits)
    dtype = x.dtype if call.value("dtype") == NONE else dtype_of(call.value("dtype"))
    if name == "transpose":
        return Tile("psum", dtype, (x.free_size, x.partitions), True)
    if name == "broadcast_to":
        return Tile("sbuf" if x.buffer == "sbuf" else None, dtype, *shape_of(call.value("shape")))
    if name in _REDUCTIONS:
        axes = [integer(axis) for axis in each(call.value("axis"))]
        is_column = x.ranked and len(x.shape) == 2 and axes in ([1], [-1]) and call.value("keepdims") == Const(True)
        return Tile("sbuf", dtype, (x.partitions, 1) if is_column else (), is_column)
    if name == "copy":
        # Before SDK 2.32 a copy stays in the buffer of its source.
        return Tile("sbuf" if x.buffer == "sbuf" else None, dtype, x.shape, x.ranked)
    if call.symbol.name not in call.api.groups:
        return None
    if not call.takes("y") or isinstance(call.value("y"), Const):
        # A number beside an integer tile may make the result a float.
        is_open = call.takes("y") and x.kind != "float" and call.value("dtype") == NONE
        return Tile("sbuf", None if is_open else dtype, x.shape, x.ranked)
    if call.value("dtype") == NONE and x.dtype != y.dtype:
        dtype = None
    # Either may be a column that is stretched to the other.
    known = x.ranked and y.ranked and len(x.shape) == len(y.shape)
    shape = tuple(map(_stretched, x.shape, y.shape)) if known else ()
    return Tile("sbuf", dtype, shape, known)


def _stretched(size: int | None, other: int | None) -> int | None:
    if size == 1 or other == 1:
        return other if size == 1 else size
    return None if size and other and size != other else size or other
