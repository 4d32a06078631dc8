chips:
  trn1:
    title: Trn1/Inf2
    core: NeuronCore-v2
    names:
    - trn1n
    - inf2
    - trainium
    - trainium1
    - inferentia2
    - NeuronCore-v2
    - gen2
  trn2:
    title: Trn2
    core: NeuronCore-v3
    names:
    - trn2n
    - trn2u
    - trainium2
    - NeuronCore-v3
    - gen3
  trn3:
    title: Trn3
    core: NeuronCore-v4
    names:
    - trainium3
    - NeuronCore-v4
    - gen4
figures:
  neuroncores_per_chip:
    label: neuroncores per chip
    trn1:
      value: 2
      unit: cores
      source: nki/guides/architecture/trainium_inferentia2_arch.rst:20-20
    trn2:
      value: 8
      unit: cores
      source: nki/guides/architecture/trainium2_arch.rst:15-15
    trn3:
      value: 8
      unit: cores
      source: nki/guides/architecture/trainium3_arch.rst:15-15
  sbuf_per_core:
    label: sbuf per core
    trn1:
      value: 24
      unit: MiB
      source: nki/guides/architecture/trainium_inferentia2_arch.rst:76-76
    trn2:
      value: 28
      unit: MiB
      source: nki/guides/architecture/trainium2_arch.rst:39-39
    trn3:
      value: 32
      unit: MiB
      source: nki/guides/architecture/trainium3_arch.rst:36-36
  sbuf_partitions:
    label: sbuf partitions
    trn1:
      value: 128
      unit: partitions
      source: nki/guides/architecture/trainium_inferentia2_arch.rst:78-78
    trn2:
      value: 128
      unit: partitions
      source: nki/guides/architecture/trainium2_arch.rst:39-39
  sbuf_per_partition:
    label: sbuf per partition
    trn1:
      value: 192
      unit: KiB
      source: nki/guides/architecture/trainium_inferentia2_arch.rst:78-78
    trn2:
      value: 224
      unit: KiB
      source: nki/guides/architecture/trainium2_arch.rst:39-39
    trn3:
      value: 256
      unit: KiB
      source: nki/guides/architecture/trainium3_arch.rst:36-36
  sbuf_per_chip:
    label: sbuf per chip
    trn1:
      value: 48
      unit: MiB
      source: about-neuron/arch/neuron-hardware/trainium2.rst:112-112
    trn2:
      value: 224
      unit: MiB
      source: about-neuron/arch/neuron-hardware/trainium2.rst:113-113
    trn3:
      value: 256
      unit: MiB
      source: about-neuron/arch/neuron-hardware/trainium3.rst:109-109
  psum_per_core:
    label: psum per core
    trn1:
      value: 2
      unit: MiB
      source: nki/guides/architecture/trainium_inferentia2_arch.rst:77-77
    trn2:
      value: 2
      unit: MiB
      source: nki/guides/architecture/trainium2_arch.rst:39-39
    trn3:
      value: 2
      unit: MiB
      source: nki/guides/architecture/trainium3_arch.rst:36-36
  psum_per_partition:
    label: psum per partition
    trn1:
      value: 16
      unit: KiB
      source: nki/guides/architecture/trainium_inferentia2_arch.rst:78-78
  psum_banks:
    label: psum banks
    trn1:
      value: 8
      unit: banks
      source: nki/guides/architecture/trainium_inferentia2_arch.rst:790-790
    trn2:
      value: 8
      unit: banks
      source: tools/neuron-explorer/glossary.rst:99-99
    trn3:
      value: 8
      unit: banks
      source: nki/api/nki/isa/__init__.py:614-614
  psum_bank_size:
    label: psum bank size
    trn1:
      value: 512
      unit: fp32 elements per partition
      source: nki/guides/architecture/trainium_inferentia2_arch.rst:790-790
  hbm_per_chip:
    label: hbm per chip
    trn1:
      value: 32
      unit: GiB
      source: nki/guides/architecture/trainium_inferentia2_arch.rst:21-21
    trn2:
      value: 96
      unit: GiB
      source: nki/guides/architecture/trainium2_arch.rst:16-16
    trn3:
      value: 144
      unit: GiB
      source: nki/guides/architecture/trainium3_arch.rst:16-16
  hbm_stacks:
    label: hbm stacks
    trn1:
      value: 2
      unit: stacks
      source: nki/guides/architecture/trainium_inferentia2_arch.rst:21-21
    trn2:
      value: 4
      unit: stacks
      source: nki/guides/architecture/trainium2_arch.rst:16-16
    trn3:
      value: 4
      unit: stacks
      source: nki/guides/architecture/trainium3_arch.rst:16-16
  hbm_bandwidth:
    label: hbm bandwidth
    trn1:
      value: 820
      unit: GB/s
      source: nki/guides/architecture/trainium_inferentia2_arch.rst:21-21
    trn2:
      value: 2.9
      unit: TB/s
      source: about-neuron/arch/neuron-hardware/trainium2.rst:30-30
    trn3:
      value: 4.9
      unit: TB/s
      source: about-neuron/arch/neuron-hardware/trainium3.rst:35-35
  dma_engines_per_chip:
    label: dma engines per chip
    trn1:
      value: 32
      unit: engines
      source: nki/guides/architecture/trainium_inferentia2_arch.rst:22-22
    trn2:
      value: 128
      unit: engines
      source: nki/guides/architecture/trainium2_arch.rst:17-17
    trn3:
      value: 128
      unit: engines
      source: nki/guides/architecture/trainium3_arch.rst:17-17
  dma_engines_per_core:
    label: dma engines per core
    trn1:
      value: 16
      unit: engines
      source: nki/guides/architecture/trainium_inferentia2_arch.rst:613-613
    trn2:
      value: 16
      unit: engines
      source: nki/guides/architecture/trainium2_arch.rst:289-289
    trn3:
      value: 16
      unit: engines
      source: nki/get-started/about/nki-dma-overview.rst:7-7
  dma_bandwidth_per_core:
    label: dma bandwidth per core
    trn1:
      value: 272
      unit: GB/s
      source: nki/deep-dives/nki-dma-bandwidth-guide.rst:61-61
    trn2:
      value: 368
      unit: GB/s
      source: nki/deep-dives/nki-dma-bandwidth-guide.rst:62-62
    trn3:
      value: 528
      unit: GB/s
      source: nki/deep-dives/nki-dma-bandwidth-guide.rst:63-63
  cc_cores:
    label: cc cores
    trn1:
      value: 6
      unit: cores
      source: nki/guides/architecture/trainium_inferentia2_arch.rst:23-23
    trn2:
      value: 20
      unit: cores
      source: nki/guides/architecture/trainium2_arch.rst:18-18
    trn3:
      value: 20
      unit: cores
      source: nki/guides/architecture/trainium3_arch.rst:18-18
  clock_tensor:
    label: clock tensor
    trn1:
      value: 2.8
      unit: GHz
      source: nki/guides/architecture/trainium_inferentia2_arch.rst:67-67
    trn2:
      value: 2.4
      unit: GHz
      source: nki/guides/architecture/trainium2_arch.rst:52-52
    trn3:
      value: 2.4
      unit: GHz
      source: nki/guides/architecture/trainium3_arch.rst:49-49
  clock_vector:
    label: clock vector
    trn1:
      value: 1.12
      unit: GHz
      source: nki/guides/architecture/trainium_inferentia2_arch.rst:69-69
    trn2:
      value: 0.96
      unit: GHz
      source: nki/guides/architecture/trainium2_arch.rst:56-56
    trn3:
      value: 1.2
      unit: GHz
      source: nki/guides/architecture/trainium3_arch.rst:53-53
  clock_scalar:
    label: clock scalar
    trn1:
      value: 1.4
      unit: GHz
      source: nki/guides/architecture/trainium_inferentia2_arch.rst:71-71
    trn2:
      value: 1.2
      unit: GHz
      source: nki/guides/architecture/trainium2_arch.rst:60-60
    trn3:
      value: 1.2
      unit: GHz
      source: nki/guides/architecture/trainium3_arch.rst:57-57
  clock_gpsimd:
    label: clock gpsimd
    trn1:
      value: 1.4
      unit: GHz
      source: nki/guides/architecture/trainium_inferentia2_arch.rst:73-73
    trn2:
      value: 1.2
      unit: GHz
      source: nki/guides/architecture/trainium2_arch.rst:64-64
    trn3:
      value: 1.2
      unit: GHz
      source: nki/guides/architecture/trainium3_arch.rst:61-61
  peak_per_core_bf16:
    label: peak per core bf16
    trn1:
      value: 92
      unit: TFLOPS
      source: nki/guides/architecture/trainium_inferentia2_arch.rst:103-103
    trn2:
      value: 79
      unit: TFLOPS
      source: nki/guides/architecture/trainium2_arch.rst:71-71
    trn3:
      value: 79
      unit: TFLOPS
      source: nki/guides/architecture/trainium3_arch.rst:68-68
  peak_per_core_fp32:
    label: peak per core fp32
    trn1:
      value: 23
      unit: TFLOPS
      source: nki/guides/architecture/trainium_inferentia2_arch.rst:103-103
    trn2:
      value: 20
      unit: TFLOPS
      source: nki/guides/architecture/trainium2_arch.rst:71-71
    trn3:
      value: 20
      unit: TFLOPS
      source: nki/guides/architecture/trainium3_arch.rst:68-68
  peak_per_chip_bf16:
    label: peak per chip bf16
    trn1:
      value: 190
      unit: TFLOPS
      source: about-neuron/arch/neuron-hardware/trainium.rst:20-20
    trn2:
      value: 667
      unit: TFLOPS
      source: about-neuron/arch/neuron-hardware/trainium2.rst:25-25
    trn3:
      value: 671
      unit: TFLOPS
      source: about-neuron/arch/neuron-hardware/trainium3.rst:30-30
  peak_per_chip_fp32:
    label: peak per chip fp32
    trn1:
      value: 47.5
      unit: TFLOPS
      source: about-neuron/arch/neuron-hardware/trainium.rst:21-21
    trn2:
      value: 181
      unit: TFLOPS
      source: about-neuron/arch/neuron-hardware/trainium2.rst:27-27
    trn3:
      value: 183
      unit: TFLOPS
      source: about-neuron/arch/neuron-hardware/trainium3.rst:32-32
  peak_per_chip_int8:
    label: peak per chip int8
    trn1:
      value: 380
      unit: TOPS
      source: about-neuron/arch/neuron-hardware/trainium.rst:19-19
  partition_max:
    label: Largest partition size of a tile
    trn1:
      value: 128
      source: nki/get-started/about/tiling-overview.rst:96-96
    trn2:
      value: 128
      source: nki/get-started/about/tiling-overview.rst:96-96
    trn3:
      value: 128
      source: nki/get-started/about/tiling-overview.rst:96-96
  matmul_contraction_max:
    label: Matmul K (partition axis), at most
    trn1:
      value: 128
      source: nki/api/nki/isa/__init__.py:607-608
    trn2:
      value: 128
      source: nki/api/nki/isa/__init__.py:607-608
    trn3:
      value: 128
      source: nki/api/nki/isa/__init__.py:607-608
  matmul_stationary_free_max:
    label: Matmul M (stationary free axis), at most
    trn1:
      value: 128
      source: nki/api/nki/isa/__init__.py:609-610
    trn2:
      value: 128
      source: nki/api/nki/isa/__init__.py:609-610
    trn3:
      value: 128
      source: nki/api/nki/isa/__init__.py:609-610
  matmul_moving_free_max_bf16:
    label: Matmul N with a bfloat16 dst, at most
    trn3:
      value: 8192
      source: nki/api/nki/isa/__init__.py:613-615
  matmul_moving_free_max:
    label: matmul moving free max
    trn1:
      value: 512
      source: nki/guides/architecture/trainium_inferentia2_arch.rst:169-169
    trn2:
      value: 512
      source: nki/api/nki/isa/__init__.py:612-612
    trn3:
      value: 4096
      source: nki/api/nki/isa/__init__.py:614-614
  lnc_options:
    label: lnc options
    trn1:
      value: []
      unit: not applicable
      source: about-neuron/arch/neuron-features/logical-neuroncore-config.rst:14-14
    trn2:
      value:
      - 1
      - 2
      unit: physical cores per logical core; default 2
      source: about-neuron/arch/neuron-features/logical-neuroncore-config.rst:14-14
    trn3:
      value:
      - 1
      - 2
      unit: physical cores per logical core
      source: about-neuron/arch/neuron-features/logical-neuroncore-config.rst:14-14
  hbm_per_bank:
    label: hbm per bank
    trn2:
      value: 24
      unit: GB, shared by two physical cores
      source: about-neuron/arch/neuron-features/logical-neuroncore-config.rst:65-65
  peak_per_core_fp8:
    label: peak per core fp8
    trn2:
      value: 158
      unit: TFLOPS
      source: nki/guides/architecture/trainium2_arch.rst:71-71
  peak_per_core_sparse:
    label: peak per core sparse
    trn2:
      value: 316
      unit: TFLOPS
      source: nki/guides/architecture/trainium2_arch.rst:71-71
    trn3:
      value: 315
      unit: TFLOPS
      source: about-neuron/arch/neuron-hardware/neuron-core-v4.rst:30-30
  peak_per_chip_fp8:
    label: peak per chip fp8
    trn2:
      value: 1299
      unit: TFLOPS
      source: about-neuron/arch/neuron-hardware/trainium2.rst:24-24
  peak_per_chip_sparse:
    label: peak per chip sparse
    trn2:
      value: 2563
      unit: TFLOPS
      source: about-neuron/arch/neuron-hardware/trainium2.rst:26-26
    trn3:
      value: 2517
      unit: TFLOPS
      source: about-neuron/arch/neuron-hardware/trainium3.rst:31-31
  peak_per_core_mx:
    label: peak per core mx
    trn3:
      value: 315
      unit: TFLOPS
      source: nki/guides/architecture/trainium3_arch.rst:68-68
  peak_per_chip_mx:
    label: peak per chip mx
    trn3:
      value: 2517
      unit: TFLOPS
      source: about-neuron/arch/neuron-hardware/trainium3.rst:29-29
