title: A daemon that died just before it stored an outcome recovers it when it starts
tags: [recovery, live]
needs: [resultQuery]
fault: daemon:write:runs.update.state:1:kill-before
model:
  - say: "{{nonce}}"
steps:
  - run: { as: first }
  - await: fault
  - start: both
  - exit: { of: first, expect: { exit: 0, text: "{{nonce}}", sameTurn: true } }
counters:
  agent.newSession: 1
  agent.prompt: 1
  model.turn: 1
