# How logs are laid out. docs/logs.md describes the reading, and log-patterns/ holds the failures themselves.
# Regular expressions are Python's, less their line breaks. Under `layout`, runs of white space are one space by the time they match.

envelopes:
  # Skipped in a folder or an archive, unless named. Other binary files are told by their content.
  not_logs: [.py, .pyc, .pyi, .c, .cc, .cpp, .h, .sh, .md, .rst, .so, .whl, .neff, .ntff, .pb, .pt, .pth, .npy, .npz, .safetensors]
  # Keys of a JSON record.
  message_fields: [message, "@message", Message, MESSAGE, msg, log, textPayload]
  level_fields: [level, levelname, severity]
  # Another string of a JSON record is kept too if it has one of these, as a traceback does. They are plain text.
  failing_words: [rror, xception, ERROR, Traceback, NCC_, NRT_]
  # What a general-purpose logger puts before a message. Neuron's own loggers do not fit it.
  logger: |-
    [^\n]{0,120}?\b(?P<level>INFO|DEBUG|WARN(?:ING)?)\b
    (?:\](?: ?[-:|])?|:[\w.]+:|:| +-(?: [\w.]+ -)?| +\|(?!\|)(?: [\w.:<>]+ -)?| +[a-z][\w.]*:(?= )| +(?:[\d: -]{8,20})?\[[a-z][\w.: /-]{0,60}\](?!:)) ?
  # Such a logger is relaying another program if its name has this,
  relay_name: '(?i)subprocess|(?<!<)std(?:out|err)|logging_mixin|pod_manager|\bssh\b|\bbash\b|docker'
  # or if a message of its starts like a log of its own,
  relayed_log: '[^a-z\n]{0,48}(?:ERROR|FATAL)\b|\d{4}-\w+-\d\d[ T][^a-z\n]{0,48}(?:ERROR|FATAL|USER)\b|(?:\[\w+\]: )?Traceback \(most'
  # or, below the level of a warning, like an error.
  relayed_error: '(?:\[\w+\]: )?[\w.]{0,80}(?:Error|Exception): |error: |\[NCC_'
  # A line that a terminal did not wrap from the one before. Digits are zeros when this matches.
  new_entry: '[^a-z\n]{0,48}(?:ERROR|WARN|INFO|USER)|\d{4}-\w+-\d\d[ T]|\[rank| {0,3}\d{1,4}: |Traceback|.{0,24}\wError: |\[?N(?:CC|RT)_'

