title: Steering reaches its own turn, and a late one is refused
needs: [steer]
steps:
  - run: { as: first, session: chat, model: [shell: { hold: command }, say: Done.] }
  - reach: command
  - steer: { of: first, text: "{{nonce.steer}}" }
  - release: command
  - exit: { of: first, expect: { exit: 0, sameTurn: true } }
  - request: { of: first, expect: { sees: [nonce.steer] } }
  - run: { as: second, session: chat, model: [shell: { hold: next }, say: Done.] }
  - reach: next
  - steer: { of: first, text: "{{nonce.late}}", expect: { error: { code: run_not_active, effect: none } } }
  - release: next
  - exit: { of: second, expect: { exit: 0 } }
  - request: { of: second, expect: { sees: { $lacks: nonce.late } } }
counters:
  agent.prompt: 2
