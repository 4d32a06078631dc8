chips:
  trn1:
    title: Trn1/Inf2
    core: NeuronCore-v2
    names: [trn1n, inf2, trainium, trainium1, inferentia2, NeuronCore-v2, gen2]
  trn2:
    title: Trn2
    core: NeuronCore-v3
    names: [trn2n, trn2u, trainium2, NeuronCore-v3, gen3]
  trn3:
    title: Trn3
    core: NeuronCore-v4
    names: [trainium3, NeuronCore-v4, gen4]
figures:
  neuroncores_per_chip:
    label: NeuronCores per chip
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
  lnc_options:
    label: LNC (cores per logical core)
    trn1:
      value: not applicable
      source: 2.32:about-neuron/arch/neuron-features/logical-neuroncore-config.rst:14-14@af7f6df5
    trn2:
      value: 1 or 2
      source: 2.32:about-neuron/arch/neuron-features/logical-neuroncore-config.rst:14-14@af7f6df5
    trn3:
      value: 1 or 2
      source: 2.32:about-neuron/arch/neuron-features/logical-neuroncore-config.rst:14-14@af7f6df5
  lnc_default:
    label: LNC by default
    lacking: [trn1]
    trn2:
      value: 2
      source: 2.32:about-neuron/arch/neuron-features/logical-neuroncore-config.rst:14-14@af7f6df5
  sbuf_per_core:
    label: SBUF per core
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
    label: SBUF partitions
    trn1:
      value: 128
      unit: partitions
      source: 2.32:nki/guides/architecture/trainium_inferentia2_arch.rst:78-78@ae6a0817
    trn2:
      value: 128
      unit: partitions
      source: 2.32:nki/guides/architecture/trainium2_arch.rst:39-39@4642e1f1
    trn3:
      value: 128
      unit: partitions
      source: 2.32:nki/guides/architecture/trainium3_arch.rst:241-241@d98423ce
  sbuf_per_partition:  # Trn3: its 32 MiB over 128 partitions; the cited glossary names no chip
    label: SBUF per partition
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
      source: 2.32:tools/neuron-explorer/glossary.rst:93-94@f194b6f1
  sbuf_per_chip:
    label: SBUF per chip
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
    label: PSUM per core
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
    label: PSUM per partition
    trn1:
      value: 16
      unit: KiB
      source: 2.32:nki/guides/architecture/trainium_inferentia2_arch.rst:78-78@ae6a0817
    trn2:
      value: 16
      unit: KiB
      source: 2.32:nki/migration/index.rst:1108-1110@8fe1cfb6
    trn3:
      value: 16
      unit: KiB
      source: 2.32:nki/migration/index.rst:1108-1110@8fe1cfb6
  psum_banks:
    label: PSUM banks
    trn1:
      value: 8
      unit: banks
      source: 2.32:nki/guides/architecture/trainium_inferentia2_arch.rst:790-790@50ab6237
    trn2:
      value: 8
      unit: banks
      source: 2.32:nki/migration/index.rst:1108-1110@8fe1cfb6
    trn3:
      value: 8
      unit: banks
      source: 2.32:nki/migration/index.rst:1108-1110@8fe1cfb6
  psum_bank_size:
    label: PSUM bank, per partition
    trn1:
      value: 512
      unit: FP32 values
      source: 2.32:nki/guides/architecture/trainium_inferentia2_arch.rst:790-791@0bab58ee
    trn2:
      value: 512
      unit: FP32 values
      source: 2.32:nki/api/nki/isa/__init__.py:612-613@61d40866
    trn3:
      value: 512
      unit: FP32 values
      source: 2.32:nki/get-started/about/tiling-overview.rst:97-97@464b3aa9
  psum_bank_bytes:
    label: PSUM bank bytes, per partition
    trn1:
      value: 2048
      unit: bytes
      source: 2.32:nki/migration/index.rst:1108-1119@995a6645
    trn2:
      value: 2048
      unit: bytes
      source: 2.32:nki/migration/index.rst:1108-1119@995a6645
    trn3:
      value: 2048
      unit: bytes
      source: 2.32:nki/migration/index.rst:1108-1119@995a6645
  hbm_per_chip:
    label: HBM per chip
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
  hbm_bandwidth:
    label: HBM bandwidth per chip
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
  hbm_stacks:
    label: HBM stacks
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
  hbm_per_bank:
    label: HBM per pair of cores
    trn2:
      value: 24
      unit: GB
      source: 2.32:about-neuron/arch/neuron-features/logical-neuroncore-config.rst:65-65@119f0b7a
  partition_max:
    label: Max tile partition size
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
    label: Max matmul K (partition)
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
    label: Max matmul M (stationary)
    trn1:
      value: 128
      source: 2.32:nki/api/nki/isa/__init__.py:609-610@33250dca
    trn2:
      value: 128
      source: 2.32:nki/api/nki/isa/__init__.py:609-610@33250dca
    trn3:
      value: 128
      source: 2.32:nki/api/nki/isa/__init__.py:609-610@33250dca
  matmul_moving_free_max:
    label: Max matmul N (moving)
    trn1:
      value: 512
      source: 2.32:nki/guides/architecture/trainium_inferentia2_arch.rst:169-169@8464ca9b
    trn2:
      value: 512
      source: 2.32:nki/api/nki/isa/__init__.py:612-612@6606a266
    trn3:
      value: 4096
      source: 2.32:nki/api/nki/isa/__init__.py:614-614@b201a874
  matmul_moving_free_max_bf16:
    label: Max matmul N, bfloat16 dst
    lacking: [trn1, trn2]
    trn3:
      value: 8192
      source: 2.32:nki/api/nki/isa/__init__.py:613-615@a931522e
  peak_per_core_bf16:
    label: BF16/FP16/TF32 per core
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
    label: FP32 per core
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
  peak_per_core_fp8:
    label: FP8 per core
    trn1:
      value: 92
      unit: TFLOPS
      source: 2.32:nki/guides/architecture/trainium_inferentia2_arch.rst:101-103@cfc4ff20
    trn2:
      value: 158
      unit: TFLOPS
      source: 2.32:nki/guides/architecture/trainium2_arch.rst:71-71@682f0f29
  peak_per_core_mx:
    label: MXFP8/MXFP4 per core
    lacking: [trn1, trn2]
    trn3:
      value: 315
      unit: TFLOPS
      source: 2.32:nki/guides/architecture/trainium3_arch.rst:68-68@58fe60ea
  peak_per_core_sparse:
    label: Sparse per core
    trn2:
      value: 316
      unit: TFLOPS
      source: 2.32:nki/guides/architecture/trainium2_arch.rst:71-71@682f0f29
    trn3:
      value: 315
      unit: TFLOPS
      source: 2.32:about-neuron/arch/neuron-hardware/neuron-core-v4.rst:30-30@ccfa681e
  peak_vector_fp32:
    label: Vector Engine FP32 per core
    trn1:
      value: 2.3
      unit: TFLOPS
      source: 2.32:about-neuron/arch/neuron-hardware/neuron-core-v2.rst:27-28@1b0698d5
    trn2:
      value: 1.0
      unit: TFLOPS
      source: 2.32:nki/guides/architecture/trainium2_arch.rst:217-217@14d0d2d8
    trn3:
      value: 1.2
      unit: TFLOPS
      source: 2.32:nki/guides/architecture/trainium3_arch.rst:155-155@6198cbb2
  peak_scalar_fp32:
    label: Scalar Engine FP32 per core
    trn1:
      value: 2.9
      unit: TFLOPS
      source: 2.32:about-neuron/arch/neuron-hardware/neuron-core-v2.rst:18-19@587744a5
    trn2:
      value: 1.2
      unit: TFLOPS
      source: 2.32:about-neuron/arch/neuron-hardware/neuron-core-v3.rst:48-49@28be7d11
    trn3:
      value: 1.2
      unit: TFLOPS
      source: 2.32:nki/guides/architecture/trainium3_arch.rst:213-213@a0a80676
  peak_per_chip_bf16:
    label: BF16/FP16/TF32 per chip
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
    label: FP32 per chip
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
  peak_per_chip_fp8:
    label: FP8 per chip
    trn1:
      value: 190
      unit: TFLOPS
      source: 2.32:about-neuron/arch/neuron-hardware/trainium.rst:20-20@9191c3cc
    trn2:
      value: 1299
      unit: TFLOPS
      source: 2.32:about-neuron/arch/neuron-hardware/trainium2.rst:24-24@2ef95b7f
  peak_per_chip_mx:
    label: MXFP8/MXFP4 per chip
    lacking: [trn1, trn2]
    trn3:
      value: 2517
      unit: TFLOPS
      source: 2.32:about-neuron/arch/neuron-hardware/trainium3.rst:29-29@27381ca8
  peak_per_chip_sparse:
    label: Sparse per chip
    trn2:
      value: 2563
      unit: TFLOPS
      source: 2.32:about-neuron/arch/neuron-hardware/trainium2.rst:26-26@5d0389ee
    trn3:
      value: 2517
      unit: TFLOPS
      source: 2.32:about-neuron/arch/neuron-hardware/trainium3.rst:31-31@8564e224
  peak_per_chip_int8:
    label: INT8 per chip
    trn1:
      value: 380
      unit: TOPS
      source: 2.32:about-neuron/arch/neuron-hardware/trainium.rst:19-19@e1013ce1
  clock_tensor:
    label: Tensor Engine clock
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
    label: Vector Engine clock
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
    label: Scalar Engine clock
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
    label: GpSimd Engine clock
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
  dma_engines_per_core:
    label: DMA engines per core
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
  dma_engines_per_chip:
    label: DMA engines per chip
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
  dma_bandwidth_per_engine:
    label: DMA bandwidth per engine
    trn1:
      value: 17
      unit: B/ns
      source: 2.32:nki/deep-dives/nki-dma-bandwidth-guide.rst:61-61@96ba61d4
    trn2:
      value: 23
      unit: B/ns
      source: 2.32:nki/deep-dives/nki-dma-bandwidth-guide.rst:62-62@d804e738
    trn3:
      value: 33
      unit: B/ns
      source: 2.32:nki/deep-dives/nki-dma-bandwidth-guide.rst:63-63@554ab95d
  dma_bandwidth_per_core:
    label: DMA bandwidth per core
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
  dma_bandwidth_per_chip:
    label: DMA per chip, as advertised
    trn1:
      value: 1
      unit: TB/s
      source: 2.32:about-neuron/arch/neuron-hardware/trainium.rst:27-27@e95d2317
    trn2:
      value: 3.5
      unit: TB/s
      source: 2.32:about-neuron/arch/neuron-hardware/trainium2.rst:33-33@246f9f49
    trn3:
      value: 4.9
      unit: TB/s
      source: 2.32:about-neuron/arch/neuron-hardware/trainium3.rst:38-38@3cdaee7a
  cc_cores:
    label: CC-Cores per chip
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
  neuronlink_links:
    label: NeuronLinks per chip
    trn1:
      value: '4 (Inf2: 2)'
      source: 2.32:nki/guides/architecture/trainium_inferentia2_arch.rst:24-24@42eb9d79
    trn2:
      value: 4
      source: 2.32:nki/guides/architecture/trainium2_arch.rst:19-19@694890cc
    trn3:
      value: 4
      source: 2.32:nki/guides/architecture/trainium3_arch.rst:19-19@141dd87f
  neuronlink_bandwidth:
    label: NeuronLink per Trainium chip
    trn1:
      value: 384
      unit: GB/s
      source: 2.32:about-neuron/arch/neuron-hardware/trainium2.rst:134-135@1ccdbb61
    trn2:
      value: 1.28
      unit: TB/s
      source: 2.32:about-neuron/arch/neuron-hardware/trainium2.rst:36-37@a0d54f14
    trn3:
      value: 2.56
      unit: TB/s
      source: 2.32:about-neuron/arch/neuron-hardware/trainium3.rst:41-41@e0f32a97
  neuronlink_bandwidth_inf2:
    label: NeuronLink per Inf2 chip
    lacking: [trn2, trn3]
    trn1:
      value: 192
      unit: GiB/s
      source: 2.32:about-neuron/arch/neuron-hardware/inf2-arch.rst:30-70@89dbdc0d
