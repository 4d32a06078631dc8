# The chips and buffers that the other modules need. docs/corpus.md has the format.

# Arguments
- symbols: [nki.language.abs_max, nki.language.abs_min]
  chips: [trn3]
  source: 2.32:release-notes/components/nki.rst:224-224@4054ec61
- symbol: nki.language.NkiTensor.indirect
  chips: [trn3]
  source: 2.32:nki/api/nki/language/__init__.py:546-549@94983f26
- symbol: nki.language.log1p
  chips: [trn3]
  source: 2.33:nki/api/nki/language/__init__.py#log1p
