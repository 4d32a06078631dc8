# The chips, buffers and sizes that a symbol or an argument needs. `check` raises errors from these rows,
# so each is a rule that its source states without condition. docs/corpus.md gives the format.

# Instructions
- symbol: nki.isa.activate2
  chips: [trn3]
  source: 2.32:nki/api/nki/isa/__init__.py:1548-1548@13c89edf
- symbol: nki.isa.exponential
  chips: [trn3]
  source: 2.32:nki/api/nki/isa/__init__.py:2287-2287@13c89edf
- symbol: nki.isa.nc_matmul_mx
  chips: [trn3]
  source: 2.32:nki/api/nki/isa/__init__.py:719-719@aecd7a28
- symbol: nki.isa.quantize_mx
  chips: [trn3]
  source: 2.32:nki/api/nki/isa/__init__.py:2746-2746@aecd7a28
- symbol: nki.isa.rand2
  chips: [trn3]
  source: 2.32:nki/api/nki/isa/__init__.py:2247-2247@aecd7a28
- symbol: nki.isa.core_barrier
  chips: [trn2, trn3]
  source: 2.32:nki/api/nki/isa/__init__.py:2605-2605@6f7c2760
- symbol: nki.isa.nonzero_with_count
  chips: [trn2, trn3]
  source: 2.32:nki/api/nki/isa/__init__.py:3226-3226@2ccf55e6
- symbol: nki.isa.rand_get_state
  chips: [trn2, trn3]
  source: 2.32:nki/api/nki/isa/__init__.py:2233-2233@2ee5292d
- symbol: nki.isa.rand_set_state
  chips: [trn2, trn3]
  source: 2.32:nki/api/nki/isa/__init__.py:2201-2201@2ee5292d
- symbol: nki.isa.range_select
  chips: [trn2, trn3]
  source: 2.32:nki/api/nki/isa/__init__.py:2824-2824@2ccf55e6
- symbol: nki.isa.sendrecv
  chips: [trn2, trn3]
  source: 2.32:nki/api/nki/isa/__init__.py:2976-2976@6f7c2760

# Arguments
- symbol: nki.isa.dma_copy
  param: priority
  chips: [trn3]
  source: 2.32:nki/api/nki/isa/__init__.py:371-371@9e1dbc88
- symbol: nki.isa.dma_copy
  param: dge_mode
  value: nki.isa.dge_mode.hwdge
  chips: [trn2, trn3]
  source: 2.32:nki/api/nki/isa/__init__.py:372-372@8df1c873
- symbol: nki.isa.dma_transpose
  param: priority
  chips: [trn3]
  source: 2.32:nki/api/nki/isa/__init__.py:1010-1010@9e1dbc88
- symbol: nki.isa.dma_transpose
  param: dge_mode
  value: nki.isa.dge_mode.hwdge
  chips: [trn2, trn3]
  source: 2.32:nki/api/nki/isa/__init__.py:1011-1011@8df1c873
- symbol: nki.isa.nc_matmul
  param: perf_mode
  value: nki.isa.matmul_perf_mode.double_row
  chips: [trn2, trn3]
  source: 2.32:nki/api/nki/isa/__init__.py:506-508@da8f852d
- symbol: nki.isa.rand_get_state
  param: engine
  value: nki.isa.engine.vector
  chips: [trn3]
  source: 2.32:nki/api/nki/isa/__init__.py:2234-2234@3bf93242
- symbol: nki.isa.rand_set_state
  param: engine
  value: nki.isa.engine.vector
  chips: [trn3]
  source: 2.32:nki/api/nki/isa/__init__.py:2202-2202@3bf93242
- symbol: nki.isa.rng
  param: engine
  value: nki.isa.engine.gpsimd
  chips: [trn2, trn3]
  source: 2.32:nki/api/nki/isa/__init__.py:2115-2115@ba9a3fbf
