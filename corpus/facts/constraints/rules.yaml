# Sizes, values and uses that `check` reports under a named rule. docs/corpus.md has the format.

# Arguments that need a chip because of what they hold
- symbol: nki.isa.nc_matmul
  param: dst
  value: bfloat16 tile
  when: [is_transpose=False]
  chips: [trn3]
  since: "2.27"
  rule: matmul-dtype
  advice: Earlier chips need a float32 `dst`.
  source: 2.32:nki/api/nki/isa/__init__.py:587-589@fee42dd1

# Buffers that depend on another argument
- symbol: nki.isa.tensor_tensor
  param: data1
  value: psum tile
  when: [data2=psum tile]
  rule: wrong-buffer
  advice: The two inputs cannot both be in PSUM, so copy one to SBUF with `nisa.tensor_copy`.
  source: 2.32:nki/api/nki/isa/__init__.py:1042-1048@3206aaf5
- symbol: nki.isa.tensor_tensor_scan
  param: data0
  value: psum tile
  when: [data1=psum tile]
  rule: wrong-buffer
  advice: The two inputs cannot both be in PSUM, so copy one to SBUF with `nisa.tensor_copy`.
  source: 2.32:nki/api/nki/isa/__init__.py:2020-2024@3e4a8cdf
- symbol: nki.isa.scalar_tensor_tensor
  param: data
  value: psum tile
  when: [operand1=psum tile]
  rule: wrong-buffer
  advice: The two inputs cannot both be in PSUM, so copy one to SBUF with `nisa.tensor_copy`.
  source: 2.32:nki/api/nki/isa/__init__.py:2478-2481@15aba726
- symbol: nki.isa.tensor_copy_predicated
  param: src
  value: psum tile
  when: [predicate=psum tile]
  rule: wrong-buffer
  advice: The two inputs cannot both be in PSUM, so copy one to SBUF with `nisa.tensor_copy`.
  source: 2.32:nki/api/nki/isa/__init__.py:451-452@694cb7e4
- symbol: nki.isa.select_reduce
  param: on_true
  value: psum tile
  when: [predicate=psum tile]
  rule: wrong-buffer
  advice: The two inputs cannot both be in PSUM, so copy one to SBUF with `nisa.tensor_copy`.
  source: 2.32:nki/api/nki/isa/__init__.py:2916-2918@c086d8bc
- symbols:
    - nki.isa.tensor_copy
    - nki.isa.memset
    - nki.isa.tensor_scalar
    - nki.isa.tensor_tensor
  param: dst
  value: psum tile
  when: [engine=nki.isa.engine.gpsimd]
  rule: wrong-buffer
  advice: The GpSimd Engine cannot access PSUM, so use a tile in SBUF or another engine.
  source: 2.32:nki/api/nki/isa/__init__.py:399-400@a660450b
- symbol: nki.isa.tensor_copy
  param: src
  value: psum tile
  when: [engine=nki.isa.engine.gpsimd]
  rule: wrong-buffer
  advice: The GpSimd Engine cannot access PSUM, so use a tile in SBUF or another engine.
  source: 2.32:nki/api/nki/isa/__init__.py:399-400@a660450b
- symbol: nki.isa.tensor_scalar
  param: data
  value: psum tile
  when: [engine=nki.isa.engine.gpsimd]
  rule: wrong-buffer
  advice: The GpSimd Engine cannot access PSUM, so use a tile in SBUF or another engine.
  source: 2.32:nki/api/nki/isa/__init__.py:399-400@a660450b
- symbol: nki.isa.tensor_tensor
  param: data1
  value: psum tile
  when: [engine=nki.isa.engine.gpsimd]
  rule: wrong-buffer
  advice: The GpSimd Engine cannot access PSUM, so use a tile in SBUF or another engine.
  source: 2.32:nki/api/nki/isa/__init__.py:1038-1040@363ad0c7
- symbol: nki.isa.tensor_tensor
  param: data2
  value: psum tile
  when: [engine=nki.isa.engine.gpsimd]
  rule: wrong-buffer
  advice: The GpSimd Engine cannot access PSUM, so use a tile in SBUF or another engine.
  source: 2.32:nki/api/nki/isa/__init__.py:1038-1040@363ad0c7
- symbol: nki.isa.tensor_tensor
  param: dst
  value: psum tile
  when: [op=nki.language.power]
  rule: wrong-buffer
  advice: "`nl.power` runs on the GpSimd Engine, which cannot access PSUM, so use tiles in SBUF."
  source: 2.32:nki/api/nki/isa/__init__.py:1038-1038@dfb01eba
