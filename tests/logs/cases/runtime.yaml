- title: a status after its cause, with a dump
  log: |
    2025-Jun-07 08:09:10.000001 5:6 ERROR  TDRV:log_dev_mem      Failed to allocate 2.000GB (usage: tensors) on ND 0:NC 1
    2025-Jun-07 08:09:10.000002 5:6 ERROR  TDRV:tensor_allocate  no memory for the tensor
    2025-Jun-07 08:09:10.000003 5:6 ERROR   NRT:nrt_infodump     Failure: NRT_RESOURCE in nrt_load()
    2025-Jun-07 08:09:10.000004 5:6 ERROR   NRT:nrt_infodump     Instance ID: i-0
  errors: [NRT_RESOURCE 3 documented]
  message: Failed to allocate 2.000GB
  says: at load or run time
- title: a cause with a page comes before its status
  log: |
    ERROR TDRV:wait_stop   nd1 nc0 Timestamp program stop timeout (500 ms)
    ERROR NRT:nrt_init     Failed to initialize devices, error:5
  errors: [null 1 diagnosed, NRT_TIMEOUT 2 documented]
  page: runtime/troubleshooting-startup
- title: the line that led to a status stays
  log: |
    2025-Jun-07 08:09:10.0001 5:6 ERROR  TDRV:ring_setup   the ring has no free page
    2025-Jun-07 08:09:10.0002 5:6 ERROR  NMGR:stage        could not stage the graph
    2025-Jun-07 08:09:10.0003 5:6 ERROR  NMGR:load         Failed to load NN: model, err: 4
  errors: [NRT_RESOURCE 3 documented, null 1 unknown]
- {title: status=, log: "RuntimeError: Failed to execute the model status=1004 message=Error", errors: [NRT_EXEC_COMPLETED_WITH_ERR 1 documented]}
- {title: HBM at load, log: 'nrt_tensor_allocate status=4 message="Allocation Failure"', errors: [NRT_RESOURCE 1 documented], says: at load or run time}
- {title: HBM with no status, log: "ERROR TDRV:dmem_alloc Failed to alloc DEVICE memory: 4096", errors: [null 1 diagnosed], page: errors/out-of-memory}
- {title: status and a space, log: "the launch ended with NRT status 1006", errors: [NRT_EXEC_OOB 1 documented]}
- {title: at start, log: "ERROR NRT:nrt_init Failed to initialize devices, error:1", errors: [NRT_FAILURE 1 documented]}
- {title: an old name, log: "load gave 'NERR_RESOURCE_NC' (9)", errors: [NRT_LOAD_NOT_ENOUGH_NC 1 documented], says: by its number}
- {title: a bare name, log: "core 3\nNRT_EXEC_HW_ERR_NC_UE\n", errors: [NRT_EXEC_HW_ERR_NC_UE 2 documented]}
- {title: a number off the list, log: "nrt_execute status=4321", errors: [null 1 unknown], says: no number 4321}
- {title: a name off the list, log: "ERROR NRT:nrt_infodump Failure: NRT_NEW_KIND in nrt_execute()", errors: [NRT_NEW_KIND 1 unknown]}
- {title: success and failure in one shape, log: "nrt_execute status=0\nnrt_execute status=5\nnrt_execute status=0\n", errors: [NRT_TIMEOUT 2 documented]}
- {title: a gather, log: "RuntimeError: failed to run scatter/gather (vector DGE), due to out-of-bound access", errors: [null 1 diagnosed], page: NRT_EXEC_OOB}
- {title: a timeout, log: "ERROR TDRV:exec execution timeout (500 ms) on model m", errors: [null 1 diagnosed], page: NRT_TIMEOUT}
- title: cores in use
  log: |
    ERROR NRT:nrt_allocate_neuron_cores Logical Neuron Core(s) not available - Requested:2 Available:0
    RuntimeError: The Neuron Runtime could not be initialized.
  errors: [null 1 diagnosed]
  page: runtime/troubleshooting-startup
- {title: only the framework's summary, log: "RuntimeError: The Neuron Runtime could not be initialized.", errors: [null 1 diagnosed], says: syslog}
- {title: a topology, log: "ERROR NRT:load Unsupported topology.\nERROR NRT:load Unsupported topology.\n", errors: [null 1 diagnosed x2]}
- {title: a troubleshooting page, log: "ERROR NRT:nrt_init Unable to determine Neuron Driver version.", errors: [null 1 diagnosed], page: runtime/troubleshooting-driver}
- {title: an unknown line, log: "2025-Jun-07 08:09:10.0001 5:6 ERROR   ENC:enc_plan   ring 3 has a gap", errors: [null 1 unknown], message: ring 3 has a gap}
- title: a full queue
  log: "RuntimeError: Failed to schedule neff execution. status=7 message=Execution Queue Full"
  errors: [NRT_QUEUE_FULL 1 documented]
  page: community/queue-full
  says: "Unofficial, from public reports: Calls from a framework are asynchronous"
- title: no room for collectives
  log: "RuntimeError: Could not load the model status=4 message=Allocation Failure\nERROR NRT:nrt_load_collectives  Failed to load collectives for model.\n"
  errors: [NRT_RESOURCE 1 documented]
  says: num_gpu_blocks_override
- {title: only the summary about collectives, log: "ERROR NRT:nrt_load_collectives  Failed to load collectives for model.", errors: [null 1 diagnosed], related: community/hbm-full-at-load}
- {title: host memory at load, log: "ERROR TDRV:dmem_alloc_internal Failed to allocate HOST memory (8192 bytes)", errors: [null 1 diagnosed], says: Host RAM}
- {title: too many descriptors, log: "ERROR TDRV:vring_allocate_next_desc Descriptor limit reached.", errors: [null 1 reported], page: community/descriptor-limit}
- title: ranks whose lines are equally long
  log: "0: nrt_execute status=1\n1: nrt_execute status=1\n2: nrt_execute status=1\n3: nrt_execute status=1\n"
  errors: [NRT_FAILURE 1 documented x4]
- title: the same with no colon
  log: "0 nrt_execute status=1\n1 nrt_execute status=1\n2 nrt_execute status=1\n3 nrt_execute status=1\n"
  errors: [NRT_FAILURE 1 documented x4]
- {title: an unknown runtime line says what to report, log: "ERROR NRT:nrt_plan  the plan has no end", errors: [null 1 unknown], says: nrt_infodump}
- {title: HBM in the native backend's words, log: "RuntimeError: NRT EXECUTION FAILED: Failed to allocate resource", errors: [null 1 diagnosed], says: HBM}
