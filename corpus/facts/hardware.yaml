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
      source: 2.32:nki/guides/architecture/trainium_inferentia2_arch.rst:20-20@8701611f
    trn2:
      value: 8
      unit: cores
      source: 2.32:nki/guides/architecture/trainium2_arch.rst:15-15@5259b55b
    trn3:
      value: 8
      unit: cores
      source: 2.32:nki/guides/architecture/trainium3_arch.rst:15-15@c60bb9d4
  sbuf_per_core:
    label: sbuf per core
    trn1:
      value: 24
      unit: MiB
      source: 2.32:nki/guides/architecture/trainium_inferentia2_arch.rst:76-76@1770a617
    trn2:
      value: 28
      unit: MiB
      source: 2.32:nki/guides/architecture/trainium2_arch.rst:39-39@4642e1f1
    trn3:
      value: 32
      unit: MiB
      source: 2.32:nki/guides/architecture/trainium3_arch.rst:36-36@dabe1801
  sbuf_partitions:
    label: sbuf partitions
    trn1:
      value: 128
      unit: partitions
      source: 2.32:nki/guides/architecture/trainium_inferentia2_arch.rst:78-78@ae6a0817
    trn2:
      value: 128
      unit: partitions
      source: 2.32:nki/guides/architecture/trainium2_arch.rst:39-39@4642e1f1
  sbuf_per_partition:
    label: sbuf per partition
    trn1:
      value: 192
      unit: KiB
      source: 2.32:nki/guides/architecture/trainium_inferentia2_arch.rst:78-78@ae6a0817
    trn2:
      value: 224
      unit: KiB
      source: 2.32:nki/guides/architecture/trainium2_arch.rst:39-39@4642e1f1
    trn3:
      value: 256
      unit: KiB
      source: 2.32:nki/guides/architecture/trainium3_arch.rst:36-36@dabe1801
  sbuf_per_chip:
    label: sbuf per chip
    trn1:
      value: 48
      unit: MiB
      source: 2.32:about-neuron/arch/neuron-hardware/trainium2.rst:112-112@4c56c572
    trn2:
      value: 224
      unit: MiB
      source: 2.32:about-neuron/arch/neuron-hardware/trainium2.rst:113-113@886fb08e
    trn3:
      value: 256
      unit: MiB
      source: 2.32:about-neuron/arch/neuron-hardware/trainium3.rst:109-109@b6965cce
  psum_per_core:
    label: psum per core
    trn1:
      value: 2
      unit: MiB
      source: 2.32:nki/guides/architecture/trainium_inferentia2_arch.rst:77-77@a6bf5deb
    trn2:
      value: 2
      unit: MiB
      source: 2.32:nki/guides/architecture/trainium2_arch.rst:39-39@4642e1f1
    trn3:
      value: 2
      unit: MiB
      source: 2.32:nki/guides/architecture/trainium3_arch.rst:36-36@dabe1801
  psum_per_partition:
    label: psum per partition
    trn1:
      value: 16
      unit: KiB
      source: 2.32:nki/guides/architecture/trainium_inferentia2_arch.rst:78-78@ae6a0817
  psum_banks:
    label: psum banks
    trn1:
      value: 8
      unit: banks
      source: 2.32:nki/guides/architecture/trainium_inferentia2_arch.rst:790-790@50ab6237
    trn2:
      value: 8
      unit: banks
      source: 2.32:tools/neuron-explorer/glossary.rst:99-99@046bb709
    trn3:
      value: 8
      unit: banks
      source: 2.32:nki/api/nki/isa/__init__.py:614-614@b201a874
  psum_bank_size:
    label: psum bank size
    trn1:
      value: 512
      unit: fp32 elements per partition
      source: 2.32:nki/guides/architecture/trainium_inferentia2_arch.rst:790-790@50ab6237
  hbm_per_chip:
    label: hbm per chip
    trn1:
      value: 32
      unit: GiB
      source: 2.32:nki/guides/architecture/trainium_inferentia2_arch.rst:21-21@f532abb7
    trn2:
      value: 96
      unit: GiB
      source: 2.32:nki/guides/architecture/trainium2_arch.rst:16-16@9ea024a5
    trn3:
      value: 144
      unit: GiB
      source: 2.32:nki/guides/architecture/trainium3_arch.rst:16-16@81243fe5
  hbm_stacks:
    label: hbm stacks
    trn1:
      value: 2
      unit: stacks
      source: 2.32:nki/guides/architecture/trainium_inferentia2_arch.rst:21-21@f532abb7
    trn2:
      value: 4
      unit: stacks
      source: 2.32:nki/guides/architecture/trainium2_arch.rst:16-16@9ea024a5
    trn3:
      value: 4
      unit: stacks
      source: 2.32:nki/guides/architecture/trainium3_arch.rst:16-16@81243fe5
  hbm_bandwidth:
    label: hbm bandwidth
    trn1:
      value: 820
      unit: GB/s
      source: 2.32:nki/guides/architecture/trainium_inferentia2_arch.rst:21-21@f532abb7
    trn2:
      value: 2.9
      unit: TB/s
      source: 2.32:about-neuron/arch/neuron-hardware/trainium2.rst:30-30@e3095917
    trn3:
      value: 4.9
      unit: TB/s
      source: 2.32:about-neuron/arch/neuron-hardware/trainium3.rst:35-35@ecd3953c
  dma_engines_per_chip:
    label: dma engines per chip
    trn1:
      value: 32
      unit: engines
      source: 2.32:nki/guides/architecture/trainium_inferentia2_arch.rst:22-22@4fe4adee
    trn2:
      value: 128
      unit: engines
      source: 2.32:nki/guides/architecture/trainium2_arch.rst:17-17@d86971d9
    trn3:
      value: 128
      unit: engines
      source: 2.32:nki/guides/architecture/trainium3_arch.rst:17-17@d86971d9
  dma_engines_per_core:
    label: dma engines per core
    trn1:
      value: 16
      unit: engines
      source: 2.32:nki/guides/architecture/trainium_inferentia2_arch.rst:613-613@bccccf7e
    trn2:
      value: 16
      unit: engines
      source: 2.32:nki/guides/architecture/trainium2_arch.rst:289-289@33431f30
    trn3:
      value: 16
      unit: engines
      source: 2.32:nki/get-started/about/nki-dma-overview.rst:7-7@7d817669
  dma_bandwidth_per_core:
    label: dma bandwidth per core
    trn1:
      value: 272
      unit: GB/s
      source: 2.32:nki/deep-dives/nki-dma-bandwidth-guide.rst:61-61@96ba61d4
    trn2:
      value: 368
      unit: GB/s
      source: 2.32:nki/deep-dives/nki-dma-bandwidth-guide.rst:62-62@d804e738
    trn3:
      value: 528
      unit: GB/s
      source: 2.32:nki/deep-dives/nki-dma-bandwidth-guide.rst:63-63@554ab95d
  cc_cores:
    label: cc cores
    trn1:
      value: 6
      unit: cores
      source: 2.32:nki/guides/architecture/trainium_inferentia2_arch.rst:23-23@05104aeb
    trn2:
      value: 20
      unit: cores
      source: 2.32:nki/guides/architecture/trainium2_arch.rst:18-18@ae8607a1
    trn3:
      value: 20
      unit: cores
      source: 2.32:nki/guides/architecture/trainium3_arch.rst:18-18@ae8607a1
  clock_tensor:
    label: clock tensor
    trn1:
      value: 2.8
      unit: GHz
      source: 2.32:nki/guides/architecture/trainium_inferentia2_arch.rst:67-67@87e7ddae
    trn2:
      value: 2.4
      unit: GHz
      source: 2.32:nki/guides/architecture/trainium2_arch.rst:52-52@64496948
    trn3:
      value: 2.4
      unit: GHz
      source: 2.32:nki/guides/architecture/trainium3_arch.rst:49-49@64496948
  clock_vector:
    label: clock vector
    trn1:
      value: 1.12
      unit: GHz
      source: 2.32:nki/guides/architecture/trainium_inferentia2_arch.rst:69-69@994658eb
    trn2:
      value: 0.96
      unit: GHz
      source: 2.32:nki/guides/architecture/trainium2_arch.rst:56-56@9bf70f94
    trn3:
      value: 1.2
      unit: GHz
      source: 2.32:nki/guides/architecture/trainium3_arch.rst:53-53@862c5ea3
  clock_scalar:
    label: clock scalar
    trn1:
      value: 1.4
      unit: GHz
      source: 2.32:nki/guides/architecture/trainium_inferentia2_arch.rst:71-71@28bc3823
    trn2:
      value: 1.2
      unit: GHz
      source: 2.32:nki/guides/architecture/trainium2_arch.rst:60-60@862c5ea3
    trn3:
      value: 1.2
      unit: GHz
      source: 2.32:nki/guides/architecture/trainium3_arch.rst:57-57@862c5ea3
  clock_gpsimd:
    label: clock gpsimd
    trn1:
      value: 1.4
      unit: GHz
      source: 2.32:nki/guides/architecture/trainium_inferentia2_arch.rst:73-73@61abf30f
    trn2:
      value: 1.2
      unit: GHz
      source: 2.32:nki/guides/architecture/trainium2_arch.rst:64-64@862c5ea3
    trn3:
      value: 1.2
      unit: GHz
      source: 2.32:nki/guides/architecture/trainium3_arch.rst:61-61@862c5ea3
  peak_per_core_bf16:
    label: peak per core bf16
    trn1:
      value: 92
      unit: TFLOPS
      source: 2.32:nki/guides/architecture/trainium_inferentia2_arch.rst:103-103@7f547802
    trn2:
      value: 79
      unit: TFLOPS
      source: 2.32:nki/guides/architecture/trainium2_arch.rst:71-71@682f0f29
    trn3:
      value: 79
      unit: TFLOPS
      source: 2.32:nki/guides/architecture/trainium3_arch.rst:68-68@58fe60ea
  peak_per_core_fp32:
    label: peak per core fp32
    trn1:
      value: 23
      unit: TFLOPS
      source: 2.32:nki/guides/architecture/trainium_inferentia2_arch.rst:103-103@7f547802
    trn2:
      value: 20
      unit: TFLOPS
      source: 2.32:nki/guides/architecture/trainium2_arch.rst:71-71@682f0f29
    trn3:
      value: 20
      unit: TFLOPS
      source: 2.32:nki/guides/architecture/trainium3_arch.rst:68-68@58fe60ea
  peak_per_chip_bf16:
    label: peak per chip bf16
    trn1:
      value: 190
      unit: TFLOPS
      source: 2.32:about-neuron/arch/neuron-hardware/trainium.rst:20-20@9191c3cc
    trn2:
      value: 667
      unit: TFLOPS
      source: 2.32:about-neuron/arch/neuron-hardware/trainium2.rst:25-25@e0a2158b
    trn3:
      value: 671
      unit: TFLOPS
      source: 2.32:about-neuron/arch/neuron-hardware/trainium3.rst:30-30@2de13ea5
  peak_per_chip_fp32:
    label: peak per chip fp32
    trn1:
      value: 47.5
      unit: TFLOPS
      source: 2.32:about-neuron/arch/neuron-hardware/trainium.rst:21-21@7341bc6f
    trn2:
      value: 181
      unit: TFLOPS
      source: 2.32:about-neuron/arch/neuron-hardware/trainium2.rst:27-27@3218cca6
    trn3:
      value: 183
      unit: TFLOPS
      source: 2.32:about-neuron/arch/neuron-hardware/trainium3.rst:32-32@7256f4a8
  peak_per_chip_int8:
    label: peak per chip int8
    trn1:
      value: 380
      unit: TOPS
      source: 2.32:about-neuron/arch/neuron-hardware/trainium.rst:19-19@e1013ce1
  partition_max:
    label: Largest partition size of a tile
    trn1:
      value: 128
      source: 2.32:nki/get-started/about/tiling-overview.rst:96-96@41831fb8
    trn2:
      value: 128
      source: 2.32:nki/get-started/about/tiling-overview.rst:96-96@41831fb8
    trn3:
      value: 128
      source: 2.32:nki/get-started/about/tiling-overview.rst:96-96@41831fb8
  matmul_contraction_max:
    label: Matmul K (partition axis), at most
    trn1:
      value: 128
      source: 2.32:nki/api/nki/isa/__init__.py:607-608@5fdc35f7
    trn2:
      value: 128
      source: 2.32:nki/api/nki/isa/__init__.py:607-608@5fdc35f7
    trn3:
      value: 128
      source: 2.32:nki/api/nki/isa/__init__.py:607-608@5fdc35f7
  matmul_stationary_free_max:
    label: Matmul M (stationary free axis), at most
    trn1:
      value: 128
      source: 2.32:nki/api/nki/isa/__init__.py:609-610@33250dca
    trn2:
      value: 128
      source: 2.32:nki/api/nki/isa/__init__.py:609-610@33250dca
    trn3:
      value: 128
      source: 2.32:nki/api/nki/isa/__init__.py:609-610@33250dca
  matmul_moving_free_max_bf16:
    label: Matmul N with a bfloat16 dst, at most
    trn3:
      value: 8192
      source: 2.32:nki/api/nki/isa/__init__.py:613-615@a931522e
  matmul_moving_free_max:
    label: matmul moving free max
    trn1:
      value: 512
      source: 2.32:nki/guides/architecture/trainium_inferentia2_arch.rst:169-169@8464ca9b
    trn2:
      value: 512
      source: 2.32:nki/api/nki/isa/__init__.py:612-612@6606a266
    trn3:
      value: 4096
      source: 2.32:nki/api/nki/isa/__init__.py:614-614@b201a874
  lnc_options:
    label: lnc options
    trn1:
      value: not applicable
      source: 2.32:about-neuron/arch/neuron-features/logical-neuroncore-config.rst:14-14@af7f6df5
    trn2:
      value: 1 or 2
      unit: physical cores per logical core; default 2
      source: 2.32:about-neuron/arch/neuron-features/logical-neuroncore-config.rst:14-14@af7f6df5
    trn3:
      value: 1 or 2
      unit: physical cores per logical core
      source: 2.32:about-neuron/arch/neuron-features/logical-neuroncore-config.rst:14-14@af7f6df5
  hbm_per_bank:
    label: hbm per bank
    trn2:
      value: 24
      unit: GB, shared by two physical cores
      source: 2.32:about-neuron/arch/neuron-features/logical-neuroncore-config.rst:65-65@119f0b7a
  peak_per_core_fp8:
    label: peak per core fp8
    trn2:
      value: 158
      unit: TFLOPS
      source: 2.32:nki/guides/architecture/trainium2_arch.rst:71-71@682f0f29
  peak_per_core_sparse:
    label: peak per core sparse
    trn2:
      value: 316
      unit: TFLOPS
      source: 2.32:nki/guides/architecture/trainium2_arch.rst:71-71@682f0f29
    trn3:
      value: 315
      unit: TFLOPS
      source: 2.32:about-neuron/arch/neuron-hardware/neuron-core-v4.rst:30-30@ccfa681e
  peak_per_chip_fp8:
    label: peak per chip fp8
    trn2:
      value: 1299
      unit: TFLOPS
      source: 2.32:about-neuron/arch/neuron-hardware/trainium2.rst:24-24@2ef95b7f
  peak_per_chip_sparse:
    label: peak per chip sparse
    trn2:
      value: 2563
      unit: TFLOPS
      source: 2.32:about-neuron/arch/neuron-hardware/trainium2.rst:26-26@5d0389ee
    trn3:
      value: 2517
      unit: TFLOPS
      source: 2.32:about-neuron/arch/neuron-hardware/trainium3.rst:31-31@8564e224
  peak_per_core_mx:
    label: peak per core mx
    trn3:
      value: 315
      unit: TFLOPS
      source: 2.32:nki/guides/architecture/trainium3_arch.rst:68-68@58fe60ea
  peak_per_chip_mx:
    label: peak per chip mx
    trn3:
      value: 2517
      unit: TFLOPS
      source: 2.32:about-neuron/arch/neuron-hardware/trainium3.rst:29-29@27381ca8
