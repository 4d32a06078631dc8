# What the prose says of the other modules, and the signatures cannot tell. docs/corpus.md has the format.

# Removed symbols
- symbol: nki.baremetal
  status: removed
  since: "2.27"
  rename: nki.jit
  advice: Use `@nki.jit`. From 2.29, calling the kernel with NumPy arrays runs it on the device with no framework.
  source: 2.32:release-notes/components/nki.rst:657-663@44dbd97c
- symbols:
    - nki.benchmark
    - nki.profile
  status: removed
  since: "2.27"
  advice: Run the kernel under `@nki.jit`, then capture and time it with Neuron Explorer.
  source: 2.32:release-notes/components/nki.rst:657-663@44dbd97c
- symbol: nki.simulate_kernel
  status: removed
  since: "2.27"
  advice: Use `nki.simulate(kernel)(*args)` or set `NKI_SIMULATOR=1`. Both need 2.29 or later.
  source: 2.32:release-notes/components/nki.rst:657-663@44dbd97c
- symbol: nki.tensor
  status: removed
  since: "2.28"
  rename: nki.language.NkiTensor
  advice: It moved to `nki.meta.tensor` in 2.28. From 2.29 the documented tensor class is `nl.NkiTensor`, and annotations use `nki.typing.tensor`.
  source: 2.32:release-notes/components/nki.rst:575-575@68b57a31
- symbols:
    - nki.compiler.sbuf.alloc
    - nki.compiler.sbuf.mod_alloc
  status: removed
  since: "2.27"
  advice: Place each tile with `nl.ndarray(..., buffer=nl.sbuf, address=(partition_offset, free_offset))`, and keep the blocks in a list.
  source: 2.32:nki/migration/index.rst:1093-1150@427cffd3
- symbols:
    - nki.compiler.psum.alloc
    - nki.compiler.psum.mod_alloc
  status: removed
  since: "2.27"
  advice: Place each tile at the start of a bank with `nl.ndarray(..., buffer=nl.psum, address=(0, bank * 2048))`.
  source: 2.32:nki/migration/index.rst:1093-1150@427cffd3
- symbol: jax_neuronx.nki_call
  status: removed
  since: "2.23"
  advice: Decorate the kernel with `@nki.jit` and call it directly on JAX arrays.
  source: 2.32:about-neuron/announcements/neuron2.x/announce-no-support-jax-neuronx-nki-call.rst:10-14@842c0e70
- symbol: torch_neuronx.nki_jit
  status: removed
  since: "2.24"
  rename: nki.jit
  advice: Decorate the kernel with `@nki.jit` and call it directly on torch tensors.
  source: 2.32:about-neuron/announcements/neuron2.x/announce-no-support-nki-jit-torch.rst:10-14@61a75f57

# Removed and renamed parameters
- symbol: nki.collectives.collective_permute_implicit_current_processing_rank_id
  param: num_channels
  status: removed
  since: "2.29"
  advice: Drop `num_channels`, and pass a `channel_ids` list to `collective_permute_implicit`.
  source: 2.32:nki/migration/index.rst:583-606@f4848f34
- symbol: nki.jit
  param: platform_target
  status: removed
  since: "2.29"
  advice: Drop `platform_target` and set the environment variable `NEURON_PLATFORM_TARGET_OVERRIDE`, for example to `trn2`.
  source: 2.32:nki/migration/index.rst:387-395@249adf7a

# Parameters that only the signatures show to be gone
- symbol: nki.jit
  param: func
  status: removed
  since: "2.30"
  rename: fn
  advice: Write `fn`, or pass the function by position.
  source: 2.30:nki/api/nki/__init__.py:5-30@66e6999b

# Deprecations
- symbol: nki.jit
  param: mode
  status: deprecated
  since: "2.29"
  advice: "Drop `mode`, which is ignored: the argument types choose PyTorch, JAX or a standalone run. To simulate, use `nki.simulate`."
  source: 2.32:nki/migration/index.rst:397-412@8eea1717

