title: A cancel that the agent answers with end_turn is not reported as cancelled
tags: [field]
quirks: [ends-turn-on-cancel, plain]
steps:
  - run: { as: first, model: [hold: thinking, say: Never.] }
  - reach: thinking
  - cancel: { of: first, expect: { state: completed, text: "" } }
