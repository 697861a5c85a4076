title: A denied command never runs, and a late "allow" is refused
tags: [core, live]
needs: [permissionInteractions]
model:
  - shell: { effect: write, ask: true }
  - say: Done.
steps:
  - run: { as: first, approvals: wait }
  - status: { of: first, until: asking }
  - approve: { of: first, with: deny }
  - approve: { of: first, with: allow, expect: { error: { code: request_closed, effect: none } } }
  - exit: { of: first, expect: { state: { $oneOf: [cancelled, completed] } } }
  # Without a terminal, the command line denies by itself.
  - run: { as: unattended, expect: { state: { $oneOf: [cancelled, completed] } } }
counters:
  agent.ask: 2
  agent.decision: 2
  effect.write: 0