- symbol: nki.isa.tensor_tensor
  param: data1
  value: psum tile
  when: [op=nki.language.power]
  rule: wrong-buffer
  advice: "`nl.power` runs on the GpSimd Engine, which cannot access PSUM, so use tiles in SBUF."
  source: 2.32:nki/api/nki/isa/__init__.py:1038-1038@dfb01eba
- symbol: nki.isa.tensor_tensor
  param: data2
  value: psum tile
  when: [op=nki.language.power]
  rule: wrong-buffer
  advice: "`nl.power` runs on the GpSimd Engine, which cannot access PSUM, so use tiles in SBUF."
  source: 2.32:nki/api/nki/isa/__init__.py:1038-1038@dfb01eba

# A compute engine cannot reach HBM. These are the operands whose own text leaves that unsaid.
- symbols:
    - nki.isa.tensor_scalar
    - nki.isa.memset
    - nki.isa.activation_reduce
    - nki.isa.tensor_scalar_reduce
    - nki.isa.tensor_tensor_scan
    - nki.isa.tensor_partition_reduce
    - nki.isa.bn_stats
    - nki.isa.bn_aggr
    - nki.isa.max8
    - nki.isa.dropout
    - nki.isa.range_select
  param: dst
  value: hbm tile
  since: "2.27"
  rule: wrong-buffer
  advice: A compute engine cannot reach HBM, so go through a tile in SBUF, with `nisa.dma_copy`.
  source: 2.32:nki/get-started/about/memory-hierarchy-overview.rst:66-72@5764e6fc
- symbols:
    - nki.isa.activation_reduce
    - nki.isa.tensor_scalar_reduce
    - nki.isa.tensor_partition_reduce
    - nki.isa.bn_stats
    - nki.isa.bn_aggr
    - nki.isa.dropout
  param: data
  value: hbm tile
  since: "2.27"
  rule: wrong-buffer
  advice: A compute engine cannot reach HBM, so go through a tile in SBUF, with `nisa.dma_copy`.
  source: 2.32:nki/get-started/about/memory-hierarchy-overview.rst:66-72@5764e6fc
- symbols:
    - nki.isa.max8
  param: src
  value: hbm tile
  since: "2.27"
  rule: wrong-buffer
  advice: A compute engine cannot reach HBM, so go through a tile in SBUF, with `nisa.dma_copy`.
  source: 2.32:nki/get-started/about/memory-hierarchy-overview.rst:66-72@5764e6fc
- symbols:
    - nki.isa.activation
    - nki.isa.activation_reduce
  param: bias
  value: hbm tile
  since: "2.27"
  rule: wrong-buffer
  advice: A compute engine cannot reach HBM, so go through a tile in SBUF, with `nisa.dma_copy`.
  source: 2.32:nki/get-started/about/memory-hierarchy-overview.rst:66-72@5764e6fc

# Buffers of the functions of `nki.language`
- symbols: [nki.language.load, nki.language.load_transpose2d]
  param: src
  buffers: [hbm]
  since: "2.29"
  doubt: The reference asks for a tensor in HBM, though a DMA can read SBUF too.
  source: 2.32:nki/api/nki/language/__init__.py:2572-2581@abef1510
- symbol: nki.language.store
  param: value
  buffers: [sbuf]
  since: "2.29"
  until: "2.29"
  source: 2.32:release-notes/components/nki.rst:477-477@d8155cf4
- symbol: nki.language.store
  param: value
  buffers: [sbuf]
  since: "2.30"
  doubt: The reference still asks for SBUF, though the release notes no longer list PSUM as failing.
  source: 2.32:nki/api/nki/language/__init__.py:2584-2592@966b8ac9
- symbol: nki.language.matmul
  param: x
  buffers: [sbuf]
  since: "2.29"
  source: 2.32:nki/api/nki/language/__init__.py:2217-2219@c69f48b4
- symbol: nki.language.matmul
  param: y
  buffers: [sbuf]
  since: "2.29"
  source: 2.32:nki/api/nki/language/__init__.py:2217-2219@c69f48b4
- symbol: nki.language.rsqrt
  param: x
  buffers: [sbuf]
  since: "2.31"
  source: 2.32:nki/migration/index.rst:159-164@efc55ad5