conflicts:
- topic: HBM bandwidth
  chips:
  - trn2
  claims:
  - text: 3 TB/s
    source: nki/guides/architecture/trainium2_arch.rst:16-16
  - text: 2.9 TB/s
    source: about-neuron/arch/neuron-hardware/trainium2.rst:30-30
  note: Possibly rounding.
- topic: HBM bandwidth
  chips:
  - trn3
  claims:
  - text: 4.7 TB/s
    source: nki/guides/architecture/trainium3_arch.rst:16-16
  - text: 4.9 TB/s
    source: about-neuron/arch/neuron-hardware/trainium3.rst:35-35
- topic: CC-Cores per chip
  chips:
  - trn2
  claims:
  - text: 20 cores
    source: nki/guides/architecture/trainium2_arch.rst:18-18
  - text: 16 cores
    source: about-neuron/arch/neuron-hardware/trainium2.rst:48-48
  note: trainium2.rst:155 calls 6 -> 16 a 3.3x gain, which fits 20.
- topic: CC-Cores per chip
  chips:
  - trn3
  claims:
  - text: 20 cores
    source: nki/guides/architecture/trainium3_arch.rst:18-18
  - text: 16 cores
    source: about-neuron/arch/neuron-hardware/trainium3.rst:47-47
- topic: DMA bandwidth per engine
  chips:
  - trn1
  claims:
  - text: 27 GiB/s
    source: nki/guides/architecture/trainium_inferentia2_arch.rst:615-615
  - text: 27.2 GB/s
    source: nki/get-started/about/nki-dma-overview.rst:16-16
  - text: 17 B/ns
    source: nki/deep-dives/nki-dma-bandwidth-guide.rst:61-61
  - text: 17 B/ns
    source: nki/get-started/about/nki-dma-overview.rst:53-53
  note: Both are called theoretical/peak; the DMA overview contradicts itself.