conflicts:
- topic: HBM bandwidth
  chips:
  - trn2
  claims:
  - text: 3 TB/s
    source: 2.32:nki/guides/architecture/trainium2_arch.rst:16-16@9ea024a5
  - text: 2.9 TB/s
    source: 2.32:about-neuron/arch/neuron-hardware/trainium2.rst:30-30@e3095917
  note: Possibly rounding.
- topic: HBM bandwidth
  chips:
  - trn3
  claims:
  - text: 4.7 TB/s
    source: 2.32:nki/guides/architecture/trainium3_arch.rst:16-16@81243fe5
  - text: 4.9 TB/s
    source: 2.32:about-neuron/arch/neuron-hardware/trainium3.rst:35-35@ecd3953c
- topic: CC-Cores per chip
  chips:
  - trn2
  claims:
  - text: 20 cores
    source: 2.32:nki/guides/architecture/trainium2_arch.rst:18-18@ae8607a1
  - text: 16 cores
    source: 2.32:about-neuron/arch/neuron-hardware/trainium2.rst:48-48@89ecd6c2
  note: trainium2.rst:155 calls 6 -> 16 a 3.3x gain, which fits 20.
- topic: CC-Cores per chip
  chips:
  - trn3
  claims:
  - text: 20 cores
    source: 2.32:nki/guides/architecture/trainium3_arch.rst:18-18@ae8607a1
  - text: 16 cores
    source: 2.32:about-neuron/arch/neuron-hardware/trainium3.rst:47-47@041c1c59
