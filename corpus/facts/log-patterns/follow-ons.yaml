# What is printed around a failure, and is not its cause.

# These show only when the log has no cause.

- id: killed
  role: follow-on
  cues: [killed, sigkill, exitcode, failed, code]
  match: '(?:^|\d |\.\.)Killed(?: |$)|Signals?\.? ?(?:9 \()?SIGKILL|(?:exit ?code ?[:=]?|failed with) ?(?:-9|137)\b'
  says: [killed, "137", "-9", exit 137, exit code 137]
  explain: The process was killed from outside, most often because **host RAM** ran out. A job scheduler or a user can do the same; `dmesg` tells them apart.
  page: "errors/out-of-memory#Host RAM"
- id: compiler-exit
  role: follow-on
  cues: [failed, status, exitcode, code]
  match: |-
    neuronx?-cc.{0,1500}?(?:failed with|exit code|exit status|exitcode) ?[=:]? ?-?[1-9]\d*
    |(?:failed with|exit code|exit status|exitcode|return code) ?[=:]? ?70\b
  says: ["70", exit 70, exit code 70, exit status 70, compilation failed]
  explain: >-
    This is only the compiler's exit status: it is no runtime status, and names no cause.
    The cause is in the compiler's own log, `log-neuron-cc.txt` unless `--logfile` named another. Pass that file to `nki-docs error`.
  source: 2.32:compiler/about-neuronx-cc.rst:65-66@0f91eb62
- id: compiler-stopped
  role: follow-on
  cues: [compilation, internal, terminated]
  match: 'Failed compilation with|Compilation failed for|An Internal Compiler Error has occurred|neuronx?-cc terminated abnormally'
  explain: The compiler failed, and this line does not say why. Pass its own log, `log-neuron-cc.txt` by default, to `nki-docs error`.
  source: 2.32:compiler/about-neuronx-cc.rst:65-66@0f91eb62
- id: verifier-stopped
  role: follow-on
  cues: [verifier]
  match: 'kernel failed verifier check'
  explain: The kernel was refused, and the reason is printed apart from this line. If a test harness hides that output, call the kernel directly.
- id: runtime-stopped
  role: follow-on
  cues: [initialized]
  match: 'Neuron Runtime could not be initialized'
  explain: The runtime did not start. The cause is in its own `ERROR` lines, on the console or in syslog.
  related: [runtime/troubleshooting-startup]
- id: collectives-not-loaded
  role: follow-on
  cues: [collectives]
  match: 'Failed to load collectives for model'
  explain: The cause is in the runtime's `ERROR` lines above this one. Most often HBM had no room left for the buffers of the collectives; also check that the model was compiled for the LNC that the runtime uses.
  related: [community/hbm-full-at-load]
- id: aftermath
  role: follow-on
  cues: [infodump, terminate, childfailederror, remotetraceback, panicked, status, exitcode, code, brokenprocesspool, runneuronccimpl]
  match: |-
    nrt_infodump|terminate called|ChildFailedError|_RemoteTraceback|panicked at|BrokenProcessPool:|RunNeuronCCImpl: *$
    |(?:non-zero exit status|exitcode ?[=:]|(?:failed|exited) with (?:exit )?code) ?-?[1-9]

# These only carry another message, and show only when the log lacks it.

- id: kernel-refused
  role: wrapper
  cues: [specialize, compile, verification, emission, nkidispatch, compilation]
  match: |-
    failed to (?:specialize|compile) NKI kernel:?(?= ?Collected(?!.*error: )| *$| -)|(?:Generated MLIR failed verification|BIR emission failed)(?=:? *$)
    |\[NkiDispatch\] Python lower_func failed(?:(?!.*cache_key=\S+ ?: \S)|.*\[WITH __notes__\]:? *$)|COMPILATION FAILED[:"]* *$
  explain: The kernel was refused, and this line only carries the reason, which is printed apart from it, usually after `error:`. Give `nki-docs error` the whole output, standard error included. If a test harness hides that output, call the kernel directly.
