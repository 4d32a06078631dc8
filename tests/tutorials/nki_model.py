"""A NumPy model of the NKI 0.6.0 instructions that the tutorials use. It is no simulator of the hardware.

It enforces the documented buffer, type and size rules, taking the tightest chip where they differ. New tensors hold
NaN (integers: their minimum), so reading one before it is written spoils the result. It knows nothing of scheduling,
of the approximations in activation functions, or of how many tiles fit in SBUF at once.
"""

import math
import queue
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from types import ModuleType, SimpleNamespace
from typing import Any

import ml_dtypes
import numpy as np

PARTITIONS = 128
SBUF_PARTITION_BYTES = 192 * 1024
PSUM_BANK_ELEMENTS = 512
STATIONARY_MAX = 128
MOVING_MAX = 512
VIEW_RANK_MAX = 5
SBUF, PSUM, HBM = "sbuf", "psum", "shared_hbm"
ON_CHIP = (SBUF, PSUM)
HALF_FLOATS = (ml_dtypes.bfloat16, np.float16)

BINARY = {"add": np.add, "subtract": np.subtract, "multiply": np.multiply, "maximum": np.maximum}
ACTIVATIONS = {"exp": np.exp, "square": np.square, "abs": np.abs, "rsqrt": lambda x: 1 / np.sqrt(x)}


class RuleError(Exception):
    """A kernel broke a documented rule."""


def require(holds: object, rule: str) -> None:
    if not holds:
        raise RuleError(rule)


@dataclass(frozen=True, eq=False)
class Tensor:
    array: np.ndarray
    buffer: str

    def __post_init__(self) -> None:
        require(self.array.size, "a tensor cannot be empty")
        require(self.array.ndim <= VIEW_RANK_MAX, "a view has at most 5 dimensions")
        if self.buffer in ON_CHIP:
            require(self.array.ndim >= 2, "a tile has at least 2 dimensions")
            require(self.shape[0] <= PARTITIONS, "a tile has at most 128 partitions")

    @property
    def shape(self) -> tuple[int, ...]:
        return self.array.shape

    @property
    def dtype(self) -> np.dtype:
        return self.array.dtype

    @property
    def layout(self) -> tuple[int, int]:
        """Partitions, and elements in each."""
        return self.shape[0], math.prod(self.shape[1:])

    def __getitem__(self, key: Any) -> "Tensor":
        key = key if isinstance(key, tuple) else (key,)
        for index, size in zip(key, self.shape, strict=False):
            if isinstance(index, slice):  # NumPy would clip it, which NKI does not promise
                require((index.start or 0) >= 0 and (index.stop or 0) <= size, "a slice is out of bounds")
            else:
                require(self.buffer == HBM, "the model takes only slices of a tile")
        return Tensor(self.array[key], self.buffer)

    def reshape(self, shape: tuple[int, ...]) -> "Tensor":
        require(self.buffer == HBM or shape[0] == self.shape[0], "reshape keeps the partition axis")
        require(self.array.flags.c_contiguous, "reshape needs a contiguous view")
        return Tensor(self.array.reshape(shape), self.buffer)

    def permute(self, dims: tuple[int, ...]) -> "Tensor":
        require(self.buffer == HBM or dims[0] == 0, "permute keeps the partition axis first")
        return Tensor(self.array.transpose(dims), self.buffer)


@dataclass
class Launch:
    """What the cores of one run share."""

    cores: int
    hbm: dict[int, Tensor] = field(default_factory=dict)
    inboxes: tuple[queue.SimpleQueue, ...] = field(default_factory=lambda: (queue.SimpleQueue(), queue.SimpleQueue()))
    loads: list[int] = field(default_factory=list)


_core = threading.local()  # launch, id, and the count of its HBM allocations


@dataclass(frozen=True)
class Kernel:
    function: Callable[..., Any]
    cores: int = 1

    def __getitem__(self, cores: int) -> "Kernel":
        require(cores in (1, 2), "a kernel runs on 1 or 2 cores")
        return Kernel(self.function, cores)


