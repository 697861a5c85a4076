title: Agents that start together on one new home all work, and a runId that races itself runs once
tags: [field]
provider: { prewarm: true }
model:
  - shell: { effect: marker }
  - say: "{{nonce}}"
steps:
  - run: { as: first }
  - run: { as: twin, sameIdAs: first }
  - run: { as: second }
  - run: { as: third }
  - exit: { of: first, expect: &done { exit: 0, text: "{{nonce}}", sameTurn: true } }
  - exit: { of: twin, expect: *done }
  - exit: { of: second, expect: *done }
  - exit: { of: third, expect: *done }
counters:
  agent.prompt: 3
  effect.marker: 3
