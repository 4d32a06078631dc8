# What the prose says of `nki.language`, and the signatures cannot tell. docs/corpus.md has the format.

# Removed symbols
- symbol: nki.language.arange
  status: removed
  since: "2.27"
  advice: Index with slices such as `t[0:128, 0:512]`, or with `t.ap(...)` where no slice fits. `nisa.iota` fills a tile with index values.
  source: 2.32:nki/migration/index.rst:853-856@dd636241
- symbol: nki.language.mgrid
  status: removed
  since: "2.27"
  advice: Index with slices such as `t[0:128, 0:512]`, or with `t.ap(...)` where no slice fits.
  source: 2.32:nki/migration/index.rst:978-1002@f205fac0
- symbol: nki.language.par_dim
  status: deprecated
  since: "2.27"
  until: "2.28"
  advice: Block dimensions are gone and the first axis is always the partition axis, so write the plain size.
  source: 2.32:nki/migration/index.rst:853-858@70a12ce6
- symbol: nki.language.par_dim
  status: removed
  since: "2.29"
  advice: Write the plain size, first in the shape. Turn any block dimension before it into a list of tiles or a free dimension.
  source: 2.32:nki/migration/index.rst:1308-1412@93d19061
- symbols:
    - nki.language.load
    - nki.language.store
  status: removed
  since: "2.27"
  until: "2.28"
  advice: Allocate the destination with `nl.ndarray` and call `nisa.dma_copy(dst, src)`. `nl.load` and `nl.store` return in 2.29.
  source: 2.32:nki/migration/index.rst:865-870@32d33bb4
- symbol: nki.language.gather_flattened
  status: removed
  since: "2.27"
  until: "2.28"
  advice: Use `nisa.nc_n_gather`. `nl.gather_flattened` returns in 2.29.
  source: 2.32:release-notes/components/nki.rst:697-697@660f7640
- symbol: nki.language.dynamic_range
  status: removed
  since: "2.33"
  advice: It raises `TypeError`. Move the loop body into a function `body(i)` and call `nl.fori_loop(lower, upper, body)`. The deprecated `NKI_COMPILER_FRONTEND=custom` keeps the old loop for now.
  source: 2.33:nki/migration/index.rst#Dynamic loop constructs removed

# Removed and renamed parameters
- symbols:
    - nki.language.abs
    - nki.language.add
    - nki.language.all
    - nki.language.arctan
    - nki.language.bitwise_and
    - nki.language.bitwise_or
    - nki.language.bitwise_xor
    - nki.language.ceil
    - nki.language.copy
    - nki.language.cos
    - nki.language.device_print
    - nki.language.divide
    - nki.language.dropout
    - nki.language.equal
    - nki.language.erf
    - nki.language.erf_dx
    - nki.language.exp
    - nki.language.floor
    - nki.language.fmod
    - nki.language.gather_flattened
    - nki.language.gelu
    - nki.language.gelu_apprx_sigmoid
    - nki.language.gelu_apprx_tanh
    - nki.language.gelu_dx
    - nki.language.greater
    - nki.language.greater_equal
    - nki.language.invert
    - nki.language.left_shift
    - nki.language.less
    - nki.language.less_equal
    - nki.language.load
    - nki.language.load_transpose2d
    - nki.language.log
    - nki.language.logical_and
    - nki.language.logical_not
    - nki.language.logical_or
    - nki.language.logical_xor
    - nki.language.matmul
    - nki.language.max
    - nki.language.maximum
    - nki.language.mean
    - nki.language.min
    - nki.language.minimum
    - nki.language.mish
    - nki.language.mod
    - nki.language.multiply
    - nki.language.negative
    - nki.language.not_equal
    - nki.language.power
    - nki.language.prod
    - nki.language.random_seed
    - nki.language.reciprocal
    - nki.language.relu
    - nki.language.right_shift
    - nki.language.rms_norm
    - nki.language.rsqrt
    - nki.language.sigmoid
    - nki.language.sign
    - nki.language.silu
    - nki.language.silu_dx
    - nki.language.sin
    - nki.language.softmax
    - nki.language.softplus
    - nki.language.sqrt
    - nki.language.square
    - nki.language.store
    - nki.language.subtract
    - nki.language.sum
    - nki.language.tan
    - nki.language.tanh
    - nki.language.transpose
    - nki.language.trunc
    - nki.language.var
    - nki.language.where
  param: mask
  status: removed
  since: "2.27"
  advice: Drop `mask` and keep the slices in bounds, as in `t[start:min(start + 128, rows), :]`.
  source: 2.32:nki/migration/index.rst:853-857@9da85156

