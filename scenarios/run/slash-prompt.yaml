title: A prompt that looks like an agent's own command still reaches the model
model:
  - say: "{{nonce}}"
steps:
  - run: { as: first, prompt: /logout, expect: { exit: 0, text: "{{nonce}}" } }
counters:
  model.turn: 1