- symbol: nki.isa.tensor_copy
  param: engine
  value: nki.isa.engine.scalar
  chips: [trn2, trn3]
  since: "2.28"
  doubt: The reference both rules this out and describes it on Trn1.
  source: 2.32:nki/api/nki/isa/__init__.py:403-403@2bbde682
- symbols: [nki.language.abs_max, nki.language.abs_min]
  chips: [trn3]
  source: 2.32:release-notes/components/nki.rst:224-224@4054ec61
- symbol: nki.language.NkiTensor.indirect
  chips: [trn3]
  source: 2.32:nki/api/nki/language/__init__.py:546-549@94983f26
- symbol: nki.isa.tensor_scalar
  param: op0
  value: nki.language.abs_max
  chips: [trn3]
  since: "2.30"
  source: 2.32:release-notes/components/nki.rst:224-224@4054ec61
- symbol: nki.isa.tensor_scalar
  param: op0
  value: nki.language.abs_min
  chips: [trn3]
  since: "2.30"
  source: 2.32:release-notes/components/nki.rst:224-224@4054ec61
- symbol: nki.isa.tensor_scalar
  param: op0
  value: nki.language.relu
  chips: [trn3]
  since: "2.30"
  source: 2.32:release-notes/components/nki.rst:228-228@36b5820a
- symbol: nki.isa.tensor_scalar
  param: op0
  value: nki.language.square
  chips: [trn3]
  since: "2.30"
  source: 2.32:release-notes/components/nki.rst:228-228@36b5820a
- symbol: nki.isa.tensor_scalar_reduce
  param: op0
  value: nki.language.abs_max
  chips: [trn3]
  since: "2.30"
  source: 2.32:release-notes/components/nki.rst:224-224@4054ec61
- symbol: nki.isa.tensor_scalar_reduce
  param: op0
  value: nki.language.abs_min
  chips: [trn3]
  since: "2.30"
  source: 2.32:release-notes/components/nki.rst:224-224@4054ec61
- symbol: nki.isa.tensor_scalar_reduce
  param: op0
  value: nki.language.relu
  chips: [trn3]
  since: "2.30"
  source: 2.32:release-notes/components/nki.rst:228-228@36b5820a
- symbol: nki.isa.tensor_scalar_reduce
  param: op0
  value: nki.language.square
  chips: [trn3]
  since: "2.30"
  source: 2.32:release-notes/components/nki.rst:228-228@36b5820a

# Buffers. Rows start at 2.27, where instructions took their present form, or later where the rule changed.
- symbol: nki.isa.activate2
  param: dst
  buffers: [sbuf, psum]
  since: "2.30"
  source: 2.32:nki/api/nki/isa/__init__.py:1607-1607@30591455
- symbol: nki.isa.activate2
  param: data
  buffers: [sbuf, psum]
  since: "2.30"
  source: 2.32:nki/api/nki/isa/__init__.py:1609-1609@4c50122d
- symbol: nki.isa.activate2
  param: reduce_res
  buffers: [sbuf, psum]
  since: "2.30"
  source: 2.32:nki/api/nki/isa/__init__.py:1626-1627@789c1287
- symbol: nki.isa.activation
  param: dst
  buffers: [sbuf, psum]
  since: "2.27"
  source: 2.32:nki/api/nki/isa/__init__.py:1387-1388@c9fe9ce8
- symbol: nki.isa.activation
  param: data
  buffers: [sbuf, psum]
  since: "2.27"
  source: 2.32:nki/api/nki/isa/__init__.py:1387-1388@c9fe9ce8
- symbol: nki.isa.activation
  param: scale
  buffers: [sbuf, psum]
  since: "2.27"
  source: 2.32:nki/api/nki/isa/__init__.py:1404-1405@82391b9c
- symbol: nki.isa.activation
  param: reduce_res
  buffers: [sbuf, psum]
  since: "2.27"
  source: 2.32:nki/api/nki/isa/__init__.py:1360-1361@9fc727c6
- symbol: nki.isa.activation_reduce
  param: reduce_res
  buffers: [sbuf, psum]
  since: "2.27"
  source: 2.32:nki/api/nki/isa/__init__.py:1474-1475@cbab61f2
