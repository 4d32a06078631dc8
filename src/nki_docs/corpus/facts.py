"""Reads and writes `corpus/facts/`."""

import json
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar

import yaml

from nki_docs.corpus.references import to_source
from nki_docs.records.codec import decode, encode
from nki_docs.records.extracted import ReleaseFacts
from nki_docs.records.figures import Conflict, Figure
from nki_docs.records.stored import Chip, Constraint, Lifecycle, NkiDocsError, Release, Symbol

T = TypeVar("T")


def parse_yaml(text: str, where: Path) -> Any:
    try:
        return yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))
    except yaml.YAMLError as error:
        raise NkiDocsError(f"{where}: bad YAML: {' '.join(str(error).split())}") from None


class Facts:
    """Each file is read when first needed."""

    def __init__(self, corpus: Path) -> None:
        self.folder = corpus / "facts"

    def load(self, name: str, resolved: bool = False) -> Any:
        """A file, or the rows of a folder's files. With `resolved`, each `source` becomes a `Source`'s fields."""
        path = self.folder / name
        if path.is_dir():
            return [row for file in sorted(path.glob("*.yaml")) for row in self.load(f"{name}/{file.name}", resolved)]
        data = (parse_yaml(path.read_text(encoding="utf-8"), path) if path.exists() else None) or []
        return self._with_sources(data) if resolved else data

    def record(self, record: type[T], row: dict[str, Any]) -> T:
        """A row of a YAML file, with each `source` in it resolved."""
        try:
            return decode(record, self._with_sources(row))
        except (KeyError, TypeError) as error:
            raise NkiDocsError(f"bad {record.__name__.lower()} row ({error}): {row}") from None

    def _with_sources(self, value: Any) -> Any:
        if isinstance(value, list):
            return [self._with_sources(item) for item in value]
        if not isinstance(value, dict):
            return value
        return {
            key: encode(to_source(item, self.releases)) if key == "source" else self._with_sources(item)
            for key, item in value.items()
        }

    @cached_property
    def releases(self) -> dict[str, Release]:
        return {row["sdk"]: decode(Release, row) for row in self.load("releases.yaml")}

    @property
    def newest(self) -> str:
        return list(self.releases)[-1]

    @property
    def newest_extracted(self) -> str:
        """The newest release that any clone has."""
        return [sdk for sdk, release in self.releases.items() if not release.transcribed][-1]

    @cached_property
    def extracted(self) -> dict[str, ReleaseFacts]:
        """The names, codes and tables of each release. A transcribed one has a folder of files."""
        found = {}
        for sdk, release in self.releases.items():
            folder = self.folder / "releases"
            paths = sorted(folder.glob(f"{sdk}/*.json" if release.transcribed else f"{sdk}.json"))
            if not paths:
                raise NkiDocsError(f"release {sdk} has no facts yet; run `nki-docs corpus facts`")
            data: dict[str, list[Any]] = {}
            for path in paths:
                for name, rows in json.loads(path.read_text(encoding="utf-8")).items():
                    data.setdefault(name, []).extend(rows)
            for row in (row for rows in data.values() for row in rows):
                row["sdk"] = sdk
                row["source"].setdefault("commit", release.commit_of(row["source"]["path"]))
            facts = decode(ReleaseFacts, data)
            found[sdk] = facts._replace(symbols=tuple(sorted(facts.symbols, key=lambda symbol: symbol.name)))
        return found

    def save(self, sdk: str, facts: ReleaseFacts) -> None:
        """One row a line, less the release and its commit, so that two releases compare with `diff`."""
        groups = []
        for name, rows in encode(facts).items():
            for row in rows:
                del row["sdk"], row["source"]["commit"]
            groups.append(f'"{name}": [\n' + ",\n".join(map(json.dumps, rows)) + "\n]")
        path = self.folder / "releases" / f"{sdk}.json"
        path.parent.mkdir(exist_ok=True)
        path.write_text("{\n" + ",\n".join(groups) + "\n}\n", encoding="utf-8")

    @cached_property
    def histories(self) -> dict[str, list[Symbol]]:
        """Every name, as each release that has it documents it, oldest first."""
        found: dict[str, list[Symbol]] = {}
        for facts in self.extracted.values():
            for symbol in facts.symbols:
                found.setdefault(symbol.name, []).append(symbol)
        return found

    @cached_property
    def symbols(self) -> dict[str, Symbol]:
        """Every name, as the last release that has it documents it."""
        return {name: history[-1] for name, history in self.histories.items()}

    @cached_property
    def chips(self) -> list[Chip]:
        return [self.record(Chip, {"name": name, **row}) for name, row in self.load("hardware.yaml")["chips"].items()]

    @cached_property
    def figures(self) -> list[Figure]:
        return [
            self.record(
                Figure, {"key": key, "chip": chip, "label": row["label"], "lacking": row.get("lacking", []), **figure}
            )
            for key, row in self.load("hardware.yaml")["figures"].items()
            for chip, figure in row.items()
            if chip not in ("label", "lacking")
        ]

    @cached_property
    def conflicts(self) -> list[Conflict]:
        return [self.record(Conflict, row) for row in self.load("hardware.yaml")["conflicts"]]

    @cached_property
    def lifecycle(self) -> list[Lifecycle]:
        return self.per_symbol(Lifecycle, "lifecycle")

    @cached_property
    def constraints(self) -> list[Constraint]:
        return self.per_symbol(Constraint, "constraints")

    def per_symbol(self, record: type[T], name: str) -> list[T]:
        """The rows of a file or folder, with one record for each symbol that a row lists."""
        rows = []
        for row in self.load(name):
            for symbol in row.pop("symbols", None) or [row.get("symbol")]:
                rows.append(self.record(record, {**row, "symbol": symbol}))
        return rows
