title: An exact optionId allows one command once, and the next one asks again
tags: [core, live]
needs: [permissionInteractions]
model:
  - shell: { effect: allowed, ask: true }
  - shell: { effect: second, ask: true }
  - say: Done.
steps:
  - run: { as: first, approvals: wait }
  - status:
      { of: first, until: asking, expect: { pending: [{ kind: approval, options: { $has: { kind: allow_once } } }] } }
  - approve: { of: first, with: vague, expect: { error: { code: invalid_option } } }
  - approve: { of: first, with: allow, expect: { delivery: delivered } }
  - status: { of: first, until: asking }
  - approve: { of: first, with: deny }
  - exit: { of: first, expect: { state: { $oneOf: [cancelled, completed] } } }
counters:
  agent.ask: 2
  agent.decision: 2
  effect.allowed: 1
  effect.second: 0
