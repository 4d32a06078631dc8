# The shapes, ranks and sizes that operands must have. docs/corpus.md has the format.

# Operands of one size
- symbol: nki.isa.tensor_tensor
  test: same-tile-size
  params: [data1, data2, dst]
  since: "2.27"
  rule: operand-shape
  advice: Nothing is broadcast. For one value a partition use `nisa.tensor_scalar`, and spread a row over partitions with `nl.broadcast_to` first.
  source: 2.32:nki/api/nki/isa/__init__.py:1020-1021@b5ec4655
- symbol: nki.isa.tensor_copy
  test: same-tile-size
  params: [src, dst]
  since: "2.27"
  rule: operand-shape
  advice: Give them the same partitions, and the same number of elements in each.
  source: 2.32:nki/api/nki/isa/__init__.py:387-388@c808b88b
- symbol: nki.isa.tensor_copy_predicated
  test: same-tile-size
  params: [src, dst, predicate]
  since: "2.27"
  rule: operand-shape
  advice: Give them the same partitions, and the same number of elements in each.
  source: 2.32:nki/api/nki/isa/__init__.py:456-456@1901dbcf
- symbol: nki.isa.tensor_scalar
  test: same-tile-size
  params: [data, dst]
  since: "2.27"
  rule: operand-shape
  advice: Give them the same partitions, and the same number of elements in each.
  source: 2.32:nki/api/nki/isa/__init__.py:1082-1087@286a658d
- symbol: nki.isa.tensor_scalar_reduce
  test: same-tile-size
  params: [data, dst]
  since: "2.27"
  rule: operand-shape
  advice: Give them the same partitions, and the same number of elements in each.
  source: 2.32:nki/api/nki/isa/__init__.py:2516-2519@cbf28c3e
- symbol: nki.isa.tensor_scalar_cumulative
  test: same-tile-size
  params: [src, dst]
  since: "2.27"
  rule: operand-shape
  advice: Give them the same partitions, and the same number of elements in each.
  source: 2.32:nki/api/nki/isa/__init__.py:1255-1258@43504c43
- symbols: [nki.isa.activation, nki.isa.activation_reduce]
  test: same-tile-size
  params: [data, dst]
  since: "2.27"
  rule: operand-shape
  advice: Give them the same partitions, and the same number of elements in each.
  source: 2.32:nki/api/nki/isa/__init__.py:1416-1418@a2f45c00
- symbol: nki.isa.reciprocal
  test: same-tile-size
  params: [data, dst]
  since: "2.27"
  rule: operand-shape
  advice: Give them the same partitions, and the same number of elements in each.
  source: 2.32:nki/api/nki/isa/__init__.py:2407-2409@76911e59
- symbol: nki.isa.exponential
  test: same-tile-size
  params: [src, dst]
  since: "2.28"
  rule: operand-shape
  advice: Give them the same partitions, and the same number of elements in each.
  source: 2.32:nki/api/nki/isa/__init__.py:2311-2312@d51f1938
- symbol: nki.isa.scalar_tensor_tensor
  test: same-tile-size
  params: [data, operand1, dst]
  since: "2.27"
  rule: operand-shape
  advice: Give them the same partitions, and the same number of elements in each.
  source: 2.32:nki/api/nki/isa/__init__.py:2495-2498@49359275
- symbol: nki.isa.tensor_tensor_scan
  test: same-tile-size
  params: [data0, data1, dst]
  since: "2.27"
  rule: operand-shape
  advice: Give them the same partitions, and the same number of elements in each.
  source: 2.32:nki/api/nki/isa/__init__.py:2014-2015@e890f788
- symbol: nki.isa.select_reduce
  test: same-tile-size
  params: [on_true, predicate, dst]
  since: "2.27"
  rule: operand-shape
  advice: Give them the same partitions, and the same number of elements in each.
  source: 2.32:nki/api/nki/isa/__init__.py:2922-2922@6a9aded5
- symbol: nki.isa.affine_select
  test: same-tile-size
  params: [on_true_tile, dst]
  since: "2.27"
  rule: operand-shape
  advice: Give them the same partitions, and the same number of elements in each.
  source: 2.32:nki/api/nki/isa/__init__.py:1823-1827@f5aa5b5c
- symbol: nki.isa.range_select
  test: same-tile-size
  params: [on_true_tile, dst]
  since: "2.27"
  rule: operand-shape
  advice: Give them the same partitions, and the same number of elements in each.
  source: 2.32:nki/api/nki/isa/__init__.py:2826-2828@aee4bb15
- symbol: nki.isa.dropout
  test: same-tile-size
  params: [data, dst]
  since: "2.27"
  rule: operand-shape
  advice: Give them the same partitions, and the same number of elements in each.
  source: 2.32:nki/api/nki/isa/__init__.py:2124-2128@553ea31f
- symbol: nki.isa.sendrecv
  test: same-tile-size
  params: [src, dst]
  since: "2.27"
  rule: operand-shape
  advice: Give them the same partitions, and the same number of elements in each.
  source: 2.32:nki/api/nki/isa/__init__.py:3013-3014@4375007c
- symbol: nki.isa.sendrecv_compute
  test: same-tile-size
  params: [src, dst]
  since: "2.33"
  rule: operand-shape
  advice: Give them the same partitions, and the same number of elements in each.
  source: 2.33:nki/api/nki/isa/__init__.py#sendrecv_compute
- symbol: nki.isa.nc_n_gather
  test: same-tile-size
  params: [indices, dst]
  since: "2.27"
  rule: operand-shape
  advice: Give them the same partitions, and the same number of elements in each.
  source: 2.32:nki/api/nki/isa/__init__.py:1930-1931@2801e426
- symbol: nki.isa.nc_stream_shuffle
  test: same-free-size
  params: [src, dst]
  since: "2.27"
  rule: operand-shape
  advice: Give them the same number of elements in each partition.
  source: 2.32:nki/api/nki/isa/__init__.py:2068-2068@2b333e31