# Breaks in behaviour. Those of the language itself have the symbol `nki`.
- symbol: nki
  status: changed
  since: "2.27"
  advice: Kernels are written against the new `nki` package. The NKI Compiler parses them as a subset of Python, and the interpreter no longer runs them. `neuronxcc.nki` still works beside it.
  source: 2.32:nki/migration/index.rst:804-891@1f70addb
- symbol: nki
  status: changed
  since: "2.27"
  advice: Every `nki.isa` instruction writes to `dst`, its first argument, and returns no tile. `mask` and `dtype` are gone, so allocate `dst` in the type you want and keep slices in bounds.
  source: 2.32:release-notes/components/nki.rst:710-714@53d1e7d9
- symbol: nki
  status: changed
  since: "2.27"
  advice: Most `nki.language` functions are removed or cannot be called until 2.29. Use `nki.isa` instructions.
  source: 2.32:release-notes/components/nki.rst:710-712@c326f189
- symbol: nki
  status: changed
  since: "2.27"
  advice: Loops and branches follow Python, so a counter updated in a loop changes on every pass. Beta 1 evaluated a loop body once.
  source: 2.32:nki/migration/index.rst:1007-1038@b8db75d7
- symbol: nki
  status: changed
  since: "2.27"
  advice: Dictionaries take only string keys, and the migration guide lists nested slicing as unavailable.
  source: 2.32:nki/migration/index.rst:853-863@8b895dc8
- symbol: nki.jit
  status: changed
  since: "2.27"
  when: [use=inlined]
  advice: Only the top-level kernel is decorated. Remove `@nki.jit` from the kernels that it calls.
  source: 2.32:nki/migration/index.rst:1152-1175@e12dd15f
- symbol: nki
  status: changed
  since: "2.28"
  advice: An unknown keyword argument to an NKI call is now an error. 2.27 ignored it.
  source: 2.32:release-notes/components/nki.rst:639-643@f5bda78e
- symbol: nki.jit
  status: changed
  harmless: true
  since: "2.28"
  advice: With no `mode`, calling the kernel runs it. In 2.27 the call could return a kernel object in place of the result.
  source: 2.32:release-notes/components/nki.rst:645-650@0ceb66af
- symbol: nki
  status: changed
  since: "2.29"
  advice: All kernels of a model must be updated together, since NKI 0.2.0 and 0.3.0 kernels cannot be mixed.
  source: 2.32:release-notes/components/nki.rst:384-386@837d2706
- symbol: nki
  status: changed
  since: "2.29"
  advice: Integers are no longer accepted for enum arguments. Write the member, such as `nisa.dge_mode.hwdge` for `dge_mode=2`.
  source: 2.32:nki/migration/index.rst:622-635@3e729458
- symbol: nki
  status: changed
  since: "2.29"
  until: "2.32"
  advice: The compiler no longer supports `is` and `is not`. Write `==` and `!=`.
  source: 2.32:nki/migration/index.rst:701-716@f58ba788
- symbol: nki.jit
  status: changed
  since: "2.29"
  when: [use=keyword-only]
  advice: A kernel signature cannot have the keyword-only `*`. Put the parameters with defaults last. The docs of SDK 2.33 do not say whether this still holds.
  source: 2.32:nki/migration/index.rst:683-699@1d24c4a6
- symbol: nki.jit
  status: changed
  since: "2.29"
  when: [use=given a list]
  advice: A list is no longer accepted as a kernel argument. Pass a tuple. The docs of SDK 2.33 do not say whether this still holds.
  source: 2.32:nki/migration/index.rst:718-739@9ac13021
- symbol: nki.simulate
  status: changed
  since: "2.30"
  advice: "`NKI_PRECISE_FP=1` is the default, so bfloat16 and FP8 round as on hardware. Set `NKI_PRECISE_FP=0` to keep computing them in float32."
  source: 2.32:nki/migration/index.rst:253-260@c7338be3
- symbol: nki.simulate
  status: changed
  since: "2.32"
  advice: Casts from float32 to integers round to nearest even and saturate, as on hardware. They used to follow NumPy.
  source: 2.32:release-notes/components/nki.rst:69-72@b0431ea0
