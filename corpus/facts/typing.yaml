# What type stubs need and signatures do not say. Whatever is not stated here is `Any`, which never raises an alarm.
# A type is the full name of a class, a builtin, or `tensor`. A class that a release lacks becomes `Any` there.

# What a call returns or a member holds. `*` stands for any text, and the first pattern that fits counts.
types:
  tensor:
    - nki.language.NkiGrid.data
    - nki.language.NkiTensor.ap
    - nki.language.NkiTensor.broadcast
    - nki.language.NkiTensor.*_dim
    - nki.language.NkiTensor.flatten_dims
    - nki.language.NkiTensor.indirect
    - nki.language.NkiTensor.permute
    - nki.language.NkiTensor.rearrange
    - nki.language.NkiTensor.reinterpret_cast
    - nki.language.NkiTensor.reshape
    - nki.language.NkiTensor.*select
    - nki.language.NkiTensor.slice
    - nki.language.NkiTensor.view
    - nki.language.broadcast_to
    - nki.language.copy
    - nki.language.empty_like
    - nki.language.expand_dims
    - nki.language.full
    - nki.language.load
    - nki.language.load_transpose2d
    - nki.language.matmul
    - nki.language.ones
    - nki.language.rand
    - nki.language.shared_constant
    - nki.language.shared_identity_matrix
    - nki.language.transpose
    - nki.language.zeros
    - nki.language.zeros_like
  nki.language.NkiTileGrid: [nki.language.tiles, nki.language.alloc_tiles]
  nki.language.NkiBlockGrid: [nki.language.blocks, nki.language.alloc_blocks]
  nki.isa.NkiScalar: [nki.isa.scalar_load]
  tuple[Any, ...]: [nki.language.*.*shape, nki.language.NkiTensor.strides]
  bool: [nki.language.is_*, nki.language.*.is_*]
  int: [nki.language.tile_size.*, nki.language.NkiTensor.ndim]

# The function that makes a tensor. Kernels also annotate with it, so it is declared as the tensor's class.
tensor_constructor: nki.language.ndarray
# Before this release the reference lists only some of a tensor's members.
tensor_listed_since: "2.31"

bases:
  nki.isa.NkiValidationError: Exception
  nki.language.NkiTileGrid: nki.language.NkiGrid
  nki.language.NkiBlockGrid: nki.language.NkiGrid

# The classes whose objects take subscripts, and those that take operators.
subscripted: [tensor, nki.language.NkiGrid]
arithmetic: [tensor, nki.isa.NkiScalar, nki.isa.VirtualRegister]
# Documented as a class, and used as an object.
objects: [nki.language.tile_size]
# Known as a constant, and used as a type.
aliases: [nki.dtype, nki.language.DType]
# What these decorate is launched as `kernel[2](...)`, with a framework's tensors.
decorators: [nki.jit, nki.baremetal, nki.benchmark, nki.profile]

# Modules that exist, though the reference lists none of their names, each with its first release.
unlisted_modules:
  nki.compiler.kernel_builder: "2.30"
  nkilib.core.utils.allocator: "2.27"
  nkilib.core.utils.common_types: "2.27"
  nkilib.core.utils.kernel_assert: "2.27"
  nkilib.core.utils.kernel_helpers: "2.27"
  nkilib.core.utils.tiled_range: "2.27"
# The names that lifecycle rows call `available` and that are modules.
available_modules: [nki.compiler, nki.isa.constants, nki.kernels, nki.meta, nki.stdlib, nki.tensor, nki.typing]
