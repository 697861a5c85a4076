title: A tool's result still arrives when the link was cut during the call
tags: [recovery]
needs: [callerTools]
model:
  - tool: { name: work }
  - say: "{{result}}"
steps:
  - run: { as: first, via: sdk, tools: { work: { effect: marker, hold: inside, result: "{{nonce}}" } } }
  - reach: inside
  - link: { side: app, do: down }
  - release: inside
  - link: { side: app, do: up }
  - exit: { of: first, expect: { exit: 0, text: { $has: "{{nonce}}" }, reported: [{ delivery: delivered }] } }
counters:
  caller.tool: 1
  effect.marker: 1
