title: A silent agent is cancelled, while a slow stream and a long approval are not
tags: [field]
needs: [misbehaves]
daemon:
  timeouts: { silenceMs: 2500 }
steps:
  - run: { as: asking, approvals: wait, model: [shell: { effect: marker, ask: true }, say: Done.] }
  - status: { of: asking, until: asking }
  - run: { as: slow, model: [misbehave: drip, say: Done.] }
  - run:
      {
        as: silent,
        model: [misbehave: go-silent],
        expect: { exit: 1, state: cancelled, error: { code: agent_silent } },
      }
  - exit: { of: slow, expect: { exit: 0 } }
  - approve: { of: asking, with: allow }
  - exit: { of: asking, expect: { exit: 0 } }
counters:
  agent.cancel: 1
  effect.marker: 1