# Values that are wrong on every chip
- symbols:
    - nki.language.ndarray
    - nki.language.zeros
    - nki.language.ones
    - nki.language.full
    - nki.language.rand
    - nki.language.zeros_like
    - nki.language.empty_like
  param: buffer
  value: string
  since: "2.29"
  rule: string-buffer
  advice: "`buffer` takes an object, not a string: `nl.sbuf`, `nl.psum`, `nl.hbm`, `nl.private_hbm` or `nl.shared_hbm`."
  source: 2.32:nki/migration/index.rst:637-667@3c4603e7
- symbol: nki.isa.memset
  param: value
  value: float
  when: [dst=integer tile]
  since: "2.29"
  rule: memset-type
  advice: The value must match the dtype of `dst`, so write an integer.
  source: 2.32:nki/migration/index.rst:497-512@8e2ec80f
- symbol: nki.isa.nc_matmul
  param: dst
  value: float16 tile or integer tile or float8_e4m3 tile or float8_e4m3fn tile or float8_e5m2 tile
  when: [is_transpose=False]
  since: "2.27"
  rule: matmul-dtype
  advice: "`dst` must be float32, or on Trn3 bfloat16. Cast as you copy the result out of PSUM."
  source: 2.32:nki/api/nki/isa/__init__.py:587-589@fee42dd1
- symbol: nki.isa.tensor_reduce
  param: axis
  value: "0"
  rule: partition-reduce
  advice: Axis 0 is the partition axis, and only free axes can be reduced. Transpose first, or use `nisa.tensor_partition_reduce`.
  source: 2.32:nki/api/nki/isa/__init__.py:1169-1171@79e95786
- symbol: nki.language.sum
  param: axis
  value: "0"
  when: [axis=1]
  since: "2.29"
  until: "2.30"
  rule: partition-reduce
  advice: Axis 0 is the partition axis. Sum the free axes, then use `nisa.tensor_partition_reduce`.
  doubt: The reference forbids it, yet a public kernel that sums a whole tile has run on SDK 2.29.
  source: 2.32:nki/api/nki/language/__init__.py:1824-1826@38b8fa55
- symbol: nki.language.sum
  param: axis
  value: "0"
  rule: partition-reduce
  advice: Axis 0 is the partition axis, and only free axes can be reduced. Transpose first, or use `nisa.tensor_partition_reduce`.
  source: 2.32:nki/api/nki/language/__init__.py:1824-1826@38b8fa55
- symbol: nki.language.max
  param: axis
  value: "0"
  rule: partition-reduce
  advice: Axis 0 is the partition axis, and only free axes can be reduced. Transpose first, or use `nisa.tensor_partition_reduce`.
  source: 2.32:nki/api/nki/language/__init__.py:1842-1844@38b8fa55
- symbol: nki.language.min
  param: axis
  value: "0"
  rule: partition-reduce
  advice: Axis 0 is the partition axis, and only free axes can be reduced. Transpose first, or use `nisa.tensor_partition_reduce`.
  source: 2.32:nki/api/nki/language/__init__.py:1860-1862@38b8fa55
- symbol: nki.language.mean
  param: axis
  value: "0"
  until: "2.32"
  rule: partition-reduce
  advice: Axis 0 is the partition axis, and only free axes can be reduced. Transpose first, or use `nisa.tensor_partition_reduce`.
  source: 2.32:nki/api/nki/language/__init__.py:1878-1880@38b8fa55
- symbol: nki.language.mean
  test: axis-0-alone
  since: "2.33"
  rule: partition-reduce
  advice: Axis 0 can be averaged only on its own, so take two means.
  source: 2.33:nki/api/nki/language/__init__.py#mean
- symbol: nki.language.prod
  param: axis
  value: "0"
  rule: partition-reduce
  advice: Axis 0 is the partition axis, and only free axes can be reduced. Transpose first, or use `nisa.tensor_partition_reduce`.
  source: 2.32:nki/api/nki/language/__init__.py:1897-1899@38b8fa55
- symbol: nki.language.var
  param: axis
  value: "0"
  rule: partition-reduce
  advice: Axis 0 is the partition axis, and only free axes can be reduced. Transpose first, or use `nisa.tensor_partition_reduce`.
  source: 2.32:nki/api/nki/language/__init__.py:1915-1917@38b8fa55
- symbol: nki.language.all
  param: axis
  value: "0"
  rule: partition-reduce
  advice: Axis 0 is the partition axis, and only free axes can be reduced. Transpose first, or use `nisa.tensor_partition_reduce`.
  source: 2.32:nki/api/nki/language/__init__.py:1933-1935@38b8fa55