conflicts:
- topic: NKI support for Trn1 and Inf2
  chips: [trn1]
  claims:
  - text: supported on trn1, trn1n and inf2
    source: 2.32:nki/get-started/about/index.rst:57-59@f6962eb6
  - text: left out of the FAQ, which names Trn2 and Trn3
    source: 2.32:nki/nki_faq.rst:26-27@915444dd
  note: The API reference also documents NeuronCore-v2 behavior throughout.
- topic: HBM bandwidth
  chips: [trn1]
  claims:
  - text: 820 GB/s
    source: 2.32:nki/guides/architecture/trainium_inferentia2_arch.rst:21-21@f532abb7
  - text: 820 GiB/s
    source: 2.32:about-neuron/arch/neuron-hardware/trainium.rst:24-25@9e85ce58
  - text: 0.8 TB/s
    source: 2.32:about-neuron/arch/neuron-hardware/trainium2.rst:107-108@a0780f38
  note: The pages differ in unit and rounding only.
- topic: HBM bandwidth
  chips: [trn2]
  claims:
  - text: 2.9 TB/s
    source: 2.32:about-neuron/arch/neuron-hardware/trainium2.rst:30-30@e3095917
  - text: 3 TB/s in the NKI guide
    source: 2.32:nki/guides/architecture/trainium2_arch.rst:16-16@9ea024a5
  note: The instance total, 46.4 TB/s over 16 chips, fits 2.9.