- symbol: nki.isa.affine_select
  param: dst
  buffers: [sbuf]
  since: "2.27"
  source: 2.32:nki/api/nki/isa/__init__.py:1805-1805@09496eaa
- symbol: nki.isa.affine_select
  param: on_true_tile
  buffers: [sbuf]
  since: "2.27"
  source: 2.32:nki/api/nki/isa/__init__.py:1805-1805@09496eaa
- symbol: nki.isa.core_barrier
  param: data
  buffers: [hbm]
  doubt: The NKI Library passes it SBUF tiles too, so this may compile.
  since: "2.27"
  source: 2.32:nki/api/nki/isa/__init__.py:2623-2624@918e6a15
- symbol: nki.isa.dma_compute
  param: dst
  buffers: [sbuf, hbm]
  since: "2.27"
  source: 2.32:nki/api/nki/isa/__init__.py:2698-2698@3515b48a
- symbol: nki.isa.dma_compute
  param: srcs
  buffers: [sbuf, hbm]
  since: "2.27"
  source: 2.32:nki/api/nki/isa/__init__.py:2698-2698@3515b48a
- symbol: nki.isa.dma_copy
  param: dst
  buffers: [sbuf, hbm]
  since: "2.27"
  source: 2.32:nki/api/nki/isa/__init__.py:272-272@719b73c0
- symbol: nki.isa.dma_copy
  param: src
  buffers: [sbuf, hbm]
  since: "2.29"
  source: 2.32:nki/migration/index.rst:422-423@b89a80f1
- symbol: nki.isa.dma_transpose
  param: dst
  buffers: [sbuf]
  since: "2.29"
  doubt: An example in the migration guide does this all the same.
  source: 2.32:nki/api/nki/isa/__init__.py:1006-1006@3d301310
- symbol: nki.isa.dma_transpose
  param: src
  buffers: [sbuf, hbm]
  since: "2.27"
  source: 2.32:nki/api/nki/isa/__init__.py:1007-1007@06038b80
- symbol: nki.isa.exponential
  param: dst
  buffers: [sbuf, psum]
  since: "2.28"
  source: 2.32:nki/api/nki/isa/__init__.py:2335-2335@ac4a64c2
- symbol: nki.isa.exponential
  param: src
  buffers: [sbuf, psum]
  since: "2.28"
  source: 2.32:nki/api/nki/isa/__init__.py:2336-2336@8b238334
- symbol: nki.isa.exponential
  param: reduce_res
  buffers: [sbuf, psum]
  since: "2.28"
  source: 2.32:nki/api/nki/isa/__init__.py:2338-2338@c3ac08d7
- symbol: nki.isa.iota
  param: dst
  buffers: [sbuf]
  since: "2.27"
  source: 2.32:nki/api/nki/isa/__init__.py:1739-1739@40834573
- symbol: nki.isa.local_gather
  param: src_buffer
  buffers: [sbuf]
  since: "2.27"
  source: 2.32:nki/api/nki/isa/__init__.py:1839-1844@8d281d02
- symbol: nki.isa.local_gather
  param: index
  buffers: [sbuf]
  since: "2.27"
  source: 2.32:nki/api/nki/isa/__init__.py:1839-1844@8d281d02
- symbol: nki.isa.nc_matmul
  param: dst
  buffers: [psum]
  since: "2.27"
  source: 2.32:nki/api/nki/isa/__init__.py:571-573@a9cbd31d
- symbol: nki.isa.nc_matmul
  param: stationary
  buffers: [sbuf]
  since: "2.27"
  source: 2.32:nki/api/nki/isa/__init__.py:571-573@a9cbd31d
- symbol: nki.isa.nc_matmul
  param: moving
  buffers: [sbuf]
  since: "2.27"
  source: 2.32:nki/api/nki/isa/__init__.py:571-573@a9cbd31d
