# Simulator and frontend assertions
- {title: K too long, log: "AssertionError: Matmul contraction dimension 384 exceeds pmax=128", errors: [null 1 diagnosed], page: failures/matmul-contraction, says: accumulate}
- {title: K differs, log: "AssertionError: Matmul contraction dimension mismatch: stationary[0]=64 != moving[0]=128", errors: [null 1 diagnosed], page: failures/matmul-contraction}
- {title: M too long, log: "AssertionError: Matmul stationary free dimension 512 exceeds gemm_stationary_fmax=128", errors: [null 1 diagnosed], page: failures/matmul-output}
- {title: another free axis, log: "ValueError: size of dimension 1 is 9000 and exceeds architecture limitation", errors: [null 1 diagnosed], says: Split that axis}
- {title: a transpose on the wrong engine, log: "AssertionError: Vector engine transpose requires shape <= [32, 32]", errors: [null 1 diagnosed], page: failures/transpose}
- title: NumPy's complaint under a call, through the simulator's own frames
  log: |
    Traceback (most recent call last):
      File "/app/k.py", line 9, in kernel
        nisa.tensor_copy(dst=small, src=acc)
      File "/venv/lib/site-packages/nki/isa/copy.py", line 40, in tensor_copy
        write(dst, values)
    ValueError: shape mismatch: value array of shape (4096,) could not be broadcast to indexing result of shape (512,)
  errors: [null 6 diagnosed]
  page: failures/dst-shape
  symbols: [nki.isa.tensor_copy]
  frames: ["/venv/lib/site-packages/nki/isa/copy.py:40", "/app/k.py:9"]
- title: the same complaint about the user's own array
  log: "Traceback (most recent call last):\n  File \"/app/data.py\", line 3, in <module>\n    x = x.reshape(3, 5)\nValueError: cannot reshape array of size 16 into shape (3,5)\n"
  errors: [null 4 unknown]
  says: Nothing shows that this failure is Neuron's
