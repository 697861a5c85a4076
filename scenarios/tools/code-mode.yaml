title: Tools and approvals work when the model calls them from a script
needs: [callerTools, codeMode]
model:
  - tool: { name: lookup }
  - shell: { effect: allowed, ask: true }
  - say: Done.
steps:
  - run:
      {
        as: first,
        via: sdk,
        approvals: allow,
        tools: { lookup: { result: "{{nonce}}" } },
        expect: { exit: 0, sameTurn: true },
      }
  - request: { of: first, expect: { sees: [nonce] } }
  - run:
      {
        as: denied,
        model: [shell: { effect: denied, ask: true }, say: Done.],
        expect: { state: { $oneOf: [cancelled, completed] } },
      }
counters:
  caller.tool: 1
  agent.ask: 2
  effect.allowed: 1
  effect.denied: 0
