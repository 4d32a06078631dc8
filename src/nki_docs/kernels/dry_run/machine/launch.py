"""One call of a kernel, on one core or two."""

import inspect
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, NamedTuple

import numpy as np

from nki_docs.kernels.dry_run.accounts.summary import cost_of, fullest, memory_of
from nki_docs.kernels.dry_run.inputs import Input
from nki_docs.kernels.dry_run.machine import outcome
from nki_docs.kernels.dry_run.machine.core import Core
from nki_docs.kernels.dry_run.machine.nki_tensor import NkiTensor
from nki_docs.kernels.dry_run.machine.session import Session
from nki_docs.kernels.dry_run.machine.shared import Shared
from nki_docs.kernels.dry_run.sites import Site
from nki_docs.kernels.dry_run.stops import Refusal, Stop
from nki_docs.kernels.dry_run.tensors.marks import Data
from nki_docs.kernels.dry_run.tensors.storage import ON_CHIP, MemoryRegion, Storage, own_block
from nki_docs.kernels.dry_run.tensors.strides import row_major
from nki_docs.kernels.dry_run.tensors.view import View
from nki_docs.records.runs import Launch, Output


class Ended(NamedTuple):
    """`returned` is the kernel's own result, and `outputs` the data of the tensors in it."""

    launch: Launch
    returned: Any
    outputs: list[Data | None]
    shared: Shared
    inputs: tuple[View, ...] = ()


def mapped(value: Any, change: Callable[[Any], Any]) -> Any:
    """Changes each leaf of nested tuples, lists and dictionaries."""
    if type(value) in (tuple, list):
        return type(value)(mapped(item, change) for item in value)
    if type(value) is dict:
        return {key: mapped(item, change) for key, item in value.items()}
    return change(value)


def leaves(value: Any) -> Iterator[Any]:
    if type(value) is dict or type(value) in (tuple, list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from leaves(item)
    else:
        yield value


def in_hbm(shared: Shared, given: Input, site: Site) -> NkiTensor:
    region, shape = MemoryRegion.shared_hbm, given.shape or (1,)
    if 0 in shape:
        raise Refusal(f"a kernel cannot take an empty tensor, and got the shape {list(shape)}")
    storage = Storage(
        shape, given.dtype, region, "", site, own_block(shape, given.dtype, region, shared.session.allowance)
    )
    storage.is_input = True
    tensor = NkiTensor.of(storage, shape, row_major(shape))
    shared.dtypes.add(given.dtype)
    if given.values is not None and shared.session.has_data:
        storage.block.borrow(np.ascontiguousarray(given.values, given.dtype.numpy))
    return tensor


def launch(session: Session, function: Callable[..., Any], lnc: int | None, arguments: tuple[Any, Any]) -> Ended:
    """`arguments` pairs the positional ones with the keywords, and holds each tensor as an `Input`."""
    if lnc not in (None, 1, 2):
        raise Refusal(f"a kernel runs on 1 or 2 cores, not {lnc!r}")
    if lnc == 2 and not session.hardware.has_two_cores:
        raise Refusal(f"{session.hardware.chip.title} has no LNC 2: give another --target")
    if inspect.isgeneratorfunction(function) or inspect.iscoroutinefunction(function):
        raise Refusal(f"`{function.__name__}` is a generator or a coroutine, and calling it runs nothing")
    shared = Shared(session, lnc or 1, has_grid=lnc is not None)
    cores = [Core(shared, number) for number in range(shared.cores)]
    site = Site(function.__code__.co_filename, function.__code__, 0)
    positional, keywords = mapped(arguments, lambda item: in_hbm(shared, item, site) if type(item) is Input else item)

    def program(core: Core) -> Any:
        Core.running = core
        with np.errstate(all="ignore"):
            return function(*mapped(positional, _same), **mapped(keywords, _same))

    try:
        returned = _plain(shared.turns.run([partial(program, core) for core in cores])[0])
    finally:
        Core.running = None
    inputs = [item for item in leaves((positional, keywords)) if isinstance(item, View)]
    tensors = [item for item in leaves(returned) if isinstance(item, View)]
    tensors = tensors or [item for item in inputs if item.storage.was_written]
    return _ended(cores, function.__name__, returned, tensors)._replace(inputs=tuple(inputs))


def _plain(returned: Any) -> Any:
    """A kernel may return a named tuple."""
    return tuple(returned) if isinstance(returned, tuple) else returned


def _same(item: Any) -> Any:
    """Mapping with this gives each core lists of its own."""
    return item


def _ended(cores: list[Core], name: str, returned: Any, tensors: list[View]) -> Ended:
    shared, ledgers = cores[0].shared, [core.ledger for core in cores]
    data = [outcome.output_data(shared, number, view) for number, view in enumerate(tensors)]
    if shared.is_spoilt:
        raise Stop
    outcome.report_non_finite(shared, data)
    if not any(ledger.count for ledger in ledgers):
        shared.session.notice(f"`{name}` ran no instruction with these arguments")
    memories = []
    for buffer in ON_CHIP:
        shares = fullest(ledgers, buffer)
        outcome.report_peak(shared, buffer, shares)
        memories.append(memory_of(shares, shared.session.hardware.capacity[buffer.name]))
    outputs = tuple(Output(view.shape, str(view.dtype)) for view in tensors)
    record = Launch(name, shared.cores, outputs, None, memories[0], memories[1], cost_of(ledgers))
    return Ended(record, returned, data, shared)
