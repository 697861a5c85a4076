title: A cancel withdraws a pending approval, and a late "allow" is refused
tags: [core, field, live]
needs: [permissionInteractions]
model:
  - shell: { effect: write, ask: true }
  - say: Done.
steps:
  - run: { as: first, approvals: wait }
  - status: { of: first, until: asking }
  - cancel: { of: first, expect: { state: cancelled, pending: [] } }
  - approve: { of: first, with: allow, expect: { error: { code: request_closed, effect: none } } }
  - exit: { of: first, expect: { exit: 1, state: cancelled } }
counters:
  agent.ask: 1
  effect.write: 0
