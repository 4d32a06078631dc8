# The groups of operators, and the operators and values that each instruction takes. docs/corpus.md has the format.

# Groups. An operator that is in none is never judged.
- symbols: [nki.language.bitwise_and, nki.language.bitwise_or, nki.language.bitwise_xor]
  groups: [bitvec, binary, reduction]
  since: "2.27"
  source: 2.32:nki/api/nki.api.shared.rst:73-135@309de5dd
- symbols: [nki.language.left_shift, nki.language.right_shift]
  groups: [bitvec, binary]
  since: "2.27"
  source: 2.32:nki/api/nki.api.shared.rst:73-135@309de5dd
- symbol: nki.language.invert
  groups: [bitvec]
  since: "2.27"
  source: 2.32:nki/api/nki.api.shared.rst:73-135@309de5dd
- symbols:
    - nki.language.add
    - nki.language.subtract
    - nki.language.multiply
    - nki.language.maximum
    - nki.language.minimum
    - nki.language.logical_and
    - nki.language.logical_or
    - nki.language.logical_xor
  groups: [arithmetic, binary, reduction]
  since: "2.27"
  source: 2.32:nki/api/nki.api.shared.rst:73-135@309de5dd
- symbols:
    - nki.language.equal
    - nki.language.not_equal
    - nki.language.greater
    - nki.language.greater_equal
    - nki.language.less
    - nki.language.less_equal
    - nki.language.power
    - nki.language.abs_max
    - nki.language.abs_min
  groups: [arithmetic, binary]
  since: "2.27"
  source: 2.32:nki/api/nki.api.shared.rst:73-135@309de5dd
- symbols: [nki.language.abs, nki.language.rsqrt, nki.language.reciprocal]
  groups: [arithmetic]
  since: "2.27"
  source: 2.32:nki/api/nki.api.shared.rst:73-135@309de5dd
- symbols: [nki.language.square, nki.language.relu]
  groups: [arithmetic]
  since: "2.30"
  source: 2.32:nki/api/nki.api.shared.rst:73-135@309de5dd
- symbols:
    - nki.language.copy
    - nki.language.square
    - nki.language.sigmoid
    - nki.language.relu
    - nki.language.prelu
    - nki.language.gelu
    - nki.language.gelu_dx
    - nki.language.gelu_apprx_tanh
    - nki.language.gelu_apprx_sigmoid
    - nki.language.gelu_apprx_sigmoid_dx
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
    - nki.language.rsqrt
    - nki.language.reciprocal
    - nki.language.sign
    - nki.language.abs
  groups: [activation]
  since: "2.27"
  source: 2.32:nki/api/nki.api.shared.rst:147-205@ce49c420
- symbol: nki.language.log1p
  groups: [activation]
  since: "2.33"
  source: 2.33:nki/api/nki.api.shared.rst
- symbol: nki.language.divide
  groups: [composite]
  since: "2.27"
  advice: "No engine divides: multiply by the result of `nisa.reciprocal`."
  source: 2.32:release-notes/components/nki.rst:323-323@b39a4d6f
- symbols: [nki.language.mod, nki.language.fmod]
  groups: [composite]
  since: "2.27"
  advice: No engine takes a remainder.
  source: 2.32:release-notes/components/nki.rst:325-325@1463e411
- symbols:
    - nki.language.cos
    - nki.language.tan
    - nki.language.floor
    - nki.language.ceil
    - nki.language.trunc
    - nki.language.negative
    - nki.language.softmax
  groups: [composite]
  since: "2.27"
  advice: It is in neither table of operators.
  source: 2.32:nki/api/nki.api.shared.rst:73-205@6334abdb

# What each instruction takes
- symbol: nki.isa.tensor_tensor
  test: operator
  params: [op]
  allowed: [binary]
  since: "2.27"
  rule: illegal-operator
  advice: It takes a binary operator, such as `nl.add`.
  source: 2.32:nki/api/nki/isa/__init__.py:1023-1026@cc5abe22
- symbol: nki.isa.tensor_scalar
  test: operator
  params: [op0, op1]
  allowed: [arithmetic, bitvec]
  since: "2.27"
  rule: illegal-operator
  advice: It takes an arithmetic or bit operator; functions such as `nl.exp` belong to `nisa.activation`.
  source: 2.32:nki/api/nki/isa/__init__.py:1097-1099@496dba58
