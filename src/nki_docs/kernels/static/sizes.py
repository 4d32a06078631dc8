"""Rules on the sizes of tiles, against the figures of hardware.yaml."""

from math import prod

from nki_docs.kernels.static.arguments import Bound
from nki_docs.kernels.static.constraints import conditions_hold
from nki_docs.kernels.static.review import Review
from nki_docs.kernels.static.values import Tile
from nki_docs.records.stored import Constraint, Figure

_MATMUL_RULES = ("matmul-size", "matmul-shape")


def check_partitions(review: Review, bound: Bound, tile: Tile) -> Tile:
    """A tile that is too tall loses its shape, so that its users are not blamed as well."""
    row = bound.api.requirement(bound.symbol.name, "partition-size")
    if not row or tile.memory == "hbm":
        return tile
    rows = tile.shape[0] if tile.shape else None
    if not rows or not tile.memory:
        review.unknown_shapes += 1
    elif (limits := _limits(review, row, None)) and rows > int(limits[-1].value):
        message = (
            f"{bound.name} puts {rows} rows on the partition axis of a tile in {tile.memory.upper()}, "
            f"and the limit is {limits[-1].value}. {row.advice}"
        )
        review.report(bound.call.node, "partition-size", message, row.source)
        return tile._replace(shape=(), ranked=False)
    return tile


def check_matmul(review: Review, bound: Bound) -> None:
    rows = [row for row in bound.api.constraints.get(bound.symbol.name, ()) if row.rule in _MATMUL_RULES]
    if not rows:
        return
    tiles = {name: _tile(bound, name) for name in ("dst", "stationary", "moving")}
    if not (_free(tiles["stationary"]) and _free(tiles["moving"])):
        review.unknown_shapes += 1
    rows = [row for row in rows if conditions_hold(bound, row) and review.scope.reach.may]
    too_wide = [_too_wide(review, bound, row, tiles) for row in rows if row.rule == "matmul-size"]
    for row in rows:
        if row.rule == "matmul-shape" and not any(too_wide) and (clash := _clash(**tiles)):
            review.report(bound.call.node, row.rule, f"{bound.name} has {clash}. {row.advice}", row.source)


def _tile(bound: Bound, param: str) -> Tile:
    value = bound.value(param)
    return value if isinstance(value, Tile) else Tile()


def _free(tile: Tile) -> int | None:
    """The elements in each partition, if all the free axes are known."""
    free = tile.shape[1:]
    return prod(filter(None, free)) if tile.ranked and free and all(free) else None


def _limits(review: Review, row: Constraint, dst: Tile | None) -> list[Figure]:
    """The limit on each chip that the code may run on, the most generous last."""
    platform, chips = review.platform, review.scope.reach.may
    if platform.target and platform.target.name in chips:
        chips = frozenset({platform.target.name})
    # A narrower `dst` may raise the limit, and one of unknown type may be narrower.
    keys = [row.figure or "", f"{row.figure}_bf16"] if dst and dst.dtype in (None, "bfloat16") else [row.figure or ""]
    figures = [platform.figures[key, chip] for chip in sorted(chips) for key in keys if (key, chip) in platform.figures]
    return sorted(figures, key=lambda figure: int(figure.value))


def _too_wide(review: Review, bound: Bound, row: Constraint, tiles: dict[str, Tile]) -> bool:
    # An axis of unknown size has at least one element.
    size = prod(filter(None, tiles[row.param or ""].shape[1:]))
    limits = _limits(review, row, tiles["dst"])
    if not limits or size <= int(limits[0].value):
        return False
    chips, target = review.platform.chips, review.platform.target
    message = f"`{row.param}` of {bound.name} has a free size of {size}, and the limit is"
    if size > int(limits[-1].value):
        where = f" on {chips[limits[-1].chip].title}" if target or limits[0].value != limits[-1].value else ""
        reach = review.scope.reach
        # A size that another chip takes may be guarded by a flag that we cannot follow.
        elsewhere = (figure for (key, _), figure in review.platform.figures.items() if key == row.figure)
        fits_elsewhere = any(size <= int(figure.value) for figure in elsewhere)
        certain = not fits_elsewhere or not target or target.name in reach.must
        message = f"{message} {limits[-1].value}{where}. {row.advice}"
        review.report(
            bound.node(row.param), "matmul-size", message, row.source, severity=None if certain else "warning"
        )
        return True
    fitting = {figure.chip for figure in limits if size <= int(figure.value)}
    if lacking := [figure for figure in limits if figure.chip not in fitting]:
        titles = " or ".join(chips[name].title for name in sorted(fitting))
        message = f"{message} {lacking[-1].value} on {chips[lacking[-1].chip].title}, so it needs {titles}."
        review.report(bound.node(row.param), "matmul-size", message, row.source, severity="note")
    return False


def _clash(dst: Tile, stationary: Tile, moving: Tile) -> str | None:
    def rows(tile: Tile) -> int | None:
        return tile.shape[0] if tile.shape else None

    pairs = (
        (rows(stationary), "partitions in `stationary`", rows(moving), "in `moving`"),
        (_free(stationary), "free elements in `stationary`", rows(dst), "partitions in `dst`"),
        (_free(moving), "free elements in `moving`", _free(dst), "in `dst`"),
    )
    return next((f"{a} {first} but {b} {second}" for a, first, b, second in pairs if a and b and a != b), None)
