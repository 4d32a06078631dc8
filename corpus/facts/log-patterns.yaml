# What failures look like in a log. docs/logs.md has the format, and tests/logs/cases/ a case for every pattern.
# Regular expressions are Python's, less their line breaks. Runs of white space are one space by the time they match.

layout:
  # Put before every line by a launcher, a CI job or a test runner.
  wrapper: |-
    (?:\[(?i:rank|default|worker|node|gpu|nc|process)? ?\d{1,6}(?:,\d+)?\](?:<std\w+>)?:?|\(\w+(?: \w+)? pid=\d+[^)]{0,40}\):?
    |\[?\d{4}-(?:\d\d|[A-Z][a-z]{2})-\d\d[T ]\d\d:\d\d:\d\d[.,\d]*(?:Z|[+-]\d\d:?\d\d)?\]?:{0,2}
    |\d\d/\d\d/\d{4} \d\d:\d\d:\d\d(?: [AP]M)?|\[\d\d:\d\d:\d\d[.\d]*\]|\[ *\d+\.\d+\]
    |[A-Z][a-z]{2} +\d+ \d\d:\d\d:\d\d \S+ \S+:|ERROR \d\d-\d\d [\d:]+ \[?[\w/.]+:\d+\]
    | {0,3}\d{1,4}:(?= )|[\w-]{1,40} +\|(?= )|[E>|](?= )) ?
  # Comes between the wrapper and the message, and is left out of it.
  head: |-
    (?:ERROR|USER|FATAL|INFO|WARN(?:ING)?|DEBUG) +(?:(?:\d+ )?\[[^\]]{1,120}\]:|\|\|\w+\|\|:|[A-Z]{3,5}:\w+) *
    |Failed compilation with \[[^\]]*\]: *|\d{4}-\d\d-\d\dT[\d:.]+Z +|Error message: +
  # The last of these before a message is its level.
  level: |-
    (?P<error>\b(?:ERROR|FATAL|CRITICAL|USER|INTERNAL_ERROR)\b(?!_)|(?:Error|Exception|\berror):)
    |(?P<warning>\bWARN(?:ING)?\b|[Ww]arning:|\[[Ww]arn(?:ing)?\]|^W\d{4} |^W \S+:\d+\])
    |(?P<info>\b(?:INFO|DEBUG|TRACE)\b|^I\d{4} |^I \S+:\d+\])
  # A short line that starts like `routine` is not read at all, unless it has something `alarming`.
  # `routine` runs over many lines at once, so it must not match a line break. `alarming` is plain text.
  routine: '[^a-z\n]{0,48}?(?:INFO|DEBUG)\b'
  alarming: [ERROR, FATAL, CRITICAL, USER, rror, xception, cached, "000]", "\x1f"]
  # A line that is never the rest of the one before.
  opening: |-
    Traceback|File "|During handling|The above exception|terminate called|\[[A-Z_]{1,14}\d{0,3}\]|N(?:CC|RT)_[A-Z]
    |[\w.]{0,80}(?:Error|Exception|Warning)\b|error:|[\d: ]{0,24}(?:ERROR|USER|FATAL|INFO|WARN|DEBUG)|Killed|[-=*`]{3}
  # A line that ends like this goes on in the next.
  unfinished: '(?:[:;,\]]|\b(?:of|the|a|an|to|is|are|and|or|in|for|with|by|than|not|be|have|name))$'
  # Ends a message.
  boilerplate: '(?:- ?)?Please open a support ticket|You may also be able to obtain'
  # Program text that a traceback quotes.
  source_line: '(?:-*> *)?(?:\d+ +)?(?:raise |assert |except |print\(|File ")'
  # Digits that set one failure apart from another. They are all zeros when this matches.
  telling_digits: '[A-Z]000|(?i:status|err|error|with|code|signal)\W{0,4}0+|\(0+\)|''[\w.]{0,80}0[\w.]{0,80}'''
  # Makes a short text that no pattern knows a failure. `all_clear` overrules it.
  complaint: |-
    (?i)\b(?:fail(?:ed|s|ure)?|error|cannot|can't|could not|couldn't|must|unsupported|not (?:supported|allowed|found|defined)
    |invalid|illegal|exceed(?:s|ed)?|mismatch|unexpected|expected|requires?|unable|too (?:many|large|big)|does not)\b
  all_clear: '(?i)\b(?:0|no|without) (?:errors?|fail\w+)|\b(?:errors?|failed)\W{1,3}0\b|success|\bPASS(?:ED)?\b'
  # Shows that a line is about Neuron, so that searching our pages for it is worth while.
  neuron: '(?i)nki|nisa\b|\bnl\.|neuron|sbuf|psum|\bhbm|partition|\btile|\bdma|\bneff|\bnrt|tdrv|nmgr'

codes:
  # Letters of compiler codes that count even with no `NCC_` and no brackets, alone or after an E or I.
  families: [ARG, BCG, BIR, BVF, CFG, DEL, DVR, ESL, GCA, HCA, INAR, LIN, LKK, LSA, LUR, MOD, NLA, OOM, RPX, SFH, SMP, SPP, TEN, UOC, VRF, XGM, XLV, XSP, XTP]
  # Letters that look like a code before three digits, and are none.
  decoys: [AES, AVX, BATCH, COM, CORE, CPU, CRC, DIM, EPOCH, ERA, FLOAT, GPU, HOST, INT, ISO, ITER, JOB, NODE, PEP, PID, RANK, RFC, RSA, RUF, RUN, SEQ, SHA, SIM, STEP, TASK, TEST, TILE, UINT]
  debugging: recipes/debug-compile
  undocumented: "errors/overview#Compiler codes with no official page"

# Words that a short description may have or lack.
filler: [a, an, the, is, in, of, for, to, be, nki, error, parameter, param, argument, arg, limit, buffer, size, kernel]

# The first pattern that matches a line wins.
patterns:
  # Remarks on another failure

  - id: cached-failure
    role: remark
    cues: [cached]
    match: 'cached failed neff'
    says: [cached failure, cached failed neff]
    explain: >-
      **This failure was replayed from the compile cache.** The graph was not compiled again, so a fix can seem not to work.
      Add `--retry_failed_compilation` to `NEURON_CC_FLAGS` to compile again.
    source: 2.32:about-neuron/arch/neuron-features/neuron-caching.rst:126-137@f7026595

  # Runtime statuses by number. `status` is the number.

  - id: status-number
    cues: [status]
    match: '(?<!exit )(?<!exited with )\b[Ss]tatus(?: code)?(?: ?[=:] ?| )\(?(?P<status>\d{1,4})\b'
    within: '(?i)\bnrt|tdrv|nmgr|neuron runtime|runtime status|(?:load|execute) the model|status=\d+,? message='
  - id: status-after-err
    cues: [err]
    match: '\berr ?[:=] ?(?P<status>\d{1,4})\b'
    within: 'NMGR|NRT|Failed to load NN|(?:Inference|Execution) completed with'
  - id: status-of-init
    cues: [devices]
    match: 'initialize devices, error: ?(?P<status>\d{1,4})\b'
  - id: status-old-name
    cues: [nerr]
    match: 'NERR_[A-Z_]+''? \((?P<status>\d{1,4})\)'
    explain: The log uses an older `NERR_` name. We matched it to today's status list by its number.

  # Calls and names, answered from the facts of each release

  - id: missing-argument
    cues: [missing]
    match: '(?P<function>[\w.]+)\(\) missing (?:value for|\d+) required (?:positional |keyword-only )?arguments?:? ''(?P<argument>\w+)'''
    facts: missing
  - id: repeated-argument
    cues: [multiple]
    match: '(?P<function>[\w.]+)\(\) got multiple values for (?:keyword )?argument ''(?P<argument>\w+)'''
    facts: repeated
  - id: unknown-keyword
    cues: [unexpected]
    match: '(?:(?P<function>[\w.]+)\(\):? (?:got an |has an )?)?unexpected keyword argument ''(?P<argument>\w+)''(?: in (?:call to |function )?''?(?P<callee>[\w.]+))?'
    facts: keyword
  - id: unresolved-name
    cues: [resolve]
    match: 'failed to resolve name [''"`]?(?P<name>[\w.]*\w)'
    facts: name
  - id: missing-attribute
    cues: [attribute]
    match: '(?:module [''"](?P<owner>(?:neuronxcc\.)?nki[\w.]*)[''"]|''(?P<class>NkiTensor|tile_size|engine|dge_mode|oob_mode|reduce_cmd)''(?: object)?) has no attribute [''"](?P<name>\w+)'
    facts: name
  - id: missing-import
    cues: [import]
    match: 'cannot import name ''(?P<name>\w+)'' from ''(?P<owner>(?:neuronxcc\.)?nki[\w.]*)'''
    facts: name
  - id: missing-package
    cues: [named]
    match: 'No module named ''(?:nki|neuronxcc)(?:\.[\w.]+)?'''
    explain: Python cannot import NKI under this name. Check that the Neuron environment is active, and that your SDK has the namespace that you import.
    page: "migration/namespace#Which releases support"
    related: [guides/setup]
  - id: missing-dst
    says: [missing dst, dst required, missing moving, no dst, missing destination]
    explain: "From SDK 2.27, a `nisa` instruction writes into a tile that you pass first, as `dst`, and returns nothing."
    page: "migration/beta1-to-beta2#Instructions write to dst"
    related: [nki.isa.nc_matmul]
  - id: deprecated-api
    says: [deprecated api, removed api, deprecated function, old api, deprecated]
    explain: >-
      `nki-docs check FILE` names each deprecated or removed call in a kernel, with its replacement.
      `nki-docs history NAME` does so for one name, and `nki-docs diff OLD NEW` for two releases.
    page: "migration/namespace#Summary"
    related: [migration/beta1-to-beta2, migration/0.3.0, migration/0.6.0]

  # Mixed namespaces

  - id: old-entry-point
    cues: [grid]
    match: '''Kernel'' object has no attribute ''grid'''
    explain: The code probably mixes `neuronxcc.nki` with `nki`.
    page: community/kernel-has-no-grid
    related: ["migration/namespace#Mixing"]
  - id: mixed-namespaces
    cues: [neuronxcc]
    match: '(?i)\bmix\w* .{0,40}neuronxcc\.nki|neuronxcc\.nki\S* .{0,60}(?:no longer|not) (?:supported|allowed)'
    says: [mixed namespaces, mixing namespaces, mixed imports, wrong namespace]
    explain: "`neuronxcc.nki` and `nki` are different languages, and one kernel cannot use both. From SDK 2.30, any use of `neuronxcc.nki` in a kernel is a compile error."
    source: 2.32:nki/migration/index.rst:224-229@9fd048a1
    page: migration/namespace

  # The four memories

  - id: host-memory
    cues: [forcibly, failed, killed, sigkill, exitcode, code, status, bad]
    match: |-
      forcibly killed|neuronx?-cc.{0,40}(?:failed with|exit code|exit status) (?:-9|137)\b
      |neuronx?-cc.{0,1500}died with <Signals.SIGKILL|Out of memory: Kill(?:ed)? process|std::bad_alloc
    says: [host out memory, host oom, compiler killed, neuronx cc killed, compiler out memory]
    explain: "**Host RAM** is the likely shortage, not device memory: the process was killed or could not allocate. `dmesg` shows whether Linux killed it for memory."
    page: "errors/out-of-memory#Host RAM"
  - id: psum-overflow
    cues: [psum]
    match: |-
      (?i)(?:couldn't|could not|cannot) be allocated in PSUM|PSUM (?:\w+ ){0,2}(?:allocation failed|overflow(?:ed|:))
      |out of (?:bound|memory) .{0,160}@PSUM|(?:out of memory in|failed to allocate (?:\w+ ){0,3})PSUM|exceeds (?:the )?(?:available )?PSUM (?:\w+ ){0,2}(?:of |\()?\d
    says: [exceeds psum, psum overflow, psum out memory, psum full, psum allocation failed, exceeds psum capacity]
    explain: "**PSUM** ran out, not HBM or host RAM. Use a shorter free dimension or fewer live accumulators, and copy finished results to SBUF."
    page: "errors/out-of-memory#SBUF or PSUM"
    related: ["guides/tiling#Tile size limits"]
  - id: sbuf-overflow
    cues: [allocation, allocated, sbuf]
    match: |-
      (?i)State buffer allocation failed|(?:couldn't|could not|cannot) be allocated in SB|Allocated memory out of bound
      |SBUF (?:\w+ ){0,2}(?:allocation failed|overflow(?:ed|:))|(?:out of memory in|failed to allocate (?:\w+ ){0,3})SBUF
      |exceeds (?:the )?(?:available )?SBUF (?:\w+ ){0,2}(?:of |\()?\d
    says: [exceeds sbuf, sbuf overflow, sbuf out memory, sbuf full, sbuf allocation failed, exceeds sbuf capacity, sbuf oom]
    explain: "**On-chip memory (SBUF)** ran out, not HBM or host RAM."
    page: "errors/out-of-memory#SBUF or PSUM"
  - id: hbm-at-compile
    cues: [hbm]
    match: 'exceeds (?:the )?HBM limit'
    says: [exceeds hbm]
    explain: "**HBM, at compile time:** the graph needs more device memory than the compiler allows it."
    page: "errors/out-of-memory#HBM limit exceeded"
  - id: hbm-at-load
    cues: [allocate, alloc, allocation]
    match: 'Failed to allocate [\d.]+ ?[KMG]?B.{0,80} on ND|Failed to alloc(?:ate)? DEVICE memory|message="?Allocation Failure'
    says: [device out memory, allocation failure]
    explain: "**HBM, at load or run time:** the runtime could not allocate device memory."
    page: "errors/out-of-memory#HBM runs out"
    implies: NRT_RESOURCE
  - id: some-memory
    says: [out memory, oom, hbm out memory, hbm oom]
    page: errors/out-of-memory

  # Tiles and buffers

  - id: partition-limit
    cues: [partition, partitions, par]
    match: |-
      (?i)(?:number of partitions|partition (?:dim\w*|size|axis)|par_dim)[^.]{0,60}\d\)?,? (?:must not |cannot )?exceeds? (?:the )?(?:arch|max|limit|hardware|pmax|\d)
      |(?:partition (?:dim\w*|size)|par_dim)[^.]{0,40}must be (?:<=|at most|less than)
    says: [exceeds partition, partition dimension exceeds 128, partition dimension too large, too many partitions, exceeds partition dimension]
    explain: The first axis of an on-chip tile is its partition axis, and this one is too long. Loop over it in pieces of at most `nl.tile_size.pmax` rows.
    page: "guides/tiling#Tile size limits"
    related: ["guides/tiling#Loop over a tensor"]
  - id: free-size-limit
    cues: [dimension, dim]
    match: '(?i)(?:free dim\w*|size of dimension)[^.]{0,80}\d.{0,40} exceeds? (?:the )?(?:arch|max|limit|gemm|psum|\d)'
    explain: One axis of a tile is longer than this instruction takes. Split that axis, and loop.
    page: "guides/tiling#Tile size limits"
    related: [arch/limits]
  - id: matmul-needs-psum
    cues: [psum]
    match: '(?i)matmult? (?:dst|output|result|destination)(?: tensor)? (?:is not|must be)(?: in)? \W{0,2}psum'
    says: [psum required, dst must psum, dst not psum, requires psum, must psum]
    explain: A matmul writes to PSUM only. Allocate its `dst` with `buffer=nl.psum`, then move the result to SBUF with `nisa.tensor_copy`.
    symbol: nki.isa.nc_matmul
    page: "arch/limits#Buffer restrictions"
  - id: wrong-buffer
    cues: [sbuf, psum, hbm]
    match: |-
      (?i)must be in \[?'?\w*(?:sbuf|psum|hbm)\b.{0,60}\bgot\b|to be in address space '[\w|]+'
      |\b(?:dst|src|data\d?|operand\d?|stationary|moving)'? (?:tensor |tile |buffer )?(?:must be|is not|cannot be) (?:in |on )?\W{0,2}(?:sbuf|psum|\w*hbm)\b
    says: [wrong buffer, sbuf required, wrong memory, must sbuf]
    explain: >-
      An operand is in a memory that the instruction cannot use. Change the `buffer=` of that tile, or copy it first:
      `nisa.dma_copy` between HBM and SBUF, `nisa.tensor_copy` between PSUM and SBUF.
    page: "arch/limits#Buffer restrictions"
  - id: one-dimension
    cues: [dimensions]
    match: 'tensors? must have at least 2 dimensions'
    explain: An on-chip tile needs a partition axis and a free axis. Give a vector the shape `(1, n)`, or `(n, 1)` if `n` is at most `nl.tile_size.pmax`.
    page: "guides/indexing#On-chip tiles keep"
  - id: copy-sizes
    cues: [copy, elements]
    match: '(?i)DMA ?Copy in/out shape must match|dma_copy requires src and dst to have the same number of elements'
    explain: The two sides of a DMA copy differ in size. Compare the slices of `dst` and `src`, above all on the last tile of a loop.
    symbol: nki.isa.dma_copy
    related: ["guides/tiling#Loop over a tensor"]
  - id: index-out-of-bounds
    cues: [bound]
    match: 'Out-of-bound access for tensor'
    explain: An index or slice passes the end of the tensor on the dimension named. Shorten the last tile of the loop to what is left.
    page: "guides/tiling#Loop over a tensor"

  # The language

  - id: unsupported-expression
    cues: [unsupported]
    match: '(?:error: |kernel: |^)unsupported (?:expression|statement|operator ''|syntax)(?! in mask)'
    says: [unsupported expression, unsupported python, unsupported syntax]
    explain: >-
      The kernel, or a function that it calls, uses Python that the NKI compiler does not take.
      If the message does not name it, first rewrite comprehensions, generators and lambdas as plain loops and functions: the docs do not say whether those work.
    page: "guides/language#Python that the compiler rejects"
  - id: immutable-parameter
    cues: [immutable]
    match: 'Cannot update immutable parameter'
    explain: The kernel writes to one of its arguments, which Beta 1 makes read-only by default. Allocate the result inside it, in `nl.shared_hbm`, and return that.
    page: "migration/beta1-errors#err_cannot_update_immutable"
  - id: out-of-scope
    cues: [referenced]
    match: 'is referenced outside of its parent scope'
    page: "migration/beta1-errors#err_local_variable"
  - id: tile-not-inferred
    cues: [infer]
    match: 'Failed to infer tile from tensor'
    page: "migration/beta1-errors#err_failed_to_infer_tile"
  - id: mixed-indexing
    cues: [mixing]
    match: 'Mixing basic tensor indexing and advanced'
    page: "migration/beta1-errors#err_unsupported_mixing"
  - id: partition-mismatch
    cues: [mismatch]
    match: 'number of partitions .{0,40}mismatch'
    page: "migration/beta1-errors#err_num_partition_mismatch"
  - id: output-dependencies
    cues: [dependencies]
    match: '[Uu]nexpected output dependencies'
    page: "migration/beta1-errors#err_unexpected_output"
  - id: instruction-rule
    cues: [op]
    match: '''(?P<function>nisa\.\w+)'' op\b'
    explain: The compiler's verifier refused this instruction. The rest of the message names the rule that its operands break.

  # The graph compiler

  - id: too-many-after-unroll
    cues: [unroll]
    match: 'Too many instructions after unroll'
    explain: The graph is too large once its loops are unrolled. For some Llama models, the release notes of neuronx-cc 2.10 advise `--optlevel 1`.
    source: 2.32:release-notes/components/compiler.rst:493-499@b9809b22
    related: [NCC_EVRF007, community/too-many-instructions]
  - id: too-many-instructions
    cues: [instructions]
    match: '(?i)too many instructions \(|instructions \([\d,]+\) is over the threshold|Instructions generated by compiler [\d,]+ exceeds'
    says: [too many instructions]
    explain: The graph compiles to more instructions than the compiler allows. Use a smaller batch or sequence, or split the model.
    related: [NCC_EVRF007, community/too-many-instructions]
  - id: unknown-flag
    cues: [unrecognized]
    match: 'argument\(s\) are unrecognized'
    explain: The compiler does not know the options listed. Remove them from `NEURON_CC_FLAGS` or your compiler arguments, or check their spelling.
  - id: unsupported-operator
    cues: [unimplemented, hlo]
    match: 'UNIMPLEMENTED:.{0,200}(?:HLO|[Ii]nstruction|[Uu]nsupported)|(?i:unsupported HLO (?:instruction|op))'
    explain: The graph has XLA operators that the compiler does not implement. Rewrite the model without those listed.
    related: [NCC_EVRF001]

  # The runtime

  - id: scatter-out-of-bounds
    cues: [bound]
    match: 'due to out-of-bound access'
    page: NRT_EXEC_OOB
  - id: execution-timeout
    cues: [timeout]
    match: '(?:execution|inference) timeout \(\d+ ms\)(?!.{0,400}DGE notifications)'
    page: NRT_TIMEOUT
  - id: cores-taken
    cues: [available]
    match: '(?i)Neuron ?Core\(s\) not available'
    page: "runtime/troubleshooting-startup#in use by another"
  - id: unsupported-topology
    cues: [topology]
    match: 'Unsupported topology'
    explain: The collectives cannot run on this number of NeuronCores. Change the world size or tensor-parallel degree, to a number that the message lists if it gives any.

  # What follows a failure. These show only when the log has no cause.

  - id: killed
    role: follow-on
    cues: [killed, sigkill, exitcode, failed, code]
    match: '(?:^|\d |\.\.)Killed(?: |$)|Signals?\.? ?(?:9 \()?SIGKILL|(?:exit ?code ?[:=]?|failed with) ?(?:-9|137)\b'
    says: [killed, "137", "-9", exit 137, exit code 137]
    explain: The process was killed from outside, most often because **host RAM** ran out. A job scheduler or a user can do the same; `dmesg` tells them apart.
    page: "errors/out-of-memory#Host RAM"
  - id: compiler-exit
    role: follow-on
    cues: [failed, status, exitcode, code]
    match: |-
      neuronx?-cc.{0,1500}?(?:failed with|exit code|exit status|exitcode) ?[=:]? ?-?[1-9]\d*
      |(?:failed with|exit code|exit status|exitcode|return code) ?[=:]? ?70\b
    says: ["70", exit 70, exit code 70, exit status 70, compilation failed]
    explain: >-
      This is only the compiler's exit status: it is no runtime status, and names no cause.
      The cause is in the compiler's own log, `log-neuron-cc.txt` unless `--logfile` named another. Pass that file to `nki-docs error`.
    source: 2.32:compiler/about-neuronx-cc.rst:65-66@0f91eb62
  - id: compiler-stopped
    role: follow-on
    cues: [compilation, internal, terminated]
    match: 'Failed compilation with|Compilation failed for|An Internal Compiler Error has occurred|neuronx?-cc terminated abnormally'
    explain: The compiler failed, and this line does not say why. Pass its own log, `log-neuron-cc.txt` by default, to `nki-docs error`.
    source: 2.32:compiler/about-neuronx-cc.rst:65-66@0f91eb62
  - id: verifier-stopped
    role: follow-on
    cues: [verifier, specialize, compile]
    match: 'kernel failed verifier check|failed to (?:specialize|compile) NKI kernel:?(?= ?Collected| *$| ?error| -)'
    explain: The kernel was refused, and the reason is printed apart from this line. If a test harness hides that output, call the kernel directly.
  - id: runtime-stopped
    role: follow-on
    cues: [initialized]
    match: 'Neuron Runtime could not be initialized'
    explain: The runtime did not start. The cause is in its own `ERROR` lines, on the console or in syslog.
    related: [runtime/troubleshooting-startup]
  - id: aftermath
    role: follow-on
    cues: [infodump, terminate, childfailederror, remotetraceback, panicked, status, exitcode, code, brokenprocesspool, runneuronccimpl]
    match: |-
      nrt_infodump|terminate called|ChildFailedError|_RemoteTraceback|panicked at|BrokenProcessPool:|RunNeuronCCImpl: *$
      |(?:non-zero exit status|exitcode ?[=:]|(?:failed|exited) with (?:exit )?code) ?-?[1-9]

  # Failures that we can find, and not explain

  - id: compiler-check
    role: unknown
    cues: [tensorizer, validation, verification]
    match: 'Internal tensorizer error|ISA validation failed|BIR verification failed'
    explain: A check inside the compiler failed, which may be a bug there or an instruction that the chip cannot run. Try a newer compiler, and shrink the case until one operation is left.
    related: [recipes/debug-compile]
  - id: exception
    role: unknown
    cues: ["*error", "*exception"]
    match: '(?:^|raised |\.\.\.|[-:] |["`(])(?:\w+\.){0,8}\w{0,40}(?:[A-Za-z]Error|Exception)(?::|\(["''])|^[\w.]{1,60}Error$'
  - id: diagnostic
    role: unknown
    cues: [error, segmentation, aborted, instruction, unimplemented, assertion, specialize, compile]
    match: |-
      (?:^|\d: |\] )(?:fatal )?[Ee]rror: \S|Segmentation fault|Aborted \(core dumped\)|^Instruction \w+ [\w.-]+:\s
      |UNIMPLEMENTED:|Assertion [`'].{0,200} failed|failed to (?:specialize|compile) NKI kernel|Error message: \S
  - id: error-line
    role: noise
    cues: [error, fatal, critical]
    match: '(?<![\w=.-])(?:SG-)?(?:INTERNAL_ERROR|ERROR|FATAL|CRITICAL)(?=[ :\]|])(?!\]?:? *$)'
    within: '^[^a-z]{0,60}(?:[\w.]+ - )?(?:ERROR|FATAL|CRITICAL)|\[(?:INTERNAL_)?ERROR\]'