- topic: HBM bandwidth
  chips: [trn3]
  claims:
  - text: 4.9 TB/s
    source: 2.32:about-neuron/arch/neuron-hardware/trainium3.rst:35-35@ecd3953c
  - text: 4.7 TB/s in the NKI guide
    source: 2.32:nki/guides/architecture/trainium3_arch.rst:16-16@81243fe5
  note: The UltraServer total, 313.6 TB/s over 64 chips, fits 4.9.
- topic: HBM per core
  chips: [trn2]
  claims:
  - text: 24 GB for each pair of physical cores
    source: 2.32:about-neuron/arch/neuron-features/logical-neuroncore-config.rst:65-65@119f0b7a
  - text: 32 GB per core in the profiler glossary
    source: 2.32:tools/neuron-explorer/glossary.rst:102-103@b609454e
  note: Four banks of 24 make up the 96 GiB of the chip.
- topic: SBUF per partition
  chips: [trn1]
  claims:
  - text: 192 KiB
    source: 2.32:nki/guides/architecture/trainium_inferentia2_arch.rst:78-78@ae6a0817
  - text: 256 KiB in the profiler glossary
    source: 2.32:tools/neuron-explorer/glossary.rst:93-94@f194b6f1
  note: The glossary names no chip, and its figure fits only Trn3.
