title: Both ends notice a link that looks open and carries nothing, and resume from the cursor
tags: [field]
server: { heartbeatMs: 400 }
model:
  - say: Starting.
  - shell: { effect: marker, hold: command }
  - say: "{{nonce}}"
steps:
  - run: { as: first, via: sdk }
  - reach: command
  - link: { side: device, do: freeze }
  - link: { side: app, do: freeze }
  - release: command
  - exit: { of: first, expect: { exit: 0, text: "{{nonce}}" } }
counters:
  server.execute: 1
  agent.prompt: 1
