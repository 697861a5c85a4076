title: A killed CLI finds its run again by its receipt
tags: [core, recovery, live]
model:
  - shell: { effect: marker, hold: command } # appends one line to a file, then waits to be released
  - say: "{{nonce}}"
steps:
  - run: { as: first, via: cli }
  - reach: command
  - signal: { to: first, name: SIGKILL, expect: { signal: SIGKILL, stdout: "" } }
  - status: { of: first, expect: { state: running, sameTurn: true } }
  - release: command
  - status: { of: first, until: settled, expect: { state: completed, text: "{{nonce}}", sameTurn: true } }
  - attach: { as: later, of: first, expect: { exit: 0, text: "{{nonce}}" } }
counters:
  server.prepare: 1
  server.execute: 1
  agent.prompt: 1
  store.runs: 1
  effect.marker: 1
