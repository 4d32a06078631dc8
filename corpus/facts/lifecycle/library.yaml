# What the prose says of the NKI Library, and the signatures cannot tell. docs/corpus.md has the format.

# 2.28
- symbol: nkilib.core.mlp.mlp
  status: changed
  since: "2.28"
  advice: '`mlp_kernel` is now `mlp`, and the arguments after `normalization_type` moved. Pass them by keyword.'
  source: 2.32:release-notes/components/nki-lib.rst:448-448@b0eb201b
- symbols:
    - nkilib.core.qkv.qkv
    - nkilib.core.output_projection.output_projection_tkg.output_projection_tkg
  status: changed
  since: "2.28"
  when: [use=positional]
  advice: The quantization parameters now follow `bias`, which moves the later arguments. Pass them by keyword.
  source: 2.32:release-notes/components/nki-lib.rst:449-450@f8b58acc
- symbol: nkilib.core.utils.tensor_view.TensorView
  status: changed
  since: "2.28"
  advice: The attribute `sizes` is now `shape`.
  source: 2.32:release-notes/components/nki-lib.rst:452-452@2dd60ab6

# 2.29
- symbol: nkilib.core.router_topk.router_topk
  status: changed
  since: "2.29"
  advice: It reads the buffer of each tensor. Drop `output_in_sbuf`, `x_input_in_sbuf` and `expert_affin_in_sb`.
  source: 2.32:release-notes/components/nki-lib.rst:365-365@132187a7
- symbol: nkilib.core.qkv.qkv
  status: changed
  since: "2.29"
  advice: '`is_input_swizzled` is now `is_h_dim_4h_transposed`.'
  source: 2.32:release-notes/components/nki-lib.rst:366-366@633cd1c6
- symbol: nkilib.core.attention.attention_cte.attention_cte
  status: changed
  since: "2.29"
  when: [use=positional]
  advice: '`mm_out_dtype` now comes ahead of `cp_offset`, which moves the later arguments. Pass them by keyword.'
  source: 2.32:release-notes/components/nki-lib.rst:368-368@d4357583
- symbol: nkilib.core.attention_tkg.attention_tkg
  status: changed
  since: "2.29"
  when: [use=positional]
  advice: '`start_pos_ids` now follows `rope_pos_ids`, which moves the later arguments. Pass them by keyword.'
  source: 2.32:release-notes/components/nki-lib.rst:369-369@d7d44c71
- symbol: nkilib.core.attention_block_tkg.attention_block_tkg.attention_block_tkg
  status: changed
  since: "2.29"
  when: [use=positional]
  advice: Its parameters are in a new order, and no longer keyword-only. Pass them by keyword.
  source: 2.32:release-notes/components/nki-lib.rst:371-371@58feb6b8
- symbol: nkilib.core.utils.allocator.SbufManager
  status: changed
  since: "2.29"
  harmless: true
  advice: The class is now `BufferManager`. The old name still works.
  source: 2.32:release-notes/components/nki-lib.rst:373-373@4167e917
- symbol: nkilib.core.subkernels.find_nonzero_indices
  status: changed
  since: "2.29"
  harmless: true
  advice: It moved from `nkilib.experimental.subkernels` to `nkilib.core.subkernels`. The old import still works.
  source: 2.32:release-notes/components/nki-lib.rst:376-376@6f38bc07

# 2.30
- symbol: nkilib.core.moe_tkg.moe_tkg
  status: changed
  since: "2.30"
  advice: '`gate_up_input_scale` and `down_input_scale` are now `expert_gate_up_input_scale` and `expert_down_input_scale`.'
  source: 2.32:release-notes/components/nki-lib.rst:257-257@59a9e701
- symbol: nkilib.core.moe_cte.moe_cte
  status: changed
  since: "2.30"
  advice: '`skip_dma` defaults to `None`, and two scales come ahead of `gate_up_activations_T`. Pass the later arguments by keyword.'
  source: 2.32:release-notes/components/nki-lib.rst:261-261@fab1e152