- symbol: nki.isa.nc_matmul_mx
  param: dst
  buffers: [psum]
  since: "2.27"
  source: 2.32:nki/api/nki/isa/__init__.py:754-756@509e17a6
- symbol: nki.isa.nc_matmul_mx
  param: stationary
  buffers: [sbuf]
  since: "2.27"
  source: 2.32:nki/api/nki/isa/__init__.py:754-756@509e17a6
- symbol: nki.isa.nc_matmul_mx
  param: moving
  buffers: [sbuf]
  since: "2.27"
  source: 2.32:nki/api/nki/isa/__init__.py:754-756@509e17a6
- symbol: nki.isa.nc_matmul_mx
  param: stationary_scale
  buffers: [sbuf]
  since: "2.27"
  source: 2.32:nki/api/nki/isa/__init__.py:754-756@509e17a6
- symbol: nki.isa.nc_matmul_mx
  param: moving_scale
  buffers: [sbuf]
  since: "2.27"
  source: 2.32:nki/api/nki/isa/__init__.py:754-756@509e17a6
- symbol: nki.isa.nc_n_gather
  param: dst
  buffers: [sbuf]
  since: "2.27"
  source: 2.32:nki/api/nki/isa/__init__.py:1913-1913@376e17bc
- symbol: nki.isa.nc_n_gather
  param: data
  buffers: [sbuf]
  since: "2.27"
  source: 2.32:nki/api/nki/isa/__init__.py:1913-1913@376e17bc
- symbol: nki.isa.nc_n_gather
  param: indices
  buffers: [sbuf]
  since: "2.27"
  source: 2.32:nki/api/nki/isa/__init__.py:1913-1913@376e17bc
- symbol: nki.isa.nc_stream_shuffle
  param: dst
  buffers: [sbuf, psum]
  since: "2.27"
  source: 2.32:nki/api/nki/isa/__init__.py:2056-2056@06314c78
- symbol: nki.isa.nc_stream_shuffle
  param: src
  buffers: [sbuf, psum]
  since: "2.27"
  source: 2.32:nki/api/nki/isa/__init__.py:2056-2056@06314c78
- symbol: nki.isa.nc_transpose
  param: dst
  buffers: [sbuf, psum]
  since: "2.27"
  source: 2.32:nki/api/nki/isa/__init__.py:845-846@3e63ec23
- symbol: nki.isa.nc_transpose
  param: data
  buffers: [sbuf, psum]
  since: "2.27"
  source: 2.32:nki/api/nki/isa/__init__.py:845-846@3e63ec23
- symbol: nki.isa.nonzero_with_count
  param: dst
  buffers: [sbuf]
  since: "2.28"
  source: 2.32:nki/api/nki/isa/__init__.py:3272-3272@ebc27a6d
- symbol: nki.isa.nonzero_with_count
  param: src
  buffers: [sbuf]
  since: "2.28"
  source: 2.32:nki/api/nki/isa/__init__.py:3271-3271@9d698c09
- symbol: nki.isa.quantize_mx
  param: dst
  buffers: [sbuf]
  since: "2.27"
  source: 2.32:nki/api/nki/isa/__init__.py:2763-2763@a08110b3
- symbol: nki.isa.quantize_mx
  param: src
  buffers: [sbuf]
  since: "2.27"
  source: 2.32:nki/api/nki/isa/__init__.py:2763-2763@a08110b3
- symbol: nki.isa.quantize_mx
  param: dst_scale
  buffers: [sbuf]
  since: "2.27"
  source: 2.32:nki/api/nki/isa/__init__.py:2763-2763@a08110b3
- symbol: nki.isa.rand2
  param: dst
  buffers: [sbuf, psum]
  since: "2.27"
  source: 2.32:nki/api/nki/isa/__init__.py:2260-2260@00580e10
- symbol: nki.isa.rand_get_state
  param: dst
  buffers: [sbuf, psum]
  since: "2.27"
  source: 2.32:nki/api/nki/isa/__init__.py:2221-2221@4fde8da2