# Parameters that only the signatures show to be gone
- symbol: nki.language.shared_constant
  param: dtype
  status: removed
  since: "2.29"
  advice: Drop `dtype` and cast the NumPy array first. The tensor takes the type of the constant.
  source: 2.30:nki/api/nki/language/__init__.py:2043-2059@fd1fbb50
- symbol: nki.language.softmax
  param: compute_dtype
  status: removed
  since: "2.29"
  advice: Drop `compute_dtype`. Only the output type, `dtype`, can be set.
  source: 2.29:nki/api/nki/language/__init__.py:1669-1692@a2e9df7d
- symbol: nki.language.device_print
  param: prefix
  status: removed
  since: "2.27"
  rename: print_prefix
  advice: Write `print_prefix`, or pass it by position.
  source: 2.27:nki/api/nki/language/__init__.py:451-483@100856c0
- symbol: nki.language.device_print
  param: x
  status: removed
  since: "2.27"
  rename: tensor
  advice: Write `tensor`, or pass it by position.
  source: 2.27:nki/api/nki/language/__init__.py:451-483@100856c0
- symbol: nki.language.broadcast_to
  param: src
  status: removed
  since: "2.29"
  rename: x
  advice: Write `x`, or pass it by position.
  source: 2.29:nki/api/nki/language/__init__.py:256-273@bc0f4bd7
- symbol: nki.language.copy
  param: src
  status: removed
  since: "2.29"
  rename: x
  advice: Write `x`, or pass it by position.
  source: 2.29:nki/api/nki/language/__init__.py:311-326@597b140e
- symbol: nki.language.empty_like
  param: a
  status: removed
  since: "2.29"
  rename: x
  advice: Write `x`, or pass it by position.
  source: 2.29:nki/api/nki/language/__init__.py:438-452@c84d4cc4
- symbol: nki.language.zeros_like
  param: a
  status: removed
  since: "2.29"
  rename: x
  advice: Write `x`, or pass it by position.
  source: 2.29:nki/api/nki/language/__init__.py:2047-2061@960c026e
- symbol: nki.language.expand_dims
  param: data
  status: removed
  since: "2.29"
  rename: x
  advice: Write `x`, or pass it by position.
  source: 2.29:nki/api/nki/language/__init__.py:511-525@797f4df3
- symbol: nki.language.NkiTensor.reshape
  param: new_shape
  status: removed
  since: "2.31"
  rename: shape
  advice: Write `shape`, or pass it by position.
  source: 2.31:nki/api/nki/language/__init__.py:306-329@524512d1

# Names that work only as the `op` of an instruction
- symbol: nki.language.add
  status: not_callable
  since: "2.27"
  until: "2.28"
  advice: The call is not supported before 2.29. Write `nisa.tensor_tensor(dst, x, y, op=nl.add)`, or `nisa.tensor_scalar` for a scalar operand.
  source: 2.27:nki/api/nki/language/__init__.py:290-292@b74e2dee
- symbol: nki.language.subtract
  status: not_callable
  since: "2.27"
  until: "2.28"
  advice: The call is not supported before 2.29. Write `nisa.tensor_tensor(dst, x, y, op=nl.subtract)`, or `nisa.tensor_scalar` for a scalar operand.
  source: 2.27:nki/api/nki/language/__init__.py:432-434@de2cc749
- symbol: nki.language.multiply
  status: not_callable
  since: "2.27"
  until: "2.28"
  advice: The call is not supported before 2.29. Write `nisa.tensor_tensor(dst, x, y, op=nl.multiply)`, or `nisa.tensor_scalar` for a scalar operand.
  source: 2.27:nki/api/nki/language/__init__.py:399-401@97365288
