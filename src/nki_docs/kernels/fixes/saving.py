"""Replaces a file whole, so that an interruption leaves either the old text or the new."""

import contextlib
import errno
import os
import shutil
import stat
import tempfile
from pathlib import Path


def save(path: str, before: bytes, after: bytes) -> None:
    """A link stays a link, and its target is replaced. Raises OSError with the cause."""
    target = Path(path).resolve()
    status = target.stat()
    if not stat.S_ISREG(status.st_mode):
        raise OSError(errno.EINVAL, "it is not a regular file")
    if not status.st_mode & stat.S_IWUSR or not os.access(target, os.W_OK):
        raise OSError(errno.EACCES, "it is read-only")
    if target.read_bytes() != before:
        raise OSError(errno.EAGAIN, "it changed while it was being checked")
    descriptor, temporary = tempfile.mkstemp(dir=target.parent, prefix=".nki-docs-")
    try:
        with open(descriptor, "wb") as stream:
            stream.write(after)
            stream.flush()
            os.fsync(descriptor)
        shutil.copymode(target, temporary)
        with contextlib.suppress(PermissionError, AttributeError):  # only root may, and Windows cannot
            os.chown(temporary, status.st_uid, status.st_gid)
        os.replace(temporary, target)
    finally:
        Path(temporary).unlink(missing_ok=True)
