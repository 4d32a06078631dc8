"""Carries out a request in this process, whose imports it changes for good."""

import inspect
import sys
from pathlib import Path
from typing import Any

from nki_docs.context import make_context
from nki_docs.kernels.dry_run.child import loading
from nki_docs.kernels.dry_run.child.absent import AbsentPackages
from nki_docs.kernels.dry_run.child.arguments import arguments_for
from nki_docs.kernels.dry_run.child.endings import record_ending
from nki_docs.kernels.dry_run.comparison import compare, for_reference
from nki_docs.kernels.dry_run.inputs import Maker
from nki_docs.kernels.dry_run.machine.launch import mapped
from nki_docs.kernels.dry_run.machine.session import Session
from nki_docs.kernels.dry_run.request import Request
from nki_docs.kernels.dry_run.standins.kernel import Kernel, as_input
from nki_docs.kernels.dry_run.standins.modules import StandIns
from nki_docs.kernels.dry_run.stops import Refusal
from nki_docs.records.runs import Run


def run_request(request: Request) -> Run:
    """Raises NkiDocsError for bad input."""
    session = Session(make_context(request.sdk, request.target), request)
    stand_ins, absent = StandIns(session), AbsentPackages()
    stand_ins.install()
    absent.install()
    sys.dont_write_bytecode = True
    try:
        if request.kernel is None:
            _run_script(session)
        else:
            _run_kernel(session, request.kernel, absent)
    except BaseException as error:
        record_ending(session, error, stand_ins.last_missing)
    journal = session.journal
    launches, gaps = tuple(session.launches), tuple(journal.gaps)
    return Run(session.sdk, request.target, journal.findings(), launches, gaps, notices=tuple(session.notices))


def _run_script(session: Session) -> None:
    path = session.request.path
    try:
        loading.run_as_script(Path(path).absolute())
    except SystemExit as error:
        if error.code or not session.launches:
            raise
    if not session.launches:
        kernels = loading.listing(sys.modules["__main__"], "kernel")
        raise Refusal(f"{path} launched no kernel: name one, as in {path}::KERNEL NAME=VALUE ({kernels})")


def _run_kernel(session: Session, name: str, absent: AbsentPackages) -> None:
    request = session.request
    module = loading.load(Path(request.path).absolute(), absent)
    found = loading.function_named(module, name, request.path, "kernel")
    kernel = found if isinstance(found, Kernel) else Kernel(session, found)
    if not inspect.isfunction(kernel.func):
        raise Refusal(f"`{name}` in {request.path} is not a function; {loading.listing(module, 'kernel')}")
    reference = None
    if request.reference:
        path, function = request.reference
        reference = loading.function_named(loading.load(Path(path).absolute(), absent), function, path, "function")
    # Whatever the file launched as it was imported is not what was asked for.
    session.launches.clear()
    session.journal.forget()
    maker = Maker(request.options.seed, session.allowance, session.has_data)
    bound = arguments_for(kernel.func, request, maker, vars(module))
    ended = (kernel[request.options.lnc] if request.options.lnc else kernel).launch(bound.args, bound.kwargs)
    launch = ended.launch
    if session.has_data:
        pairs = zip(launch.outputs, ended.outputs, strict=True)
        launch = launch._replace(outputs=tuple(item._replace(values=data and data.values) for item, data in pairs))
    if reference or request.expected is not None:
        expected = _expected(reference, bound) if reference else request.expected
        launch = launch._replace(comparison=compare(ended, expected, request.options.tolerance))
    if ended.shared.used_random:
        session.notice("the kernel draws random numbers, and ours are not those that the hardware would draw")
    session.launches.append(launch)


def _expected(reference: Any, bound: inspect.BoundArguments) -> Any:
    keywords: dict[str, Any] = {}
    for name, value in bound.arguments.items():
        is_rest = bound.signature.parameters[name].kind is inspect.Parameter.VAR_KEYWORD
        keywords.update(value if is_rest else {name: value})
    for name in inspect.signature(reference).parameters.keys() & bound.signature.parameters.keys():
        if (default := bound.signature.parameters[name].default) is not inspect.Parameter.empty:
            keywords.setdefault(name, default)
    try:
        inspect.signature(reference).bind(**keywords)
    except TypeError as error:
        raise Refusal(f"the reference gets {', '.join(keywords)} by keyword, and cannot take them: {error}") from None
    return reference(**mapped(keywords, lambda value: for_reference(as_input(value))))
