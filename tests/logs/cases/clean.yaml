- {title: nothing, log: "", errors: []}
- {title: a good compile, log: "INFO ||NCC_WRAPPER||: Using a cached neff\nCompiler status PASS\n0 errors\n", errors: []}
- title: words like codes
  log: "[x1] [sg0000/Tensorizer] F8E4M3FN F8E5M2FNUZ [SHA256] [RANK001] [F100] INT128 CVE2024 NRT_LOG_LEVEL=1 NRT_SUCCESS"
  errors: []
- title: warnings that say error
  log: |
    2025-Jun-07 08:09:10.0001 5:6  WARN  TDRV:consume  error notifications on nd0; error string:FP_UNDERFLOW status=4
    [WARNING] [NCC_EVRF035] an integer dot is cast to f32
    k.py:3: UserWarning: an error may follow: State buffer allocation failed
    CCOM WARN OFI plugin initNet() failed
  errors: []
- {title: one warning, log: "WARNING: out of memory is likely, and the cache failed to load", errors: []}
- title: statuses of other things
  log: "GET /health status=404\njob status 5\nrelative error: 0.002\nmax_error 1e-3\nNEURON_RT_LOG_LEVEL=ERROR\nexitcode=0\n"
  errors: []
