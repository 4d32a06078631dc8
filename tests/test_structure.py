"""The shape that docs/architecture.md describes."""

import ast
import re
from graphlib import TopologicalSorter
from pathlib import Path

PACKAGE = Path(__file__).parent.parent / "src/nki_docs"
BUILD = {"index", "corpus", "upstream"}
BUILDERS = BUILD | {"cli", "sync"}
FILES = {
    ".".join(path.relative_to(PACKAGE).with_suffix("").parts): path
    for path in PACKAGE.rglob("*.py")
    if not path.name.startswith("__")
}


def imported_by(path):
    """Our modules that a file imports, inside functions and for types too. The package's own names are `api`'s."""
    for node in ast.walk(ast.parse(path.read_text())):
        if isinstance(node, ast.ImportFrom) and node.module.split(".")[0] == "nki_docs":
            module = node.module.removeprefix("nki_docs").removeprefix(".")
            for name in node.names:
                inner = f"{module}.{name.name}".lstrip(".")
                is_module = inner in FILES or PACKAGE.joinpath(*inner.split(".")).is_dir()
                yield inner if is_module else module or "api"


IMPORTS = {name: set(imported_by(path)) for name, path in FILES.items()}


def between_parts(depth):
    """The same graph, with each module standing for its folder at that depth."""
    graph = {}
    for name, used in IMPORTS.items():
        part = ".".join(name.split(".")[:depth])
        graph.setdefault(part, set()).update({".".join(other.split(".")[:depth]) for other in used} - {part})
    return graph


def test_imports_point_down_the_table_in_the_docs(root):
    table = (root / "docs/architecture.md").read_text().partition("## Modules")[2].partition("\n## ")[0]
    rows = re.findall(r"^\| (`.*?) \|", table, re.MULTILINE)
    depth = {name: number for number, row in enumerate(rows) for name in re.findall(r"`(\w+)`", row)}
    upward = {
        (owner, other) for owner, used in between_parts(1).items() for other in used if depth[other] < depth[owner]
    }
    assert upward == set()


def test_no_packages_or_files_import_each_other():
    for depth in (1, 2, 3, 9):
        graph = between_parts(depth)
        assert set(TopologicalSorter(graph).static_order()) >= graph.keys()  # a circle raises CycleError


def test_query_code_never_imports_build_code():
    assert {owner for owner, used in between_parts(1).items() if used & BUILD} <= BUILDERS


def test_only_the_catalog_speaks_sql():
    sql = re.compile(r"\b(?:SELECT .* FROM|INSERT (?:OR \w+ )?INTO|CREATE TABLE)\b|(?:store|bundled)\.rows\(")
    assert [
        name for name, path in FILES.items() if sql.search(path.read_text()) and not name.startswith("catalog.")
    ] == []
