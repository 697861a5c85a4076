title: A command that writes in the default mode writes nothing in the read-only one
needs: [modes]
steps:
  - run: { as: usual, model: [shell: { effect: allowed }, say: Done.], expect: { exit: 0 } }
  - run: { as: narrow, mode: read-only, model: [shell: { effect: refused }, say: Done.], expect: { exit: 0 } }
counters:
  effect.allowed: 1
  effect.refused: 0
