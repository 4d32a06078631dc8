"""Every rule. Each has a page, `rules/<id>`, in the corpus."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from nki_docs.choices.project import Project
from nki_docs.records.findings import Severity
from nki_docs.records.stored import NkiDocsError


class Rule(NamedTuple):
    """`severity` is the level of a finding that is certain. A doubtful one is lowered where it is found."""

    severity: Severity
    needs: Literal["source", "dry-run", "fix"] = "source"


RULES = {
    "missing-dst": Rule("error"),
    "missing-argument": Rule("error"),
    "argument-order": Rule("error"),
    "removed-keyword": Rule("error"),
    "unknown-keyword": Rule("error"),
    "removed-symbol": Rule("error"),
    "not-callable": Rule("error"),
    "old-namespace": Rule("error"),
    "unsupported-instruction": Rule("error"),
    "unsupported-argument": Rule("error"),
    "wrong-buffer": Rule("error"),
    "output-buffer": Rule("error"),
    "launch-grid": Rule("error"),
    "string-buffer": Rule("error"),
    "integer-enum": Rule("error"),
    "memset-type": Rule("error"),
    "partition-size": Rule("error"),
    "partition-reduce": Rule("error"),
    "matmul-size": Rule("error"),
    "matmul-shape": Rule("error"),
    "matmul-dtype": Rule("error"),
    "operand-shape": Rule("error"),
    "operand-rank": Rule("error"),
    "operand-size": Rule("error"),
    "operand-dtype": Rule("error"),
    "illegal-operator": Rule("error"),
    "illegal-value": Rule("error"),
    "reduce-axis": Rule("error"),
    "partition-start": Rule("error"),
    "dma-size": Rule("error"),
    "out-of-bounds": Rule("error"),
    "invalid-view": Rule("error"),
    "run-time-value": Rule("error"),
    "psum-accumulation": Rule("warning"),
    "unsupported-python": Rule("warning"),
    "library-call": Rule("warning"),
    "deprecated": Rule("warning"),
    "known-issue": Rule("warning"),
    "unknown-name": Rule("warning"),
    "kernel-signature": Rule("warning"),
    "list-argument": Rule("warning"),
    "deprecated-alias": Rule("note"),
    "manual-port": Rule("note", "fix"),
    # Found only by the dry run
    "index-out-of-range": Rule("error", "dry-run"),
    "unwritten-data": Rule("error", "dry-run"),
    "unwritten-output": Rule("error", "dry-run"),
    "over-capacity": Rule("error", "dry-run"),
    "core-mismatch": Rule("error", "dry-run"),
    "psum-bank": Rule("error", "dry-run"),
    "activation-range": Rule("warning", "dry-run"),
    "non-finite": Rule("warning", "dry-run"),
    "missing-barrier": Rule("warning", "dry-run"),
    "repeated-index": Rule("warning", "dry-run"),
}


def closest(word: str, choices: Iterable[str], cutoff: int = 70) -> str | None:
    """The choice that a misspelt word most likely stands for."""
    from rapidfuzz import fuzz, process

    found = process.extractOne(word, sorted(choices), scorer=fuzz.ratio, score_cutoff=cutoff)
    return found[0] if found else None


def require_rules(given: Iterable[str]) -> frozenset[str]:
    """Each item is a rule id, or several with commas between."""
    items = [given] if isinstance(given, str) else given
    rules = [rule for item in items for rule in item.replace(",", " ").split()]
    for rule in rules:
        if rule not in RULES:
            hint = f"did you mean {near}?" if (near := closest(rule, RULES)) else "see `nki-docs list rule`"
            raise NkiDocsError(f"unknown rule {rule[:40]!r}; {hint}")
    return frozenset(rules)


def ignored_by(project: Project) -> frozenset[str]:
    """The rules that a project's pyproject.toml leaves out."""
    try:
        return require_rules(project.ignore)
    except NkiDocsError as error:
        raise NkiDocsError(f"{project.path}: `ignore` in [tool.nki-docs]: {error}") from None