- symbol: nki.isa.nc_n_gather
  test: same-partitions
  params: [data, indices]
  since: "2.27"
  rule: operand-shape
  advice: Give them the same number of partitions.
  source: 2.32:nki/api/nki/isa/__init__.py:1930-1930@17d28ab9
- symbol: nki.isa.local_gather
  test: same-partitions
  params: [src_buffer, index]
  since: "2.27"
  rule: operand-shape
  advice: Give them the same number of partitions.
  source: 2.32:nki/api/nki/isa/__init__.py:1874-1875@7908e8ab
- symbol: nki.isa.tensor_reduce
  test: same-partitions
  params: [data, dst]
  since: "2.27"
  rule: operand-shape
  advice: Give them the same number of partitions.
  source: 2.32:nki/api/nki/isa/__init__.py:1209-1209@1187b5e8
- symbol: nki.isa.max8
  test: same-partitions
  params: [src, dst]
  since: "2.27"
  rule: operand-shape
  advice: Give them the same number of partitions.
  source: 2.32:nki/api/nki/isa/__init__.py:2425-2428@d06c3b03
- symbols: [nki.isa.bn_stats, nki.isa.bn_aggr]
  test: same-partitions
  params: [data, dst]
  since: "2.27"
  rule: operand-shape
  advice: Give them the same number of partitions.
  source: 2.32:nki/api/nki/isa/__init__.py:1940-1958@93b7e954
- symbol: nki.isa.quantize_mx
  test: same-partitions
  params: [src, dst]
  since: "2.27"
  rule: operand-shape
  advice: Give them the same number of partitions.
  source: 2.32:nki/api/nki/isa/__init__.py:2787-2788@bab00630
- symbol: nki.isa.activate2
  test: same-tile-size
  params: [data, dst]
  since: "2.30"
  rule: operand-shape
  advice: Give them the same partitions, and the same number of elements in each.
  source: 2.32:nki/api/nki/isa/__init__.py:1575-1576@392d70eb
- symbol: nki.isa.nc_match_replace8
  test: same-tile-size
  params: [data, dst]
  since: "2.27"
  rule: operand-shape
  advice: Give them the same partitions, and the same number of elements in each.
  source: 2.32:nki/api/nki/isa/__init__.py:3194-3196@2b1f158f
- symbol: nki.isa.nc_match_replace8
  test: same-partitions
  params: [data, vals, dst_idx]
  since: "2.27"
  rule: operand-shape
  advice: Give them the same number of partitions.
  source: 2.32:nki/api/nki/isa/__init__.py:3214-3218@c86d6361
- symbol: nki.isa.nc_find_index8
  test: same-partitions
  params: [data, vals, dst]
  since: "2.27"
  rule: operand-shape
  advice: Give them the same number of partitions.
  source: 2.32:nki/api/nki/isa/__init__.py:3188-3190@4402f627
- symbol: nki.isa.nonzero_with_count
  test: same-partitions
  params: [src, dst]
  since: "2.28"
  rule: operand-shape
  advice: Give them the same number of partitions.
  source: 2.32:nki/api/nki/isa/__init__.py:3268-3268@94fa1af3
- symbol: nki.isa.sequence_bounds
  test: same-partitions
  params: [segment_ids, dst]
  since: "2.27"
  rule: operand-shape
  advice: Give them the same number of partitions.
  source: 2.32:nki/api/nki/isa/__init__.py:2444-2447@6da9ddbe
- symbol: nki.isa.local_gather
  test: same-partitions
  params: [src_buffer, dst]
  since: "2.27"
  rule: operand-shape
  advice: Give them the same number of partitions.
  source: 2.32:nki/test/test_nki_isa_local_gather.py:30-33@b3bee251
- symbol: nki.isa.topk
  test: same-tile-size
  params: [val_dst, idx_dst]
  since: "2.32"
  rule: operand-shape
  advice: Allocate both as `[P, K]`.
  source: 2.32:nki/api/nki/isa/__init__.py:3349-3350@99ab26f5
- symbol: nki.isa.topk
  test: same-partitions
  params: [src, val_dst, idx_dst]
  since: "2.32"
  rule: operand-shape
  advice: Give them the same number of partitions.
  source: 2.32:nki/api/nki/isa/__init__.py:3356-3358@35ed57eb
- symbol: nki.language.matmul
  test: same-partitions
  params: [x, y]
  when: [transpose_x=True]
  since: "2.29"
  rule: operand-shape
  advice: With `transpose_x=True`, `x` is `[K, M]` and `y` is `[K, N]`.
  source: 2.32:nki/api/nki/language/__init__.py:2217-2222@aee60c80
- symbols:
    - nki.language.add
    - nki.language.subtract
    - nki.language.multiply
    - nki.language.maximum
    - nki.language.minimum
    - nki.language.power
    - nki.language.equal
    - nki.language.not_equal
    - nki.language.less
    - nki.language.less_equal
    - nki.language.greater
    - nki.language.greater_equal
    - nki.language.bitwise_and
    - nki.language.bitwise_or
    - nki.language.bitwise_xor
    - nki.language.logical_and
    - nki.language.logical_or
    - nki.language.logical_xor
  test: broadcastable
  params: [x, y]
  since: "2.29"
  rule: operand-shape
  advice: Give both the same shape.
  source: 2.32:release-notes/components/nki.rst:329-329@0c0a278c
