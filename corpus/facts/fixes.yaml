# Replacements that `check --fix` applies, and examples for those that it leaves. Plain renames are in lifecycle/.

# What each Beta 1 instruction returned, which is the `dst` to allocate for it.
#   tiles:   the parameters that hold its main operands. The first gives the result its type and its rows.
#   result:  `first`, the shape of that operand; `widest`, the shape that the operands broadcast to;
#            `reduced`, its rows with `columns` elements each; `partitions`, one row.
#   float32: parameters that take a column of values, which is cast to float32.
instructions:
  - symbols: [nki.isa.activation, nki.isa.activation_reduce]
    tiles: [data]
    float32: [scale]
    source: 2.26:nki/api/nki/isa/__init__.py:107-195@98a5a07d
  - symbols: [nki.isa.tensor_scalar, nki.isa.tensor_scalar_reduce]
    tiles: [data]
    float32: [operand0, operand1]
    source: 2.26:nki/api/nki/isa/__init__.py:1637-1711@016074c0
  - symbols: [nki.isa.scalar_tensor_tensor]
    tiles: [data, operand1]
    float32: [operand0]
    source: 2.26:nki/api/nki/isa/__init__.py:1206-1247@687eb9f1
  - symbols: [nki.isa.reciprocal]
    tiles: [data]
    source: 2.26:nki/api/nki/isa/__init__.py:1183-1204@24764703
  - symbols: [nki.isa.dropout]
    tiles: [data]
    source: 2.26:nki/api/nki/isa/__init__.py:499-547@d98418a5
  - symbols: [nki.isa.tensor_copy]
    tiles: [src]
    source: 2.26:nki/api/nki/isa/__init__.py:1375-1416@2e8721ce
  - symbols: [nki.isa.affine_select]
    tiles: [on_true_tile]
    source: 2.26:nki/api/nki/isa/__init__.py:259-309@8bd0f008
  - symbols: [nki.isa.range_select]
    tiles: [on_true_tile]
    source: 2.26:nki/api/nki/isa/__init__.py:1084-1181@c4282cf6
  - symbols: [nki.isa.tensor_tensor]
    tiles: [data1, data2]
    result: widest
    source: 2.26:nki/api/nki/isa/__init__.py:1760-1838@fccbadb2
  - symbols: [nki.isa.tensor_tensor_scan]
    tiles: [data0, data1]
    result: widest
    source: 2.26:nki/api/nki/isa/__init__.py:1840-1915@5b92c97b
  - symbols: [nki.isa.bn_stats]
    tiles: [data]
    result: reduced
    columns: 6
    source: 2.26:nki/api/nki/isa/__init__.py:347-400@ac21ab84
  - symbols: [nki.isa.bn_aggr]
    tiles: [data]
    result: reduced
    columns: 2
    source: 2.26:nki/api/nki/isa/__init__.py:311-345@dfc944b7
  - symbols: [nki.isa.max8]
    tiles: [src]
    result: reduced
    columns: 8
    source: 2.26:nki/api/nki/isa/__init__.py:655-689@490fbb33
  - symbols: [nki.isa.nc_find_index8]
    tiles: [data]
    result: reduced
    columns: 8
    dtype: uint32
    source: 2.26:nki/api/nki/isa/__init__.py:727-765@8bab37a7
  - symbols: [nki.isa.tensor_partition_reduce]
    tiles: [data]
    result: partitions
    source: 2.26:nki/api/nki/isa/__init__.py:1546-1563@c5ec7702

