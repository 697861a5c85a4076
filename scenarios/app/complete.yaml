title: A run answers, and its receipt finds it, its events and no other run
tags: [app]
model:
  - say: "{{nonce}}"
steps:
  - run: { as: first, expect: { exit: 0, text: "{{nonce}}" } }
  - events: { of: first, expect: { types: { $has: [state, text] } } }
  - run: { as: joined, sameIdAs: first, via: sdk, expect: { exit: 0, text: "{{nonce}}", toldThread: first } }
  - run: { as: other, sameIdAs: first, prompt: Something else., expect: { exit: 1, error: { code: conflict } } }
