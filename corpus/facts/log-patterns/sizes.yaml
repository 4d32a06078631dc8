# Tiles of the wrong size, as the simulator and the compiler's frontend report them.
# Wording from skills/reference/nki/ of Deep-Learning-Profiling-Tools/Tilebench, and analysis/ of yahavb/trainium-agent-labs.

- id: matmul-contraction
  cues: [contraction]
  match: '(?i)contraction dim\w* (?:\d+ exceeds|mismatch)'
  symbol: nki.isa.nc_matmul
  page: failures/matmul-contraction
- id: matmul-output
  cues: [stationary, moving]
  match: '(?i)(?:stationary|moving) free (?:dim\w*|size) \d+ exceeds'
  symbol: nki.isa.nc_matmul
  page: failures/matmul-output
- id: partition-limit
  cues: [partition, partitions, par]
  match: |-
    (?i)(?:number of partitions|partition (?:dim\w*|size|axis)|par_dim)[^.]{0,60}\d\)?,? (?:must not |cannot )?exceeds? (?:the )?(?:arch|max|limit|hardware|pmax|\d)
    |(?:partition (?:dim\w*|size)|par_dim)[^.]{0,40}must be (?:<=|at most|less than)
  says: [exceeds partition, partition dimension exceeds 128, partition dimension too large, too many partitions, exceeds partition dimension]
  page: failures/partition-limit
  related: [guides/tiling]
- id: free-size-limit
  cues: [dimension, dim]
  match: '(?i)(?:free dim\w*|size of dimension)[^.]{0,80}\d.{0,40} exceeds? (?:the )?(?:arch|max|limit|gemm|psum|\d)'
  general: true
  explain: One axis of a tile is longer than this instruction takes. Split that axis, and loop.
  page: "guides/tiling#Tile size limits"
  related: [arch/limits]
- id: transpose
  cues: [transpose]
  match: 'Vector engine transpose requires shape|\(transpose mode\) dst dtype must match'
  symbol: nki.isa.nc_transpose
  page: failures/transpose
- id: one-dimension
  cues: [dimensions]
  match: 'tensors? must have at least 2 dimensions'
  page: failures/flat-tile
- id: copy-sizes
  cues: [copy, elements]
  match: '(?i)DMA ?Copy in/out shape must match|dma_copy requires src and dst to have the same number of elements'
  symbol: nki.isa.dma_copy
  page: failures/copy-size
- id: index-out-of-bounds
  cues: [bound]
  match: 'Out-of-bound access for tensor'
  page: failures/out-of-bounds
- id: dst-shape
  cues: [reshape, broadcast]
  match: 'cannot reshape array of size|could not be broadcast (?:to indexing result|together)|could not broadcast input array'
  under_call: true
  page: failures/dst-shape
