# What the prose says of a symbol or a parameter, and the signatures cannot tell. docs/corpus.md has the format.
# `check` makes errors of `removed` rows, so a name that merely left the stubs gets none. A row without
# `param` speaks on every use, so issues that depend on the arguments are in migration/known-issues.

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

- symbol: nki.baremetal
  status: removed
  since: "2.27"
  advice: Use `@nki.jit`. From 2.29, calling the kernel with NumPy arrays runs it on the device with no framework.
  source: 2.32:release-notes/components/nki.rst:657-663@44dbd97c

- symbols:
    - nki.benchmark
    - nki.profile
  status: removed
  since: "2.27"
  advice: Run the kernel under `@nki.jit`, then capture and time it with Neuron Explorer.
  source: 2.32:release-notes/components/nki.rst:657-663@44dbd97c

- symbol: nki.simulate_kernel
  status: removed
  since: "2.27"
  advice: Use `nki.simulate(kernel)(*args)` or set `NKI_SIMULATOR=1`. Both need 2.29 or later.
  source: 2.32:release-notes/components/nki.rst:657-663@44dbd97c

- symbol: nki.tensor
  status: removed
  since: "2.28"
  advice: It moved to `nki.meta.tensor` in 2.28. From 2.29 the documented tensor class is `nl.NkiTensor`, and annotations use `nki.typing.tensor`.
  source: 2.32:release-notes/components/nki.rst:575-575@68b57a31

- symbols:
    - nki.compiler.sbuf.alloc
    - nki.compiler.sbuf.mod_alloc
  status: removed
  since: "2.27"
  advice: Place each tile with `nl.ndarray(..., buffer=nl.sbuf, address=(partition_offset, free_offset))`, and keep the blocks in a list.
  source: 2.32:nki/migration/index.rst:1093-1150@427cffd3

- symbols:
    - nki.compiler.psum.alloc
    - nki.compiler.psum.mod_alloc
  status: removed
  since: "2.27"
  advice: Place each tile at the start of a bank with `nl.ndarray(..., buffer=nl.psum, address=(0, bank * 2048))`.
  source: 2.32:nki/migration/index.rst:1093-1150@427cffd3

- symbols:
    - nki.isa.tensor_copy_dynamic_src
    - nki.isa.tensor_copy_dynamic_dst
  status: removed
  since: "2.30"
  advice: Use `nisa.tensor_copy`, and give the dynamic operand as `t.ap(pattern, scalar_offset=index)`.
  source: 2.32:nki/migration/index.rst:234-239@b339f338

- symbol: jax_neuronx.nki_call
  status: removed
  since: "2.23"
  advice: Decorate the kernel with `@nki.jit` and call it directly on JAX arrays.
  source: 2.32:about-neuron/announcements/neuron2.x/announce-no-support-jax-neuronx-nki-call.rst:10-14@842c0e70

- symbol: torch_neuronx.nki_jit
  status: removed
  since: "2.24"
  advice: Decorate the kernel with `@nki.jit` and call it directly on torch tensors.
  source: 2.32:about-neuron/announcements/neuron2.x/announce-no-support-nki-jit-torch.rst:10-14@61a75f57

# Removed and renamed parameters

- symbols:
    - nki.isa.activation
    - nki.isa.activation_reduce
    - nki.isa.affine_select
    - nki.isa.bn_aggr
    - nki.isa.bn_stats
    - nki.isa.dma_copy
    - nki.isa.dma_transpose
    - nki.isa.dropout
    - nki.isa.iota
    - nki.isa.local_gather
    - nki.isa.max8
    - nki.isa.memset
    - nki.isa.nc_find_index8
    - nki.isa.nc_match_replace8
    - nki.isa.nc_matmul
    - nki.isa.nc_stream_shuffle
    - nki.isa.nc_transpose
    - nki.isa.range_select
    - nki.isa.reciprocal
    - nki.isa.scalar_tensor_tensor
    - nki.isa.select_reduce
    - nki.isa.tensor_copy
    - nki.isa.tensor_copy_dynamic_dst
    - nki.isa.tensor_copy_dynamic_src
    - nki.isa.tensor_copy_predicated
    - nki.isa.tensor_partition_reduce
    - nki.isa.tensor_reduce
    - nki.isa.tensor_scalar
    - nki.isa.tensor_scalar_reduce
    - nki.isa.tensor_tensor
    - nki.isa.tensor_tensor_scan
  param: mask
  status: removed
  since: "2.27"
  advice: Drop `mask` and keep the slices in bounds, as in `t[start:min(start + 128, rows), :]`.
  source: 2.32:release-notes/components/nki.rst:710-714@53d1e7d9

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

