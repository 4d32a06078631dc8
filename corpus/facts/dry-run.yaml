# What the dry run needs beyond hardware.yaml: cost formulas, the valid inputs of functions, and its advice.
# A row has a `basis` where no `source` states its figure, to say where that comes from.
# Trn3 is taken to keep the 16-bit speed-ups that are documented for Trn2.

constants:
  least_cycles:  # of any instruction, however small its tiles
    value: 64
    source: 2.32:nki/api/nki.api.shared.rst:253-254@8fa1b29a
  dependent_cycles:  # before an instruction can use the result of another
    value: 100
    basis: Documented for the Vector Engine, and taken for the other engines too.
    source: 2.32:nki/guides/architecture/trainium_inferentia2_arch.rst:402-404@94e3eeb9
  dma_latency_ns:  # what a lone transfer takes besides moving its bytes, `dma_least_ns` included
    value: 1300
    source: 2.32:nki/deep-dives/nki-dma-bandwidth-guide.rst:39-41@1bb0d24a
  dma_least_ns:  # of any transfer, however small
    value: 600
    basis: Fitted. It is documented for hardware descriptor generation, and published times fit it for every mode.
    source: 2.32:nki/deep-dives/nki-dge.rst:124-124@a3d1f237
  gaps_filled:  # how many of an engine's latest idle gaps a later instruction may move into
    value: 16
    basis: Fitted. It stands for the compiler's reordering, which no page describes.
  bn_stats_fmax:
    value: 512
    source: 2.32:nki/api/nki/isa/__init__.py:1960-1961@d0ee3c45
  sbuf_reserved_bytes:  # of each partition, which `nl.tile_size.sbuf_fmax_bytes` leaves out
    value: 16648
    basis: No page gives it. The NKI Library sets this much aside.
    source: https://github.com/aws-neuron/nki-library/blob/d2ad3a579498d1888aa8740af97fd325dd5f2740/src/nkilib_src/nkilib/core/mlp/mlp_cte/mlp_cte_constants.py#L46-L47

