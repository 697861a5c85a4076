title: A pending approval is shown again after a reconnect, and of two answers the agent gets one
tags: [field]
needs: [permissionInteractions]
model:
  - shell: { effect: marker, ask: true }
  - say: Done.
steps:
  - run: { as: first, approvals: wait }
  - status: { of: first, until: asking }
  - link: { side: device, do: cut }
  - status: { of: first, expect: { sameAsk: true } }
  - approve: { of: first, with: allow, twice: true, expect: { other: { exit: 1, error: { code: request_closed } } } }
  - exit: { of: first, expect: { exit: 0 } }
counters:
  agent.decision: 1
  effect.marker: 1