- symbols:
    - nki.isa.activation
    - nki.isa.activation_reduce
    - nki.isa.affine_select
    - nki.isa.bn_aggr
    - nki.isa.bn_stats
    - nki.isa.dma_transpose
    - nki.isa.dropout
    - nki.isa.iota
    - nki.isa.max8
    - nki.isa.memset
    - nki.isa.nc_find_index8
    - nki.isa.nc_match_replace8
    - nki.isa.nc_stream_shuffle
    - nki.isa.nc_transpose
    - nki.isa.range_select
    - nki.isa.reciprocal
    - nki.isa.scalar_tensor_tensor
    - nki.isa.select_reduce
    - nki.isa.sequence_bounds
    - nki.isa.tensor_copy
    - nki.isa.tensor_copy_dynamic_dst
    - nki.isa.tensor_copy_dynamic_src
    - nki.isa.tensor_copy_predicated
    - nki.isa.tensor_partition_reduce
    - nki.isa.tensor_reduce
    - nki.isa.tensor_scalar
    - nki.isa.tensor_scalar_reduce
    - nki.isa.tensor_tensor
    - nki.isa.tensor_tensor_scan
  param: dtype
  status: removed
  since: "2.27"
  advice: Drop `dtype`. The result takes the type of `dst`, so set it where you allocate that tile.
  source: 2.32:release-notes/components/nki.rst:710-714@53d1e7d9

- symbol: nki.isa.memset
  param: shape
  status: removed
  since: "2.27"
  advice: Allocate the tile with `nl.ndarray(shape, dtype)`, then call `nisa.memset(dst, value)`.
  source: 2.32:release-notes/components/nki.rst:715-715@93eb3323

- symbol: nki.isa.affine_select
  param: pred
  status: removed
  since: "2.27"
  advice: Describe the predicate with `pattern`, `channel_multiplier`, `offset` and `cmp_op`, which compares their sum with 0.
  source: 2.32:release-notes/components/nki.rst:716-716@54fc557c

- symbol: nki.isa.iota
  param: expr
  status: removed
  since: "2.27"
  advice: Describe the values with `pattern` and `offset`, plus `channel_multiplier` for the partition index.
  source: 2.32:release-notes/components/nki.rst:717-717@54c47c84

- symbol: nki.isa.nc_matmul
  param: psumAccumulateFlag
  status: removed
  since: "2.28"
  advice: Delete `psumAccumulateFlag`, which never had an effect. From 2.29, `accumulate` chooses between overwriting and adding.
  source: 2.32:release-notes/components/nki.rst:571-571@7ecfe513

- symbol: nki.isa.nc_matmul
  param: is_moving_zero
  status: removed
  since: "2.28"
  rename: is_moving_onezero
  advice: Write `is_moving_onezero`.
  source: 2.32:release-notes/components/nki.rst:573-573@551fce02

- symbol: nki.isa.dma_copy
  param: dst_rmw_op
  status: removed
  since: "2.29"
  advice: Use `nisa.dma_compute(dst, [dst, src], reduce_op=nl.add)` to add into the destination.
  source: 2.32:nki/migration/index.rst:456-495@62afb030

- symbol: nki.isa.dma_copy
  param: unique_indices
  status: removed
  since: "2.29"
  advice: Drop it from a plain copy. For a read-modify-write, pass `unique_indices` to `nisa.dma_compute`.
  source: 2.32:nki/migration/index.rst:456-495@62afb030

- symbol: nki.isa.sendrecv
  param: use_gpsimd_dma
  status: removed
  since: "2.29"
  advice: Pass `dma_engine=nisa.dma_engine.gpsimd_dma` for `True`, and `dma_engine=nisa.dma_engine.dma` (the default) for `False`.
  source: 2.32:nki/migration/index.rst:538-551@045862ed

- symbol: nki.isa.register_move
  param: imm
  status: removed
  since: "2.29"
  rename: src
  advice: Write `src`. The migration guide wraps a constant in `nisa.register_alloc(value)`; the current reference takes a plain integer too.
  source: 2.32:nki/migration/index.rst:567-581@4fd4ff65

- symbol: nki.collectives.collective_permute_implicit_current_processing_rank_id
  param: num_channels
  status: removed
  since: "2.29"
  advice: Drop `num_channels`, and pass a `channel_ids` list to `collective_permute_implicit`.
  source: 2.32:nki/migration/index.rst:583-606@f4848f34