- topic: DMA bandwidth per engine
  chips:
  - trn1
  claims:
  - text: 27 GiB/s
    source: 2.32:nki/guides/architecture/trainium_inferentia2_arch.rst:615-615@c8763b8c
  - text: 27.2 GB/s
    source: 2.32:nki/get-started/about/nki-dma-overview.rst:16-16@01e39ea0
  - text: 17 B/ns
    source: 2.32:nki/deep-dives/nki-dma-bandwidth-guide.rst:61-61@96ba61d4
  - text: 17 B/ns
    source: 2.32:nki/get-started/about/nki-dma-overview.rst:53-53@79ea0d8f
  note: Both are called theoretical/peak; the DMA overview contradicts itself.
- topic: DMA bandwidth per engine
  chips:
  - trn2
  claims:
  - text: 27.2 GB/s
    source: 2.32:nki/get-started/about/nki-dma-overview.rst:16-16@01e39ea0
  - text: 23 B/ns
    source: 2.32:nki/deep-dives/nki-dma-bandwidth-guide.rst:62-62@d804e738
- topic: DMA bandwidth per engine
  chips:
  - trn3
  claims:
  - text: 38.4 GB/s
    source: 2.32:nki/get-started/about/nki-dma-overview.rst:16-16@01e39ea0
  - text: 33 B/ns
    source: 2.32:nki/deep-dives/nki-dma-bandwidth-guide.rst:63-63@554ab95d