- topic: SBUF per partition
  chips: [trn2]
  claims:
  - text: 224 KiB
    source: 2.32:nki/guides/architecture/trainium2_arch.rst:39-39@4642e1f1
  - text: 256 KiB in the profiler glossary
    source: 2.32:tools/neuron-explorer/glossary.rst:93-94@f194b6f1
  note: The glossary names no chip, and its figure fits only Trn3.
- topic: SBUF per core
  chips: [trn2]
  claims:
  - text: 28 MiB
    source: 2.32:nki/guides/architecture/trainium2_arch.rst:39-39@4642e1f1
  - text: 28 MB
    source: 2.32:about-neuron/arch/neuron-hardware/neuron-core-v3.rst:18-18@fd069331
  note: 128 partitions of 224 KiB make 28 MiB.
- topic: Largest moving free size of a matmul
  chips: [trn3]
  claims:
  - text: 4096, or 8192 with a bfloat16 result
    source: 2.32:nki/api/nki/isa/__init__.py:612-615@4a57fb7a
  - text: 512 in the tiling overview
    source: 2.32:nki/get-started/about/tiling-overview.rst:98-98@ee3412fe
  note: The tiling overview names no chip, and 512 is the limit of Trn1 and Trn2.
- topic: Largest moving free size of an MX matmul
  chips: [trn3]
  claims:
  - text: 4096, or 8192 with a bfloat16 result
    source: 2.32:nki/api/nki/isa/__init__.py:782-783@ae1cdd4e
  - text: 512 in the NKI guide
    source: 2.32:nki/guides/architecture/trainium3_arch.rst:118-118@756431c6
  note: The API reference lets the result fill all eight PSUM banks.
- topic: BF16 TFLOPS per chip
  chips: [trn1]
  claims:
  - text: '190'
    source: 2.32:about-neuron/arch/neuron-hardware/trainium.rst:20-20@9191c3cc
  - text: 191 in the comparison with Trn2
    source: 2.32:about-neuron/arch/neuron-hardware/trainium2.rst:76-77@e12f5dd9
  - text: 184, from 92 per core
    source: 2.32:nki/guides/architecture/trainium_inferentia2_arch.rst:103-103@7f547802
  note: The per-core figure counts the Tensor Engine alone.