class Simulation:
    """`nki.simulate`. After a call, `bytes_loaded` is what the kernel read from HBM."""

    def __init__(self, kernel: Kernel) -> None:
        self.kernel = kernel
        self.bytes_loaded = 0

    def __call__(self, *args: Any, **options: Any) -> Any:
        launch = Launch(self.kernel.cores)
        inputs = [Tensor(arg.copy(), HBM) if isinstance(arg, np.ndarray) else arg for arg in args]

        def run(core: int) -> Any:
            _core.launch, _core.id, _core.allocations = launch, core, 0
            return self.kernel.function(*inputs, **options)

        with ThreadPoolExecutor(launch.cores) as pool:
            result, *_ = pool.map(run, range(launch.cores))
        self.bytes_loaded = sum(launch.loads)
        outputs = result if isinstance(result, tuple) else (result,)
        require(all(output.buffer == HBM for output in outputs), "outputs are in shared_hbm")
        return tuple(output.array for output in outputs) if isinstance(result, tuple) else result.array


def ndarray(shape: tuple[int, ...], dtype: Any, buffer: str = SBUF) -> Tensor:
    unwritten = np.iinfo(dtype).min if np.issubdtype(dtype, np.integer) else np.nan
    tensor = Tensor(np.full(shape, unwritten, dtype), buffer)
    if buffer == HBM:  # the nth allocation of each core is the same tensor
        _core.allocations += 1
        return _core.launch.hbm.setdefault(_core.allocations, tensor)
    if buffer == PSUM:
        require(tensor.layout[1] <= PSUM_BANK_ELEMENTS, "a PSUM tile has at most 512 elements in a partition")
    else:
        require(tensor.array[0].nbytes <= SBUF_PARTITION_BYTES, "the tile is larger than an SBUF partition")
    return tensor


def broadcast_to(x: Tensor, shape: tuple[int, ...]) -> Tensor:
    _in(ON_CHIP, x)
    require(len(shape) == len(x.shape), "broadcast_to keeps the rank")
    result = ndarray(shape, x.dtype)
    result.array[...] = x.array
    return result


def _in(buffers: tuple[str, ...], *tensors: Tensor) -> None:
    for tensor in tensors:
        require(tensor.buffer in buffers, f"an operand is in {tensor.buffer}, not in {' or '.join(buffers)}")


def _alike(*tiles: Tensor) -> None:
    _in(ON_CHIP, *tiles)
    require(len({tile.layout for tile in tiles}) == 1, "the tiles differ in partitions or in elements per partition")


def _pair(dst: Tensor, first: Tensor, second: Tensor) -> None:
    _alike(dst, first, second)
    require(SBUF in (first.buffer, second.buffer), "both inputs are in PSUM")


def _read(tile: Tensor) -> np.ndarray:
    return tile.array.astype(np.float32).reshape(tile.layout)


def _column(operand: Tensor | float, data: Tensor, float32_only: bool = False) -> np.ndarray | np.float32:
    """A constant, or one value for each partition of `data`."""
    if not isinstance(operand, Tensor):
        return np.float32(operand)
    _in(ON_CHIP, operand)
    require(operand.shape == (data.shape[0], 1), "a vector operand has one value for each partition")
    require(operand.dtype == np.float32 or not float32_only, "this operand must be float32")
    return _read(operand)


def _write(dst: Tensor, values: np.ndarray) -> None:
    if values.dtype != dst.dtype:
        values = values.astype(np.float32)
        if np.issubdtype(dst.dtype, np.integer):
            values = np.clip(np.rint(values), np.iinfo(dst.dtype).min, np.iinfo(dst.dtype).max)
    dst.array[...] = values.reshape(dst.shape).astype(dst.dtype)