layout:
  # Put before every line by a launcher, a CI job or a test runner.
  prefix: |-
    (?:\[(?i:rank|default|worker|node|gpu|nc|process)? ?\d{1,6}(?:,\d+)?\](?:<std\w+>)?:?|\(\w+(?: \w+)? pid=\d+[^)]{0,40}\):?
    |\[?\d{4}-(?:\d\d|[A-Z][a-z]{2})-\d\d[T ]\d\d:\d\d:\d\d[.,\d]*(?:Z|[+-]\d\d:?\d\d)?\]?:{0,2}
    |\d\d/\d\d/\d{4} \d\d:\d\d:\d\d(?: [AP]M)?|\[\d\d:\d\d:\d\d[.\d]*\]|\[ *\d+\.\d+\]
    |[A-Z][a-z]{2} +\d+ \d\d:\d\d:\d\d \S+ \S+:|ERROR \d\d-\d\d [\d:]+ \[?[\w/.]+:\d+\]
    | {0,3}\d{1,4}:(?= )|[\w-]{1,40} +\|(?= )|[E>|](?= )) ?
  # Comes between the prefix and the message, and is left out of it.
  head: |-
    (?:ERROR|USER|FATAL|INFO|WARN(?:ING)?|DEBUG) +(?:(?:\d+ )?\[[^\]]{1,120}\]:|\|\|\w+\|\|:|[A-Z]{3,5}:\w+) *
    |Failed compilation with \[[^\]]*\]: *|\d{4}-\d\d-\d\dT[\d:.]+Z +|Error message: +
    |\[NkiDispatch\] Python lower_func failed for cache_key=\S+ ?: +|COMPILATION FAILED: +|Error\[WITH __notes__\]: +(?=\S)
  # The last of these before a message is its level.
  level: |-
    (?P<error>\b(?:ERROR|FATAL|CRITICAL|USER|INTERNAL_ERROR)\b(?!_)|(?:Error|Exception|\berror):)
    |(?P<warning>\bWARN(?:ING)?\b|[Ww]arning:|\[[Ww]arn(?:ing)?\]|^W\d{4} |^W \S+:\d+\])
    |(?P<info>\b(?:INFO|DEBUG|TRACE)\b|^I\d{4} |^I \S+:\d+\])
  # A short line that starts like `routine` is not read at all, unless it has something `alarming`.
  # `routine` runs over many lines at once, so it must not match a line break. `alarming` is plain text.
  # It leaps from one I or D to the next, which is several times as fast as trying at each character.
  routine: '[^a-z\nID]{0,48}+(?:[ID][^a-z\nID]{0,24}+){0,3}?(?:INFO|DEBUG)\b'
  alarming: [ERROR, FATAL, CRITICAL, USER, rror, xception, cached, "000]", "\x1f"]
  # A line that is never the rest of the one before.
  opening: |-
    Traceback|File "|During handling|The above exception|terminate called|\[[A-Z_]{1,14}\d{0,3}\]|N(?:CC|RT)_[A-Z]
    |[\w.]{0,80}(?:Error|Exception|Warning)\b|error:|[\d: ]{0,24}(?:ERROR|USER|FATAL|INFO|WARN|DEBUG)|Killed|[-=*`]{3}
  # A line that is always the rest of the one before.
  continuation: 'Reason: |Opcode: |Instruction Source: |inst failed assertion|(?:assertion )?check: |note: |\(\w+: [^)]{1,80}\) ?Source Kernel'
  # A line that ends like this goes on in the next.
  unfinished: '(?:[:;,\]]|\b(?:of|the|a|an|to|is|are|and|or|in|for|with|by|than|not|be|have|name))$'
  # Ends a message.
  boilerplate: '(?:- ?)?Please open a support ticket|You may also be able to obtain'
  # Program text that a traceback quotes.
  source_line: '(?:-*> *)?(?:\d+ +)?(?:raise |assert |except |print\(|File ")'
  # A line of a Python file, as a traceback, the NKI parser or the verifier gives it.
  location: '(?:File "(?P<quoted>[^"]{1,300}\.py)", line |(?:^|(?<=[ "(]))(?P<path>[^ "(]{1,300}\.py)"?:)(?P<line>\d{1,7})'
  # A line that may stand between a traceback and the message that it ends in.
  carrier: 'NkiDispatch|failed to (?:compile|specialize) NKI kernel|different diagnostics|failed verification|emission failed|^error: |^note: '
  # Digits that set one failure apart from another. They are all zeros when this matches.
  telling_digits: '[A-Z]000|(?i:status|err|error|with|code|signal)\W{0,4}0+|\(0+\)|''[\w.]{0,80}0[\w.]{0,80}'''
  # Makes a short text that no pattern knows a failure. `all_clear` overrules it.
  complaint: |-
    (?i)\b(?:fail(?:ed|s|ure)?|error|cannot|can't|could not|couldn't|must|unsupported|not (?:supported|allowed|found|defined)
    |invalid|illegal|exceed(?:s|ed)?|mismatch|unexpected|expected|requires?|unable|too (?:many|large|big)|does not)\b
  all_clear: '(?i)\b(?:0|no|without) (?:errors?|fail\w+)|\b(?:errors?|failed)\W{1,3}0\b|success|\bPASS(?:ED)?\b'
  # Shows that a line is about Neuron, so that searching our pages for it is worth while.
  neuron: '(?i)nki|nisa\b|\bnl\.|neuron|sbuf|psum|\bhbm|partition|\btile|\bdma|\bneff|\bnrt|tdrv|nmgr|\bBIR\b|\bMLIR\b|tensorizer'

codes:
  # Letters of compiler codes that count even with no `NCC_` and no brackets, alone or after an E or I.
  families: [ARG, BCG, BIR, BVF, CFG, DEL, DVR, ESL, GCA, HCA, INAR, LIN, LKK, LSA, LUR, MOD, NLA, OOM, RPX, SFH, SMP, SPP, TEN, UOC, VRF, XCG, XGM, XLV, XSP, XTP]
  # Letters that look like a code before three digits, and are none.
  decoys: [AES, AVX, BATCH, COM, CORE, CPU, CRC, DIM, EPOCH, ERA, FLOAT, GPU, HOST, INT, ISO, ITER, JOB, NODE, PEP, PID, RANK, RFC, RSA, RUF, RUN, SEQ, SHA, SIM, STEP, TASK, TEST, TILE, UINT]
  # Codes that say nothing by themselves, and pass on a reason that may be on another line.
  carriers: [INLA001, NLA001, IINAR001, IXCG864]
  # What the reported codes of a family have in common. It is said of the others too.
  kin:
    - letters: GCA
      explain: The other `GCA` codes in public reports come from placing tiles in SBUF, so try smaller tiles first.
      related: failures/sbuf-full
    - letters: BIR
      explain: The other `BIR` codes in public reports are checks on one instruction's operands, so look at the instruction and the rule that the message names.
      related: arch/limits
  # Pages: on a compile that fails, on the codes that only release notes name, and on runtime statuses.
  statuses: "errors/overview#Runtime status"
  debugging: recipes/debug-compile
  undocumented: "errors/overview#Compiler codes with no official page"

# Words that a short description may have or lack.
filler: [a, an, the, is, in, of, for, to, be, nki, error, parameter, param, argument, arg, limit, buffer, size, kernel]

instructions:
  # From the compiler's name for an instruction, in snake case, to the API's. Each step is tried on the result of the last.
  respellings:
    - {match: '(?:_ptr)?_(?:arith|bitvec)(?:_op)?$', write: ""}
    - {match: '^matmult', write: matmul}
    - {match: '^(?=matmul|transpose|stream_shuffle|find_index8|match_replace8)', write: nc_}
  shorthands:
    - {symbol: nki.isa.tensor_scalar, text: "`nl` arithmetic with a number or a `(P, 1)` operand"}
    - {symbol: nki.isa.tensor_tensor, text: "`nl` arithmetic on two full tiles"}
    - {symbol: nki.isa.nc_matmul, text: "`nl.matmul` or a transpose"}
  # Which of `check`'s rules a message is about, by its words. Their rows in constraints/ then answer it.
  topics:
    - {match: '(?i)type\b|float|int\d|integer|\b[usb]?[if]\d+\b', rules: [operand-dtype, matmul-dtype, memset-type]}
    - {match: '(?i)\bop\d|operator|unsupported op|_op\b', rules: [illegal-operator]}
    - {match: '(?i)shape|elements|mismatch|must match|!=', rules: [operand-shape, dma-size, matmul-shape]}
    - {match: '(?i)exceed|at most|at least|<=|>=|multiple of|divisible|too (?:many|large)', rules: [operand-size, matmul-size]}
    - {match: '(?i)\brank\b|dimensions|\b\dD\b', rules: [operand-rank]}
    - {match: '(?i)\baxis|\baxes', rules: [reduce-axis, partition-reduce]}
    - {match: '(?i)sbuf|psum|hbm|buffer', rules: [wrong-buffer]}
    - {match: '(?i)must be (?:one of|in \[?[-\d]|between|positive)|invalid value', rules: [illegal-value]}

# For a failure that we cannot explain.
next_steps:
  compiler: |-
    To narrow it down:

    1. Run `nki-docs check` on the kernel, then `nki-docs dry-run` at the shapes that failed.
    2. Give `nki-docs error` the compiler's own log, `log-neuron-cc.txt`, which often has the reason that this message lacks.
    3. Shrink the inputs to one tile, and cut the kernel or the model in half until one operation is left to blame.

    If that operation looks legal, search <https://github.com/aws-neuron/aws-neuron-sdk/issues> for the message, then report it there. Include the small reproducer with its shapes and dtypes, the whole log, the compiler's flags, the instance type and LNC, and the versions of `nki`, `neuronx-cc` and your framework.
  runtime: |-
    To narrow it down:

    1. Give `nki-docs error` the whole output, standard error included: the cause is usually the runtime's first `ERROR` line.
    2. Check with `neuron-ls` that the devices are present, and that no other process holds them.
    3. Run again on one core with a small input, and then on another instance, to tell the program from the hardware.

    If it persists, search <https://github.com/aws-neuron/aws-neuron-sdk/issues> for the message, then report it there. Include the whole log with its `nrt_infodump` lines, the end of `dmesg`, the instance type and LNC, and the versions of the driver, the runtime and your framework.
  elsewhere: >-
    Nothing shows that this failure is Neuron's, so go by its message and by the last line of your own code in its traceback.
    If it happens only on Neuron, give `nki-docs error` the whole output, and report it at <https://github.com/aws-neuron/aws-neuron-sdk/issues> with a small reproducer, the instance type and the versions of the Neuron packages.
  # Shows that a failure is the runtime's.
  runtime_sign: '(?i)\bnrt|tdrv|nmgr|\bENC:|ccom|neuron runtime'
