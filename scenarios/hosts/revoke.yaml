title: Revoking an app closes its live connection, the run goes on, and a new app is granted the device
tags: [hosts]
model:
  - hold: model
  - say: "{{nonce}}"
steps:
  - run: { as: first }
  - reach: model
  - dock: { args: [server, revoke, "{{server}}", app] }
  - exit: { of: first, expect: { exit: 2, state: unknown, error: { code: unauthorized } } }
  - dock: { args: [server, add-app, "{{server}}", heir, --out, "{{scratch}}/heir.json"] }
  - file: { path: "{{client}}", copyOf: "{{scratch}}/heir.json" }
  - status: { of: first, expect: { error: { code: node_not_found } } }
  - dock: { args: [server, grant, "{{server}}", device, heir] }
  - release: model
  - attach: { as: later, of: first, expect: { exit: 0, text: "{{nonce}}", sameTurn: true } }
counters:
  server.execute: 1
  agent.prompt: 1
