# The chips and buffers that `nki.isa` needs. docs/corpus.md has the format.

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
- symbol: nki.isa.sendrecv_compute
  chips: [trn2, trn3]
  since: "2.33"
  source: 2.33:nki/api/nki/isa/__init__.py#sendrecv_compute

# Arguments
- symbol: nki.isa.activation
  param: engine
  value: nki.isa.engine.gpsimd
  chips: [trn3]
  since: "2.33"
  source: 2.33:nki/api/nki/isa/__init__.py#activation
- symbol: nki.isa.activation
  param: op
  value: nki.language.log1p
  chips: [trn3]
  since: "2.33"
  source: 2.33:nki/api/nki.api.shared.rst#Supported Activation Functions for NKI ISA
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
  doubt: The reference asks for `nl.shared_hbm`, but the NKI Library passes SBUF tiles too, so those may compile.
  harmless: true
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
- symbol: nki.isa.scalar_load
  param: src
  buffers: [sbuf, hbm]
  since: "2.33"
  source: 2.33:nki/api/nki/isa/__init__.py#scalar_load
- symbol: nki.isa.scalar_store
  param: dst
  buffers: [sbuf, hbm]
  since: "2.33"
  source: 2.33:nki/api/nki/isa/__init__.py#scalar_store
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
- symbol: nki.isa.scalar_tensor_tensor
  param: reduce_res
  buffers: [sbuf, psum]
  since: "2.33"
  source: 2.33:nki/api/nki/isa/__init__.py#scalar_tensor_tensor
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
- symbol: nki.isa.sendrecv_compute
  param: src
  buffers: [sbuf, hbm]
  since: "2.33"
  source: 2.33:nki/api/nki/isa/__init__.py#sendrecv_compute
- symbol: nki.isa.sendrecv_compute
  param: dst
  buffers: [sbuf, hbm]
  since: "2.33"
  source: 2.33:nki/api/nki/isa/__init__.py#sendrecv_compute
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

# Buffers that one engine narrows. Before 2.30, `nc_transpose` ignored its `engine`.
- symbol: nki.isa.activate2
  param: dst
  buffers: [sbuf]
  when: [engine=nki.isa.engine.gpsimd]
  since: "2.33"
  advice: The GpSimd Engine cannot access PSUM, so use a tile in SBUF or another engine.
  source: 2.33:nki/api/nki/isa/__init__.py#activate2
- symbol: nki.isa.activate2
  param: data
  buffers: [sbuf]
  when: [engine=nki.isa.engine.gpsimd]
  since: "2.33"
  advice: The GpSimd Engine cannot access PSUM, so use a tile in SBUF or another engine.
  source: 2.33:nki/api/nki/isa/__init__.py#activate2
- symbol: nki.isa.activation
  param: dst
  buffers: [sbuf]
  when: [engine=nki.isa.engine.gpsimd]
  since: "2.33"
  advice: The GpSimd Engine cannot access PSUM, so use a tile in SBUF or another engine.
  source: 2.33:nki/api/nki/isa/__init__.py#activation
- symbol: nki.isa.activation
  param: data
  buffers: [sbuf]
  when: [engine=nki.isa.engine.gpsimd]
  since: "2.33"
  advice: The GpSimd Engine cannot access PSUM, so use a tile in SBUF or another engine.
  source: 2.33:nki/api/nki/isa/__init__.py#activation
- symbol: nki.isa.nc_transpose
  param: dst
  buffers: [psum]
  when: [engine=nki.isa.engine.tensor]
  since: "2.30"
  advice: On the Tensor Engine, `data` must be in SBUF and `dst` in PSUM.
  source: 2.32:nki/api/nki/isa/__init__.py:845-846@3e63ec23
- symbol: nki.isa.nc_transpose
  param: data
  buffers: [sbuf]
  when: [engine=nki.isa.engine.tensor]
  since: "2.30"
  advice: On the Tensor Engine, `data` must be in SBUF and `dst` in PSUM.
  source: 2.32:nki/api/nki/isa/__init__.py:845-846@3e63ec23
- symbol: nki.isa.rand_get_state
  param: dst
  buffers: [sbuf]
  when: [engine=nki.isa.engine.gpsimd]
  since: "2.27"
  advice: The GpSimd Engine cannot access PSUM, so use a tile in SBUF or another engine.
  source: 2.32:nki/api/nki/isa/__init__.py:2235-2235@534f8910
- symbol: nki.isa.rng
  param: dst
  buffers: [sbuf]
  when: [engine=nki.isa.engine.gpsimd]
  since: "2.27"
  advice: The GpSimd Engine cannot access PSUM, so use a tile in SBUF or another engine.
  source: 2.32:nki/api/nki/isa/__init__.py:2116-2116@534f8910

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
