title: A decision that the device could not store at first still reaches the agent, once
tags: [field]
needs: [permissionInteractions]
fault: daemon:write:event.decision:1:disk-full
model:
  - shell: { effect: marker, ask: true }
  - say: "{{nonce}}"
steps:
  - run: { as: first, via: sdk, approvals: allow, expect: { exit: 0, text: "{{nonce}}" } }
counters:
  server.approve: 2
  agent.decision: 1
  effect.marker: 1
