# The runtime.

# Statuses by number, which is the group `status`

- id: status-number
  cues: [status]
  match: '(?<!exit )(?<!exited with )\b[Ss]tatus(?: code)?(?: ?[=:] ?| )\(?(?P<status>\d{1,4})\b'
  within: '(?i)\bnrt|tdrv|nmgr|neuron runtime|runtime status|(?:load|execute) the model|status=\d+,? message='
- id: status-after-err
  cues: [err]
  match: '\berr ?[:=] ?(?P<status>\d{1,4})\b'
  within: 'NMGR|NRT|Failed to load NN|(?:Inference|Execution) completed with'
- id: status-of-init
  cues: [devices]
  match: 'initialize devices, error: ?(?P<status>\d{1,4})\b'
- id: status-old-name
  cues: [nerr]
  match: 'NERR_[A-Z_]+''? \((?P<status>\d{1,4})\)'
  explain: The log uses an older `NERR_` name. We matched it to today's status list by its number.

# Messages

- id: scatter-out-of-bounds
  cues: [bound]
  match: '(?:due to|DGE\)) out-of-bound access'
  page: NRT_EXEC_OOB
- id: execution-timeout
  cues: [timeout]
  match: '(?:execution|inference) timeout \(\d+ ms\)(?!.{0,400}DGE notifications)'
  page: NRT_TIMEOUT
- id: cores-taken
  cues: [available]
  match: '(?i)Neuron ?Core\(s\) not available'
  page: "runtime/troubleshooting-startup#in use by another"
- id: unsupported-topology
  cues: [topology]
  match: 'Unsupported topology'
  explain: The collectives cannot run on this number of NeuronCores. Change the world size or tensor-parallel degree, to a number that the message lists if it gives any.
- id: queue-full
  cues: [queue]
  match: 'Execution Queue Full'
  says: [queue full]
  page: NRT_QUEUE_FULL
  note: community/queue-full
  implies: NRT_QUEUE_FULL
- id: descriptor-limit
  cues: [descriptor]
  match: 'Descriptor limit reached'
  page: community/descriptor-limit
