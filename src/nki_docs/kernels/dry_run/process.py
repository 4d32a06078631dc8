"""Runs a request in a child process, and leaves nothing of it behind."""

import os
import pickle
import signal
import subprocess
import sys
import tempfile
import threading
from contextlib import suppress
from pathlib import Path
from typing import IO

from nki_docs.kernels.dry_run.request import Request
from nki_docs.records.runs import Run, UserCodeError
from nki_docs.records.stored import NkiDocsError

# The child stops itself at the time limit. This is for starting up, and for one that is stuck outside Python.
_GRACE_SECONDS = 10
_MOST_PRINTED = 2**16
_TUNING = {
    # Tiles are small, and threads of BLAS would spend longer waiting for each other than working.
    "OPENBLAS_NUM_THREADS": "1",
    # glibc would hand the memory of each tile back to the system, and fault it in again for the next.
    "MALLOC_MMAP_THRESHOLD_": str(2**22),
    "MALLOC_TRIM_THRESHOLD_": str(2**26),
}


def run_in_child(request: Request) -> Run:
    try:
        # The child may need our import path to find the class of an argument.
        message = pickle.dumps(sys.path) + pickle.dumps(request, pickle.HIGHEST_PROTOCOL)
    except (pickle.PicklingError, TypeError, AttributeError) as error:
        raise NkiDocsError(f"an argument cannot be passed to the kernel's process: {error}") from None
    with tempfile.TemporaryDirectory(prefix="nki-docs-") as folder:
        path = Path(folder, "reply")
        status, printed = _run(message, path, request.options.timeout + _GRACE_SECONDS)
        if status is None:
            raise NkiDocsError(
                f"still running after {request.options.timeout:g} s; if it is only slow, raise --timeout"
            )
        if not path.exists():
            how = f"signal {-status}" if status < 0 else f"status {status}"
            reply: Run | NkiDocsError = UserCodeError(f"the kernel's process ended with {how} before it could report")
        else:
            with path.open("rb") as file:
                reply = pickle.load(file)
    if isinstance(reply, UserCodeError):
        reply.printed = printed
    if isinstance(reply, NkiDocsError):
        raise reply
    return reply._replace(printed=printed)


def _run(message: bytes, path: Path, seconds: float) -> tuple[int | None, str]:
    """The exit status, or None if it had to be killed, and the end of what it printed."""
    # -P keeps the current folder off the import path, where a `numpy.py` or a folder named `nki_docs` might be.
    command = [sys.executable, "-P", "-X", "utf8", "-m", "nki_docs.kernels.dry_run.child", str(path)]
    tail, status = bytearray(), None
    env = {**_TUNING, **os.environ, "PYTHONUNBUFFERED": "1"}
    pipe = subprocess.PIPE
    child = subprocess.Popen(
        command, 0, stdin=pipe, stdout=pipe, stderr=subprocess.STDOUT, env=env, start_new_session=True
    )
    assert child.stdin and child.stdout
    reader = threading.Thread(target=_keep_tail, args=(child.stdout, tail), daemon=True)
    reader.start()
    try:
        with suppress(BrokenPipeError), open(child.stdin.fileno(), "wb", closefd=False) as stream:
            stream.write(message)
        with suppress(subprocess.TimeoutExpired):
            status = child.wait(seconds)
    finally:
        with suppress(ProcessLookupError, PermissionError):
            if hasattr(os, "killpg"):
                os.killpg(child.pid, signal.SIGKILL)
        child.kill()
        child.wait()
        reader.join(1)
        child.stdin.close()
        child.stdout.close()
    return status, tail.decode(errors="replace")


def _keep_tail(stream: IO[bytes], tail: bytearray) -> None:
    with suppress(ValueError, OSError):
        while chunk := stream.read(_MOST_PRINTED):
            tail += chunk
            del tail[:-_MOST_PRINTED]
