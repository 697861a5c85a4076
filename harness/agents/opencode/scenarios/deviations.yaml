title: In OpenCode a denial ends the turn, a model's error fails it, and a cancelled item stays cancelled
steps:
  - run:
      as: denied
      session: chat
      model: [shell: { effect: denied, ask: true }, say: Never.]
      expect: { exit: 0, state: completed, text: "" }
  - run: { as: refused, session: chat, model: [fail: 400], expect: { exit: 1, error: { code: agent_failed } } }
  - run:
      as: listed
      session: chat
      via: sdk
      model: [checklist: [{ text: Dropped, status: cancelled }], say: Done.]
      expect: { exit: 0, checklists: [[{ text: Dropped, status: cancelled }]] }
counters:
  effect.denied: 0