- symbol: nki.isa.tensor_scalar
  test: same-group
  params: [op0, op1]
  allowed: [arithmetic, bitvec]
  since: "2.27"
  rule: illegal-operator
  advice: Both must be arithmetic or both bit operators, so use two instructions.
  source: 2.32:nki/api/nki/isa/__init__.py:1100-1101@610262fd
- symbol: nki.isa.tensor_scalar
  test: operator
  params: [op0, op1]
  allowed: [arithmetic]
  when: [engine=nki.isa.engine.scalar or nki.isa.engine.gpsimd]
  since: "2.27"
  rule: illegal-operator
  advice: Bit operators run on the Vector Engine only.
  source: 2.32:nki/api/nki/isa/__init__.py:1102-1102@2093dd84
- symbol: nki.isa.tensor_reduce
  test: operator
  params: [op]
  allowed: [reduction]
  since: "2.27"
  rule: illegal-operator
  advice: It reduces with `nl.add`, `nl.subtract`, `nl.multiply`, `nl.maximum`, `nl.minimum`, or a bitwise or logical and, or, xor.
  source: 2.32:nki/api/nki.api.shared.rst:73-135@309de5dd
- symbol: nki.isa.scalar_tensor_tensor
  test: operator
  params: [op0, op1]
  allowed: [arithmetic]
  since: "2.27"
  rule: illegal-operator
  advice: It takes arithmetic operators only.
  source: 2.32:nki/api/nki/isa/__init__.py:2472-2473@cdd62d60
- symbol: nki.isa.tensor_tensor_scan
  test: operator
  params: [op0, op1]
  allowed: [arithmetic]
  since: "2.27"
  rule: illegal-operator
  advice: It takes binary arithmetic operators only.
  source: 2.32:nki/api/nki/isa/__init__.py:2028-2029@56023d4b
- symbol: nki.isa.tensor_scalar_reduce
  test: operator
  params: [op0]
  allowed: [arithmetic]
  since: "2.27"
  rule: illegal-operator
  advice: It takes arithmetic operators only.
  source: 2.32:nki/api/nki/isa/__init__.py:2520-2522@1f100873
- symbol: nki.isa.tensor_scalar_reduce
  test: operator
  params: [reduce_op]
  allowed: [nl.add, nl.subtract, nl.multiply, nl.maximum, nl.minimum]
  since: "2.27"
  until: "2.29"
  rule: illegal-operator
  advice: It reduces by sum, difference, product, maximum or minimum.
  source: 2.29:nki/api/nki/isa/__init__.py:2498-2531@daed16e8
- symbol: nki.isa.tensor_scalar_reduce
  test: operator
  params: [reduce_op]
  allowed: [nl.add, nl.multiply, nl.maximum, nl.minimum, nl.abs_max, nl.abs_min]
  since: "2.30"
  rule: illegal-operator
  advice: It reduces by sum, product, maximum or minimum.
  source: 2.32:nki/api/nki/isa/__init__.py:2528-2528@f8919c7a
- symbol: nki.isa.tensor_scalar_cumulative
  test: operator
  params: [op0]
  allowed: [arithmetic]
  since: "2.27"
  rule: illegal-operator
  advice: It takes arithmetic operators only.
  source: 2.32:nki/api/nki/isa/__init__.py:1288-1288@d2803a6e
- symbol: nki.isa.tensor_scalar_cumulative
  test: operator
  params: [op1]
  allowed: [nl.add, nl.subtract, nl.multiply, nl.maximum, nl.minimum]
  since: "2.27"
  rule: illegal-operator
  advice: It accumulates by sum, difference, product, maximum or minimum.
  source: 2.32:nki/api/nki/isa/__init__.py:1289-1289@efb809cf
- symbols: [nki.isa.activation, nki.isa.activation_reduce]
  test: operator
  params: [op]
  allowed: [activation]
  since: "2.27"
  rule: illegal-operator
  advice: It takes an activation function. To scale or shift alone, pass `nl.copy` with `scale` and `bias`.
  source: 2.32:nki/api/nki/isa/__init__.py:1340-1341@1efa754f
- symbol: nki.isa.activation
  test: operator
  params: [reduce_op]
  allowed: [nl.add]
  since: "2.27"
  rule: illegal-operator
  advice: It can only sum, so use `nisa.tensor_reduce` for another reduction.
  source: 2.32:nki/api/nki/isa/__init__.py:1346-1348@5be758a3
