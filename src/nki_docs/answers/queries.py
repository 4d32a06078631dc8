"""What counts as a query."""

from nki_docs.records.stored import NkiDocsError

MAX_QUESTION = 4000


def checked(text: str, limit: int | None = MAX_QUESTION) -> str:
    """The query as a store can take it. Raises if it is empty or too long."""
    # Arguments that were not UTF-8 arrive with surrogates, which SQLite refuses.
    text = text.encode(errors="replace").decode().replace("\0", " ").strip()
    if not text:
        raise NkiDocsError("the query is empty: give a name, an error code or a question")
    if limit and len(text) > limit:
        raise NkiDocsError(f"a question may have {limit:,} characters, and this has {len(text):,} and shows no failure")
    return text
