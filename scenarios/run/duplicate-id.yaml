title: The same runId and input joins the run, while it runs and afterwards
tags: [core, live]
model:
  - shell: { effect: marker, hold: command }
  - say: "{{nonce}}"
steps:
  - run: { as: first }
  - reach: command
  - run: { as: during, sameIdAs: first, via: sdk }
  - release: command
  - exit: { of: first, expect: { exit: 0, text: "{{nonce}}" } }
  - exit: { of: during, expect: { exit: 0, text: "{{nonce}}", sameTurn: true } }
  - run: { as: afterwards, again: first, expect: { exit: 0, text: "{{nonce}}", sameTurn: true } }
counters:
  server.execute: 3
  agent.prompt: 1
  store.runs: 1
  effect.marker: 1