- topic: DMA bandwidth per engine
  chips:
  - trn2
  claims:
  - text: 27.2 GB/s
    source: nki/get-started/about/nki-dma-overview.rst:16-16
  - text: 23 B/ns
    source: nki/deep-dives/nki-dma-bandwidth-guide.rst:62-62
- topic: DMA bandwidth per engine
  chips:
  - trn3
  claims:
  - text: 38.4 GB/s
    source: nki/get-started/about/nki-dma-overview.rst:16-16
  - text: 33 B/ns
    source: nki/deep-dives/nki-dma-bandwidth-guide.rst:63-63
- topic: SBUF per partition
  chips:
  - trn1
  - trn2
  - trn3
  claims:
  - text: 256 KiB (no generation given)
    source: tools/neuron-explorer/glossary.rst:94-94
  - text: 192 KiB (trn1)
    source: nki/guides/architecture/trainium_inferentia2_arch.rst:78-78
  - text: 224 KiB (trn2)
    source: nki/guides/architecture/trainium2_arch.rst:39-39
  note: 256 KiB fits only trn3.
- topic: HBM per NeuronCore
  chips:
  - trn2
  claims:
  - text: 32 GB per NeuronCore
    source: tools/neuron-explorer/glossary.rst:103-103
  - text: 24 GB per two physical cores
    source: about-neuron/arch/neuron-features/logical-neuroncore-config.rst:65-65
  note: 96 GiB / 4 = 24.
