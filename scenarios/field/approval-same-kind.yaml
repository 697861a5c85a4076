title: Of two options of one kind, the agent gets the very one that was chosen
tags: [field]
quirks: [always-first]
model:
  - shell: { effect: marker, ask: true }
  - shell: { effect: marker, ask: true }
  - say: Done.
steps:
  - run: { as: first, via: sdk, approvals: allow, expect: { exit: 0 } }
counters:
  agent.ask: 2
  effect.marker: 2
