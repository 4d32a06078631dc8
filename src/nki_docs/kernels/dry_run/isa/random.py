"""Random numbers. They have the documented distribution, and are not the hardware's sequence."""

from typing import Any

import numpy as np

from nki_docs.kernels.dry_run.isa.elementwise import as_stored
from nki_docs.kernels.dry_run.isa.instruction import instruction
from nki_docs.kernels.dry_run.isa.operators import apply
from nki_docs.kernels.dry_run.machine.core import Core
from nki_docs.kernels.dry_run.tensors.marks import Data, chosen
from nki_docs.kernels.dry_run.tensors.view import View


def _uniform(core: Core, like: View) -> Data:
    core.shared.used_random = True
    return Data(core.random.random((like.shape[0], like.width), np.float32))


def _bits(core: Core, like: View) -> Data:
    core.shared.used_random = True
    return as_stored(like, Data(core.random.integers(2**32, size=(like.shape[0], like.width))))


def _seed(core: Core, seeds: Data) -> None:
    core.random = np.random.default_rng(list(seeds.values.tobytes()))


@instruction()
def rng(core: Core, dst: View, engine: Any = None) -> None:
    core.write(dst, _bits(core, dst))


@instruction()
def rand2(core: Core, dst: View, min: Any, max: Any) -> None:
    low = core.column(min, dst)
    span = apply("subtract", core.column(max, dst), low)
    core.write(dst, apply("add", apply("multiply", _uniform(core, dst), span), low))


@instruction()
def dropout(core: Core, dst: View, data: View, prob: Any) -> None:
    rows, rate = core.rows(data), core.column(prob, data).as_floats()
    is_certain = np.isin(rate.values, (0, 1)).all()
    draws = Data(np.full(rows.values.shape, 0.5)) if is_certain else _uniform(core, data)
    core.write(dst, chosen(apply("less", draws, rate), Data(np.zeros((), rows.values.dtype)), rows), is_computed=False)


@instruction()
def set_rng_seed(core: Core, src_seeds: View) -> None:
    _seed(core, core.read(src_seeds))


@instruction()
def rand_set_state(core: Core, src_seeds: View, engine: Any = None) -> None:
    _seed(core, core.read(src_seeds))


@instruction()
def rand_get_state(core: Core, dst: View, engine: Any = None) -> None:
    """The generator goes on from the state that it gives out, so setting that state repeats what follows."""
    state = _bits(core, dst)
    _seed(core, state)
    core.write(dst, state)
