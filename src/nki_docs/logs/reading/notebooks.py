"""Takes the log out of a notebook: what its cells printed and raised, and not the errors that they mention."""

import json
import re
from collections.abc import Iterator
from typing import Any

MAX_NOTEBOOK_BYTES = 50 * 10**6  # it is parsed whole
_OPENING = rb'(?:\xef\xbb\xbf)?\s*\{\s*"(?:cells|nbformat)"\s*:'


def is_notebook(name: str | None, head: bytes) -> bool:
    """One that comes through a pipe has no name to go by."""
    return (name or "").lower().endswith(".ipynb") or bool(re.match(_OPENING, head))


def outputs_of(chunks: Iterator[bytes]) -> bytes | None:
    """None for a notebook that is damaged or too large."""
    data = bytearray()
    for chunk in chunks:
        data += chunk
        if len(data) > MAX_NOTEBOOK_BYTES:
            return None
    try:
        cells = json.loads(data.decode("utf-8-sig", errors="ignore"))["cells"]
        texts = [_text_of(output) for cell in cells for output in cell.get("outputs", ())]
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return None
    return "".join(text.removesuffix("\n") + "\n" for text in texts if text).encode(errors="ignore")


def _text_of(output: dict[str, Any]) -> str:
    if output.get("output_type") == "error":
        return "\n".join(output.get("traceback") or [f"{output['ename']}: {output['evalue']}"])
    return "".join(output.get("text") or output.get("data", {}).get("text/plain", ""))
