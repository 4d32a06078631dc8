"""Checks what a dry run is asked for, before any of the user's code runs."""

import math
import os
import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from nki_docs.context import Context, require_chip
from nki_docs.kernels.dry_run.process import run_in_child
from nki_docs.kernels.dry_run.request import DEFAULT_CHIP, FIRST_SDK, Options, Request, Typed
from nki_docs.kernels.dry_run.sites import shortened
from nki_docs.records.runs import Run
from nki_docs.records.stored import NkiDocsError, release_key

Arguments = Mapping[str, Any] | Sequence[Any]
Reference = str | os.PathLike[str] | Callable[..., Any]
_HEAD_BYTES = 1024
_LOOKS_LIKE_TENSOR = re.compile(r"\w+\[[\d, ]+\](:\S+\.\.\S+)?")


def dry_run(
    context: Context,
    kernel: str | os.PathLike[str],
    arguments: Arguments,
    reference: Reference | None,
    options: Options,
) -> Run:
    if release_key(context.sdk) < release_key(FIRST_SDK):
        raise NkiDocsError(
            f"the dry run models SDK {FIRST_SDK} and later, not {context.sdk}: "
            f"port the kernel with `nki-docs check --fix --unsafe-fixes --sdk {context.catalog.newest.sdk}` first"
        )
    path, name = _split(os.fspath(kernel))
    chip = context.chip or require_chip(
        context.catalog, os.environ.get("NEURON_PLATFORM_TARGET_OVERRIDE") or DEFAULT_CHIP
    )
    request = Request(context.sdk, chip.name, path, name, options)
    _require_sense(request, len(arguments) > 0, reference is not None)
    if isinstance(arguments, Mapping):
        request = request._replace(keywords=tuple((key, typed(value)) for key, value in arguments.items()))
    elif isinstance(arguments, list | tuple):
        request = request._replace(positional=tuple(map(typed, arguments)))
    else:
        raise NkiDocsError(f"give the kernel's arguments as a dictionary or a list, not {type(arguments).__name__}")
    if options.shapes_only and reference is not None:
        run = _with_short_paths(run_in_child(request), path)
        return run._replace(notices=(*run.notices, "--shapes-only computes no values, so nothing was compared"))
    if callable(reference):
        request = request._replace(expected=_expected(request, reference))
    elif reference is not None:
        file, function = _split(os.fspath(reference))
        request = request._replace(reference=(file, function or "reference"))
    return _with_short_paths(run_in_child(request), path)


def _split(given: str) -> tuple[str, str | None]:
    path, separator, name = given.rpartition("::")
    if not separator or os.path.exists(given):
        path, name = given, ""
    if not os.path.isfile(path):
        file, _, function = path.rpartition(":")
        if os.path.isfile(file):
            raise NkiDocsError(f"two colons go before the function: write {file}::{function}")
        cause = "it is a folder" if os.path.isdir(path) else "no such file"
        raise NkiDocsError(f"{path or given}: {cause}; give FILE or FILE::FUNCTION")
    _require_python(path)
    return path, name or None


def _require_python(path: str) -> None:
    """Python's own errors for these name neither the file nor the cause."""
    if path.lower().endswith(".ipynb"):
        raise NkiDocsError(f"{path} is a notebook; save the kernel's cells as a .py file, as %%writefile does")
    try:
        with open(path, "rb") as file:
            head = file.read(_HEAD_BYTES)
    except OSError as error:
        raise NkiDocsError(f"{path}: {error.strerror}") from None
    if b"\0" in head:
        raise NkiDocsError(f"{path} is binary or UTF-16, which Python cannot run; save the source as UTF-8")


def typed(value: Any) -> Any:
    """A string such as `float32[128,512]` stands for a tensor, as on the command line."""
    return Typed(value) if isinstance(value, str) and _LOOKS_LIKE_TENSOR.fullmatch(value) else value


def _require_sense(request: Request, has_arguments: bool, has_reference: bool) -> None:
    if request.kernel is None and (has_arguments or has_reference):
        raise NkiDocsError(f"arguments and a reference go with one kernel: write {request.path}::KERNEL")
    if request.options.lnc not in (None, 1, 2):
        raise NkiDocsError(f"--lnc is 1 or 2, not {request.options.lnc!r}")
    for option, value in (("--timeout", request.options.timeout), ("--max-memory", request.options.max_memory)):
        if not 0 < value < 1e6:
            raise NkiDocsError(f"{option} must be above 0 and below a million, not {value!r}")
    if request.options.tolerance is not None and not 0 <= request.options.tolerance < math.inf:
        raise NkiDocsError(f"--tolerance must be 0 or more, not {request.options.tolerance!r}")
    if request.options.seed < 0:
        raise NkiDocsError(f"--seed must be 0 or more, not {request.options.seed}")


def _expected(request: Request, reference: Callable[..., Any]) -> Any:
    """A function cannot go to the child, so it runs here, on the arguments as they were given."""
    from nki_docs.kernels.dry_run.comparison import for_reference, require_a_result
    from nki_docs.kernels.dry_run.machine.launch import mapped
    from nki_docs.kernels.dry_run.standins.kernel import as_input
    from nki_docs.kernels.dry_run.stops import Refusal

    given = (request.positional, dict(request.keywords))
    if any(isinstance(value, Typed) for value in (*given[0], *given[1].values())):
        raise NkiDocsError("a reference that is a function needs arrays as arguments; or name it as FILE::FUNCTION")
    try:
        positional, keywords = mapped(given, lambda value: for_reference(as_input(value)))
        expected = reference(*positional, **keywords)
        require_a_result(expected)
    except Refusal as error:
        raise NkiDocsError(str(error)) from None
    return expected


def _with_short_paths(run: Run, given: str) -> Run:
    """The kernel's file is named as the user named it, and others from the current folder if they are in it."""

    def short(path: str) -> str:
        if os.path.abspath(path) == os.path.abspath(given):
            return given
        return shortened(path)

    def changed(value: Any) -> Any:
        if not isinstance(value, tuple):
            return value
        if not hasattr(value, "_fields"):
            return tuple(map(changed, value))
        fields = dict(zip(value._fields, map(changed, value), strict=True))
        if "path" in fields and "line" in fields:
            fields["path"] = short(fields["path"])
        return type(value)(**fields)

    result: Run = changed(run)
    return result
