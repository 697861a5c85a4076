title: A tool that changes something runs once
tags: [sweep, live]
needs: [callerTools]
daemon:
  timeouts: { callerReturnMs: 300 }
model:
  - tool: { name: work }
  - say: "{{nonce}}"
steps:
  - run: { as: first, via: sdk, tools: { work: { effect: marker } }, expect: { exit: 0, text: "{{nonce}}" } }
counters:
  caller.tool: 1
  effect.marker: 1
