import ast
import re

BUILD = {"index", "corpus", "upstream"}
BUILDERS = BUILD | {"cli", "sync"}


def imports(root):
    """Pairs of an importing and an imported top-level module, those inside functions too."""
    package = root / "src/nki_docs"
    for path in package.rglob("*.py"):
        owner = path.relative_to(package).parts[0].removesuffix(".py")
        for node in ast.walk(ast.parse(path.read_text())):
            if isinstance(node, ast.ImportFrom) and node.module.split(".")[0] == "nki_docs" and owner[0] != "_":
                yield owner, [*node.module.split("."), "api"][1]


def test_imports_point_down_the_table_in_the_docs(root):
    table = (root / "docs/architecture.md").read_text().partition("## Modules")[2].partition("\n## ")[0]
    rows = re.findall(r"^\| (`.*?) \|", table, re.MULTILINE)
    depth = {name: number for number, row in enumerate(rows) for name in re.findall(r"`(\w+)`", row)}
    assert {(owner, used) for owner, used in imports(root) if depth[used] < depth[owner]} == set()


def test_query_code_never_imports_build_code(root):
    assert {owner for owner, used in imports(root) if used in BUILD} <= BUILDERS
