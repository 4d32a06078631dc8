# Python that a kernel may not use. Each page gives the reports from which the wording comes.

- id: unbound-variable
  cues: [unbound]
  match: 'unbound variable [''"`](?P<name>\w+)'
  says: [unbound variable, failed resolve name]
  page: community/closure
- id: inner-function
  cues: [inner]
  match: 'inner functions can only be used|does not support inner function'
  page: community/inner-function
- id: loop-target
  cues: [expecting]
  match: 'expecting simple variable'
  page: community/loop-target
- id: unsupported-expression
  cues: [unsupported]
  match: '(?:error: |kernel: |^)unsupported (?:expression|statement|operator ''|syntax)(?! in mask)'
  says: [unsupported expression, unsupported python, unsupported syntax]
  page: community/unsupported-expression
- id: unsupported-statement
  cues: [support, supported, supports, allows]
  match: |-
    NKI does not? support (?:'\w+'|format specifiers|name bindings|function call arguments)|NKI only (?:allows|supports) .{0,40}with
    |(?:arguments|varargs|orelse|operator|statement) (?:is|are) not supported in NKI|(?:keyword|tuple) expansion is not supported|varargs not supported
  page: community/unsupported-statement
- id: runtime-arithmetic
  cues: [got, operators, operator]
  match: |-
    '\w+' expected \(\w+, \w+\).{0,300}got \((?:object, \w+|\w+, object)\)|binary operators on tensors not supported|tensors do not support scalar operator
  page: community/runtime-arithmetic
- id: operator-on-a-tile
  cues: [nkitensor]
  match: 'unsupported operand type\(s\) for .{1,60}''NkiTensor'''
  explain: Tiles have no Python operators. Call `nl.add`, `nl.subtract` or `nl.multiply`, or use `nisa.tensor_tensor` or `nisa.tensor_scalar`. To divide, multiply by the reciprocal.
  related: [nki.isa.tensor_tensor, nki.isa.tensor_scalar]
- id: entry-not-found
  cues: [entry]
  match: '(?i)entry function (?:\S+ )?not found'
  page: community/entry-not-found

# From SDK 2.33, Python itself traces the kernel.

- id: removed-loop
  cues: [tracer]
  match: 'Tracer frontend does not support dynamic_range'
  page: failures/removed-loop
- id: register-in-python
  cues: [register]
  match: 'Cannot use a register in'
  page: failures/register-in-python
