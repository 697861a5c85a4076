title: A cancel stops the command that is running
tags: [core, sweep, live]
model:
  - shell: { effect: begun, hold: command, after: finished }
  - say: Done.
steps:
  - run: { as: first }
  - reach: command
  - cancel: { of: first, expect: { state: cancelled } }
  - release: command
  - exit: { of: first, expect: { exit: 1, state: cancelled } }
counters:
  agent.cancel: 1
  effect.begun: 1
  effect.finished: 0
