title: An app's handler allows a command, which runs once
tags: [sweep]
needs: [permissionInteractions]
model:
  - shell: { effect: marker, ask: true }
  - say: "{{nonce}}"
steps:
  - run: { as: first, via: sdk, approvals: allow, expect: { exit: 0, text: "{{nonce}}" } }
counters:
  agent.decision: 1
  effect.marker: 1
