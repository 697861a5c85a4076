title: An HTTP 500 from the model is failed, not completed
tags: [core, field]
needs: [trueOutcome]
model:
  - fail: 500
steps:
  - run: { as: first, expect: { exit: 1, state: failed, text: "", error: { code: agent_failed }, sameTurn: true } }
counters:
  agent.prompt: 1
  model.turn: 1
