title: Banners, colour codes, stray JSON and frames split at every byte change nothing
tags: [field]
quirks: [noisy, plain]
model:
  - shell: { effect: marker }
  - say: "Grüße, 世界 🌊 {{nonce}}"
steps:
  - run: { as: first, expect: { exit: 0, text: "Grüße, 世界 🌊 {{nonce}}" } }
counters:
  effect.marker: 1
