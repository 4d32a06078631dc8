"""Shows how a sync is getting on."""

import sys
import time
from collections.abc import Iterator, Sequence
from typing import TypeVar

from rich.console import Console
from rich.progress import Progress

from nki_docs.cli.output import print_notices

T = TypeVar("T")

_SECONDS_BETWEEN_LINES = 20


class Display:
    """A bar on a terminal, and a few plain lines in a log. Notices come as they arise, unless JSON is to carry them."""

    def __init__(self, json: bool) -> None:
        self.notices: list[str] = []
        self._json, self._is_plain = json, not sys.stderr.isatty()
        self._last_line = time.monotonic()
        self.bar = Progress(console=Console(stderr=True), transient=True, disable=self._is_plain)

    def notify(self, text: str) -> None:
        self.notices.append(text)
        if not self._json:
            print_notices([text])

    def stage(self, name: str, total: int | None = None) -> None:
        for task in self.bar.task_ids:
            self.bar.remove_task(task)
        self.bar.add_task(name, total=total)
        self._line(f"{name}...")

    def track(self, name: str, steps: Sequence[T]) -> Iterator[T]:
        if steps:
            self.stage(name, len(steps))
        for done, step in enumerate(steps, 1):
            yield step
            self.bar.advance(self.bar.task_ids[0])
            if time.monotonic() - self._last_line > _SECONDS_BETWEEN_LINES:
                self._line(f"{name}... {done / len(steps):.0%}")

    def _line(self, text: str) -> None:
        self._last_line = time.monotonic()
        if self._is_plain:
            print(text, file=sys.stderr, flush=True)
