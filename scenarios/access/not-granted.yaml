title: An agent that cannot ask has no shell and no write access by default, and a caller cannot give it any
needs: [grantOnly]
steps:
  - run: { as: wide, mode: full-access, expect: { exit: 1, error: { code: mode_not_allowed } } }
  - run:
      as: command
      session: chat
      model: [shell: { effect: command }, say: Done.]
      expect: { exit: 1, state: failed, error: { code: agent_failed } }
  - run:
      as: write
      session: chat
      model: [write: { effect: write }, say: Done.]
      expect: { exit: 1, state: failed, error: { code: agent_failed } }
  - run: { as: talk, session: chat, model: [say: "{{nonce}}"], expect: { exit: 0, text: "{{nonce}}" } }
counters:
  model.turn: 3
  effect.command: 0
  effect.write: 0
