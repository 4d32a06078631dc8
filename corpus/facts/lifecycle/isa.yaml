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
  rename: nki.isa.engine.tensor
  advice: Use `nisa.engine.tensor`.
  source: 2.27:nki/api/nki/isa/__init__.py:2421-2422@b5f74450
- symbol: nki.isa.vector_engine
  status: deprecated
  harmless: true
  since: "2.27"
  rename: nki.isa.engine.vector
  advice: Use `nisa.engine.vector`.
  source: 2.27:nki/api/nki/isa/__init__.py:2424-2425@8c6e0d2b
- symbol: nki.isa.scalar_engine
  status: deprecated
  harmless: true
  since: "2.27"
  rename: nki.isa.engine.scalar
  advice: Use `nisa.engine.scalar`.
  source: 2.27:nki/api/nki/isa/__init__.py:2427-2428@a8d3a931
- symbol: nki.isa.gpsimd_engine
  status: deprecated
  harmless: true
  since: "2.27"
  rename: nki.isa.engine.gpsimd
  advice: Use `nisa.engine.gpsimd`.
  source: 2.27:nki/api/nki/isa/__init__.py:2430-2431@344291ea
- symbol: nki.isa.unknown_engine
  status: deprecated
  harmless: true
  since: "2.27"
  rename: nki.isa.engine.unknown
  advice: Use `nisa.engine.unknown`.
  source: 2.27:nki/api/nki/isa/__init__.py:2436-2437@b0778588
- symbol: nki.isa.dma_engine
  status: deprecated
  harmless: true
  since: "2.27"
  until: "2.28"
  rename: nki.isa.engine.dma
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

# Changes in behaviour that no signature shows
- symbol: nki.isa.nc_matmul
  status: changed
  since: "2.27"
  advice: Accumulate by passing the same PSUM tile as `dst` on every step, in place of `+=` on a tile of zeros.
  source: 2.27:nki/examples/matrix_multiplication/matrix_multiplication_nki_kernels.py:112-129@61ecea62
- symbol: nki.isa.nc_stream_shuffle
  status: changed
  since: "2.27"
  when: [use=positional]
  advice: "`dst` now comes before `src`, so swap positional arguments."
  source: 2.32:release-notes/components/nki.rst:718-718@b0a71d79
- symbol: nki.isa.activation
  status: changed
  since: "2.28"
  advice: The default `reduce_cmd` no longer zeroes the accumulator, and a `bias` with more than one column is an error.
  source: 2.32:release-notes/components/nki.rst:600-633@321bcc09
- symbol: nki.isa.range_select
  status: changed
  since: "2.28"
  advice: Unselected elements now become the float32 minimum by default, where they were 0.0.
  source: 2.32:release-notes/components/nki.rst:588-592@33dcf725
- symbol: nki.isa.dma_transpose
  status: changed
  harmless: true
  since: "2.28"
  advice: It can gather rows by an index tile.
  source: 2.32:release-notes/components/nki.rst:560-560@a1e43e33
- symbols:
    - nki.isa.tensor_scalar
    - nki.isa.tensor_tensor
  status: changed
  harmless: true
  since: "2.28"
  advice: "`nl.rsqrt`, `nl.abs` and `nl.power` no longer raise \"unsupported operator\"."
  source: 2.32:release-notes/components/nki.rst:604-607@9221a05f
- symbol: nki.isa.dma_copy
  status: changed
  since: "2.29"
  when: [src=psum tile]
  advice: It can no longer read PSUM. Copy the tile to SBUF with `nisa.tensor_copy` first.
  source: 2.32:nki/migration/index.rst:419-433@d812bc8c
- symbol: nki.isa.dma_copy
  status: changed
  since: "2.29"
  when: [dge_mode=nki.isa.dge_mode.hwdge]
  advice: With `hwdge`, `src` and `dst` must have one type. Reinterpret with `.view()`, or cast under `swdge` or `none`.
  source: 2.32:nki/migration/index.rst:435-454@62b3718f
- symbol: nki.isa.memset
  status: changed
  since: "2.29"
  advice: "`value` is no longer cast: an integer tile needs an int, and a packed x4 tile needs 0."
  source: 2.32:release-notes/components/nki.rst:396-396@024c2321
- symbol: nki.isa.tensor_reduce
  status: changed
  since: "2.29"
  advice: "`axis` now names the tile's real axes. `axis=1` no longer means the last axis of a 3D or 4D tile, so give that axis's own number."
  source: 2.32:nki/migration/index.rst:514-522@d0f26171
- symbol: nki.isa.range_select
  status: changed
  since: "2.29"
  when: [reduce_cmd]
  advice: "`reduce_cmd` now takes effect, where every call used to reset the accumulator."
  source: 2.32:release-notes/components/nki.rst:448-448@fff83a74