- symbol: nki.language.softmax
  param: axis
  value: "0"
  rule: partition-reduce
  advice: Axis 0 is the partition axis, and only free axes can be reduced. Transpose first.
  source: 2.32:nki/api/nki/language/__init__.py:1950-1950@85da35a9
- symbol: nki.isa.dma_compute
  param: reduce_op
  value: list
  since: "2.29"
  rule: argument-order
  advice: "`reduce_op` now comes before `scales`, so pass both by keyword."
  source: 2.32:nki/migration/index.rst:524-536@514149f1
- symbol: nki.isa.affine_select
  param: on_true_tile
  value: number
  since: "2.29"
  rule: argument-order
  advice: "`offset` is no longer the third argument, so pass it by keyword."
  source: 2.32:nki/migration/index.rst:553-565@a736f8f9

# Known issues that depend on an argument. These are warnings.
- symbol: nki.language.matmul
  param: transpose_x
  value: "False"
  since: "2.29"
  rule: known-issue
  advice: Only `transpose_x=True` is supported, so lay `x` out with the contraction axis first.
  source: 2.32:release-notes/components/nki.rst:335-335@0fc742a9
- symbol: nki.language.power
  param: y
  value: number
  since: "2.29"
  rule: known-issue
  advice: A scalar exponent is not supported, so pass a tile.
  source: 2.32:release-notes/components/nki.rst:327-327@0d613c0c
- symbol: nki.language.random_seed
  param: seed
  value: number
  since: "2.29"
  rule: known-issue
  advice: The seed must be a `[1, 1]` tile in SBUF.
  source: 2.32:release-notes/components/nki.rst:331-331@e22c15d7

# Sizes. The figures are those of hardware.yaml.
- symbols:
    - nki.language.ndarray
    - nki.language.zeros
    - nki.language.ones
    - nki.language.full
    - nki.language.rand
  param: shape
  figure: partition_max
  rule: partition-size
  advice: Split the first axis into tiles of at most `nl.tile_size.pmax` rows.
  source: 2.32:nki/get-started/about/tiling-overview.rst:96-96@41831fb8
- symbols: [nki.language.load, nki.language.load_transpose2d]
  param: src
  figure: partition_max
  rule: partition-size
  advice: Load at most `nl.tile_size.pmax` rows at a time.
  source: 2.32:nki/get-started/about/tiling-overview.rst:96-96@41831fb8
- symbol: nki.isa.nc_matmul
  param: stationary
  figure: matmul_stationary_free_max
  when: [perf_mode=nki.isa.matmul_perf_mode.none, is_transpose=False]
  rule: matmul-size
  advice: Split it along the free axis.
  source: 2.32:nki/api/nki/isa/__init__.py:609-610@33250dca
- symbol: nki.isa.nc_matmul
  param: moving
  figure: matmul_moving_free_max
  when: [perf_mode=nki.isa.matmul_perf_mode.none, is_transpose=False]
  rule: matmul-size
  advice: Split it along the free axis.
  source: 2.32:nki/api/nki/isa/__init__.py:612-615@4a57fb7a
- symbol: nki.isa.nc_matmul
  param: dst
  figure: matmul_moving_free_max
  when: [perf_mode=nki.isa.matmul_perf_mode.none, is_transpose=False]
  rule: matmul-size
  advice: Split it, and `moving` with it, along the free axis.
  source: 2.32:nki/api/nki/isa/__init__.py:601-615@f557edad
- symbol: nki.isa.nc_matmul
  when: [perf_mode=nki.isa.matmul_perf_mode.none, is_transpose=False]
  rule: matmul-shape
  advice: "`stationary` is `[K, M]`, `moving` is `[K, N]` and `dst` is `[M, N]`."
  source: 2.32:nki/api/nki/isa/__init__.py:601-608@a975038a
- symbol: nki.isa.nc_matmul_mx
  rule: matmul-shape
  advice: "`stationary` is `[K, M]`, `moving` is `[K, N]` and `dst` is `[M, N]`, counted in packed elements."
  source: 2.32:nki/api/nki/isa/__init__.py:767-780@30c15f53
- symbol: nki.language.tile_size.pmax
  figure: partition_max
  source: 2.32:nki/get-started/about/tiling-overview.rst:96-96@41831fb8
- symbols:
    - nki.language.tile_size.psum_fmax
    - nki.language.tile_size.psum_bank_fmax
    - nki.language.tile_size.gemm_moving_fmax
  figure: psum_bank_size
  source: 2.32:nki/get-started/about/tiling-overview.rst:97-98@27107b21
