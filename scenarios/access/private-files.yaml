title: State is private, a wrong token is refused, and a changed pid does not redirect stop
tags: [core]
platforms: [linux, darwin]
steps:
  - run: { as: first, expect: { exit: 0 } }
  - file: { path: "{{state}}", expect: { mode: "700" } }
  - file: { path: "{{state}}/daemon.db", expect: { mode: "600" } }
  - file: { path: "{{state}}/credential.json", expect: { mode: "600" } }
  - file: { path: "{{control}}", expect: { mode: "600" } }
  - file: { path: "{{client}}", expect: { mode: "600" } }
  - file: { path: "{{receipts}}/first.json", expect: { mode: "600" } }
  - file: { path: "{{scratch}}/wrong.json", copyOf: "{{client}}", set: { token: not-the-token } }
  - dock: { args: [client, nodes, "{{scratch}}/wrong.json"], expect: { error: { code: unauthorized } } }
  - file: { path: "{{scratch}}/wrong.json", copyOf: "{{client}}", chmod: "644" }
  - dock: { args: [client, nodes, "{{scratch}}/wrong.json"], expect: { error: { code: insecure } } }
  - bystander: start
  - stop: daemon
  - bystander: check
counters:
  process.leftover: 0