- symbols:
    - nki.language.add
    - nki.language.subtract
    - nki.language.multiply
    - nki.language.maximum
    - nki.language.minimum
    - nki.language.power
    - nki.language.equal
    - nki.language.not_equal
    - nki.language.less
    - nki.language.less_equal
    - nki.language.greater
    - nki.language.greater_equal
    - nki.language.bitwise_and
    - nki.language.bitwise_or
    - nki.language.bitwise_xor
    - nki.language.logical_and
    - nki.language.logical_or
    - nki.language.logical_xor
  test: same-partitions
  params: [x, y]
  since: "2.29"
  rule: operand-shape
  advice: Spread the smaller one with `nl.broadcast_to` first.
  doubt: The release notes rule out broadcasting, which the simulator may let pass.
  source: 2.32:release-notes/components/nki.rst:329-329@0c0a278c
- symbol: nki.language.broadcast_to
  test: broadcasts-to
  params: [x]
  since: "2.29"
  rule: operand-shape
  advice: Keep the rank, and stretch only axes of size 1.
  source: 2.32:nki/api/nki/language/__init__.py:2176-2178@b84aeaeb

# A result whose size follows from its input
- symbol: nki.isa.tensor_partition_reduce
  test: same-free-size
  params: [data, dst]
  since: "2.27"
  rule: operand-shape
  advice: For `data` of shape `[P, F]`, allocate `dst` as `[1, F]`.
  source: 2.32:nki/test/test_nki_isa_partition_reduce.py:26-31@70cdd3ba
- symbol: nki.isa.tensor_partition_reduce
  test: partitions
  params: [dst]
  least: 1
  most: 1
  since: "2.27"
  rule: operand-shape
  advice: For `data` of shape `[P, F]`, allocate `dst` as `[1, F]`.
  source: 2.32:nki/test/test_nki_isa_partition_reduce.py:26-31@70cdd3ba
- symbol: nki.isa.nonzero_with_count
  test: one-more
  params: [src, dst]
  since: "2.28"
  rule: operand-shape
  advice: The last element receives the count.
  source: 2.32:nki/api/nki/isa/__init__.py:3269-3269@c35fe7af
- symbol: nki.isa.sequence_bounds
  test: times-as-many
  params: [segment_ids, dst]
  multiple: 2
  since: "2.27"
  rule: operand-shape
  advice: For `[1, N]`, allocate `dst` as `[1, 2, N]`.
  source: 2.32:nki/api/nki/isa/__init__.py:2444-2447@6da9ddbe
- symbol: nki.isa.quantize_mx
  test: times-as-many
  params: [dst, src]
  multiple: 4
  since: "2.27"
  rule: operand-shape
  advice: Each element of `dst` packs four of `src`.
  source: 2.32:nki/api/nki/isa/__init__.py:2787-2788@bab00630
- symbol: nki.isa.local_gather
  test: gathered
  params: [index, dst]
  multiple: 16
  when: [num_valid_indices=None]
  since: "2.27"
  rule: operand-shape
  advice: Each partition receives `num_elem_per_idx` elements for every index in its group of 16.
  source: 2.32:nki/api/nki/isa/__init__.py:1847-1858@3e6a3c53
- symbol: nki.isa.topk
  test: snake
  params: [src, val_dst]
  multiple: 16
  since: "2.32"
  rule: operand-shape
  advice: "`src` needs `ceil(n / 16)` columns, and K is at most `n`."
  source: 2.32:nki/api/nki/isa/__init__.py:3352-3353@04d27cd3

# One element for each partition
- symbol: nki.isa.activate2
  test: column
  params: [data, imm0, imm1, relu_param, reduce_res]
  since: "2.30"
  rule: operand-shape
  advice: Pass a tile with one element for each partition.
  source: 2.32:nki/api/nki/isa/__init__.py:1610-1626@48c73134
- symbol: nki.isa.tensor_scalar_cumulative
  test: column
  params: [src, imm0, imm1]
  since: "2.27"
  rule: operand-shape
  advice: Pass a number, or a tile with one element for each partition.
  source: 2.32:nki/api/nki/isa/__init__.py:1329-1331@4d1eb5b9
- symbol: nki.isa.rand2
  test: column
  params: [dst, min, max]
  since: "2.27"
  rule: operand-shape
  advice: Pass a number, or a tile with one element for each partition.
  source: 2.32:nki/api/nki/isa/__init__.py:2278-2280@809d4bc1
- symbol: nki.isa.range_select
  test: column
  params: [on_true_tile, reduce_res]
  since: "2.27"
  rule: operand-shape
  advice: Pass a tile with one element for each partition.
  source: 2.32:nki/api/nki/isa/__init__.py:2875-2875@884ad2df
- symbol: nki.isa.tensor_scalar
  test: column
  params: [data, operand0, operand1]
  since: "2.27"
  rule: operand-shape
  advice: Pass a number or such a column. For two full tiles use `nisa.tensor_tensor`.
  source: 2.32:nki/api/nki/isa/__init__.py:1085-1087@2b8cca12
- symbol: nki.isa.scalar_tensor_tensor
  test: column
  params: [data, operand0]
  since: "2.27"
  rule: operand-shape
  advice: Pass a number, or a tile with one element for each partition.
  source: 2.32:nki/api/nki/isa/__init__.py:2499-2500@cb9c84d5
- symbol: nki.isa.tensor_scalar_reduce
  test: column
  params: [data, operand0, reduce_res]
  since: "2.27"
  rule: operand-shape
  advice: Pass a tile with one element for each partition.
  source: 2.32:nki/api/nki/isa/__init__.py:2579-2587@2cd04fcd
- symbols: [nki.isa.activation, nki.isa.activation_reduce]
  test: column
  params: [data, scale, bias]
  since: "2.27"
  rule: operand-shape
  advice: Pass a tile with one element for each partition.
  source: 2.32:nki/api/nki/isa/__init__.py:1404-1407@e8786b62
- symbols: [nki.isa.activation, nki.isa.activation_reduce]
  test: column
  params: [data, reduce_res]
  since: "2.27"
  rule: operand-shape
  advice: Pass a tile with one element for each partition.
  source: 2.32:nki/api/nki/isa/__init__.py:1452-1452@6d021892
