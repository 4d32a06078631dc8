"""`nki.jit` and `nki.simulate`: what happens when a script calls a kernel."""

import inspect
import os
import sys
from collections.abc import Callable
from copy import copy
from functools import partial, update_wrapper
from typing import Any

import numpy as np

from nki_docs.kernels.dry_run.inputs import Input
from nki_docs.kernels.dry_run.machine.calls import models
from nki_docs.kernels.dry_run.machine.core import Core
from nki_docs.kernels.dry_run.machine.launch import Ended, launch, leaves, mapped
from nki_docs.kernels.dry_run.machine.session import Session
from nki_docs.kernels.dry_run.sites import Position, Site
from nki_docs.kernels.dry_run.stops import Fault, Refusal, Stop
from nki_docs.kernels.dry_run.tensors import contents
from nki_docs.kernels.dry_run.tensors.dtypes import DTYPES, Array, dtype_named
from nki_docs.kernels.dry_run.tensors.view import View


def as_input(value: Any) -> Any:
    """An array of NumPy, torch or JAX becomes an `Input`. Anything else is left as it is."""
    if not _is_array(value):
        return value
    name = str(value.dtype).rpartition(".")[2]
    dtype = dtype_named(name)
    if dtype is None:
        raise Refusal(
            f"NKI has no type {name}, which an array of shape {list(value.shape)} has: cast it, say to float32"
        )
    if _is_torch(value):
        value = value.detach().cpu()
        value = value.float() if dtype.family == "float" else value
    return Input(tuple(value.shape), dtype, np.asarray(value).astype(dtype.numpy, copy=False))


def _is_array(value: Any) -> bool:
    return hasattr(value, "__array__") and hasattr(value, "shape") and not isinstance(value, np.generic)


def _write_back(array: Any, values: Array, dtype: str) -> None:
    """A script sees what a kernel wrote to its input, where the array can change at all."""
    if _is_torch(array):
        array.detach().copy_(_for_torch(values, dtype).reshape(array.shape))
    elif isinstance(array, np.ndarray) and array.flags.writeable:
        array[...] = values.reshape(array.shape)


def _is_torch(value: Any) -> bool:
    return type(value).__module__.partition(".")[0] == "torch"


def _for_torch(values: Array, name: str) -> Any:
    torch = sys.modules["torch"]
    plain = values.astype(np.float32) if DTYPES[name].family == "float" else values.copy()
    return torch.from_numpy(plain).to(getattr(torch, name.removesuffix("_"), None))


def default_lnc(session: Session) -> int | None:
    """For a launch with no brackets."""
    if session.options.lnc is None and session.is_since("2.33"):
        return {"1": 1, "2": 2}.get(os.environ.get("NEURON_LOGICAL_NC_CONFIG", ""))
    return session.options.lnc


class Kernel:
    def __init__(self, session: Session, function: Callable[..., Any], lnc: Any = None) -> None:
        self.session, self.func, self.lnc = session, function, lnc
        self.refusal: Fault | None = None  # why it cannot be launched
        update_wrapper(self, function)

    def __getitem__(self, lnc: Any) -> "Kernel":
        kernel = copy(self)
        kernel.lnc = lnc[0] if isinstance(lnc, tuple) and len(lnc) == 1 else lnc
        return kernel

    def with_schedule(self, edges: Any) -> "Kernel":
        """The model runs in program order."""
        return self

    def launch(self, positional: Any, keywords: Any) -> Ended:
        if self.refusal:
            journal, code = self.session.journal, self.func.__code__
            found = journal.cited(self.refusal.rule, self.refusal.symbol, self.refusal.text)
            journal.report(found, Position(Site(code.co_filename, code, 0), ()), can_ignore=False)
            raise Stop
        lnc = default_lnc(self.session) if self.lnc is None else self.lnc
        return launch(self.session, self.func, lnc, mapped((positional, keywords), as_input))

    def __call__(self, *positional: Any, **keywords: Any) -> Any:
        if Core.running:
            return self.func(*positional, **keywords)
        try:
            inspect.signature(self.func).bind(*positional, **keywords)
        except TypeError as error:
            raise TypeError(f"{self.func.__name__}: {error}") from None
        ended = self.launch(positional, keywords)
        self.session.launches.append(ended.launch)
        arrays = [item for item in leaves((positional, keywords)) if _is_array(item)]
        for array, view in zip(arrays, ended.inputs, strict=False):
            if view.storage.was_written and self.session.has_data:
                _write_back(array, contents.load(view).values, view.dtype)
        uses_torch = any(map(_is_torch, leaves((positional, keywords))))
        results = iter(ended.outputs)

        def result_of(item: Any) -> Any:
            if not isinstance(item, View):
                return item
            data = next(results)
            values = np.broadcast_to(np.zeros((), item.dtype.numpy), item.shape) if data is None else data.values
            return _for_torch(values, item.dtype) if uses_torch else values

        return mapped(ended.returned, result_of)


def jit(session: Session, fn: Any = None, *, func: Any = None, **options: Any) -> Any:
    """Its options steer the compiler, and change nothing here."""
    function = fn or func
    if function is None:
        return partial(jit, session)
    return function if isinstance(function, Kernel) else Kernel(session, function)


@models("nki.simulate", needs_launch=False)
def simulate(session: Session, kernel: Any) -> Any:
    return jit(session, kernel)
