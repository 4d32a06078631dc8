"""Reads a request on standard input, and writes the reply to the file that the argument names."""

import gc
import os
import pickle
import signal
import sys
import threading
from contextlib import suppress
from pathlib import Path
from typing import NoReturn

from nki_docs.kernels.dry_run.child.endings import place
from nki_docs.kernels.dry_run.child.runner import run_request
from nki_docs.kernels.dry_run.request import Request
from nki_docs.kernels.dry_run.sites import position_in
from nki_docs.records.runs import Run
from nki_docs.records.stored import NkiDocsError

_replying = threading.Lock()


def _end() -> NoReturn:
    """Ends this process and all that the user's code has started, since the parent may not be there to do it."""
    if hasattr(os, "killpg"):
        os.killpg(0, signal.SIGKILL)
    os._exit(0)


def _reply(path: Path, reply: Run | NkiDocsError) -> NoReturn:
    """Exits at once, whatever threads the user's code has left."""
    with _replying:
        for stream in (sys.__stdout__, sys.__stderr__):
            with suppress(Exception):
                assert stream
                stream.flush()
        with path.open("wb") as file:
            pickle.dump(reply, file, pickle.HIGHEST_PROTOCOL)  # which does not copy an array first
        _end()


def _give_up(path: Path, request: Request) -> None:
    frames = sorted(sys._current_frames().values(), key=lambda frame: frame.f_code.co_name == "_sleep")
    position = next(filter(None, map(position_in, frames)), None)
    advice = "if it is only slow, raise --timeout" + ("" if request.options.shapes_only else " or use --shapes-only")
    _reply(path, NkiDocsError(f"{place(position)}still running after {request.options.timeout:g} s; {advice}"))


def _follow_parent(pipe: int) -> None:
    """The pipe closes when the parent is gone, however it went."""
    os.read(pipe, 1)
    _end()


def main() -> None:
    gc.freeze()  # or each full collection would search all that we have imported
    path = Path(sys.argv[1])
    sys.path += [folder for folder in pickle.load(sys.stdin.buffer) if folder not in sys.path]
    try:
        request: Request = pickle.load(sys.stdin.buffer)
    except Exception as error:
        _reply(path, NkiDocsError(f"an argument cannot be passed to the kernel's process: {error}"))
    pipe = os.dup(0)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    for thread in (
        threading.Thread(target=_follow_parent, args=(pipe,)),
        threading.Timer(request.options.timeout, _give_up, (path, request)),
    ):
        thread.daemon = True
        thread.start()
    try:
        _reply(path, run_request(request))
    except NkiDocsError as error:
        _reply(path, error)


main()
