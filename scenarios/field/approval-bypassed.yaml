title: A handler that throws, one that says a bare "allow", and none at all approve nothing
tags: [field]
needs: [permissionInteractions]
model:
  - shell: { effect: marker, ask: true }
  - say: Done.
steps:
  - run: { as: throws, via: sdk, approvals: throw, expect: &ended { state: { $oneOf: [cancelled, completed] } } }
  - run: { as: vague, via: sdk, approvals: vague, expect: *ended }
  - run: { as: none, via: sdk, expect: *ended }
counters:
  agent.ask: 3
  effect.marker: 0
