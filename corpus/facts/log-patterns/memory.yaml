# The four memories that run out.

- id: host-memory
  cues: [forcibly, failed, killed, sigkill, exitcode, code, status, bad]
  match: |-
    forcibly killed|neuronx?-cc.{0,40}(?:failed with|exit code|exit status) (?:-9|137)\b
    |neuronx?-cc.{0,1500}died with <Signals.SIGKILL|Out of memory: Kill(?:ed)? process|std::bad_alloc
  says: [host out memory, host oom, compiler killed, neuronx cc killed, compiler out memory]
  explain: "**Host RAM** is the likely shortage, not device memory: the process was killed or could not allocate. `dmesg` shows whether Linux killed it for memory."
  page: "errors/out-of-memory#Host RAM"
- id: host-memory-at-load
  cues: [host]
  match: 'Failed to alloc(?:ate)? HOST memory'
  explain: "**Host RAM, at load or run time:** the runtime could not allocate it. Stop what is left of earlier jobs, and run fewer processes on the host."
  page: NRT_FAIL_HOST_MEM_ALLOC
  implies: NRT_FAIL_HOST_MEM_ALLOC
- id: mixed-allocation
  cues: [spilling, manual]
  match: 'Spilling is disabled|Cannot mix manual and automatic allocations'
  page: community/NCC_EGCA111
- id: psum-overflow
  cues: [psum]
  match: |-
    (?i)(?:couldn't|could not|cannot) be allocated in PSUM|PSUM (?:\w+ ){0,2}(?:allocation failed|overflow(?:ed|:))
    |out of (?:bound|memory) .{0,160}@PSUM|(?:out of memory in|failed to allocate (?:\w+ ){0,3})PSUM|exceeds (?:the )?(?:available )?PSUM (?:\w+ ){0,2}(?:of |\()?\d
  says: [exceeds psum, psum overflow, psum out memory, psum full, psum allocation failed, exceeds psum capacity]
  page: failures/psum-full
  related: [errors/out-of-memory]
- id: sbuf-overflow
  cues: [allocation, allocated, sbuf, sb]
  match: |-
    (?i)State buffer allocation failed|(?:couldn't|could not|cannot) be allocated in SB|Allocated memory out of bound|too big for SB\b
    |SBUF (?:\w+ ){0,2}(?:allocation failed|overflow(?:ed|:))|(?:out of memory in|failed to allocate (?:\w+ ){0,3})SBUF
    |exceeds (?:the )?(?:available )?SBUF (?:\w+ ){0,2}(?:of |\()?\d
  says: [exceeds sbuf, sbuf overflow, sbuf out memory, sbuf full, sbuf allocation failed, exceeds sbuf capacity, sbuf oom]
  page: failures/sbuf-full
  related: [errors/out-of-memory]
- id: hbm-at-compile
  cues: [hbm]
  match: 'exceeds (?:the )?HBM limit'
  says: [exceeds hbm]
  explain: "**HBM, at compile time:** the graph needs more device memory than the compiler allows it."
  page: "errors/out-of-memory#HBM limit exceeded"
- id: hbm-at-load
  cues: [allocate, alloc, allocation]
  match: 'Failed to allocate [\d.]+ ?[KMG]?B.{0,80}(?: on ND|usage: )|Failed to alloc(?:ate)? DEVICE memory|message="?Allocation Failure|EXECUTION FAILED.{0,200}Failed to allocate resource'
  says: [device out memory, allocation failure]
  explain: "**HBM, at load or run time:** the runtime could not allocate device memory. Use a smaller batch or sequence, shard the model over more cores, or unload other models."
  page: "errors/out-of-memory#HBM runs out"
  note: community/hbm-full-at-load
  implies: NRT_RESOURCE
- id: some-memory
  says: [out memory, oom, hbm out memory, hbm oom]
  page: errors/out-of-memory
