"""Reads `# nki-docs: ignore[rule, ...]` comments."""

import contextlib
import io
import re
import tokenize

from nki_docs.kernels.rules.table import RULES

_COMMENT = re.compile(r"#\s*nki-docs:\s*ignore(?![\w-])(?:\s*\[([^\]]*)\]?)?")


def ignored_rules(text: str) -> dict[int, set[str]]:
    """The rules to ignore on each line. A comment that names none ignores all."""
    found: dict[int, set[str]] = {}
    if _COMMENT.search(text):
        # The tokenizer is stricter than the parser about a few line endings. What it read until then stands.
        with contextlib.suppress(tokenize.TokenError, SyntaxError):
            for token in tokenize.generate_tokens(io.StringIO(text).readline):
                if token.type == tokenize.COMMENT and (comment := _COMMENT.search(token.string)):
                    named = comment[1]
                    found[token.start[0]] = set(RULES if named is None else named.replace(",", " ").split())
    return found
