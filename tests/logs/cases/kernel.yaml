- title: the old call with no dst
  log: "error: nc_matmul() missing value for required argument 'moving'"
  errors: [null 1 diagnosed]
  symbols: [nki.isa.nc_matmul]
  page: nki.isa.nc_matmul
  says: lacks `dst`
- title: the same from Python, under pytest
  log: "E       TypeError: tensor_copy() missing 1 required positional argument: 'src'"
  errors: [null 1 diagnosed]
  says: nisa.tensor_copy(dst=..., src=...)
- title: no dst is wanted in an old release
  sdk: "2.26"
  log: "TypeError: nc_matmul() missing 1 required positional argument: 'moving'"
  errors: [null 1 diagnosed]
  says: Pass `moving`
- {title: a new call on an old package, log: "TypeError: nc_matmul() got an unexpected keyword argument 'dst'", errors: [null 1 diagnosed], says: does take `dst`}
- {title: given twice, log: "TypeError: tensor_copy() got multiple values for argument 'dst'", errors: [null 1 diagnosed], says: by position}
- {title: a removed keyword, log: "TypeError: dma_copy() got an unexpected keyword argument 'dst_rmw_op'", errors: [null 1 diagnosed], says: dma_compute}
- {title: a misspelt keyword, log: "TypeError: nc_matmul() got an unexpected keyword argument 'acumulate'", errors: [null 1 diagnosed], says: "Did you mean `accumulate`?"}
- title: a keyword in a repr with an escaped newline
  log: 'RuntimeError(''failed to compile NKI kernel:\nerror: jit() got an unexpected keyword argument \''platform_target\'''')'
  errors: [null 1 diagnosed]
  says: NEURON_PLATFORM_TARGET_OVERRIDE
- {title: a name that others have too, log: "TypeError: sum() got an unexpected keyword argument 'keepdim'", errors: [null 1 diagnosed], says: Assuming that}
- {title: no dst before a keyword, log: "TypeError: tensor_tensor() missing 1 required positional argument: 'data2'", errors: [null 1 diagnosed], says: lacks `dst`}
- {title: an exception in JSON, log: '{"step": 1, "msg": "ValueError: odd batch"}', errors: [null 1 unknown]}
- {title: another library's function, log: "  File \"run.py\", line 3\nTypeError: load() got an unexpected keyword argument 'weights_only'", errors: [null 2 unknown], symbols: []}
- {title: a removed name, log: "error: failed to resolve name 'nki.language.mgrid'", errors: [null 1 diagnosed], page: nki.language.mgrid, says: only in SDK 2.20-2.26}
- {title: a wrapped message, log: "error: failed to\nresolve name\n'nl.arange'", errors: [null 2 diagnosed], symbols: [nki.language.arange]}
- {title: the wrong module, log: "AttributeError: module 'nki.isa' has no attribute 'multiply'", errors: [null 1 diagnosed], related: nki.language.multiply}
- title: invented names, each on its own
  log: |
    try 1 raised AttributeError: module 'nki.language' has no attribute 'einsum'
    try 2 raised AttributeError: module 'nki.language' has no attribute 'conv2d'
  errors: [null 1 diagnosed, null 2 diagnosed]
  symbols: [nki.language.einsum]
  says: No release
- {title: a name of a later release, log: "AttributeError: module 'neuronxcc.nki.language' has no attribute 'fori_loop'", errors: [null 1 diagnosed], says: another release}
- {title: a removed import, log: "ImportError: cannot import name 'baremetal' from 'nki'", errors: [null 1 diagnosed], page: nki.baremetal}
- {title: no package, log: "ModuleNotFoundError: No module named 'nki'", errors: [null 1 diagnosed], page: migration/namespace}
- title: diagnostics on one line
  log: "error: failed to specialize NKI kernel: Collected 2 different diagnostics: - [x1] error: unsupported expression - [x3] error: failed to resolve name 'nki.language.par_dim'"
  errors: [null 1 reported, null 1 diagnosed]
  page: community/unsupported-expression
- title: diagnostics on three lines
  log: "error: failed to specialize NKI kernel:\nCollected 1 different diagnostics:\n  - [x1] error: a loop of some new kind\n"
  errors: [null 3 unknown]
- title: a traceback under vLLM
  log: |
    ERROR 02-03 04:05:06 engine.py:90] Traceback (most recent call last):
    ERROR 02-03 04:05:06 engine.py:90]   File "model.py", line 8, in forward
    ERROR 02-03 04:05:06 engine.py:90]     out = kernel(x)
    ERROR 02-03 04:05:06 engine.py:90] AssertionError: tensor_copy dst partition dimension 512 exceeds maximum 128
  errors: [null 4 diagnosed]
  page: failures/partition-limit
  symbols: [nki.isa.tensor_copy]
- {title: the partition limit in Beta 1, log: "ValueError: number of partitions 200 exceed architecture limitation of 128.", errors: [null 1 diagnosed], says: pmax}
- {title: a free axis, log: "AssertionError: Matmul moving free dimension 1024 exceeds max 512", errors: [null 1 diagnosed], page: failures/matmul-output}
- {title: a matmul into SBUF, log: "Matmult dst tensor is not psum: acc\nSyntaxError: kernel failed verifier check.", errors: [null 1 diagnosed], says: nl.psum}
- {title: only the verifier's summary, log: "SyntaxError: kernel failed verifier check.", errors: [null 1 diagnosed], says: call the kernel directly}
- {title: the wrong buffer, log: "AssertionError: src must be in ['sbuf'], got shared_hbm", errors: [null 1 diagnosed], page: failures/wrong-buffer}
- {title: SBUF, log: "error: SBUF allocation failed for tile 'scores'", errors: [null 1 diagnosed], says: SBUF}
- {title: PSUM, log: "error: tile 'acc' couldn't be allocated in PSUM", errors: [null 1 diagnosed], says: "**PSUM**"}
- {title: a flat tile, log: "AssertionError: SBUF tensors must have at least 2 dimensions", errors: [null 1 diagnosed], page: failures/flat-tile}
- {title: a copy, log: "Instruction DMACopy inst.4: DMA Copy in/out shape must match", errors: [null 1 diagnosed], page: failures/copy-size}
- {title: another instruction, log: "Instruction Memset inst.7: odd value", errors: [null 1 unknown]}
- {title: an op, log: "error: 'nisa.iota' op pattern has too many axes", errors: [null 1 diagnosed], page: nki.isa.iota}
- {title: an index, log: "AssertionError: Out-of-bound access for tensor `x` on dimension 0", errors: [null 1 diagnosed], page: failures/out-of-bounds}
- {title: an old entry point, log: "AttributeError: 'Kernel' object has no attribute 'grid'", errors: [null 1 reported], related: migration/namespace}
- {title: both namespaces, log: "error: cannot mix nki with neuronxcc.nki in one kernel", errors: [null 1 diagnosed], page: migration/namespace}
- {title: an argument written to, log: "TypeError: Cannot update immutable parameter out", errors: [null 1 diagnosed], says: shared_hbm}
- {title: scope, log: "SyntaxError: 'acc' is referenced outside of its parent scope", errors: [null 1 diagnosed], page: migration/beta1-errors}
- {title: no tile, log: "TypeError: Failed to infer tile from tensor 'w'", errors: [null 1 diagnosed], page: migration/beta1-errors}
- {title: indexing, log: "TypeError: Mixing basic tensor indexing and advanced", errors: [null 1 diagnosed], page: migration/beta1-errors}
- {title: partitions, log: "ValueError: number of partitions mismatch", errors: [null 1 diagnosed], page: migration/beta1-errors}
- {title: dependencies, log: "SyntaxError: Unexpected output dependencies", errors: [null 1 diagnosed], page: migration/beta1-errors}
- title: a plain exception, and not the line that raises it
  log: "Traceback (most recent call last):\n  File \"k.py\", line 2, in f\n    raise ValueError('no NCC_EVRF013 here')\nAssertionError\n"
  errors: [null 4 unknown]
