title: An agent that ignores a cancel is ended, and its run is unknown
tags: [field]
quirks: [ignores-cancel]
daemon:
  timeouts: { cancelMs: 200 }
steps:
  - run: { as: first, model: [shell: { hold: command, after: late }, say: Done.] }
  - reach: command
  - cancel: { of: first, expect: { exit: 2, state: unknown, error: { code: cancel_unconfirmed } } }
  - release: command
  - reconcile: { of: first, expect: { state: unknown } }
counters:
  effect.late: 0