- topic: FP32 TFLOPS per chip
  chips: [trn1]
  claims:
  - text: '47.5'
    source: 2.32:about-neuron/arch/neuron-hardware/trainium.rst:21-21@7341bc6f
  - text: 48 in the comparison with Trn2
    source: 2.32:about-neuron/arch/neuron-hardware/trainium2.rst:80-81@b21af39d
  - text: 46, from 23 per core
    source: 2.32:nki/guides/architecture/trainium_inferentia2_arch.rst:103-103@7f547802
  note: The per-core figure counts the Tensor Engine alone.
- topic: BF16 TFLOPS per chip
  chips: [trn2]
  claims:
  - text: '667'
    source: 2.32:about-neuron/arch/neuron-hardware/trainium2.rst:25-25@e0a2158b
  - text: 632, from 79 per core
    source: 2.32:nki/guides/architecture/trainium2_arch.rst:71-71@682f0f29
  note: The per-core figure counts the Tensor Engine alone, so use it for a matmul roofline. The pages do not explain the gap.
- topic: BF16 TFLOPS per chip
  chips: [trn3]
  claims:
  - text: '671'
    source: 2.32:about-neuron/arch/neuron-hardware/trainium3.rst:30-30@2de13ea5
  - text: 632, from 79 per core
    source: 2.32:nki/guides/architecture/trainium3_arch.rst:68-68@58fe60ea
  note: The per-core figure counts the Tensor Engine alone, so use it for a matmul roofline. The pages do not explain the gap.
- topic: What runs at 2517 TFLOPS
  chips: [trn3]
  claims:
  - text: MXFP8 and MXFP4
    source: 2.32:about-neuron/arch/neuron-hardware/trainium3.rst:29-29@27381ca8
  - text: FP8 in the comparison with Trn2
    source: 2.32:about-neuron/arch/neuron-hardware/trainium3.rst:72-74@f59bfe65
  note: No page gives TFLOPS for FP8 without MX scales. Its double_row mode is twice as fast as BF16, and MX four times.
- topic: Integer matmul
  chips: [trn1]
  claims:
  - text: nc_matmul takes float inputs only
    source: 2.32:nki/api/nki/isa/__init__.py:577-578@f7326a27
  - text: the Tensor Engine takes INT8 and gives INT32
    source: 2.32:about-neuron/arch/neuron-hardware/neuron-core-v2.rst:33-36@34ad2aad
  note: The hardware page describes the engine, and NKI exposes only its float types.
- topic: DMA bandwidth per engine
  chips: [trn1]
  claims:
  - text: 17 B/ns, which is 17 GB/s
    source: 2.32:nki/deep-dives/nki-dma-bandwidth-guide.rst:58-61@ee948df5
  - text: 27.2 GB/s in the DMA overview
    source: 2.32:nki/get-started/about/nki-dma-overview.rst:16-16@01e39ea0
  - text: 27 GiB/s in the NKI guide
    source: 2.32:nki/guides/architecture/trainium_inferentia2_arch.rst:615-615@c8763b8c
  note: The DMA overview has both figures, and its table agrees with the first.
- topic: DMA bandwidth per engine
  chips: [trn2]
  claims:
  - text: 23 B/ns, which is 23 GB/s
    source: 2.32:nki/deep-dives/nki-dma-bandwidth-guide.rst:58-62@cbeab09c
  - text: 27.2 GB/s
    source: 2.32:nki/get-started/about/nki-dma-overview.rst:16-16@01e39ea0
  note: The DMA overview has both figures. Its table agrees with the first, and the advertised total per chip with the second.
- topic: DMA bandwidth per engine
  chips: [trn3]
  claims:
  - text: 33 B/ns, which is 33 GB/s
    source: 2.32:nki/deep-dives/nki-dma-bandwidth-guide.rst:58-63@5476e9c7
  - text: 38.4 GB/s
    source: 2.32:nki/get-started/about/nki-dma-overview.rst:16-16@01e39ea0
  note: The DMA overview has both figures. Its table agrees with the first, and the advertised total per chip with the second.
- topic: CC-Cores per chip
  chips: [trn2]
  claims:
  - text: '20'
    source: 2.32:nki/guides/architecture/trainium2_arch.rst:18-18@ae8607a1
  - text: 16 on the chip page
    source: 2.32:about-neuron/arch/neuron-hardware/trainium2.rst:48-48@89ecd6c2
  note: The page that says 16 also calls it 3.3 times the 6 of Trn1, which fits 20.