- symbol: nkilib.core.mlp.mlp
  status: changed
  since: "2.30"
  advice: '`mode` now comes ahead of `sbm`, which moves the later arguments. Pass them by keyword.'
  source: 2.32:release-notes/components/nki-lib.rst:262-262@e624384c
- symbol: nkilib.core.qkv.qkv
  status: changed
  since: "2.30"
  advice: '`k_cos_cache` and `k_sin_cache` now come ahead of `d_head`, which moves the later arguments. Pass them by keyword.'
  source: 2.32:release-notes/components/nki-lib.rst:263-263@c7d603ae
- symbol: nkilib.experimental.transformer.transformer_tkg
  status: changed
  since: "2.30"
  advice: One `attention_mask` replaces `mask_cache` and `mask_active`.
  source: 2.32:release-notes/components/nki-lib.rst:265-265@34adc182
- symbol: nkilib.experimental.moe.bwd.blockwise_mm_bwd
  status: changed
  since: "2.30"
  advice: '`skip_grad_initialization` now comes ahead of `shard_option`, which moves the later arguments. Pass them by keyword.'
  source: 2.32:release-notes/components/nki-lib.rst:266-266@e5cc11e6
- symbol: nkilib.core.attention_block_tkg.attention_block_tkg.attention_block_tkg
  status: changed
  since: "2.30"
  advice: '`transposed_in` now comes ahead of `softmax_scale`, which moves the later arguments. Pass them by keyword.'
  source: 2.32:release-notes/components/nki-lib.rst:267-267@2e5710f8

# 2.31
- symbol: nkilib.core.attention.kv_parallel_segmented_prefill
  status: removed
  since: "2.31"
  advice: Use `attention_kv_parallel_segmented_cte`, from the module of that name. Its `kvp_q_offset` was `kvp_offset`.
  source: 2.32:release-notes/components/nki-lib.rst:156-156@8b52d7e0
- symbol: nkilib.core.attention.attention_segmented_cte
  param: kvp_offset
  status: removed
  since: "2.31"
  advice: Pass the static offsets `kvp_cp_offset_int` and `kvp_seg_block_offset_int`, or the tensor `kvp_q_offset`.
  source: 2.32:release-notes/components/nki-lib.rst:158-158@ed469c82
- symbol: nkilib.core.moe_tkg.moe_tkg
  param: outp_layout
  status: removed
  since: "2.31"
  rename: output_layout
  advice: Write `output_layout`.
  source: 2.32:release-notes/components/nki-lib.rst:159-159@653e7ddd
- symbol: nkilib.core.rmsnorm_quant.rmsnorm_quant.rmsnorm_quant_kernel
  param: auto_resolve_fp8_dtype
  status: removed
  since: "2.31"
  advice: Choose the FP8 type with `dtype_mode`.
  source: 2.32:release-notes/components/nki-lib.rst:161-161@9f5f530e
- symbol: nkilib.core.router_topk.router_topk_input_w_load
  param: name
  status: removed
  since: "2.31"
  advice: Drop it.
  source: 2.32:release-notes/components/nki-lib.rst:162-162@aac3c220
- symbol: nkilib.core.mlp.mlp
  status: changed
  since: "2.31"
  advice: '`use_contiguous_x4_gate_up` now comes ahead of `gate_clamp_upper_limit`, which moves the later arguments. Pass them by keyword.'
  source: 2.32:release-notes/components/nki-lib.rst:163-163@91d33cf1
- symbol: nkilib.core.qkv.qkv
  status: changed
  since: "2.31"
  advice: '`fp8_packed` now comes ahead of `block_size`, which moves the later arguments. Pass them by keyword.'
  source: 2.32:release-notes/components/nki-lib.rst:164-164@100a95c8
