# Launching a kernel from a framework. Each page gives the source of the wording.

- id: lnc-default
  role: warning
  cues: [explicit]
  match: 'without an explicit LNC setting'
  page: failures/lnc-default
- id: no-backend
  cues: [activate]
  match: 'No backend set\. Call `?_activate_backend'
  page: community/no-backend
- id: kernel-output
  cues: [creating, operator]
  match: 'Creating HBM tensor with init value|operation torch\.operator which has 0 results'
  page: community/kernel-output
- id: host-tensors
  cues: [given]
  match: 'Expected all tensors in the given list to be XLA tensors'
  page: community/host-tensors