- {title: DMA into PSUM, log: "AssertionError: dma_copy requires HBM or SBUF tensors, got src=MemoryRegion.sbuf, dst=MemoryRegion.psum", errors: [null 1 diagnosed], page: failures/wrong-buffer, says: "`dst` must be in SBUF or HBM"}
- {title: a buffer from the facts, log: "error: assertion failed: nc_matmul moving must be in [sbuf], got psum", errors: [null 1 diagnosed], says: "`moving` must be in SBUF", never: "`stationary` must"}
- {title: two inputs in PSUM, log: "AssertionError: Both data1 and data2 cannot be in PSUM simultaneously", errors: [null 1 diagnosed], page: failures/both-in-psum}
- {title: a narrow accumulator, log: "AssertionError: nc_matmul dst dtype must be float32 on gen3, got float16", errors: [null 1 diagnosed], page: failures/matmul-type}
- {title: an instruction of a later chip, log: "AssertionError: exponential requires NeuronCore-v4 or newer", errors: [null 1 diagnosed], page: failures/wrong-chip, says: It needs Trn3}
- {title: an option of a later chip, log: "AssertionError: dma_copy priority is only supported for NeuronCore-v4 or newer", errors: [null 1 diagnosed], says: "`priority` needs Trn3"}
- {title: an assertion that no page has, log: "AssertionError: quantize_mx src dtype must be a 16-bit float", errors: [null 1 diagnosed], page: nki.isa.quantize_mx, says: float16 or bfloat16}
- {title: the user's own assertion, log: "AssertionError: batch_size must be even", errors: [null 1 unknown]}

# The MLIR verifier
- title: a bfloat16 column, before the traceback of the launch
  log: |
    error: 'nisa.tensor_scalar_arith' op 'operand1' must be float32, got 'bf16'
    Traceback (most recent call last):
      File "/app/norm.py", line 51, in <module>
        y = norm(x)
    RuntimeError: Generated MLIR failed verification
  errors: [null 1 diagnosed]
  page: failures/scalar-operand-type
  symbols: [nki.isa.tensor_scalar]
  says: look for `nisa.tensor_scalar`, or for `nl` arithmetic
  frames: [/app/norm.py:51]
- title: a source on partition 6, after the dispatcher's message
  log: |
    RuntimeError: [NkiDispatch] Python lower_func failed for cache_key=nki_call:4:():g1|[8,8]:Float:S(C): RuntimeError: Generated MLIR failed verification
    loc("/app/rows.py":14:4): error: 'nisa.tensor_copy' op Expected 'src' partition start in {0, 32, 64, 96} for a 1-partition access, but got 6
  errors: [null 2 diagnosed]
  page: failures/partition-start
  frames: [/app/rows.py:14]
- {title: one row against many, log: "error: 'nisa.tensor_copy' op 'dst' partition total elements 64 != 'src' partition total elements 1", errors: [null 1 diagnosed], page: failures/partition-count}
- {title: a column in tensor_tensor, log: "error: 'nisa.tensor_tensor_arith' op 'dst' free total elements 256 != 'rhs' free total elements 1", errors: [null 1 diagnosed], page: failures/free-count, symbols: [nki.isa.tensor_tensor]}
- {title: a cast by hardware DGE, log: "error: 'nisa.dma_copy' op HWDGE requires same src/dst element type, got src='bf16' vs dst='f32'.", errors: [null 1 reported], page: community/hwdge-cast}
- {title: divide as the second operator, log: "error: 'nisa.tensor_scalar_arith' op unsupported op1 'divide'", errors: [null 1 diagnosed], says: reciprocal}
- {title: a matmul under its lowered name, log: "error: 'nisa.matmul' op 'moving' must be a float type, got 'i8'", errors: [null 1 diagnosed], page: failures/matmul-type, symbols: [nki.isa.nc_matmul]}
- {title: a rule that only our facts explain, log: "error: 'nisa.tensor_reduce_arith' op unsupported op 'power'", errors: [null 1 diagnosed], page: nki.isa.tensor_reduce, says: It reduces with}

# Wrappers
- {title: the dispatcher's message alone, log: "RuntimeError: [NkiDispatch] Python lower_func failed for cache_key=nki_call:2:(): RuntimeError: BIR emission failed", errors: [null 1 diagnosed], says: only carries the reason}
- title: an unknown message inside a wrapper
  log: "RuntimeError: [NkiDispatch] Python lower_func failed for cache_key=nki_call:2:(): KeyError: 'tile'"
  errors: [null 1 unknown]
  message: "KeyError: 'tile'"
- title: an unknown message after a wrapper
  log: "RuntimeError: [NkiDispatch] Python lower_func failed for cache_key=k: RuntimeError: BIR emission failed\nerror: the SBUF map has a hole\n"
  errors: [null 2 unknown]
  says: report it there
- title: an unknown message inside the compiler's is the compiler's
  log: "error: failed to compile NKI kernel:\nCollected 1 different diagnostics:\n  - [x1] error: a thing of some new kind\n"
  errors: [null 3 unknown]
  says: nki-docs dry-run
- title: an unknown exception under a call is not answered by that call's page
  log: "Traceback (most recent call last):\n  File \"k.py\", line 4, in k\n    nisa.iota(t, p)\nIndexError: tuple index out of range\n"
  errors: [null 4 unknown]

# Launching
- {title: a size read on the host, log: "RuntimeError: No backend set. Call _activate_backend() first.", errors: [null 1 reported], page: community/no-backend}
- {title: zeros in HBM, log: "error: assertion failed: Creating HBM tensor with init value is not supported.", errors: [null 1 reported], page: community/kernel-output}
- {title: tensors on the CPU, log: "RuntimeError: Expected all tensors in the given list to be XLA tensors", errors: [null 1 reported], page: community/host-tensors}
- {title: the warning about LNC by itself, log: "FutureWarning: NKI kernels without an explicit LNC setting currently default to LNC=1.", errors: [null 1 diagnosed], page: failures/lnc-default}
- {title: degrees that differ, log: "[NCC_EVRF066] NKI kernel 'k' is configured with LNC=2, but neuronx-cc is using LNC=1.", errors: [NCC_EVRF066 1 documented], page: NCC_EVRF066}
- {title: a kernel for too many cores, log: "[NCC_ENKI003] the kernel does not suit the graph", errors: [NCC_ENKI003 1 documented]}
