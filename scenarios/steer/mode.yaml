title: A caller can narrow the mode and never widen it
needs: [modes, sessionResume]
steps:
  - run: { as: wide, mode: full-access, expect: { exit: 1, error: { code: mode_not_allowed } } }
  - run: { as: first, session: chat, model: [shell: { effect: allowed }, say: Done.], expect: { exit: 0 } }
  - run:
      {
        as: narrow,
        session: chat,
        mode: read-only,
        model: [shell: { effect: refused }, say: Done.],
        expect: { exit: 0, thread: first },
      }
  - run: { as: back, session: chat, mode: workspace-write, expect: { exit: 1, error: { code: mode_not_allowed } } }
counters:
  effect.allowed: 1
  effect.refused: 0