- symbol: nki.isa.exponential
  test: column
  params: [src, max_value, reduce_res]
  since: "2.28"
  rule: operand-shape
  advice: Pass a tile with one element for each partition.
  source: 2.32:nki/api/nki/isa/__init__.py:2337-2338@b7cd549b
- symbol: nki.isa.tensor_tensor_scan
  test: column
  params: [data0, initial]
  since: "2.27"
  rule: operand-shape
  advice: Pass a number, or a tile with one element for each partition.
  source: 2.32:nki/api/nki/isa/__init__.py:2016-2018@d3540ff0
- symbol: nki.isa.select_reduce
  test: column
  params: [on_true, on_false, reduce_res]
  since: "2.27"
  rule: operand-shape
  advice: Pass a tile with one element for each partition.
  source: 2.32:nki/api/nki/isa/__init__.py:2925-2927@2f429c1c
- symbol: nki.isa.range_select
  test: column
  params: [on_true_tile, bound0, bound1]
  since: "2.27"
  rule: operand-shape
  advice: Pass a tile with one element for each partition.
  source: 2.32:nki/api/nki/isa/__init__.py:2858-2860@ba416f59
- symbol: nki.isa.dropout
  test: column
  params: [data, prob]
  since: "2.27"
  rule: operand-shape
  advice: Pass a number, or a tile with one element for each partition.
  source: 2.32:nki/api/nki/isa/__init__.py:2131-2134@ede306e2

# Patterns, transposes, reductions and views
- symbol: nki.isa.iota
  test: fills-pattern
  params: [dst]
  since: "2.27"
  rule: operand-shape
  advice: The counts in `pattern` must multiply to the elements in each partition.
  source: 2.32:nki/api/nki/isa/__init__.py:1756-1756@0896277b
- symbol: nki.isa.affine_select
  test: fills-pattern
  params: [dst, on_true_tile]
  since: "2.27"
  rule: operand-shape
  advice: The counts in `pattern` must multiply to the elements in each partition.
  source: 2.32:nki/api/nki/isa/__init__.py:1826-1827@4a1136db
- symbol: nki.isa.nc_transpose
  test: transposed
  params: [data, dst]
  since: "2.27"
  rule: operand-shape
  advice: For `data` of shape `[P, F]`, allocate `dst` as `[F, P]`.
  source: 2.32:nki/api/nki/isa/__init__.py:853-855@4a7fdc94
- symbol: nki.isa.dma_transpose
  test: permuted
  params: [src, dst]
  since: "2.30"
  rule: operand-shape
  advice: Allocate `dst` with that shape and rank.
  source: 2.32:nki/migration/index.rst:207-210@acd95ee9
- symbol: nki.isa.tensor_reduce
  test: reduced
  params: [data, dst]
  since: "2.27"
  rule: operand-shape
  advice: Size `dst` for the axes that are not reduced.
  source: 2.32:nki/api/nki/isa/__init__.py:1209-1213@9c5bcb69
- symbol: nki.isa.tensor_reduce
  test: from-four
  params: [data]
  since: "2.27"
  until: "2.28"
  rule: reduce-axis
  advice: Whatever the rank, write `axis=1` for the last axis, and `[3, 4]`, `[2, 3, 4]` or `[1, 2, 3, 4]` for the last two, three or four.
  doubt: The parser's published source refuses other forms, though the reference shows some.
  source: https://github.com/leanprover/KLR/blob/7ccd18c174b2f4bd896bb6025eae7ded1386fa7d/KLR/Trace/ISA.lean#L33-L42
- symbol: nki.isa.tensor_reduce
  test: trailing-axes
  params: [data]
  since: "2.29"
  rule: reduce-axis
  advice: Only the last axes can be reduced, with none left out. Reorder the free axes with a view first.
  source: 2.32:nki/api/nki/isa/__init__.py:1169-1177@21d811a9
- symbols:
    - nki.language.sum
    - nki.language.max
    - nki.language.min
    - nki.language.mean
    - nki.language.prod
    - nki.language.var
    - nki.language.all
  test: trailing-axes
  params: [x]
  since: "2.29"
  rule: reduce-axis
  advice: Only the last axes can be reduced, with none left out. Reorder the free axes with a view first.
  source: 2.32:nki/api/nki/language/__init__.py:1824-1826@38b8fa55
- symbol: nki.language.NkiTensor.reshape
  test: keeps-count
  params: [self]
  since: "2.31"
  rule: operand-shape
  advice: Keep the number of elements, or take a slice.
  source: 2.32:nki/migration/index.rst:166-171@b8795c3a
- symbol: nki.language.NkiTensor.reshape
  test: keeps-partitions
  params: [self]
  since: "2.31"
  rule: operand-shape
  advice: A view cannot move data between partitions, so keep the first axis.
  source: 2.32:nki/api/nki/language/__init__.py:363-363@f8f922d6

# DMA
- symbol: nki.isa.dma_copy
  test: same-count
  params: [src, dst]
  since: "2.27"
  rule: dma-size
  advice: A DMA neither broadcasts nor crops, so slice both to the same size.
  source: 2.32:nki/api/nki/isa/__init__.py:289-289@edfd4152
- symbol: nki.isa.dma_copy
  test: same-count-as-sliced
  params: [src, dst]
  since: "2.27"
  rule: dma-size
  advice: A DMA neither broadcasts nor crops, so slice both to the same size.
  doubt: They agree only if the sliced tensor has further axes.
  source: 2.32:nki/api/nki/isa/__init__.py:289-289@edfd4152
- symbol: nki.language.store
  test: same-count
  params: [value, dst]
  since: "2.29"
  rule: dma-size
  advice: A DMA neither broadcasts nor crops, so slice both to the same size.
  source: 2.32:nki/api/nki/language/__init__.py:2584-2592@966b8ac9
