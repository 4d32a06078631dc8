# The tabs of the site, and the groups of each. A page goes to the longest pattern that matches its path, and
# a group keeps the order of its patterns. In place of its path, a symbol that the newest release lacks has
# `removed-symbol:KIND`, and a community note has `community-note:KIND`. `"*"` takes any page that has no
# other place. The Learn tab is reading-order.yaml.
- tab: API
  folder: api
  title: API reference
  lead: Every documented name of `nki.isa`, `nki.language` and `nki.collectives`, and what replaces those that are gone. See also [which chip has which instruction](../arch/instructions.md).
  groups:
    Tables: [api/data-types, api/operators, api/activation-functions, api/*]
    nki: [api/nki, api/nki.*]
    nki.isa: [api/nki.isa, api/nki.isa.*]
    nki.language: [api/nki.language, api/nki.language.*]
    NkiTensor: [api/nki.language.NkiTensor*]
    nki.collectives: [api/nki.collectives, api/nki.collectives.*]
    Removed: ["removed-symbol:*"]
- tab: Errors
  folder: errors
  title: Error codes
  lead: What each compiler error and runtime status means, and how to fix it. Paste a line of your log into the search box. For a whole log, run `nki-docs error FILE`.
  groups:
    Where to start: [errors/overview, errors/*]
    Common kernel failures: [failures/*]
    Compiler errors: [errors/NCC_*]
    Runtime statuses: [errors/NRT_*]
    Runtime troubleshooting: [runtime/troubleshooting-*]
    Community notes: ["community-note:*"]
    Rules of nki-docs check: [rules/*]
- tab: Architecture
  folder: arch
  title: Architecture
  lead: The chips, their engines and memories, and the limits that a kernel must keep.
  groups:
    The chips: [arch/compare, arch/instructions, arch/roofline, arch/trn1, arch/trn2, arch/trn3, arch/generations, arch/instances, arch/glossary]
    Engines and memory: [arch/engines, arch/*-engine, arch/*]
    New in Trn2 and Trn3: ["arch/trn?-*"]
    Limits: [arch/limits*]
    Number formats: [arch/data-types, arch/rounding]
- tab: Tutorials
  folder: tutorials
  title: Tutorials
  lead: Complete kernels, built up in steps. Each page ends with its whole file, to copy or download, and the command that runs it.
  groups:
    First kernels: [tutorials/tensor-add, tutorials/transpose, tutorials/softmax, tutorials/matmul]
    Layers of a model: [tutorials/rmsnorm, tutorials/layernorm, tutorials/rope, tutorials/swiglu, tutorials/embedding, tutorials/average-pool, tutorials/*]
    Attention: [tutorials/*-attention]
    Quantization: [tutorials/quantize, tutorials/fp8-quantize, tutorials/fp8-*]
    Training: [tutorials/backward, tutorials/cross-entropy]
    Tuning: [tutorials/double-buffering, tutorials/lnc, tutorials/kernel-optimization]
- tab: Guides
  folder: guides
  title: Guides
  lead: The rules and figures that you need to write, run and tune a kernel.
  groups:
    Getting started: [guides/overview, guides/setup, guides/quickstart, guides/language, guides/dry-run, guides/simulator, guides/faq]
    Tensors and memory: [guides/memory-hierarchy, guides/data-representation, guides/tiling, guides/indexing, guides/dma*, guides/tensors, guides/access-patterns, guides/dge]
    Language features: [guides/classes-and-functions, guides/dynamic-loops, guides/scalars, guides/grids, guides/mx-formats]
    Performance: [guides/performance*, guides/slow-kernel, guides/scheduling, guides/lnc]
    Recipes: [recipes/pytorch, recipes/numpy, recipes/triton, recipes/cuda, guides/from-triton, recipes/*]
    Compiler: [guides/compiler, compiler/*]
    Runtime: [runtime/overview, runtime/*]
    Beta 1 (SDK 2.26 and earlier): [guides/beta1-quickstart, guides/beta1-*]
    More topics: ["*"]
- tab: Models
  folder: serving
  title: Frameworks and serving
  lead: The work around a kernel. Call it from PyTorch or JAX, then port, check, size and serve the model with vLLM Neuron or NxD Inference.
  groups:
    Where to start: [frameworks/choosing-a-stack, serving/vllm-or-nxdi, serving/vllm-setup, serving/nxdi-to-vllm, serving/neuron_config]
    PyTorch and JAX: [guides/frameworks, frameworks/native-pytorch, frameworks/nki_op, frameworks/wrap_nki, frameworks/*]
    Porting to vLLM Neuron: [serving/vllm-porting, serving/vllm-model-interface, serving/vllm-weight-loading, serving/paged-kv-cache, serving/vlm-porting, serving/cpu-mode, serving/autoport]
    Accuracy: [serving/accuracy-*, serving/equivalence*, serving/three-way-comparison, serving/logit-validation, serving/tensor_*, serving/input-snapshots]
    Sizing and parallelism: [serving/latency-floors, serving/sizing-example, serving/kv-cache-budget, serving/choosing-parallelism, serving/*-parallelism, serving/attention-dp, serving/collective-cost]
    Measuring a server: [serving/vllm-profil*, serving/vllm-metrics, serving/benchmarking]
    Features of vLLM Neuron: [serving/*]
    NxD Inference: [serving/nxdi-porting, serving/nxdi-parallelism, serving/nxdi-*]
    Errors: [serving/errors/*]
- tab: Library
  folder: library
  title: NKI Library
  lead: Ready-made kernels in `nkilib`, with their shapes and limits.
  groups:
    Where to start: [library/overview, library/choosing, library/*]
    Core kernels: [library/nkilib.*]
    Experimental kernels: [library/nkilib.experimental.*]
    Utilities: [library/nkilib.core.utils.*]
    Removed: ["removed-symbol:library"]
- tab: Profiling
  folder: profiling
  title: Profiling
  lead: How to capture a profile with Neuron Explorer, read it, and query its tables.
  groups:
    Where to start: [profiling/overview, profiling/setup, profiling/nki-kernel, profiling/capture, profiling/reading]
    Viewers: [profiling/*-viewer, profiling/region-highlighter, profiling/ai-recommendations]
    More topics: [profiling/*]
    Profile tables: [profiling/schema, profiling/queries, profile/*]
- tab: Settings
  folder: settings
  title: Settings
  lead: The compiler's flags, and the environment variables of NKI, the runtime and the frameworks.
  groups:
    Compiler flags: [settings/*]
    Environment variables: ["settings/[A-Z]*"]
    Runtime variables: [settings/NEURON_RT_*]
- tab: Releases
  folder: releases
  title: Releases
  lead: What changed in each release of the Neuron SDK, and how to move a kernel to the newest. To skip releases, [compare any two](../releases/compare.md).
  groups:
    Plan an upgrade: [releases/compare]
    What changed: [releases/*]
    Migration: [migration/versions, migration/beta1-to-beta2, migration/0.*, migration/*]
    Release notes: [migration/release-notes-beta1, migration/release-notes-*]
