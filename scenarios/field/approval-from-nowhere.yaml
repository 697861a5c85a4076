title: A request in the name of an unknown session is refused, and does not hang
tags: [field]
needs: [misbehaves]
model:
  - misbehave: ask-as-stranger
  - say: "{{result}}"
steps:
  - run:
      { as: first, via: sdk, approvals: allow, expect: { exit: 0, text: "The stranger was told: cancelled", asks: [] } }