- symbol: nki.isa.rand_set_state
  param: src_seeds
  buffers: [sbuf]
  since: "2.29"
  source: 2.32:nki/api/nki/isa/__init__.py:2189-2189@a4e9de6f
- symbol: nki.isa.reciprocal
  param: dst
  buffers: [sbuf, psum]
  since: "2.27"
  source: 2.32:nki/api/nki/isa/__init__.py:2393-2393@c3a96d47
- symbol: nki.isa.reciprocal
  param: data
  buffers: [sbuf, psum]
  since: "2.27"
  source: 2.32:nki/api/nki/isa/__init__.py:2393-2393@c3a96d47
- symbol: nki.isa.register_load
  param: src
  buffers: [sbuf, hbm]
  since: "2.27"
  source: 2.32:nki/api/nki/isa/__init__.py:3122-3124@fcb0f862
- symbol: nki.isa.register_store
  param: dst
  buffers: [sbuf, hbm]
  since: "2.27"
  source: 2.32:nki/api/nki/isa/__init__.py:3147-3148@2c65a700
- symbol: nki.isa.rng
  param: dst
  buffers: [sbuf, psum]
  since: "2.27"
  source: 2.32:nki/api/nki/isa/__init__.py:2101-2101@00580e10
- symbol: nki.isa.scalar_tensor_tensor
  param: dst
  buffers: [sbuf, psum]
  since: "2.27"
  source: 2.32:nki/api/nki/isa/__init__.py:2478-2481@15aba726
- symbol: nki.isa.scalar_tensor_tensor
  param: data
  buffers: [sbuf, psum]
  since: "2.27"
  source: 2.32:nki/api/nki/isa/__init__.py:2478-2481@15aba726
- symbol: nki.isa.scalar_tensor_tensor
  param: operand0
  buffers: [sbuf, psum]
  since: "2.27"
  source: 2.32:nki/api/nki/isa/__init__.py:2478-2481@15aba726
- symbol: nki.isa.scalar_tensor_tensor
  param: operand1
  buffers: [sbuf, psum]
  since: "2.27"
  source: 2.32:nki/api/nki/isa/__init__.py:2478-2481@15aba726
- symbol: nki.isa.select_reduce
  param: dst
  buffers: [sbuf, psum]
  since: "2.27"
  source: 2.32:nki/api/nki/isa/__init__.py:2916-2918@c086d8bc
- symbol: nki.isa.select_reduce
  param: predicate
  buffers: [sbuf, psum]
  since: "2.27"
  source: 2.32:nki/api/nki/isa/__init__.py:2916-2918@c086d8bc
- symbol: nki.isa.select_reduce
  param: on_true
  buffers: [sbuf, psum]
  since: "2.27"
  source: 2.32:nki/api/nki/isa/__init__.py:2916-2918@c086d8bc
- symbol: nki.isa.sendrecv
  param: src
  buffers: [sbuf]
  since: "2.27"
  source: 2.32:nki/api/nki/isa/__init__.py:3011-3011@5e4ffc6e
- symbol: nki.isa.sendrecv
  param: dst
  buffers: [sbuf]
  since: "2.27"
  source: 2.32:nki/api/nki/isa/__init__.py:3011-3011@5e4ffc6e
- symbol: nki.isa.set_rng_seed
  param: src_seeds
  buffers: [sbuf, psum]
  since: "2.27"
  source: 2.32:nki/api/nki/isa/__init__.py:2164-2164@375e4f5c
- symbol: nki.isa.tensor_copy
  param: dst
  buffers: [sbuf, psum]
  since: "2.27"
  source: 2.32:nki/api/nki/isa/__init__.py:385-401@0c430d7d
- symbol: nki.isa.tensor_copy
  param: src
  buffers: [sbuf, psum]
  since: "2.27"
  source: 2.32:nki/api/nki/isa/__init__.py:426-426@cbb30abc
- symbol: nki.isa.tensor_copy_predicated
  param: dst
  buffers: [sbuf, psum]
  since: "2.27"
  source: 2.32:nki/api/nki/isa/__init__.py:447-452@47bd9227
