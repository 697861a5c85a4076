title: A run completes with the model's exact answer
tags: [core, sweep, live]
model:
  - say: Working on it.
  - shell: { effect: marker }
  - say: "{{nonce}}"
steps:
  - run:
      as: first
      expect: { exit: 0, state: completed, text: "{{nonce}}", sameTurn: true, usage: { totalTokens: { $atLeast: 1 } } }
counters:
  server.prepare: 1
  server.execute: 1
  agent.prompt: 1
  store.runs: 1
  effect.marker: 1