# The instruction that does what an `nl` function does. Unless `op` names another, the function is its own operator.
# Two operands take `tensor_tensor` or `tensor_scalar`, as their shapes decide.
functions:
  - symbols: [nki.language.add, nki.language.subtract, nki.language.multiply, nki.language.divide,
      nki.language.maximum, nki.language.minimum, nki.language.power]
    family: arithmetic
    source: 2.32:nki/api/nki.api.shared.rst:60-135@c77a77fb
  - symbols: [nki.language.bitwise_and, nki.language.bitwise_or, nki.language.bitwise_xor,
      nki.language.left_shift, nki.language.right_shift]
    family: bitwise
    source: 2.32:nki/api/nki.api.shared.rst:60-135@c77a77fb
  - symbols: [nki.language.equal, nki.language.not_equal, nki.language.less, nki.language.less_equal,
      nki.language.greater, nki.language.greater_equal, nki.language.logical_and, nki.language.logical_or,
      nki.language.logical_xor]
    family: comparison
    source: 2.32:nki/api/nki.api.shared.rst:60-135@c77a77fb
  - symbols: [nki.language.abs, nki.language.arctan, nki.language.erf, nki.language.erf_dx, nki.language.exp,
      nki.language.gelu, nki.language.gelu_apprx_sigmoid, nki.language.gelu_apprx_tanh, nki.language.gelu_dx,
      nki.language.log, nki.language.mish, nki.language.relu, nki.language.rsqrt, nki.language.sigmoid,
      nki.language.sign, nki.language.silu, nki.language.silu_dx, nki.language.sin, nki.language.softplus,
      nki.language.sqrt, nki.language.square, nki.language.tanh]
    family: unary
    instruction: activation
    source: 2.32:nki/api/nki.api.shared.rst:139-221@99c43bcb
  - symbols: [nki.language.reciprocal]
    family: unary
    instruction: reciprocal
    source: 2.32:nki/api/nki/isa/__init__.py:2388-2413@94efb9dd
  - symbols: [nki.language.ceil, nki.language.cos, nki.language.floor, nki.language.negative, nki.language.tan,
      nki.language.trunc, nki.language.invert]
    family: unary
    source: 2.32:nki/api/nki.language.rst:1-347@b0a29d6d
  - symbols: [nki.language.sum]
    family: reduction
    instruction: tensor_reduce
    op: add
    source: 2.32:nki/api/nki/isa/__init__.py:1161-1244@c4e9d13c
  - symbols: [nki.language.max]
    family: reduction
    instruction: tensor_reduce
    op: maximum
    source: 2.32:nki/api/nki/isa/__init__.py:1161-1244@c4e9d13c
  - symbols: [nki.language.min]
    family: reduction
    instruction: tensor_reduce
    op: minimum
    source: 2.32:nki/api/nki/isa/__init__.py:1161-1244@c4e9d13c
  - symbols: [nki.language.prod]
    family: reduction
    instruction: tensor_reduce
    op: multiply
    source: 2.32:nki/api/nki/isa/__init__.py:1161-1244@c4e9d13c
  - symbols: [nki.language.mean, nki.language.var]
    family: reduction
    source: 2.32:nki/api/nki.language.rst:1-347@b0a29d6d

# What Beta 1 accepted as an operator, and the `nl` name for it.
operators:
  - becomes:
      numpy.add: nki.language.add
      numpy.sum: nki.language.add
      numpy.subtract: nki.language.subtract
      numpy.multiply: nki.language.multiply
      numpy.max: nki.language.maximum
      numpy.amax: nki.language.maximum
      numpy.maximum: nki.language.maximum
      numpy.min: nki.language.minimum
      numpy.amin: nki.language.minimum
      numpy.minimum: nki.language.minimum
      numpy.power: nki.language.power
      numpy.abs: nki.language.abs
      numpy.equal: nki.language.equal
      numpy.not_equal: nki.language.not_equal
      numpy.less: nki.language.less
      numpy.less_equal: nki.language.less_equal
      numpy.greater: nki.language.greater
      numpy.greater_equal: nki.language.greater_equal
      numpy.logical_and: nki.language.logical_and
      numpy.logical_or: nki.language.logical_or
      numpy.logical_xor: nki.language.logical_xor
      numpy.bitwise_and: nki.language.bitwise_and
      numpy.bitwise_or: nki.language.bitwise_or
      numpy.bitwise_xor: nki.language.bitwise_xor
      numpy.left_shift: nki.language.left_shift
      numpy.right_shift: nki.language.right_shift
      numpy.exp: nki.language.exp
      numpy.log: nki.language.log
      numpy.sqrt: nki.language.sqrt
      numpy.square: nki.language.square
      numpy.tanh: nki.language.tanh
      numpy.sin: nki.language.sin
      numpy.sign: nki.language.sign
      numpy.copy: nki.language.copy
      nki.language.max: nki.language.maximum
      nki.language.min: nki.language.minimum
      nki.language.sum: nki.language.add
    source: 2.26:nki/api/nki.api.shared.rst:50-121@7fbb0086

# Types and constants within a Beta 1 kernel.
names:
  - becomes:
      numpy.float32: nki.language.float32
      numpy.float16: nki.language.float16
      numpy.int8: nki.language.int8
      numpy.int16: nki.language.int16
      numpy.int32: nki.language.int32
      numpy.uint8: nki.language.uint8
      numpy.uint16: nki.language.uint16
      numpy.uint32: nki.language.uint32
    source: 2.26:nki/api/nki.api.shared.rst:7-46@da7a7762
  - becomes:
      nki.language.fp32.min: "-3.4028235e38"
      nki.isa.fp32.min: "-3.4028235e38"
    source: 2.32:nki/api/nki/isa/__init__.py:2819-2897@cabb62ec