- symbol: nki.isa.tensor_copy_predicated
  param: src
  buffers: [sbuf, psum]
  since: "2.27"
  source: 2.32:nki/api/nki/isa/__init__.py:447-452@47bd9227
- symbol: nki.isa.tensor_copy_predicated
  param: predicate
  buffers: [sbuf, psum]
  since: "2.27"
  source: 2.32:nki/api/nki/isa/__init__.py:447-452@47bd9227
- symbol: nki.isa.tensor_reduce
  param: dst
  buffers: [sbuf, psum]
  since: "2.27"
  source: 2.32:nki/api/nki/isa/__init__.py:1185-1185@3b8e8474
- symbol: nki.isa.tensor_reduce
  param: data
  buffers: [sbuf, psum]
  since: "2.27"
  source: 2.32:nki/api/nki/isa/__init__.py:1185-1185@3b8e8474
- symbol: nki.isa.tensor_scalar
  param: data
  buffers: [sbuf, psum]
  since: "2.27"
  source: 2.32:nki/api/nki/isa/__init__.py:1085-1087@2b8cca12
- symbol: nki.isa.tensor_scalar
  param: operand0
  buffers: [sbuf, psum]
  since: "2.27"
  source: 2.32:nki/api/nki/isa/__init__.py:1085-1087@2b8cca12
- symbol: nki.isa.tensor_scalar
  param: operand1
  buffers: [sbuf, psum]
  since: "2.27"
  source: 2.32:nki/api/nki/isa/__init__.py:1085-1087@2b8cca12
- symbol: nki.isa.tensor_scalar_reduce
  param: reduce_res
  buffers: [sbuf, psum]
  since: "2.27"
  source: 2.32:nki/api/nki/isa/__init__.py:2526-2527@cbab61f2
- symbol: nki.isa.tensor_tensor
  param: dst
  buffers: [sbuf, psum]
  since: "2.27"
  source: 2.32:nki/api/nki/isa/__init__.py:1042-1048@3206aaf5
- symbol: nki.isa.tensor_tensor
  param: data1
  buffers: [sbuf, psum]
  since: "2.27"
  source: 2.32:nki/api/nki/isa/__init__.py:1042-1048@3206aaf5
- symbol: nki.isa.tensor_tensor
  param: data2
  buffers: [sbuf, psum]
  since: "2.27"
  source: 2.32:nki/api/nki/isa/__init__.py:1042-1048@3206aaf5
- symbol: nki.isa.tensor_tensor_scan
  param: data0
  buffers: [sbuf, psum]
  since: "2.27"
  source: 2.32:nki/api/nki/isa/__init__.py:2020-2024@3e4a8cdf
- symbol: nki.isa.tensor_tensor_scan
  param: data1
  buffers: [sbuf, psum]
  since: "2.27"
  source: 2.32:nki/api/nki/isa/__init__.py:2020-2024@3e4a8cdf
- symbol: nki.isa.tensor_tensor_scan
  param: initial
  buffers: [sbuf, psum]
  since: "2.27"
  source: 2.32:nki/api/nki/isa/__init__.py:2042-2043@bcba603b
- symbol: nki.isa.topk
  param: val_dst
  buffers: [sbuf]
  since: "2.32"
  source: 2.32:nki/api/nki/isa/__init__.py:3348-3350@5d010ccd
- symbol: nki.isa.topk
  param: idx_dst
  buffers: [sbuf]
  since: "2.32"
  source: 2.32:nki/api/nki/isa/__init__.py:3348-3350@5d010ccd
- symbol: nki.isa.topk
  param: src
  buffers: [sbuf]
  since: "2.32"
  source: 2.32:nki/api/nki/isa/__init__.py:3348-3350@5d010ccd

# Arguments that need a chip because of what they hold
- symbol: nki.isa.activation
  param: bias
  value: number
  chips: [trn2, trn3]
  since: "2.27"
  advice: On Trn1, fill a `[P, 1]` tile with `nisa.memset` and pass that.
  source: 2.32:nki/api/nki/isa/__init__.py:1406-1407@399b78f7
