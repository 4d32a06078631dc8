# What the examples of a page, or of `page#section`, leave undefined. A tensor is in HBM unless it says otherwise, and
# any other value is Python. `$call` calls a kernel that the example defines, `$lnc` and `$ignore` are options, and
# `$skip` says why it cannot run.
"arch/psum-accumulation#Matmul accumulation groups": {x_t: "sbuf float32[128,2,128]", y: "sbuf float32[128,2,512]"}
"arch/trn2-dma#Transposing from HBM into SBUF": {k_cache: "bfloat16[512,128]"}
"arch/trn2-engines#Layout and limits of double_row": {w8: "sbuf float8_e4m3[128,2,128]", x8: "sbuf float8_e4m3[128,2,512]"}
"guides/access-patterns#Gather rows with vector_offset": {table: "float32[500,64]", token_ids: "int32[128,1]:0..500"}
"guides/access-patterns#Gather rows with vector_select": {table: "float32[500,64]", token_ids: "int32[128,1]:0..500"}
"guides/access-patterns#How scalar_offset is scaled": {first: "sbuf int32[1,1]:1..4", table: "float32[1024,512]", tile: "sbuf float32[128,64]"}
"guides/access-patterns#Pick one slice by a run-time index": {expert_id: "int32[1,1]:0..8", experts: "float32[8,128,256]"}
"guides/classes-and-functions#Pass a function to a function": {x: "float32[128,64]", $call: squared(x)}
"guides/dge#dge_mode.hwdge: descriptors from hardware": {tile: "sbuf float32[128,512]", weights: "sbuf float32[128,512]"}
"guides/dynamic-loops#Loop to a bound held in a tensor": {block_count: "sbuf int32[1,1]:1..4", x: "float32[512,256]", y: "float32[512,256]"}
"guides/dynamic-loops#Loop until a condition computed on the device": {estimate: "sbuf float32[128,512]", improve: "lambda estimate, flag: nisa.memset(flag, 0)", unfinished: "sbuf int32[1,1]:1..4"}
"guides/grids#Allocate storage as a grid": {w: "bfloat16[512,1024]"}
"guides/grids#Loop over a tensor by tile coordinates": {x: "float32[200,700]", $call: exp_tiled(x)}
"guides/grids#Move a block of tiles in one DMA": {x: "float32[128,512]"}
"guides/indexing#Index with a value known only at run time": {expert_id: "sbuf int32[1,1]:1..4", experts: "float32[8,128,512]", first: "sbuf int32[1,1]:1..4", part: "sbuf float32[128,64]", row: "sbuf float32[128,512]", w: "sbuf float32[128,512]"}
"guides/indexing#Pooling windows as a view": {image: "sbuf float32[16,9,12]", k: 3}
"guides/indexing#Split even and odd columns": {tile: "sbuf float32[128,512]"}
"guides/indexing#Swap two free axes": {tile: "sbuf float32[128,4,16]"}
"guides/language#if, for and while are resolved at compile time": {t: "sbuf float32[128,512]"}
"guides/lnc#Split work with program_id and num_programs": {x: "float32[2,128,64]", $call: invert(x), $lnc: 2}
"guides/mx-formats#Interleave with a strided copy or a strided DMA": {blocks: "sbuf bfloat16[128,4,32]", n: 32, x: "bfloat16[512,32]"}
"guides/mx-formats#Load weights that were quantized offline": {dense: "sbuf float32[128,512]"}
"guides/mx-formats#Pack several tensors' scales into one tile": {a: "sbuf bfloat16[128,512]", a_packed: "sbuf float8_e4m3fn_x4[128,128]", b: "sbuf bfloat16[128,2048]", b_packed: "sbuf float8_e4m3fn_x4[128,512]"}
"guides/mx-formats#Quantize on the device, then multiply": {acts: "sbuf bfloat16[128,2048]", w: "sbuf float8_e4m3fn_x4[128,128]", w_scale: "sbuf uint8[128,128]:120..130"}
"guides/performance#Declare buffers in the inner loop": {x: "float32[128,4096]"}
"guides/performance-compute#Opt #5b: use all 128 partitions": {w0: "sbuf float32[128,64]", w1: "sbuf float32[128,64]", x: "sbuf float32[128,512]"}
"guides/performance-compute#Opt #6: combine instructions": {gain: "sbuf float32[128,1]", probs: "sbuf float32[128,512]", scores: "sbuf float32[128,512]", shift: "sbuf float32[128,1]"}
"guides/performance-dma#Opt #10: avoid DMA transposes": {x: "float32[4096,128]"}
"guides/quickstart#A minimal kernel that adds two tensors": {x: "float32[100,64]", $call: "pair_sum(x, x)"}
guides/scalars: {page_tile: "sbuf int32[1,1]:1..4", position_tile: "sbuf int32[1,1]:1..4", slot_tile: "sbuf int32[1,1]:1..4", cache: "float32[512,64]"}
"guides/scheduling#Keep a block in program order with no_reorder": {normalize: nl.softmax, tiles: "[nl.ones((8, 8), nl.float32)]"}
"guides/scheduling#Order named instructions with with_schedule": {x: "float32[128,512]", $call: ordered(x)}
"guides/tiling#Loop over a tensor of any height": {x: "float32[300,64]", $call: exp_rows(x)}
library/kernel-utils: {$skip: needs the NKI Library}
migration/0.7.0: {line: "sbuf float32[1,64]", row_count: nisa.register_alloc(3), table: "float32[8,64]", total: "sbuf float32[1,64]", left: "sbuf int32[1,1]:1..4", more: nisa.register_alloc(3), count_tile: "sbuf int32[1,1]:1..4", step: id}
"migration/beta1-to-beta2#A run-time scalar index becomes scalar_offset": {cache: "float32[4,128,64]", page_id: "sbuf int32[1,1]:1..4"}
"migration/beta1-to-beta2#A tile of indices becomes vector_offset": {table: "float32[1000,64]", token_ids: "sbuf int32[128,1]:0..500"}
"migration/beta1-to-beta2#In-bounds slices replace mask": {x: "float32[300,64]"}
migration/block-dimension: {w: "float32[4,128,256]", x: "float32[4,128,256]", out: "float32[4,128,256]"}
"migration/known-issues#nl.divide is not supported": {denominator: "sbuf float32[128,512]", numerator: "sbuf float32[128,512]"}
"migration/known-issues#nl.power needs a tile as its exponent": {x: "sbuf float32[128,512]"}
nki.baremetal: {$skip: host code}
"nki.collectives.all_gather#Example": {shard: "sbuf float32[128,512]"}
"nki.collectives.all_gather_v_prepare#Example": {chip: "sbuf float32[128,512]", kept: "sbuf float32[128,512]", plan: "sbuf float32[128,512]", slots: "sbuf float32[128,512]", tokens: "sbuf float32[128,512]"}
"nki.collectives.all_reduce#Example": {partial: "sbuf float32[128,512]"}
"nki.collectives.all_to_all_v#Example": {inbox: "sbuf float32[128,512]", outbox: "sbuf float32[128,512]", plan: "float32[128,512]"}
"nki.collectives.all_to_all_v_prepare#Example": {group: "sbuf float32[128,512]", inbox: "sbuf float32[128,512]", outbox: "sbuf float32[128,512]", plan: "sbuf float32[128,512]", sorted_tokens: "sbuf float32[128,512]"}
"nki.collectives.collective_permute_implicit_current_processing_rank_id#Example": {chunks: "sbuf float32[128,512]", gathered: "sbuf float32[128,512]", ring: "sbuf float32[128,512]"}
"nki.collectives.reduce_scatter#Example": {partial: "sbuf float32[128,512]"}
"nki.isa.NkiInstruction.depends_on#Example": {inputs: "sbuf float32[128,512]", inputs_hbm: "float32[128,512]", weights: "sbuf float32[128,512]", weights_hbm: "float32[128,512]"}
"nki.isa.NkiScalar#Example": {block_table: "sbuf int32[1,1]:1..4", k_cache: "float32[1024,128]"}
"nki.isa.activate2#Example": {x: "sbuf float32[128,512]"}
"nki.isa.activation#Example": {neg_max: "sbuf float32[128,1]", scores: "sbuf float32[128,512]"}
"nki.isa.activation_reduce#Example": {x: "sbuf float32[128,512]"}
"nki.isa.affine_select#Example": {k0: 0, q0: 128, scores: "sbuf float32[128,512]"}
"nki.isa.core_barrier#Example": {mine: "sbuf float32[128,64]", theirs: "sbuf float32[128,64]", $lnc: 2}
"nki.isa.dma_compute#Example": {grads: "float32[500,256]", ids: "sbuf int32[64,1]:0..500", update: "sbuf float32[64,256]"}
"nki.isa.dma_copy#Example": {out: "float32[64,256]", table: "float32[500,256]", token_ids: "uint32[64,1]:0..500"}
"nki.isa.dma_transpose#Example": {k_cache: "bfloat16[1024,128]"}
"nki.isa.exponential#Example": {row_max: "sbuf float32[128,1]", scores: "sbuf float32[128,512]"}
"nki.isa.get_nc_version#Example": {x: "sbuf float32[128,512]", y: "sbuf float32[128,512]"}
"nki.isa.local_gather#Example": {offsets: "sbuf uint16[128,2]:0..999", x: "sbuf float32[128,1000]"}
"nki.isa.matmul_perf_mode#Example": {w: "sbuf float8_e4m3[128,2,64]", x: "sbuf float8_e4m3[128,2,256]"}
"nki.isa.max8#Example": {logits: "sbuf float32[128,512]"}
"nki.isa.nc_find_index8#Example": {logits: "sbuf float32[128,512]"}
"nki.isa.nc_match_replace8#Example": {work: "sbuf float32[128,512]"}
"nki.isa.nc_matmul#Example": {a_t: "sbuf float32[128,4,128]", b: "sbuf float32[128,4,512]"}
"nki.isa.nc_matmul_mx#Example": {w_q: "sbuf float8_e4m3fn_x4[128,64]", w_scale: "sbuf uint8[128,64]:120..130", x_q: "sbuf float8_e4m3fn_x4[128,256]", x_scale: "sbuf uint8[128,256]:120..130"}
"nki.isa.nc_n_gather#Example": {expert_ids: "sbuf uint32[128,8]:0..512", logits: "sbuf float32[128,512]"}
"nki.isa.nc_stream_shuffle#Example": {gamma: "sbuf float32[1,256]"}
"nki.isa.nc_transpose#Example": {x: "sbuf float32[128,64]"}
"nki.isa.nonzero_with_count#Example": {flags: "sbuf int32[1,4]:0..2"}
"nki.isa.quantize_mx#Example": {x: "sbuf bfloat16[128,1024]"}
"nki.isa.rand_get_state#Example": {saved_state: "uint32[128,6]"}
"nki.isa.rand_set_state#Example": {saved_state: "uint32[128,6]", bits: "sbuf uint32[128,64]"}
"nki.isa.range_select#Example": {end: "sbuf float32[128,1]", first: "sbuf float32[128,1]", scores: "sbuf float32[128,512]"}
"nki.isa.register_alloc#Example": {body: id, step_count: "sbuf int32[1,1]:1..4"}
"nki.isa.register_load#Example": {block_counts: "sbuf float32[128,512]"}
"nki.isa.register_store#Example": {cursor: nisa.register_alloc(3)}
"nki.isa.scalar_load#Example": {block_count: "sbuf int32[1,1]:1..4", body: id}
"nki.isa.scalar_store#Example": {length: "sbuf int32[1,1]:1..4"}
"nki.isa.scalar_tensor_tensor#Example": {block: "psum float32[128,64]", correction: "sbuf float32[128,1]", running: "sbuf float32[128,64]"}
"nki.isa.scalar_tensor_tensor#Summing the result": {k: "sbuf float32[128,512]", products: "sbuf float32[128,512]", q: "sbuf float32[128,512]"}
"nki.isa.select_reduce#Example": {scores: "sbuf float32[128,512]", visible: "sbuf uint8[128,512]:0..2"}
"nki.isa.sendrecv#Example": {partial: "sbuf float32[128,1]", total: "sbuf float32[128,1]", $lnc: 2}
"nki.isa.sendrecv_compute#Example": {local_peak: "sbuf float32[128,1]", $lnc: 2}
"nki.isa.sequence_bounds#Example": {ids: "sbuf int32[1,6]:0..3"}
"nki.isa.tensor_copy#Example": {acc: "sbuf float32[128,512]"}
nki.isa.tensor_copy_dynamic_dst: {slot: "sbuf int32[1,1]:1..4", slots: "sbuf float32[128,8,64]", update: "sbuf float32[128,64]"}
nki.isa.tensor_copy_dynamic_src: {choice: "sbuf int32[1,1]:1..4", experts: "sbuf float32[128,8,64]"}
"nki.isa.tensor_copy_predicated#Example": {scores: "sbuf float32[128,256]", token_ids: "sbuf int32[128,256]:0..4"}
"nki.isa.tensor_partition_reduce#Example": {x: "sbuf float32[128,256]"}
"nki.isa.tensor_reduce#Example": {scores: "sbuf float32[128,512]"}
"nki.isa.tensor_scalar_cumulative#Example": {x: "sbuf float32[128,512]"}
"nki.isa.tensor_scalar_reduce#Example": {x: "sbuf float32[128,512]"}
"nki.isa.topk#Example": {snake: "sbuf bfloat16[16,250]"}
"nki.jit#Example": {x: "float32[100,64]", $call: halve(x)}
"nki.language.NkiTensor.broadcast#": {gain: "sbuf float32[128,32]", heads: "sbuf float32[128,4,32]", scaled: "sbuf float32[128,4,32]"}
"nki.language.NkiTensor.select#": {chosen: "sbuf int32[1,1]:1..4", experts: "float32[8,128,512]", w_tile: "sbuf float32[128,512]"}
"nki.language.NkiTensor.vector_select#": {table: "float32[500,1024]", token_ids: "sbuf int32[128,1]:0..500"}
"nki.language.affine_range#Which compile-time loop to write": {x: "float32[128,512]", y: "float32[128,512]"}
"nki.language.alloc_tiles#Example": {k: "float32[128,512]"}
"nki.language.arange#What to write instead of nl.arange": {x: "sbuf float32[128,512]"}
"nki.language.atomic_rmw#": {row_ids: "sbuf int32[128,1]:0..500", totals: "float32[4096,64]", updates: "sbuf float32[128,64]"}
"nki.language.blocks#Example": {w: "bfloat16[1024,2048]"}
"nki.language.broadcast_to#When to use nl.broadcast_to": {logits: "sbuf float32[128,512]"}
"nki.language.divide#": {denominator: "sbuf float32[128,512]", numerator: "sbuf float32[128,512]"}
"nki.language.ds#A window at a run-time position": {cache: "float32[128,512]", position_sb: "sbuf int32[1,1]:1..4", window: "sbuf float32[128,64]"}
"nki.language.ds#Traps of nl.ds": {x: "float32[128,512]", y: "float32[128,512]"}
nki.language.dynamic_range: {state: "sbuf float32[128,512]", steps: nisa.register_alloc(3)}
"nki.language.fori_loop#Example": {rows_sb: "sbuf int32[1,1]:256..257", count_sb: "sbuf int32[1,1]:1..4", x: "float32[512,256]"}
"nki.language.load#Example": {x: "float32[128,512]", y: "float32[128,512]"}
"nki.language.loop_reduce#": {scores: "sbuf float32[128,8,64]"}
"nki.language.matmul#Example": {a: "float32[64,128]", b: "float32[128,512]"}
nki.language.nc: {x: "float32[4,128,64]", $call: y, $lnc: 2}
"nki.language.no_reorder#": {keys: "sbuf float32[128,512]", keys_hbm: "float32[128,512]", values: "sbuf float32[128,512]", values_hbm: "float32[128,512]"}
"nki.language.profiler_region_open#Example": {keys: "sbuf float32[128,512]", queries: "sbuf float32[128,128]", scores: "psum float32[128,512]"}
"nki.language.program_id#Example": {x: "float32[128,512]", y: "float32[128,512]"}
"nki.language.store#Example": {a_t: "sbuf float32[128,128]", b: "sbuf float32[128,512]"}
"nki.language.tiles#Example": {x: "float32[200,700]", $call: rectify(x)}
"nki.language.transpose#Result buffer and size of nl.transpose": {scores: "sbuf float32[64,128]"}
"nki.language.where#Building the condition of nl.where": {v: "sbuf float32[128,512]"}
"nki.language.while_loop#Example": {left: "sbuf int32[1,1]:1..4", state: "sbuf float32[128,512]"}
nkilib.core.utils.allocator.SbufManager: {$skip: needs the NKI Library}
"nkilib.core.utils.tensor_view.TensorView#": {out: "sbuf float32[128,8,32]", x: "sbuf float32[128,512]"}
"profiling/regions#": {scores: "sbuf float32[128,512]", weights: "sbuf float32[128,512]"}
"recipes/broadcast#Broadcast a row across partitions on the Vector Engine": {row: "sbuf float32[128,512]"}
"recipes/broadcast#Broadcast a row across partitions with a matmul": {row: "sbuf float32[1,512]", x: "sbuf float32[128,512]", y: "sbuf float32[128,512]"}
"recipes/broadcast#Broadcast a row while loading it from HBM": {gamma: "sbuf float32[128,512]"}
"recipes/broadcast#Broadcast along a free axis with a view": {heads: "sbuf float32[128,8,64]", scaled: "sbuf float32[128,8,64]", table: "sbuf float32[128,64]"}
"recipes/claims#Claim: nl.load, nl.store and nl.exp do not compile": {out: "float32[128,512]", x: "float32[128,512]"}
"recipes/claims#Claim: use nisa.rsqrt": {inv: "sbuf float32[128,512]", variance: "sbuf float32[128,512]"}
"recipes/numpy#NumPy rearranging: roll, flip, pad, tile, concatenate": {rolled: "sbuf float32[128,512]", x: "sbuf float32[128,512]"}
"recipes/pytorch#PyTorch argmax, topk and sort": {scores: "sbuf float32[128,512]"}
"recipes/reduce#Fuse a row reduction into the step before it": {squares: "sbuf float32[128,512]", sum_sq: "sbuf float32[128,1]", x: "sbuf float32[128,512]"}
"recipes/reduce#Maximum or minimum across partitions": {x: "sbuf float32[128,512]", block: "sbuf float32[128,128]", col_min: "sbuf float32[128,1]"}
"recipes/reduce#Reduce a row that spans several tiles": {total: "sbuf float32[128,1]", x: "float32[128,16384]"}
"recipes/reduce#Reduce a whole tile to one value": {x: "sbuf float32[128,512]"}
"recipes/reduce#Reduce along the free axis": {x: "sbuf float32[128,512]", y: "sbuf float32[128,512]"}
"recipes/reduce#Sum across partitions with a matmul": {x: "sbuf float32[128,4,512]"}
"recipes/scan#Continue a scan across tiles": {decay: "float32[128,8192]:0..1", drive: "float32[128,8192]", out: "float32[128,8192]"}
"recipes/scan#Cumulative sum, product or maximum along the free axis": {running_max: "sbuf float32[128,512]", running_sum: "sbuf float32[128,512]", x: "sbuf float32[128,512]"}
"recipes/scan#Exclusive and reverse scans": {before: "sbuf float32[128,512]", running_sum: "sbuf float32[128,512]", suffix: "sbuf float32[128,512]", x: "sbuf float32[128,512]"}
"recipes/scan#Scan along the partition axis": {x: "sbuf float32[128,512]"}
"recipes/transpose#Swap partition and free axes on the Tensor Engine": {x: "sbuf float32[128,64]"}
"recipes/transpose#Transpose a matrix larger than one tile": {x: "float32[200,300]", $call: transposed(x)}
"recipes/transpose#Transpose a small tile on the Vector Engine": {small: "sbuf float32[32,8]"}
"recipes/transpose#Transpose two free axes": {x: "sbuf float32[128,4,16]"}
"recipes/transpose#Transpose with DMA, while loading or within SBUF": {keys: "bfloat16[1024,128]"}
"recipes/triton#A Triton-style blocked kernel in NKI": {x: "float32[200,2100]", $call: "scale(x, 2.0)"}
"rules/argument-order#Fix": {table: "sbuf float32[128,512]", tile: "sbuf float32[128,512]"}
"rules/deprecated#Fix": {state: "sbuf float32[128,512]", steps: nisa.register_alloc(3)}
"rules/deprecated-alias#Fix": {tiles: "[nl.ndarray((8, 8), nl.int32)] * 8"}
"rules/dma-size#Fix": {table: "sbuf float32[128,512]"}
"rules/illegal-operator#Fix": {hits: "sbuf float32[128,512]", ratio: "sbuf float32[128,512]", tries: "sbuf float32[128,512]"}
"rules/illegal-value#Fix": {tile: "sbuf float32[128,512]"}
"rules/integer-enum#Fix": {table: "sbuf float32[128,512]", tile: "sbuf float32[128,512]"}
"rules/known-issue#Fix": {hits: "sbuf float32[128,512]", tries: "sbuf float32[128,512]"}
"rules/manual-port#Fix": {parts: "sbuf float32[128,4,64]", total: "sbuf float32[128,64]"}
"rules/matmul-dtype#Fix": {inputs: "sbuf float32[128,256]", weights: "sbuf float32[128,64]"}
"rules/matmul-size#Fix": {products: "[nl.ndarray((64, 512), nl.float32, nl.psum)] * 2", weights: "sbuf bfloat16[128,64]"}
"rules/old-namespace#Fix": {x: "float32[128,64]", $call: fetch(x)}
"rules/output-buffer#Fix": {x: "float32[128,64]", $call: duplicate(x)}
"rules/partition-reduce#Fix": {column_sums: "sbuf float32[1,512]", tile: "sbuf float32[128,512]"}
"rules/psum-accumulation#Fix": {inputs: "[nl.ones((128, 256), nl.float32)] * 4", weights: "[nl.ones((128, 64), nl.float32)] * 4"}
"rules/reduce-axis#Fix": {mixed: "sbuf float32[64,48]"}
"rules/removed-keyword#Fix": {running: "sbuf float32[128,512]", update: "sbuf float32[128,512]"}
"rules/removed-symbol#Fix": {table: "float32[128,512]", tile: "sbuf float32[8,64]"}
"rules/unknown-keyword#Fix": {scores: "sbuf float32[128,512]", staged: "sbuf float32[128,512]"}
"rules/unsupported-argument#Fix": {x: "float32[128,64]", $call: shifted_relu(x)}
"rules/unsupported-instruction#Fix": {x: "float32[128,64]", $call: exponentiate(x)}
"rules/wrong-buffer#Fix": {result: "float32[64,256]", $ignore: unwritten-data}
