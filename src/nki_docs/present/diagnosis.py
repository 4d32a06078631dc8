"""The failures of a log as Markdown."""

from collections.abc import Sequence

from nki_docs.present.answers import entry_markdown
from nki_docs.replies import Failure


def failures_markdown(failures: Sequence[Failure], sdk: str) -> str:
    return "\n\n".join(entry_markdown(result, sdk) for failure in failures for result in failure.results)
