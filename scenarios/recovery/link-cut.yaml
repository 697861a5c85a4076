title: Cutting either link neither stops nor restarts a run
tags: [recovery, live]
model:
  - say: Starting.
  - shell: { effect: marker, hold: command }
  - say: "{{nonce}}"
steps:
  - run: { as: first, via: sdk }
  - reach: command
  - link: { side: app, do: cut }
  - link: { side: device, do: down }
  - release: command
  - link: { side: device, do: up }
  - exit: { of: first, expect: { exit: 0, text: "{{nonce}}", sameTurn: true } }
counters:
  server.execute: 1
  agent.prompt: 1
  effect.marker: 1
