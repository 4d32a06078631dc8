# Operands that an instruction refuses. `function` is the instruction, under the API's name or the compiler's.
# Wording from skills/reference/nki/ of Deep-Learning-Profiling-Tools/Tilebench, the posts of trnsci/trnsci, and KevGomes1403/nki-moe-megakernel.

# Buffers

- id: matmul-needs-psum
  cues: [psum]
  match: '(?i)matmult? (?:dst|output|result|destination)(?: tensor)? (?:is not|must be)(?: in)? \W{0,2}psum'
  says: [psum required, dst must psum, dst not psum, requires psum, must psum]
  explain: A matmul writes to PSUM only. Allocate its `dst` with `buffer=nl.psum`, then move the result to SBUF with `nisa.tensor_copy`.
  symbol: nki.isa.nc_matmul
  page: "arch/limits#Buffer restrictions"
- id: both-in-psum
  cues: [simultaneously]
  match: 'cannot be in PSUM simultaneously'
  page: failures/both-in-psum
- id: wrong-buffer
  cues: [sbuf, psum, hbm]
  match: |-
    (?:\b(?P<function>[a-z]\w{2,40}) )?(?:requires HBM or SBUF tensors|\b\w+ must be in \[?'?\w*(?i:sbuf|psum|hbm)\b.{0,60}\bgot\b)
    |(?i:to be in address space '[\w|]+'|\b(?:dst|src|data\d?|operand\d?|stationary|moving)'? (?:tensor |tile |buffer )?(?:must be|is not|cannot be) (?:in |on )?\W{0,2}(?:sbuf|psum|\w*hbm)\b)
  says: [wrong buffer, sbuf required, wrong memory, must sbuf]
  limits: buffers
  page: failures/wrong-buffer
  related: ["arch/limits#Buffer restrictions"]

# Types

- id: scalar-operand-type
  cues: [operand, immediate]
  match: |-
    (?:'?(?P<function>nisa\.\w+)'? (?:op )?)?'?operand[01]'? must be float32|TensorScalarPtr arith immediate dtype must be fp32
  symbol: nki.isa.tensor_scalar
  page: failures/scalar-operand-type
- id: matmul-type
  cues: [matmul, supported]
  match: |-
    nc_matmul:? (?:dst dtype must be|if one input is|(?:stationary|moving) dtype \w+ not supported)
    |'(?P<function>nisa\.matmul)' op '(?:stationary|moving)' must be a float type|float8_e4m3fn is not supported on this target
  symbol: nki.isa.nc_matmul
  page: failures/matmul-type
- id: hwdge-cast
  cues: [hwdge]
  match: 'HWDGE requires same src/dst element type'
  symbol: nki.isa.dma_copy
  page: community/hwdge-cast

# Layout

- id: partition-start
  cues: [partition, partitions]
  match: |-
    (?:'(?P<function>nisa\.\w+)' op )?Expected '\w+' partition start in|partitions starting at partition \d|partition dimension must be 0, 32, 64
  says: [misaligned partition]
  page: failures/partition-start
- id: partition-count
  cues: [elements]
  match: |-
    (?:'(?P<function>nisa\.\w+)' op )?'?\w+'? partition total elements \d+ !=
  page: failures/partition-count
- id: free-count
  cues: [elements]
  match: |-
    (?:'(?P<function>nisa\.\w+)' op )?'?\w+'? free total elements \d+ !=
  page: failures/free-count

# Operators and chips

- id: divide
  cues: [divide]
  match: |-
    (?:'(?P<function>nisa\.\w+)' op )?unsupported (?:op\d?|operator) '(?:nl\.)?divide'
  page: failures/divide
- id: wrong-chip
  cues: [supported, support, requires]
  match: |-
    '?\b(?P<function>[A-Za-z_]\w{2,40})(?: with)?(?: [a-z_]+(?:=[\w.]+)?)?'? (?:
    is not supported on arch Trn|requires NeuronCore-v\d|is only supported (?:for|on) NeuronCore-v\d|is supported for \S{0,40}gen\d|does not support \S+ on NeuronCore-v\d)
  limits: chips
  page: failures/wrong-chip

# Any other check on an instruction. The rows of constraints/ that its words point to answer it.

- id: instruction-rule
  cues: [op]
  match: '''(?P<function>nisa\.\w+)'' op\b'
  general: true
  limits: rules
  explain: The compiler's verifier refused this instruction. Change the operand that the message names, so that it meets the rule that follows. The simulator does not run this check.
- id: instruction-assertion
  cues: [assertionerror, assertion]
  match: '(?:AssertionError|NkiValidationError|assertion failed): (?:nisa\.)?(?P<function>[a-z]\w{2,40})\b.{0,200}?\b(?:must|requires?|only|not supported|exceeds|mismatch|cannot|expected)\b'
  general: true
  limits: rules
  explain: NKI's own check refused this call. Change the operand that the message names, so that it meets the rule that the message states.