- symbol: nki.isa.activation_reduce
  test: operator
  params: [reduce_op]
  allowed: [nl.add]
  since: "2.27"
  rule: illegal-operator
  advice: It can only sum, so use `nisa.tensor_reduce` for another reduction.
  doubt: Its own page states this for Trn1, and that of `nisa.activation` for every chip.
  source: 2.32:nki/api/nki/isa/__init__.py:1466-1476@e2b99549
- symbol: nki.isa.tensor_partition_reduce
  test: operator
  params: [op]
  allowed: [nl.add, nl.maximum, nl.bitwise_or, nl.bitwise_and]
  since: "2.27"
  until: "2.32"
  rule: illegal-operator
  advice: It reduces by sum, average, maximum, or bitwise and, or.
  source: 2.32:nki/api/nki/isa/__init__.py:1250-1250@f54981a5
- symbol: nki.isa.tensor_partition_reduce
  test: operator
  params: [op]
  allowed: [nl.add, nl.maximum, nl.bitwise_or, nl.bitwise_and, nl.bitwise_xor]
  since: "2.33"
  rule: illegal-operator
  advice: It reduces by sum, mean, maximum, or bitwise and, or, xor.
  source: 2.33:nki/api/nki/isa/__init__.py#tensor_partition_reduce
- symbol: nki.isa.dma_compute
  test: operator
  params: [reduce_op]
  allowed: [nl.add]
  since: "2.27"
  rule: illegal-operator
  advice: It can only add.
  source: 2.32:nki/api/nki/isa/__init__.py:2664-2666@21fc9c3d
- symbol: nki.isa.range_select
  test: operator
  params: [comp_op0, comp_op1]
  allowed: [nl.equal, nl.less, nl.less_equal, nl.greater, nl.greater_equal]
  since: "2.27"
  rule: illegal-operator
  advice: It takes `nl.equal` or one of the four orderings.
  source: 2.32:nki/api/nki/isa/__init__.py:2850-2856@22097ea1
- symbol: nki.isa.range_select
  test: operator
  params: [reduce_op]
  allowed: [nl.maximum]
  since: "2.27"
  rule: illegal-operator
  advice: It can only take the maximum.
  source: 2.32:nki/api/nki/isa/__init__.py:2886-2886@85fdea7b
- symbol: nki.isa.select_reduce
  test: operator
  params: [reduce_op]
  allowed: [nl.maximum]
  since: "2.27"
  rule: illegal-operator
  advice: It can only take the maximum.
  source: 2.32:nki/api/nki/isa/__init__.py:2929-2929@b23cfe02
- symbol: nki.isa.affine_select
  test: operator
  params: [cmp_op]
  allowed: [nl.equal, nl.not_equal, nl.less, nl.less_equal, nl.greater, nl.greater_equal]
  since: "2.27"
  rule: illegal-operator
  advice: It takes a comparison.
  source: 2.32:nki/api/nki/isa/__init__.py:1835-1835@bf0e5c23

# Values
- symbol: nki.isa.dma_compute
  test: number
  params: [scales]
  allowed: ["1.0"]
  since: "2.27"
  rule: illegal-value
  advice: Scale with `nisa.tensor_scalar` instead.
  source: 2.32:nki/api/nki/isa/__init__.py:2664-2666@21fc9c3d
- symbol: nki.isa.local_gather
  test: number
  params: [num_elem_per_idx]
  allowed: ["1", "2", "4", "8", "16", "32"]
  since: "2.27"
  rule: illegal-value
  source: 2.32:nki/api/nki/isa/__init__.py:1876-1877@f3269278
- symbol: nki.isa.memset
  test: number
  params: [value]
  allowed: ["0"]
  when: [dst=float8_e4m3fn_x4 tile or float8_e5m2_x4 tile or float4_e2m1fn_x4 tile]
  since: "2.29"
  rule: illegal-value
  advice: Load other packed values with `nisa.dma_copy`.
  source: 2.32:nki/api/nki/isa/__init__.py:441-443@90d39682
- symbols: [nki.isa.dma_copy, nki.isa.dma_transpose]
  test: number
  params: [priority]
  allowed: ["0", "1", "2", "3"]
  since: "2.30"
  rule: illegal-value
  source: 2.32:nki/api/nki/isa/__init__.py:371-371@9e1dbc88
- symbol: nki.isa.sendrecv
  test: number
  params: [send_to_rank, recv_from_rank]
  allowed: ["0", "1"]
  since: "2.27"
  rule: illegal-value
  advice: A rank is one of the two cores.
  source: 2.32:nki/api/nki/isa/__init__.py:2990-2991@bd1b4e3a