- symbol: nki.language.store
  test: same-count-as-sliced
  params: [value, dst]
  since: "2.29"
  rule: dma-size
  advice: A DMA neither broadcasts nor crops, so slice both to the same size.
  doubt: They agree only if the sliced tensor has further axes.
  source: 2.32:nki/api/nki/language/__init__.py:2584-2592@966b8ac9
- symbol: nki.isa.dma_compute
  test: same-count
  params: [srcs, dst]
  since: "2.27"
  rule: dma-size
  advice: A DMA neither broadcasts nor crops, so slice both to the same size.
  source: 2.32:nki/api/nki/isa/__init__.py:2715-2715@12efb260

# Ranks
- symbols:
    - nki.language.ndarray
    - nki.language.zeros
    - nki.language.ones
    - nki.language.full
    - nki.language.rand
  test: allocated-rank
  params: [shape]
  least: 2
  since: "2.29"
  rule: operand-rank
  advice: Give it a partition axis and a free axis, such as `(P, 1)`.
  source: 2.32:nki/get-started/nki-language-guide.rst:286-286@e8820049
- symbol: nki.isa.max8
  test: rank
  params: [src]
  most: 3
  since: "2.30"
  until: "2.32"
  rule: operand-rank
  advice: Merge free axes with `reshape`.
  source: 2.32:nki/api/nki/isa/__init__.py:2422-2422@51bd3c95
- symbol: nki.isa.nc_find_index8
  test: rank
  params: [data, vals]
  most: 3
  since: "2.30"
  until: "2.32"
  rule: operand-rank
  advice: Merge free axes with `reshape`.
  source: 2.32:nki/api/nki/isa/__init__.py:3176-3177@e2ca9892
- symbol: nki.isa.tensor_copy
  test: rank
  params: [src, dst]
  most: 5
  since: "2.33"
  rule: operand-rank
  advice: Merge free axes with `reshape`.
  source: 2.33:nki/api/nki/isa/__init__.py#tensor_copy
- symbol: nki.isa.memset
  test: rank
  params: [dst]
  most: 5
  since: "2.33"
  rule: operand-rank
  advice: Merge free axes with `reshape`.
  source: 2.33:nki/api/nki/isa/__init__.py#memset
- symbol: nki.isa.tensor_reduce
  test: rank
  params: [data, dst]
  most: 5
  since: "2.33"
  rule: operand-rank
  advice: Merge free axes with `reshape`.
  source: 2.33:nki/api/nki/isa/__init__.py#tensor_reduce
- symbol: nki.isa.reciprocal
  test: rank
  params: [data, dst]
  most: 5
  since: "2.33"
  rule: operand-rank
  advice: Merge free axes with `reshape`.
  source: 2.33:nki/api/nki/isa/__init__.py#reciprocal
- symbol: nki.isa.tensor_partition_reduce
  test: rank
  params: [data, dst]
  most: 5
  since: "2.33"
  rule: operand-rank
  advice: Merge free axes with `reshape`.
  source: 2.33:nki/api/nki/isa/__init__.py#tensor_partition_reduce
- symbol: nki.isa.nc_matmul
  test: rank
  params: [stationary, moving, dst]
  most: 4
  since: "2.33"
  rule: operand-rank
  advice: Merge free axes with `reshape`.
  source: 2.33:nki/api/nki/isa/__init__.py#nc_matmul
- symbol: nki.isa.tensor_tensor
  test: rank
  params: [data1, data2, dst]
  most: 4
  since: "2.33"
  rule: operand-rank
  advice: Merge free axes with `reshape`.
  source: 2.33:nki/api/nki/isa/__init__.py#tensor_tensor
- symbol: nki.isa.tensor_scalar
  test: rank
  params: [data, dst]
  most: 4
  since: "2.33"
  rule: operand-rank
  advice: Merge free axes with `reshape`.
  source: 2.33:nki/api/nki/isa/__init__.py#tensor_scalar
- symbol: nki.isa.tensor_scalar_cumulative
  test: rank
  params: [src, dst]
  most: 4
  since: "2.33"
  rule: operand-rank
  advice: Merge free axes with `reshape`.
  source: 2.33:nki/api/nki/isa/__init__.py#tensor_scalar_cumulative
- symbol: nki.isa.activation
  test: rank
  params: [data, dst]
  most: 4
  since: "2.33"
  rule: operand-rank
  advice: Merge free axes with `reshape`.
  source: 2.33:nki/api/nki/isa/__init__.py#activation
- symbol: nki.isa.scalar_tensor_tensor
  test: rank
  params: [data, operand1, dst]
  most: 3
  since: "2.33"
  rule: operand-rank
  advice: Merge free axes with `reshape`.
  source: 2.33:nki/api/nki/isa/__init__.py#scalar_tensor_tensor
- symbol: nki.isa.tensor_tensor_scan
  test: rank
  params: [data0, data1, dst]
  most: 3
  since: "2.33"
  rule: operand-rank
  advice: Merge free axes with `reshape`.
  source: 2.33:nki/api/nki/isa/__init__.py#tensor_tensor_scan
- symbol: nki.isa.affine_select
  test: rank
  params: [on_true_tile, dst]
  most: 3
  since: "2.33"
  rule: operand-rank
  advice: Merge free axes with `reshape`.
  source: 2.33:nki/api/nki/isa/__init__.py#affine_select
- symbol: nki.isa.exponential
  test: rank
  params: [src, dst]
  most: 4
  since: "2.28"
  rule: operand-rank
  advice: Merge free axes with `reshape`.
  source: 2.32:nki/api/nki/isa/__init__.py:2313-2313@7cba2bcf
- symbol: nki.isa.dma_transpose
  test: rank
  params: [src]
  least: 2
  most: 4
  since: "2.27"
  rule: operand-rank
  advice: Merge free axes with `reshape`.
  source: 2.32:nki/api/nki/isa/__init__.py:872-876@55458996
