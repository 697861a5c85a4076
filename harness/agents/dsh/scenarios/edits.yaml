title: dsh edits the workspace unasked, and not at all when read-only
steps:
  - run: { as: usual, model: [write: { effect: allowed }, say: Done.], expect: { exit: 0 } }
  - run: { as: narrow, mode: read-only, model: [write: { effect: refused }, say: Done.], expect: { exit: 0 } }
counters:
  agent.ask: 0
  effect.allowed: 1
  effect.refused: 0
