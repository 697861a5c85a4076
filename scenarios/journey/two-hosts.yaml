title: From invitation to release, with server, device and app in three network namespaces on one machine
tags: [hosts]
platforms: [linux]
needs: [permissionInteractions]
model:
  - shell: { effect: approved, ask: true }
  - shell: { run: "cp '{{inputs}}/order.txt' '{{outputs}}/copy.txt'" }
  - say: "{{nonce}}"
steps:
  - spread: namespaces
  - dock: { args: [server, add-app, "{{server}}", shop, --out, "{{scratch}}/shop.json"] }
  - dock: { args: [server, invite, "{{server}}", laptop, --app, shop, --out, "{{scratch}}/laptop.json"] }
  - dock: { args: [server, grant, "{{server}}", device, shop] }
  - file: { path: "{{scratch}}/shop.json", moveTo: "{{client}}" }
  - file: { path: "{{scratch}}/laptop.json", moveTo: "{{pairing}}" }
  - join: { pairing: "{{pairing}}", expect: { nodeId: laptop } }
  - dock:
      args: [client, inventory, "{{client}}"]
      expect: { error: { code: node_ambiguous, message: { $has: "device, laptop" } } }
  - file: { path: "{{client}}", set: { nodeId: laptop } }
  - run: { as: first, approvals: wait, files: { order.txt: "{{nonce.file}}" } }
  - status: { of: first, until: asking }
  - hosts: { expect: { kind: network namespaces on one machine, distinct: 3 } }
  - approve: { of: first, with: allow, expect: { delivery: delivered } }
  - exit: { of: first, expect: { exit: 0, text: "{{nonce}}" } }
  - collect: { of: first, expect: { files: [{ path: copy.txt, text: "{{nonce.file}}", intact: true }] } }
  - cable: out
  - status: { of: first, expect: { error: { code: unreachable } } }
  - cable: in
  - status: { of: first, expect: { state: completed, text: "{{nonce}}", sameTurn: true } }
  - dock: { args: [client, release, "{{client}}", --receipt, "{{receipts}}/first.json"] }
  - collect: { of: first, expect: { error: { code: run_released } } }
counters:
  server.execute: 1
  agent.prompt: 1
  effect.approved: 1