- symbols:
    - nki.isa.engine
    - nki.isa.dge_mode
    - nki.isa.oob_mode
    - nki.isa.reduce_cmd
    - nki.isa.nc_version
  status: changed
  since: "2.29"
  advice: A raw integer is no longer accepted for this enum, so name the member.
  source: 2.32:nki/migration/index.rst:622-635@3e729458
- symbol: nki.isa.dma_transpose
  status: changed
  since: "2.30"
  advice: "`dst` must have exactly the transposed shape of `src`, rank included. A lower rank used to be padded."
  source: 2.32:release-notes/components/nki.rst:271-271@ae6c2c27
- symbol: nki.isa.dma_transpose
  status: changed
  harmless: true
  since: "2.30"
  advice: When gathering, the last axis of `src` may be below 128.
  source: 2.32:release-notes/components/nki.rst:253-253@0b490eba
- symbol: nki.isa.nc_transpose
  status: changed
  since: "2.30"
  when: [engine]
  advice: An explicit `engine` now takes effect, where it was silently ignored. Check that it suits the buffers and size.
  source: 2.32:release-notes/components/nki.rst:302-302@54a45664
- symbol: nki.isa.nc_matmul
  status: changed
  harmless: true
  since: "2.30"
  advice: On Trn3 the inputs may be float8_e4m3fn, though never paired with float8_e4m3.
  source: 2.32:release-notes/components/nki.rst:244-244@3bf72869
- symbol: nki.isa.sendrecv
  status: changed
  harmless: true
  since: "2.30"
  advice: The partition count need not be a multiple of 16.
  source: 2.32:release-notes/components/nki.rst:251-251@b56c1715
- symbol: nki.isa.quantize_mx
  status: changed
  since: "2.31"
  advice: The block scale is now twice that of the OCP sample algorithm, so the data and scales differ. Update reference code.
  source: 2.32:release-notes/components/nki.rst:166-168@22c38dcb
- symbol: nki.isa.nc_matmul
  status: changed
  harmless: true
  since: "2.31"
  advice: On Trn3, a bfloat16 `dst` may be 8192 elements wide, up from 4096.
  source: 2.32:release-notes/components/nki.rst:150-152@0cf52195
- symbol: nki.isa.dma_transpose
  status: changed
  harmless: true
  since: "2.32"
  when: [dge_mode=nki.isa.dge_mode.hwdge]
  advice: With `hwdge`, the last axis may be below 128, and a 3D or 4D `src` may have a first axis of 1, 2, 4, 8 or 16.
  source: 2.32:release-notes/components/nki.rst:37-39@831fdec4
- symbol: nki.isa.topk
  status: changed
  since: "2.33"
  advice: "The results are no longer documented as ascending: they have no promised order, or descend with `sorted=True`. K is at most 16,384, or 8,192 when sorted."
  source: 2.33:nki/api/nki/isa/__init__.py#topk
- symbol: nki.isa.NkiInstruction.depends_on
  status: changed
  harmless: true
  since: "2.33"
  advice: Leaving out `kind` is deprecated. Pass `kind=nisa.dependency.runtime` to keep the hardware wait.
  source: 2.33:nki/api/nki/isa/__init__.py#depends_on
- symbol: nki.isa.nc_matmul_mx
  status: changed
  since: "2.33"
  advice: The inputs have 32, 64 or 128 partitions, where any multiple of 32 was documented. Pad 96 to 128.
  source: 2.33:nki/api/nki/isa/__init__.py#nc_matmul_mx
- symbol: nki.isa.tensor_partition_reduce
  status: changed
  harmless: true
  since: "2.33"
  advice: The list of operators has mean in place of average, and gains `nl.bitwise_xor`.
  source: 2.33:nki/api/nki/isa/__init__.py#tensor_partition_reduce
- symbol: nki.isa.tensor_copy_predicated
  status: changed
  since: "2.33"
  when: [reverse_pred=True]
  advice: "`reverse_pred=True` is documented only for a scalar `src`. For a tile, invert the predicate."
  source: 2.33:nki/api/nki/isa/__init__.py#tensor_copy_predicated
- symbol: nki.isa.dma_copy
  status: changed
  harmless: true
  since: "2.33"
  advice: A gather's `vector_offset` may have several columns, given 128 partitions.
  source: 2.33:nki/api/nki/isa/__init__.py#dma_copy
- symbol: nki.isa.core_barrier
  status: changed
  harmless: true
  since: "2.33"
  advice: It applies at LNC 1 as well as LNC 2.
  source: 2.33:nki/api/nki/isa/__init__.py#core_barrier
- symbol: nki.isa.VirtualRegister
  status: changed
  harmless: true
  since: "2.33"
  advice: A future release will deprecate it for `nisa.NkiScalar`, which also has arithmetic. Read bounds and offsets with `nisa.scalar_load`.
  source: 2.33:nki/migration/index.rst#Migrating from NKI 0.6.0 to NKI 0.7.0