- topic: SBUF per partition
  chips:
  - trn1
  - trn2
  - trn3
  claims:
  - text: 256 KiB (no generation given)
    source: 2.32:tools/neuron-explorer/glossary.rst:94-94@87feccca
  - text: 192 KiB (trn1)
    source: 2.32:nki/guides/architecture/trainium_inferentia2_arch.rst:78-78@ae6a0817
  - text: 224 KiB (trn2)
    source: 2.32:nki/guides/architecture/trainium2_arch.rst:39-39@4642e1f1
  note: 256 KiB fits only trn3.
- topic: HBM per NeuronCore
  chips:
  - trn2
  claims:
  - text: 32 GB per NeuronCore
    source: 2.32:tools/neuron-explorer/glossary.rst:103-103@b5847a25
  - text: 24 GB per two physical cores
    source: 2.32:about-neuron/arch/neuron-features/logical-neuroncore-config.rst:65-65@119f0b7a
  note: 96 GiB / 4 = 24.
- topic: NeuronLink bandwidth per chip
  chips:
  - trn3
  claims:
  - text: 2.56 TB/s
    source: 2.32:about-neuron/arch/neuron-hardware/trainium3.rst:41-41@e0f32a97
  - text: 2048 GiB/s
    source: 2.32:about-neuron/arch/neuron-hardware/trn3-arch.rst:79-79@f58dc686
  - text: 704 GB/s (256 + 320 + 128, lines 117-123)
    source: 2.32:about-neuron/arch/neuron-hardware/trn3-arch.rst:117-117@c60168ea
  note: Asked in aws-neuron-sdk issue 1396.
