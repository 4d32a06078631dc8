"""Runs the cores of a launch one at a time, so that a run is repeatable and a deadlock is seen at once."""

import threading
from collections.abc import Callable, Sequence
from typing import Any

from nki_docs.kernels.dry_run.stops import Stop

Condition = Callable[[], object]


class Deadlock(Exception):
    """No core can go on."""


class Turns:
    """A core runs until it has to wait for the other. Each has a thread, only to keep its place."""

    def __init__(self, count: int) -> None:
        self._awake = [threading.Semaphore(0) for _ in range(count)]
        self._waits: dict[int, Condition] = dict.fromkeys(range(count), lambda: True)
        self._failure: BaseException | None = None

    def run(self, programs: Sequence[Callable[[], Any]]) -> list[Any]:
        """Returns the result of each, or raises the first failure."""
        results: list[Any] = [None] * len(programs)

        def take_part(core: int) -> None:
            try:
                if core:
                    self._sleep(core)
                results[core] = programs[core]()
            except BaseException as error:
                self._failure = self._failure or error
            del self._waits[core]
            if self._waits:
                self._awake[min(self._waits)].release()

        others = [threading.Thread(target=take_part, args=(core,), daemon=True) for core in range(1, len(programs))]
        for thread in others:
            thread.start()
        take_part(0)
        for thread in others:
            thread.join()
        if self._failure:
            raise self._failure
        return results

    def wait(self, core: int, condition: Condition) -> None:
        self._waits[core] = condition
        while not condition():
            other = next((other for other, ready in self._waits.items() if other != core and ready()), None)
            if other is None:
                raise Deadlock
            self._awake[other].release()
            self._sleep(core)

    def _sleep(self, core: int) -> None:
        self._awake[core].acquire()
        if self._failure:
            raise Stop
