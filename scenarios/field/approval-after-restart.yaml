title: An approval from before a daemon restart is refused, and reaches no agent
tags: [field]
needs: [permissionInteractions]
model:
  - shell: { effect: marker, ask: true }
  - say: Done.
steps:
  - run: { as: first, approvals: wait }
  - status: { of: first, until: asking }
  - signal: { to: daemon, name: SIGKILL }
  - start: daemon
  - approve: { of: first, with: allow, expect: { error: { code: request_closed, effect: none } } }
  - exit: { of: first, expect: { state: unknown, pending: [] } }
counters:
  agent.decision: 0
  effect.marker: 0
