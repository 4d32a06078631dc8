# The official pages that `sync` reads, and that the audit searches for shared sentences.
# A path is a regular expression for the whole path, without its .rst, .md or .ipynb. The patterns span
# every layout, since files move even between patch tags. The first part that matches a path takes it.
# `covered`: the audit wants each page of the part cited by an entry, or listed in uncovered.yaml.
# `stack`: goes before the title of each page, since the stacks share the names of their options.
skipped:
  - libraries/nxd-inference/developer_guides/vllm-user-guide # vLLM V0
  - libraries/nxd-inference/tutorials/llama4-tutorial-v0
  - (libraries/nxd-inference|vllm-neuron|tools/neuron-agentic-development)/(.+/)?index # links or an include, and no text
parts:
  - kind: error
    covered: true
    paths:
      - (general/)?nki/api/nki\.errors
      - compiler/error-codes/[^/]+
      - neuron-runtime/(api/nrt_status|nrt-troubleshoot)
  - kind: api
    covered: true
    paths:
      - (general/)?nki/api/[^/]+
  - kind: library
    covered: true
    paths:
      - nki/library/.+
  - kind: tutorial
    covered: true
    paths:
      - (general/)?nki/(.*/)?tutorials/[^/]+
  - kind: architecture
    covered: true
    paths:
      - (general/)?nki/(guides/architecture/|arch/|trainium_inferentia2_arch).*
      - (general|about-neuron)/arch/neuron-hardware/(neuron-core-v[2-9]|trainium\d*|inferentia2|trn\d-arch|inf2-arch)
      - (general|about-neuron)/arch/glossary
      - (general|about-neuron)/arch/neuron-features/(data-types|rounding-modes|logical-neuroncore-config|neuron-caching)
  - kind: migration
    covered: true
    paths:
      - (general/)?nki/(migration/.+|nki_rn)
      - about-neuron/announcements/neuron2\.x/[^/]*nki[^/]*
      - release-notes/(components/(nki|nki-lib|compiler|runtime|dev-tools)|\d[\d.]+/nki)
  - kind: setting
    covered: true
    paths:
      - compiler/neuronx-cc/api-reference-guide/[^/]+
      - neuron-runtime/((guides/)?configuration-guide|nrt-configurable-parameters)
  - kind: guide
    covered: true
    paths:
      - (general/)?nki/(?!api/|test/|examples/)([^/_][^/]*/)*[^/]+
      - compiler/(about-neuronx-cc|neuronx-cc/.+)
      - neuron-runtime/(faq|about/(core-dump|collectives)|nrtpy/[^/]+)
      - neuron-runtime/explore/(?!index$|work-with-neff)[^/]+
  - kind: profile
    covered: true
    paths:
      - tools/neuron-explorer/[^/]+
      - tools/(profiler|neuron-sys-tools)/neuron-profile[^/]*
  - kind: framework
    stack: PyTorch
    paths:
      - frameworks/torch/(pytorch-native-overview|about/index)
      - frameworks/torch/torch-neuronx/api-reference-guide/inference/api-torch-neuronx-(trace|analyze)
      - frameworks/torch/torch-neuronx/programming-guide/inference/trace-vs-xla-lazytensor
      - neuron-customops/programming-guide/custom-c\+\+-operators-devguide
      - about-neuron/announcements/neuron2\.x/announce-([^/]*pytorch-xla-(training|inference)|transition-pytorch-trainium)
      - release-notes/(components/pytorch|\d[\d.]+/nx-pytorch|torch/torch-neuronx/index)
  - kind: framework
    stack: JAX
    paths:
      - frameworks/jax/(setup/jax-neuronx-known-issues|api-reference-guide/neuron-envvars)
      - release-notes/(components/jax|\d[\d.]+/nx-jax|jax-neuronx/index)
  - kind: serving
    stack: vLLM Neuron
    paths:
      - vllm-neuron/docs/.+
      - tools/neuron-agentic-development/(developer_guides|tutorials)/[^/]*vllm-neuron[^/]*
      - release-notes/components/vllm-neuron
  - kind: serving
    stack: NxD Inference
    paths:
      - libraries/nxd-inference/(api-guides|app-notes|developer_guides|misc|tutorials|models/[^/]+)/[^/]+
      - tools/neuron-agentic-development/(developer_guides|tutorials)/[^/]*autoport[^/]*
      - about-neuron/announcements/neuron2\.x/announce-nxdi-maintenance[^/]*
      - release-notes/(components|\d[\d.]+)/nxd-inference
      - release-notes/neuronx-distributed-inference/neuronx-distributed-inference
  - kind: serving
    stack: NxD Core
    paths:
      - libraries/neuronx-distributed/api_guide
  - kind: serving
    paths:
      - tools/neuron-agentic-development/(developer_guides|tutorials)/[^/]+
      - tools/tutorials/performance-profiling-vllm
      - tools/neuron-sys-tools/nccom-test
      - (about-neuron|general)/(transformers|appnotes/transformers-neuronx)/generative-llm-inference-with-neuron
# Where an official page misleads. `sync` puts the remark after each block of the `page` that has the words `after`.
remarks:
  - page: generative-llm-inference-with-neuron.rst
    after: KV_cache_mem_footprint = <batch-size>
    text: This formula ignores grouped-query attention. With it, count KV heads times the head size in place of `n_embd`.
  - page: neuron-framework-autoport-vllm-neuron.rst
    after: Distributed Graph Engine
    text: In the NKI and hardware docs, DGE stands for descriptor generation engine.
  - page: neuron-framework-autoport-vllm-neuron.rst
    after: VLLM_NEURON_SWITCH_CC
    text: The equivalence guide spells this variable `NXDI_SWITCH_CC`.
  - page: neuron-framework-equivalence.rst
    after: NXDI_SWITCH_CC
    text: The autoport guide for vLLM Neuron spells `NXDI_SWITCH_CC` as `VLLM_NEURON_SWITCH_CC`.
  - page: onboarding-models.md
    after: Interleaved (rotate_half)
    text: The NKI Library uses "interleaved" for even and odd pairs, and not for `rotate_half`.
  - page: onboarding-models.md
    after: expected=hf_fp32_output
    text: The equivalence guide makes the FP32 run the `baseline` of this check, and the BF16 run `expected`.
  - page: optimizing-vlm-models.md
    after: not yet available
    text: '`design/parallelism/dcp.md` does shard the prefill context, for disaggregated serving only.'
  - page: reference-configuration.md
    after: null (CPU sampling)
    text: '`guides/features-guide.md` disagrees about on-device sampling: it has it on by default, with top-k and top-p.'
  - page: pytorch-native-overview.rst
    after: def sin_kernel(in_ptr0, out_ptr)
    text: These kernels write to an argument. Write yours to allocate their outputs and return them.
