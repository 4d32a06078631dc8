# The dry runs that the pages show, by kernel file. `{{command FILE}}` is the first, and `{{costs FILE}}` a table of all.
# After changing a case, a kernel or the dry run's formulas, run `nki-docs corpus runs`.
tensor_add.py:
  - {kernel: add, arguments: "x=bfloat16[1000,2048] y=bfloat16[1000,2048]"}
transpose.py:
  - {kernel: transpose, arguments: "x=bfloat16[1000,1024]"}
average_pool.py:
  - {kernel: average_pool, arguments: "x=bfloat16[256,56,56] window=2"}
matmul.py:
  - {kernel: matmul_tiled, arguments: &matmul "a_t=bfloat16[1024,1024] b=bfloat16[1024,1024]"}
  - {kernel: matmul_hoisted, arguments: *matmul}
  - {kernel: matmul_blocked, arguments: *matmul}
softmax.py:
  - {kernel: scaled_softmax, arguments: "x=bfloat16[1000,2048] scale=0.125"}
rmsnorm.py:
  - {kernel: rmsnorm, arguments: "x=bfloat16[1000,2048] weight=bfloat16[2048]"}
quantize.py:
  - {kernel: quantize, arguments: "x=float32[500,2048]"}
mamba_scan.py:
  - kernel: mamba_scan
    arguments: delta=float32[1,128,1024]:0..0.1 u=float32[1,128,1024] a=float32[128,16]:-1..0 b=float32[1,16,1024] c=float32[1,16,1024]
lnc.py:
  - {kernel: center_split_rows, arguments: &center "x=float32[1000,1024]", lnc: 2, label: on two cores}
  - {kernel: center_split_columns, arguments: *center, lnc: 2, label: on two cores}
  - {kernel: center_split_rows, arguments: *center, label: on one core}
flash_attention.py:
  - kernel: flash_attention
    arguments: q=bfloat16[2,1500,128] k=bfloat16[1,1500,128] v=bfloat16[1,1500,128]
  - kernel: flash_attention
    arguments: q=bfloat16[2,1500,128] k=bfloat16[1,1500,128] v=bfloat16[1,1500,128] causal=False
    label: with `causal=False`
  - kernel: flash_attention
    arguments: q=bfloat16[2,1500,128] k=bfloat16[1,1500,128] v=bfloat16[1,1500,128] window=256
    label: with `window=256`
paged_attention.py:
  - kernel: decode
    arguments: >-
      q=bfloat16[2,16,128] k_new=bfloat16[2,4,128] v_new=bfloat16[2,4,128]
      k_cache=bfloat16[32,64,4,128] v_cache=bfloat16[32,64,4,128]
      block_table=int32[2,16]:0..32 slots=int32[2]:0..2048 lengths=int32[2]:1..1024
layernorm.py:
  - {kernel: layernorm, arguments: "x=bfloat16[1000,2048] weight=bfloat16[2048] bias=bfloat16[2048]"}
rope.py:
  - {kernel: rope, arguments: "x=bfloat16[1000,8,128] cos=float32[1000,64]:-1..1 sin=float32[1000,64]:-1..1"}
swiglu.py:
  - kernel: swiglu
    arguments: x=bfloat16[512,512] w_gate=bfloat16[512,1408]:-0.1..0.1 w_up=bfloat16[512,1408]:-0.1..0.1 w_down=bfloat16[1408,512]:-0.1..0.1
fp8_quantize.py:
  - {kernel: quantize_rows, arguments: "x=bfloat16[1000,2048]"}
fp8_matmul.py:
  - kernel: fp8_matmul
    arguments: a_t=float8_e4m3[1024,1024] a_scales=float32[1024,1] b=float8_e4m3[1024,2048] b_scales=float32[2048,1]
  - kernel: fp8_matmul
    arguments: a_t=float8_e4m3[1024,1024] a_scales=float32[1024,1] b=float8_e4m3[1024,2048] b_scales=float32[2048,1] double_row=False
    label: with `double_row=False`
embedding.py:
  - {kernel: embedding, arguments: "table=bfloat16[2000,1024] ids=int32[1000]:0..2000"}
  - kernel: scatter_add
    arguments: table=bfloat16[2000,1024] ids=int32[1000]:0..2000 updates=bfloat16[1000,1024]
    reference: reference_scatter_add
    label: of as many rows
moe_routing.py:
  - {kernel: route, arguments: "x=bfloat16[500,1024] w=bfloat16[1024,64]:-0.1..0.1 k=4"}
cross_entropy.py:
  - {kernel: cross_entropy, arguments: "logits=bfloat16[128,16000] targets=int32[128]:0..16000"}
backward.py:
  - kernel: rmsnorm_backward
    arguments: upstream=bfloat16[1000,1024] x=bfloat16[1000,1024] weight=bfloat16[1024] saved=float32[1000,1]:0.5..2
double_buffering.py:
  - {kernel: double_buffered, arguments: &stream "x=bfloat16[2000,1024]"}
  - {kernel: single_buffered, arguments: *stream}
  - {kernel: fresh_tiles, arguments: *stream}
residual_rmsnorm.py:
  - {kernel: residual_rmsnorm, arguments: "x=bfloat16[1000,2048] residual=bfloat16[1000,2048] weight=bfloat16[2048]"}
tuning.py:
  - {kernel: thin_tiles, arguments: &tuning "x=bfloat16[512,2048] gain=1.5 shift=0.25"}
  - {kernel: wide_tiles, arguments: *tuning}
  - {kernel: fused_passes, arguments: *tuning}
