# The data types that operands must have. docs/corpus.md has the format.

# Matmul
- symbol: nki.isa.nc_matmul
  test: dtype
  params: [stationary, moving]
  allowed: [float]
  when: [is_transpose=False]
  since: "2.27"
  rule: operand-dtype
  advice: Cast it with `nisa.tensor_copy`.
  source: 2.32:nki/api/nki/isa/__init__.py:577-579@f2e84de4
- symbol: nki.isa.nc_matmul
  test: both-or-neither
  params: [stationary, moving]
  allowed: [float32, tfloat32]
  when: [is_transpose=False]
  since: "2.27"
  rule: operand-dtype
  advice: A float32 or tfloat32 input needs the other to be one of those too, so cast one with `nisa.tensor_copy`.
  source: 2.32:nki/api/nki/isa/__init__.py:580-581@5d71c549
- symbol: nki.language.matmul
  test: both-or-neither
  params: [x, y]
  allowed: [float32, tfloat32]
  since: "2.29"
  rule: operand-dtype
  advice: A float32 or tfloat32 input needs the other to be one of those too.
  source: 2.32:nki/api/nki/isa/__init__.py:580-581@5d71c549
- symbol: nki.isa.nc_matmul
  test: same-dtype
  params: [stationary, moving]
  when: [stationary=float8_e4m3 tile or float8_e4m3fn tile, moving=float8_e4m3 tile or float8_e4m3fn tile]
  since: "2.30"
  rule: operand-dtype
  advice: The two e4m3 formats cannot be mixed.
  source: 2.32:nki/api/nki/isa/__init__.py:578-579@173e8de3
- symbol: nki.isa.nc_matmul
  test: dtype
  params: [stationary, moving]
  allowed: [float8_e4m3, float8_e5m2, float8_e4m3fn]
  when: [perf_mode=nki.isa.matmul_perf_mode.double_row]
  since: "2.27"
  rule: operand-dtype
  advice: "`double_row` is for FP8 inputs."
  source: 2.32:nki/api/nki/isa/__init__.py:582-585@29f31e62
- symbol: nki.isa.nc_matmul_mx
  test: dtype
  params: [stationary, moving]
  allowed: [float8_e5m2_x4, float8_e4m3fn_x4, float4_e2m1fn_x4]
  since: "2.27"
  rule: operand-dtype
  source: 2.32:nki/api/nki/isa/__init__.py:760-761@c38a13ef
- symbol: nki.isa.nc_matmul_mx
  test: dtype
  params: [stationary_scale, moving_scale]
  allowed: [float8_e8m0fnu, uint8]
  since: "2.27"
  rule: operand-dtype
  source: 2.32:nki/api/nki/isa/__init__.py:761-762@2562d48a
- symbol: nki.isa.nc_matmul_mx
  test: dtype
  params: [dst]
  allowed: [float32, bfloat16]
  since: "2.27"
  rule: operand-dtype
  source: 2.32:nki/api/nki/isa/__init__.py:763-763@e73769b0
- symbol: nki.isa.quantize_mx
  test: dtype
  params: [src]
  allowed: [float16, bfloat16]
  since: "2.27"
  rule: operand-dtype
  advice: Cast it with `nisa.tensor_copy`.
  source: 2.32:nki/api/nki/isa/__init__.py:2767-2767@f180bef8
- symbol: nki.isa.quantize_mx
  test: dtype
  params: [dst]
  allowed: [float8_e5m2_x4, float8_e4m3fn_x4]
  since: "2.27"
  rule: operand-dtype
  source: 2.32:nki/api/nki/isa/__init__.py:2767-2768@83979010
- symbol: nki.isa.quantize_mx
  test: dtype
  params: [dst_scale]
  allowed: [float8_e8m0fnu, uint8]
  since: "2.27"
  rule: operand-dtype
  source: 2.32:nki/api/nki/isa/__init__.py:2768-2769@89ddb60f

# Operands that must be float32
- symbol: nki.isa.tensor_scalar
  test: dtype
  params: [operand0, operand1]
  allowed: [float32]
  when: [op0=arithmetic operator, data=float tile]
  since: "2.28"
  rule: operand-dtype
  advice: Allocate it as `nl.float32`, which a DMA or `nisa.tensor_copy` casts into.
  source: 2.32:nki/api/nki/isa/__init__.py:1113-1114@fb31e49d