- symbol: nki.isa.nc_matmul
  param: stationary
  value: float8_e4m3fn tile
  chips: [trn3]
  advice: Earlier chips take `nl.float8_e4m3`.
  source: 2.32:nki/api/nki/isa/__init__.py:577-579@f2e84de4
- symbol: nki.isa.nc_matmul
  param: moving
  value: float8_e4m3fn tile
  chips: [trn3]
  advice: Earlier chips take `nl.float8_e4m3`.
  source: 2.32:nki/api/nki/isa/__init__.py:577-579@f2e84de4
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
- symbol: nki.isa.rng
  param: dst
  value: psum tile
  when: [engine=nki.isa.engine.gpsimd]
  rule: wrong-buffer
  advice: The GpSimd Engine cannot access PSUM, so use a tile in SBUF or another engine.
  source: 2.32:nki/api/nki/isa/__init__.py:2116-2116@534f8910
- symbol: nki.isa.rand_get_state
  param: dst
  value: psum tile
  when: [engine=nki.isa.engine.gpsimd]
  rule: wrong-buffer
  advice: The GpSimd Engine cannot access PSUM, so use a tile in SBUF or another engine.
  source: 2.32:nki/api/nki/isa/__init__.py:2235-2235@534f8910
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
- symbol: nki.isa.nc_transpose
  param: dst
  value: sbuf tile
  when: [engine=nki.isa.engine.tensor]
  since: "2.30"
  rule: wrong-buffer
  advice: On the Tensor Engine, `data` must be in SBUF and `dst` in PSUM.
  source: 2.32:nki/api/nki/isa/__init__.py:845-846@3e63ec23
- symbol: nki.isa.nc_transpose
  param: data
  value: psum tile
  when: [engine=nki.isa.engine.tensor]
  since: "2.30"
  rule: wrong-buffer
  advice: On the Tensor Engine, `data` must be in SBUF and `dst` in PSUM.
  source: 2.32:nki/api/nki/isa/__init__.py:845-846@3e63ec23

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
  rule: partition-reduce
  advice: Axis 0 is the partition axis, and only free axes can be reduced. Transpose first, or use `nisa.tensor_partition_reduce`.
  source: 2.32:nki/api/nki/language/__init__.py:1878-1880@38b8fa55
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
- symbol: nki.language.load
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
  when: [perf_mode=nki.isa.matmul_perf_mode.none, is_transpose=False]
  rule: matmul-shape
  advice: "`stationary` is `[K, M]`, `moving` is `[K, N]` and `dst` is `[M, N]`."
  source: 2.32:nki/api/nki/isa/__init__.py:601-608@a975038a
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
- symbols:
    - nki.isa.engine
    - nki.isa.dge_mode
    - nki.isa.oob_mode
    - nki.isa.reduce_cmd
  since: "2.29"
  rule: integer-enum
  source: 2.32:nki/migration/index.rst:622-635@3e729458
- symbol: nki.jit
  since: "2.29"
  rule: output-buffer
  advice: A kernel output must be allocated with `buffer=nl.shared_hbm`.
  source: 2.32:nki/migration/index.rst:608-620@e47e9377
- symbol: nki.jit
  since: "2.29"
  rule: kernel-signature
  advice: NKI 0.3.0 does not support the `*` separator, so drop it and put the parameters with defaults last.
  source: 2.32:nki/migration/index.rst:683-699@1d24c4a6
- symbol: nki.jit
  since: "2.29"
  rule: list-argument
  advice: NKI 0.3.0 takes no list as a kernel argument, so pass a tuple.
  source: 2.32:nki/migration/index.rst:718-739@9ac13021
- symbol: nki.isa.VirtualRegister
  since: "2.32"
  rule: deprecated
  advice: Move the loop body into a function that returns the next condition, and call `nl.while_loop(register, body)`.
  source: 2.32:nki/migration/index.rst:58-124@d0ccae99
