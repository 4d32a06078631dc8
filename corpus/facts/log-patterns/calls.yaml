# Wrong calls and names, answered from the signatures of each release. docs/logs.md has the format.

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
  match: 'failed to resolve name [''"`]? ?(?P<name>[\w.]*\w)'
  facts: unresolved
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
  page: community/kernel-has-no-grid
  related: ["migration/namespace#Mixing"]
- id: mixed-namespaces
  cues: [neuronxcc]
  match: '(?i)APIs from neuronxcc may not be used|\bmix\w* .{0,40}neuronxcc\.nki|neuronxcc\.nki\S* .{0,60}(?:no longer|not) (?:supported|allowed)'
  says: [mixed namespaces, mixing namespaces, mixed imports, wrong namespace]
  explain: "`neuronxcc.nki` and `nki` are different languages, and one kernel cannot use both. Import only `nki`, in the kernel and in all that it calls. From SDK 2.30, any use of `neuronxcc.nki` in a kernel is a compile error."
  source: 2.32:nki/migration/index.rst:224-229@9fd048a1
  page: migration/namespace
