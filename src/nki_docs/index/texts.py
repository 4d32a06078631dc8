"""What is indexed of a passage: its fields for BM25, and the texts that are embedded."""

import hashlib
import re

from nki_docs.records.passage import Passage
from nki_docs.records.stored import Entry

_FENCE = re.compile(r"^ *(```+).*?^ *\1", re.MULTILINE | re.DOTALL)


def text_key(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def prose(passage: Passage) -> str:
    """The text without its code blocks and markup."""
    text = re.sub(r"\]\((?:https?://[^)]*|[\w./+-]+\.(?:rst|md|ipynb))\)", "]", _FENCE.sub(" ", passage.text))
    return " ".join(re.sub(r"[`*|\[\]]|-{3,}", " ", text).split())


def short_title(entry: Entry) -> str:
    return entry.title if entry.title != entry.id else entry.id.rpartition(".")[2]


def fields(entry: Entry, passage: Passage) -> tuple[str, ...]:
    """In the order of the columns of the `terms` table."""
    title = " ".join(dict.fromkeys((short_title(entry), re.split(r"[./]", entry.id)[-1])))
    heading = passage.heading or " ".join((*entry.keywords, *entry.aliases, *entry.messages))
    code = "\n".join(found[0] for found in _FENCE.finditer(passage.text))
    return title, heading, prose(passage), code, " ".join(passage.asks)


def embedded_texts(entry: Entry, passage: Passage) -> list[str]:
    """The passage first, then each question that it answers."""
    about = passage.heading or ", ".join(entry.keywords)
    return [f"{short_title(entry).replace('_', ' ')}: {about}. {prose(passage)}", *passage.asks]