- symbol: nki.isa.tensor_scalar
  test: dtype
  params: [operand0, operand1]
  allowed: [float32, int32, uint32]
  when: [op0=arithmetic operator]
  since: "2.28"
  rule: operand-dtype
  advice: Allocate it as `nl.float32`, which a DMA or `nisa.tensor_copy` casts into.
  source: 2.32:nki/api/nki/isa/__init__.py:1113-1126@23d3bf20
- symbols: [nki.isa.activation, nki.isa.activation_reduce]
  test: dtype
  params: [scale]
  allowed: [float32]
  since: "2.27"
  rule: operand-dtype
  advice: Allocate it as `nl.float32`, which a DMA or `nisa.tensor_copy` casts into.
  source: 2.32:nki/api/nki/isa/__init__.py:1399-1400@7b1d7c29
- symbol: nki.isa.tensor_scalar_cumulative
  test: dtype
  params: [imm0, imm1]
  allowed: [float32]
  since: "2.27"
  rule: operand-dtype
  advice: Allocate it as `nl.float32`, which a DMA or `nisa.tensor_copy` casts into.
  source: 2.32:nki/api/nki/isa/__init__.py:1329-1331@4d1eb5b9
- symbol: nki.isa.exponential
  test: dtype
  params: [max_value]
  allowed: [float32]
  since: "2.28"
  rule: operand-dtype
  advice: Allocate it as `nl.float32`, which a DMA or `nisa.tensor_copy` casts into.
  source: 2.32:nki/api/nki/isa/__init__.py:2337-2337@88a498ba
- symbol: nki.isa.range_select
  test: dtype
  params: [bound0, bound1]
  allowed: [float32]
  since: "2.27"
  rule: operand-dtype
  advice: Allocate it as `nl.float32`, which a DMA or `nisa.tensor_copy` casts into.
  source: 2.32:nki/api/nki/isa/__init__.py:2861-2861@aa7225af
- symbol: nki.isa.dropout
  test: dtype
  params: [prob]
  allowed: [float32]
  when: [data=integer tile]
  since: "2.27"
  rule: operand-dtype
  advice: Allocate it as `nl.float32`, which a DMA or `nisa.tensor_copy` casts into.
  source: 2.32:nki/api/nki/isa/__init__.py:2140-2141@8bdf6ca4
- symbols:
    - nki.language.add
    - nki.language.subtract
    - nki.language.multiply
    - nki.language.maximum
    - nki.language.minimum
  test: float32-column
  params: [x, y]
  since: "2.29"
  rule: operand-dtype
  advice: Make the column float32.
  doubt: Public reports show this becoming `nisa.tensor_scalar`, which takes no other type.
  source: 2.32:nki/api/nki/isa/__init__.py:1113-1114@fb31e49d

# Bit operators need integers
- symbol: nki.isa.tensor_tensor
  test: dtype
  params: [data1, data2, dst]
  allowed: [integer]
  when: [op=bitvec operator]
  since: "2.27"
  rule: operand-dtype
  advice: A bit operator casts nothing, so use integer tiles, or reinterpret the bits with `view`.
  source: 2.32:nki/api/nki/isa/__init__.py:1028-1029@1fb4f340
- symbol: nki.isa.tensor_scalar
  test: dtype
  params: [data, dst]
  allowed: [integer]
  when: [op0=bitvec operator]
  since: "2.27"
  rule: operand-dtype
  advice: A bit operator casts nothing, so use integer tiles, or reinterpret the bits with `view`.
  source: 2.32:nki/api/nki/isa/__init__.py:1102-1103@fe439a6b
- symbol: nki.isa.tensor_reduce
  test: dtype
  params: [data, dst]
  allowed: [integer]
  when: [op=bitvec operator]
  since: "2.27"
  rule: operand-dtype
  advice: A bit operator casts nothing, so use integer tiles, or reinterpret the bits with `view`.
  source: 2.32:nki/api/nki/isa/__init__.py:1189-1190@e731576b
- symbols:
    - nki.language.bitwise_and
    - nki.language.bitwise_or
    - nki.language.bitwise_xor
    - nki.language.left_shift
    - nki.language.right_shift
  test: dtype
  params: [x, y]
  allowed: [integer]
  since: "2.29"
  rule: operand-dtype
  advice: A bit operator casts nothing, so use integer tiles, or reinterpret the bits with `view`.
  source: 2.32:nki/api/nki/language/__init__.py:1108-1206@4a689c5d

