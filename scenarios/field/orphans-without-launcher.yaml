title: When the launcher dies with the daemon, the next daemon ends what they left
tags: [field]
platforms: [linux, darwin]
quirks: [outlives-parent]
steps:
  - run: { as: first, model: [shell: { stubborn: true, hold: command, after: late }, say: Done.] }
  - reach: command
  - signal: { to: daemon, name: SIGKILL, withChildren: true }
  - start: daemon
  - release: command
  - exit: { of: first, expect: { state: unknown } }
counters:
  effect.late: 0
