title: Stopping the daemon cancels its runs, and leaves nothing behind
tags: [recovery]
steps:
  - run: { as: first, model: [shell: { hold: command, after: late }, say: Done.] }
  - reach: command
  - stop: daemon
  - release: command
  - start: daemon
  - exit: { of: first, expect: { exit: 1, state: cancelled, error: { code: daemon_stopped } } }
counters:
  effect.late: 0
