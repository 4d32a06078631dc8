"""Allocating and filling tensors, and moving them between HBM and SBUF."""

from typing import Any

import numpy as np

from nki_docs.kernels.dry_run.inputs import Input
from nki_docs.kernels.dry_run.isa import dma, elementwise, random
from nki_docs.kernels.dry_run.isa.instruction import account
from nki_docs.kernels.dry_run.machine.calls import models
from nki_docs.kernels.dry_run.machine.core import Core
from nki_docs.kernels.dry_run.machine.launch import in_hbm
from nki_docs.kernels.dry_run.machine.nki_tensor import NkiTensor, allocate
from nki_docs.kernels.dry_run.tensors.dtypes import DTYPES, rounded
from nki_docs.kernels.dry_run.tensors.marks import Data
from nki_docs.kernels.dry_run.tensors.patterns import require_dtype
from nki_docs.kernels.dry_run.tensors.view import View


@models("nki.language.ndarray")
def ndarray(core: Core, shape: Any, dtype: Any, buffer: Any = None, name: str = "", address: Any = None) -> NkiTensor:
    return allocate(core, shape, dtype, buffer, name, address)


@models("nki.language.full")
def full(core: Core, shape: Any, fill_value: Any, dtype: Any, buffer: Any = None, name: str = "") -> NkiTensor:
    tensor = allocate(core, shape, dtype, buffer, name)
    elementwise.memset(core, dst=tensor, value=fill_value)
    return tensor


@models("nki.language.zeros")
def zeros(core: Core, shape: Any, dtype: Any, buffer: Any = None, name: str = "") -> NkiTensor:
    return full(core, shape, 0, dtype, buffer, name)


@models("nki.language.ones")
def ones(core: Core, shape: Any, dtype: Any, buffer: Any = None, name: str = "") -> NkiTensor:
    return full(core, shape, 1, dtype, buffer, name)


@models("nki.language.zeros_like")
def zeros_like(core: Core, x: View, dtype: Any = None, buffer: Any = None, name: str = "") -> NkiTensor:
    return full(core, x.shape, 0, dtype or x.dtype, buffer or x.buffer, name)


@models("nki.language.rand")
def rand(core: Core, shape: Any, dtype: Any, buffer: Any = None, name: str = "") -> NkiTensor:
    tensor = allocate(core, shape, dtype, buffer, name)
    random.rand2(core, dst=tensor, min=0.0, max=1.0)
    return tensor


@models("nki.language.random_seed")
def random_seed(core: Core, seed: View) -> None:
    random.set_rng_seed(core, src_seeds=seed)


@models("nki.language.shared_constant")
def shared_constant(core: Core, constant: Any) -> NkiTensor:
    values = constant.copy() if isinstance(constant, np.ndarray) else np.load(constant)
    return in_hbm(core.shared, Input(values.shape, require_dtype(values.dtype), values), core.site)


@models("nki.language.shared_identity_matrix")
def shared_identity_matrix(core: Core, n: int, dtype: Any = DTYPES["uint8"], dst: View | None = None) -> View:
    tile = allocate(core, (n, n), dtype) if dst is None else dst
    values = None
    if core.has_data:
        tile.storage.block.require_room()
        values = rounded(np.eye(n, dtype=np.float32), tile.dtype)
    constant = Input((n, n), tile.dtype, values)
    dma.dma_copy(core, dst=tile, src=in_hbm(core.shared, constant, core.site))
    return tile


@models("nki.language.load")
def load(core: Core, src: View, dtype: Any = None) -> NkiTensor:
    tile = allocate(core, src.shape if src.ndim > 1 else (*src.shape, 1), dtype or src.dtype)
    dma.dma_copy(core, dst=tile, src=src)
    return tile


@models("nki.language.load_transpose2d")
def load_transpose2d(core: Core, src: View, dtype: Any = None) -> NkiTensor:
    tile = allocate(core, src.shape[::-1], dtype or src.dtype)
    dma.dma_transpose(core, dst=tile, src=src)
    return tile


@models("nki.language.store")
def store(core: Core, dst: View, value: View) -> None:
    dma.dma_copy(core, dst=dst, src=value)


@models("nki.language.device_print")
def device_print(core: Core, print_prefix: str, tensor: View) -> None:
    account(core, "register_load", {"src": tensor}, ("dst",))
    data = core.read(tensor) if core.has_data else Data(np.asarray(repr(tensor)))
    print(print_prefix, data.values)