# Instructions that do not cast
# Trn1's Tensor Engine has no transpose mode, so there a float32 `dst` in PSUM is right for 16-bit data.
- symbol: nki.isa.nc_transpose
  test: same-dtype
  params: [data, dst]
  when: [dst=sbuf tile or bfloat16 tile or float16 tile or integer tile]
  since: "2.27"
  rule: operand-dtype
  advice: It cannot cast, so give both one type and cast with `nisa.tensor_copy`.
  source: 2.32:nki/api/nki/isa/__init__.py:850-851@b0064214
- symbol: nki.isa.nc_transpose
  test: same-dtype
  params: [data, dst]
  when: [engine=nki.isa.engine.vector]
  since: "2.27"
  rule: operand-dtype
  advice: It cannot cast, so give both one type and cast with `nisa.tensor_copy`.
  source: 2.32:nki/api/nki/isa/__init__.py:850-851@b0064214
- symbol: nki.isa.nc_transpose
  param: dst
  value: float32 tile
  when: [dst=psum tile, data=bfloat16 tile or float16 tile]
  chips: [trn1]
  since: "2.27"
  rule: operand-dtype
  advice: From Trn2 it cannot cast, so give `dst` the type of `data`.
  source: 2.32:nki/api/nki/isa/__init__.py:850-851@b0064214
- symbol: nki.isa.nc_transpose
  param: dst
  value: bfloat16 tile or float16 tile
  when: [dst=psum tile, engine=nki.isa.engine.tensor or nki.isa.engine.unknown]
  chips: [trn2, trn3]
  since: "2.27"
  rule: operand-dtype
  doubt: On Trn1 the Tensor Engine writes float32, so allocate `dst` as that, though the reference asks for the type of `data`.
  source: 2.32:nki/guides/architecture/trainium2_arch.rst:197-202@0beb11af
- symbol: nki.isa.dma_transpose
  test: same-dtype
  params: [src, dst]
  since: "2.29"
  rule: operand-dtype
  advice: It cannot cast, so give both one type and cast with `nisa.tensor_copy`.
  source: 2.32:nki/api/nki/isa/__init__.py:1007-1007@06038b80
- symbol: nki.isa.dma_copy
  test: same-dtype
  params: [src, dst]
  when: [dge_mode=nki.isa.dge_mode.hwdge]
  since: "2.29"
  rule: operand-dtype
  advice: Hardware DGE cannot cast. Drop `dge_mode`, or cast with `nisa.tensor_copy`.
  source: 2.32:nki/migration/index.rst:435-440@bd98e0d4
- symbol: nki.isa.tensor_copy_predicated
  test: same-dtype
  params: [src, dst]
  since: "2.27"
  rule: operand-dtype
  advice: It cannot cast, so give both one type and cast with `nisa.tensor_copy`.
  source: 2.32:nki/api/nki/isa/__init__.py:458-458@6d03f226
- symbol: nki.isa.nc_stream_shuffle
  test: same-dtype
  params: [src, dst]
  since: "2.27"
  rule: operand-dtype
  advice: It cannot cast, so give both one type and cast with `nisa.tensor_copy`.
  source: 2.32:nki/api/nki/isa/__init__.py:2067-2067@35816685
- symbol: nki.isa.nc_n_gather
  test: same-dtype
  params: [data, dst]
  since: "2.27"
  rule: operand-dtype
  advice: It cannot cast, so give both one type and cast with `nisa.tensor_copy`.
  source: 2.32:nki/api/nki/isa/__init__.py:1918-1919@31b201c8
- symbol: nki.isa.local_gather
  test: same-dtype
  params: [src_buffer, dst]
  since: "2.27"
  rule: operand-dtype
  advice: It cannot cast, so give both one type and cast with `nisa.tensor_copy`.
  source: 2.32:nki/api/nki/isa/__init__.py:1869-1870@7f048a72
- symbol: nki.isa.sendrecv
  test: same-dtype
  params: [src, dst]
  since: "2.27"
  rule: operand-dtype
  advice: It cannot cast, so give both one type and cast with `nisa.tensor_copy`.
  source: 2.32:nki/api/nki/isa/__init__.py:3012-3012@5891bb95
- symbol: nki.isa.dropout
  test: same-dtype
  params: [data, dst]
  since: "2.27"
  rule: operand-dtype
  advice: It cannot cast, so give both one type and cast with `nisa.tensor_copy`.
  source: 2.32:nki/api/nki/isa/__init__.py:2145-2145@abfb53da

# Indices, predicates and others
- symbol: nki.isa.tensor_copy_predicated
  test: dtype
  params: [predicate]
  allowed: [uint8, uint16, uint32]
  since: "2.27"
  rule: operand-dtype
  advice: Cast it with `nisa.tensor_copy`.
  source: 2.32:nki/api/nki/isa/__init__.py:457-457@06c7c457