- symbol: nki.language.equal
  status: not_callable
  since: "2.27"
  until: "2.28"
  advice: The call is not supported before 2.29. Write `nisa.tensor_tensor(dst, x, y, op=nl.equal)`, or `nisa.tensor_scalar` for a scalar operand.
  source: 2.27:nki/api/nki/language/__init__.py:319-321@947e5464
- symbol: nki.language.not_equal
  status: not_callable
  since: "2.27"
  until: "2.28"
  advice: The call is not supported before 2.29. Write `nisa.tensor_tensor(dst, x, y, op=nl.not_equal)`, or `nisa.tensor_scalar` for a scalar operand.
  source: 2.27:nki/api/nki/language/__init__.py:403-405@9114a332
- symbol: nki.language.greater
  status: not_callable
  since: "2.27"
  until: "2.28"
  advice: The call is not supported before 2.29. Write `nisa.tensor_tensor(dst, x, y, op=nl.greater)`, or `nisa.tensor_scalar` for a scalar operand.
  source: 2.27:nki/api/nki/language/__init__.py:333-335@f05241ad
- symbol: nki.language.greater_equal
  status: not_callable
  since: "2.27"
  until: "2.28"
  advice: The call is not supported before 2.29. Write `nisa.tensor_tensor(dst, x, y, op=nl.greater_equal)`, or `nisa.tensor_scalar` for a scalar operand.
  source: 2.27:nki/api/nki/language/__init__.py:337-339@b277666c
- symbol: nki.language.less
  status: not_callable
  since: "2.27"
  until: "2.28"
  advice: The call is not supported before 2.29. Write `nisa.tensor_tensor(dst, x, y, op=nl.less)`, or `nisa.tensor_scalar` for a scalar operand.
  source: 2.27:nki/api/nki/language/__init__.py:349-351@a5bdf97a
- symbol: nki.language.less_equal
  status: not_callable
  since: "2.27"
  until: "2.28"
  advice: The call is not supported before 2.29. Write `nisa.tensor_tensor(dst, x, y, op=nl.less_equal)`, or `nisa.tensor_scalar` for a scalar operand.
  source: 2.27:nki/api/nki/language/__init__.py:353-355@d550c271
- symbol: nki.language.logical_and
  status: not_callable
  since: "2.27"
  until: "2.28"
  advice: The call is not supported before 2.29. Write `nisa.tensor_tensor(dst, x, y, op=nl.logical_and)`, or `nisa.tensor_scalar` for a scalar operand.
  source: 2.27:nki/api/nki/language/__init__.py:357-359@b84928f2
- symbol: nki.language.logical_or
  status: not_callable
  since: "2.27"
  until: "2.28"
  advice: The call is not supported before 2.29. Write `nisa.tensor_tensor(dst, x, y, op=nl.logical_or)`, or `nisa.tensor_scalar` for a scalar operand.
  source: 2.27:nki/api/nki/language/__init__.py:365-367@b6ab2817
- symbol: nki.language.logical_xor
  status: not_callable
  since: "2.27"
  until: "2.28"
  advice: The call is not supported before 2.29. Write `nisa.tensor_tensor(dst, x, y, op=nl.logical_xor)`, or `nisa.tensor_scalar` for a scalar operand.
  source: 2.27:nki/api/nki/language/__init__.py:369-371@89dd6e85
- symbol: nki.language.bitwise_and
  status: not_callable
  since: "2.27"
  until: "2.28"
  advice: The call is not supported before 2.29. Write `nisa.tensor_tensor(dst, x, y, op=nl.bitwise_and)`, or `nisa.tensor_scalar` for a scalar operand.
  source: 2.27:nki/api/nki/language/__init__.py:294-296@e9bb63fe
- symbol: nki.language.bitwise_or
  status: not_callable
  since: "2.27"
  until: "2.28"
  advice: The call is not supported before 2.29. Write `nisa.tensor_tensor(dst, x, y, op=nl.bitwise_or)`, or `nisa.tensor_scalar` for a scalar operand.
  source: 2.27:nki/api/nki/language/__init__.py:298-300@7af4aa41
