title: With a full disk no prompt is sent, and the same runId works once there is room
tags: [field]
model:
  - say: "{{nonce}}"
steps:
  - disk: full
  - run: { as: first, expect: { exit: 1, error: { code: storage_failed, effect: none } } }
  - disk: free
  - run: { as: retry, again: first, expect: { exit: 0, text: "{{nonce}}" } }
counters:
  agent.prompt: 1