- symbol: nki
  status: changed
  harmless: true
  since: "2.32"
  advice: A `while` loop on a register is deprecated and warns. Write `nl.while_loop`.
  source: 2.32:release-notes/components/nki.rst:56-59@32660024
- symbol: nki
  status: changed
  harmless: true
  since: "2.32"
  advice: A compute instruction raises a verification error when an SBUF or PSUM operand has more than 128 partitions.
  source: 2.32:release-notes/components/nki.rst:50-51@1478e2e5
- symbol: nki
  status: changed
  since: "2.33"
  advice: Python itself now traces a kernel, so generators, inheritance and the rest of the language work. If a kernel misbehaves, the deprecated `NKI_COMPILER_FRONTEND=custom` restores the old subset.
  source: 2.33:nki/migration/index.rst#Updated Kernel Specialization
- symbol: nki
  status: changed
  since: "2.33"
  advice: A register in `while`, `if`, `int()` or `range()` raises `TypeError`. Write `nl.while_loop` or `nl.fori_loop`.
  source: 2.33:nki/migration/index.rst#Dynamic loop constructs removed
- symbol: nki.jit
  status: changed
  since: "2.33"
  advice: The kernel's LNC degree must match the compiler's, or compilation fails with NCC_EVRF066. Set `NEURON_LOGICAL_NC_CONFIG`, and remove conflicting brackets and `--lnc` flags.
  source: 2.33:nki/migration/index.rst#Kernel LNC configuration
- symbol: nki.jit
  status: changed
  since: "2.33"
  advice: "`NEURON_LOGICAL_NC_CONFIG` now sets the LNC degree of a kernel called without brackets. With neither, the default is still 1, and a `FutureWarning` announces 2 for Trn2 and later."
  source: 2.33:nki/migration/index.rst#Kernel LNC configuration
- symbol: nki.simulate
  status: changed
  harmless: true
  since: "2.33"
  advice: It now runs `all_reduce`, `all_gather`, `reduce_scatter`, `all_to_all` and `rank_id`, across ranks under `torchrun`.
  source: 2.33:nki/guides/nki_simulator.rst#Simulating collectives
- symbols:
    - nki.collectives.rank_id
    - nki.collectives.collective_permute_implicit_current_processing_rank_id
  status: changed
  harmless: true
  since: "2.33"
  advice: It still returns a `VirtualRegister`, with a `DeprecationWarning` that a future release will return an `NkiScalar`.
  source: 2.33:nki/migration/index.rst#Migrating from NKI 0.6.0 to NKI 0.7.0
- symbol: nki.collectives.all_gather_v
  status: changed
  harmless: true
  since: "2.33"
  advice: It also runs at LNC 1, where a rank list within a chip has 8 ranks.
  source: 2.33:nki/api/nki/collectives/__init__.py#all_gather_v
- symbol: nki.collectives.all_to_all_v
  status: changed
  harmless: true
  since: "2.33"
  advice: Without NeuronSwitch, only `has_rdispls=True` still needs a group that spans nodes.
  source: 2.33:nki/api/nki/collectives/__init__.py#all_to_all_v

# Known issues
- symbol: nki.collectives.all_to_all_v
  param: has_rdispls
  status: known_issue
  since: "2.29"
  until: "2.29"
  advice: On NeuronSwitch systems such as the Trn3 UltraServer, `True` has no effect. Expect the receive layout of `has_rdispls=False` there.
  source: 2.32:release-notes/components/nki.rst:499-499@3e886432
- symbol: nki.collectives.all_gather_v
  param: has_rdispls
  status: known_issue
  since: "2.32"
  advice: "`True` is not supported, so leave `has_rdispls` at `False`."
  source: 2.32:nki/api/nki/collectives/__init__.py:135-135@b6663226