- symbol: nki.isa.dma_transpose
  test: rank
  params: [src, dst]
  least: 4
  since: "2.27"
  until: "2.28"
  rule: operand-rank
  advice: Add middle axes of size 1 with `.ap()`, as the NKI Library does.
  doubt: The reference allows fewer, but the parser's published source refuses them.
  source: https://github.com/leanprover/KLR/blob/7ccd18c174b2f4bd896bb6025eae7ded1386fa7d/KLR/Trace/ISA.lean#L788-L791

# Limits of single instructions
- symbol: nki.isa.nc_transpose
  test: free-size
  params: [data]
  most: 128
  since: "2.27"
  rule: operand-size
  advice: Transpose it in pieces.
  source: 2.32:nki/api/nki/isa/__init__.py:858-859@08be1fba
- symbol: nki.isa.nc_transpose
  test: free-size
  params: [data]
  most: 32
  when: [engine=nki.isa.engine.vector]
  since: "2.27"
  rule: operand-size
  advice: Use the Tensor Engine, with `dst` in PSUM.
  source: 2.32:nki/api/nki/isa/__init__.py:858-859@08be1fba
- symbol: nki.isa.nc_transpose
  test: partitions
  params: [data]
  most: 32
  when: [engine=nki.isa.engine.vector]
  since: "2.27"
  rule: operand-size
  advice: Use the Tensor Engine, with `dst` in PSUM.
  source: 2.32:nki/api/nki/isa/__init__.py:858-859@08be1fba
- symbol: nki.isa.nc_transpose
  test: free-size
  params: [data]
  most: 32
  when: [dst=sbuf tile]
  since: "2.30"
  rule: operand-size
  advice: Only the Vector Engine transposes into SBUF. For a larger tile put `dst` in PSUM, and copy it out.
  source: 2.32:nki/api/nki/isa/__init__.py:843-859@ce277326
- symbol: nki.isa.nc_transpose
  test: partitions
  params: [data]
  most: 32
  when: [dst=sbuf tile]
  since: "2.30"
  rule: operand-size
  advice: Only the Vector Engine transposes into SBUF. For a larger tile put `dst` in PSUM, and copy it out.
  source: 2.32:nki/api/nki/isa/__init__.py:843-859@ce277326
- symbol: nki.isa.nc_transpose
  test: free-size
  params: [data]
  most: 32
  when: [data=psum tile]
  since: "2.30"
  rule: operand-size
  advice: Only the Vector Engine reads PSUM, so copy a larger tile to SBUF first.
  source: 2.32:nki/api/nki/isa/__init__.py:843-859@ce277326
- symbol: nki.isa.nc_transpose
  test: partitions
  params: [data]
  most: 32
  when: [data=psum tile]
  since: "2.30"
  rule: operand-size
  advice: Only the Vector Engine reads PSUM, so copy a larger tile to SBUF first.
  source: 2.32:nki/api/nki/isa/__init__.py:843-859@ce277326
- symbol: nki.language.transpose
  test: free-size
  params: [x]
  most: 128
  since: "2.29"
  rule: operand-size
  advice: Transpose it in pieces.
  source: 2.32:nki/api/nki/isa/__init__.py:858-859@08be1fba
- symbol: nki.language.matmul
  test: free-size
  params: [x]
  most: 128
  since: "2.29"
  rule: operand-size
  advice: Split it along the free axis.
  source: 2.32:nki/api/nki/language/__init__.py:2217-2219@c69f48b4
- symbol: nki.language.matmul
  test: free-size
  params: [y]
  most: 512
  since: "2.29"
  rule: operand-size
  advice: Split it along the free axis.
  source: 2.32:nki/api/nki/language/__init__.py:2217-2219@c69f48b4
- symbol: nki.isa.bn_stats
  test: free-size
  params: [data]
  most: 512
  since: "2.27"
  rule: operand-size
  advice: Take statistics piece by piece, and join them with `nisa.bn_aggr`.
  source: 2.32:nki/api/nki/isa/__init__.py:1960-1965@a66d2f26
- symbol: nki.isa.bn_stats
  test: free-size
  params: [dst]
  least: 6
  most: 6
  since: "2.27"
  rule: operand-size
  source: 2.32:nki/api/nki/isa/__init__.py:1971-1971@5a12b50e
- symbol: nki.isa.bn_aggr
  test: free-size
  params: [data]
  multiple: 3
  since: "2.27"
  rule: operand-size
  advice: Pass whole results of `nisa.bn_stats`.
  source: 2.32:nki/api/nki/isa/__init__.py:1979-1982@b071a6a7
- symbol: nki.isa.bn_aggr
  test: free-size
  params: [dst]
  least: 2
  most: 2
  since: "2.27"
  rule: operand-size
  advice: It receives the mean and the variance.
  source: 2.32:nki/api/nki/isa/__init__.py:1993-1993@7befd007
- symbol: nki.isa.max8
  test: free-size
  params: [src]
  least: 8
  most: 16384
  since: "2.27"
  rule: operand-size
  advice: Pad a short row, and split a long one.
  source: 2.32:nki/api/nki/isa/__init__.py:2423-2423@15da0db3
- symbol: nki.isa.max8
  test: free-size
  params: [dst]
  least: 8
  most: 8
  since: "2.27"
  rule: operand-size
  source: 2.32:nki/api/nki/isa/__init__.py:2424-2424@d2184ad8
- symbol: nki.isa.nc_find_index8
  test: free-size
  params: [data]
  least: 8
  most: 16384
  since: "2.27"
  rule: operand-size
  advice: Pad a short row, and split a long one.
  source: 2.32:nki/api/nki/isa/__init__.py:3176-3178@983a5d6a
- symbol: nki.isa.nc_find_index8
  test: free-size
  params: [vals, dst]
  least: 8
  most: 8
  since: "2.27"
  rule: operand-size
  source: 2.32:nki/api/nki/isa/__init__.py:3178-3179@09d92a92