- topic: CC-Cores per chip
  chips: [trn3]
  claims:
  - text: '20'
    source: 2.32:nki/guides/architecture/trainium3_arch.rst:18-18@ae8607a1
  - text: 16 on the chip page
    source: 2.32:about-neuron/arch/neuron-hardware/trainium3.rst:47-47@041c1c59
  note: The same two pages disagree for Trn2, where 20 fits better. Nothing settles it for Trn3.
- topic: NeuronLink bandwidth per chip
  chips: [trn3]
  claims:
  - text: 2.56 TB/s
    source: 2.32:about-neuron/arch/neuron-hardware/trainium3.rst:41-41@e0f32a97
  - text: 2048 GiB/s in the UltraServer table
    source: 2.32:about-neuron/arch/neuron-hardware/trn3-arch.rst:78-80@e811166e
  - text: 704 GB/s as the sum of its PCIe links
    source: 2.32:about-neuron/arch/neuron-hardware/trn3-arch.rst:113-124@711d5fd5
  note: The pages do not reconcile them.
- topic: tensor_copy on the Scalar Engine
  chips: [trn1]
  claims:
  - text: unsupported
    source: 2.32:nki/api/nki/isa/__init__.py:403-403@2bbde682
  - text: copies through FP32
    source: 2.32:nki/api/nki/isa/__init__.py:393-395@e0d9b784
  note: One docstring says both. Use nisa.activation with op=nl.copy.
- topic: API for the Activation2 instruction
  chips: [trn3]
  claims:
  - text: nisa.activate2
    source: 2.32:nki/api/nki/isa/__init__.py:1543-1548@ffed085d
  - text: none yet
    source: 2.32:nki/guides/architecture/trainium3_arch.rst:226-226@a8b61b4e
  note: The architecture guide lags the API reference.
- topic: API for indirect access to SBUF and PSUM
  chips: [trn3]
  claims:
  - text: NkiTensor.indirect
    source: 2.32:nki/api/nki/language/__init__.py:546-549@94983f26
  - text: none yet
    source: 2.32:nki/guides/architecture/trainium3_arch.rst:239-239@0143db87
  note: The architecture guide lags the API reference.
- topic: API for DMA traffic shaping
  chips: [trn3]
  claims:
  - text: the priority argument of nisa.dma_copy
    source: 2.32:nki/api/nki/isa/__init__.py:371-371@9e1dbc88
  - text: none yet
    source: 2.32:nki/guides/architecture/trainium3_arch.rst:284-284@0f006fb2
  note: The architecture guide lags the API reference.
- topic: Automatic cast of FP32 models
  chips: [trn1, trn2, trn3]
  claims:
  - text: off by default
    source: 2.32:compiler/neuronx-cc/api-reference-guide/index.rst:102-106@9aa10de3
  - text: to BF16 by default
    source: 2.32:about-neuron/arch/neuron-features/data-types.rst:201-201@18a6d7e0
  note: The first is the compiler's own flag reference.
# These hold for no chip in particular, so no chip's page lists them.
- topic: Default of NEURON_RT_EXEC_TIMEOUT
  chips: []
  claims:
  - text: 30 seconds in the table of variables
    source: 2.32:neuron-runtime/guides/configuration-guide.rst:55-55@88e32915
  - text: 2 seconds in the text
    source: 2.32:neuron-runtime/guides/configuration-guide.rst:163-163@2473a026
  note: One page says both.
- topic: Loop to use for a fixed trip count
  chips: []
  claims:
  - text: range
    source: 2.32:nki/get-started/about/index.rst:175-175@ae9587ff
  - text: static_range
    source: 2.32:nki/deep-dives/nki-dynamic-loops.rst:77-77@773f5520
  - text: affine_range
    source: 2.32:nki/guides/tutorials/matrix_multiplication.rst:132-132@a2f9882f
  note: From 2.29 affine_range and sequential_range are deprecated aliases of range, and from 2.32 so is static_range.
- topic: Status of dynamic_range
  chips: []
  claims:
  - text: deprecated in favor of fori_loop
    source: 2.32:nki/migration/index.rst:58-58@21d7d7b1
  - text: recommended
    source: 2.32:nki/deep-dives/nki-dynamic-loops.rst:180-180@6b747020
  note: The 2.32 guide to dynamic loops does not mention the deprecation. From 2.33 such a loop does not compile.
