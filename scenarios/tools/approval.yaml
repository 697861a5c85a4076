title: A tool that is not read-only needs an approval, and the turn goes on after a denial
needs: [callerTools, permissionInteractions]
model:
  - tool: { name: deploy }
  - say: Done.
steps:
  - run:
      { as: denied, via: sdk, tools: { deploy: { readOnly: false, effect: denied } }, expect: { exit: 0, inputs: [] } }
  - run:
      as: allowed
      via: sdk
      approvals: allow
      tools: { deploy: { readOnly: false, effect: allowed } }
      expect: { exit: 0, reported: [{ delivery: delivered }, { delivery: delivered }] }
counters:
  agent.ask: 2
  effect.denied: 0
  effect.allowed: 1