- symbol: nki.language.tile_size.gemm_stationary_fmax
  figure: matmul_stationary_free_max
  source: 2.32:nki/get-started/about/tiling-overview.rst:98-98@ee3412fe

# Rules whose test is code in `check`. The row gives their releases, advice and source.
- symbol: nki.isa
  since: "2.27"
  rule: missing-dst
  advice: Allocate the result with `nl.ndarray` and pass it as `dst`.
  source: 2.32:nki/migration/index.rst:898-912@5340192c
- symbols: &enums
    - nki.isa.engine
    - nki.isa.dge_mode
    - nki.isa.oob_mode
    - nki.isa.reduce_cmd
  since: "2.29"
  until: "2.29"
  rule: integer-enum
  doubt: The NKI Library of this release still passes integers, so it may compile.
  source: 2.32:nki/migration/index.rst:622-635@3e729458
- symbols: *enums
  since: "2.30"
  rule: integer-enum
  source: 2.32:nki/migration/index.rst:622-635@3e729458
- symbol: nki.jit
  since: "2.29"
  rule: output-buffer
  advice: A kernel output must be allocated with `buffer=nl.shared_hbm`.
  source: 2.32:nki/migration/index.rst:608-620@e47e9377
- symbol: nki.jit
  since: "2.27"
  rule: launch-grid
  allowed: ["1", "2"]
  advice: The brackets hold one number, the count of cores, which is 1 or 2. Loop over the tiles inside the kernel.
  source: 2.32:nki/get-started/about/lnc.rst:35-60@5ba7ab5e
- symbol: nki.jit
  since: "2.29"
  until: "2.32"
  rule: kernel-signature
  advice: NKI 0.3.0 does not support the `*` separator, so drop it and put the parameters with defaults last.
  source: 2.32:nki/migration/index.rst:683-699@1d24c4a6
- symbol: nki.jit
  since: "2.29"
  until: "2.32"
  rule: list-argument
  advice: NKI 0.3.0 takes no list as a kernel argument, so pass a tuple.
  source: 2.32:nki/migration/index.rst:718-739@9ac13021
- symbol: nki.isa.VirtualRegister
  since: "2.32"
  until: "2.32"
  rule: deprecated
  advice: Move the loop body into a function that returns the next condition, and call `nl.while_loop(register, body)`.
  source: 2.32:nki/migration/index.rst:58-124@d0ccae99
- symbol: nki.isa.register_alloc
  since: "2.33"
  rule: run-time-value
  advice: Its value exists only on the device. Loop with `nl.while_loop` or `nl.fori_loop`, and select with a predicate.
  source: 2.33:nki/migration/index.rst#Dynamic loop constructs removed
- symbol: nki.language.dynamic_range
  since: "2.29"
  until: "2.32"
  rule: run-time-value
  advice: It is no Python integer. Put the stride in the loop's `step`, and use the index as it is, for example as a `scalar_offset`.
  source: 2.32:nki/deep-dives/nki-dynamic-loops.rst:110-113@992f565d
- symbol: nki.language.fori_loop
  since: "2.32"
  until: "2.32"
  rule: run-time-value
  advice: It is no Python integer. Put the stride in the loop's `step`, and use the index as it is, for example as a `scalar_offset`.
  source: 2.32:nki/migration/index.rst:132-133@826d79a7
- symbol: nki.jit
  since: "2.27"
  until: "2.32"
  rule: unsupported-python
  doubt: The simulator runs this, but before SDK 2.33 the compiler is reported to refuse it.
  source: 2.32:nki/guides/nki_simulator.rst:281-288@aa70c080
- symbol: nki.language.NkiTensor
  since: "2.27"
  rule: out-of-bounds
  advice: A slice must lie within its axis, so shorten the last one with `min`.
  source: 2.32:nki/api/nki/language/__init__.py:408-410@3b27ce48
- symbol: nki.isa.nc_matmul
  since: "2.31"
  rule: psum-accumulation
  allowed: [trn3]  # where a matmul may add onto what another instruction wrote
  advice: Only a matmul can start a sum in PSUM. Overwrite with the first one, as `accumulate=(i > 0)` does, and add any other term afterwards.
  source: 2.32:nki/api/nki/isa/__init__.py:536-555@fa1141cf
- symbol: nki.isa
  since: "2.27"
  rule: operand-shape
  source: 2.32:nki/guides/nki_simulator.rst:248-250@d13a18f2
- symbol: nkilib
  since: "2.27"
  rule: library-call
  doubt: This goes by the docs, which can trail the library's code.
  source: 2.32:nki/library/about/index.rst:20-20@6dfb8cb2