- symbol: nki.isa.local_gather
  test: partitions
  params: [src_buffer, index]
  multiple: 16
  since: "2.27"
  rule: operand-size
  source: 2.32:nki/api/nki/isa/__init__.py:1874-1875@7908e8ab
- symbol: nki.isa.quantize_mx
  test: partitions
  params: [src]
  multiple: 32
  since: "2.27"
  rule: operand-size
  source: 2.32:nki/api/nki/isa/__init__.py:2784-2784@61d33c7f
- symbol: nki.isa.quantize_mx
  test: free-size
  params: [src]
  multiple: 4
  since: "2.27"
  rule: operand-size
  source: 2.32:nki/api/nki/isa/__init__.py:2785-2786@6fe6f266
- symbol: nki.isa.nc_matmul_mx
  test: partitions
  params: [stationary, moving]
  multiple: 32
  since: "2.27"
  rule: operand-size
  source: 2.32:nki/api/nki/isa/__init__.py:779-780@e9fff592
- symbol: nki.isa.nc_matmul_mx
  test: free-size
  params: [stationary]
  most: 128
  multiple: 2
  since: "2.27"
  rule: operand-size
  source: 2.32:nki/api/nki/isa/__init__.py:781-781@452659fb
- symbol: nki.isa.nc_matmul_mx
  test: free-size
  params: [moving]
  most: 4096
  when: [dst=float32 tile]
  since: "2.31"
  rule: operand-size
  advice: Split it along the free axis.
  source: 2.32:nki/api/nki/isa/__init__.py:782-783@ae1cdd4e
- symbol: nki.isa.nc_matmul_mx
  test: free-size
  params: [moving]
  most: 8192
  since: "2.31"
  rule: operand-size
  advice: Split it along the free axis.
  source: 2.32:nki/api/nki/isa/__init__.py:782-783@ae1cdd4e
- symbol: nki.isa.nc_match_replace8
  test: free-size
  params: [vals, dst_idx]
  least: 8
  most: 8
  since: "2.27"
  rule: operand-size
  source: 2.32:nki/api/nki/isa/__init__.py:3198-3218@a5de561a
- symbol: nki.isa.topk
  test: partitions
  params: [src]
  multiple: 16
  since: "2.32"
  rule: operand-size
  source: 2.32:nki/api/nki/isa/__init__.py:3354-3354@ea4ca2ee
- symbol: nki.isa.topk
  test: amount
  params: [n]
  least: 8
  most: 65535
  since: "2.32"
  rule: operand-size
  source: 2.32:nki/api/nki/isa/__init__.py:3351-3351@5534e3d5
- symbol: nki.isa.topk
  test: free-size
  params: [val_dst]
  most: 32767
  since: "2.32"
  until: "2.32"
  rule: operand-size
  source: 2.32:nki/api/nki/isa/__init__.py:3352-3352@2f1ef33d
- symbol: nki.isa.topk
  test: free-size
  params: [val_dst]
  most: 8192
  when: [sorted=True]
  since: "2.33"
  rule: operand-size
  source: 2.33:nki/api/nki/isa/__init__.py#topk
- symbol: nki.isa.topk
  test: free-size
  params: [val_dst]
  most: 16384
  since: "2.33"
  rule: operand-size
  source: 2.33:nki/api/nki/isa/__init__.py#topk
- symbol: nki.isa.rand_get_state
  test: free-size
  params: [dst]
  least: 6
  most: 6
  when: [engine=nki.isa.engine.gpsimd]
  since: "2.27"
  rule: operand-size
  source: 2.32:nki/api/nki/isa/__init__.py:2229-2229@d6ae6c80
- symbol: nki.isa.rand_get_state
  test: free-size
  params: [dst]
  least: 24
  most: 24
  when: [engine=nki.isa.engine.vector]
  since: "2.27"
  rule: operand-size
  source: 2.32:nki/api/nki/isa/__init__.py:2229-2229@d6ae6c80
- symbol: nki.isa.rand_set_state
  test: free-size
  params: [src_seeds]
  least: 6
  most: 6
  when: [engine=nki.isa.engine.gpsimd]
  since: "2.27"
  rule: operand-size
  source: 2.32:nki/api/nki/isa/__init__.py:2197-2197@f86911fb
- symbol: nki.isa.rand_set_state
  test: free-size
  params: [src_seeds]
  least: 24
  most: 24
  when: [engine=nki.isa.engine.vector]
  since: "2.27"
  rule: operand-size
  source: 2.32:nki/api/nki/isa/__init__.py:2197-2197@f86911fb
- symbol: nki.isa.sequence_bounds
  test: partitions
  params: [segment_ids]
  least: 1
  most: 1
  since: "2.27"
  rule: operand-size
  source: 2.32:nki/api/nki/isa/__init__.py:2444-2447@6da9ddbe
- symbol: nki.isa.register_load
  test: free-size
  params: [src]
  most: 1
  since: "2.27"
  rule: operand-size
  advice: Slice out one element.
  source: 2.32:nki/api/nki/isa/__init__.py:3122-3124@fcb0f862
- symbol: nki.isa.register_store
  test: free-size
  params: [dst]
  most: 1
  since: "2.27"
  rule: operand-size
  advice: Slice out one element.
  source: 2.32:nki/api/nki/isa/__init__.py:3147-3148@2c65a700
- symbol: nki.isa.scalar_store
  test: free-size
  params: [dst]
  most: 1
  since: "2.33"
  rule: operand-size
  advice: Slice out one element.
  source: 2.33:nki/api/nki/isa/__init__.py#scalar_store
- symbol: nki.isa.nc_stream_shuffle
  test: length
  params: [shuffle_mask]
  least: 32
  most: 32
  since: "2.27"
  rule: operand-size
  advice: Pad it with 255, which leaves a partition as it is.
  source: 2.32:nki/api/nki/isa/__init__.py:2057-2060@0ebb618d
