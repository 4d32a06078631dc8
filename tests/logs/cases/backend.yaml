- title: a reason on the next line
  log: "[INTERNAL_ERROR] [NCC_INLA001] Unhandled exception with message: === BIR verification failed ===\nReason: Pattern accesses 64 (> 32) partitions starting at partition 96\nOpcode: Memset\n"
  errors: [NCC_INLA001 1 diagnosed]
  page: failures/partition-start
  message: "Opcode: Memset"
  never: release notes
- title: a reason some lines earlier
  log: "Reason: Collective instruction cannot write IO tensors\n\nexiting\n\n[INTERNAL_ERROR] [NCC_INLA001] Unhandled exception with message: === BIR verification failed ===\n"
  errors: [NCC_INLA001 5 reported]
  page: community/collective-io
- {title: a reason that we do not know, log: "[NCC_INLA001] Unhandled exception with message: the frobnicator is odd", errors: [NCC_INLA001 1 reported], page: community/NCC_INLA001, never: newer compiler}
- {title: too many tables, log: "[NCC_INLA001] Instruction LoadActFuncSet I-7-0-PWP:\n    the number of activation tables must be <= 8", errors: [NCC_INLA001 1 reported], page: community/activation-tables}
- {title: a run-time offset, log: "[NCC_INLA001] Dynamic Access is not allowed in the instruction", errors: [NCC_INLA001 1 reported], page: community/dynamic-access}
- {title: a full disk, log: "[NCC_INLA001] LLVM ERROR: IO failure on output stream", errors: [NCC_INLA001 1 diagnosed], says: A disk is full}
- title: divide in tensor_tensor
  log: "[NCC_IINAR001] ISA validation failed: TensorTensorArithOp; inst failed assertion check: 's3s3d3_tt_valid_op'"
  errors: [NCC_IINAR001 1 diagnosed]
  page: failures/divide
  never: newer compiler
- {title: the same with no code, log: "error: ISA validation failed: TensorTensorArithOp; inst failed\nassertion check: 's3s3d3_tt_valid_op'\n", errors: [null 2 diagnosed], page: failures/divide}
- {title: a copy that starts badly, log: "[NCC_IINAR001] ISA validation failed: Copy;\ninst failed assertion check: 'start_addr_active_channels'", errors: [NCC_IINAR001 1 reported], page: community/isa-partition}
- title: a code after its message
  log: "error: ISA validation failed: TensorScalarAffineSelect; inst failed assertion check: 's2d2_ts_as_valid_elem_count' [INTERNAL_ERROR] [NCC_IINAR001]"
  errors: [NCC_IINAR001 1 reported]
  page: community/triangular-mask
- {title: a bare ISA check lists its causes, log: "[INTERNAL_ERROR] [NCC_IXCG864] ISA check failed", errors: [NCC_IXCG864 1 reported], says: activation_reduce}
- {title: the same under an older code, log: "[XCG863] (uint32<1 x 8>): ISA check failed", errors: [XCG863 1 reported], page: community/isa-check}
- {title: a library kernel's own check, log: "AssertionError: [INTERNAL_ERROR] [NCC_INKI016] Kernel validation exception: head_dim must be at most 128", errors: [NCC_INKI016 1 reported], says: kernel_assert}
- {title: a tile over a partition, log: "[NCC_IGCA037] scores is too big for SB, requires 300000 bytes with SB size 229376", errors: [NCC_IGCA037 1 reported], says: smaller tiles}
- {title: SBUF and not HBM, log: "[NCC_EGCA111] Memory allocation failed for ones", errors: [NCC_EGCA111 1 reported], says: manual placement}
- {title: mixed allocation with no code, log: "ValueError: Cannot mix manual and automatic allocations for SBUF/PSUM.", errors: [null 1 reported], page: community/NCC_EGCA111}
- {title: an unreported code of a known family, log: "[NCC_EGCA222] Memory allocation gave up on the device", errors: [NCC_EGCA222 1 unknown], says: placing tiles in SBUF, related: failures/sbuf-full}
- {title: a buffer missing on the second core, log: "[NCC_ILLC059] Could not find MemoryLocation named send_buf on core 1", errors: [NCC_ILLC059 1 reported], says: launch grid}
- {title: MX on Trn2, log: "[NCC_IBIR530] QuantizeMx is not supported on arch Trn2, must be Trn3 or greater", errors: [NCC_IBIR530 1 reported], symbols: [nki.isa.quantize_mx], says: It needs Trn3}
- {title: an unrolled kernel, log: "RuntimeError: BIR emission failed\nerror: colz: body blob exceeds uint32 offset range\n", errors: [null 2 reported], says: nl.fori_loop}
- {title: the same before fori_loop, sdk: "2.30", log: "error: body blob exceeds uint32 offset range", errors: [null 1 reported], never: fori_loop}
- {title: an unknown code says how to look further, log: "[NCC_IQQQ123] something new", errors: [NCC_IQQQ123 1 unknown], says: "as of SDK 2.33 (2026-10-19); `nki-docs sync"}
- {title: another code's note is only related, log: "[NCC_IBCG901] BIRCodeGenLoop assertion error: strides", errors: [NCC_IBCG901 1 unknown], related: community/NCC_ITEN404}