- symbol: nki.isa.select_reduce
  test: dtype
  params: [predicate]
  allowed: [int8, uint8, int16, uint16]
  since: "2.27"
  rule: operand-dtype
  advice: Cast it with `nisa.tensor_copy`.
  source: 2.32:nki/api/nki/isa/__init__.py:2926-2926@5dacd9c6
- symbol: nki.isa.select_reduce
  test: dtype
  params: [reduce_res]
  allowed: [float]
  since: "2.27"
  rule: operand-dtype
  source: 2.32:nki/api/nki/isa/__init__.py:2928-2928@7a039c08
- symbol: nki.isa.nc_n_gather
  test: dtype
  params: [indices]
  allowed: [uint32]
  since: "2.27"
  rule: operand-dtype
  advice: Cast it with `nisa.tensor_copy`.
  source: 2.32:nki/api/nki/isa/__init__.py:1920-1920@08dc81b4
- symbol: nki.isa.local_gather
  test: dtype
  params: [index]
  allowed: [uint16]
  since: "2.27"
  rule: operand-dtype
  advice: Cast it with `nisa.tensor_copy`.
  source: 2.32:nki/api/nki/isa/__init__.py:1870-1870@da8938df
- symbol: nki.isa.nc_find_index8
  test: dtype
  params: [dst]
  allowed: [uint16, uint32]
  since: "2.27"
  rule: operand-dtype
  source: 2.32:nki/api/nki/isa/__init__.py:3179-3180@211701ac
- symbol: nki.isa.range_select
  test: dtype
  params: [on_true_tile]
  allowed: [float]
  since: "2.27"
  rule: operand-dtype
  advice: Cast it with `nisa.tensor_copy`.
  source: 2.32:nki/api/nki/isa/__init__.py:2861-2861@aa7225af
- symbol: nki.isa.rng
  test: dtype
  params: [dst]
  allowed: [integer]
  since: "2.27"
  rule: operand-dtype
  advice: Scale the integers to get floats.
  source: 2.32:nki/api/nki/isa/__init__.py:2105-2105@8c0971c7
- symbol: nki.isa.sequence_bounds
  test: dtype
  params: [segment_ids, dst]
  allowed: [float32, int32]
  since: "2.27"
  rule: operand-dtype
  advice: Cast it with `nisa.tensor_copy`.
  source: 2.32:nki/api/nki/isa/__init__.py:2449-2449@7d8e9bf7
- symbol: nki.isa.nonzero_with_count
  test: dtype
  params: [src]
  allowed: [float32, int32]
  since: "2.28"
  rule: operand-dtype
  advice: Cast it with `nisa.tensor_copy`.
  source: 2.32:nki/api/nki/isa/__init__.py:3271-3271@9d698c09
- symbol: nki.isa.nonzero_with_count
  test: dtype
  params: [dst]
  allowed: [int32]
  since: "2.28"
  rule: operand-dtype
  source: 2.32:nki/api/nki/isa/__init__.py:3272-3272@ebc27a6d
- symbol: nki.isa.tensor_scalar_cumulative
  test: dtype
  params: [src, dst]
  allowed: [float, int8, uint8, int16, uint16]
  since: "2.27"
  rule: operand-dtype
  advice: Cast it with `nisa.tensor_copy`.
  source: 2.32:nki/api/nki/isa/__init__.py:1290-1291@bf9b5381
- symbol: nki.isa.dma_transpose
  test: dtype
  params: [src]
  allowed: [float16, bfloat16, int16, uint16]
  when: [dge_mode=nki.isa.dge_mode.hwdge]
  since: "2.27"
  rule: operand-dtype
  advice: Drop `dge_mode`.
  source: 2.32:nki/api/nki/isa/__init__.py:880-887@03fdccdb
- symbol: nki.isa.topk
  test: dtype
  params: [src, val_dst]
  allowed: [bfloat16]
  since: "2.32"
  until: "2.32"
  rule: operand-dtype
  advice: Cast it with `nisa.tensor_copy`.
  source: 2.32:nki/api/nki/isa/__init__.py:3348-3349@13a9b463
- symbol: nki.isa.topk
  test: dtype
  params: [idx_dst]
  allowed: [uint32]
  since: "2.32"
  until: "2.32"
  rule: operand-dtype
  source: 2.32:nki/api/nki/isa/__init__.py:3350-3350@44a8db03