- symbol: nkilib.core.attention_block_tkg.attention_block_tkg.attention_block_tkg
  status: changed
  since: "2.31"
  advice: '`fp8_packed` now comes ahead of `k_scale`, which moves the later arguments. Pass them by keyword.'
  source: 2.32:release-notes/components/nki-lib.rst:165-165@dea39ba0
- symbol: nkilib.experimental.matmul_mxfp8.matmul_mxfp8
  status: changed
  since: "2.31"
  advice: The output defaults to bfloat16, not float32, and LNC2 splits the larger output axis, not N. Set `output_dtype` and `lnc_2_shard_rhs` to keep the old behaviour.
  source: 2.32:release-notes/components/nki-lib.rst:166-166@c07dba0d
- symbol: nkilib.experimental.mlp_mxfp8.mlp_bwd_mxfp8.mlp_backward_mxfp8_nki
  status: changed
  since: "2.31"
  advice: Tuning goes in `phase1_config` to `phase4_config`, each a `MatmulMxfp8KernelConfig`, in place of the tile arguments.
  source: 2.32:release-notes/components/nki-lib.rst:167-167@9c0d8a9c

# 2.32
- symbol: nkilib.core.attention_tkg.attention_tkg
  status: changed
  since: "2.32"
  advice: '`cp_softmax_stats_out` now comes ahead of `DBG_TENSORS`, which moves the later arguments. Pass them by keyword.'
  source: 2.32:release-notes/components/nki-lib.rst:74-74@894132c9

# 2.33
- symbol: nkilib.core.utils.tensor_view.TensorView
  status: removed
  since: "2.33"
  advice: Call the view methods of the tensor itself, such as `slice`, `permute` and `reshape_dim`, and drop `get_view()`.
  source: 2.33:release-notes/components/nki-lib.rst#Breaking Changes
- symbols:
    - nkilib.experimental.collectives.a2av_train.permute_a2av
    - nkilib.experimental.collectives.a2av_train.unpermute_a2av
  param: send_indices
  status: removed
  since: "2.33"
  advice: Pass `packed_source_indices`, which `build_packed_routing` makes.
  source: 2.33:release-notes/components/nki-lib.rst#Breaking Changes
- symbols:
    - nkilib.experimental.collectives.a2av_train.permute_a2av
    - nkilib.experimental.collectives.a2av_train.unpermute_a2av
  status: changed
  since: "2.33"
  advice: Received rows are packed into `[C, H]`, sized by `recv_capacity`, not `[EP*T, H]`. New required parameters moved the others, so pass them by keyword.
  source: 2.33:release-notes/components/nki-lib.rst#Breaking Changes
- symbols:
    - nkilib.experimental.moe_mxfp8.fwd.blockwise_mm_fwd_mxfp8
    - nkilib.experimental.moe_mxfp8.bwd.blockwise_mm_bwd_mxfp8
  status: changed
  since: "2.33"
  advice: The tuning keywords are now fields of `config`, whose class is in the `config` module beside the kernel. Pass the weight scales by keyword.
  source: 2.33:release-notes/components/nki-lib.rst#Breaking Changes
- symbol: nkilib.experimental.moe_mxfp8.fwd.blockwise_mm_fwd_mxfp8
  status: changed
  since: "2.33"
  advice: '`gate_up_proj_weight` is `[E, I_TP, 2, H]`, not `[E, 2, I_TP, H]`, so rearrange it. The scaled-intermediate checkpoint is gone.'
  source: 2.33:release-notes/components/nki-lib.rst#Breaking Changes
- symbols:
    - nkilib.experimental.matmul_mxfp8.matmul_mxfp8
    - nkilib.experimental.matmul_mxfp8.matmul_mxfp8_backward
  status: changed
  since: "2.33"
  advice: '`float8_dtype` defaults to float8_e4m3fn, which changes results with no error. Pass `float8_dtype="float8_e5m2"` to keep the old ones.'
  source: 2.33:release-notes/components/nki-lib.rst#Breaking Changes