- symbol: nki.language.bitwise_xor
  status: not_callable
  since: "2.27"
  until: "2.28"
  advice: The call is not supported before 2.29. Write `nisa.tensor_tensor(dst, x, y, op=nl.bitwise_xor)`, or `nisa.tensor_scalar` for a scalar operand.
  source: 2.27:nki/api/nki/language/__init__.py:302-304@0278dde1
- symbol: nki.language.left_shift
  status: not_callable
  since: "2.27"
  until: "2.28"
  advice: The call is not supported before 2.29. Write `nisa.tensor_tensor(dst, x, y, op=nl.left_shift)`, or `nisa.tensor_scalar` for a scalar operand.
  source: 2.27:nki/api/nki/language/__init__.py:345-347@555b0a89
- symbol: nki.language.right_shift
  status: not_callable
  since: "2.27"
  until: "2.28"
  advice: The call is not supported before 2.29. Write `nisa.tensor_tensor(dst, x, y, op=nl.right_shift)`, or `nisa.tensor_scalar` for a scalar operand.
  source: 2.27:nki/api/nki/language/__init__.py:424-426@2dd72a15
- symbol: nki.language.abs
  status: not_callable
  since: "2.27"
  until: "2.28"
  advice: The call is not supported before 2.29. Write `nisa.activation(dst, op=nl.abs, data=x)`.
  source: 2.27:nki/api/nki/language/__init__.py:286-288@a3825b16
- symbol: nki.language.rsqrt
  status: not_callable
  since: "2.27"
  until: "2.28"
  advice: The call is not supported before 2.29. Write `nisa.activation(dst, op=nl.rsqrt, data=x)`.
  source: 2.27:nki/api/nki/language/__init__.py:428-430@d564f261
- symbol: nki.language.reciprocal
  status: not_callable
  since: "2.27"
  until: "2.28"
  advice: The call is not supported before 2.29. Write `nisa.reciprocal(dst, x)`.
  source: 2.27:nki/api/nki/language/__init__.py:420-422@7fcdd78d
- symbol: nki.language.invert
  status: not_callable
  since: "2.27"
  until: "2.28"
  advice: The call is not supported before 2.29. Write `nisa.tensor_scalar` with `nl.bitwise_xor` and an operand of all ones.
  source: 2.27:nki/api/nki/language/__init__.py:341-343@789da19a
- symbol: nki.language.logical_not
  status: not_callable
  since: "2.27"
  until: "2.28"
  advice: The call is not supported before 2.29. Write `nisa.tensor_scalar(dst, x, nl.equal, 0.0)`.
  source: 2.27:nki/api/nki/language/__init__.py:361-363@68e52ae4
- symbols:
    - nki.language.square
    - nki.language.sigmoid
    - nki.language.relu
    - nki.language.gelu
    - nki.language.gelu_dx
    - nki.language.gelu_apprx_tanh
    - nki.language.silu
    - nki.language.silu_dx
    - nki.language.tanh
    - nki.language.softplus
    - nki.language.mish
    - nki.language.erf
    - nki.language.erf_dx
    - nki.language.exp
    - nki.language.log
    - nki.language.sin
    - nki.language.arctan
    - nki.language.sqrt
    - nki.language.sign
  status: not_callable
  since: "2.27"
  until: "2.28"
  advice: Calls on a tile left the API in 2.27 and return in 2.29. Allocate `dst`, and pass the name as the `op` of `nisa.activation(dst, op, data)`.
  source: 2.27:nki/api/nki.api.shared.rst:128-182@f557ef69
- symbol: nki.language.copy
  status: not_callable
  since: "2.27"
  until: "2.28"
  advice: The call left the API in 2.27 and returns in 2.29. Allocate `dst` and write `nisa.tensor_copy(dst, x)`.
  source: 2.27:nki/api/nki.api.shared.rst:128-182@f557ef69

# Deprecations
- symbol: nki.language.dynamic_range
  status: deprecated
  since: "2.32"
  until: "2.32"
  advice: Move the loop body into a function `body(i)` and call `nl.fori_loop(lower, upper, body)`.
  source: 2.32:nki/migration/index.rst:58-97@498062f9
