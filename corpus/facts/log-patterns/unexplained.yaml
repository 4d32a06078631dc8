# Failures that we can find, and not explain.

- id: compiler-check
  role: unknown
  cues: [tensorizer, verification]
  match: 'Internal tensorizer error|BIR verification failed'
  explain: A check inside the compiler failed. That is often a kernel or an operator that the chip cannot run, and not always a bug in the compiler. Go by the text that follows, or by a `Reason:` line below it.
  related: [recipes/debug-compile]
- id: exception
  role: unknown
  cues: ["*error", "*exception"]
  match: '(?:^|raised |\.\.\.|[-:] |["`(])(?:\w+\.){0,8}\w{0,40}(?:[A-Za-z]Error|Exception)(?::|\(["''])|^[\w.]{1,60}Error$'
- id: diagnostic  # `error: 1.2e-07` is a test's measure of accuracy
  role: unknown
  cues: [error, segmentation, aborted, instruction, unimplemented, assertion, specialize, compile]
  match: |-
    (?:^|\d: |\] )(?:fatal )?[Ee]rror: (?!\d+(?:\.\d+|(?:\.\d+)?e-\d+)(?:$|[,;%]| \())\S
    |Segmentation fault|Aborted \(core dumped\)|^Instruction \w+ [\w.-]+:\s
    |UNIMPLEMENTED:|Assertion [`'].{0,200} failed|failed to (?:specialize|compile) NKI kernel|Error message: \S
- id: error-line
  role: noise
  cues: [error, fatal, critical]
  match: '(?<![\w=.-])(?:SG-)?(?:INTERNAL_ERROR|ERROR|FATAL|CRITICAL)(?=[ :\]|])(?!\]?:? *$)'
  within: '^[^a-z]{0,60}(?:[\w.]+ - )?(?:ERROR|FATAL|CRITICAL)|\[(?:INTERNAL_)?ERROR\]'
