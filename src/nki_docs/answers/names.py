"""Resolves a name, however it is typed, to entries and symbols."""

from typing import NamedTuple

from nki_docs.catalog.catalog import Catalog
from nki_docs.context import Context, find_chip
from nki_docs.records.names import MEMBER, qualified
from nki_docs.records.ranges import includes, release_key
from nki_docs.records.stored import Code, Entry, Lifecycle, Symbol


class Target(NamedTuple):
    """What a name stands for. A member has its class's entry, and `history` is empty for a plain page."""

    name: str
    entry: Entry
    history: tuple[Symbol | Code, ...]

    def in_release(self, sdk: str) -> Symbol | Code | None:
        return next((row for row in self.history if row.sdk == sdk), None)


def normalise(text: str) -> str:
    """A name without the quotes, brackets and module alias that it was typed with."""
    return qualified(text.strip().strip("`'\"[]@$:?").removesuffix("()").strip())


def target_of(catalog: Catalog, name: str) -> Target | None:
    """What an exact id or qualified name stands for."""
    history: list[Symbol | Code] = [*catalog.get(Symbol, name), *catalog.get(Code, name)]
    entry = catalog.entry(name)
    if entry is None and history:
        # An old qualified name is an alias of its successor.
        successors = [row.target for row in catalog.bundled.names(name) if row.target != name]
        owners = [*successors, name.rpartition(".")[0]]
        entry = next(filter(None, map(catalog.entry, owners)), None)
    elif entry and entry.kind == "library":
        history = [*(row for alias in entry.aliases for row in catalog.get(Symbol, alias)), *history]
    return Target(name, entry, tuple(history)) if entry else None


def is_documented(context: Context, target: Target) -> bool:
    """Whether the user's release has it. A code counts in all, since its page may be younger than the error."""
    if not includes(target.entry.releases, context.sdk):
        return False
    if not target.history or isinstance(target.history[0], Code) or target.in_release(context.sdk):
        return True
    # In the old package we go by the stubs for when a name began.
    is_old_package = context.release.package != context.catalog.newest.package
    if is_old_package and release_key(context.sdk) < release_key(target.history[0].sdk):
        return False
    # A stub can leave before its name does, and a name can work before it has one.
    rows = context.catalog.get(Lifecycle, target.name)
    return any(row.status == "available" and not row.param and row.holds_in(context.sdk) for row in rows)


def resolve(context: Context, text: str) -> tuple[list[Target], list[str]]:
    """The best matches, and the other things of that name."""
    catalog, name = context.catalog, normalise(text)
    if chip := find_chip(catalog, name):
        name = f"arch/{chip.name}"
    elif name.startswith("-"):
        name = name.partition("=")[0]
    rows = sorted({(row.tier, row.name != name, row.target) for row in catalog.names(name)})
    if not rows and name.startswith("--"):
        return resolve(context, f"settings/{name.lstrip('-')}")
    # A name typed exactly beats one that differs in case, but for members, which are rarely meant.
    rows.sort(key=lambda row: (row[0] == MEMBER, row[1], row[0]))
    found: dict[str, tuple[tuple[int, int], Target]] = {}
    for tier, folded, target_name in rows:
        target = target_of(catalog, target_name)
        if target and target.entry.id not in found:
            found[target.entry.id] = ((tier, folded), target)
    if not found:
        return [], []
    rank = next(iter(found.values()))[0]
    best = [target for its_rank, target in found.values() if its_rank == rank]
    best = [target for target in best if is_documented(context, target)] or best
    return best, [target.name for _, target in found.values() if target not in best]


def suggestions(catalog: Catalog, text: str, limit: int = 5) -> list[str]:
    """Entries and symbols with a name like this one, whichever module it was typed in."""
    from rapidfuzz import fuzz, process

    name = normalise(text).lower()
    if name.startswith("nki"):
        name = name.rpartition(".")[2]
    rows = catalog.names_starting()
    close = process.extract(name, [row.name.lower() for row in rows], scorer=fuzz.ratio, score_cutoff=75, limit=40)
    return list(dict.fromkeys(rows[index].target for _, score, index in close if score >= close[0][1] - 10))[:limit]
