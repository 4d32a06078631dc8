- id: nki-docs-check
  name: nki-docs check
  description: Find API mistakes in NKI kernels, without running or compiling them
  entry: nki-docs check
  language: python
  types_or: [python, jupyter]
  require_serial: true
