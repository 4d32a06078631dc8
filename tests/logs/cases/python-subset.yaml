- title: an import inside the function that builds the kernel
  log: "error: failed to compile NKI kernel:\nCollected 1 different diagnostics:\n  - [x4] error: failed to resolve name 'nl.zeros'\n"
  errors: [null 3 reported]
  page: community/closure
  symbols: [nki.language.zeros]
  says: Move the imports to module level
  never: another release
- {title: the same for an attribute of a constant, log: "error: failed to resolve name 'nl.tile_size.gemm_moving_fmax'", errors: [null 1 reported], page: community/closure}
- {title: the same spelt out, log: "error: failed to resolve name 'nki.isa.iota'", errors: [null 1 reported], page: community/closure, says: check your release}
- {title: an invented name is no lost import, log: "error: failed to resolve name 'nl.einsum'", errors: [null 1 diagnosed], says: No release, never: closure}
- {title: a built-in that the parser lacks, log: "error: failed to resolve name 'builtins.sorted'", errors: [null 1 reported], page: community/foreign-name}
- title: a factory's local, inside the dispatcher's message
  log: |
    RuntimeError: [NkiDispatch] Python lower_func failed for cache_key=nki_call:1:():g2|[64,32]:Float:S(C): AssertionError[WITH __notes__]:
    error: failed to compile NKI kernel: Collected 1 different diagnostics: - [x2] error: unbound variable 'gain' note: /app/gain.py:7
  errors: [null 2 reported]
  page: community/closure
  says: NKI_COMPILER_FRONTEND=custom
  frames: [/app/gain.py:7]
- {title: an older release has one frontend, sdk: "2.31", log: "error: unbound variable 'eps'", errors: [null 1 reported], never: NKI_COMPILER_FRONTEND}
- {title: a nested helper, sdk: "2.31", log: "RuntimeError: NKI does not support inner function definitions; move it", errors: [null 1 reported], page: community/inner-function, never: fori_loop}
- {title: a nested helper that is no loop body, log: "error: inner functions can only be used as fori_loop/while_loop body arguments", errors: [null 1 reported], says: module level}
- {title: a tuple after for, log: "error: expecting simple variable\n    for i, w in enumerate(widths):\n        ^", errors: [null 1 reported], page: community/loop-target}
- {title: raise, log: "error: NKI does not support 'raise' statements", errors: [null 1 reported], page: community/unsupported-statement, says: assert}
- {title: a star in a signature, log: "error: keyword-only arguments are not supported in NKI", errors: [null 1 reported], page: community/unsupported-statement}
- {title: the parser's harmless warning, log: "warning: the 'is not' operator is not supported in NKI, use '!='", errors: []}
- {title: a sum with a loop index, log: "error: 'add' expected (int, int) or (float, float), got (int, object)", errors: [null 1 reported], says: nl.ds}
- {title: an operator on tiles under Python, log: "TypeError: unsupported operand type(s) for -: 'NkiTensor' and 'float'", errors: [null 1 diagnosed], says: nl.subtract}
- {title: a kernel with no source file, log: "error: entry function scale not found", errors: [null 1 reported], page: community/entry-not-found}
- {title: the old namespace in the parser's words, log: "error: beta-1 API (load) used in kernel: APIs from neuronxcc may not be used in Beta-2 kernels", errors: [null 1 diagnosed], page: migration/namespace}
- {title: dynamic_range under the tracer, log: "TypeError: Tracer frontend does not support dynamic_range, use fori_loop instead.", errors: [null 1 diagnosed], page: failures/removed-loop}
- {title: a register in a condition, log: "TypeError: Cannot use a register in a condition", errors: [null 1 diagnosed], says: nl.while_loop}