- topic: NeuronLink bandwidth per chip
  chips:
  - trn3
  claims:
  - text: 2.56 TB/s
    source: about-neuron/arch/neuron-hardware/trainium3.rst:41-41
  - text: 2048 GiB/s
    source: about-neuron/arch/neuron-hardware/trn3-arch.rst:79-79
  - text: 704 GB/s (256 + 320 + 128, lines 117-123)
    source: about-neuron/arch/neuron-hardware/trn3-arch.rst:117-117
  note: Asked in aws-neuron-sdk issue 1396.
- topic: Tensor Engine BF16 TFLOPS
  chips:
  - trn1
  claims:
  - text: 92 per core
    source: nki/guides/architecture/trainium_inferentia2_arch.rst:103-103
  - text: 90 "over", per core
    source: about-neuron/arch/neuron-hardware/neuron-core-v2.rst:37-37
  - text: 190 per chip
    source: about-neuron/arch/neuron-hardware/trainium.rst:20-20
  - text: 191 per chip
    source: about-neuron/arch/neuron-hardware/trainium2.rst:77-77
- topic: FP32 TFLOPS per chip
  chips:
  - trn1
  claims:
  - text: 47.5 TFLOPS
    source: about-neuron/arch/neuron-hardware/trainium.rst:21-21
  - text: 48 TFLOPS
    source: about-neuron/arch/neuron-hardware/trainium2.rst:81-81
  - text: 23 per core (x2 = 46)
    source: nki/guides/architecture/trainium_inferentia2_arch.rst:103-103
