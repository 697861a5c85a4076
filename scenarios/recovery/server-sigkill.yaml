title: A run outlives a killed server, and its caller gets the answer
tags: [recovery, live]
model:
  - shell: { effect: marker, hold: command }
  - say: "{{nonce}}"
steps:
  - run: { as: first }
  - reach: command
  - signal: { to: server, name: SIGKILL }
  - release: command
  - start: server
  - exit: { of: first, expect: { exit: 0, text: "{{nonce}}", sameTurn: true } }
counters:
  server.execute: 1
  agent.prompt: 1
  effect.marker: 1