# Keywords that need more than a new name. One with no `rename` is dropped.
keywords:
  - symbols: [nki.isa.nc_matmul]
    param: psumAccumulateFlag
    safety: safe
    source: 2.32:nki/migration/index.rst:1-1514@6b471f4b
  - symbols: [nki.isa.sendrecv]
    param: use_gpsimd_dma
    safety: safe
    rename: dma_engine
    values: {"True": nki.isa.dma_engine.gpsimd_dma, "False": nki.isa.dma_engine.dma}
    source: 2.32:nki/migration/index.rst:1-1514@6b471f4b
  - symbols: [nki.isa.dma_copy]
    param: unique_indices
    safety: unsafe
    source: 2.32:nki/migration/index.rst:1-1514@6b471f4b
  - symbols: [nki.jit]
    param: mode
    safety: safe
    unsafe_values: [simulation]  # it takes `nki.simulate` to keep the kernel off the device
    source: 2.32:nki/migration/index.rst:1-1514@6b471f4b

# The members of each enum, in the order of their values from 0.
enums:
  - symbols: [nki.isa.engine]
    members: [unknown, tensor, scalar, gpsimd, dma, vector, sync]
    source: 2.32:nki/api/nki/isa/__init__.py:26-50@44ba7cdc
  - symbols: [nki.isa.dge_mode]
    members: [unknown, swdge, hwdge, none]
    source: 2.32:nki/api/nki/isa/__init__.py:72-87@672df9e3
  - symbols: [nki.isa.oob_mode]
    members: [error, skip]
    source: 2.32:nki/api/nki/isa/__init__.py:89-98@3a35f347
  - symbols: [nki.isa.reduce_cmd]
    members: [idle, reset, reduce, reset_reduce, load_reduce]
    source: 2.32:nki/api/nki/isa/__init__.py:52-70@58be68ce

