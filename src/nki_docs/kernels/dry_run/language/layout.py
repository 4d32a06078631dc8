"""Functions that multiply tiles, or give their elements another place."""

from typing import Any

import numpy as np

from nki_docs.kernels.dry_run.isa import gathers
from nki_docs.kernels.dry_run.isa import matmul as tensor_engine
from nki_docs.kernels.dry_run.isa.instruction import account
from nki_docs.kernels.dry_run.language.arithmetic import copy
from nki_docs.kernels.dry_run.machine.calls import models
from nki_docs.kernels.dry_run.machine.core import Core
from nki_docs.kernels.dry_run.machine.nki_tensor import NkiTensor, allocate
from nki_docs.kernels.dry_run.stops import shape_fault
from nki_docs.kernels.dry_run.tensors.dtypes import FLOAT32
from nki_docs.kernels.dry_run.tensors.storage import MemoryRegion
from nki_docs.kernels.dry_run.tensors.strides import as_shape
from nki_docs.kernels.dry_run.tensors.view import View


@models("nki.language.transpose")
def transpose(core: Core, x: View, dtype: Any = None) -> NkiTensor:
    result = allocate(core, (x.width, x.shape[0]), dtype or x.dtype, MemoryRegion.psum)
    tensor_engine.nc_transpose(core, dst=result, data=x)
    return result


@models("nki.language.matmul")
def matmul(core: Core, x: View, y: View, transpose_x: bool = False) -> NkiTensor:
    stationary = x if transpose_x else copy(core, transpose(core, x))
    if stationary.shape[0] != y.shape[0]:
        raise shape_fault(f"{x!r} and {y!r} do not agree along the axis that is summed.")
    result = allocate(core, (stationary.width, y.width), FLOAT32, MemoryRegion.psum)
    tensor_engine.nc_matmul(core, dst=result, stationary=stationary, moving=y, accumulate=False)
    return result


@models("nki.language.broadcast_to")
def broadcast_to(core: Core, x: View, shape: Any, dtype: Any = None) -> View:
    sizes = as_shape(shape)
    if sizes == x.shape and dtype in (None, x.dtype):
        return x
    if len(sizes) != x.ndim or any(old not in (1, new) for old, new in zip(x.shape, sizes, strict=True)):
        raise shape_fault(f"{x!r} does not broadcast to {list(sizes)}: each axis must match, or be 1.")
    result = allocate(core, sizes, dtype or x.dtype)
    name = "tensor_copy" if sizes[0] == x.shape[0] else "nc_stream_shuffle"
    account(core, name, {"dst": result, "src": x}, ("dst",))
    if core.has_data:
        core.write(result, core.read(x).moved(lambda array: np.broadcast_to(array, sizes)), is_computed=False)
    return result


@models("nki.language.expand_dims")
def expand_dims(core: Core, x: NkiTensor, axis: Any) -> NkiTensor:
    for place in sorted(as_shape(axis)):
        x = x.expand_dim(place)
    return x


@models("nki.language.gather_flattened")
def gather_flattened(core: Core, data: View, indices: View, axis: int = 0, dtype: Any = None) -> NkiTensor:
    result = allocate(core, indices.shape, dtype or data.dtype)
    gathers.nc_n_gather(core, dst=result, data=data, indices=indices)
    return result