- symbol: nki.language.affine_range
  status: deprecated
  harmless: true
  since: "2.29"
  rename: range
  advice: Use plain `range`, which unrolls the loop in the same way.
  source: 2.29:nki/api/nki/language/__init__.py:119-146@6555e8ec
- symbol: nki.language.sequential_range
  status: deprecated
  harmless: true
  since: "2.29"
  rename: range
  advice: Use plain `range`, which unrolls the loop in the same way.
  source: 2.29:nki/api/nki/language/__init__.py:1537-1564@dda3b21e
- symbol: nki.language.static_range
  status: deprecated
  harmless: true
  since: "2.32"
  rename: range
  advice: Use plain `range`, which unrolls the loop in the same way.
  source: 2.32:nki/api/nki/language/__init__.py:2377-2405@deb96b56
- symbol: nki.language.tile_size.total_available_sbuf_size
  status: deprecated
  since: "2.30"
  rename: nki.language.tile_size.sbuf_fmax_bytes
  advice: Use `nl.tile_size.sbuf_fmax_bytes` for this per-partition size, or `nl.tile_size.sbuf_size_bytes` for the whole SBUF.
  source: 2.32:nki/migration/index.rst:244-251@b0ac1be7
- symbol: nki.language.tile_size.psum_fmax
  status: deprecated
  since: "2.30"
  rename: nki.language.tile_size.psum_bank_fmax
  advice: Use `nl.tile_size.psum_bank_fmax`. The figure is the size of one PSUM bank in float32 elements.
  source: 2.32:nki/api/nki/language/__init__.py:574-579@73b38063

# Breaks in behaviour
- symbol: nki.language.ndarray
  status: changed
  since: "2.27"
  advice: Tiles have no block dimension, so the partition axis comes first. Keep blocks in a list or in a free dimension, and place a tile by hand with `address`.
  source: 2.32:nki/migration/index.rst:1093-1150@427cffd3
- symbol: nki.language.NkiTensor.ap
  status: changed
  since: "2.27"
  advice: A run-time index no longer goes in a subscript. Pass it as the `scalar_offset` or `vector_offset` of `.ap()`.
  source: 2.32:nki/migration/index.rst:1177-1261@8af93e73
- symbol: nki.language.NkiTensor.reshape
  status: changed
  harmless: true
  since: "2.28"
  advice: Tensors in `shared_hbm` and `private_hbm` can change their first dimension. In 2.27 that failed with a partition size mismatch.
  source: 2.32:release-notes/components/nki.rst:622-627@257fad6c
- symbols:
    - nki.language.hbm
    - nki.language.shared_hbm
  status: changed
  since: "2.29"
  advice: Kernel outputs must be allocated with `buffer=nl.shared_hbm`. Returning a tensor in `nl.hbm` fails to compile.
  source: 2.32:nki/migration/index.rst:608-620@e47e9377
- symbols:
    - nki.language.ndarray
    - nki.language.zeros
  status: changed
  since: "2.29"
  when: [buffer=string]
  advice: "`buffer` no longer takes a string such as \"sbuf\". Pass `nl.sbuf`, `nl.psum` or `nl.shared_hbm`."
  source: 2.32:nki/migration/index.rst:637-667@3c4603e7
- symbol: nki.language.affine_range
  status: changed
  harmless: true
  since: "2.29"
  advice: It is now documented as a fully unrolled loop, like `range`, and no longer declares that the iterations are independent.
  source: 2.29:nki/api/nki/language/__init__.py:119-146@6555e8ec
- symbol: nki.language.sequential_range
  status: changed
  harmless: true
  since: "2.29"
  advice: It is now documented as a fully unrolled loop, like `range`, and no longer as a hint that iterations depend on each other.
  source: 2.29:nki/api/nki/language/__init__.py:1537-1564@dda3b21e
- symbol: nki.language.store
  status: changed
  since: "2.29"
  when: [value=psum tile]
  advice: It is back, but takes only SBUF tiles. Beta 1 copied a PSUM tile to SBUF for you, so add a `nisa.tensor_copy`.
  source: 2.32:release-notes/components/nki.rst:477-477@d8155cf4