- symbols: [nki.isa.iota, nki.isa.affine_select]
  test: length
  params: [pattern]
  most: 4
  since: "2.27"
  rule: operand-size
  source: 2.32:nki/api/nki/isa/__init__.py:1711-1714@3f9312e5
- symbol: nki.isa.dma_compute
  test: length
  params: [srcs]
  most: 16
  since: "2.27"
  rule: operand-size
  source: 2.32:nki/api/nki/isa/__init__.py:2716-2716@cb12fd5c
- symbols:
    - nki.isa.dma_copy
    - nki.isa.tensor_copy
    - nki.isa.memset
    - nki.isa.tensor_tensor
    - nki.isa.tensor_scalar
    - nki.isa.scalar_tensor_tensor
    - nki.isa.activation
    - nki.isa.reciprocal
    - nki.isa.iota
  test: fits-memory
  params: [dst]
  since: "2.27"
  rule: operand-size
  advice: Work on narrower tiles.
  source: 2.32:nki/api/nki/isa/__init__.py:1417-1418@cc8911b2

# Where the operand of a compute engine may start
- symbol: nki.isa.tensor_copy
  test: aligned-start
  params: [dst, src]
  multiple: 32
  since: "2.27"
  rule: partition-start
  advice: &start Up to 32 partitions may start at 0, 32, 64 or 96, up to 64 at 0 or 64, and more only at 0. Align the slice, or move the rows with `nisa.dma_copy`.
  source: 2.32:nki/guides/architecture/trainium_inferentia2_arch.rst:704-713@a24b50fd
- symbols: [nki.isa.memset, nki.isa.iota]
  test: aligned-start
  params: [dst]
  multiple: 32
  since: "2.27"
  rule: partition-start
  advice: *start
  source: 2.32:nki/guides/architecture/trainium_inferentia2_arch.rst:704-713@a24b50fd
- symbol: nki.isa.tensor_tensor
  test: aligned-start
  params: [dst, data1, data2]
  multiple: 32
  since: "2.27"
  rule: partition-start
  advice: *start
  source: 2.32:nki/guides/architecture/trainium_inferentia2_arch.rst:704-713@a24b50fd
- symbols: [nki.isa.tensor_scalar, nki.isa.scalar_tensor_tensor]
  test: aligned-start
  params: [dst, data, operand0, operand1]
  multiple: 32
  since: "2.27"
  rule: partition-start
  advice: *start
  source: 2.32:nki/guides/architecture/trainium_inferentia2_arch.rst:704-713@a24b50fd
- symbols: [nki.isa.activation, nki.isa.activation_reduce]
  test: aligned-start
  params: [dst, data, bias, scale, reduce_res]
  multiple: 32
  since: "2.27"
  rule: partition-start
  advice: *start
  source: 2.32:nki/guides/architecture/trainium_inferentia2_arch.rst:704-713@a24b50fd
- symbols:
    - nki.isa.tensor_reduce
    - nki.isa.reciprocal
    - nki.isa.nc_transpose
    - nki.isa.tensor_scalar_reduce
    - nki.isa.bn_stats
    - nki.isa.bn_aggr
  test: aligned-start
  params: [dst, data]
  multiple: 32
  since: "2.27"
  rule: partition-start
  advice: *start
  source: 2.32:nki/guides/architecture/trainium_inferentia2_arch.rst:704-713@a24b50fd
- symbol: nki.isa.nc_matmul
  test: aligned-start
  params: [dst, stationary, moving]
  multiple: 32
  since: "2.27"
  rule: partition-start
  advice: *start
  source: 2.32:nki/guides/architecture/trainium_inferentia2_arch.rst:704-713@a24b50fd
- symbol: nki.isa.tensor_copy_predicated
  test: aligned-start
  params: [dst, src, predicate]
  multiple: 32
  since: "2.27"
  rule: partition-start
  advice: *start
  source: 2.32:nki/guides/architecture/trainium_inferentia2_arch.rst:704-713@a24b50fd
- symbols: [nki.isa.nc_stream_shuffle, nki.isa.max8]
  test: aligned-start
  params: [dst, src]
  multiple: 32
  since: "2.27"
  rule: partition-start
  advice: *start
  source: 2.32:nki/guides/architecture/trainium_inferentia2_arch.rst:704-713@a24b50fd
- symbol: nki.isa.tensor_tensor_scan
  test: aligned-start
  params: [dst, data0, data1]
  multiple: 32
  since: "2.27"
  rule: partition-start
  advice: *start
  source: 2.32:nki/guides/architecture/trainium_inferentia2_arch.rst:704-713@a24b50fd
- symbols: [nki.isa.affine_select, nki.isa.range_select]
  test: aligned-start
  params: [dst, on_true_tile]
  multiple: 32
  since: "2.27"
  rule: partition-start
  advice: *start
  source: 2.32:nki/guides/architecture/trainium_inferentia2_arch.rst:704-713@a24b50fd
- symbols:
    - nki.language.add
    - nki.language.subtract
    - nki.language.multiply
    - nki.language.maximum
    - nki.language.minimum
    - nki.language.power
    - nki.language.equal
    - nki.language.not_equal
    - nki.language.less
    - nki.language.less_equal
    - nki.language.greater
    - nki.language.greater_equal
    - nki.language.bitwise_and
    - nki.language.bitwise_or
    - nki.language.bitwise_xor
    - nki.language.logical_and
    - nki.language.logical_or
    - nki.language.logical_xor
  test: aligned-start
  params: [x, y]
  multiple: 32
  since: "2.29"
  rule: partition-start
  advice: *start
  source: 2.32:nki/guides/architecture/trainium_inferentia2_arch.rst:704-713@a24b50fd
