title: A caller's tools give results and errors, and the delivery context comes back
needs: [callerTools]
model:
  - tool: { name: lookup, input: { key: colour } }
  - tool: { name: broken }
  - say: Done.
steps:
  - run:
      as: first
      via: sdk
      tools:
        lookup: { result: "{{nonce.result}}", deliveryContext: { ticket: "{{nonce.context}}" } }
        broken: { error: "{{nonce.error}}" }
      expect:
        exit: 0
        inputs: [{ key: colour }, {}]
        reported: [{ delivery: delivered, deliveryContext: { ticket: "{{nonce.context}}" } }, { delivery: delivered }]
  - request: { of: first, expect: { sees: { $has: [nonce.result, nonce.error], $lacks: nonce.context } } }
counters:
  caller.tool: 2
  agent.ask: 0
