"""The rules. Each has a page, `rules/<id>`, in the corpus."""

from collections.abc import Iterable

from nki_docs.records.stored import NkiDocsError

# The level of a finding that is certain. A doubtful one is lowered where it is found.
SEVERITIES = {
    "missing-dst": "error",
    "missing-argument": "error",
    "argument-order": "error",
    "removed-keyword": "error",
    "unknown-keyword": "error",
    "removed-symbol": "error",
    "old-namespace": "error",
    "unsupported-instruction": "error",
    "unsupported-argument": "error",
    "wrong-buffer": "error",
    "output-buffer": "error",
    "string-buffer": "error",
    "integer-enum": "error",
    "memset-type": "error",
    "partition-size": "error",
    "partition-reduce": "error",
    "matmul-size": "error",
    "matmul-shape": "error",
    "matmul-dtype": "error",
    "deprecated": "warning",
    "known-issue": "warning",
    "unknown-name": "warning",
    "kernel-signature": "warning",
    "list-argument": "warning",
    "deprecated-alias": "note",
}


def closest(word: str, choices: Iterable[str], cutoff: int = 70) -> str | None:
    from rapidfuzz import fuzz, process

    found = process.extractOne(word, sorted(choices), scorer=fuzz.ratio, score_cutoff=cutoff)
    return found[0] if found else None


def require_rules(given: Iterable[str]) -> frozenset[str]:
    """Each item is a rule id, or several with commas between."""
    items = [given] if isinstance(given, str) else given
    rules = [rule for item in items for rule in item.replace(",", " ").split()]
    for rule in rules:
        if rule not in SEVERITIES:
            hint = f"did you mean {near}?" if (near := closest(rule, SEVERITIES)) else "see `nki-docs list rule`"
            raise NkiDocsError(f"unknown rule {rule[:40]!r}; {hint}")
    return frozenset(rules)