- topic: Tensor Engine BF16 TFLOPS
  chips:
  - trn1
  claims:
  - text: 92 per core
    source: 2.32:nki/guides/architecture/trainium_inferentia2_arch.rst:103-103@7f547802
  - text: 90 "over", per core
    source: 2.32:about-neuron/arch/neuron-hardware/neuron-core-v2.rst:37-37@5d5c1819
  - text: 190 per chip
    source: 2.32:about-neuron/arch/neuron-hardware/trainium.rst:20-20@9191c3cc
  - text: 191 per chip
    source: 2.32:about-neuron/arch/neuron-hardware/trainium2.rst:77-77@4b8dee74
- topic: FP32 TFLOPS per chip
  chips:
  - trn1
  claims:
  - text: 47.5 TFLOPS
    source: 2.32:about-neuron/arch/neuron-hardware/trainium.rst:21-21@7341bc6f
  - text: 48 TFLOPS
    source: 2.32:about-neuron/arch/neuron-hardware/trainium2.rst:81-81@4c56c572
  - text: 23 per core (x2 = 46)
    source: 2.32:nki/guides/architecture/trainium_inferentia2_arch.rst:103-103@7f547802
- topic: HBM bandwidth unit
  chips:
  - trn1
  claims:
  - text: 820 GB/s
    source: 2.32:nki/guides/architecture/trainium_inferentia2_arch.rst:21-21@f532abb7
  - text: 820 GiB/s
    source: 2.32:about-neuron/arch/neuron-hardware/trainium.rst:24-24@4686e452
  - text: 0.8 TB/s
    source: 2.32:about-neuron/arch/neuron-hardware/trainium2.rst:108-108@04b53aa0
