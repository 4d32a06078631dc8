# The errors of `neuronxcc.nki`, which AWS documented up to SDK 2.26.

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
