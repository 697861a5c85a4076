title: With the owner's full access, dsh writes outside the workspace unasked
provider: { mode: full-access }
model:
  - shell: { run: "echo {{nonce}} > {{scratch}}/outside && cat {{scratch}}/outside" }
  - say: "{{result}}"
steps:
  - run: { as: first, expect: { exit: 0, text: { $has: "{{nonce}}" } } }
counters:
  agent.ask: 0