# An instruction takes `fixed + max(least_cycles, per_element * N)` cycles, for N elements in a partition. The first
# row that holds counts. A matmul's N is its moving free size, and a transfer's `per_element` multiplies its time.
instructions:
  - names: [nc_matmul]
    engine: tensor
    per_element: 2
    when: [float32 inputs, ones and zeros]
    source: 2.32:nki/api/nki/isa/__init__.py:665-670@dc86290a
  - names: [nc_matmul]
    engine: tensor
    when: [transposing]
    basis: Documented for nc_transpose, and taken for a matmul that transposes.
    source: 2.26:nki/api/nki/isa/__init__.py:1054-1055@0fcef387
  - names: [nc_matmul]
    engine: tensor
    per_element: 4
    when: [float32 inputs]
    source: 2.26:nki/api/nki/isa/__init__.py:906-911@93a3cdd6
  - names: [nc_matmul]
    engine: tensor
    source: 2.26:nki/api/nki/isa/__init__.py:906-909@37f72ac1
  - names: [nc_matmul_mx]
    engine: tensor
    source: 2.32:nki/guides/architecture/trainium3_arch.rst:79-79@0a4264c7
  - names: [nc_transpose]
    engine: vector
    when: [engine=vector]
    source: 2.26:nki/api/nki/isa/__init__.py:1052-1053@03379a78
  - names: [nc_transpose]
    engine: tensor
    when: [SBUF to PSUM]
    source: 2.26:nki/api/nki/isa/__init__.py:1054-1055@0fcef387
  - names: [nc_transpose]
    engine: vector
    source: 2.26:nki/api/nki/isa/__init__.py:1052-1053@03379a78
  - names: [activation, activate2]
    engine: gpsimd
    per_element: 4
    when: [engine=gpsimd]
    basis: Documented for rsqrt, and taken for the other functions.
    source: 2.32:nki/api/nki.api.shared.rst:260-262@aa1e376e
  - names: [activation, activate2]
    engine: scalar
    source: 2.26:nki/api/nki/isa/__init__.py:166-172@08d69683
  - names: [activation_reduce]
    engine: scalar
    fixed: 64
    source: 2.26:nki/api/nki/isa/__init__.py:235-241@565ec606
  - names: [tensor_copy, tensor_scalar]
    engine: scalar
    when: [engine=scalar]
    source: 2.26:nki/api/nki/isa/__init__.py:1676-1682@3518d481
  - names: [tensor_scalar]
    engine: gpsimd
    per_element: 4
    when: [op0=rsqrt]
    source: 2.32:nki/api/nki.api.shared.rst:260-262@aa1e376e
  - names: [tensor_copy, tensor_scalar, memset, rng, rand_get_state, rand_set_state]
    engine: gpsimd
    fixed: 150
    when: [engine=gpsimd]
    basis: Not documented. Taken to cost as iota does.
  - names: [tensor_copy, tensor_scalar]
    engine: vector
    per_element: 0.25
    when: [16-bit, in SBUF, contiguous]
    chips: [trn2, trn3]
    source: 2.32:nki/guides/architecture/trainium2_arch.rst:224-229@45b7598b
  - names: [tensor_copy, tensor_scalar]
    engine: vector
    per_element: 0.5
    when: [16-bit, in SBUF]
    chips: [trn2, trn3]
    source: 2.32:nki/guides/architecture/trainium2_arch.rst:231-234@b12c976b
  - names: [tensor_copy, tensor_scalar]
    engine: vector
    per_element: 0.5
    when: [16-bit, one in PSUM, contiguous]
    chips: [trn2, trn3]
    source: 2.32:nki/guides/architecture/trainium2_arch.rst:231-235@b836ba4b
  - names: [tensor_copy, tensor_scalar]
    engine: vector
    source: 2.26:nki/api/nki/isa/__init__.py:1396-1400@75691dc5
  - names: [tensor_scalar_reduce]
    engine: vector
    fixed: 64
    source: 2.26:nki/api/nki/isa/__init__.py:1736-1742@7dc72101
  - names: [tensor_tensor]
    engine: vector
    per_element: 2
    when: [engine=vector, 32-bit integers, in SBUF]
    source: 2.26:nki/api/nki/isa/__init__.py:1812-1813@095b6c59
  - names: [tensor_tensor]
    engine: gpsimd
    per_element: 2
    fixed: 150
    when: [32-bit integers, in SBUF]
    basis: Not documented. Taken to cost as on the Vector Engine, after the start of a GpSimd instruction.
  - names: [tensor_tensor]
    engine: gpsimd
    per_element: 2
    fixed: 150
    when: [engine=gpsimd]
    basis: Not documented. Taken to cost as on the Vector Engine, after the start of a GpSimd instruction.
  - names: [tensor_tensor]
    engine: gpsimd
    per_element: 2
    fixed: 150
    when: [op=power]
    basis: Not documented. Taken to cost as on the Vector Engine, after the start of a GpSimd instruction.
  - names: [tensor_tensor]
    engine: vector
    per_element: 0.5
    when: [bfloat16, in SBUF, contiguous, op=add or subtract or multiply]
    chips: [trn2, trn3]
    basis: Assumed. No page gives this figure. It is the 2x over Trn1, applied to the N cycles that Trn1 takes here.
    source: 2.32:nki/guides/architecture/trainium2_arch.rst:231-237@7367d8e2
  - names: [tensor_tensor]
    engine: vector
    when: [16-bit, in SBUF]
    chips: [trn2, trn3]
    source: 2.32:nki/guides/architecture/trainium2_arch.rst:231-237@7367d8e2
  - names: [tensor_tensor]
    engine: vector
    when: [bfloat16, in SBUF, contiguous, op=add or subtract or multiply]
    source: 2.26:nki/api/nki/isa/__init__.py:1805-1811@65e1063c
  - names: [tensor_tensor]
    engine: vector
    when: [input in PSUM]
    source: 2.26:nki/api/nki/isa/__init__.py:1803-1804@e97e2f1c
  - names: [tensor_copy_predicated, select_reduce]
    engine: vector
    when: [input in PSUM]
    basis: Documented for tensor_copy_predicated, and taken for select_reduce.
    source: 2.26:nki/api/nki/isa/__init__.py:1519-1522@55a3c602
  - names: [scalar_tensor_tensor]
    engine: vector
    when: [bfloat16, op0=subtract, op1=multiply]
    source: 2.26:nki/api/nki/isa/__init__.py:1221-1224@c12b497f
  - names: [tensor_tensor, scalar_tensor_tensor, tensor_tensor_scan, tensor_copy_predicated, select_reduce]
    engine: vector
    per_element: 2
    source: 2.32:nki/guides/architecture/trainium_inferentia2_arch.rst:389-400@4d00bb57
  - names: [tensor_reduce]
    engine: vector
    per_element: 0.5
    when: [bfloat16, op=add or maximum]
    source: 2.26:nki/api/nki/isa/__init__.py:1603-1606@27be781c
  - names: [memset]
    engine: vector
    per_element: 0.5
    when: [16-bit, zero]
    source: 2.26:nki/api/nki/isa/__init__.py:714-714@3cbf2457
  - names: [reciprocal]
    engine: vector
    per_element: 8
    source: 2.32:nki/api/nki.api.shared.rst:243-248@515d2ad9
  - names: [bn_aggr]
    engine: vector
    per_element: 4.33
    source: 2.26:nki/api/nki/isa/__init__.py:335-338@352061cd
  - names: [exponential]
    engine: vector
    per_element: 0.25
    source: 2.32:nki/guides/architecture/trainium3_arch.rst:179-179@5267806f
  - names: [quantize_mx]
    engine: vector
    per_element: 0.25
    source: 2.32:nki/guides/architecture/trainium3_arch.rst:172-172@d1e25518
  - names: [tensor_reduce, memset, bn_stats, dropout, max8, nc_find_index8, nc_match_replace8, nc_stream_shuffle,
      range_select, tensor_scalar_cumulative, rng, rand2, set_rng_seed]
    engine: vector
    source: 2.32:nki/guides/architecture/trainium_inferentia2_arch.rst:389-400@4d00bb57
  - names: [iota, affine_select]
    engine: gpsimd
    fixed: 150
    source: 2.26:nki/api/nki/isa/__init__.py:289-292@6c727ca0
  - names: [topk]
    engine: gpsimd
    per_element: 4
    basis: The page adds a cycle for each value selected, which is left out.
    source: 2.32:nki/api/nki/isa/__init__.py:3339-3344@8d3dba81
  - names: [local_gather, nc_n_gather, nonzero_with_count, sequence_bounds, tensor_partition_reduce, rand_get_state,
      rand_set_state, register_load, register_store]
    engine: gpsimd
    fixed: 150
    basis: Not documented in full. Taken to cost as iota does.
  - names: [dma_transpose]
    engine: dma
    per_element: 2
    when: [in SBUF only]
    source: 2.32:nki/guides/architecture/trainium2_arch.rst:340-340@94d9b02b
  - names: [dma_transpose]
    engine: dma
    per_element: 1.11
    source: 2.32:nki/guides/architecture/trainium2_arch.rst:321-321@55892fab
  - names: [dma_copy, dma_compute, sendrecv]
    engine: dma
    source: 2.32:nki/deep-dives/nki-dma-bandwidth-guide.rst:55-64@331acc26

