"""What a project states in `[tool.nki-docs]` of its pyproject.toml."""

import os
from typing import Any, NamedTuple

from nki_docs.records.stored import NkiDocsError


class Project(NamedTuple):
    """With no `path`, no project states anything."""

    path: str = ""
    sdk: str | None = None
    target: str | None = None
    ignore: tuple[str, ...] = ()

    def origin(self, key: str) -> str:
        """Where a value came from, for `status` and for errors."""
        return f"from `{key}` in {self.path}"


def project_folders(start: str | None) -> list[str]:
    """The folder and those above it, nearest first; then the same for the working folder."""
    folders: dict[str, None] = {}
    try:
        for path in (start or ".", "."):
            folder = os.path.abspath(path)
            while folder not in folders:
                folders[folder] = None
                folder = os.path.dirname(folder)
    except FileNotFoundError:
        pass  # the working folder was deleted
    return list(folders)


def find_project(folders: list[str]) -> Project:
    """The nearest pyproject.toml that has our table."""
    for path in (os.path.join(folder, "pyproject.toml") for folder in folders):
        try:
            with open(path, encoding="utf-8-sig", errors="replace") as file:
                text = file.read()
        except OSError:
            continue
        # Importing the TOML parser would add a fifth to every lookup in a project that has no such table.
        if "tool.nki-docs" in text.replace('"', "").replace("_", "-") and (table := _table(path, text)) is not None:
            return _project(path, table)
    return Project()


def _table(path: str, text: str) -> Any:
    import tomllib

    try:
        tools = tomllib.loads(text).get("tool", {})
    except tomllib.TOMLDecodeError as error:
        raise NkiDocsError(f"{path} is not valid TOML: {error}") from None
    if "nki_docs" in tools:
        raise NkiDocsError(f"{path}: write [tool.nki-docs], with a dash, in place of [tool.nki_docs]")
    return tools.get("nki-docs")


def _project(path: str, table: Any) -> Project:
    if not isinstance(table, dict):
        raise NkiDocsError(f"{path}: `tool.nki-docs` must be a table")
    if unknown := table.keys() - Project._fields[1:]:
        raise NkiDocsError(f"{path}: [tool.nki-docs] has no key `{min(unknown)}`; it takes sdk, target and ignore")
    # Without quotes, TOML would read 2.30 as 2.3.
    for key, example in (("sdk", "2.30"), ("target", "trn2")):
        if not isinstance(table.get(key, ""), str):
            raise NkiDocsError(f'{path}: `{key}` in [tool.nki-docs] must be in quotes, as in {key} = "{example}"')
    ignore = table.get("ignore", [])
    if not isinstance(ignore, list) or not all(isinstance(rule, str) for rule in ignore):
        raise NkiDocsError(f'{path}: `ignore` in [tool.nki-docs] must be a list, as in ignore = ["deprecated"]')
    return Project(path, table.get("sdk"), table.get("target"), tuple(ignore))
