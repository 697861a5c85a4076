title: What the model says before its final answer is streamed, and is not part of the answer
needs: [exactFinalAnswer]
model:
  - say: "{{nonce.aside}}"
  - say: "{{nonce}}"
steps:
  - run: { as: first, via: sdk, expect: { exit: 0, text: "{{nonce}}", streamed: { $has: "{{nonce.aside}}" } } }
