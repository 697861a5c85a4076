title: The same runId with other input is a conflict
tags: [core]
model:
  - say: "{{nonce}}"
steps:
  - run: { as: first, expect: { exit: 0, text: "{{nonce}}" } }
  - run:
      {
        as: other,
        sameIdAs: first,
        prompt: Something else,
        expect: { exit: 1, error: { code: conflict, effect: none } },
      }
  # With the first run's receipt, it is refused before anything is sent.
  - run:
      { as: reused, again: first, prompt: Something else, expect: { exit: 1, error: { code: conflict, effect: none } } }
  - status: { of: first, expect: { state: completed, text: "{{nonce}}" } }
counters:
  server.execute: 2
  agent.prompt: 1
  store.runs: 1
