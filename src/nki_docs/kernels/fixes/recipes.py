"""The replacements of corpus/facts/fixes.yaml."""

import json
from functools import cache
from typing import Any, Literal, NamedTuple

from nki_docs.catalog.store import Store
from nki_docs.records.findings import Example, Safety

Result = Literal["first", "widest", "reduced", "partitions"]
Family = Literal["arithmetic", "bitwise", "comparison", "unary", "reduction"]


class Instruction(NamedTuple):
    """What a Beta 1 instruction returned. fixes.yaml describes the fields."""

    tiles: list[str]
    result: Result = "first"
    columns: int | None = None
    dtype: str | None = None
    float32: tuple[str, ...] = ()


class Function(NamedTuple):
    """The instruction behind an `nl` function, and its `op`."""

    family: Family
    instruction: str | None = None
    op: str | None = None


class Keyword(NamedTuple):
    """With no `rename`, the keyword is dropped. `values` maps a literal to the name that replaces it."""

    safety: Safety
    rename: str | None = None
    values: dict[str, str] | None = None
    unsafe_values: tuple[str, ...] = ()  # dropping one of these deserves a look


class Recipes:
    def __init__(self, data: dict[str, Any]) -> None:
        self.instructions = {name: Instruction(**row) for name, row in _by_symbol(data["instructions"])}
        self.functions = {name: Function(**row) for name, row in _by_symbol(data["functions"])}
        self.keywords = {(name, row.pop("param")): Keyword(**row) for name, row in _by_symbol(data["keywords"])}
        self.enums: dict[str, list[str]] = {name: row["members"] for name, row in _by_symbol(data["enums"])}
        self.names: dict[str, str] = {old: new for row in data["names"] for old, new in row["becomes"].items()}
        self.operators: dict[str, str] = {old: new for row in data["operators"] for old, new in row["becomes"].items()}
        self.examples = {
            topic: Example(row["before"].rstrip(), row["after"].rstrip())
            for row in data["examples"]
            for topic in row["topics"]
        }


def _by_symbol(rows: list[dict[str, Any]]) -> list[tuple[str, dict[str, Any]]]:
    return [
        (name, {key: value for key, value in row.items() if key not in ("symbols", "source")})
        for row in rows
        for name in row["symbols"]
    ]


@cache
def recipes_of(store: Store) -> Recipes:
    return Recipes(json.loads(store.blob("fixes") or "{}"))