- symbol: nki.isa.tensor_tensor
  param: data1
  value: number
  since: "2.27"
  rule: illegal-value
  advice: Both inputs are tiles. For a number use `nisa.tensor_scalar`.
  source: 2.32:nki/api/nki/isa/__init__.py:1020-1021@b5ec4655
- symbol: nki.isa.tensor_tensor
  param: data2
  value: number
  since: "2.27"
  rule: illegal-value
  advice: Both inputs are tiles. For a number use `nisa.tensor_scalar`.
  source: 2.32:nki/api/nki/isa/__init__.py:1020-1021@b5ec4655
- symbol: nki.isa.tensor_copy_predicated
  param: src
  value: number
  since: "2.27"
  until: "2.28"
  rule: illegal-value
  advice: Fill a tile with `nisa.memset` and pass that.
  doubt: The reference allows a number, but the parser's published source takes only a tile.
  source: https://github.com/leanprover/KLR/blob/7ccd18c174b2f4bd896bb6025eae7ded1386fa7d/KLR/Trace/ISA.lean#L558-L565
- symbol: nki.isa.scalar_tensor_tensor
  param: operand1
  value: number
  since: "2.27"
  rule: illegal-value
  advice: It must be a tile. For two numbers use `nisa.tensor_scalar`.
  source: 2.32:nki/api/nki/isa/__init__.py:2478-2479@4442c403
- symbol: nki.isa.tensor_scalar
  param: op1
  value: binary operator
  when: [operand1=None]
  since: "2.27"
  rule: illegal-value
  advice: A second operator needs `operand1`.
  source: 2.32:nki/api/nki/isa/__init__.py:1089-1089@ddc55a57
- symbols: [nki.isa.tensor_tensor, nki.isa.tensor_reduce, nki.isa.activation]
  param: op
  value: string
  since: "2.29"
  rule: illegal-operator
  advice: An operator is a name of `nki.language`, such as `nl.add`, and no string.
  source: 2.32:nki/api/nki.api.shared.rst:63-68@3578c28f
- symbol: nki.isa.tensor_tensor
  param: engine
  value: nki.isa.engine.tensor or nki.isa.engine.scalar or nki.isa.engine.sync
  since: "2.29"
  rule: illegal-value
  advice: It runs on the Vector or GpSimd Engine.
  source: 2.32:nki/api/nki/isa/__init__.py:1077-1078@ef981d7b
- symbol: nki.isa.memset
  param: engine
  value: nki.isa.engine.tensor or nki.isa.engine.scalar or nki.isa.engine.sync
  since: "2.29"
  rule: illegal-value
  advice: It runs on the Vector or GpSimd Engine.
  source: 2.32:nki/api/nki/isa/__init__.py:437-439@c8cf94fd
- symbols: [nki.isa.tensor_copy, nki.isa.tensor_scalar]
  param: engine
  value: nki.isa.engine.tensor or nki.isa.engine.sync
  since: "2.29"
  rule: illegal-value
  advice: It runs on the Vector, Scalar or GpSimd Engine.
  source: 2.32:nki/api/nki/isa/__init__.py:427-428@46480da7
- symbol: nki.isa.nc_transpose
  param: engine
  value: nki.isa.engine.scalar or nki.isa.engine.gpsimd or nki.isa.engine.sync
  since: "2.29"
  rule: illegal-value
  advice: It runs on the Tensor or Vector Engine.
  source: 2.32:nki/api/nki/isa/__init__.py:865-866@457695da
- symbol: nki.isa.dma_copy
  param: dge_mode
  value: nki.isa.dge_mode.hwdge or nki.isa.dge_mode.none
  when: [src=indirect tile]
  since: "2.29"
  rule: illegal-value
  advice: Only software DGE takes a `vector_offset`, so drop `dge_mode`.
  source: 2.32:nki/deep-dives/nki-dge.rst:186-210@e7c25b6f
- symbol: nki.isa.dma_copy
  param: dge_mode
  value: nki.isa.dge_mode.hwdge or nki.isa.dge_mode.none
  when: [dst=indirect tile]
  since: "2.29"
  rule: illegal-value
  advice: Only software DGE takes a `vector_offset`, so drop `dge_mode`.
  source: 2.32:nki/deep-dives/nki-dge.rst:186-210@e7c25b6f