- topic: SBUF unit
  chips:
  - trn2
  claims:
  - text: 28 MiB
    source: 2.32:nki/guides/architecture/trainium2_arch.rst:39-39@4642e1f1
  - text: 28 MB
    source: 2.32:about-neuron/arch/neuron-hardware/neuron-core-v3.rst:18-18@fd069331
- topic: Per-core x 8 versus per-chip TFLOPS
  chips:
  - trn2
  - trn3
  claims:
  - text: 79 BF16 per core (x8 = 632)
    source: 2.32:nki/guides/architecture/trainium2_arch.rst:71-71@682f0f29
  - text: 667 BF16 per trn2 chip
    source: 2.32:about-neuron/arch/neuron-hardware/trainium2.rst:25-25@e0a2158b
  - text: 671 BF16 per trn3 chip
    source: 2.32:about-neuron/arch/neuron-hardware/trainium3.rst:30-30@2de13ea5
  note: Chip figures may count other engines; the pages do not say.
- topic: Max moving free dimension of nc_matmul
  chips:
  - trn3
  claims:
  - text: 512 elements (no generation given)
    source: 2.32:nki/get-started/about/tiling-overview.rst:98-98@ee3412fe
  - text: 4096 elements on NeuronCore-v4
    source: 2.32:nki/api/nki/isa/__init__.py:614-614@b201a874
- topic: Does NKI support Trn1/Inf2
  chips:
  - trn1
  claims:
  - text: Trn2 and Trn3 only None
    source: 2.32:nki/nki_faq.rst:26-26@d15e2bb7
  - text: also trn1, trn1n, inf2 None
    source: 2.32:nki/get-started/about/index.rst:59-59@6727323f
- topic: Activation2 has an nki.isa API
  chips:
  - trn3
  claims:
  - text: no None
    source: 2.32:nki/guides/architecture/trainium3_arch.rst:226-226@a8b61b4e
  - text: nisa.activate2 None
    source: 2.32:nki/api/nki/isa/__init__.py:1543-1543@fc3ae745
- topic: On-chip indirect access has an API
  chips:
  - trn3
  claims:
  - text: no None
    source: 2.32:nki/guides/architecture/trainium3_arch.rst:239-239@0143db87
  - text: NkiTensor.indirect None
    source: 2.32:nki/api/nki/language/__init__.py:546-546@0ca8db04
- topic: DMA traffic shaping has an API
  chips:
  - trn3
  claims:
  - text: no None
    source: 2.32:nki/guides/architecture/trainium3_arch.rst:284-284@0f006fb2
  - text: dma_copy(priority=) None
    source: 2.32:nki/api/nki/isa/__init__.py:371-371@9e1dbc88
- topic: FP32 auto-cast default
  chips:
  - trn1
  - trn2
  - trn3
  claims:
  - text: none None
    source: 2.32:compiler/neuronx-cc/api-reference-guide/index.rst:102-102@5c096ca4
  - text: FP32 -> BF16 None
    source: 2.32:about-neuron/arch/neuron-features/data-types.rst:201-201@18a6d7e0
- topic: NEURON_RT_EXEC_TIMEOUT default
  chips:
  - trn1
  - trn2
  - trn3
  claims:
  - text: 30 s
    source: 2.32:neuron-runtime/guides/configuration-guide.rst:55-55@88e32915
  - text: 2 s
    source: 2.32:neuron-runtime/guides/configuration-guide.rst:163-163@2473a026
  note: Same page.
- topic: Recommended static loop
  chips:
  - trn1
  - trn2
  - trn3
  claims:
  - text: static_range None
    source: 2.32:nki/deep-dives/nki-dynamic-loops.rst:77-77@773f5520
  - text: range(); the other three are deprecated None
    source: 2.32:nki/get-started/about/index.rst:175-175@ae9587ff
  - text: affine_range None
    source: 2.32:nki/guides/tutorials/matrix_multiplication.rst:132-132@a2f9882f
- topic: dynamic_range status
  chips:
  - trn1
  - trn2
  - trn3
  claims:
  - text: recommended None
    source: 2.32:nki/deep-dives/nki-dynamic-loops.rst:180-180@6b747020
  - text: deprecated; use fori_loop None
    source: 2.32:nki/migration/index.rst:58-58@21d7d7b1