- symbol: nki.language.dynamic_range
  status: changed
  since: "2.30"
  advice: The loop variable is now a `VirtualRegister`, usable as a `scalar_offset`. Writing to it raises `AssertionError`, where it used to be ignored.
  source: 2.32:release-notes/components/nki.rst:300-300@3a66e470
- symbol: nki.language.bool_
  status: changed
  since: "2.30"
  advice: PyTorch Native kernels return boolean outputs as `torch.bool`, no longer as `torch.uint8`.
  source: 2.32:release-notes/components/nki.rst:296-296@95b6da2c
- symbol: nki.language.rsqrt
  status: changed
  since: "2.31"
  advice: The call now runs on GpSimd, with more precision, and refuses a PSUM input. For PSUM, use `nisa.activation` with `op=nl.rsqrt`.
  source: 2.32:nki/migration/index.rst:159-164@efc55ad5
- symbol: nki.language.NkiTensor.reshape
  status: changed
  since: "2.31"
  advice: A reshape that changes the element count now raises an error at trace time, where it used to pass silently.
  source: 2.32:nki/migration/index.rst:166-171@b8795c3a
- symbol: nki.language.NkiTensor.ap
  status: changed
  since: "2.31"
  advice: "`offset` is documented as added to the offset of the view, no longer as counted from the start of the storage. Call `.ap()` on the whole tensor, where both agree."
  source: 2.31:nki/api/nki/language/__init__.py:442-470@cf85626d
- symbol: nki.language.copy
  status: changed
  since: "2.32"
  advice: The result is always in SBUF, no longer in the buffer of the input. It runs on the Vector Engine and is bit-exact, where it used to pass through float32.
  source: 2.32:release-notes/components/nki.rst:43-45@6008c4d3
- symbol: nki.language.fori_loop
  status: changed
  since: "2.33"
  advice: The counter is an `NkiScalar`, which takes arithmetic, unless a bound is a `VirtualRegister`. It used to be a register always.
  source: 2.33:nki/migration/index.rst#Migrating from NKI 0.6.0 to NKI 0.7.0
- symbol: nki.language.NKIObject
  status: changed
  since: "2.33"
  advice: "`==` on instances of your own classes now tests identity, as in Python. Define `__eq__`, or make the class a dataclass, to compare by value."
  source: 2.33:nki/migration/index.rst#Equality on your own classes
- symbols:
    - nki.language.ds
    - nki.language.NkiTensor.select
  status: changed
  harmless: true
  since: "2.33"
  advice: Takes a run-time index as a one-element tile, a `VirtualRegister` or an `NkiScalar`, except on the partition axis of an on-chip tile.
  source: 2.33:release-notes/components/nki.rst#New Features
- symbol: nki.language.mean
  status: changed
  harmless: true
  since: "2.33"
  when: [axis=0]
  advice: "`axis=0` alone now averages across partitions."
  source: 2.33:nki/api/nki/language/__init__.py#mean

# Known issues
- symbol: nki.language.divide
  status: known_issue
  since: "2.29"
  advice: Not supported, since the hardware has no division. Write `nl.multiply(x, nl.reciprocal(y))`.
  source: 2.32:release-notes/components/nki.rst:323-323@b39a4d6f
- symbols:
    - nki.language.mod
    - nki.language.fmod
  status: known_issue
  since: "2.29"
  advice: Runs in the simulator but does not compile for hardware, which has no modulo instruction. The docs name no workaround.
  source: 2.32:release-notes/components/nki.rst:325-325@1463e411
- symbols:
    - nki.language.softmax
    - nki.language.rms_norm
  status: known_issue
  since: "2.29"
  until: "2.29"
  advice: Works in the simulator but fails on hardware in this release. Build it from `nki.isa` instructions.
  source: 2.29:release-notes/components/nki.rst:138-138@4639fc43