def dma_copy(*, dst: Tensor, src: Tensor) -> None:
    _in((HBM, SBUF), dst, src)
    require(dst.array.size == src.array.size, "a DMA needs equal element counts")
    if src.buffer == HBM:
        _core.launch.loads.append(src.array.nbytes)
    _write(dst, src.array)


def tensor_copy(*, dst: Tensor, src: Tensor) -> None:
    _alike(dst, src)
    _write(dst, src.array)


def memset(*, dst: Tensor, value: float) -> None:
    _in(ON_CHIP, dst)
    require(isinstance(value, int) == np.issubdtype(dst.dtype, np.integer), "the value's type must match the tile's")
    dst.array[...] = value


def nc_matmul(*, dst: Tensor, stationary: Tensor, moving: Tensor, accumulate: bool) -> None:
    _in((SBUF,), stationary, moving)
    _in((PSUM,), dst)
    (depth, height), (moving_depth, width) = stationary.layout, moving.layout
    require(depth == moving_depth, "the operands differ in K")
    require(height <= STATIONARY_MAX and width <= MOVING_MAX, "M is at most 128, and N at most 512")
    require(dst.layout == (height, width) and dst.dtype == np.float32, "dst is a float32 [M, N] tile")
    types = (stationary.dtype, moving.dtype)
    require(
        all(dtype == np.float32 for dtype in types) or all(dtype in HALF_FLOATS for dtype in types),
        "the operands are floats, and float32 pairs only with itself",
    )
    product = _read(stationary).T @ _read(moving)
    _write(dst, _read(dst) + product if accumulate else product)


def nc_transpose(*, dst: Tensor, data: Tensor, engine: str) -> None:
    require(engine == "tensor", "the model transposes on the Tensor Engine only")
    _in((SBUF,), data)
    _in((PSUM,), dst)
    require(dst.layout == data.layout[::-1] and dst.dtype == data.dtype, "dst has the shape and type of data.T")
    _write(dst, data.array.reshape(data.layout).T)


def tensor_tensor(*, dst: Tensor, data1: Tensor, data2: Tensor, op: str) -> None:
    _pair(dst, data1, data2)
    _write(dst, BINARY[op](_read(data1), _read(data2)))


def tensor_scalar(
    *, dst: Tensor, data: Tensor, op0: str, operand0: Any, op1: str | None = None, operand1: Any = None
) -> None:
    _alike(dst, data)
    values = BINARY[op0](_read(data), _column(operand0, data, float32_only=True))
    if op1:
        values = BINARY[op1](values, _column(operand1, data, float32_only=True))
    _write(dst, values)


def scalar_tensor_tensor(*, dst: Tensor, data: Tensor, op0: str, operand0: Any, op1: str, operand1: Tensor) -> None:
    _pair(dst, data, operand1)
    _write(dst, BINARY[op1](BINARY[op0](_read(data), _column(operand0, data)), _read(operand1)))


def tensor_reduce(*, dst: Tensor, op: str, data: Tensor, axis: int | tuple[int, ...], keepdims: bool = False) -> None:
    _in(ON_CHIP, dst, data)
    axes = axis if isinstance(axis, tuple) else (axis,)
    require(axes[0] > 0 and axes == tuple(range(axes[0], len(data.shape))), "only the last free axes reduce")
    values = BINARY[op].reduce(data.array.astype(np.float32), axis=axes, keepdims=keepdims)
    require(dst.layout == (len(values), values[0].size), "dst does not fit the reduced shape")
    _write(dst, values)


def tensor_partition_reduce(*, dst: Tensor, op: str, data: Tensor) -> None:
    _in((SBUF,), dst, data)  # GpSimd cannot reach PSUM
    require(op in ("add", "maximum"), "this operator cannot reduce across partitions")
    require(dst.layout == (1, data.layout[1]), "dst is one partition, as wide as data")
    _write(dst, BINARY[op].reduce(_read(data)))