- topic: HBM bandwidth unit
  chips:
  - trn1
  claims:
  - text: 820 GB/s
    source: nki/guides/architecture/trainium_inferentia2_arch.rst:21-21
  - text: 820 GiB/s
    source: about-neuron/arch/neuron-hardware/trainium.rst:24-24
  - text: 0.8 TB/s
    source: about-neuron/arch/neuron-hardware/trainium2.rst:108-108
- topic: SBUF unit
  chips:
  - trn2
  claims:
  - text: 28 MiB
    source: nki/guides/architecture/trainium2_arch.rst:39-39
  - text: 28 MB
    source: about-neuron/arch/neuron-hardware/neuron-core-v3.rst:18-18
- topic: Per-core x 8 versus per-chip TFLOPS
  chips:
  - trn2
  - trn3
  claims:
  - text: 79 BF16 per core (x8 = 632)
    source: nki/guides/architecture/trainium2_arch.rst:71-71
  - text: 667 BF16 per trn2 chip
    source: about-neuron/arch/neuron-hardware/trainium2.rst:25-25
  - text: 671 BF16 per trn3 chip
    source: about-neuron/arch/neuron-hardware/trainium3.rst:30-30
  note: Chip figures may count other engines; the pages do not say.
- topic: Max moving free dimension of nc_matmul
  chips:
  - trn3
  claims:
  - text: 512 elements (no generation given)
    source: nki/get-started/about/tiling-overview.rst:98-98
  - text: 4096 elements on NeuronCore-v4
    source: nki/api/nki/isa/__init__.py:614-614