- symbol: nki.jit
  param: platform_target
  status: removed
  since: "2.29"
  advice: Drop `platform_target` and set the environment variable `NEURON_PLATFORM_TARGET_OVERRIDE`, for example to `trn2`.
  source: 2.32:nki/migration/index.rst:387-395@249adf7a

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

- symbol: nki.jit
  param: func
  status: removed
  since: "2.30"
  rename: fn
  advice: Write `fn`, or pass the function by position.
  source: 2.30:nki/api/nki/__init__.py:5-30@66e6999b

- symbol: nki.isa.reciprocal
  param: engine
  status: removed
  since: "2.22"
  advice: Drop `engine`. For the Scalar Engine, use `nisa.activation` with `op=nl.reciprocal`.
  source: 2.22:general/nki/api/nki/isa/__init__.py:905-926@d1c0199d

# Deprecations

- symbols:
    - nki.isa.tensor_copy_dynamic_src
    - nki.isa.tensor_copy_dynamic_dst
  status: deprecated
  since: "2.29"
  until: "2.29"
  advice: Use `nisa.tensor_copy`, and give the dynamic operand as `t.ap(pattern, scalar_offset=index)`.
  source: 2.32:nki/migration/index.rst:380-385@02c85667

- symbol: nki.jit
  param: mode
  status: deprecated
  since: "2.29"
  advice: "Drop `mode`, which is ignored: the argument types choose PyTorch, JAX or a standalone run. To simulate, use `nki.simulate`."
  source: 2.32:nki/migration/index.rst:397-412@8eea1717

- symbol: nki.language.dynamic_range
  status: deprecated
  since: "2.32"
  advice: Move the loop body into a function `body(i)` and call `nl.fori_loop(lower, upper, body)`.
  source: 2.32:nki/migration/index.rst:58-97@498062f9

- symbol: nki.language.affine_range
  status: deprecated
  harmless: true
  since: "2.29"
  advice: Use plain `range`, which unrolls the loop in the same way.
  source: 2.29:nki/api/nki/language/__init__.py:119-146@6555e8ec

- symbol: nki.language.sequential_range
  status: deprecated
  harmless: true
  since: "2.29"
  advice: Use plain `range`, which unrolls the loop in the same way.
  source: 2.29:nki/api/nki/language/__init__.py:1537-1564@dda3b21e

- symbol: nki.language.static_range
  status: deprecated
  harmless: true
  since: "2.32"
  advice: Use plain `range`, which unrolls the loop in the same way.
  source: 2.32:nki/api/nki/language/__init__.py:2377-2405@deb96b56

- symbol: nki.language.tile_size.total_available_sbuf_size
  status: deprecated
  since: "2.30"
  advice: Use `nl.tile_size.sbuf_fmax_bytes` for this per-partition size, or `nl.tile_size.sbuf_size_bytes` for the whole SBUF.
  source: 2.32:nki/migration/index.rst:244-251@b0ac1be7

- symbol: nki.language.tile_size.psum_fmax
  status: deprecated
  since: "2.30"
  advice: Use `nl.tile_size.psum_bank_fmax`. The figure is the size of one PSUM bank in float32 elements.
  source: 2.32:nki/api/nki/language/__init__.py:574-579@73b38063

- symbol: nki.isa.tensor_engine
  status: deprecated
  harmless: true
  since: "2.27"
  advice: Use `nisa.engine.tensor`.
  source: 2.27:nki/api/nki/isa/__init__.py:2421-2422@b5f74450

- symbol: nki.isa.vector_engine
  status: deprecated
  harmless: true
  since: "2.27"
  advice: Use `nisa.engine.vector`.
  source: 2.27:nki/api/nki/isa/__init__.py:2424-2425@8c6e0d2b

- symbol: nki.isa.scalar_engine
  status: deprecated
  harmless: true
  since: "2.27"
  advice: Use `nisa.engine.scalar`.
  source: 2.27:nki/api/nki/isa/__init__.py:2427-2428@a8d3a931

- symbol: nki.isa.gpsimd_engine
  status: deprecated
  harmless: true
  since: "2.27"
  advice: Use `nisa.engine.gpsimd`.
  source: 2.27:nki/api/nki/isa/__init__.py:2430-2431@344291ea

- symbol: nki.isa.unknown_engine
  status: deprecated
  harmless: true
  since: "2.27"
  advice: Use `nisa.engine.unknown`.
  source: 2.27:nki/api/nki/isa/__init__.py:2436-2437@b0778588