# The inputs for which the Scalar Engine's functions are valid.
ranges:
  log:
    low: 5.42101e-20
    high: 1.84467e+19
    source: 2.32:nki/api/nki.api.shared.rst:190-190@b754bdf8
  sin:
    low: -3.14159
    high: 3.14159
    source: 2.32:nki/api/nki.api.shared.rst:192-192@0850c731
  arctan:
    low: -1.57080
    high: 1.57080
    source: 2.32:nki/api/nki.api.shared.rst:194-194@383a6c0d
  sqrt:
    low: 1.20371e-35
    high: 3.32307e+35
    source: 2.32:nki/api/nki.api.shared.rst:196-196@757d215f
  rsqrt:
    low: 6.46235e-27
    high: 1.58456e+29
    source: 2.32:nki/api/nki.api.shared.rst:198-198@8c954f10
  reciprocal:
    low: 2.27374e-13
    high: 4.39805e+12
    either_sign: true
    source: 2.32:nki/api/nki.api.shared.rst:200-200@9bd8541e

# What has no model, and why. A module stands for every name in it.
unsupported:
  - names: [nki.collectives]
    reason: collectives need other devices, and the model has one logical core

# What to read, by what limits the kernel.
advice:
  waiting:
    text: No engine is busy for most of the time, so they wait for each other. More tiles in flight let them overlap.
    guide: guides/performance-compute
    section: "Opt #3: pipeline work across engines"
  small transfers:
    text: Most transfers are so small that their fixed cost sets the time. Move more bytes a partition in each.
    guide: guides/performance-dma
    section: "Opt #9: make DMA transfers large"
  traffic:
    text: Moving data sets the time. Only fewer bytes can shorten it, by reusing tiles or by a narrower type.
    guide: guides/performance
    section: "Opt #1: keep inputs in SBUF instead of reloading"
  tensor:
    text: The Tensor Engine sets the time. It runs fastest on full tiles of 16-bit or 8-bit floats.
    guide: guides/performance-compute
    section: "Opt #5b: use all 128 partitions"
  elementwise:
    text: Work on single elements sets the time. One instruction can often do the work of two or three.
    guide: guides/performance-compute
    section: "Opt #6: combine instructions"