def activation(
    *,
    dst: Tensor,
    op: str,
    data: Tensor,
    bias: Tensor | None = None,
    scale: Tensor | float = 1.0,
    reduce_op: str | None = None,
    reduce_res: Tensor | None = None,
    reduce_cmd: str = "idle",
) -> None:
    _alike(dst, data)
    require(bias is None or isinstance(bias, Tensor), "Trn1 takes no constant bias")
    values = _read(data) * _column(scale, data, float32_only=True) + _column(bias or 0.0, data)
    require(op != "rsqrt" or np.all((values >= 2.0**-87) & (values <= 2.0**97)), "rsqrt is outside its valid range")
    values = ACTIVATIONS[op](values)
    _write(dst, values)
    if reduce_res:
        require(reduce_op == "add", "activation only sums")
        stale = np.full_like(_column(reduce_res, data), np.nan)
        _write(reduce_res, values.sum(axis=1) if reduce_cmd == "reset_reduce" else stale)


def reciprocal(*, dst: Tensor, data: Tensor) -> None:
    _alike(dst, data)
    _write(dst, 1 / _read(data))


def tensor_tensor_scan(*, dst: Tensor, data0: Tensor, data1: Tensor, initial: Any, op0: str, op1: str) -> None:
    _pair(dst, data0, data1)
    state = np.ravel(_column(initial, data0))
    states = []
    for first, second in zip(_read(data0).T, _read(data1).T, strict=True):
        state = BINARY[op1](BINARY[op0](first, state), second)
        states.append(state)
    _write(dst, np.stack(states, axis=1))


def sendrecv(*, src: Tensor, dst: Tensor, send_to_rank: int, recv_from_rank: int, pipe_id: int) -> None:
    _in((SBUF,), src, dst)
    require(_core.launch.cores == 2, "sendrecv needs two cores")
    require(send_to_rank == recv_from_rank == 1 - _core.id, "the model only swaps with the other core")
    _core.launch.inboxes[send_to_rank].put((pipe_id, src.array.copy()))
    try:
        pipe, values = _core.launch.inboxes[_core.id].get(timeout=5)
    except queue.Empty:
        raise RuleError("the other core never sent") from None
    require(pipe == pipe_id, "the cores differ in pipe_id")
    require(src.shape == dst.shape == values.shape, "sendrecv needs one shape")
    require(src.dtype == dst.dtype == values.dtype, "sendrecv needs one type")
    _write(dst, values)


INSTRUCTIONS = (
    activation,
    dma_copy,
    memset,
    nc_matmul,
    nc_transpose,
    reciprocal,
    scalar_tensor_tensor,
    sendrecv,
    tensor_copy,
    tensor_partition_reduce,
    tensor_reduce,
    tensor_scalar,
    tensor_tensor,
    tensor_tensor_scan,
)


def _module(name: str, **members: Any) -> ModuleType:
    module = ModuleType(name)
    vars(module).update(members)
    return module


nisa = _module(
    "nki.isa",
    engine=SimpleNamespace(tensor="tensor"),
    reduce_cmd=SimpleNamespace(reset_reduce="reset_reduce"),
    **{instruction.__name__: instruction for instruction in INSTRUCTIONS},
)
nl = _module(
    "nki.language",
    NkiTensor=Tensor,
    ndarray=ndarray,
    broadcast_to=broadcast_to,
    program_id=lambda axis=0: _core.id,
    num_programs=lambda axes=0: _core.launch.cores,
    tile_size=SimpleNamespace(pmax=PARTITIONS, gemm_stationary_fmax=STATIONARY_MAX, gemm_moving_fmax=MOVING_MAX),
    sbuf=SBUF,
    psum=PSUM,
    shared_hbm=HBM,
    float32=np.float32,
    int8=np.int8,
    **{name: name for name in (*BINARY, *ACTIVATIONS)},
)
nki = _module("nki", jit=Kernel, simulate=Simulation, isa=nisa, language=nl)
MODULES = {module.__name__: module for module in (nki, nisa, nl)}