- symbol: nki.isa.dma_engine
  status: deprecated
  harmless: true
  since: "2.27"
  until: "2.28"
  advice: Use `nisa.engine.dma`. From 2.29, `nisa.dma_engine` is an enum for `nisa.sendrecv`.
  source: 2.27:nki/api/nki/isa/__init__.py:2433-2434@ff0227ee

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

- symbol: nki.isa.nc_matmul
  param: is_moving_onezero
  status: known_issue
  since: "2.27"
  until: "2.27"
  advice: This release misnames the parameter, so write `is_moving_zero` or pass it by position.
  source: 2.32:release-notes/components/nki.rst:740-740@811c2933

- symbol: nki.isa.range_select
  param: on_false_value
  status: known_issue
  since: "2.28"
  until: "2.28"
  advice: "Ignored in this release: unselected elements always become the float32 minimum, -3.4028235e+38."
  source: 2.32:release-notes/components/nki.rst:674-676@19244d9f

- symbol: nki.isa.range_select
  param: reduce_cmd
  status: known_issue
  since: "2.28"
  until: "2.28"
  advice: "Ignored in this release: the instruction always uses `reduce_cmd.reset_reduce`. Fixed in 2.29."
  source: 2.32:release-notes/components/nki.rst:674-676@19244d9f

- symbol: nki.isa.tensor_scalar_reduce
  param: reverse0
  status: known_issue
  since: "2.21"
  advice: Swapping the operands is not supported yet, so leave `reverse0` at `False`.
  source: 2.32:nki/api/nki/isa/__init__.py:2582-2583@b253aee2

- symbol: nki.collectives.all_to_all_v
  param: has_rdispls
  status: known_issue
  since: "2.29"
  until: "2.29"
  advice: On NeuronSwitch systems such as the Trn3 UltraServer, `True` has no effect. Expect the receive layout of `has_rdispls=False` there.
  source: 2.32:release-notes/components/nki.rst:499-499@3e886432

- symbol: nki.collectives.all_gather_v
  param: has_rdispls
  status: known_issue
  since: "2.32"
  advice: "`True` is not supported, so leave `has_rdispls` at `False`."
  source: 2.32:nki/api/nki/collectives/__init__.py:135-135@b6663226

# Usable, though the stubs of the release lack them

- symbols:
    - nki.isa.tensor_copy_dynamic_src
    - nki.isa.tensor_copy_dynamic_dst
  status: available
  since: "2.28"
  until: "2.29"
  advice: Still usable, though the API reference dropped it. It goes in 2.30, so prefer `nisa.tensor_copy` with `.ap(scalar_offset=...)`.
  source: 2.32:nki/migration/index.rst:380-385@02c85667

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

- symbol: nki.isa.engine.dma
  status: available
  since: "2.23"
  until: "2.26"
  advice: The references of 2.22 and 2.27 list it, and no release note removes it in between. These releases document `nisa.dma_engine` for the same engine.
  source: 2.22:general/nki/api/nki/isa/__init__.py:403-422@52f3c829

- symbol: nki.isa.select_reduce
  status: available
  since: "2.25"
  until: "2.25"
  advice: Added in this release, though the API reference has it only from 2.26.
  source: 2.25:release-notes/2.25.0/nki.rst:23-23@8c3fdc7b

- symbol: nki.language.ndarray
  param: address
  status: available
  since: "2.27"
  until: "2.28"
  advice: "`address=(partition_offset, free_offset)` places the tile, though the signature shows it only from 2.29."
  source: 2.27:nki/deep-dives/nki-migration-guide.rst:324-341@ce82e3e6

- symbol: nki.isa.nc_matmul
  param: is_moving_zero
  status: available
  since: "2.27"
  until: "2.27"
  advice: The name of `is_moving_onezero` in this release alone.
  source: 2.32:release-notes/components/nki.rst:740-740@811c2933

- symbol: nki.isa.sendrecv
  param: use_gpsimd_dma
  status: available
  since: "2.27"
  until: "2.28"
  advice: Selects the GpSimd DMA engine. `dma_engine` replaces it in 2.29.
  source: 2.32:nki/migration/index.rst:538-551@045862ed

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

- symbols:
    - nki.kernels.allocated_fused_rms_norm_qkv
    - nki.kernels.allocated_fused_self_attn_for_SD_small_head_size
    - nki.kernels.flash_attn_bwd
    - nki.kernels.flash_fwd
    - nki.kernels.fused_self_attn_for_SD_small_head_size
    - nki.kernels.resize_nearest_fixed_dma_kernel
    - nki.kernels.select_and_scatter_kernel
  status: available
  since: "2.22"
  until: "2.26"
  advice: The `neuronxcc.nki.kernels` module still ships, and its reference moved to the nki-samples repository.
  source: 2.26:nki/api/nki.kernels.rst:9-20@4a33bc74

