# The rules that only a run can apply. The test is code; a row gives the fix and the source.
- symbol: nki.language.NkiTensor
  rule: invalid-view
  source: 2.32:nki/api/nki/language/__init__.py:109-132@7bd6fcca
- symbol: nki.language.ndarray
  rule: unwritten-data
  advice: Write them first, with a copy or `nisa.memset`, or slice the operands to the part that holds data.
  source: 2.32:nki/guides/nki_simulator.rst:212-233@bed78d3f
- symbol: nki.language.ndarray
  rule: unwritten-output
  advice: Check that the loops cover every tile, the last partial one too.
  source: 2.32:nki/guides/nki_simulator.rst:212-233@bed78d3f
- symbol: nki.isa.dma_copy
  rule: index-out-of-range
  advice: Clamp the indices, or pass `oob_mode=nisa.oob_mode.skip` to a DMA that should drop them.
  source: 2.32:nki/api/nki/isa/__init__.py:262-268@29137286
- symbol: nki.isa.nc_n_gather
  rule: index-out-of-range
  advice: An index counts within its own partition of `data`.
  source: 2.32:nki/api/nki/isa/__init__.py:1928-1932@34de591f
- symbol: nki.isa.local_gather
  rule: index-out-of-range
  advice: An index counts within one partition of `src_buffer`.
  source: 2.32:nki/api/nki/isa/__init__.py:1856-1859@137d83bd
- symbol: nki.isa.dma_compute
  rule: repeated-index
  advice: Sum the rows that share an index first.
  source: 2.32:nki/api/nki/isa/__init__.py:2687-2690@8122ed7c
- symbol: nki.language.sbuf
  rule: over-capacity
  advice: Use narrower tiles, or keep fewer of them at once.
  source: 2.32:nki/get-started/about/memory-hierarchy-overview.rst:86-86@1782d745
- symbol: nki.language.psum
  rule: over-capacity
  advice: Finish some sums, and copy them to SBUF, before starting more.
  source: 2.32:nki/guides/architecture/trainium_inferentia2_arch.rst:789-793@0cbd0eb2
- symbol: nki.language.ndarray
  rule: over-capacity
  advice: Give it a lower address.
  source: 2.32:nki/migration/index.rst:1095-1121@ef1fe94c
- symbol: nki.isa.activation
  rule: activation-range
  advice: The hardware's result is invalid there, and the dry run gives NaN. Scale or clamp the input.
  source: 2.32:nki/api/nki.api.shared.rst:141-145@41a7aeab
- symbol: nki.simulate
  rule: non-finite
  advice: Look for an overflow, or a division by zero.
  source: 2.32:nki/guides/nki_simulator.rst:219-226@6cd252f4
- symbol: nki.isa.core_barrier
  rule: core-mismatch
  advice: Both cores must run the same barriers, in the same order.
  source: 2.32:nki/api/nki/isa/__init__.py:2607-2621@2922060c
- symbols: [nki.isa.sendrecv, nki.isa.sendrecv_compute]
  rule: core-mismatch
  advice: It needs LNC 2, and both cores must call it with the same `pipe_id`, shape and type.
  source: 2.32:nki/api/nki/isa/__init__.py:2978-3014@4cfcece3
- symbol: nki.isa.VirtualRegister
  rule: run-time-value
  advice: Its value is not known while the kernel is built, so loop with `nl.fori_loop` or `nl.while_loop`.
  source: 2.32:nki/api/nki/isa/__init__.py:187-195@fbc465b2
- symbol: nki.language.while_loop
  rule: run-time-value
  advice: That register is the next condition.
  source: 2.32:nki/api/nki/language/__init__.py:2489-2515@f3bb5419
- symbol: nki.isa.NkiScalar
  since: "2.33"
  rule: run-time-value
  advice: A scalar adds, subtracts and multiplies within one width, indexes a tensor, and bounds `nl.fori_loop`.
  source: 2.33:nki/deep-dives/nki-scalar.rst
- symbol: nki.isa.core_barrier
  rule: missing-barrier
  advice: Call `nisa.core_barrier` on both cores between the write and the read.
  source: 2.32:nki/api/nki/isa/__init__.py:2607-2621@2922060c
- symbol: nki.language.NkiTensor.ap
  rule: wrong-buffer
  advice: Load it into SBUF first.
  source: 2.32:nki/api/nki/isa/__init__.py:300-308@6bfff4d2
- symbol: nki.language.NkiTensor.ap
  rule: operand-dtype
  advice: Copy it to an int32 or uint32 tile first.
  doubt: Every official example has integer indices, though no page demands them.
  source: 2.32:nki/api/nki/isa/__init__.py:300-336@153e4535
- symbol: nki.isa
  rule: matmul-size
  advice: The stationary tile must fit `tile_size`, and `tile_position` must be a multiple of it.
  source: 2.32:nki/api/nki/isa/__init__.py:489-534@de6eaef0
- symbol: nki.language.ndarray
  rule: psum-bank
  advice: Its address must be a multiple of `nl.tile_size.psum_bank_fmax_bytes`.
  source: 2.32:nki/migration/index.rst:1108-1121@cba4b614
- symbol: nki.isa.nc_matmul
  rule: psum-bank
  advice: Start each result at a multiple of `nl.tile_size.psum_bank_fmax` elements, or give it a tile of its own.
  source: 2.32:nki/guides/architecture/trainium_inferentia2_arch.rst:789-793@0cbd0eb2