# Usable, though the stubs of the release lack them
- symbols:
    - nki.language.copy
    - nki.language.square
    - nki.language.sigmoid
    - nki.language.relu
    - nki.language.gelu
    - nki.language.gelu_dx
    - nki.language.gelu_apprx_tanh
    - nki.language.silu
    - nki.language.silu_dx
    - nki.language.tanh
    - nki.language.softplus
    - nki.language.mish
    - nki.language.erf
    - nki.language.erf_dx
    - nki.language.exp
    - nki.language.log
    - nki.language.sin
    - nki.language.arctan
    - nki.language.sqrt
    - nki.language.sign
  status: available
  since: "2.27"
  until: "2.28"
  advice: Usable as the `op` of `nisa.activation`. Calling it on a tile is documented again from 2.29.
  source: 2.27:nki/api/nki.api.shared.rst:128-182@f557ef69
- symbol: nki.language.dynamic_range
  status: available
  since: "2.27"
  until: "2.28"
  advice: Usable for loops that run on the device. The guides describe it, though the API reference does not.
  source: 2.27:nki/get-started/nki-language-guide.rst:373-386@e7abfc36
- symbol: nki.language.shared_constant
  status: available
  since: "2.29"
  until: "2.29"
  advice: The reference of 2.29.1 omits it, but those of 2.29.0 and 2.30 have it. Pass the array alone, with no `dtype`.
  source: 2.30:nki/api/nki/language/__init__.py:2043-2059@fd1fbb50
- symbol: nki.language.ndarray
  param: address
  status: available
  since: "2.27"
  until: "2.28"
  advice: "`address=(partition_offset, free_offset)` places the tile, though the signature shows it only from 2.29."
  source: 2.27:nki/deep-dives/nki-migration-guide.rst:324-341@ce82e3e6
- symbol: nki.language.no_reorder
  status: available
  since: "2.28"
  until: "2.28"
  advice: Added in this release as `with no_reorder():`, though the API reference has it only from 2.29.
  source: 2.32:release-notes/components/nki.rst:550-550@fabb7b8b
- symbols:
    - nki.language.tile_size.psum_bank_fmax
    - nki.language.tile_size.psum_bank_fmax_bytes
  status: available
  since: "2.30"
  until: "2.30"
  advice: The release notes add it in this release, though the API reference has it only from 2.31.
  source: 2.30:release-notes/components/nki.rst:36-37@09675985
- symbols:
    - nki.language.NkiTensor.dtype
    - nki.language.NkiTensor.shape
    - nki.language.NkiTensor.offset
    - nki.language.NkiTensor.buffer
  status: available
  since: "2.27"
  until: "2.31"
  advice: Every tensor has it. The language guide describes it, though the API reference does not.
  source: 2.27:nki/get-started/nki-language-guide.rst:115-120@4b309b84
- symbols:
    - nki.language.NkiTensor.ndim
    - nki.language.NkiTensor.size
  status: available
  since: "2.29"
  until: "2.31"
  advice: Every tensor has it. The language guide describes it, though the API reference does not.
  source: 2.29:nki/get-started/nki-language-guide.rst:203-208@240e8445
- symbol: nki.language.NkiTensor.reshape
  status: available
  since: "2.27"
  until: "2.29"
  advice: Every tensor has it. The language guide describes it, though the API reference does not.
  source: 2.27:nki/get-started/nki-language-guide.rst:151-151@22d471f4
- symbol: nki.language.NkiTensor.ap
  status: available
  since: "2.27"
  until: "2.29"
  advice: Every tensor has it. The language guide describes it, though the API reference does not.
  source: 2.27:nki/get-started/nki-language-guide.rst:304-304@1ac94bef
- symbol: nki.language.NkiTensor.view
  status: available
  since: "2.28"
  until: "2.29"
  advice: Tensors have `.view()` from 2.28, though the API reference has it only from 2.30.
  source: 2.32:release-notes/components/nki.rst:552-552@a4d21935

# Signatures that shipped code contradicts
- symbol: nki.language.sequential_range
  param: stop
  status: optional
  since: "2.27"
  until: "2.28"
  advice: The signature has a default only from 2.29, but the NKI Library already leaves it out.
  source: 2.32:nki/migration/index.rst:786-786@33eedf0f
- symbol: nki.language.sequential_range
  param: step
  status: optional
  since: "2.27"
  until: "2.28"
  advice: The signature has a default only from 2.29, but the NKI Library already leaves it out.
  source: 2.32:nki/migration/index.rst:786-786@33eedf0f