# For what is left to port by hand. A topic is a name, a keyword, a rule, or the kind of an obstacle.
examples:
  - topics: [dst, missing-dst, dtype]
    before: |
      peak = nisa.tensor_reduce(nl.maximum, x, axis=1, dtype=nl.float32)
    after: |
      peak = nl.ndarray((x.shape[0], 1), dtype=nl.float32, buffer=nl.sbuf)
      nisa.tensor_reduce(dst=peak, op=nl.maximum, data=x, axis=1)
  - topics: [index, nki.language.arange, nki.language.mgrid]
    before: |
      row, col = nl.mgrid[0:128, 0:64]
      odd = nl.load(x[top + row, 2 * col + 1])
    after: |
      odd = nl.load(x[nl.ds(top, 128), 1:128:2])
  - topics: [pattern]
    before: |
      row, start, tap = nl.mgrid[0:128, 0:62, 0:3]
      peak = nl.max(x[row, start + tap], axis=2)  # x is [128, 64]
    after: |
      peak = nl.max(x.ap([[64, 128], [1, 62], [1, 3]]), axis=2)  # [stride, count] pairs
  - topics: [mask]
    before: |
      part = nl.load(x[top + row, col], mask=top + row < rows)
    after: |
      part = nl.load(x[top:min(top + 128, rows), :])
  - topics: [matmul-mask]
    before: |
      total += nisa.nc_matmul(a[row, i][row < depth], b[row, j][row < depth])
    after: |
      nisa.nc_matmul(dst=total, stationary=a[0:depth, :], moving=b[0:depth, :])
  - topics: [gather]
    before: |
      vectors = nl.load(table[ids[row, 0], col])  # table is [n, 64]
    after: |
      vectors = nl.ndarray((128, 64), dtype=table.dtype, buffer=nl.sbuf)
      nisa.dma_copy(vectors, table.ap([[64, 128], [1, 64]], vector_offset=ids, indirect_dim=0))
  - topics: [nki.isa.tensor_copy_dynamic_src, nki.isa.tensor_copy_dynamic_dst]
    before: |
      part = nisa.tensor_copy_dynamic_src(x[row, start + col])  # x is [128, 512]
    after: |
      part = nl.ndarray((128, 64), dtype=x.dtype, buffer=nl.sbuf)
      nisa.tensor_copy(part, x.ap([[512, 128], [1, 64]], scalar_offset=start, indirect_dim=1))
  - topics: [blocks, nki.language.par_dim]
    before: |
      parts = nl.ndarray((4, nl.par_dim(128), 64), dtype=nl.float32)
      use(parts[k])
    after: |
      parts = nl.ndarray((128, 4, 64), dtype=nl.float32)
      use(parts[:, k, :])
  - topics: [allocator, nki.compiler.sbuf.mod_alloc, nki.compiler.sbuf.alloc, nki.compiler.psum.mod_alloc,
      nki.compiler.psum.alloc]
    before: |
      part = nl.ndarray((128, 64), nl.float32, buffer=nki.compiler.sbuf.mod_alloc(base_addr=1024))
    after: |
      part = nl.ndarray((128, 64), nl.float32, buffer=nl.sbuf, address=(0, 1024))  # or no address
  - topics: [spmd, nki.language.spmd_dim, nki.language.nc]
    before: |
      top = 128 * nl.program_id(0)  # launched as kernel[x.shape[0] // 128](x)
      nl.store(y[top:top + 128, :], nl.load(x[top:top + 128, :]))
    after: |
      for top in range(0, x.shape[0], 128):  # launched as kernel(x)
          nl.store(y[top:top + 128, :], nl.load(x[top:top + 128, :]))
  - topics: [carried]
    before: |
      for step in nl.affine_range(4):
          use(x[:, top:top + 128])  # `top` never moved
          top += 128
    after: |
      for step in range(4):
          use(x[:, step * 128:(step + 1) * 128])  # if moving it was the intent
  - topics: [operator, broadcast]
    before: |
      shifted = x - peak  # peak is [128, 1]
    after: |
      shifted = nl.ndarray(x.shape, dtype=nl.float32, buffer=nl.sbuf)
      nisa.tensor_scalar(dst=shifted, data=x, op0=nl.subtract, operand0=peak)
  - topics: [pred, expr, missing-dst nki.isa.affine_select]
    before: |
      causal = nisa.affine_select(row >= col, scores, -30000.0)
    after: |
      causal = nl.ndarray((128, 64), dtype=scores.dtype, buffer=nl.sbuf)
      nisa.affine_select(causal, [[-1, 64]], 1, scores, -30000.0, cmp_op=nl.greater_equal)
  - topics: [nc_stream_shuffle]
    before: |
      nisa.nc_stream_shuffle(x, shuffled, order)
    after: |
      nisa.nc_stream_shuffle(dst=shuffled, src=x, shuffle_mask=order)
  - topics: [nki.language.loop_reduce]
    before: |
      for k in nl.affine_range(4):
          total[...] = nl.loop_reduce(parts[:, k, :], op=np.add, loop_indices=[k])
    after: |
      nisa.memset(total, 0)
      for k in range(4):
          nisa.tensor_tensor(total, total, parts[:, k, :], op=nl.add)
  - topics: [shared_constant, nki.language.shared_constant.dtype]
    before: |
      table = nl.shared_constant(np.arange(64).reshape(1, 64), dtype=nl.float32)
    after: |
      table = nl.shared_constant(np.arange(64, dtype=np.float32).reshape(1, 64))
  - topics: [dst_rmw_op, nki.language.atomic_rmw]
    before: |
      nisa.dma_copy(total, part, dst_rmw_op=nl.add)
    after: |
      nisa.dma_compute(total, [total, part], reduce_op=nl.add)
  - topics: [nki.language.dynamic_range]
    before: |
      for step in nl.dynamic_range(count):
          total = nl.add(total, part)
    after: |
      def add_part(step):
          nisa.tensor_tensor(total, total, part, op=nl.add)  # in place, in a tile made before the loop
      nl.fori_loop(0, count, add_part)
  - topics: [while]
    before: |
      while more:
          nisa.register_load(more, left)
    after: |
      def go_on(more):
          nisa.register_load(more, left)
          return more
      nl.while_loop(more, go_on)
  - topics: [platform_target]
    before: |
      kernel = nki.jit(scale_rows, platform_target="trn2")
    after: |
      os.environ["NEURON_PLATFORM_TARGET_OVERRIDE"] = "trn2"
      kernel = nki.jit(scale_rows)
  - topics: [nki.baremetal, nki.benchmark, nki.profile]
    before: |
      y = nki.baremetal(save_neff_name="rows.neff")(scale_rows)(x)
    after: |
      y = nki.jit(scale_rows)(x)  # NumPy arguments run it on the device; time it with Neuron Explorer