# Modules that the stubs leave out. `check` passes every name under them.

- symbol: nki.typing
  status: available
  since: "2.20"
  advice: Annotations for kernel parameters. The API reference does not list them.
  source: 2.32:nki/migration/index.rst:324-328@34a6f37c

- symbol: nki.compiler
  status: available
  since: "2.21"
  advice: The guides import from it, though the API reference does not list all that it holds.
  source: 2.32:nki/get-started/nki-language-guide.rst:703-703@1caa6659

- symbol: nki.kernels
  status: available
  since: "2.22"
  until: "2.26"
  advice: The module still ships, and its reference moved to the nki-samples repository.
  source: 2.26:nki/api/nki.kernels.rst:9-20@4a33bc74

- symbol: nki.trace
  status: available
  since: "2.20"
  until: "2.26"
  advice: The official examples use it, though the API reference does not list it.
  source: 2.26:nki/test/test_nki_isa_partition_reduce.py:14-14@063198f3

- symbol: nki.meta
  status: available
  since: "2.28"
  advice: Named in the release notes alone.
  source: 2.32:release-notes/components/nki.rst:575-575@68b57a31

- symbol: nki.isa.constants
  status: available
  since: "2.20"
  rename: nki.isa
  advice: Holds the enums of `nki.isa`. The NKI Library imports them from here.
  source: https://github.com/aws-neuron/nki-library/blob/ddbca35eaa3a3b5201b530c2015fdb24f7aba2c7/src/nkilib_src/nkilib/experimental/transformer/attention_block_tkg.py#L55

- symbol: nki.dtype
  status: available
  since: "2.27"
  advice: The NKI Library annotates with it.
  source: https://github.com/aws-neuron/nki-library/blob/ddbca35eaa3a3b5201b530c2015fdb24f7aba2c7/src/nkilib_src/nkilib/experimental/collectives/fg_allgather.py#L379

- symbol: nki.stdlib
  status: available
  since: "2.27"
  until: "2.27"
  advice: The NKI Library of this release imports from it.
  source: https://github.com/aws-neuron/nki-library/blob/62cb67da7a4b0c759959098d6018a2d489f61060/src/nkilib_standalone/nkilib/core/qkv/qkv_tkg_layernorm.py#L31

- symbol: nki.tensor.identity
  status: available
  since: "2.27"
  until: "2.28"
  advice: The NKI Library of 2.28 still calls it.
  source: https://github.com/aws-neuron/nki-library/blob/181b205a45d08f60d07123d674b35782f72a04bc/src/nkilib_src/nkilib/core/moe/moe_cte/bwmm_shard_on_I.py#L24

# Signatures that shipped code contradicts

- symbol: nki
  status: inexact
  since: "2.20"
  until: "2.28"
  advice: The signatures of this release are not exact, so the call may still work.
  source: https://github.com/aws-neuron/nki-library/tree/181b205a45d08f60d07123d674b35782f72a04bc/src/nkilib_src/nkilib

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

- symbol: nki.isa.iota
  param: offset
  status: optional
  since: "2.27"
  until: "2.28"
  advice: The signature has a default only from 2.29, but the NKI Library already leaves it out.
  source: 2.32:nki/migration/index.rst:780-780@b70de07d

- symbol: nki.isa.affine_select
  param: offset
  status: optional
  since: "2.27"
  until: "2.28"
  advice: The signature has a default only from 2.29, but the NKI Library already leaves it out.
  source: 2.32:nki/migration/index.rst:556-557@57fb3d21

# The Beta 1 package

- symbol: neuronxcc.nki
  status: deprecated
  since: "2.29"
  until: "2.29"
  advice: The compiler warns of it, and it stops compiling in SDK 2.30. `nki-docs check --sdk 2.30` lists what to migrate.
  source: 2.32:nki/migration/index.rst:224-229@9fd048a1

- symbol: neuronxcc.nki
  status: deprecated
  harmless: true
  since: "2.27"
  until: "2.28"
  advice: It stops compiling in SDK 2.30. `nki-docs check --sdk 2.30` lists what to migrate.
  source: 2.32:nki/migration/index.rst:878-891@d1b62b37

- symbol: neuronxcc.nki
  status: removed
  since: "2.30"
  advice: Import `nki`, `nki.language` and `nki.isa` instead.
  source: 2.32:nki/migration/index.rst:224-229@9fd048a1
