title: An interrupted CLI leaves the run going, and finds it again by its receipt
tags: [core, recovery, live]
platforms: [linux, darwin]
model:
  - shell: { effect: marker, hold: command }
  - say: "{{nonce}}"
steps:
  - run: { as: first, via: cli }
  - reach: command
  - signal: { to: first, name: SIGINT, expect: { exit: 130, state: unknown } }
  - status: { of: first, expect: { state: running, sameTurn: true } }
  - release: command
  - status: { of: first, until: settled, expect: { state: completed, text: "{{nonce}}", sameTurn: true } }
counters:
  server.prepare: 1
  server.execute: 1
  agent.prompt: 1
  store.runs: 1
  effect.marker: 1
