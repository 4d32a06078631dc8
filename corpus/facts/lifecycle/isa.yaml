# What the prose says of `nki.isa`, and the signatures cannot tell. docs/corpus.md has the format.

# Removed symbols
- symbols:
    - nki.isa.tensor_copy_dynamic_src
    - nki.isa.tensor_copy_dynamic_dst
  status: removed
  since: "2.30"
  advice: Use `nisa.tensor_copy`, and give the dynamic operand as `t.ap(pattern, scalar_offset=index)`.
  source: 2.32:nki/migration/index.rst:234-239@b339f338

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

# Parameters that only the signatures show to be gone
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

# Usable, though the stubs of the release lack them
- symbols:
    - nki.isa.tensor_copy_dynamic_src
    - nki.isa.tensor_copy_dynamic_dst
  status: available
  since: "2.28"
  until: "2.29"
  advice: Still usable, though the API reference dropped it. It goes in 2.30, so prefer `nisa.tensor_copy` with `.ap(scalar_offset=...)`.
  source: 2.32:nki/migration/index.rst:380-385@02c85667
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

# Modules that the stubs leave out. `check` passes every name under them.
- symbol: nki.isa.constants
  status: available
  since: "2.20"
  rename: nki.isa
  advice: Holds the enums of `nki.isa`. The NKI Library imports them from here.
  source: https://github.com/aws-neuron/nki-library/blob/ddbca35eaa3a3b5201b530c2015fdb24f7aba2c7/src/nkilib_src/nkilib/experimental/transformer/attention_block_tkg.py#L55

# Signatures that shipped code contradicts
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
