title: Text, tool activity, approvals and usage come in one numbered stream, also from a cursor
needs: [permissionInteractions]
model:
  - say: "{{nonce.before}}"
  - shell: { effect: marker, ask: true }
  - say: "{{nonce.answer}}"
steps:
  - run:
      as: first
      via: sdk
      approvals: allow
      expect:
        exit: 0
        text: "{{nonce.answer}}"
        streamed: { $has: ["{{nonce.before}}", "{{nonce.answer}}"] }
        types: { $has: [state, text, activity, ask, decision, delivery, usage] }
  - events: { of: first, after: 3, expect: { eventCount: { $atLeast: 4 }, streamed: { $has: "{{nonce.answer}}" } } }