- topic: Does NKI support Trn1/Inf2
  chips:
  - trn1
  claims:
  - text: Trn2 and Trn3 only None
    source: nki/nki_faq.rst:26-26
  - text: also trn1, trn1n, inf2 None
    source: nki/get-started/about/index.rst:59-59
- topic: Activation2 has an nki.isa API
  chips:
  - trn3
  claims:
  - text: no None
    source: nki/guides/architecture/trainium3_arch.rst:226-226
  - text: nisa.activate2 None
    source: nki/api/nki/isa/__init__.py:1543-1543
- topic: On-chip indirect access has an API
  chips:
  - trn3
  claims:
  - text: no None
    source: nki/guides/architecture/trainium3_arch.rst:239-239
  - text: NkiTensor.indirect None
    source: nki/api/nki/language/__init__.py:546-546
- topic: DMA traffic shaping has an API
  chips:
  - trn3
  claims:
  - text: no None
    source: nki/guides/architecture/trainium3_arch.rst:284-284
  - text: dma_copy(priority=) None
    source: nki/api/nki/isa/__init__.py:371-371
- topic: FP32 auto-cast default
  chips:
  - trn1
  - trn2
  - trn3
  claims:
  - text: none None
    source: compiler/neuronx-cc/api-reference-guide/index.rst:102-102
  - text: FP32 -> BF16 None
    source: about-neuron/arch/neuron-features/data-types.rst:201-201
- topic: NEURON_RT_EXEC_TIMEOUT default
  chips:
  - trn1
  - trn2
  - trn3
  claims:
  - text: 30 s
    source: neuron-runtime/guides/configuration-guide.rst:55-55
  - text: 2 s
    source: neuron-runtime/guides/configuration-guide.rst:163-163
  note: Same page.
- topic: Recommended static loop
  chips:
  - trn1
  - trn2
  - trn3
  claims:
  - text: static_range None
    source: nki/deep-dives/nki-dynamic-loops.rst:77-77
  - text: range(); the other three are deprecated None
    source: nki/get-started/about/index.rst:175-175
  - text: affine_range None
    source: nki/guides/tutorials/matrix_multiplication.rst:132-132
- topic: dynamic_range status
  chips:
  - trn1
  - trn2
  - trn3
  claims:
  - text: recommended None
    source: nki/deep-dives/nki-dynamic-loops.rst:180-180
  - text: deprecated; use fori_loop None
    source: nki/migration/index.rst:58-58