- symbol: nkilib.experimental.matmul_mxfp8.matmul_mxfp8
  param: lhs_is_f_by_k
  status: removed
  since: "2.33"
  advice: Pass a `TensorOrientation` as `lhs_orientation`.
  source: 2.33:release-notes/components/nki-lib.rst#Breaking Changes
- symbol: nkilib.experimental.matmul_mxfp8.matmul_mxfp8
  param: rhs_is_f_by_k
  status: removed
  since: "2.33"
  advice: Pass a `TensorOrientation` as `rhs_orientation`.
  source: 2.33:release-notes/components/nki-lib.rst#Breaking Changes
- symbol: nkilib.experimental.mla.deepseek.mla_qkv_cte_kernel
  param: qr_qtz_hbm
  status: removed
  since: "2.33"
  advice: Drop it. The kernel allocates the Q latent and returns it.
  source: 2.33:release-notes/components/nki-lib.rst#Breaking Changes
- symbol: nkilib.experimental.mla.deepseek.mla_qkv_cte_kernel
  param: qr_scale_hbm
  status: removed
  since: "2.33"
  advice: Drop it. The kernel allocates the Q latent and returns it.
  source: 2.33:release-notes/components/nki-lib.rst#Breaking Changes
- symbol: nkilib.experimental.mla.deepseek.mla_qkv_cte_kernel
  status: changed
  since: "2.33"
  advice: It returns 6 tensors in MX and 5 in BF16, not 4. Unpack the Q latent too.
  source: 2.33:release-notes/components/nki-lib.rst#Breaking Changes
- symbol: nkilib.experimental.mla.deepseek.mla_sparse_attention_cte_kernel
  status: changed
  since: "2.33"
  when: [use=positional]
  advice: '`softmax_scale` now comes ahead of `topk_indices_hbm`. Pass both by keyword.'
  source: 2.33:nki/library/api/mla-sparse-attention-cte.rst
- symbol: nkilib.experimental.attention_mxfp8.attention_mxfp8_tkg
  status: changed
  since: "2.33"
  advice: The new tokens and the result have an `s_active` axis, and `mask` is `[B, H, s_active, s_prior + s_active]`, in token order.
  source: 2.33:release-notes/components/nki-lib.rst#Breaking Changes
- symbol: nkilib.experimental.attention.swa_fused_cte
  status: changed
  since: "2.33"
  advice: '`k_scale` and `v_scale` are `[128, 1]`, not `[1, 1]`. Repeat the scale.'
  source: 2.33:release-notes/components/nki-lib.rst#Breaking Changes
- symbol: nkilib.experimental.conv.conv3d_transpose
  status: changed
  since: "2.33"
  advice: '`padding` takes six values, before and after on each axis, and `output_padding` comes ahead of `activation_fn`.'
  source: 2.33:release-notes/components/nki-lib.rst#Breaking Changes
- symbol: nkilib.core.moe_cte.moe_cte
  status: changed
  since: "2.33"
  when: [use=positional]
  advice: '`ep_rank` now comes ahead of `accumulation_dtype`, which moves the later arguments. Pass them by keyword.'
  source: 2.33:release-notes/components/nki-lib.rst#Breaking Changes
- symbols:
    - nkilib.experimental.conv.conv3d
    - nkilib.experimental.conv.conv3d_transpose
  param: lnc_shard
  status: deprecated
  since: "2.33"
  advice: It has no effect, and warns when set. Drop it.
  source: 2.33:release-notes/components/nki-lib.rst#Breaking Changes

# Utilities that the library had before their reference pages
- symbols:
    - nkilib.core.utils.stream_shuffle_broadcast.stream_shuffle_broadcast
    - nkilib.core.utils.tiled_range.TiledRange
    - nkilib.core.utils.tiled_range.TiledRangeIterator
  status: available
  since: "2.28"
  until: "2.32"
  advice: The library has it, with no reference page. See `library/kernel-utils`.
  source: 2.28:nki/library/kernel-utils/index.rst:1-63@6e74f32b