# Usable, though the stubs of the release lack them
- symbols:
    - nki.kernels.allocated_fused_rms_norm_qkv
    - nki.kernels.allocated_fused_self_attn_for_SD_small_head_size
    - nki.kernels.flash_attn_bwd
    - nki.kernels.flash_fwd
    - nki.kernels.fused_self_attn_for_SD_small_head_size
    - nki.kernels.resize_nearest_fixed_dma_kernel
    - nki.kernels.select_and_scatter_kernel
  status: available
  since: "2.22"
  until: "2.26"
  advice: The `neuronxcc.nki.kernels` module still ships, and its reference moved to the nki-samples repository.
  source: 2.26:nki/api/nki.kernels.rst:9-20@4a33bc74

# Modules that the stubs leave out. `check` passes every name under them.
- symbol: nki.typing
  status: available
  since: "2.20"
  advice: Annotations for kernel parameters. The API reference does not list them.
  source: 2.32:nki/migration/index.rst:324-328@34a6f37c
- symbol: nki.compiler
  status: available
  since: "2.21"
  advice: The guides import from it, though the API reference does not list all that it holds.
  source: 2.32:nki/get-started/nki-language-guide.rst:703-703@1caa6659
- symbol: nki.kernels
  status: available
  since: "2.22"
  until: "2.26"
  advice: The module still ships, and its reference moved to the nki-samples repository.
  source: 2.26:nki/api/nki.kernels.rst:9-20@4a33bc74
- symbol: nki.trace
  status: available
  since: "2.20"
  until: "2.26"
  advice: The official examples use it, though the API reference does not list it.
  source: 2.26:nki/test/test_nki_isa_partition_reduce.py:14-14@063198f3
- symbol: nki.meta
  status: available
  since: "2.28"
  advice: Named in the release notes alone.
  source: 2.32:release-notes/components/nki.rst:575-575@68b57a31
- symbol: nki.dtype
  status: available
  since: "2.27"
  advice: The NKI Library annotates with it.
  source: https://github.com/aws-neuron/nki-library/blob/ddbca35eaa3a3b5201b530c2015fdb24f7aba2c7/src/nkilib_src/nkilib/experimental/collectives/fg_allgather.py#L379
- symbol: nki.stdlib
  status: available
  since: "2.27"
  until: "2.27"
  advice: The NKI Library of this release imports from it.
  source: https://github.com/aws-neuron/nki-library/blob/62cb67da7a4b0c759959098d6018a2d489f61060/src/nkilib_standalone/nkilib/core/qkv/qkv_tkg_layernorm.py#L31
- symbol: nki.tensor.identity
  status: available
  since: "2.27"
  until: "2.28"
  advice: The NKI Library of 2.28 still calls it.
  source: https://github.com/aws-neuron/nki-library/blob/181b205a45d08f60d07123d674b35782f72a04bc/src/nkilib_src/nkilib/core/moe/moe_cte/bwmm_shard_on_I.py#L24

# Signatures that shipped code contradicts
- symbol: nki
  status: inexact
  since: "2.20"
  until: "2.28"
  advice: The signatures of this release are not exact, so the call may still work.
  source: https://github.com/aws-neuron/nki-library/tree/181b205a45d08f60d07123d674b35782f72a04bc/src/nkilib_src/nkilib

# The Beta 1 package
- symbol: neuronxcc.nki
  status: deprecated
  since: "2.29"
  until: "2.29"
  advice: The compiler warns of it, and it stops compiling in SDK 2.30. `nki-docs check --sdk 2.30` lists what to migrate.
  source: 2.32:nki/migration/index.rst:224-229@9fd048a1
- symbol: neuronxcc.nki
  status: deprecated
  harmless: true
  since: "2.27"
  until: "2.28"
  advice: It stops compiling in SDK 2.30. `nki-docs check --sdk 2.30` lists what to migrate.
  source: 2.32:nki/migration/index.rst:878-891@d1b62b37
- symbol: neuronxcc.nki
  status: removed
  since: "2.30"
  advice: Import `nki`, `nki.language` and `nki.isa` instead.
  source: 2.32:nki/migration/index.rst:224-229@9fd048a1
