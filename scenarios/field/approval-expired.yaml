title: An approval that nobody answers in time is denied, and a late answer is refused
tags: [field]
needs: [permissionInteractions]
daemon:
  timeouts: { approvalMs: 200 }
model:
  - shell: { effect: marker, ask: true }
  - say: Done.
steps:
  - run:
      {
        as: first,
        via: sdk,
        approvals: wait,
        expect: { state: { $oneOf: [cancelled, completed] }, decisions: [{ reason: expired }] },
      }
  - approve: { of: first, with: allow, expect: { error: { code: request_closed } } }
counters:
  agent.decision: 1
  effect.marker: 0
